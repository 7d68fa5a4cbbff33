"""The file in which the instructor enters marks and comments. A regrade loses none of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from plyground_tools.grade.cards import ADJUSTMENT, Card, Part, letters
from plyground_tools.grade.layouts import Person
from plyground_tools.grade.sheets import (
    Row,
    Sheet,
    as_text,
    from_text,
    number_in,
    plain,
    read_sheet,
    shown,
    write_sheet,
)
from plyground_tools.home import Refusal

HEADINGS = [
    "part",
    "student",
    "id",
    "mark",
    "out of",
    "comment",
    "automatic",
    "answer",
    "flag",
    "row key",
]
CHANGED = "The {} changed after you marked it. Check your mark, then delete this text."
FLAG = re.compile(r"The (.+?) changed after")
DOUBTED = "Held: {} To release the total, type a mark here, such as 0."
UNUSED = "Not used: this download has no such student or part."
LONGEST_ANSWER = 2000


@dataclass
class Entered:
    """What the instructor typed in one row, as they typed it."""

    row: Row
    mark: str
    comment: str
    extras: list[str]


class Marks:
    """Reads the file, if there is one, and puts its marks and comments on the cards."""

    def __init__(self, path: Path, cards: list[Card]) -> None:
        self._path, self._cards = path, cards
        self._entered: dict[str, Entered] = {}
        self._extras: list[int] = []  # columns that the instructor added
        self.unused: list[Row] = []
        self._lines = {
            key_of(card.student.person, part): (card, part) for card in cards for part in card.lines
        }
        # A partner's row had another key before they handed in something themselves.
        self._moved = {
            key_of(alias, part): key
            for key, (card, part) in self._lines.items()
            for alias in card.student.aliases
        }
        for card, part in self._lines.values():
            card.lines[part] = replace(card.lines[part], mark=None, comment="", changed="")
        self._sheet = read_marks(path) if path.exists() else None
        if sheet := self._sheet:
            self._at = {heading: sheet.column(heading) for heading in HEADINGS}
            others = set(range(len(sheet.headings.fields))) - set(self._at.values())
            self._extras = [
                c for c in sorted(others) if sheet.headings[c] or any(r[c] for r in sheet.rows)
            ]
            for row in sheet.rows:
                self._read(row)
            self._share_in_groups()

    def _read(self, row: Row) -> None:
        mark, comment = row[self._at["mark"]], from_text(row[self._at["comment"]])
        entered = Entered(row, mark, comment, [row[column] for column in self._extras])
        key, answer_id, automatic, *_ = f"{row[self._at['row key']].lower()}--".split("-")
        key = key if key in self._lines else self._moved.get(key, key)
        if automatic and not mark:
            self._require_automatic(row, automatic)
        if not (mark or comment or any(entered.extras)):
            return
        named = self._keys_named_in(row)
        if key in self._lines and named and key not in named and (mark or comment):
            raise self._refusal(
                row, "its row key belongs to another row. If you copied this row, empty its row key"
            )
        if key not in self._lines:
            if len(named) > 1 and not key:
                raise self._refusal(
                    row, "it fits several students or parts. Use the row that has a row key"
                )
            key, answer_id = (named[0], answer_id) if len(named) == 1 else ("", "")
        if not key:
            self.unused += [row] if mark or comment else []
            return
        earlier = self._entered.get(key)
        if earlier and (earlier.mark or earlier.comment):
            if (mark or comment) and (mark, comment) != (earlier.mark, earlier.comment):
                raise self._refusal(
                    row, f"row {earlier.row.number} is for the same student and part. Keep only one"
                )
            return
        self._entered[key] = entered
        card, part = self._lines[key]
        line = card.lines[part]
        line.mark, line.comment = self._points(row, part) if mark else None, comment
        if flag := FLAG.match(row[self._at["flag"]]):
            line.changed = flag[1]
        elif answer_id not in ("", line.answer_id) and (
            part is not ADJUSTMENT or card.student.doubts
        ):
            line.changed = "doubt about the work" if part is ADJUSTMENT else "answer"
        elif (
            mark and line.automatic is not None and automatic not in ("", digest_of(line.automatic))
        ):
            line.changed = "automatic score"

    def _require_automatic(self, row: Row, written: str) -> None:
        """A spreadsheet may turn 1.5 into a date, or into a date's number. That is no edit."""
        points, most = (number_in(row[self._at[heading]]) for heading in ("automatic", "out of"))
        is_a_mark = points is not None and (not row[self._at["out of"]] or points <= (most or 0))
        if is_a_mark and digest_of(points) != written:
            raise self._refusal(
                row,
                f'the {row[self._at["automatic"]]} under "automatic" would not count.'
                ' Type it under "mark", or delete it',
            )

    def _keys_named_in(self, row: Row) -> list[str]:
        """For a row that was typed by hand. It needs no row key."""
        name, number, label = (
            plain(from_text(row[self._at[h]])) for h in ("student", "id", "part")
        )
        cards = [card for card in self._cards if number and plain(card.student.person.id) == number]
        cards = cards or [
            card
            for card in self._cards
            if name
            and name in (plain(card.student.person.name), plain(card.student.person.id))
            and not (number and card.student.person.id)
        ]
        label = label.removeprefix("part ")
        return [
            key_of(card.student.person, part)
            for card in cards
            for part in card.lines
            if plain(part.label) == label
        ]

    def _points(self, row: Row, part: Part) -> float:
        text = row[self._at["mark"]]
        points = number_in(text)
        if points is None:
            raise self._refusal(row, f'the mark "{text}" is not a number. Words go under "comment"')
        if part is not ADJUSTMENT and not 0 <= points <= part.most:
            raise self._refusal(
                row,
                f"the mark {text} is not between 0 and {shown(part.most)}."
                ' For a bonus or a penalty, use the student\'s row "adjustment"',
            )
        return points

    def _refusal(self, row: Row, cause: str) -> Refusal:
        return Refusal(f"{self._path}, row {row.number}: {cause}.")

    def _share_in_groups(self) -> None:
        """One mark does for a whole group, unless a member has their own. A comment is private."""
        for key in self._entered:
            card, part = self._lines[key]
            line, group = card.lines[part], set(card.student.group)
            for other in self._cards if group and part is not ADJUSTMENT else []:
                theirs = other.lines[part]
                is_same = set(other.student.group) == group and theirs.answer_id == line.answer_id
                if is_same and theirs.mark is None and line.mark is not None:
                    theirs.mark, theirs.changed = line.mark, line.changed

    def write(self) -> None:
        sheet = self._sheet
        write_sheet(self._path, self._rows(), sheet.separator if sheet else ",")

    def _rows(self) -> Iterator[list[str]]:
        """Question by question, with those that need reading first."""
        sheet = self._sheet
        yield [*HEADINGS, *(sheet.headings[column] for column in self._extras if sheet)]
        parts = list(self._cards[0].lines)
        for part in sorted(
            parts, key=lambda part: (not part.is_text, not part.most and part.is_text)
        ):
            for card in self._cards:
                yield self._row_of(card, part)
        for row in self.unused:
            kept = [UNUSED if heading == "flag" else row[self._at[heading]] for heading in HEADINGS]
            yield [*kept, *(row[column] for column in self._extras)]

    def _row_of(self, card: Card, part: Part) -> list[str]:
        line, person = card.lines[part], card.student.person
        key = key_of(person, part)
        entered = self._entered.get(key, Entered(Row(0, []), "", "", [""] * len(self._extras)))
        answer = ""
        if part.is_text and part.problem:
            work = card.student.work_on(part.problem)
            elsewhere = f"(no answer, but elsewhere:) {work.other_text}" * bool(work.other_text)
            answer = work.answers.get(part.name, elsewhere or "(no answer)")
        if len(answer) > LONGEST_ANSWER:
            answer = answer[:LONGEST_ANSWER] + "… (the review page has all of it)"
        is_adjustment, flag = part is ADJUSTMENT, ""
        if line.changed and (entered.mark or entered.comment):
            flag = CHANGED.format(line.changed)
        elif is_adjustment and card.student.doubts and not entered.mark:
            flag = DOUBTED.format(" ".join(card.student.doubts))
        return [
            part.label if is_adjustment else f"Part {part.label}",
            as_text(person.name),
            as_text(person.id),
            entered.mark,
            "" if is_adjustment else self._number(part.most),
            as_text(entered.comment),
            "" if is_adjustment or line.automatic is None else self._number(line.automatic),
            as_text(answer),
            as_text(flag),
            f"{key}-{line.answer_id}-{digest_of(line.automatic)}",
            *entered.extras,
        ]

    def _number(self, points: float) -> str:
        """A spreadsheet that saves with semicolons reads 1.5 as a date."""
        has_comma = self._sheet and self._sheet.separator == ";"
        return shown(points).replace(".", "," if has_comma else ".")


def read_marks(path: Path) -> Sheet:
    needed = {"part", "student", "mark"}
    sheet = read_sheet(
        path,
        lambda rows: needed <= set(map(plain, rows[0].values())),
        'the headings "part", "student" and "mark". Put them back',
    )
    headings = [plain(heading) for heading in sheet.headings.values()]
    if twice := [heading for heading in HEADINGS if headings.count(heading) > 1]:
        raise Refusal(f'{path} has two columns called "{twice[0]}". Rename one.')
    return sheet


def digest_of(automatic: float | None) -> str:
    """Stands in the row key, so that a number typed over the automatic points is noticed."""
    return letters("" if automatic is None else shown(automatic), 4)


def key_of(person: Person, part: Part) -> str:
    """Names a row even after a spreadsheet has changed its name, its ID or its part."""
    problem = part.problem.name if part.problem else ""
    return letters((person.key, problem, part.name, part.is_text), 12)
