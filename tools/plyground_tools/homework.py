"""How a notebook marks its homework. docs/handout.md describes these marks."""

import copy
import re
from typing import Any, NamedTuple

from nbformat import NotebookNode

from plyground_tools.markers import SOLUTION, Stretch, lines_of, stretches, without_markers

POINTS = r"\((\d+(?:\.\d+)?) points?\)"
ANSWER = re.compile(rf"\s*(?://|\*\*) ?Answer (\w[\w.-]*\w|\w)\b(?: {POINTS})?")
ANSWER_HEADING = re.compile(r"\A\s*\*\* ?Answer [^*\n]*\*\*")
CHECK = re.compile(rf"\s*// Check (\S+) {POINTS}")
# The name that the kernel gives to the error of Check.notAnswered().
NOT_ANSWERED = "NotAnswered"
PLACEHOLDER = "*Double-click here, and write in place of this line.*"
ONLY_HIDDEN = "// The tests of this check are hidden. They run when your work is graded."
VERDICT = "application/vnd.plyground.verdict+json"


class Check(NamedTuple):
    part: str
    points: float


def has_tag(cell: NotebookNode, tag: str) -> bool:
    tags = cell.metadata.get("tags")
    return isinstance(tags, list) and tag in tags


def answer_name(cell: NotebookNode) -> str | None:
    found = ANSWER.match(cell.source)
    return found[1] if found else None


def answer_points(cell: NotebookNode) -> float | None:
    """What a free-text answer is worth, if it starts like **Answer 3d (2 points):**."""
    found = ANSWER.match(cell.source)
    return float(found[2]) if found and found[2] and cell.cell_type != "code" else None


def check_of(cell: NotebookNode) -> Check | None:
    found = CHECK.match(cell.source)
    return Check(found[1], float(found[2])) if found and cell.cell_type == "code" else None


def is_homework(notebook: NotebookNode) -> bool:
    return any(check_of(cell) or answer_points(cell) for cell in notebook.cells)


def stand_in(cell: NotebookNode) -> str | None:
    """Java source that replaces the student's methods of this check with right ones."""
    return own_text(cell, "standIn")


def short_question(cell: NotebookNode) -> str | None:
    """A question in a sentence or two of Markdown, for the PDF."""
    return own_text(cell, "short")


def hidden_tests(cell: NotebookNode) -> str | None:
    """For a check of a student edition: whether "some" or "all" of its tests were taken out."""
    return own_text(cell, "hiddenTests")


def own_text(cell: NotebookNode, key: str) -> str | None:
    own = cell.metadata.get("plyground")
    value = own.get(key) if isinstance(own, dict) else None
    if isinstance(value, list):  # as Jupyter writes a text of several lines
        value = "".join(map(str, value))
    return value if isinstance(value, str) and value.strip() else None


def verdicts_in(cell: NotebookNode) -> list[dict[str, Any]]:
    """What the checks in a cell reported when it last ran."""
    bundles = (output.get("data", {}) for output in cell.get("outputs", []))
    return [bundle[VERDICT] for bundle in bundles if isinstance(bundle.get(VERDICT), dict)]


def is_unanswered(cell: NotebookNode) -> bool:
    """Whether the cell, when it last ran, stopped only because an answer is still blank."""
    errors = [output for output in cell.get("outputs", []) if output.output_type == "error"]
    if not errors:
        return False
    if verdicts := verdicts_in(cell):
        return verdicts[-1].get("status") == "blank"
    return bool(errors[0].get("ename") == NOT_ANSWERED)


def student_edition(key: NotebookNode) -> NotebookNode:
    """A copy with no solution, no hidden test and no output."""
    edition = without_outputs(key)
    edition.cells = [cell for cell in edition.cells if not has_tag(cell, "solution")]
    for cell in edition.cells:
        if check_of(cell) or answer_name(cell):
            cell.metadata["deletable"] = False
        if check_of(cell):
            hide_tests(cell)
        else:
            cell.source = without_solution(cell)
        for name in list(cell.get("attachments", {})):
            if not any(f"attachment:{n}" in cell.source for n in (name, name.replace(" ", "%20"))):
                del cell.attachments[name]
    return edition


def grading_edition(key: NotebookNode) -> NotebookNode:
    """The cells that marking runs: blank answers, as students got them, and every test.

    A hidden test is a check that is tagged solution, or whatever a check has between markers.
    """
    edition = without_outputs(key)
    edition.cells = [c for c in edition.cells if check_of(c) or not has_tag(c, "solution")]
    for cell in edition.cells:
        if check_of(cell):
            cell.source = without_markers(cell.source)
        elif answer_name(cell):
            cell.source = without_solution(cell)
        elif cell.cell_type == "code":
            parts = stretches(cell.source, is_code=True)
            cell.source = "".join(stub(p) if p.kind == SOLUTION else p.text for p in parts).rstrip()
    return edition


def without_outputs(notebook: NotebookNode) -> NotebookNode:
    edition = copy.deepcopy(notebook)
    edition.metadata.pop("widgets", None)  # the saved state of outputs
    for cell in edition.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return edition


def hide_tests(check: NotebookNode) -> None:
    parts = stretches(check.source, is_code=True)
    check.source = "".join(part.text for part in parts if not part.kind).rstrip()
    if any(part.kind for part in parts):
        is_empty = all(re.match(r"\s*(//|$)", line) for line in lines_of(check.source))
        check.metadata.setdefault("plyground", {})["hiddenTests"] = "all" if is_empty else "some"
        if is_empty:
            check.source += f"\n{ONLY_HIDDEN}"


def without_solution(cell: NotebookNode) -> str:
    is_code = cell.cell_type == "code"
    parts = stretches(cell.source, is_code=is_code)
    if is_code:
        return "".join(stub(part) if part.kind else part.text for part in parts).rstrip()
    if not answer_name(cell):
        return "".join(part.text for part in parts if not part.kind).rstrip()
    # With no markers, all but the first line of a free-text answer is its solution.
    question = parts[0].text.strip()
    if len(parts) == 1:
        question = question.partition("\n")[0]
    after = [part.text.strip() for part in parts[1:] if not part.kind and part.text.strip()]
    return "\n\n".join([question, *after, PLACEHOLDER])


def stub(hidden: Stretch) -> str:
    """An indented solution is a method's body, which must still compile."""
    indent = hidden.indent
    if hidden.kind != SOLUTION or not indent:
        return ""
    return f"{indent}// YOUR CODE HERE\n{indent}throw Check.notAnswered();\n"
