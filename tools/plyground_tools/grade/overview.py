"""The class at a glance: the scores of each part, and the most frequent mistakes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from statistics import mean, median
from textwrap import shorten

from plyground_tools.grade.cards import Card, Line, Part
from plyground_tools.grade.feedback import Results, answer_to
from plyground_tools.grade.outcomes import BLANK, WRONG, Outcome
from plyground_tools.grade.pages import tag, verdict_of
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.sheets import shown
from plyground_tools.grade.students import Student
from plyground_tools.grade.written import Written

MOST_MISTAKES = 12
BANDS = {
    "right": "all points",
    "partly": "some points",
    "wrong": "no points",
    "blank": "no answer",
    "waiting": "not marked yet",
}
# A mistake that no check can name is shown if so many students got the same first sentence for it.
LEAST_ALIKE = 2


@dataclass
class Mistake:
    part: Part
    name: str
    is_named: bool
    example: Student
    check: int  # which of the example's outcomes shows it
    share: float  # what the example earned there
    students: int = 0


@dataclass
class Tally:
    bands: dict[Part, Counter[str]] = field(default_factory=dict)
    mistakes: dict[tuple[Part, str], Mistake] = field(default_factory=dict)

    def add(self, card: Card, problem: Problem, results: Results) -> None:
        marked = results(card.student, problem)
        for part, line in card.lines.items():
            if part.problem is problem and part.most:
                outcomes = {
                    check: outcome
                    for check, outcome in enumerate(marked.outcomes)
                    if outcome.part == part.name and not part.is_text
                }
                band = band_of(part, line, outcomes.values())
                self.bands.setdefault(part, Counter())[band] += 1
                self._add_mistakes(card.student, part, outcomes)

    def _add_mistakes(self, student: Student, part: Part, outcomes: dict[int, Outcome]) -> None:
        wrong = {
            outcome.mistake or first_sentence(outcome.message): check
            for check, outcome in outcomes.items()
            if outcome.status == WRONG
        }
        for name, check in wrong.items():
            outcome = outcomes[check]
            found = Mistake(part, name, bool(outcome.mistake), student, check, outcome.share)
            known = self.mistakes.setdefault((part, name), found)
            known.students += 1
            if found.share > known.share:  # the answer with the least else wrong shows it best
                known.example, known.check, known.share = student, check, found.share

    def frequent(self) -> list[Mistake]:
        shared = (m for m in self.mistakes.values() if m.is_named or m.students >= LEAST_ALIKE)
        return sorted(shared, key=lambda mistake: (-mistake.students, not mistake.is_named))


def first_sentence(message: str) -> str:
    return shorten(re.split(r"\.\s|\.$|\n", message)[0], 90, placeholder="…")


def band_of(part: Part, line: Line, outcomes: Iterable[Outcome]) -> str:
    points = line.points()
    if points is None:
        return "waiting"
    if points:
        return "right" if points >= part.most else "partly"
    is_blank = line.automatic == 0 and all(outcome.status == BLANK for outcome in outcomes)
    return "blank" if is_blank else "wrong"


def class_page(cards: list[Card], problems: list[Problem], results: Results) -> Iterator[str]:
    """It names no student, so that it can be shown in a lecture."""
    tally = Tally()
    for card in cards:
        for problem in problems:
            tally.add(card, problem, results)
    totals = [card.total() for card in cards]
    most = sum(problem.points() for problem in problems)
    yield tag(
        "p",
        f"{count(len(cards))}. Out of {shown(most)} points, the mean is {mean(totals):.1f}"
        f" and the median is {median(totals):.1f}."
        f" The totals run from {shown(min(totals))} to {shown(max(totals))}.",
    )
    if unread := sum(len(card.unread()) for card in cards):
        yield tag(
            "p",
            f"Written answers that are not marked yet: {unread}. They count as 0 in the totals.",
            "warning",
        )
    yield tag("h2", "Each part")
    used = {band for bands in tally.bands.values() for band in bands}
    yield (
        '<p class="key">'
        + " ".join(tag("span", text, band) for band, text in BANDS.items() if band in used)
        + "</p>"
    )
    yield '<table class="list"><tr><th>Problem<th>Part<th class="number">Mean<th>Students'
    for part in cards[0].lines:
        if part in tally.bands and part.problem:
            points = [card.lines[part].points() or 0 for card in cards]
            average = "…" if tally.bands[part]["waiting"] else f"{mean(points):.2f}"
            cells = tag("td", part.problem.name) + tag("td", part.label)
            cells += tag("td", f"{average} of {shown(part.most)}", "number")
            yield f"<tr>{cells}<td>{bar(tally.bands[part])}"
    yield "</table>"
    yield tag("h2", "The most frequent mistakes")
    frequent = tally.frequent()
    if not frequent:
        yield tag("p", "The checks named no mistake, and no two students went wrong alike.")
    for mistake in frequent[:MOST_MISTAKES]:
        yield from example_of(mistake, results)
    if rare := frequent[MOST_MISTAKES:]:
        yield tag("h3", "Other mistakes")
        yield "<ul>" + "".join(tag("li", heading_of(mistake)) for mistake in rare) + "</ul>"


def count(students: int) -> str:
    return f"{students} student{'s' * (students != 1)}"


def bar(bands: Counter[str]) -> str:
    pieces = (
        f'<span class="{band}" style="flex: {bands[band]} 0 1.6em" title="{text}">'
        f"{bands[band]}</span>"
        for band, text in BANDS.items()
        if bands[band]
    )
    return f'<div class="bar">{"".join(pieces)}</div>'


def heading_of(mistake: Mistake) -> str:
    return f"Part {mistake.part.label}: {mistake.name} ({count(mistake.students)})"


def example_of(mistake: Mistake, results: Results) -> Iterator[str]:
    part = mistake.part
    assert part.problem is not None
    yield tag("h3", heading_of(mistake))
    outcomes = results(mistake.example, part.problem).outcomes
    yield from verdict_of(outcomes[mistake.check])
    yield "<details><summary>The answer, as the student typed it</summary>"
    yield from answer_to(part, mistake.example.work_on(part.problem), Written([]))
    yield "</details>"
