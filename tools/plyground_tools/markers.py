"""Finds the lines of a cell between BEGIN and END markers, which students must not get."""

import re
from typing import NamedTuple

from plyground_tools.home import Refusal

SOLUTION = "SOLUTION"
HIDDEN_TESTS = "HIDDEN TESTS"

# Any punctuation may stand around the words, as in // BEGIN SOLUTION or <!-- END SOLUTION -->.
WORDS = r"(BEGIN|END)[ \t_-]+(SOLUTION|HIDDEN[ \t_-]+TESTS?|MARK[ \t_-]+SCHEME)"
MARKER = re.compile(rf"([ \t]*)[\W_]*?{WORDS}[\W_]*", re.IGNORECASE)
CODE_SPAN = re.compile(r"`[^`\n]+`")


class Stretch(NamedTuple):
    """Some lines of a cell. Those outside all markers have no kind."""

    kind: str | None
    indent: str
    text: str


def lines_of(source: str) -> list[str]:
    """The lines, however they end."""
    return re.split(r"\r\n?|\n", source)


def without_markers(source: str) -> str:
    """Everything but the lines that hold a marker."""
    return "\n".join(line for line in lines_of(source) if not MARKER.fullmatch(line))


def with_markers_as_comments(code: str) -> str:
    """A marker such as ### BEGIN SOLUTION is no comment in Java, so it gets two slashes."""
    pieces = re.split(r"([\r\n]+)", code)
    for index, line in enumerate(pieces):
        if (marker := MARKER.fullmatch(line)) and not line.lstrip().startswith(("/", "*")):
            pieces[index] = f"{marker[1]}// {line.lstrip()}"
    return "".join(pieces)


def stretches(source: str, *, is_code: bool) -> list[Stretch]:
    """The cell, cut at its outermost markers. Each stretch's text ends in a line break."""
    found = [Stretch(None, "", "")]
    still_open: list[str] = []
    for line in lines_of(source):
        marker = MARKER.fullmatch(line)
        if marker is None:
            if not still_open and mentions_marker(line, is_code):
                raise unpaired(source)
            found[-1] = found[-1]._replace(text=f"{found[-1].text}{line}\n")
        elif marker[2].upper() == "BEGIN":
            if not still_open:
                found.append(Stretch(kind_of(marker), marker[1], ""))
            still_open.append(kind_of(marker))
        elif not still_open or still_open.pop() != kind_of(marker):
            raise unpaired(source)
        elif not still_open:
            found.append(Stretch(None, "", ""))
    if still_open:
        raise unpaired(source)
    return found


def kind_of(marker: re.Match[str]) -> str:
    return HIDDEN_TESTS if marker[3].upper().startswith("HIDDEN") else SOLUTION


def mentions_marker(line: str, is_code: bool) -> bool:
    """Prose may name a marker between backticks. Anywhere else, it is one that is misplaced."""
    if is_code:
        return re.search(rf"\b{WORDS}\b", line, re.IGNORECASE) is not None
    return re.search(WORDS, CODE_SPAN.sub("", line)) is not None


def unpaired(source: str) -> Refusal:
    return Refusal(
        "The BEGIN and END markers in this cell do not pair up. Each BEGIN needs its own END, and"
        f" each marker needs a line of its own:\n{source}"
    )
