"""Turns a cell into pieces of Markdown, code, HTML and plain text, for reader.lua."""

import base64

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from plyground_tools.kernel import error_text

Piece = dict[str, str]

MOST_PRINTED_STEPS = 40


def pieces_of(cell: NotebookNode, *, on_paper: bool, hide_code: bool) -> list[Piece]:
    if not cell.source.strip():
        return []
    if cell.cell_type == "markdown":
        text = cell.source
        for name, bundle in cell.get("attachments", {}).items():
            text = text.replace(f"attachment:{name}", image_address(bundle) or name)
        return [piece("markdown", text)]
    if cell.cell_type != "code":
        return [piece("text", cell.source)]
    code = [] if hide_code else [piece("code", cell.source)]
    return code + [output_piece(output, on_paper) for output in cell.get("outputs", [])]


def piece(kind: str, text: str) -> Piece:
    return {"kind": kind, "text": text}


def output_piece(output: NotebookNode, on_paper: bool) -> Piece:
    if output.output_type == "stream":
        return piece("text", output.text.rstrip())
    if output.output_type == "error":
        return piece("text", error_text(output))
    bundle = output.data
    if "text/html" in bundle:
        return piece("html", printable(bundle["text/html"]) if on_paper else bundle["text/html"])
    if address := image_address(bundle):
        return piece("markdown", f"![]({address})")
    for mime_type in ("text/markdown", "text/latex"):
        if mime_type in bundle:
            return piece("markdown", bundle[mime_type])
    return piece("text", bundle.get("text/plain", ""))


def image_address(bundle: dict[str, str]) -> str | None:
    for mime_type in ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml"):
        if mime_type in bundle:
            data = bundle[mime_type]
            if data.lstrip().startswith("<"):
                data = base64.b64encode(data.encode()).decode()
            return f"data:{mime_type};base64,{''.join(data.split())}"
    return None


def printable(html: str) -> str:
    """A stepper becomes its finished picture and, unless they fill pages, its steps."""
    page = BeautifulSoup(html, "html.parser")
    for tag in page.select("script, style, [style*='display:none']"):
        tag.decompose()
    for details in page.select("details"):
        if details.find_parent(class_="plyground-stepper"):
            if len(details.select("tbody tr")) > MOST_PRINTED_STEPS:
                details.decompose()
                continue
            for summary in details.select("summary"):
                summary.decompose()
        details.name = "div"
    for listing in page.select("pre"):
        code = page.new_tag("code", string=listing.get_text())
        listing.attrs = {"class": "java"} if listing.select("span") else {}
        listing.clear()
        listing.append(code)
    for row in page.select("[style*='flex-wrap']"):
        row["class"] = "row"
    return str(page)
