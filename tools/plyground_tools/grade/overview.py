"""The class at a glance: the scores of each part, and the most frequent mistakes."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from textwrap import shorten

from plyground_tools.grade.cards import Card, Line, Part, Results
from plyground_tools.grade.outcomes import BLANK, WRONG, Outcome
from plyground_tools.grade.pages import write_page
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.students import Student

# A mistake that no check can name is shown if so many students got the same first sentence for it.
LEAST_ALIKE = 2


@dataclass
class Mistake:
    part: Part
    name: str
    example: Student
    outcome: Outcome  # the example's
    students: int = 0

    def __str__(self) -> str:
        return f"Part {self.part.label}: {self.name} ({count(self.students)})"


class Tally:
    def __init__(self) -> None:
        self.bands: dict[Part, Counter[str]] = {}
        self._mistakes: dict[tuple[Part, str], Mistake] = {}

    def add(self, card: Card, problem: Problem, results: Results) -> None:
        marked = results(card.student, problem)
        for part, line in card.lines.items():
            if part.problem is problem and part.most:
                outcomes = part.outcomes_in(marked)
                self.bands.setdefault(part, Counter())[band_of(part, line, outcomes)] += 1
                self._add_mistakes(card.student, part, outcomes)

    def _add_mistakes(self, student: Student, part: Part, outcomes: list[Outcome]) -> None:
        wrong = {o.mistake or first_sentence(o.message): o for o in outcomes if o.status == WRONG}
        for name, outcome in wrong.items():
            known = self._mistakes.setdefault((part, name), Mistake(part, name, student, outcome))
            known.students += 1
            if outcome.share > known.outcome.share:  # the least else is wrong, so it shows best
                known.example, known.outcome = student, outcome

    def frequent(self) -> list[Mistake]:
        found = self._mistakes.values()
        shared = (m for m in found if m.outcome.mistake or m.students >= LEAST_ALIKE)
        return sorted(shared, key=lambda mistake: (-mistake.students, not mistake.outcome.mistake))


def first_sentence(message: str) -> str:
    return shorten(re.split(r"\.\s|\.$|\n", message)[0], 90, placeholder="…")


def band_of(part: Part, line: Line, outcomes: list[Outcome]) -> str:
    points = line.points()
    if points is None:
        return "waiting"
    if points:
        return "right" if points >= part.most else "partly"
    is_blank = line.automatic == 0 and all(outcome.status == BLANK for outcome in outcomes)
    return "blank" if is_blank else "wrong"


def write_overview(
    path: Path, cards: list[Card], problems: list[Problem], results: Results
) -> None:
    tally = Tally()
    for card in cards:
        for problem in problems:
            tally.add(card, problem, results)
    totals = [card.total() for card in cards]
    write_page(
        path,
        "overview",
        students=count(len(cards)),
        most=sum(problem.points() for problem in problems),
        totals=totals,
        mean=mean(totals),
        median=median(totals),
        unread=sum(len(card.unread()) for card in cards),
        bands=tally.bands,
        means={
            part: mean(card.lines[part].points() or 0 for card in cards) for part in tally.bands
        },
        mistakes=tally.frequent(),
    )


def count(students: int) -> str:
    return f"{students} student{'s' * (students != 1)}"
