"""Runs the key's cells with one student's answers in place of the blanks."""

import copy
import re
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from plyground_tools.files import jar_of
from plyground_tools.grade.submissions import Submission
from plyground_tools.homework import Check, answer_name, check_of, has_tag
from plyground_tools.kernel import BRIEF, Kernel, KernelLost, errors_of

# For the cells that come with the problem: a busy machine must not cost a student points.
GIVEN_SECONDS = 120


class Limits(NamedTuple):
    seconds: float
    megabytes: int


class Verdict(NamedTuple):
    check: Check
    passed: bool
    message: str
    outputs: list[NotebookNode]


@dataclass
class Marked:
    submission: Submission
    verdicts: list[Verdict] = field(default_factory=list)
    answer_faults: dict[str, str] = field(default_factory=dict)

    def points(self, part: str | None = None) -> float:
        earned = (verdict.check for verdict in self.verdicts if verdict.passed)
        return sum(check.points for check in earned if part in (None, check.part))


def mark(submission: Submission, key: Path, limits: Limits) -> Marked:
    marked = Marked(submission)
    problem = submission.problem
    if not any(problem.blanks[name].cell_type == "code" for name in submission.answers):
        return marked
    cells = [
        copy.deepcopy(cell)
        for cell in problem.cells
        if cell.cell_type == "code" and not has_tag(cell, "experiment")
    ]
    # A cell that takes the kernel down is left out, and a new kernel carries on without it.
    while cells:
        with tempfile.TemporaryDirectory(
            prefix="plyground-", ignore_cleanup_errors=True
        ) as scratch:
            folder = scratch_kit(key, Path(scratch))
            with Kernel(folder, [f"-Xmx{limits.megabytes}m", *BRIEF]) as kernel:
                cells = run_until_lost(kernel, cells, marked, limits.seconds)
    return marked


def scratch_kit(key: Path, scratch: Path) -> Path:
    """Copies, not links, so that an answer that writes a file changes nothing of the key's."""
    for folder in ("lib", "notebooks"):
        (scratch / folder).mkdir()
    shutil.copy(jar_of(key), scratch / "lib")
    shutil.copy(key / "notebooks" / "setup.jsh", scratch / "notebooks")
    shutil.copytree(key / "data", scratch / "data")
    return scratch / "notebooks"


def run_until_lost(
    kernel: Kernel, cells: list[NotebookNode], marked: Marked, seconds: float
) -> list[NotebookNode]:
    """The cells that a new kernel must run, or none when every check has its verdict."""
    givens: list[NotebookNode] = []
    may_be_changed = False
    for index, cell in enumerate(cells):
        name, check = answer_name(cell), check_of(cell)
        running = copy.deepcopy(cell)
        try:
            if name:
                running.source = marked.submission.answers.get(name, cell.source)
                may_be_changed |= assigns_any(running.source, givens)
            elif check:
                for given in givens if may_be_changed else []:
                    kernel.run(given, GIVEN_SECONDS)
                running.source = re.sub(
                    r"(?<![\w.])Check\.", "plyground.exercise.Check.", cell.source
                )
            kernel.run(running, seconds if name or check else max(seconds, GIVEN_SECONDS))
            fault, is_lost = "\n".join(errors_of(running)), False
        except KernelLost as lost:
            fault, is_lost = str(lost), True
        if check:
            marked.verdicts.append(Verdict(check, not fault, fault, running.outputs))
        elif name and fault:
            marked.answer_faults[name] = fault
        elif not name and declared_in(cell.source):
            givens.append(running)
        if is_lost:
            rest = cells[index + 1 :]
            replayed = [earlier for earlier in cells[:index] if not check_of(earlier)]
            return replayed + rest if any(map(check_of, rest)) else []
    return []


def declared_in(source: str) -> list[str]:
    return re.findall(r"^\w[\w.<>\[\], ?]* (\w+) *=", source, re.MULTILINE)


def assigns_any(answer: str, givens: list[NotebookNode]) -> bool:
    """Whether an answer may change what the key's cells set, which must then be set again."""
    names = [name for cell in givens for name in declared_in(cell.source)]
    changes = r"\s*(\[[^\]]*\]\s*)*([-+*/%]?=(?!=)|\+\+|--)"
    return any(re.search(rf"\b{name}{changes}", answer) for name in names)
