"""A cell's snippets and the names in them, as Java's own parser finds them.

They tell which code to show as an answer. A method's name ends in "(".
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from plyground_tools.grade.workers import worker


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
    parameters: int
    with_asserts_on: str

    def runs_code(self) -> bool:
        return self.kind in ("VARIABLE", "STATEMENT")


@lru_cache(maxsize=2048)
def snippets_of(source: str) -> tuple[Snippet, ...]:
    with worker() as java:
        found = java.ask({"outline": source})
    return tuple(
        Snippet(
            *(one[key] for key in ("text", "form", "kind", "isFinished")),
            *(frozenset(one[key]) for key in ("declares", "uses", "assigns")),
            *(one[key] for key in ("parameters", "withAssertsOn")),
        )
        for one in found
    )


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
