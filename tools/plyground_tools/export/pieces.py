"""Turns a cell into pieces of Markdown, code, HTML and plain text, for reader.lua."""

import re
from urllib.parse import quote

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from plyground_tools.export.pictures import image_address
from plyground_tools.export.prose import split_formulas, without_screen_text
from plyground_tools.homework import answer_name, has_tag, verdicts_in
from plyground_tools.kernel import COLOUR_CODE, error_text
from plyground_tools.run import without_live_script

Piece = dict[str, object]

MOST_PRINTED_STEPS = 40
STILL = "This is a still picture. Its controls work in JupyterLab."

# Two Hebrew or Arabic labels with only signs between them would change places. An invisible
# left-to-right mark after the first keeps the order. In prose, only an arrow is such a sign.
RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc]"
BEFORE_AN_ARROW = re.compile(rf"(?<={RIGHT_TO_LEFT})(?= *(?:→|->))")
BEFORE_A_SIGN = re.compile(rf'(?<={RIGHT_TO_LEFT})(?= *(?:[→:=≤≥\\]|->|"\W))')


def pieces_of(cell: NotebookNode, *, on_paper: bool, hide_code: bool) -> list[Piece]:
    if not cell.source.strip() or has_tag(cell, "screen"):
        return []
    if cell.cell_type == "markdown":
        return [markdown(with_attachments(cell.source, cell))]
    if cell.cell_type != "code":
        return [piece("text", cell.source)]
    code = [] if hide_code and not answer_name(cell) else [piece("code", cell.source)]
    # A check that fails has already said why.
    outputs = [
        o for o in cell.get("outputs", []) if o.output_type != "error" or not verdicts_in(cell)
    ]
    return code + [output_piece(output, on_paper) for output in outputs]


def piece(kind: str, text: str) -> Piece:
    signs = BEFORE_AN_ARROW if kind == "markdown" else BEFORE_A_SIGN
    return {"kind": kind, "text": signs.sub("\u200e", re.sub(r"\r\n?", "\n", text))}


def markdown(text: str) -> Piece:
    text, formulas = split_formulas(without_screen_text(text))
    return piece("markdown", text) | {"formulas": formulas}


def with_attachments(text: str, cell: NotebookNode) -> str:
    attachments = cell.get("attachments", {})
    for name in sorted(attachments, key=len, reverse=True):
        for spelling in (name, quote(name)):
            text = text.replace(f"attachment:{spelling}", image_address(attachments[name]) or name)
    return text


def output_piece(output: NotebookNode, on_paper: bool) -> Piece:
    if output.output_type == "stream":
        return piece("text", as_on_a_terminal(output.text))
    if output.output_type == "error":
        return piece("text", error_text(output))
    bundle = output.data
    if "text/html" in bundle:
        html = bundle["text/html"]
        return piece("html", printable(html) if on_paper else without_controls(html))
    if address := image_address(bundle):
        return markdown(f"![]({address})")
    for mime_type in ("text/markdown", "text/latex"):
        if mime_type in bundle:
            return markdown(bundle[mime_type])
    return piece("text", COLOUR_CODE.sub("", bundle.get("text/plain", "")))


def as_on_a_terminal(text: str) -> str:
    """Without colour codes, and with each line as its last carriage return left it."""
    lines = COLOUR_CODE.sub("", text).rstrip().split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)


def without_controls(html: str) -> str:
    """Without what only makes sense while a kernel runs. A control says that it is still."""
    if "ply-screen" not in html:
        return html
    page = BeautifulSoup(without_live_script(html), "html.parser")
    for remark in page.select(".ply-live > .ply-screen"):
        remark.string = STILL
        del remark["class"]
    for tag in page.select(".ply-screen"):
        tag.decompose()
    return str(page)


def printable(html: str) -> str:
    """A stepper becomes its finished picture and, unless they fill pages, its steps."""
    page = BeautifulSoup(html, "html.parser")
    for tag in page.select("script, style, .ply-screen, [style*='display:none']"):
        tag.decompose()
    for details in page.select("details"):
        if details.find_parent(class_="plyground-stepper"):
            for summary in details.select("summary"):
                summary.decompose()
            if (steps := len(details.select("tbody tr"))) > MOST_PRINTED_STEPS:
                note = f"The table of {steps} steps is too long to print. The notebook has it."
                details.clear()
                details.append(page.new_tag("em", string=note))
        details.name = "div"
    for listing in page.select("pre"):
        code = page.new_tag("code", string=listing.get_text())
        listing.attrs = {"class": "java"} if listing.select("span") else {}
        listing.clear()
        listing.append(code)
    for row in page.select("[style*='flex-wrap']"):
        row["class"] = "row"
    return str(page)
