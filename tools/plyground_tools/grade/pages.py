"""What the grader's pages share. They hold no script, and they load nothing."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from plyground_tools.files import replacing
from plyground_tools.grade.outcomes import Outcome

LONGEST_TEXT = 20_000
LARGEST_PICTURE = 5_000_000
HEAD = """<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
{style}</style>
<h1>{title}</h1>
"""
KEPT_TAGS = {
    "div",
    "span",
    "p",
    "pre",
    "code",
    "b",
    "i",
    "em",
    "strong",
    "br",
    "img",
    "figure",
    "figcaption",
}
KEPT_TAGS |= {
    "table",
    "caption",
    "thead",
    "tbody",
    "tr",
    "th",
    "td",
    "ul",
    "ol",
    "li",
    "sub",
    "sup",
}
KEPT_ATTRIBUTES = {"style", "alt", "width", "height", "colspan", "rowspan"}


def write_page(path: Path, title: str, body: Iterable[str]) -> None:
    """Writes each piece as it comes, so a page about the whole class is never in memory."""
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as page:
        page.write(HEAD.format(title=escape(title), style=style))
        page.writelines(f"{piece}\n" for piece in body)
        page.write("</html>\n")


def is_page(path: Path) -> bool:
    """Whether a file was written by write_page."""
    with path.open("rb") as file:
        start = file.read(2000).replace(b"\r\n", b"\n")
    return HEAD.partition("</title>")[2].partition("<style>")[0].encode() in start


def tag(name: str, text: str, kind: str = "") -> str:
    shown = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "… (cut short)"
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{escape(shown)}</{name}>"


def image(source: str, alt: str) -> str:
    return f'<img src="{escape(source)}" alt="{escape(alt)}">'


def verdict_of(outcome: Outcome) -> Iterator[str]:
    """What the student saw under the check: its sentence and its picture."""
    bundles = [output.get("data", {}) for output in outcome.outputs]
    htmls = [b["text/html"] for b in bundles if isinstance(b.get("text/html"), str)]
    htmls = [html for html in htmls if len(html) < LARGEST_PICTURE]
    if outcome.message and not any("ply-verdict" in html for html in htmls):
        yield tag("pre", outcome.message, "prose")
    for html in htmls:
        yield f'<div class="drawn">{cleaned(html)}</div>'


def cleaned(html: str) -> str:
    """HTML from a kernel that ran a student's code, with only text, tables and pictures left."""
    soup = BeautifulSoup(html, "html.parser")
    for unwanted in soup.select("script, style, template, .ply-screen"):
        unwanted.decompose()

    def copy(node: object) -> str:
        if not isinstance(node, Tag):
            return escape(str(node)) if type(node).__name__ == "NavigableString" else ""
        inside = "".join(map(copy, node.children))
        if node.name not in KEPT_TAGS:
            return inside
        attributes = "".join(
            f' {name}="{escape(str(value))}"'
            for name, value in node.attrs.items()
            if name in KEPT_ATTRIBUTES or (name == "src" and re.match(r"data:image/", str(value)))
        )
        end = "" if node.name in ("img", "br") else f"{inside}</{node.name}>"
        return f"<{node.name}{attributes}>{end}"

    try:
        return copy(soup)
    except RecursionError:
        return ""
