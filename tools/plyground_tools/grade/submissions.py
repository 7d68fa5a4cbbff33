"""Finds each student's answers to each problem, whatever the files are called."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from plyground_tools.files import Refusal, read_notebook, say
from plyground_tools.grade.solvers import solvers_called
from plyground_tools.homework import answer_name, check_of, student_edition

MOST_MEGABYTES = 50


class Problem:
    """A notebook of the key, as it was handed out."""

    def __init__(self, name: str, key: NotebookNode) -> None:
        self.name = name
        self.cells: list[NotebookNode] = student_edition(key).cells
        self.blanks = {found: cell for cell in self.cells if (found := answer_name(cell))}
        self._keys = {answer_name(cell): cell.source for cell in key.cells}
        self.parts: dict[str, float] = {}
        for check in filter(None, map(check_of, self.cells)):
            self.parts[check.part] = self.parts.get(check.part, 0) + check.points

    def points(self) -> float:
        return sum(self.parts.values())

    def solvers_in(self, name: str, answer: str) -> list[str]:
        blank = self.blanks[name]
        is_code = blank.cell_type == "code"
        return solvers_called(answer, blank.source, self._keys[name]) if is_code else []

    def answers_in(self, notebook: NotebookNode) -> dict[str, str]:
        """The filled-in answer cells, known by their first line or their id. A later copy wins."""
        names = {blank.get("id"): name for name, blank in self.blanks.items() if "id" in blank}
        answers = {}
        for cell in notebook.cells:
            name = answer_name(cell) or names.get(cell.get("id"))
            if name in self.blanks and cell.source.split() != self.blanks[name].source.split():
                answers[name] = cell.source
        return answers


@dataclass
class Submission:
    student: str
    problem: Problem
    answers: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def find_submissions(folder: Path, problems: list[Problem]) -> list[Submission]:
    """One for every student and problem, in order."""
    if not folder.is_dir():
        raise Refusal(f"There is no folder {folder}.")
    files: dict[str, list[Path]] = {}
    for entry in sorted(filter(lambda path: is_visible(path.name), folder.iterdir())):
        if entry.is_dir():
            files.setdefault(entry.name, []).extend(notebooks_under(entry))
        elif entry.suffix.lower() == ".ipynb":
            files.setdefault(student_named_in(entry, problems), []).append(entry)
        else:
            say(f"Warning: {entry.name} is neither a folder nor a notebook. If a zip, unpack it.")
    if not any(files.values()):
        raise Refusal(f"{folder} holds no notebooks. Give each student a folder in it.")
    return [found for name in sorted(files) for found in collect(name, files[name], problems)]


def is_visible(name: str) -> bool:
    return not name.startswith((".", "__MACOSX"))


def notebooks_under(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = filter(is_visible, folders)
        found += [Path(parent, n) for n in names if is_visible(n) and n.lower().endswith(".ipynb")]
    return sorted(found)


def student_named_in(file: Path, problems: list[Problem]) -> str:
    """A loose file is called STUDENT_03-sudoku.ipynb, or just STUDENT.ipynb."""
    name = min((file.stem.partition(problem.name)[0] for problem in problems), key=len)
    return name.strip(" _-") or file.stem


def collect(student: str, files: list[Path], problems: list[Problem]) -> list[Submission]:
    notebooks, unreadable = {}, {}
    for file in files:
        try:
            if not file.is_file() or file.stat().st_size > MOST_MEGABYTES << 20:
                raise Refusal(f"{file} is not an ordinary file of at most {MOST_MEGABYTES} MB.")
            notebooks[file] = read_notebook(file)
        except Refusal as refusal:
            unreadable[file] = str(refusal).replace(str(file), file.name)
    submissions = []
    for problem in problems:
        found = {file: a for file, nb in notebooks.items() if (a := problem.answers_in(nb))}
        submission = Submission(student, problem)
        if found:
            best = max(found, key=lambda file: (len(found[file]), file.stem == problem.name))
            submission.answers = found[best]
            if len(found) > 1:
                note = f"{len(found)} notebooks hold answers; {best.name} was graded."
                submission.notes.append(note)
        else:
            submission.notes.append("Found no filled-in answer cell for this problem.")
        for file, reason in unreadable.items():
            named = [other for other in problems if other.name in file.stem]
            if problem in named or not (named or found):
                submission.notes.append(reason)
        submissions.append(submission)
    return submissions
