"""The pictures that a written answer holds, and the plots that it is about."""

import re
from urllib.parse import unquote

from nbformat import NotebookNode

from plyground_tools.export.pictures import image_address
from plyground_tools.homework import VERDICT, answer_name, has_tag

DATA_URI = re.compile(r"data:image/[\w.+-]+;base64,[\w+/=]+")
# A name with no scheme, that does not leave the notebook's folder.
SHOWN_FILE = re.compile(
    r"""(?:!\[[^\]]*\]\(<?|<img\b[^>]*\bsrc=["']|^\[[^\]]+\]: *)(?:\./)?"""
    r"""((?:\w[\w %.-]*/)*\w[\w %.-]*\.(?:png|jpe?g|gif|webp|svg))\b""",
    re.IGNORECASE | re.MULTILINE,
)
MOST_PLOTS = 6


def files_shown_in(markdown: str) -> list[str]:
    names = dict.fromkeys(map(unquote, SHOWN_FILE.findall(markdown)))
    return [name for name in names if not re.search(r"\.\.|\\|:|\0", name)]


def pasted_in(cell: NotebookNode) -> list[str]:
    attachments = cell.get("attachments")
    bundles = attachments.values() if isinstance(attachments, dict) else []
    return [uri for bundle in bundles for uri in pictures_in(bundle)] + DATA_URI.findall(
        cell.source
    )


def pictures_in(bundle: object) -> list[str]:
    """Of a pasted file, or of a cell's output."""
    if not isinstance(bundle, dict) or VERDICT in bundle:
        return []
    if address := image_address(bundle):
        return [address]
    return DATA_URI.findall(str(bundle.get("text/html", "")))


def plots_above(cells: list[NotebookNode]) -> list[str]:
    """Those of the answer's own section, or else the results since the written answer before."""
    texts = {index: cell for index, cell in enumerate(cells) if cell.cell_type != "code"}
    heading = max((i for i, cell in texts.items() if cell.source.startswith("#")), default=-1)
    answer = max((i for i, cell in texts.items() if answer_name(cell)), default=-1)
    results = [cell for cell in cells[answer + 1 :] if has_tag(cell, "result")]
    return (plots_of(cells[heading + 1 :]) or plots_of(results))[-MOST_PLOTS:]


def plots_of(cells: list[NotebookNode]) -> list[str]:
    outputs = (output for cell in cells for output in cell.get("outputs", []))
    return [uri for output in outputs for uri in pictures_in(output.get("data"))]
