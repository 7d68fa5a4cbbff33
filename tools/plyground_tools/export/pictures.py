"""Puts pictures into HTML, and names as missing every other file that the HTML would load.

reader.lua runs this as a script, with the notebook's folder and the kit's as its arguments.
"""

import base64
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag

XML_PREAMBLE = rb"(?:\xef\xbb\xbf|\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>)*+"
STARTS = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF.{4}WEBP",
    "svg+xml": XML_PREAMBLE + rb"<svg\b",
}
LOADING = ("src", "srcset", "data", "poster", "background", "href", "xlink:href")
IN_CSS = re.compile(
    r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*))\s*\)|@import\s*["']([^"']*)["']""", re.IGNORECASE
)


def as_data_uri(data: bytes) -> str | None:
    kind = next((kind for kind, start in STARTS.items() if re.match(start, data, re.DOTALL)), None)
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}" if kind else None


def image_address(bundle: dict[str, str]) -> str | None:
    """The picture in a pasted file or in a cell's output, as a data URI."""
    for kind in STARTS:
        if isinstance(data := bundle.get(f"image/{kind}"), str):
            encoded = base64.b64encode(data.encode()).decode() if "<" in data else data
            return f"data:image/{kind};base64,{''.join(encoded.split())}"
    return None


def picture_at(address: str, folders: list[Path]) -> str | None:
    """The file as a data URI, if it is a picture that lies in one of the folders."""

    def is_inside(path: Path) -> bool:
        return any(map(path.is_relative_to, folders))

    name = unquote(re.split("[?#]", address)[0])
    with suppress(OSError, ValueError):
        # The name is tested first, since Windows would go to the network to resolve some.
        path = Path(os.path.abspath(folders[0] / name))
        if is_inside(path) and is_inside(path.resolve()) and path.is_file():
            return as_data_uri(path.read_bytes())
    return None


def is_file(address: str) -> bool:
    return bool(address) and not re.match(r"#|data:[a-z]+/[\w.+-]+[;,]", address)


def embed(tag: Tag, folders: list[Path]) -> list[str]:
    """Gives the addresses that were taken out of the tag."""
    missing = []

    def in_css(found: re.Match[str]) -> str:
        address = "".join(found.groups("")).strip()
        if not is_file(address):
            return found[0]
        if picture := picture_at(address, folders):
            return f"url({picture})"
        missing.append(address)
        return "none"

    for name in LOADING if tag.name != "a" else ():
        if is_file(address := str(tag.get(name, "")).strip()):
            is_shown = tag.name in ("img", "image") and name != "srcset"
            if is_shown and (picture := picture_at(address, folders)):
                tag[name] = picture
            else:
                del tag[name]
                missing.append(address)
    if tag.has_attr("style"):
        tag["style"] = IN_CSS.sub(in_css, str(tag["style"]))
    if tag.name == "style" and tag.string:
        tag.string = IN_CSS.sub(in_css, tag.string)
    return missing


def with_pictures(html: str, folders: list[Path]) -> str:
    page = BeautifulSoup(html, "html.parser")
    for tag in page.find_all():
        for address in embed(tag, folders):
            note = page.new_tag("em", string=f"[missing picture: {address}]")
            if tag.name == "img":
                tag.insert_before(note)
            else:  # beside a table's cell or a drawing's part, text would not show
                page.extend([" ", note])
            warning = (
                f"Left out {address}, which is no picture in the notebook's folder or the kit."
            )
            sys.stderr.buffer.write(f"[WARNING] {warning}\n".encode())  # as pandoc writes its own
        if tag.name == "img" and not tag.has_attr("src"):
            tag.extract()
    return str(page)


if __name__ == "__main__":
    text = sys.stdin.buffer.read().decode()
    sys.stdout.buffer.write(with_pictures(text, [Path(name) for name in sys.argv[1:]]).encode())
