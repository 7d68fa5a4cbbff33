"""The scores as CSV, and what the command prints about a class."""

from collections.abc import Callable, Iterator, Sequence

from plyground_tools.grade.cards import ADJUSTMENT, Card, Part
from plyground_tools.grade.gradebook import Gradebook, is_excused
from plyground_tools.grade.overview import count
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.sheets import as_text, number_in, shown
from plyground_tools.grade.students import Class, Student

# These columns are left out when they would be empty for the whole class.
DETAILS: dict[str, Callable[[Student], str]] = {
    "id": lambda student: student.person.id,
    "email": lambda student: student.person.email,
    "group": lambda student: "; ".join(map(str, student.group)),
    "late": lambda student: "late" * student.is_late(),
    "other files": lambda student: "; ".join(student.other_files),
}


def scores(cards: list[Card], parts: list[Part]) -> Iterator[list[str]]:
    """A field stays empty until its points are known."""
    parts = [part for part in parts if part.most or not part.is_text]
    headings = [as_text(f"{part.label} ({shown(part.most)})") for part in parts]
    most = sum(part.most for part in parts)
    if any(card.lines[ADJUSTMENT].mark for card in cards):
        parts, headings = [*parts, ADJUSTMENT], [*headings, ADJUSTMENT.name]
    details = {name: of for name, of in DETAILS.items() if any(of(card.student) for card in cards)}
    yield ["student", *headings, f"total ({shown(most)})", "held", "to review", "notes", *details]
    for card in cards:
        student = card.student
        points = [card.lines[part].points() for part in parts]
        points.append(card.total() if card.is_marked() else None)
        remarks = [
            " ".join(card.holds()),
            "; ".join(f"{name}: {fault.kind}" for name, fault in sorted(card.to_review.items())),
            " ".join(card.notes()),
            *(of(student) for of in details.values()),
        ]
        numbers = ["" if number is None else shown(number) for number in points]
        yield [as_text(student.person.name), *numbers, *map(as_text, remarks)]


def listing(found: Class) -> Iterator[str]:
    """Who was found, and what will be graded."""
    for student in found.students:
        group = ", ".join(map(str, student.group))
        yield str(student.person) + f", in the group {group}" * bool(group)
        for problem, chosen in student.chosen.items():
            yield f"  {problem}: {chosen.path}" + " (late)" * chosen.is_late
        yield from (f"  Note: {note}" for note in student.notes)
        yield from (f"  Doubt: {doubt}" for doubt in student.doubts)
        if student.other_files:
            yield f"  Not graded: {', '.join(student.other_files)}"
    yield from listed("These files belong to no student, and are not graded:", found.strays)
    source = (
        "by the names of their folders and files"
        if found.layout == "folders"
        else f"in a {found.layout.title()} download"
    )
    notebooks = sum(len(student.chosen) for student in found.students)
    yield f"Found {count(len(found.students))} {source}. Notebooks to grade: {notebooks}."


def roster(gradebook: Gradebook, most: float) -> Iterator[str]:
    yield f'The totals go in the column "{gradebook.heading()}" of the gradebook.'
    if (theirs := gradebook.most()) not in (None, most):
        yield f"Warning: that column is out of {theirs:g} points, but the key is out of {most:g}."
    absent = "On the roster, with no submission (their fields stay as they are):"
    yield from listed(absent, gradebook.absent())
    unknown = "With a submission, but with no row of their own on the roster (enter them by hand):"
    yield from listed(unknown, [student.person for student in gradebook.strangers])


def entries_to_check(
    gradebook: Gradebook, cards: list[Card], problems: list[Problem]
) -> Iterator[str]:
    """What the instructor should know before the gradebook is imported."""
    by_person = {card.student.person: card for card in cards}
    excused, replaced, lacking, kept = [], [], [], []
    for student, field in gradebook.fields().values():
        total, before = by_person[student.person].total(), number_in(field)
        if by_person[student.person].holds():
            kept += [f"{student.person}: {field}"] if field else []
            continue
        if is_excused(field):
            excused.append(f"{student.person}: {shown(total)}")
            continue
        if field and (before is None or abs(before - total) >= 0.005):
            replaced.append(f"{student.person}: {field} becomes {shown(total)}")
        if missing := student.lacks(problems):
            lacking.append(f"{student.person}: {', '.join(missing)}")
    yield from listed("Excused in the gradebook, so these points are not entered:", excused)
    yield from listed("These fields had another grade:", replaced)
    yield from listed("These totals are held, so their fields keep an earlier grade:", kept)
    yield from listed("These totals lack a problem, for which no work was found:", lacking)


def held(cards: list[Card]) -> list[str]:
    lines = [f"{card.student.person}: {' '.join(card.holds())}" for card in cards if card.holds()]
    count = f"Final totals: {len(cards) - len(lines)}. Held: {len(lines)}."
    return [*listed("These totals are held, and go into no gradebook:", lines), count]


def listed(heading: str, lines: Sequence[object]) -> list[str]:
    return [heading, *(f"  {line}" for line in lines)] if lines else []
