"""Runs notebooks from top to bottom on the Java kernel, and saves their outputs in place."""

import argparse
import copy
import difflib
import os
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import monotonic

from nbformat import NotebookNode

from plyground_tools.files import find_notebook, kit_notebooks, read_notebook, say, write_notebook
from plyground_tools.kernel import Kernel, KernelLost, errors_of, in_parallel

WORKERS = min(os.cpu_count() or 1, 4)
CELL_SECONDS = 600
MOST_DIFF_LINES = 20


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "notebooks", nargs="*", metavar="NOTEBOOK", help="a path, name or number (default: all)"
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="save nothing; fail on standard error or on text output unlike the saved one",
    )
    parser.add_argument(
        "--timeout",
        type=float,
        default=CELL_SECONDS,
        metavar="SECONDS",
        help="for one cell (default: %(default)s)",
    )


def main(options: argparse.Namespace) -> int:
    paths = [find_notebook(name) for name in options.notebooks] or kit_notebooks()
    saved = {path: read_notebook(path) for path in paths}

    def run_one(path: Path) -> bool:
        start = monotonic()
        fresh = copy.deepcopy(saved[path])
        faults = execute(fresh, path.parent, options.timeout)
        if options.check:
            faults = faults or list(differences(saved[path], fresh))
        elif was_edited(path, saved[path]):
            faults.append("It was edited while it ran, so its outputs were not saved.")
        else:
            write_notebook(fresh, path)
        verdict = "FAILED" if faults else "ok"
        details = "".join("\n" + textwrap.indent(fault, "  ") for fault in faults)
        say(f"{path.name}: {verdict} ({monotonic() - start:.0f} s){details}")
        return not faults

    passed = sum(in_parallel(run_one, saved, WORKERS))
    say(f"{passed} passed, {len(saved) - passed} failed")
    return 0 if passed == len(saved) else 1


def was_edited(path: Path, saved: NotebookNode) -> bool:
    now = read_notebook(path)
    return [cell.source for cell in now.cells] != [cell.source for cell in saved.cells]


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]


def execute(
    notebook: NotebookNode, folder: Path, seconds: float, java_options: Sequence[str] = ()
) -> list[str]:
    """Runs every cell, going on past errors, and describes those that failed."""
    cells = code_cells(notebook)
    for cell in cells:
        cell.outputs, cell.execution_count = [], None
    faults: list[str] = []
    with Kernel(folder, java_options) as kernel:
        for cell in cells:
            try:
                kernel.run(cell, seconds)
            except KernelLost as lost:
                return [*faults, f"{describe(cell)}: {lost}"]
            faults += [f"{describe(cell)}:\n{error}" for error in errors_of(cell)]
    return faults


def describe(cell: NotebookNode) -> str:
    first_line = cell.source.strip().splitlines()[0]
    return f"Cell [{cell.execution_count}] {textwrap.shorten(first_line, 70, placeholder='…')}"


def differences(saved: NotebookNode, fresh: NotebookNode) -> Iterator[str]:
    for old, new in zip(code_cells(saved), code_cells(fresh), strict=True):
        for output in new.outputs:
            if output.get("name") == "stderr":
                yield f"{describe(new)} wrote to standard error:\n{output.text}"
        diff = list(difflib.unified_diff(text_of(old), text_of(new), "saved", "now", lineterm=""))
        if diff or old.execution_count is None:
            heading = f"{describe(new)} no longer matches its saved output; see ./plyground run."
            yield "\n".join([heading, *diff[:MOST_DIFF_LINES]])


def text_of(cell: NotebookNode) -> list[str]:
    texts = (o.get("text") or o.get("data", {}).get("text/plain", "") for o in cell.outputs)
    return [line for text in texts for line in text.splitlines()]
