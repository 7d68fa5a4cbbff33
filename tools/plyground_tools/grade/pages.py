"""Writes the grader's pages from the templates, which escape every text."""

from pathlib import Path

import nh3
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from plyground_tools.files import replacing
from plyground_tools.grade.sheets import shown
from plyground_tools.grade.written import LONGEST_TEXT, without_pictures

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
KEPT_ATTRIBUTES = {"*": {"style", "colspan", "rowspan"}, "img": {"src", "alt", "width", "height"}}


def cleaned(html: str) -> str:
    """HTML from a process that ran a student's code, with only text, tables and pictures left."""
    return nh3.clean(
        html, attributes=KEPT_ATTRIBUTES, url_schemes={"data"}, url_relative="deny", link_rel=None
    )


def cut(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "… (cut short)"


TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters.update(points=shown, cut=cut, cleaned=cleaned, without_pictures=without_pictures)


def write_page(path: Path, template: str, **values: object) -> None:
    """Writes each piece as it comes, so a page about the whole class is never in memory."""
    pieces = TEMPLATES.get_template(f"{template}.html.jinja").generate(values, POLICY=POLICY)
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as page:
        page.writelines(pieces)


def is_page(path: Path) -> bool:
    """Whether a file was written by write_page."""
    with path.open("rb") as file:
        return POLICY.encode() in file.read(2000)
