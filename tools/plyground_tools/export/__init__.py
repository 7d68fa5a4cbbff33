"""Joins notebooks, with the outputs saved in them, into one document that works offline."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from nbformat import NotebookNode

from plyground_tools.export.pieces import pieces_of
from plyground_tools.files import Refusal, find_notebook, read_notebook, replacing, say
from plyground_tools.kernel import errors_of
from plyground_tools.run import code_cells

HERE = Path(__file__).parent
ENDINGS = {"pdf": (".pdf",), "html": (".html", ".htm"), "slides": (".html", ".htm")}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notebooks", nargs="+", metavar="NOTEBOOK", help="a path, name or number")
    parser.add_argument("--to", required=True, choices=ENDINGS)
    parser.add_argument("--out", required=True, type=Path, metavar="FILE")
    parser.add_argument(
        "--author", action="append", default=[], metavar="NAME", help="repeat it for each author"
    )
    parser.add_argument("--title", default="", help="shown at the top of each page")
    parser.add_argument("--hide-code", action="store_true", help="keep only prose and outputs")
    parser.add_argument("--paper", choices=("us-letter", "a4"), default="us-letter")


def main(options: argparse.Namespace) -> int:
    if options.out.suffix.lower() not in ENDINGS[options.to]:
        ending = ENDINGS[options.to][0]
        raise Refusal(f"With --to {options.to}, --out must end in {ending}, unlike {options.out}.")
    notebooks = []
    for path in map(find_notebook, options.notebooks):
        notebook = read_notebook(path)
        warn_of_gaps(path, notebook)
        cells = [
            {
                "slide": cell.metadata.get("slideshow", {}).get("slide_type", "-"),
                "pieces": pieces_of(
                    cell, on_paper=options.to == "pdf", hide_code=options.hide_code
                ),
            }
            for cell in notebook.cells
        ]
        notebooks.append({"name": path.stem, "folder": str(path.resolve().parent), "cells": cells})
    document = {
        "to": options.to,
        "title": options.title,
        "authors": options.author,
        "paper": options.paper,
        "notebooks": notebooks,
    }
    with replacing(options.out) as draft:
        convert(json.dumps(document), options.to, draft)
    say(f"Wrote {options.out}.")
    return 0


def warn_of_gaps(path: Path, notebook: NotebookNode) -> None:
    cells = code_cells(notebook)
    not_run = [cell for cell in cells if cell.get("execution_count") is None]
    failed = list(filter(errors_of, cells))
    for found, fault in ((not_run, "not run"), (failed, "ended in an error")):
        if found:
            first = found[0].source.strip().splitlines()[0][:50]
            say(
                f"Warning: {path.name}: {len(found)} of {len(cells)} code cells {fault}; the first"
                f' starts "{first}". Run all cells and save, or use ./plyground run.'
            )


def convert(document: str, to: str, file: Path) -> None:
    command = ["pandoc", f"--from={HERE / 'reader.lua'}", f"--output={file}", "--standalone"]
    if to == "pdf":
        command += [
            f"--lua-filter={HERE / 'paper.lua'}",
            f"--template={HERE / 'paper.typ'}",
            "--to=typst-smart",
            "--pdf-engine=typst",
            f"--pdf-engine-opt=--font-path={Path(sys.prefix, 'fonts')}",
        ]
    else:
        command += [f"--template={HERE / 'page.html'}", "--to=html", "--wrap=none"]
        command += ["--math-method=mathml"]  # which browsers typeset with no script
    result = subprocess.run(command, input=document, stderr=subprocess.PIPE, encoding="utf-8")
    if result.returncode != 0:
        raise Refusal(f"pandoc could not make the document:\n{result.stderr.strip()[:2000]}")
    sys.stderr.write(result.stderr)
