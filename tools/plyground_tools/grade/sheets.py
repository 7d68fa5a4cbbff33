"""Reads a CSV file as a spreadsheet or a course system saved it, and writes CSV."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from plyground_tools.files import replacing
from plyground_tools.home import Refusal

MARKS_OF_ENCODING = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)")
ROWS_ABOVE_HEADINGS = 20
AS_UTF8 = "Correct any garbled letters, and save it as CSV UTF-8."


class Field(NamedTuple):
    value: str
    start: int
    end: int


@dataclass
class Row:
    number: int  # as a spreadsheet counts
    fields: list[Field]

    def __getitem__(self, column: int | None) -> str:
        is_there = column is not None and column < len(self.fields)
        return self.fields[column].value.strip() if is_there and column is not None else ""

    def values(self) -> list[str]:
        return [self[column] for column in range(len(self.fields))]


@dataclass
class Sheet:
    """It knows where each field stands, so that one can be changed and all else kept."""

    path: Path
    text: str
    encoding: str
    separator: str
    headings: Row
    rows: list[Row]

    def column(self, *names: str) -> int | None:
        headings = [plain(heading) for heading in self.headings.values()]
        return next(
            (headings.index(plain(name)) for name in names if plain(name) in headings), None
        )

    def with_column(self, column: int, values: dict[int, str]) -> bytes:
        """The file's bytes, with these values in one column. They are given by row number."""
        pieces, done = [], 0
        for row in (row for row in self.rows if row.number in values):
            missing = max(0, column + 1 - len(row.fields))
            _, start, end = row.fields[-1 if missing else column]
            value = values[row.number]
            if self.separator in value or (not missing and self.text[start:end].startswith('"')):
                value = f'"{value}"'
            pieces += [self.text[done : end if missing else start], self.separator * missing, value]
            done = end
        return "".join([*pieces, self.text[done:]]).encode(self.encoding)


def plain(heading: str) -> str:
    return " ".join(heading.replace("_", " ").split()).casefold()


def read_sheet(path: Path, starts: Callable[[list[Row]], bool], wanted: str) -> Sheet:
    """`starts` says whether the first of some rows is the row of headings."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal(f"{path} is a workbook. Save it as CSV.")
    text, encoding = decoded(data, path)
    if codecs.BOM_UTF8.decode("latin-1") in text[:5]:
        raise Refusal(
            f'{path} starts with "ï»¿": it was opened in another character set. {AS_UTF8}'
        )
    for separator in ",;\t":
        rows = rows_of(text, separator)
        for first in range(min(len(rows), ROWS_ABOVE_HEADINGS)):
            if len(rows[first].fields) > 1 and starts(rows[first:]):
                sheet = Sheet(path, text, encoding, separator, rows[first], rows[first + 1 :])
                require_whole_rows(sheet)
                return sheet
    raise Refusal(f"{path} does not have {wanted}.")


def decoded(data: bytes, path: Path) -> tuple[str, str]:
    """A mark of the encoding stays in the text, and so it is written back."""
    encoding = MARKS_OF_ENCODING.get(data[:2], "utf-8")
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        raise Refusal(
            f"{path} is not saved as UTF-8, so its letters cannot be read with certainty."
            " Open it in your spreadsheet, and save it as CSV UTF-8."
        ) from error


def rows_of(text: str, separator: str) -> list[Row]:
    """The rows that are not empty."""
    field = re.compile(rf' *"((?:[^"]+|"")*+)" *(?=[{separator}\r\n]|\Z)|[^{separator}\r\n]*')
    rows, row, at = [], Row(1, []), int(text.startswith("\ufeff"))
    while at <= len(text):
        found = field.match(text, at)
        assert found is not None
        value = found[0] if found[1] is None else found[1].replace('""', '"')
        row.fields.append(Field(value, *found.span()))
        at = found.end() + 1 + text.startswith("\r\n", found.end())
        if not text.startswith(separator, found.end()):
            rows += [row] if any(row.values()) else []
            row = Row(row.number + 1, [])
    return rows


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
    data = text.getvalue().encode("utf-8-sig", errors="replace")
    if not (path.is_file() and path.read_bytes() == data):
        with replacing(path) as draft:
            draft.write_bytes(data)
