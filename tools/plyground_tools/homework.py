"""How a notebook marks its homework. docs/instructors.md describes these marks."""

import copy
import re
from typing import NamedTuple

from nbformat import NotebookNode

from plyground_tools.files import Refusal

ANSWER = re.compile(r"\s*(?://|\*\*) ?Answer (\w[\w.-]*\w|\w)\b")
CHECK = re.compile(r"\s*// Check (\S+) \((\d+(?:\.\d+)?) points?\)")
SOLUTION = re.compile(
    r"^([ \t]*)// BEGIN SOLUTION[ \t]*\n.*?^[ \t]*// END SOLUTION[ \t]*$\n?",
    re.MULTILINE | re.DOTALL,
)
NOT_ANSWERED = "not answered yet"


class Check(NamedTuple):
    part: str
    points: float


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def answer_name(cell: NotebookNode) -> str | None:
    found = ANSWER.match(cell.source)
    return found[1] if found else None


def check_of(cell: NotebookNode) -> Check | None:
    found = CHECK.match(cell.source)
    return Check(found[1], float(found[2])) if found and cell.cell_type == "code" else None


def is_homework(notebook: NotebookNode) -> bool:
    return any(map(check_of, notebook.cells))


def student_edition(notebook: NotebookNode) -> NotebookNode:
    """A copy with no solution and no output."""
    edition = copy.deepcopy(notebook)
    edition.cells = [cell for cell in edition.cells if not has_tag(cell, "solution")]
    for cell in edition.cells:
        cell.source = without_solution(cell)
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
        if check_of(cell) or answer_name(cell):
            cell.metadata["deletable"] = False
    return edition


def without_solution(cell: NotebookNode) -> str:
    source: str = cell.source
    if cell.cell_type != "code":
        heading = source.strip().partition("\n")[0]
        blank = f"{heading}\n\n*Double-click here, and write in place of this line.*"
        return blank if answer_name(cell) else source

    def stub(block: re.Match[str]) -> str:
        """An indented block is a method's body, which must still compile."""
        indent = block[1]
        return indent and f"{indent}// YOUR CODE HERE\n{indent}throw Check.notAnswered();\n"

    source = SOLUTION.sub(stub, source).rstrip()
    if re.search(r"(BEGIN|END)\s+SOLUTION", source, re.IGNORECASE):
        raise Refusal(
            "This cell's // BEGIN SOLUTION and // END SOLUTION do not pair up, each on a line of"
            f" its own:\n{cell.source}"
        )
    return source
