"""The totals of the run before, so that a regrade can say which have changed."""

import json
from collections.abc import Iterator
from pathlib import Path

from plyground_tools.files import replacing
from plyground_tools.grade.cards import Card
from plyground_tools.grade.sheets import Row, from_text, number_in, plain, read_sheet, shown
from plyground_tools.home import Refusal


def totals_in(scores: Path) -> dict[str, float]:
    """By each student's name and ID. A file of another kind is refused, so that it is not lost."""
    if not scores.is_file() or not scores.stat().st_size:
        return {}
    try:
        sheet = read_sheet(scores, lambda rows: total_in(rows[0]) is not None, "scores")
    except Refusal as refusal:
        raise Refusal(
            f"{scores} is there already, and is not as this command writes its scores."
            " Move it away, or give --out another name."
        ) from refusal
    name, number, total = sheet.column("student"), sheet.column("id"), total_in(sheet.headings)
    return {
        key_of(from_text(row[name]), from_text(row[number])): points
        for row in sheet.rows
        if (points := number_in(row[total])) is not None
    }


def total_in(headings: Row) -> int | None:
    names = [plain(heading) for heading in headings.values()]
    is_ours = names[0] == "student" and "notes" in names
    return next((i for i, name in enumerate(names) if is_ours and name.startswith("total (")), None)


def key_of(name: str, number: str) -> str:
    return f"{name} {number.lstrip('0')}"


class Before:
    """Marking writes the scores again as it goes. So the old totals wait in a file of their own."""

    def __init__(self, totals: dict[str, float], file: Path) -> None:
        self._file = file
        self._totals: dict[str, float] = json.loads(file.read_bytes()) if file.exists() else totals
        with replacing(file) as draft:
            draft.write_text(json.dumps(self._totals), encoding="ascii")

    def changes(self, cards: list[Card]) -> Iterator[str]:
        for card in cards:
            person, total = card.student.person, card.total()
            before = self._totals.get(key_of(person.name, person.id), total)
            if shown(before) != shown(total):
                yield f"{person}: {shown(before)} becomes {shown(total)}"

    def forget(self) -> None:
        self._file.unlink()
