"""Fills in one column of the CSV file that Canvas or Moodle exported."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from plyground_tools.grade.cards import Card
from plyground_tools.grade.groups import Link, is_alike, is_same_name, words_in
from plyground_tools.grade.layouts import SYSTEMS, WITH_STUDENT_IDS, Person, plain_id
from plyground_tools.grade.sheets import (
    Row,
    Sheet,
    number_in,
    plain,
    read_sheet,
    shown,
    write_sheet,
)
from plyground_tools.grade.students import Class, Student
from plyground_tools.home import Refusal

CANVAS_IDENTITY = (
    "Student",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
    "LastName",
    "FirstName",
)
ASSIGNMENT = re.compile(r"(?P<title>.+?)\s*\((?P<id>\d+)\)")
PARTICIPANT = re.compile(r"\D+?(\d+)")  # "Participant 12", in the site's language


@dataclass
class Member:
    """A student on the roster."""

    row: Row
    name: str
    id: str  # the system's own, which its downloads use
    other_ids: list[str]
    details: list[str] = field(default_factory=list)  # in Moodle, one of these names their team

    def __str__(self) -> str:
        return f"{self.name} ({self.id})"


class Gradebook:
    def __init__(self, path: Path, column: str | None) -> None:
        self._sheet = sheet = read_sheet(
            path,
            lambda rows: is_canvas(rows) or is_moodle(rows),
            'the headings of Canvas\'s gradebook ("Student", "ID"), nor the rows of Moodle\'s'
            ' grading worksheet ("Participant 12")',
        )
        self.system = "canvas" if is_canvas([sheet.headings]) else "moodle"
        if self.system == "canvas":
            self._roster = canvas_roster(sheet)
            self._column = canvas_column(sheet, column)
            possible = (
                row for row in sheet.rows if "points possible" in map(plain, row.values()[:2])
            )
            self._most = next((row[self._column] for row in possible), "")
        else:
            self._column = moodle_column(sheet, column)
            self._roster = moodle_roster(sheet, self._column)
            self._most = self._roster[0].row[self._column + 1]
        self._students: dict[int, Student] = {}  # by row number
        self.strangers: list[Student] = []

    def link_in(self, layout: str) -> Link:
        """An author gives their student number, which only the roster ties to a download."""

        @cache
        def member_of(person: Person, is_partner: bool) -> Member | None:
            members = self._members_like(person, is_partner, layout)
            return members[0] if len(members) == 1 else None

        def is_linked(author: Person, student: Student) -> bool:
            member = member_of(author, True)
            return member is not None and member is member_of(student.person, student.is_partner)

        return is_linked

    def team_called(self, folder: Person) -> tuple[Person, ...]:
        """The members of a Moodle team. Its folder's number is the team's, and no participant's."""
        if self.system != "moodle" or any(
            is_same_id(m.id, folder.id) and is_same_name(m.name, folder.name) for m in self._roster
        ):
            return ()
        team = (m for m in self._roster if words_in(folder.name) in map(words_in, m.details))
        return tuple(Person(member.name, member.id) for member in team)

    def match(self, found: Class) -> None:
        # Those whom the system itself names come first, so that a guess never takes their row.
        for student in sorted(found.students, key=lambda student: student.is_partner):
            members = self._members_like(student.person, student.is_partner, found.layout)
            if len(members) == 1 and members[0].row.number not in self._students:
                self._students[members[0].row.number] = student
                person, member = student.person, members[0]
                if (
                    person.id
                    and person.id != person.name
                    and not does_name_fit(member.name, person.name)
                ):
                    student.doubts.append(
                        f'The download says "{person.name}", but that ID\'s row is of {member}.'
                    )
            else:
                self.strangers.append(student)

    def ids_of(self, student: Student) -> list[str]:
        """All that the roster calls a student, if they have a row."""
        rows = (m for m in self._roster if self._students.get(m.row.number) is student)
        return [text for member in rows for text in (member.id, *member.other_ids) if text]

    def _members_like(self, person: Person, is_partner: bool, layout: str) -> list[Member]:
        if layout == self.system and not is_partner:
            return [member for member in self._roster if is_same_id(member.id, person.id)]
        ids = [text for text in (person.id, person.email, person.name) if text]
        if layout in SYSTEMS and layout not in WITH_STUDENT_IDS and not is_partner:
            ids = []  # one system's numbers mean nothing in the other
        return (
            [m for m in self._roster if any(is_same_id(a, b) for a in m.other_ids for b in ids)]
            or [m for m in self._roster if layout == "folders" and is_same_id(m.id, person.name)]
            or [m for m in self._roster if is_same_name(m.name, person.name)]
        )

    def heading(self) -> str:
        return self._sheet.headings[self._column]

    def most(self) -> float | None:
        """What the system thinks that the assignment is worth."""
        return number_in(self._most)

    def absent(self) -> list[Member]:
        return [member for member in self._roster if member.row.number not in self._students]

    def fields(self) -> dict[int, tuple[Student, str]]:
        """By row number: each student who has a row, and what their field holds now."""
        rows = (member.row for member in self._roster if member.row.number in self._students)
        return {row.number: (self._students[row.number], row[self._column]) for row in rows}

    def write(self, path: Path, cards: list[Card]) -> None:
        """A field stays as it is if its student is excused, has no submission, or is held."""
        totals = {card.student.person: card.total() for card in cards if not card.holds()}
        has_comma = "," in self._most or (self._sheet.separator == ";" and "." not in self._most)
        values = {
            row: shown(totals[student.person]).replace(".", "," if has_comma else ".")
            for row, (student, before) in self.fields().items()
            if student.person in totals and not is_excused(before)
        }
        write_sheet(path, self._sheet.with_column(self._column, values), self._sheet.separator)


def is_excused(grade: str) -> bool:
    return plain(grade) in ("ex", "excused")


def is_same_id(one: str, other: str) -> bool:
    return bool(one) and plain_id(one) == plain_id(other)


def does_name_fit(listed: str, downloaded: str) -> bool:
    """A download may drop a name's accents, or a part of it."""
    return not listed or is_same_name(listed, downloaded) or is_alike(listed, downloaded)


def is_canvas(rows: list[Row]) -> bool:
    headings = set(map(plain, rows[0].values()))
    return "id" in headings and bool({"student", "lastname"} & headings)


def is_moodle(rows: list[Row]) -> bool:
    is_participant = [bool(PARTICIPANT.fullmatch(row[0])) for row in rows[:3]]
    is_headings = len(rows[0].fields) > 3 and all(rows[0].values()[:3])
    return is_headings and not is_participant[0] and any(is_participant)


def canvas_roster(sheet: Sheet) -> list[Member]:
    name, number, *others = (sheet.column(heading) for heading in CANVAS_IDENTITY[:5])
    split = [sheet.column("LastName"), sheet.column("FirstName")]
    return [
        Member(
            row,
            row[name] or ", ".join(filter(None, (row[c] for c in split))),
            row[number],
            [row[c] for c in others],
        )
        for row in sheet.rows
        if row[number]
    ]


def canvas_column(sheet: Sheet, wanted: str | None) -> int:
    identity = set(map(plain, CANVAS_IDENTITY))
    headings = {
        c: h for c, h in enumerate(sheet.headings.values()) if h and plain(h) not in identity
    }
    assignments = {c: found for c, h in headings.items() if (found := ASSIGNMENT.fullmatch(h))}
    choices = list(assignments or headings)
    if wanted:
        fitting = [c for c, heading in headings.items() if plain(heading) == plain(wanted)]
        fitting = fitting or [
            c for c, a in assignments.items() if plain(wanted) in (plain(a["title"]), a["id"])
        ]
    else:
        fitting = choices
    if len(fitting) != 1:
        raise which_column(sheet, wanted, fitting or choices)
    return fitting[0]


def moodle_roster(sheet: Sheet, grade: int) -> list[Member]:
    """Under blind marking the worksheet has no names, and the status comes second."""
    members = []
    for row in sheet.rows:
        if found := PARTICIPANT.fullmatch(row[0]):
            others = row.values()[1:grade]
            others += [text.partition("@")[0] for text in others if "@" in text]
            name = row[1] if grade > 2 else row[0]
            members.append(Member(row, name, found[1], others, row.values()[2:grade]))
    return members


def moodle_column(sheet: Sheet, wanted: str | None) -> int:
    """In any language, the grade stands just before the maximum, which is the same in each row."""
    rows = [row for row in sheet.rows if PARTICIPANT.fullmatch(row[0])]
    columns = range(1, len(sheet.headings.fields))
    if (named := sheet.column(wanted or "Grade")) is not None:
        return named
    fitting = [
        column
        for column in columns
        if len({row[column + 1] for row in rows}) == 1
        and number_in(rows[0][column + 1])
        and all(not row[column] or number_in(row[column]) is not None for row in rows)
    ]
    if wanted or len(fitting) != 1:
        raise which_column(sheet, wanted, list(columns))
    return fitting[0]


def which_column(sheet: Sheet, wanted: str | None, columns: list[int]) -> Refusal:
    cause = (
        f'"{wanted}" does not name one column of {sheet.path}.'
        if wanted
        else f"Which column of {sheet.path} is to be filled in?"
    )
    if not columns:
        return Refusal(
            f"{sheet.path} has no assignment. Create it in the course, and export again."
        )
    listed = "".join(f"\n  {sheet.headings[column]}" for column in columns)
    return Refusal(f"{cause} Give one of these after --column, in quotes:{listed}")
