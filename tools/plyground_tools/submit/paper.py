"""Lays the handed-in PDF out: a first page with the pages of each part, and then the problems."""

import json
import re

from plyground_tools.export.convert import Document
from plyground_tools.export.pieces import Piece, markdown, piece, pieces_of
from plyground_tools.homework import has_tag
from plyground_tools.submit.contents import Author
from plyground_tools.submit.notebooks import Entry
from plyground_tools.submit.parts import Part, Sheet, title_of

PICTURE = re.compile(r'<img [^>]*src="([^"]*)"[^>]*>')
NARROW_PIXELS = 480


def document_of(entries: list[Entry], title: str, authors: list[Author], paper: str) -> Document:
    notebooks, rows = [], []
    for entry in entries:
        heading = numbered_title(entry)
        rows.append(f"(problem: {quoted(plain(heading))})")
        pieces = [markdown(f"# {heading}")] if entry.scored or not entry.notebook else []
        if entry.scored and (entry.scored.problem.salt or entry.scored.work.has_other_parameters):
            pieces += [
                markdown("Run and marked with these parameters:"),
                piece("code", entry.scored.parameters()),
            ]
        for part in parts_of(entry):
            if part.name:
                key = len(rows)
                state = "" if part.is_answered else "not answered"
                rows.append(
                    f"(key: {key}, name: {quoted(part.name)}, title: {quoted(plain(part.title))},"
                    f" state: {quoted(state)})"
                )
                pieces += [
                    mark(key, "start"),
                    *heading_of(part, entry),
                    *abreast(once(part.pieces)),
                ]
                pieces.append(mark(key, "end"))
            else:
                pieces += part.pieces
        cells = [{"slide": "-", "pieces": pieces}]
        notebooks.append(
            {"name": title, "folder": str(entry.path.resolve().parent), "cells": cells}
        )
    names = "".join(f"{quoted(str(author))}, " for author in authors)
    cover = piece("typst", f"#cover({quoted(title)}, ({names}), ({', '.join(rows)},))")
    first = {"name": title, "folder": "", "cells": [{"slide": "-", "pieces": [cover]}]}
    return {
        "to": "pdf",
        "title": title,
        "authors": [author.name for author in authors],
        "paper": paper,
        "notebooks": [first, *notebooks],
    }


def parts_of(entry: Entry) -> list[Part]:
    """A notebook with no points is printed whole, as export prints it."""
    if entry.notebook is None:
        return [Part("all", pieces=[markdown("*This notebook's file is damaged.*")])]
    if entry.scored:
        return Sheet(entry.scored, entry.notebook).parts()
    cells = (cell for cell in entry.notebook.cells if not has_tag(cell, "practice"))
    pieces = [p for cell in cells for p in pieces_of(cell, on_paper=True, hide_code=False)]
    return [Part("all", pieces=pieces, is_answered=True)]


def numbered_title(entry: Entry) -> str:
    name = entry.scored.problem.name if entry.scored else ""
    number, title = re.match(r"0*(\d+)-", name), title_of(entry)
    return f"Problem {number[1]}. {title}" if number and number[1] not in title else title


def heading_of(part: Part, entry: Entry) -> list[Piece]:
    name = re.sub(r"\W", lambda sign: f"\\{sign[0]}", part.name)
    return (
        [markdown(f"## Part {name}{': ' if part.title else ''}{part.title}")]
        if entry.scored
        else []
    )


def mark(key: int, edge: str) -> Piece:
    """The first page lists the pages from a part's start to its end."""
    return piece("typst", f"#part-{edge}({key})")


def once(pieces: list[Piece]) -> list[Piece]:
    """Several checks of a part may draw the same picture, which is printed only the first time."""
    seen: set[str] = set()

    def unless_seen(picture: re.Match[str]) -> str:
        return "" if picture[1] in seen else picture[0]

    kept = []
    for one in pieces:
        text = str(one["text"])
        kept.append(
            one | {"text": PICTURE.sub(unless_seen, text)} if one["kind"] == "html" else one
        )
        seen.update(PICTURE.findall(text))
    return kept


def abreast(pieces: list[Piece]) -> list[Piece]:
    """Two verdicts in a row stand side by side, if each has one narrow picture."""
    laid: list[Piece] = []
    for one in pieces:
        if laid and is_narrow(laid[-1]) and is_narrow(one):
            halves = (f'<div class="half">{each["text"]}</div>' for each in (laid.pop(), one))
            laid.append(piece("html", f'<div class="halves">{"".join(halves)}</div>'))
        else:
            laid.append(one)
    return laid


def is_narrow(one: Piece) -> bool:
    widths = re.findall(r'<img [^>]*\bwidth="(\d+)"', str(one["text"]))
    return one.get("role") == "verdict" and len(widths) == 1 and int(widths[0]) <= NARROW_PIXELS


def plain(heading: str) -> str:
    return re.sub(r"[*`$]", "", heading)


def quoted(text: str) -> str:
    """A text as a typst string."""
    return json.dumps(re.sub(r"[\x00-\x1f]", " ", text), ensure_ascii=False)
