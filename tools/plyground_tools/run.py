"""Runs notebooks from top to bottom on the Java kernel, and saves their outputs in place."""

import argparse
import copy
import difflib
import json
import os
import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from time import monotonic

from nbformat import NotebookNode

from plyground_tools.files import (
    find_notebooks,
    kit_notebooks,
    read_notebook,
    read_text,
    write_notebook,
)
from plyground_tools.home import HOME, NOTEBOOKS, jar_of, say
from plyground_tools.homework import check_of, has_tag, is_homework, is_unanswered, verdicts_in
from plyground_tools.kernel import Kernel, KernelLost, errors_of, in_parallel
from plyground_tools.options import add_notebooks, add_timeout

WORKERS = min(os.cpu_count() or 1, 4)
CELL_SECONDS = 600
MOST_DIFF_LINES = 20
LIVE_SCRIPT = re.compile(r"<script data-kernel=.*?</script>", re.DOTALL)
SET_UP = re.compile(r"^[ \t]*%load[ \t]+(?:\./)?setup\.jsh[ \t\r]*$", re.MULTILINE)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_notebooks(parser, "all")
    parser.add_argument(
        "--check",
        action="store_true",
        help="save nothing; fail on standard error or on text output unlike the saved one",
    )
    add_timeout(parser, CELL_SECONDS, "one cell")


def main(options: argparse.Namespace) -> int:
    paths = find_notebooks(options.notebooks) or kit_notebooks()
    saved = {path: read_notebook(path) for path in paths}

    def run_one(path: Path) -> bool:
        start = monotonic()
        fresh = copy.deepcopy(saved[path])
        faults = execute(fresh, path.parent, options.timeout)
        if options.check:
            faults = faults or list(differences(saved[path], fresh))
        elif not is_set_up(fresh):
            faults.append("The library did not load, so the file was left as it was.")
        elif was_edited(path, saved[path]):
            faults.append("It was edited while it ran, so its outputs were not saved.")
        else:
            drop_live_scripts(fresh)
            write_notebook(fresh, path)
        verdict = "FAILED" if faults else "ok"
        details = "".join("\n" + textwrap.indent(fault, "  ") for fault in faults)
        say(f"{path.name}: {verdict} ({monotonic() - start:.0f} s){details}")
        return not faults

    passed = sum(in_parallel(run_one, saved, WORKERS))
    say(f"{passed} passed, {len(saved) - passed} failed")
    return 0 if passed == len(saved) else 1


def drop_live_scripts(notebook: NotebookNode) -> None:
    for cell in code_cells(notebook):
        for bundle in (output.get("data", {}) for output in cell.outputs):
            if "text/html" in bundle:
                bundle["text/html"] = without_live_script(bundle["text/html"])


def without_live_script(html: str) -> str:
    """A control's script names a kernel that has ended. Its still picture stays as it is."""
    return LIVE_SCRIPT.sub("", html)


def was_edited(path: Path, saved: NotebookNode) -> bool:
    now = read_notebook(path)
    return [cell.source for cell in now.cells] != [cell.source for cell in saved.cells]


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]


def execute(
    notebook: NotebookNode, folder: Path, seconds: float, java_options: Sequence[str] = ()
) -> list[str]:
    """Runs every cell, and describes those that failed."""
    cells = code_cells(notebook)
    for cell in cells:
        cell.outputs, cell.execution_count = [], None
    lost, why = run_cells(cells, folder, lambda _: seconds, java_options)
    failed = (cell for cell in cells if not (is_unanswered(cell) and is_optional(cell, notebook)))
    faults = [f"{describe(c)}:\n{reason(c)}{error}" for c in failed for error in errors_of(c)]
    return [*faults, f"{describe(lost)}: {why}"] if lost else faults


def run_cells(
    cells: list[NotebookNode],
    folder: Path,
    seconds: Callable[[NotebookNode], float],
    java_options: Sequence[str],
) -> tuple[NotebookNode | None, str]:
    """Goes on past errors, if the library loads. Gives the cell that ended the kernel, and why."""
    with Kernel(folder, java_options) as kernel:
        for cell in cells:
            try:
                run_in(folder, kernel, cell, seconds(cell))
            except KernelLost as lost:
                return cell, str(lost)
            if SET_UP.search(cell.source) and errors_of(cell):
                break
    return None, ""


def reason(cell: NotebookNode) -> str:
    """What the cell's last check said. A notebook shows it above the error."""
    return "".join(f"{verdict['message']}\n" for verdict in verdicts_in(cell)[-1:])


def is_optional(cell: NotebookNode, notebook: NotebookNode) -> bool:
    """Whether a cell may stay blank: it is practice, or it earns no points in a homework."""
    return has_tag(cell, "practice") or (not check_of(cell) and is_homework(notebook))


def is_set_up(notebook: NotebookNode) -> bool:
    """Whether the library loaded in the last run, if the notebook loads it."""
    cells = [cell for cell in code_cells(notebook) if SET_UP.search(cell.source)]
    return not cells or (cells[0].execution_count is not None and not errors_of(cells[0]))


def run_in(folder: Path, kernel: Kernel, cell: NotebookNode, seconds: float) -> None:
    """Runs a cell. In a folder that is no kit's, the library and the data are this kit's."""
    source = cell.source
    try:
        if not jar_of(folder.resolve().parent).is_file() or not (folder / "setup.jsh").is_file():
            cell.source = pointing_home(source, folder)
        kernel.run(cell, seconds)
    except KernelLost:
        if SET_UP.search(source):
            cell.execution_count = None
        raise
    finally:
        cell.source = source


def pointing_home(source: str, folder: Path) -> str:
    if not (folder.resolve().parent / "data").is_dir():
        source = source.replace('"../data/', json.dumps(f"{(HOME / 'data').as_posix()}/")[:-1])
    if not SET_UP.search(source):
        return source
    jar = json.dumps(str(jar_of(HOME)))
    script = next(path for f in (folder, NOTEBOOKS) if (path := f / "setup.jsh").is_file())
    loading = (
        f"{{ getKernelInstance().addToClasspath({jar});"
        f' System.setProperty("plyground.jar", {jar}); }}\n' + read_text(script)
    )
    return SET_UP.sub(lambda _: loading, source)


def describe(cell: NotebookNode) -> str:
    first_line = cell.source.strip().splitlines()[0]
    return (
        f"Cell [{cell.execution_count or ' '}] {textwrap.shorten(first_line, 70, placeholder='…')}"
    )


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
