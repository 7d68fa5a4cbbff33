"""Shows your points so far, as the grader would count them. It changes no file."""

import argparse
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from plyground_tools.files import find_notebooks, kit_notebooks, read_notebook
from plyground_tools.grade.marking import SECONDS, Limits, mark
from plyground_tools.grade.outcomes import BLANK, RIGHT, UNKNOWN, Marked
from plyground_tools.grade.problem import Problem, files_of
from plyground_tools.grade.variants import parameters_in
from plyground_tools.grade.work import Beside, Work, answer_in, work_in
from plyground_tools.home import HOME, Refusal
from plyground_tools.homework import answer_name, is_homework, student_edition
from plyground_tools.kernel import in_parallel
from plyground_tools.markers import SOLUTION, stretches
from plyground_tools.migration import migrated
from plyground_tools.options import add_notebooks, add_timeout
from plyground_tools.run import WORKERS

HANDED_OUT = HOME / "tools" / "handed-out"
WIDTH = 100


@dataclass
class Scored:
    path: Path
    problem: Problem
    work: Work
    marked: Marked

    def unanswered(self) -> list[str]:
        """The names of the answers that are still blank, free text included."""
        problem, outcomes = self.problem, self.marked.outcomes
        tried = {o.part for o in outcomes if o.status != BLANK}
        blank = {name for part in problem.parts.keys() - tried for name in problem.answers_of(part)}
        blank |= problem.blanks.keys() - self.work.answers.keys()
        return [name for name in problem.blanks if name in blank and problem.needs_answer(name)]

    def parameters(self) -> str:
        """The code that sets the parameters with which the work was marked."""
        cells = parameters_in(self.problem.for_student(self.work.student_id).cells)
        return "\n".join(cell.source for cell in cells)

    def failing(self) -> list[str]:
        """The parts that have an answer which does not earn all the points."""
        outcomes = self.marked.outcomes
        return list(
            dict.fromkeys(o.part for o in outcomes if o.status not in (RIGHT, BLANK, UNKNOWN))
        )


def add_options(parser: argparse.ArgumentParser) -> None:
    add_notebooks(parser, "every notebook with points")
    add_timeout(parser, SECONDS, "one statement")


def main(options: argparse.Namespace) -> int:
    paths = find_notebooks(options.notebooks)
    paths = paths or [path for path in kit_notebooks() if is_homework(read_notebook(path))]
    if not paths:
        raise Refusal("No notebook of this kit has points.")
    everything = []
    for scored in score(paths, options.timeout):
        print("\n".join(report(scored)), end="\n\n", flush=True)
        everything.append(scored)
    print("\n".join(summary(everything)))
    return 0


def score(paths: list[Path], seconds: float = SECONDS) -> Iterator[Scored]:
    """Marks each notebook as the grader does."""

    def score_one(path: Path) -> Scored:
        return score_work(path, *found_in(path), seconds)

    yield from in_parallel(score_one, paths, WORKERS)


def score_work(path: Path, problem: Problem, work: Work, seconds: float) -> Scored:
    """A notebook that holds its own solutions is the instructor's."""
    marked = mark(problem, work, Limits(seconds), is_key=bool(problem.key_cells))
    return Scored(path, problem, work, marked)


def found_in(path: Path) -> tuple[Problem, Work]:
    """The problem that a notebook answers, and the student's work in it. Nothing is run."""
    notebook = migrated(read_notebook(path))
    problem = problem_of(path, notebook)
    return problem, work_in(problem, notebook, beside(path))


def beside(path: Path) -> Beside:
    return lambda name: file.read_bytes() if (file := path.parent / name).is_file() else None


def problem_of(path: Path, notebook: NotebookNode) -> Problem:
    """The problem as it was handed out, so that a changed check or parameter does not count."""
    files = files_of(HOME, is_key=False)
    for original in sorted(HANDED_OUT.glob("*.ipynb"), key=lambda file: file.name != path.name):
        problem = Problem(original.stem, migrated(read_notebook(original)), files, is_key=False)
        if any(answer_in(problem, cell) for cell in notebook.cells):
            return problem
    if not is_homework(notebook):
        raise Refusal(f'{path} has no points: no cell starts like "// Check 1a (5 points)".')
    answers = [cell for cell in notebook.cells if answer_name(cell) and cell.cell_type == "code"]
    if any(p.kind == SOLUTION for cell in answers for p in stretches(cell.source, is_code=True)):
        return Problem(path.stem, notebook, files)
    # With nothing to compare with, only the checks can tell which answers are blank.
    edition = student_edition(notebook)
    for cell in edition.cells:
        if answer_name(cell) and cell.cell_type == "code":
            cell.source = f"// Answer {answer_name(cell)}"
    return Problem(path.stem, edition, files, is_key=False)


def report(scored: Scored) -> Iterator[str]:
    problem, marked = scored.problem, scored.marked
    yield f"{scored.path.name}: {marked.points():g} of {sum(problem.parts.values()):g}"
    texts = [name for name in problem.blanks if not problem.is_code(name)]
    width = max(map(len, [*problem.parts, *texts]))
    for part, most in problem.parts.items():
        outcomes = [outcome for outcome in marked.outcomes if outcome.part == part]
        statuses = {outcome.status for outcome in outcomes}
        line = f"  {part:<{width}}  {marked.points(part):>5g} of {most:<4g} "
        if part in scored.failing():
            yield line + ("partly right" if marked.points(part) else "not right yet")
        elif BLANK in statuses:
            yield line + ("not answered" if statuses == {BLANK} else "not all answered")
        else:
            yield line + (
                "has hidden tests, which only the grader runs" if UNKNOWN in statuses else "right"
            )
        for outcome in outcomes:
            if outcome.status not in (RIGHT, BLANK, UNKNOWN):
                yield from indented(outcome.message)
    for name in texts:
        points = f"? of {problem.read_parts[name]:<4g}" if name in problem.read_parts else ""
        state = (
            "written; your instructor reads it" if name in scored.work.answers else "not answered"
        )
        yield f"  {name:<{width}}  {points:>13} {state}"
    for cell, fault in marked.faults.items():
        yield f"  {cell} ended in an error:"
        yield from indented(fault.message)
    for note in scored.work.notes:
        yield textwrap.fill(f"Note: {note}", WIDTH, initial_indent="  ", subsequent_indent="  ")


def indented(message: str, most_lines: int = 8) -> Iterator[str]:
    lines = [part for line in message.splitlines() for part in textwrap.wrap(line, WIDTH - 6)]
    yield from ("      " + line for line in lines[:most_lines])
    if len(lines) > most_lines:
        yield "      ... Run the cell in the notebook to see the rest."


def summary(everything: list[Scored]) -> Iterator[str]:
    earned = sum(scored.marked.points() for scored in everything)
    most = sum(sum(scored.problem.parts.values()) for scored in everything)
    yield f"Total: {earned:g} of {most:g}."
    if read := sum(sum(scored.problem.read_parts.values()) for scored in everything):
        yield f"Your instructor gives up to {read:g} more for the written answers."
    if blank := [name for scored in everything for name in scored.unanswered()]:
        yield textwrap.fill(f"Still unanswered: {', '.join(blank)}.", WIDTH, break_on_hyphens=False)
    if any(outcome.is_hidden for scored in everything for outcome in scored.marked.outcomes):
        yield "The grader also tries your code on cases that you do not see here."
