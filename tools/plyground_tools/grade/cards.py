"""One student's points, part by part: what the checks gave, and what the instructor says."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field

from plyground_tools.grade.outcomes import Fault, Marked, Outcome
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.students import Student

Results = Callable[[Student, Problem], Marked]


@dataclass(frozen=True)
class Part:
    problem: Problem | None
    name: str
    most: float
    answers: tuple[str, ...] = ()
    is_text: bool = False  # whether the instructor reads it

    @property
    def label(self) -> str:
        has_twin = self.is_text and self.problem and self.name in self.problem.parts
        return f"{self.name} text" if has_twin else self.name

    def outcomes_in(self, marked: Marked) -> list[Outcome]:
        return [o for o in marked.outcomes if o.part == self.name and not self.is_text]


# Points added to a student's total or taken from it, such as for late work. Any mark here,
# even 0, also settles the doubts about whose work it is.
ADJUSTMENT = Part(None, "adjustment", 0)


def parts_of(problems: list[Problem]) -> list[Part]:
    parts = []
    for problem in problems:
        for name, most in problem.parts.items():
            parts.append(Part(problem, name, most, tuple(problem.answers_of(name))))
        for name in problem.blanks:
            if not problem.is_code(name):
                parts.append(Part(problem, name, problem.read_parts.get(name, 0), (name,), True))
    return parts


@dataclass
class Line:
    answer_id: str = ""  # changes when the answer does
    automatic: float | None = None  # nothing while it waits for its check or for the instructor
    mark: float | None = None
    comment: str = ""
    changed: str = ""  # what has changed since the mark or comment was given, such as "answer"

    def points(self) -> float | None:
        return self.automatic if self.mark is None else self.mark


@dataclass
class Card:
    student: Student
    lines: dict[Part, Line]
    to_review: dict[str, Fault] = field(default_factory=dict)

    def enter(self, problem: Problem, marked: Marked) -> None:
        for part, line in self.lines.items():
            if part.problem is problem and not part.is_text:
                line.automatic = marked.points(part.name)
        self.to_review |= {f"{problem.name}, {n}": f for n, f in marked.to_review().items()}

    def text_of(self, part: Part) -> str:
        """What the student typed. Text under no question may stand for a written answer."""
        assert part.problem is not None
        work = self.student.work_on(part.problem)
        typed = "\n\n".join(work.answers[name] for name in part.answers if name in work.answers)
        return typed or (work.other_text if part.is_text else "")

    def is_marked(self) -> bool:
        checked = (line for part, line in self.lines.items() if not part.is_text)
        return all(line.automatic is not None for line in checked)

    def unread(self) -> list[Part]:
        lines = self.lines.items()
        return [
            part for part, line in lines if part.is_text and part.most and line.points() is None
        ]

    def total(self, problem: Problem | None = None) -> float:
        lines = (line for part, line in self.lines.items() if problem in (None, part.problem))
        return max(0, round(sum(line.points() or 0 for line in lines), 4))

    def holds(self) -> list[str]:
        """What a person must still decide. With nothing here, the total is final."""
        holds = [] if self.is_marked() else ["Not marked yet."]
        if unread := self.unread():
            holds.append(f"Waits for your mark: {', '.join(part.label for part in unread)}.")
        for part, line in self.lines.items():
            if line.changed and line.mark is not None:
                holds.append(f"{part.label}: the {line.changed} changed after you marked it.")
        return holds + ([] if self.is_settled() else self.student.doubts)

    def is_settled(self) -> bool:
        return self.lines[ADJUSTMENT].mark is not None and not self.lines[ADJUSTMENT].changed

    def notes(self) -> list[str]:
        settled = (f"Settled: {doubt}" for doubt in self.student.doubts if self.is_settled())
        return [*settled, *self.student.notes]


def card_of(student: Student, parts: list[Part]) -> Card:
    problems = dict.fromkeys(part.problem for part in parts if part.problem)
    works = {problem: student.work_on(problem) for problem in problems}
    lines = {}
    for part in parts:
        assert part.problem is not None
        work = works[part.problem]
        written = [(work.answers.get(a, "").split(), work.pictures.get(a)) for a in part.answers]
        is_blank_text = part.is_text and part.name not in work.answers
        if is_blank_text and work.other_text:  # it may be the answer, so it waits to be read
            written, is_blank_text = [(work.other_text.split(), None)], False
        lines[part] = Line(letters(written, 6), 0 if is_blank_text else None)
    return Card(student, {**lines, ADJUSTMENT: Line(letters(student.doubts, 6), 0)})


def letters(value: object, count: int) -> str:
    """A digest that no spreadsheet takes for a number or a date."""
    digest = hashlib.sha256(ascii(value).encode()).digest()
    return "".join("bcdfghjklmnpqrstvwxz"[byte % 20] for byte in digest[:count])
