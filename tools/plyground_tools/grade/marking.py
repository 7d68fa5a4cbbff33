"""Hands one student's work on one problem to the engine in Java, and reads what it earned."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from nbformat import NotebookNode

from plyground_tools.grade.outcomes import BLANK, RIGHT, UNKNOWN, WRONG, Fault, Marked, Outcome
from plyground_tools.grade.outline import declared_by, snippets_of
from plyground_tools.grade.problem import Problem, is_optional
from plyground_tools.grade.work import Work
from plyground_tools.grade.workers import MEGABYTES, WorkerLost, worker
from plyground_tools.home import NOTEBOOKS
from plyground_tools.homework import answer_name, check_of, has_tag, own_text, stand_in

SECONDS = 60
KERNEL_IMPORTS = ("util", "io", "math", "net", "util.concurrent", "util.prefs", "util.regex")
MOST_LOST = 20
LARGEST_PICTURE = 5_000_000


class Limits(NamedTuple):
    seconds: float = SECONDS
    megabytes: int = MEGABYTES
    deadline: float = math.inf  # a time of monotonic(), for all the cells together


def mark(problem: Problem, work: Work, limits: Limits, *, is_key: bool = False) -> Marked:
    """`is_key` says that the answers are the key's own, which may call the library's solvers."""
    if not any(map(problem.is_code, work.answers)):
        return nothing(problem, BLANK, "This is not answered.")
    problem = problem.for_student(work.student_id)
    job = job_of(problem, work) | {"seconds": limits.seconds, "allowsSolvers": is_key}
    lost: dict[str, str] = {}
    while len(lost) < MOST_LOST and monotonic() < limits.deadline:
        try:
            with worker(limits.megabytes) as java:
                java.lay_out(
                    {f"notebooks/{n}": data for n, data in work.files.items()} | problem.files
                )
                # No one cell may use up the time that the later ones need.
                report = java.ask(
                    {"mark": job | {"lost": lost}},
                    lambda: max(1, (limits.deadline - monotonic()) / 4),
                )
            return marked_in(report, problem)
        except WorkerLost as ended:
            lost[ended.place] = str(ended)
    return nothing(problem, WRONG, "Marking gave up, since too much of the code did not end.")


def nothing(problem: Problem, status: str, message: str) -> Marked:
    checks = ((check_of(cell), problem.is_hidden(cell)) for cell in problem.cells)
    return Marked([Outcome(*c, 0, status, message, is_hidden=hidden) for c, hidden in checks if c])


def job_of(problem: Problem, work: Work) -> dict[str, object]:
    """Job.java explains the fields."""
    own = re.findall(r"(?m)^\s*(import [\w.* ]+;)$", (NOTEBOOKS / "setup.jsh").read_text("utf-8"))
    code = [cell for cell in problem.cells if cell.cell_type == "code" and not check_of(cell)]
    keys = [cell for cell in problem.key_cells if cell.cell_type == "code" and not check_of(cell)]
    return {
        "imports": [*(f"import java.{name}.*;" for name in KERNEL_IMPORTS), *own],
        "cells": list(cells_of(problem, work)),
        "skipped": [cell.source for cell in code if is_optional(cell)],
        "blanks": [problem.blanks[name].source for name in filter(problem.is_code, problem.blanks)],
        "solutions": [cell.source for cell in keys if has_tag(cell, "solution")],
        "answers": [cell.source for cell in keys if answer_name(cell)],
        "handedOut": "\n".join(cell.source for cell in problem.shown),
        "hiddenFiles": [Path(name).name for name in problem.files if name.startswith("notebooks/")],
    }


def cells_of(problem: Problem, work: Work) -> Iterator[dict[str, object]]:
    """The order of Run All, with the key's given cells and checks in place of the student's."""
    answers = {position: name for name, position in problem.positions.items()}
    for position in range(-1, len(problem.cells)):
        pieces = [piece for piece in work.code if piece.position == position]
        given = problem.cells[position]
        if position < 0 or given.cell_type != "code":
            pass
        elif check := check_of(given):
            yield cell("CHECK", f"Check {check.part}", given.source) | {
                "part": check.part,
                "visible": problem.visible_tests(given),
                "standIn": stand_in(given) or "",
                "allowed": (own_text(given, "allow") or "").replace(",", " ").split(),
                "isAnswered": not all_blank(problem, work, check.part),
            }
        elif position in answers:
            # What the student has not declared stays as it was handed out.
            written = declared_by(s for piece in pieces if piece.answer for s in piece.snippets)
            left = [s for s in snippets_of(given.source) if not written or s.declares - written]
            yield cell("STUDENT", f"Answer {answers[position]}", "\n".join(s.text for s in left))
        elif snippets := problem.given_in(given):
            yield cell("GIVEN", name_of(snippets[0].text), "\n".join(s.text for s in snippets))
        for piece in pieces:
            name = f"Answer {piece.answer}" if piece.answer else name_of(piece.source)
            yield cell("STUDENT", name, piece.source)


def cell(role: str, name: str, source: str) -> dict[str, object]:
    rest = {"part": "", "visible": "", "standIn": "", "allowed": [], "isAnswered": False}
    return {"role": role, "name": name, "source": source, **rest}


def name_of(source: str) -> str:
    return f'The cell with "{" ".join(source.strip().splitlines()[0].split())[:60]}"'


def all_blank(problem: Problem, work: Work, part: str) -> bool:
    answers = problem.answers_of(part)
    return bool(answers) and not any(name in work.answers for name in answers)


def marked_in(report: dict[str, Any], problem: Problem) -> Marked:
    faults: dict[str, Fault] = {}
    for fault in report["faults"]:
        faults.setdefault(fault["name"], Fault(fault["kind"], fault["message"]))
    checks = filter(check_of, problem.cells)
    pairs = zip(checks, report["outcomes"], strict=True)
    return Marked([outcome_of(check, found, problem, faults) for check, found in pairs], faults)


def outcome_of(
    check: NotebookNode, found: dict[str, Any], problem: Problem, faults: dict[str, Fault]
) -> Outcome:
    part, most = check_of(check) or ("", 0)
    verdict = found["verdict"]
    status = verdict["status"] if verdict["status"] in (RIGHT, BLANK) else WRONG
    outcome = Outcome(part, most, verdict["earned"], status, verdict["message"], verdict["mistake"])
    outcome.is_hidden, outcome.detail = problem.is_hidden(check), verdict["status"]
    broken = [name for name in problem.answers_of(part) if f"Answer {name}" in faults]
    if outcome.is_hidden and not snippets_of(check.source):
        outcome.share, outcome.status = 0, UNKNOWN
        outcome.message = "The tests of this check are hidden."
    elif status == BLANK and broken:
        outcome.status, outcome.detail = WRONG, faults[f"Answer {broken[0]}"].kind
        outcome.message = f"Answer {broken[0]} ended in an error, so there was nothing to check."
    elif verdict["message"] and len(found["html"]) < LARGEST_PICTURE:
        outcome.html = found["html"]
    return outcome
