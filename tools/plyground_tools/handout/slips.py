"""Finds a key's marks that are almost right. Each would give an answer away, or lose points."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nbformat import NotebookNode

from plyground_tools.home import Refusal, say
from plyground_tools.homework import answer_name, answer_points, check_of, has_tag
from plyground_tools.markers import HIDDEN_TESTS, lines_of, stretches, without_markers

# A part and its points. With no digit in the name and no bracket, it is a sentence.
POINTS = r"(?:\S*\d\S*?\W+|\S*? *[(\[])\d+(?:[.,]\d+)? *(?:pts?|points?|marks?)\b"
CHECK = re.compile(rf"\s*(?://|/\*|#)\W*check\b[ :]*{POINTS}", re.IGNORECASE)
ANSWER_WITH_POINTS = re.compile(rf"[\W_]*answer\b *{POINTS}", re.IGNORECASE)
BOLD_ANSWER = re.compile(r"[\s#>]*(?:\*\*|__) ?answer(?: +[\w.-]*\d[\w.-]*)?[*_]*:", re.IGNORECASE)
ANY_ANSWER = re.compile(r"[\W_]*answer(?: +[\w.-]*\d[\w.-]*)?[*_]*:[*_]*(?!\S)", re.IGNORECASE)
OTTER = re.compile(r"(?://|#) *(SOLUTION( NO PROMPT)?|HIDDEN( TESTS?)?) *$")
ASSERTION = re.compile(r"^assert\b|^if\b.*\s*throw new AssertionError", re.MULTILINE)
TEST = re.compile(r"^(assert\b|if\b|Check\s*(\.|\Z)|\s*\.hiddenCases\b)", re.MULTILINE)
FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)

AS_CHECK = 'Start the cell exactly like "// Check 1a (5 points)".'
AS_ANSWER = 'Start the cell exactly like "**Answer 1b:**" or "**Answer 1b (2 points):**".'
AS_CODE = 'Start the cell like "// Answer 1a", and mark what students must not get as SOLUTION.'


class Slip(NamedTuple):
    text: str
    is_certain: bool = True


def require_no_slip(name: str, key: NotebookNode) -> None:
    """Refuses all the certain slips at once, and warns of what only looks like one."""
    certain = []
    for number, cell in enumerate(key.cells, 1):
        for slip in slips_in(cell):
            if slip.is_certain:
                certain.append(f"\n  Cell {number}: {slip.text}")
            else:
                say(f"Warning: {name}, cell {number}: {slip.text}")
    if certain:
        raise Refusal(f"Nothing was written. Correct this in {name}:{''.join(certain)}")


def slips_in(cell: NotebookNode) -> Iterator[Slip]:
    try:
        parts = stretches(cell.source, is_code=cell.cell_type == "code")
    except Refusal as unpaired:
        yield Slip(str(unpaired))
        return
    shown = "" if has_tag(cell, "solution") else "".join(p.text for p in parts if not p.kind)
    yield from in_metadata(cell, has_markers=len(parts) > 1)
    if cell.cell_type == "code":
        yield from in_code(cell, shown)
        yield from in_tests(cell, "".join(p.text for p in parts if p.kind == HIDDEN_TESTS))
    else:
        yield from in_text(cell, shown)


def in_metadata(cell: NotebookNode, *, has_markers: bool) -> Iterator[Slip]:
    if has_tag(cell, "solution"):
        return
    tags = cell.metadata.get("tags")
    for tag in tags if isinstance(tags, list) else []:
        if re.fullmatch(r"\W*solutions?\W*", str(tag), re.IGNORECASE):
            yield Slip(f'The tag "{tag}" hides nothing. Write it as "solution".')
    role = cell.metadata.get("nbgrader")
    if not isinstance(role, dict):
        return
    is_code = cell.cell_type == "code"
    if role.get("solution") and not (answer_name(cell) and (has_markers or not is_code)):
        advice = AS_CODE if is_code else AS_ANSWER
        yield Slip(f"Only nbgrader's metadata says that this is an answer. {advice}")
    elif role.get("grade") and is_code and not role.get("solution") and not is_check(cell):
        yield Slip(f"Only nbgrader's metadata says that this test has points. {AS_CHECK}")


def is_check(cell: NotebookNode) -> bool:
    """Its first line may stand between markers, if all of it is hidden."""
    return check_of(NotebookNode(cell, source=without_markers(cell.source))) is not None


def in_code(cell: NotebookNode, shown: str) -> Iterator[Slip]:
    lines = lines_of(without_markers(cell.source).strip())
    for line in filter(CHECK.match, lines[is_check(cell) :]):
        yield Slip(f"{quoted(line)} earns no points. Give each check its own cell. {AS_CHECK}")
    for line in filter(OTTER.search, lines_of(shown)):
        yield Slip(
            f"{quoted(line)} hides nothing. Put the lines between // BEGIN SOLUTION and"
            " // END SOLUTION, or between // BEGIN HIDDEN TESTS and // END HIDDEN TESTS."
        )


def in_tests(cell: NotebookNode, hidden: str) -> Iterator[Slip]:
    if is_check(cell):
        return
    is_solution = has_tag(cell, "solution")
    if hidden and answer_name(cell) and not is_solution:
        yield Slip(
            "The student's own answer replaces this cell, so its hidden tests would never run."
            " Move them to its check."
        )
    elif TEST.search(hidden) or (is_solution and ASSERTION.search(cell.source)):
        yield Slip(f"These hidden tests earn no points. {AS_CHECK}", is_certain=False)


def in_text(cell: NotebookNode, shown: str) -> Iterator[Slip]:
    lines = lines_of(FENCED.sub("", shown).strip())
    if answer_name(cell):
        if ANSWER_WITH_POINTS.match(lines[0]) and answer_points(cell) is None:
            yield Slip(f"The points in {quoted(lines[0])} do not count. {AS_ANSWER}")
        return
    for line in lines:
        is_certain = bool(ANSWER_WITH_POINTS.match(line) or BOLD_ANSWER.match(line))
        if is_certain or ANY_ANSWER.match(line):
            text = f"{quoted(line)} is not read as an answer, so students get what follows it."
            yield Slip(f"{text} {AS_ANSWER}", is_certain)


def quoted(line: str) -> str:
    line = line.strip()
    return f'"{line}"' if len(line) <= 60 else f'"{line[:60]}…"'
