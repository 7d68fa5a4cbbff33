"""Chooses the notebooks to hand in, and gives them fresh outputs."""

from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_output

from plyground_tools.files import find_notebook, find_notebooks, kit_notebooks, read_notebook
from plyground_tools.grade.outline import declared_by, reach, snippets_of, used_by
from plyground_tools.grade.variants import parameters_in
from plyground_tools.home import Refusal, say
from plyground_tools.homework import (
    answer_name,
    has_tag,
    is_homework,
    is_unanswered,
    without_outputs,
)
from plyground_tools.kernel import BRIEF, errors_of
from plyground_tools.run import SET_UP, code_cells, describe, is_set_up, run_cells
from plyground_tools.score import HANDED_OUT, Scored, found_in

# For the cells that came with the notebook, which may take a while on a slow laptop.
GIVEN_SECONDS = 300
MOST_KERNELS = 3
SET_BACK = "// Handed in with the handout's parameters, which marking uses too:"


@dataclass
class Entry:
    """A notebook that is handed in. If its file is damaged, there is only the path."""

    path: Path
    notebook: NotebookNode | None
    scored: Scored | None = None
    warnings: list[str] = field(default_factory=list)

    def is_homework(self) -> bool:
        return self.notebook is not None and is_homework(self.notebook)

    def own_files(self) -> dict[str, Path]:
        """The files beside it that it names, such as a script or a picture."""
        names = found_in(self.path)[1].files if self.is_homework() else {}
        return {name: self.path.parent / name for name in names}


def is_notebook_name(word: str) -> bool:
    if word.lower().endswith(".ipynb"):
        return True
    try:
        return not Path(word).exists() and bool(find_notebook(word))
    except (Refusal, OSError):
        return False


def chosen(names: list[str]) -> list[Entry]:
    if names:
        for path in (paths := find_notebooks(names)):
            if path.suffix.lower() != ".ipynb":
                raise Refusal(f"{path} is not a notebook. Add it with --include {path}.")
        return list(map(entry_of, paths))
    entries = [e for e in map(entry_of, kit_notebooks()) if e.is_homework() or not e.notebook]
    if not entries:
        raise Refusal("No notebook of this kit has points. Name the notebooks to hand in.")
    return one_for_each_problem(entries)


def entry_of(path: Path) -> Entry:
    try:
        return Entry(path, read_notebook(path))
    except Refusal as refusal:
        warning = f"{refusal} It is in the zip as it is, and the PDF has nothing of it."
        return Entry(path, None, warnings=[warning.replace(str(path), "it")])


def one_for_each_problem(entries: list[Entry]) -> list[Entry]:
    """Students keep copies. The one with the most answers counts, and of those the newest."""
    copies: dict[str, list[tuple[int, float, Entry]]] = {}
    for entry in entries:
        name, answers = entry.path.stem, 0
        if entry.notebook:
            problem, work = found_in(entry.path)
            name, answers = problem.name, len(work.answers)
        copies.setdefault(name, []).append((answers, entry.path.stat().st_mtime, entry))
    for missing in sorted({path.stem for path in HANDED_OUT.glob("*.ipynb")} - copies.keys()):
        say(f"Warning: {missing}.ipynb is no longer in the folder notebooks, so it is left out.")
    kept = []
    for name in sorted(copies):
        *others, best = (entry for *_, entry in sorted(copies[name], key=lambda found: found[:2]))
        if others:
            best.warnings.append(
                f"this copy was taken, and not {', '.join(other.path.name for other in others)}."
                " To choose another, name your notebooks after the command."
            )
        kept.append(best)
    return kept


def run_afresh(entry: Entry, seconds: float) -> None:
    """After a cell that does not end, a new kernel runs all that does not depend on its cause."""
    if entry.notebook is None:
        return
    fresh = without_outputs(entry.notebook)
    if entry.scored and entry.scored.work.has_other_parameters:
        for cell in parameters_in(fresh.cells)[-1:]:
            cell.source += f"\n{SET_BACK}\n{entry.scored.parameters()}"
    cells = code_cells(fresh)
    known = [snippet for cell in cells for snippet in snippets_of(cell.source)]
    own = [s for cell in cells if answer_name(cell) for s in snippets_of(cell.source)]
    methods = declared_by(snippet for snippet in own if snippet.kind == "METHOD")

    def calls(cell: NotebookNode) -> set[str]:
        """The student's methods that run when the cell does."""
        running = (snippet for snippet in snippets_of(cell.source) if snippet.runs_code())
        return reach(used_by(running), known) & methods

    def limit(cell: NotebookNode) -> float:
        return seconds if calls(cell) or answer_name(cell) else max(seconds, GIVEN_SECONDS)

    for _ in range(MOST_KERNELS):
        lost, why = run_cells(cells, entry.path.parent, limit, BRIEF)
        if lost:
            entry.warnings.append(f"{describe(lost)}: {why}")
            fail(lost, why)
        if not lost or SET_UP.search(lost.source):
            break
        suspects = calls(lost)
        skipped = [c for c in cells if c is lost or (suspects and suspects <= calls(c))]
        for cell in skipped:
            if cell is not lost:
                fail(cell, "This cell was not run, because it calls code that did not end.")
        cells = [cell for cell in cells if not any(cell is other for other in skipped)]
    if is_set_up(fresh):
        entry.notebook = fresh
        results = (cell for cell in code_cells(fresh) if has_tag(cell, "result"))
        if lost_results := [
            cell for cell in results if errors_of(cell) and not is_unanswered(cell)
        ]:
            entry.warnings.append(
                f"the PDF lacks {len(lost_results)} of its results, because code ended in an error."
            )
    else:
        entry.warnings.append("the library did not load, so its outputs are the saved ones.")


def fail(cell: NotebookNode, reason: str) -> None:
    cell.outputs = [new_output("error", ename="Stopped", evalue=reason, traceback=[reason])]
