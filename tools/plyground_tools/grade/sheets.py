"""Reads a CSV file as a spreadsheet or a course system saved it, and writes CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from plyground_tools.files import read_text, replacing
from plyground_tools.home import Refusal

NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)")
ROWS_ABOVE_HEADINGS = 20

csv.field_size_limit(2**31 - 1)  # a student's notes in the scores may be long


@dataclass
class Row:
    number: int  # as a spreadsheet counts
    fields: list[str]

    def __getitem__(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.fields) else self.fields[column].strip()

    def values(self) -> list[str]:
        return [field.strip() for field in self.fields]


@dataclass
class Sheet:
    path: Path
    separator: str
    above: list[Row]  # such as a title
    headings: Row
    rows: list[Row]

    def column(self, name: str) -> int | None:
        headings = [plain(heading) for heading in self.headings.values()]
        return headings.index(plain(name)) if plain(name) in headings else None

    def with_column(self, column: int, values: dict[int, str]) -> Iterator[list[str]]:
        """All the rows, with these values in one column. They are given by row number."""
        for row in (*self.above, self.headings, *self.rows):
            fields = list(row.fields)
            if row.number in values:
                fields += [""] * (column + 1 - len(fields))
                fields[column] = values[row.number]
            yield fields


def plain(heading: str) -> str:
    return " ".join(heading.replace("_", " ").split()).casefold()


def read_sheet(path: Path, starts: Callable[[list[Row]], bool], wanted: str) -> Sheet:
    """`starts` says whether the first of some rows is the row of headings."""
    text = read_text(path, "CSV UTF-8")
    if text.lstrip('"').startswith("ï»¿"):
        raise Refusal(
            f'{path} starts with "ï»¿": it was opened in another character set.'
            " Correct any garbled letters, and save it as CSV UTF-8."
        )
    for separator in ",;\t":
        rows = rows_of(text, separator)
        for first, headings in enumerate(rows[:ROWS_ABOVE_HEADINGS]):
            if len(headings.fields) > 1 and starts(rows[first:]):
                sheet = Sheet(path, separator, rows[:first], headings, rows[first + 1 :])
                require_closed_quotes(sheet, text)
                require_whole_rows(sheet)
                return sheet
    raise Refusal(f"{path} does not have {wanted}.")


def rows_of(text: str, separator: str) -> list[Row]:
    """The rows that are not empty."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    rows = (Row(number, fields) for number, fields in enumerate(reader, 1))
    return [row for row in rows if any(row.values())]


def require_closed_quotes(sheet: Sheet, text: str) -> None:
    """A field whose quotation mark is never closed would swallow the rows below it."""
    number = 1
    try:
        for _ in csv.reader(io.StringIO(text, newline=""), delimiter=sheet.separator, strict=True):
            number += 1
    except csv.Error as error:
        raise Refusal(
            f"Row {number} of {sheet.path} has a field that starts with a quotation mark, and does"
            " not end with one. Take the mark out."
        ) from error


def require_whole_rows(sheet: Sheet) -> None:
    for row in sheet.rows:
        if any(row.values()[len(sheet.headings.fields) :]):
            raise Refusal(
                f"Row {row.number} of {sheet.path} has more fields than there are headings."
                f' Put a field in quotes if it holds "{sheet.separator}".'
            )


def number_in(text: str) -> float | None:
    """A mark is small, so a comma in it is a decimal comma."""
    text = text.strip().removeprefix("'").replace("−", "-")
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def shown(points: float) -> str:
    return f"{points + 0.0:.4f}".rstrip("0").removesuffix(".")


def as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a name as a formula."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell


def write_sheet(path: Path, rows: Iterable[Sequence[str]], separator: str = ",") -> None:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    data = text.getvalue().encode("utf-8-sig")
    if not (path.is_file() and path.read_bytes() == data):
        with replacing(path) as draft:
            draft.write_bytes(data)
