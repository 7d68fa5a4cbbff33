"""A cell's snippets and the names in them, as Java's own parser finds them.

They tell which code to show as an answer. A method's name ends in "(".
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from plyground_tools.grade.workers import worker


class Link(NamedTuple):
    """The word Check, or one call after it. Chains.java explains its fields."""

    name: str
    text: str
    uses: frozenset[str]
    tries_code: bool


Chain = Sequence[Link]


@dataclass(frozen=True)
class Snippet:
    """One declaration or statement at the top level of a cell. Outline.java explains its fields."""

    text: str
    form: str
    kind: str
    is_finished: bool
    declares: frozenset[str]
    uses: frozenset[str]
    assigns: frozenset[str]
    calls: frozenset[str]
    parameters: int
    with_asserts_on: str
    skeleton: str
    chains: tuple[Chain, ...]

    def runs_code(self) -> bool:
        return self.kind in ("VARIABLE", "STATEMENT")


@lru_cache(maxsize=2048)
def snippets_of(source: str) -> tuple[Snippet, ...]:
    with worker() as java:
        found = java.ask({"outline": source})
    return tuple(map(snippet_of, found))


def snippet_of(found: dict[str, Any]) -> Snippet:
    return Snippet(
        found["text"],
        found["form"],
        found["kind"],
        found["isFinished"],
        frozenset(found["declares"]),
        frozenset(found["uses"]),
        frozenset(found["assigns"]),
        frozenset(found["calls"]),
        found["parameters"],
        found["withAssertsOn"],
        found["skeleton"],
        tuple(tuple(map(link_of, chain)) for chain in found["chains"]),
    )


def link_of(found: dict[str, Any]) -> Link:
    return Link(found["name"], found["text"], frozenset(found["uses"]), found["triesCode"])


def forms_of(source: str) -> list[str]:
    """The code without its comments and layout, for comparing."""
    return [snippet.form for snippet in snippets_of(source)]


def is_unfinished(source: str) -> bool:
    return not all(snippet.is_finished for snippet in snippets_of(source))


def with_asserts_on(source: str) -> str:
    for snippet in snippets_of(source) if "assert" in source else ():
        source = source.replace(snippet.text, snippet.with_asserts_on, 1)
    return source


def declared_by(snippets: Iterable[Snippet]) -> set[str]:
    return {name for snippet in snippets for name in snippet.declares}


def used_by(snippets: Iterable[Snippet]) -> set[str]:
    return {name for snippet in snippets for name in snippet.uses}


def assigned_by(snippets: Iterable[Snippet]) -> set[str]:
    """What they assign as they run. A method assigns nothing until it is called."""
    return {name for snippet in snippets if snippet.runs_code() for name in snippet.assigns}


def reach(names: Iterable[str], known: Iterable[Snippet]) -> set[str]:
    """The names, and all that their declarations use in turn."""
    reached, waiting = set(names), list(known)
    while found := [snippet for snippet in waiting if snippet.declares & reached]:
        waiting = [snippet for snippet in waiting if not snippet.declares & reached]
        reached |= used_by(found)
    return reached
