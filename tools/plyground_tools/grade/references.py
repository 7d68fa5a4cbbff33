"""The checks of code in a handout: they get hidden cases, and students get no reference code."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from typing import NamedTuple

from nbformat import NotebookNode

from plyground_tools.grade.outline import Chain, Link, snippets_of
from plyground_tools.homework import check_of, student_edition

REFERENCE = ("against", "mistake")
FOLDER = "data/cases"


class Reference(NamedTuple):
    """A call of Check.cases, with the instructor's right and wrong versions in it."""

    chain: Chain

    def links(self) -> list[Link]:
        return [link for link in self.chain if link.name in REFERENCE]

    def file(self) -> str:
        """Where its results lie, as a Java expression. The name gives nothing away."""
        words = "".join("".join(link.text.split()) for link in self.chain)
        return f'Path.of("../{FOLDER}/{hashlib.sha256(words.encode()).hexdigest()[:10]}.json")'

    def saving(self) -> str:
        """The code that saves its results."""
        return (
            f"{text_of([link for link in self.chain if link.name != 'test'])}.save({self.file()});"
        )

    def as_handed_out(self) -> str:
        first = self.links()[0]
        saved = first._replace(text=f"\n    .against({self.file()})")
        kept = (link for link in self.chain if link is first or link.name not in REFERENCE)
        return text_of([saved if link is first else link for link in kept])


def text_of(chain: Chain) -> str:
    return "".join(link.text for link in chain)


def chains_in(source: str) -> Iterator[Chain]:
    return (chain for snippet in snippets_of(source) for chain in snippet.chains)


def references_in(cell: NotebookNode) -> list[Reference]:
    found = map(Reference, chains_in(cell.source) if check_of(cell) else ())
    return [reference for reference in found if reference.links()]


def handed_out(key: NotebookNode) -> NotebookNode:
    """The student edition, with the saved results in place of each reference."""
    edition = student_edition(key)
    for cell in edition.cells:
        for reference in references_in(cell):
            cell.source = cell.source.replace(text_of(reference.chain), reference.as_handed_out())
    return edition


def with_hidden_cases(check: str) -> str:
    """Each check of code gets a seed of its own, which --seed does not give away."""
    for chain in list(chains_in(check)):
        if any(link.tries_code for link in chain):
            call = f".hiddenCases({secrets.randbits(62)}L)"
            texts = [
                re.sub(r"(?s)\.\s*hiddenCases\b.*", call, link.text)
                if link.name == "hiddenCases"
                else link.text
                for link in chain
            ]
            if not any(link.name == "hiddenCases" for link in chain):
                texts[0] += f"\n    // BEGIN HIDDEN TESTS\n    {call}\n    // END HIDDEN TESTS"
                texts[1] = "\n    " + texts[1].lstrip()
            check = check.replace(text_of(chain), "".join(texts), 1)
    return check
