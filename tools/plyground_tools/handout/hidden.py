"""Proves that what a key hides is not in the student kit."""

import base64
import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from plyground_tools.files import read_notebook
from plyground_tools.home import Refusal
from plyground_tools.homework import (
    answer_name,
    check_of,
    grading_edition,
    has_tag,
    student_edition,
)
from plyground_tools.markers import lines_of, stretches, without_markers

# A shorter text, such as "return 0;", stands in many places by chance.
LEAST_TELLING = 20


class Secret(NamedTuple):
    """A text that students must not get.

    A cell that is tagged solution is not strict: it may repeat a question or a line of set-up.
    """

    text: str
    is_strict: bool


def secrets_of(key: NotebookNode) -> Iterator[Secret]:
    for cell in key.cells:
        if has_tag(cell, "solution"):
            is_check = check_of(cell) is not None
            text = without_markers(cell.source)
            yield Secret(text.lstrip().partition("\n")[2] if is_check else text, False)
            continue
        parts = stretches(cell.source, is_code=cell.cell_type == "code")
        yield from (Secret(part.text, True) for part in parts if part.kind)
        if answer_name(cell) and cell.cell_type != "code" and len(parts) == 1:
            yield Secret(parts[0].text.strip().partition("\n")[2], True)


def literals_in(source: str) -> set[str]:
    """The texts in quotation marks, any of which may name a file."""
    return set(re.findall(r'"([^"\\\n]+)"', source))


def require_no_hidden_data(name: str, key: NotebookNode) -> None:
    shown = "\n".join(cell.source for cell in student_edition(key).cells)
    tests = "\n".join(cell.source for cell in grading_edition(key).cells if check_of(cell))
    for file in sorted(literals_in(tests)):
        if file.startswith("../data/") and file not in shown:
            raise Refusal(
                f"Nothing was written. A hidden test of {name} reads {file}, but students get all"
                " of that folder. Put the file beside your notebook, and only the key gets it."
            )


def squeezed(text: str) -> str:
    return "".join(text.split())


def searchable(data: bytes) -> str:
    """Any file may hold a secret, so none is refused. In UTF-16, zeros part the letters of code."""
    return data.replace(b"\0", b"").decode(errors="surrogateescape")


def require_no_leak(keys: Iterable[NotebookNode], kit: Path) -> None:
    """Searches the kit as it was written: each source, output and piece of metadata."""
    sources, others = {}, {}
    for path in sorted(kit.rglob("*.ipynb")):
        notebook = read_notebook(path)
        name = path.relative_to(kit).as_posix()
        others[f"the metadata of {name}"] = squeezed(text_in(notebook.metadata))
        for number, cell in enumerate(notebook.cells, 1):
            place = f"cell {number} of {name}"
            sources[place] = squeezed(cell.source)
            others[f"the output of {place}"] = squeezed(text_in(cell.get("outputs")))
            others[f"the metadata of {place}"] = squeezed(
                text_in([cell.metadata, cell.get("attachments")])
            )
    for path in sorted(kit.glob("data/**/*")):
        if path.is_file():
            others[path.relative_to(kit).as_posix()] = squeezed(searchable(path.read_bytes()))
    given = "\n".join(sources.values())
    for secret in (secret for key in keys for secret in secrets_of(key)):
        if leak := place_of(secret, sources, others, given):
            start = lines_of(secret.text.strip())[0][:80]
            raise Refusal(
                f"Nothing was written, because students would find a hidden text in {leak}. The"
                f' text starts "{start}". Take it out there, or tag that cell solution.'
            )


def place_of(
    secret: Secret, sources: dict[str, str], others: dict[str, str], given: str
) -> str | None:
    """A source must hold all of the secret to give it away. Elsewhere, most of it is enough."""
    whole = squeezed(secret.text)
    if len(whole) < LEAST_TELLING:
        return None
    if whole in given:
        places = (place for place, source in sources.items() if whole in source)
        return next(places) if secret.is_strict else None
    lines = {line for line in map(squeezed, lines_of(secret.text)) if line not in given}
    enough = max(LEAST_TELLING, 2 * sum(map(len, lines)) / 3)
    for place, text in others.items():
        if whole in text or sum(len(line) for line in lines if line in text) >= enough:
            return place
    return None


def text_in(value: object) -> str:
    """Every text in a piece of JSON, with its HTML and its SVG pictures read as well."""
    if isinstance(value, dict):
        return text_in([item for key, item in value.items() if key != "short"])
    if isinstance(value, list):
        return "\n".join(map(text_in, value))
    if not isinstance(value, str):
        return ""
    pictures = re.findall(r"data:image/svg\+xml;base64,((?:[A-Za-z0-9+/]{4})+)", value)
    text = re.sub(r";base64,[A-Za-z0-9+/=]+", "", value)
    pages = [text, *(searchable(base64.b64decode(data)) for data in pictures)]
    return "\n".join([text, *(html.unescape(re.sub(r"<[^<>]*>", "", page)) for page in pages)])
