"""Runs a plan on a kernel of its own, and collects what each check says."""

import math
from contextlib import ExitStack, suppress
from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from plyground_tools.grade.desk import Desks
from plyground_tools.grade.java import Kind, Snippet, declared_by, reach, snippets_of, used_by
from plyground_tools.grade.outcomes import (
    BLANK,
    RIGHT,
    UNKNOWN,
    WRONG,
    Marked,
    Outcome,
    errors_in,
    outcome_of,
    read_outcome,
)
from plyground_tools.grade.plan import Role, Step, all_of, plan
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.work import Work
from plyground_tools.home import Refusal
from plyground_tools.homework import is_unanswered
from plyground_tools.kernel import Kernel, KernelLost, TimeOut, errors_of

SECONDS = 60
# For the cells that come with the problem: a short limit must not cost a student points.
GIVEN_SECONDS = 120
# For code that calls a method which has already failed to end.
SECOND_TRY_SECONDS = 3
# What the library's checks say when they stop waiting, and when they leave a thread spinning.
GAVE_UP = "or is far too slow"
STILL_RUNNING = "Java cannot stop your loop"


class Limits(NamedTuple):
    seconds: float = SECONDS
    deadline: float = math.inf  # a time of monotonic(), for all the cells together


class Hang(NamedTuple):
    methods: set[str]  # the student's, which the code that timed out can reach
    is_in_check: bool


def mark(problem: Problem, work: Work, desks: Desks, limits: Limits) -> Marked:
    steps = plan(problem, work)
    if not any(map(problem.is_code, work.answers)):
        blanks = (
            outcome_of(step, 0, BLANK, "This is not answered.") for step in steps if step.check
        )
        return Marked(list(blanks))
    with ExitStack() as kernel:
        return Marker(desks, limits, kernel).run(steps)


class Marker:
    """After a cell that takes the kernel down, a new kernel carries on without that cell."""

    def __init__(self, desks: Desks, limits: Limits, stack: ExitStack) -> None:
        self._desks, self._limits, self._stack = desks, limits, stack
        self._kernel: Kernel | None = None
        self._marked = Marked()
        self._done: list[Step] = []  # what a new kernel must run first
        self._early: set[Snippet] = set()  # helpers that have run before their turn
        self._hangs: list[Hang] = []

    def run(self, steps: list[Step]) -> Marked:
        waiting: list[Step] = []
        broken, was_checked = None, False  # an answer with an error, which the next checks look at
        for index, step in enumerate(steps):
            if not step.check:
                step = self._in_turn(step)
                if not step.snippets:
                    continue
                if step.answer and step.answer != broken and was_checked:
                    broken, was_checked = None, False
                if self._prepare(step) and step.answer:
                    broken = step.answer
                continue
            outcome, was_checked = self._check(step), True
            if broken and (outcome.status == BLANK or "cannot find symbol" in outcome.message):
                message = f"Answer {broken} ended in an error, so there was nothing to check."
                outcome = outcome_of(step, 0, WRONG, message)
            self._marked.outcomes.append(outcome)
            if outcome.status in (WRONG, BLANK) and step.stand_in:
                waiting.append(Step(Role.GIVEN, snippets_of(step.stand_in)))
            following = next((later for later in steps[index + 1 :] if later.check), None)
            if following and not tests_again(following, step, waiting):
                for stand_in in waiting:
                    mended = declared_by(stand_in.snippets)
                    self._hangs = [hang for hang in self._hangs if not hang.methods & mended]
                    self._prepare(stand_in)
                waiting = []
        return self._marked

    def _in_turn(self, step: Step) -> Step:
        """A helper runs once. It does not run early if it would hide a type of the library's."""
        if not step.is_early:
            is_run = self._early if step.role is Role.ADDED else set()
            return step.only(snippet for snippet in step.snippets if snippet not in is_run)
        (helper,) = step.snippets
        is_type = helper.kind in (Kind.TYPE, Kind.IMPORT)
        if is_type and self._compiles(f"{{ {min(helper.declares)} probe; }}"):
            return step.only([])
        self._early.add(helper)
        return step

    def _compiles(self, probe: str) -> bool:
        with suppress(KernelLost):
            return not errors_of(self._run(probe, Step(Role.GIVEN, ())))
        return False

    def _prepare(self, step: Step) -> bool:
        """Runs a step that is no check, and says whether it went wrong."""
        try:
            cell = self._run(without_value(step), step)
            errors = "" if is_unanswered(cell) else errors_in(cell)
            if errors and step.is_students() and len(step.snippets) > 1:
                self._prepare_one_by_one(step)
            else:
                self._done.append(step)
        except KernelLost as lost:
            errors = str(lost)
            # Its methods may be sound, though a statement that tries them out is not.
            harmless = (s for s in step.snippets if not s.runs_code() or "(" not in s.words)
            rest = replace(step.only(harmless), blank=())
            if rest.snippets and rest.snippets != step.snippets:
                self._prepare(rest)
        if (
            errors
            and not step.is_students()
            and not self._done
            and monotonic() < self._limits.deadline
        ):
            raise Refusal(f"The first cell of the problem fails:\n{step.source}\n{errors}")
        if errors:
            self._marked.faults.setdefault(name_of(step), errors)
            self._declare_missing(step)
        return bool(errors)

    def _prepare_one_by_one(self, step: Step) -> None:
        """The kernel ends a cell at its first error, but a sound helper may stand below that."""
        self._close()  # so that what stands above the error does not count twice
        for snippet in step.snippets:
            self._prepare(replace(step.only([snippet]), blank=()))

    def _declare_missing(self, step: Step) -> None:
        """A later check may name this answer's variables. Blank ones cost it nothing."""
        for variable in step.blank:
            if not self._compiles(f"{{ Object probe = {min(variable.declares)}; }}"):
                self._prepare(Step(Role.ANSWER, (variable,), step.answer))

    def _check(self, step: Step) -> Outcome:
        """A cell with several tests earns as much as the worst of them."""
        worst = outcome_of(step, 1, RIGHT, "")
        if not step.snippets and step.is_hidden:
            return outcome_of(step, 0, UNKNOWN, "The tests of this check are hidden.")
        for snippet in step.snippets:
            try:
                test = step.only([snippet])
                source = snippet.text if "Check" in snippet.words else without_value(test)
                found = read_outcome(step, self._run(source, test))
            except KernelLost as lost:
                found = outcome_of(step, 0, WRONG, str(lost))
            if found.share < worst.share or (found.share == 1 and not worst.message):
                found.outputs = found.outputs or worst.outputs
                worst = found
            if worst.share == 0:
                break
        return worst

    def _run(self, source: str, step: Step) -> NotebookNode:
        methods = self._methods_called_by(step)
        # A student's own experiment may be slow though its methods are right.
        hangs = [hang.methods for hang in self._hangs if hang.is_in_check or not step.check]
        if sum(hang <= methods for hang in hangs) > 1:
            self._note("Code that did not end was tried twice. Later calls of it were not run.")
            raise KernelLost("This was not run, because it calls code that did not end before.")
        seconds = self._seconds_for(step, methods, hangs)
        kernel = self._started()
        cell: NotebookNode = new_code_cell(source)
        try:
            kernel.run(cell, seconds, self._limits.deadline)
        except KernelLost as lost:
            if isinstance(lost, TimeOut) and methods:
                self._hangs.append(Hang(methods, is_in_check=bool(step.check)))
            self._close()
            raise
        said = " ".join(out.evalue for out in cell.outputs if out.output_type == "error")
        if step.check and methods and (GAVE_UP in said or STILL_RUNNING in said):
            self._hangs.append(Hang(methods, is_in_check=True))
        if step.check and STILL_RUNNING in said:
            self._close()
        return cell

    def _seconds_for(self, step: Step, methods: set[str], hangs: list[set[str]]) -> float:
        seconds = self._limits.seconds
        if any(hang & methods for hang in hangs):
            seconds = min(seconds, max(SECOND_TRY_SECONDS, seconds / 10))
        elif step.role is Role.GIVEN and not methods:
            return max(seconds, GIVEN_SECONDS)
        # No one cell may use up the time that the later ones need.
        return min(seconds, max(1, (self._limits.deadline - monotonic()) / 8))

    def _methods_called_by(self, step: Step) -> set[str]:
        """The student's methods and classes that a step can reach, and no stand-in has replaced."""
        latest = {
            name: (snippet, earlier)
            for earlier in [*self._done, step]
            for snippet in earlier.snippets
            for name in snippet.declares
            if snippet.kind in (Kind.METHOD, Kind.TYPE)
        }
        names = used_by(snippet for snippet in step.snippets if snippet.runs_code())
        reached = reach(names, [snippet for snippet, _ in latest.values()])
        return {name for name in reached if name in latest and latest[name][1].is_students()}

    def _started(self) -> Kernel:
        while not self._kernel:
            if monotonic() > self._limits.deadline:
                raise KernelLost("This was not run, because the time for marking was used up.")
            self._kernel = self._stack.enter_context(self._desks.kernel())
            for step in self._done:
                try:
                    seconds = max(self._limits.seconds, GIVEN_SECONDS * (not step.is_students()))
                    cell = new_code_cell(without_value(step))
                    self._kernel.run(cell, seconds, self._limits.deadline)
                except KernelLost as lost:
                    self._marked.faults.setdefault(name_of(step), str(lost))
                    self._done.remove(step)
                    self._close()
                    break
        return self._kernel

    def _close(self) -> None:
        self._stack.close()
        self._kernel = None

    def _note(self, note: str) -> None:
        if note not in self._marked.notes:
            self._marked.notes.append(note)


def tests_again(following: Step, check: Step, stand_ins: list[Step]) -> bool:
    """Whether the next check belongs to the same part, and would test a stand-in itself."""
    assert following.check is not None and check.check is not None
    replaced = declared_by(all_of(stand_ins))
    return following.check.part == check.check.part and bool(used_by(following.snippets) & replaced)


def without_value(step: Step) -> str:
    """The kernel prints a cell's last value. After an empty statement, there is none to print."""
    return step.source + "\n;\n;" * (step.snippets[-1].kind is Kind.STATEMENT)


def name_of(step: Step) -> str:
    if step.answer:
        return f"Answer {step.answer}"
    first_line = " ".join(step.snippets[0].text.splitlines()[0].split())[:60]
    return f'The cell with "{first_line}"'
