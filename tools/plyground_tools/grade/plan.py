"""Chooses the code that marks one student's work on one problem, and puts it in order.

The order is that of Run All, with the problem's own cells and checks in place of the student's
copies. Code that no check needs is left out. A helper that stands too far down is run earlier.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from plyground_tools.grade.java import (
    Kind,
    Snippet,
    declared_by,
    reach,
    snippets_of,
    used_by,
    with_asserts_on,
)
from plyground_tools.grade.problem import Problem, is_optional
from plyground_tools.grade.work import Work
from plyground_tools.homework import Check, check_of, has_tag, hidden_tests, stand_in


class Role(Enum):
    GIVEN = auto()
    ANSWER = auto()
    ADDED = auto()  # from a cell of the student's that is no answer cell
    CHECK = auto()


@dataclass(frozen=True)
class Step:
    role: Role
    snippets: tuple[Snippet, ...]
    answer: str | None = None
    check: Check | None = None
    stand_in: str | None = None
    blank: tuple[Snippet, ...] = ()  # an answer's variables, as they were handed out
    is_hidden: bool = False  # whether a check has tests that students are not shown
    is_early: bool = False  # whether it is a helper that stands further down in the notebook
    typed: str = ""  # the cell as it was typed, so that a message names the right line

    @property
    def source(self) -> str:
        if self.typed and snippets_of(self.typed) == self.snippets:
            return self.typed
        return "\n".join(snippet.text for snippet in self.snippets)

    def is_students(self) -> bool:
        return self.role in (Role.ANSWER, Role.ADDED)

    def only(self, snippets: Iterable[Snippet]) -> "Step":
        return replace(self, snippets=tuple(snippets))


def plan(problem: Problem, work: Work) -> list[Step]:
    spare = spare_code(problem)
    secret = [snippet for cell in problem.solutions() for snippet in cell]
    steps = with_helpers_first(needed(in_order(problem, work), spare, secret), spare)
    while steps and not steps[-1].check:
        steps.pop()
    return with_givens_guarded(steps, problem)


def all_of(steps: Iterable[Step]) -> list[Snippet]:
    return [snippet for step in steps for snippet in step.snippets]


def in_order(problem: Problem, work: Work) -> list[Step]:
    steps = []
    answers = {position: name for name, position in problem.positions.items()}
    for position in range(-1, len(problem.cells)):
        pieces = [piece for piece in work.code if piece.position == position]
        cell = problem.cells[position]
        if position < 0 or cell.cell_type != "code":
            pass
        elif check := check_of(cell):
            # The full name keeps a class of the student's that is called Check out of the way.
            source = re.sub(r"(?<![\w.])Check\.", "plyground.exercise.Check.", cell.source)
            tests = snippets_of(with_asserts_on(source))
            is_hidden = bool(hidden_tests(cell)) or problem.is_hidden(cell)
            steps.append(Step(Role.CHECK, tests, None, check, stand_in(cell), is_hidden=is_hidden))
        elif position in answers:
            written = [s for piece in pieces if piece.answer for s in piece.snippets]
            missing = [
                snippet
                for snippet in snippets_of(cell.source)
                if not written or snippet.declares - declared_by(written)
            ]
            steps.append(Step(Role.ANSWER, tuple(missing), answers[position]))
        else:
            steps.append(Step(Role.GIVEN, problem.given_in(cell)))
        for piece in pieces:
            blank = snippets_of(cell.source) if piece.answer else ()
            variables = tuple(snippet for snippet in blank if snippet.kind is Kind.VARIABLE)
            role = Role.ANSWER if piece.answer else Role.ADDED
            steps.append(
                Step(role, piece.snippets, piece.answer, blank=variables, typed=piece.source)
            )
    return [step for step in steps if step.snippets or step.check]


def spare_code(problem: Problem) -> list[Snippet]:
    """The declarations in optional cells, which an answer may call."""
    cells = (
        c for c in problem.cells if c.cell_type == "code" and is_optional(c) and not check_of(c)
    )
    return [
        snippet
        for cell in cells
        for snippet in snippets_of(cell.source)
        if snippet.declares and not has_tag(cell, "solution")
    ]


def needed(steps: list[Step], spare: list[Snippet], secret: list[Snippet]) -> list[Step]:
    """Every answer and check, and whatever else can make a difference to them."""
    everything = all_of(steps)
    changeable = declared_by(filter(Snippet.holds_state, everything))
    theirs = declared_by(all_of(step for step in steps if step.is_students()))
    methods = [snippet for snippet in everything if not snippet.runs_code()]
    # A student's variable may be another name for an object, or hold a lambda that changes one.
    ways = methods + [s for s in all_of(filter(Step.is_students, steps)) if s.holds_state()]
    names = used_by(all_of(step for step in steps if step.role in (Role.ANSWER, Role.CHECK)))
    names |= used_by(s for step in steps for s in snippets_of(step.stand_in or ""))
    names |= reach(used_by(all_of(step for step in steps if step.is_hidden)), secret)

    def may_change(snippet: Snippet, some: set[str], through: list[Snippet]) -> bool:
        reached = reach(snippet.uses, through)
        called = (method for method in through if method.declares & reached)
        assigned = snippet.assigns.union(*(method.assigns for method in called))
        return snippet.runs_code() and bool(some & (assigned | reached & changeable))

    def kept(step: Step) -> Step:
        if step.role is Role.GIVEN:
            return step.only(
                snippet
                for snippet in step.snippets
                if snippet.declares & names
                or (may_change(snippet, names, methods) and len(snippet.words) > 1)
                or not (snippet.declares or snippet.only_shows())
                or snippet.kind is Kind.IMPORT
            )
        if step.role is Role.ADDED:
            return step.only(
                snippet
                for snippet in step.snippets
                if snippet.declares & names
                or may_change(snippet, names & theirs, ways)
                or snippet.kind in (Kind.IMPORT, Kind.MAGIC)
            )
        return step

    while True:
        chosen = [kept(step) for step in steps]
        more = reach(used_by(all_of(chosen)), spare)
        if more <= names:
            return [step for step in chosen if step.snippets or step.check]
        names |= more


def with_helpers_first(steps: list[Step], spare: list[Snippet]) -> list[Step]:
    """Before each step, adds what it needs and what is declared only further down."""
    ordered: list[Step] = []
    for index, step in enumerate(steps):
        known = all_of([*ordered, step])
        later = [
            snippet
            for other in steps[index + 1 :]
            for snippet in other.snippets
            if other.role is Role.ADDED or (other.role is Role.ANSWER and not snippet.runs_code())
        ]
        declared = declared_by(known)
        first = []
        for snippet in [*later, *spare]:
            if snippet.declares - declared:
                first.append(snippet)
                declared |= snippet.declares
        # A method can wait for what it calls, but not for the types that it names.
        names = reach(used_by(s for s in step.snippets if s.runs_code()), [*known, *first])
        types = [snippet for snippet in first if snippet.kind in (Kind.TYPE, Kind.IMPORT)]
        names |= reach(used_by(step.snippets), types) & declared_by(types)
        for snippet in first:
            if snippet.declares & names and step.role is not Role.GIVEN:
                ordered.append(Step(Role.ADDED, (snippet,), is_early=True))
        ordered.append(step)
    return ordered


def with_givens_guarded(steps: list[Step], problem: Problem) -> list[Step]:
    """Runs a given cell again only if the student's code may have changed what a check reads."""
    guarded, answer_names = problem.given_names(), problem.answer_names()
    givens: list[Step] = []
    changed: set[str] = set()
    changed_by_methods: set[str] = set()  # these can change again whenever a method is called
    ordered = []
    for step in steps:
        if step.is_students():
            for snippet in step.snippets:
                changed |= (snippet.declares | snippet.assigns) & guarded
                changed_by_methods |= set() if snippet.runs_code() else snippet.assigns & guarded
        else:
            secrets = secrets_for(step, problem, guarded | answer_names) if step.is_hidden else []
            names = reach(used_by(all_of([step, *secrets])), all_of(givens))
            stale = (changed | changed_by_methods) & names
            stale = reach(stale, all_of(givens)) & (changed | changed_by_methods)
            again = to_run_again(givens, stale)
            ordered += [*again, *secrets]
            changed -= declared_by(all_of([*again, step]))
            givens += [] if step.check else [step]
        ordered.append(step)
    return ordered


def to_run_again(givens: list[Step], stale: set[str]) -> list[Step]:
    """When a variable is declared again, JShell empties each `var` that was made from it."""
    again: list[Step] = []
    for given in givens:
        inferred = (s for s in given.snippets if s.kind is Kind.VARIABLE and "var" in s.words[:2])
        if declared_by(given.snippets) & stale or used_by(inferred) & declared_by(all_of(again)):
            again.append(given)
    return again


def secrets_for(check: Step, problem: Problem, public: set[str]) -> list[Step]:
    """The key's own methods and values that a hidden test names."""
    cells = [
        [snippet for snippet in cell if not (snippet.declares | snippet.assigns) & public]
        for cell in problem.solutions()
    ]
    private = [snippet for cell in cells for snippet in cell]
    names = reach(used_by(check.snippets), private) & declared_by(private)
    steps = []
    for cell in cells:
        if here := declared_by(cell) & names:
            wanted = (s for s in cell if s.declares & here or (not s.declares and s.uses & here))
            steps.append(Step(Role.GIVEN, tuple(s for s in wanted if not s.only_shows())))
    return steps
