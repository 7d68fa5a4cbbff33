"""A page for each student: their points, their answers, and what the checks drew."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from plyground_tools.files import cannot_write
from plyground_tools.grade.cards import ADJUSTMENT, Card, Line, Part, letters
from plyground_tools.grade.layouts import Person
from plyground_tools.grade.outcomes import BLANK, Marked
from plyground_tools.grade.pages import image, is_page, tag, verdict_of, write_page
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.sheets import shown
from plyground_tools.grade.students import Student
from plyground_tools.grade.work import Work
from plyground_tools.grade.written import Written

Results = Callable[[Student, Problem], Marked]

NOT_ON_WINDOWS = re.compile(
    r'[<>:"/\\|?*]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE
)


def page_names(people: list[Person]) -> list[str]:
    """Names that every system can store, and that differ even where case does not count."""
    names, taken = [], set()
    for person in people:
        name = NOT_ON_WINDOWS.sub(
            "_", person.name[:50] + f"_{person.id[:30]}" * (str(person) != person.name)
        )
        if name.casefold() in taken:
            name += f"_{letters(person, 6)}"
        taken.add(name.casefold())
        names.append(f"{name}.html")
    return names


def write_feedback(
    folder: Path, cards: list[Card], problems: list[Problem], results: Results
) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error
    most = sum(problem.points() for problem in problems)
    written = Written(text for card in cards for text in texts_of(card, card.lines))
    names = page_names([card.student.person for card in cards])
    for old in folder.glob("*.html"):  # of a student who has left the download
        if old.name not in names and is_page(old):
            old.unlink()
    for card, name in zip(cards, names, strict=True):
        title = f"{card.student.person}: {shown(card.total())} of {shown(most)}"
        title += ", not final yet" * bool(card.holds())
        write_page(folder / name, title, page_of(card, problems, results, written))


def texts_of(card: Card, parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        if part.is_text and part.problem:
            work = card.student.work_on(part.problem)
            yield work.answers.get(part.name, work.other_text)


def page_of(
    card: Card, problems: list[Problem], results: Results, written: Written
) -> Iterator[str]:
    student, adjustment = card.student, card.lines[ADJUSTMENT]
    if student.group:
        yield tag("p", f"Group: {', '.join(member.name for member in student.group)}")
    if student.is_late():
        yield tag("p", "This work was handed in late.")
    if adjustment.mark:
        yield tag("p", f"Your instructor changed the total by {adjustment.mark:+g}.")
    if adjustment.comment:
        yield tag("p", adjustment.comment, "comment")
    yield from (tag("p", note, "warning") for note in student.notes)
    in_parts = {f"Answer {name}" for part in card.lines for name in part.answers}
    for problem in problems:
        yield tag(
            "h2", f"{problem.name}: {shown(card.total(problem))} of {shown(problem.points())}"
        )
        if problem.name in student.chosen:
            yield tag("p", f"Graded from {student.chosen[problem.name].path}", "quiet")
        work, marked = student.work_on(problem), results(student, problem)
        yield from faults_of(marked, (cell for cell in marked.faults if cell not in in_parts))
        for part, line in card.lines.items():
            if part.problem is problem and (work.answers or line.mark is not None or line.comment):
                yield from feedback_on(part, line, work, marked, written)


def feedback_on(
    part: Part, line: Line, work: Work, marked: Marked, written: Written
) -> Iterator[str]:
    points = line.points()
    if not part.most:
        yield tag("h3", f"Part {part.label} (no points)")
    elif points is None:
        yield tag("h3", f"Part {part.label} (out of {shown(part.most)}): not marked yet")
    else:
        sign = "✓" if points >= part.most else "✗" if points == 0 else "◐"
        yield tag("h3", f"{sign} Part {part.label}: {shown(points)} of {shown(part.most)}")
    if line.mark is not None and not part.is_text:
        yield tag(
            "p", f"Your instructor gave this mark. The checks gave {shown(line.automatic or 0)}."
        )
    if line.comment:
        yield tag("p", line.comment, "comment")
    yield from answer_to(part, work, written)
    yield from faults_of(marked, (f"Answer {name}" for name in part.answers))
    for outcome in [] if part.is_text else marked.outcomes:
        if outcome.part == part.name and outcome.status != BLANK:
            yield from verdict_of(outcome)


def faults_of(marked: Marked, cells: Iterable[str]) -> Iterator[str]:
    for cell in filter(marked.faults.get, cells):
        yield tag("p", f"{cell} ended in an error:") + tag("pre", marked.faults[cell].message)


def answer_to(part: Part, work: Work, written: Written) -> Iterator[str]:
    for name in part.answers:
        if name in work.answers:
            text = work.answers[name]
            if plots := "".join(
                image(uri, "A plot above the answer") for uri in work.figures.get(name, [])
            ):
                yield f'<div class="plots">{plots}</div>'
            yield written.html(text) if part.is_text else tag("pre", text)
            yield from (
                image(uri, "A picture in the answer") for uri in work.pictures.get(name, [])
            )
        elif part.problem and part.problem.needs_answer(name):
            yield tag("p", f"Answer {name} is blank.", "quiet")
            if part.is_text and work.other_text:
                yield tag("p", "This text stands elsewhere in the notebook:", "quiet")
                yield written.html(work.other_text)
