"""A problem as the marker sees it: its given cells, blank answers and checks."""

from copy import copy, deepcopy
from functools import cached_property
from pathlib import Path

from nbformat import NotebookNode

from plyground_tools.files import read_notebook
from plyground_tools.grade.outline import (
    Snippet,
    declared_by,
    forms_of,
    reach,
    snippets_of,
    used_by,
)
from plyground_tools.grade.references import handed_out
from plyground_tools.grade.variants import salt_of, set_variant
from plyground_tools.home import Refusal, jar_of
from plyground_tools.homework import (
    answer_name,
    answer_points,
    check_of,
    grading_edition,
    has_tag,
    hidden_tests,
    is_homework,
    without_outputs,
)
from plyground_tools.migration import migrated

# Such a cell is run only for a name that it declares and that something else needs.
OPTIONAL_TAGS = ("experiment", "practice", "result", "screen")


class Problem:
    """Made from a notebook of the key, or from a student edition when there is no key."""

    def __init__(
        self,
        name: str,
        notebook: NotebookNode,
        files: dict[str, bytes] | None = None,
        *,
        is_key: bool = True,
    ) -> None:
        self.name = name
        self.files = files or {}  # what its cells may read, by their paths in the kit
        edition = grading_edition(notebook) if is_key else without_outputs(notebook)
        self.cells: list[NotebookNode] = edition.cells
        self.shown: list[NotebookNode] = (handed_out(notebook) if is_key else edition).cells
        self.key_cells: list[NotebookNode] = without_outputs(notebook).cells if is_key else []
        self.positions: dict[str, int] = {}
        # The points of each part that has checks, and of each free-text answer that has any.
        self.parts: dict[str, float] = {}
        self.read_parts: dict[str, float] = {}
        for position, cell in enumerate(self.cells):
            if check := check_of(cell):
                self.parts[check.part] = self.parts.get(check.part, 0) + check.points
            elif (answer := answer_name(cell)) and not has_tag(cell, "practice"):
                self.positions.setdefault(answer, position)
                if points := answer_points(cell):
                    self.read_parts[answer] = points
        self.blanks = {answer: self.cells[at] for answer, at in self.positions.items()}
        self.salt = salt_of(self.cells)

    def for_student(self, student_id: str) -> "Problem":
        """This problem with a student's own numbers, if it has variants."""
        if not self.salt:
            return self
        variant = copy(self)
        variant.cells = [deepcopy(c) if has_tag(c, "parameters") else c for c in self.cells]
        set_variant(self.name, variant.cells, self.salt, student_id)
        return variant

    def points(self) -> float:
        return sum(self.parts.values()) + sum(self.read_parts.values())

    def is_code(self, answer: str) -> bool:
        return bool(self.blanks[answer].cell_type == "code")

    def needs_answer(self, answer: str) -> bool:
        """A choice, such as of dice, comes filled in and may stay as it is."""
        return not has_tag(self.blanks[answer], "choice")

    def is_given(self, cell: NotebookNode) -> bool:
        """Whether it is code that sets the problem up."""
        return bool(self.given_in(cell)) and not is_optional(cell)

    def given_in(self, cell: NotebookNode) -> tuple[Snippet, ...]:
        """The code of a cell that sets the problem up. In an optional cell, only what is needed."""
        if cell.cell_type != "code" or check_of(cell) or answer_name(cell):
            return ()
        snippets = snippets_of(cell.source)
        return (
            tuple(s for s in snippets if s.declares & self._needed)
            if is_optional(cell)
            else snippets
        )

    @cached_property
    def _needed(self) -> set[str]:
        code = [cell for cell in self.cells if cell.cell_type == "code"]
        optional = [cell for cell in code if is_optional(cell) and not check_of(cell)]
        others = [s for cell in code if cell not in optional for s in snippets_of(cell.source)]
        spare = [s for cell in optional for s in snippets_of(cell.source)]
        return reach(used_by(others) - declared_by(others), spare) - declared_by(others)

    def visible_tests(self, check: NotebookNode) -> str:
        """A check as the students were shown it."""
        checks = (cell for cell in self.cells if check_of(cell) and not has_tag(cell, "solution"))
        pairs = zip(checks, filter(check_of, self.shown), strict=False)
        return str(next((shown.source for whole, shown in pairs if whole is check), ""))

    def is_hidden(self, check: NotebookNode) -> bool:
        """Whether a check has tests that the students were not shown."""
        return bool(check_of(check)) and (
            bool(hidden_tests(check))
            or forms_of(check.source) != forms_of(self.visible_tests(check))
        )

    def given_names(self) -> set[str]:
        """What the instructor sets, and an answer cannot change."""
        given = (snippet for cell in self.cells for snippet in self.given_in(cell))
        return declared_by(given) - self.answer_names()

    def answer_names(self) -> set[str]:
        blanks = (self.blanks[answer] for answer in self.blanks if self.is_code(answer))
        return declared_by(s for blank in blanks for s in snippets_of(blank.source))

    def part_at(self, position: int) -> str | None:
        """Answers 10a and 10a-tree belong to part 10a. Other code belongs to the next check."""
        cell = self.cells[position]
        if named := [part for part in self.parts if f"{answer_name(cell)}-".startswith(f"{part}-")]:
            return max(named, key=len)
        later = filter(None, map(check_of, self.cells[position:]))
        return next((check.part for check in later if cell.cell_type == "code"), None)

    def answers_of(self, part: str) -> list[str]:
        code = filter(self.is_code, self.blanks)
        return [name for name in code if self.part_at(self.positions[name]) == part]


def is_optional(cell: NotebookNode) -> bool:
    return any(has_tag(cell, tag) for tag in OPTIONAL_TAGS)


def files_of(kit: Path, *, is_key: bool = True) -> dict[str, bytes]:
    """The kit's data. A key may also have files for its hidden tests, beside its notebooks."""
    beside = (p for p in kit.glob("notebooks/*") if is_key and p.suffix != ".ipynb")
    paths = sorted(p for p in (*beside, *kit.glob("data/**/*")) if not p.name.startswith("."))
    return {p.relative_to(kit).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def read_key(key: Path) -> list[Problem]:
    notebooks = [(path.stem, read_notebook(path)) for path in sorted(key.glob("notebooks/*.ipynb"))]
    files = files_of(key)
    problems = [Problem(name, migrated(nb), files) for name, nb in notebooks if is_homework(nb)]
    if not problems or not jar_of(key).is_file():
        raise Refusal(f"{key} is not a key. Give the folder DIR/key of ./plyground handout DIR.")
    if key.name == "student" and (key.parent / "key").is_dir():
        raise Refusal(
            f"{key} is the student kit, which has no hidden tests. Give the key beside it."
        )
    return problems
