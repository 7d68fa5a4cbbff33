"""Writes the student edition to DIR/student and its key to DIR/key. Each is a kit of its own."""

import argparse
import json
import os
import re
import shutil
import subprocess
import uuid
from pathlib import Path

from nbformat import NotebookNode

from plyground_tools.files import (
    HOME,
    Refusal,
    find_notebook,
    jar_of,
    kit_notebooks,
    read_notebook,
    say,
    write_notebook,
)
from plyground_tools.homework import (
    NOT_ANSWERED,
    answer_name,
    check_of,
    has_tag,
    is_homework,
    student_edition,
)
from plyground_tools.kernel import BRIEF, errors_of, in_parallel
from plyground_tools.run import CELL_SECONDS, WORKERS, code_cells, describe, execute

# The other pages of the manual, and the example trees, work through the problems' own numbers.
KIT_FILES = (
    "plyground",
    "environment.yml",
    "LICENSE",
    "notebooks/setup.jsh",
    "tools/setup.sh",
    "tools/lab",
    "tools/plyground_tools",
    "data",
    "docs/earthquake.md",
    "docs/install.md",
    "docs/limits.md",
    "docs/sudoku-files.md",
    "docs/troubleshooting.md",
)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    parser.add_argument("--seed", type=int, metavar="N", help="set fresh problems from this seed")
    parser.add_argument(
        "--problems",
        type=lambda names: [name.strip() for name in names.split(",")],
        metavar="LIST",
        help="numbers, names or paths, such as 1,2,sudoku (default: every notebook with checks)",
    )


def main(options: argparse.Namespace) -> int:
    target = options.folder.resolve()
    if target.exists() and (target.is_file() or any(target.iterdir())):
        raise Refusal(f"{options.folder} already holds work. Name a new or empty folder.")
    notebooks = chosen(options.problems)
    if options.seed is not None:
        fresh = fresh_parameters(options.seed)
        for name, notebook in notebooks.items():
            set_parameters(name, notebook, fresh.get(Path(name).stem, {}))
    editions = {name: student_edition(notebook) for name, notebook in notebooks.items()}
    draft = target.with_name(f".{uuid.uuid4().hex}")
    try:
        jobs = []
        for kit, contents in (("key", notebooks), ("student", editions)):
            copy_kit(draft / kit)
            jobs += [(draft / kit / "notebooks" / name, nb) for name, nb in contents.items()]
        for number, name in enumerate(in_parallel(run_and_save, jobs, WORKERS), 1):
            say(f"[{number}/{len(jobs)}] {name}")
        os.replace(draft, target)
    except OSError as error:
        raise Refusal(f"Cannot write {options.folder}: {error}.") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    say(f"Hand out {options.folder / 'student'}, and keep {options.folder / 'key'} for grading.")
    return 0


def chosen(names: list[str] | None) -> dict[str, NotebookNode]:
    paths = [find_notebook(name) for name in names] if names else kit_notebooks()
    notebooks = {path.name: read_notebook(path) for path in paths}
    homework = {name: notebook for name, notebook in notebooks.items() if is_homework(notebook)}
    if not homework or (names and len(homework) < len(notebooks)):
        others = ", ".join(name for name in notebooks if name not in homework)
        raise Refusal(f'No cell starts like "// Check 1a (5 points)" in {others or "this kit"}.')
    return homework


def fresh_parameters(seed: int) -> dict[str, dict[str, str]]:
    """For each notebook, Java literals by the name of the parameter."""
    if not -(2**63) <= seed < 2**63:
        raise Refusal(f"The seed must fit a Java long, unlike {seed}.")
    command = ["java", "-jar", str(jar_of(HOME)), "parameters", f"--seed={seed}"]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    parameters: dict[str, dict[str, str]] = json.loads(output)
    return parameters


def set_parameters(name: str, notebook: NotebookNode, literals: dict[str, str]) -> None:
    cells = [cell for cell in notebook.cells if has_tag(cell, "parameters")]
    for parameter, literal in literals.items():
        value = rf'^[\w.<>\[\], ]+ {parameter} *=\s*((?:"(?:\\.|[^"\\])*"|[^;"])+);'
        for cell in cells:
            if found := re.search(value, cell.source, re.MULTILINE):
                cell.source = cell.source[: found.start(1)] + literal + cell.source[found.end(1) :]
                break
        else:
            raise Refusal(f"--seed sets {parameter}, but {name} has no parameter of that name.")


def copy_kit(kit: Path) -> None:
    sources = {name: HOME / name for name in KIT_FILES}
    sources["lib/plyground.jar"] = jar_of(HOME)
    sources["README.md"] = Path(__file__).with_name("handout-readme.md")
    for name, source in sources.items():
        (kit / name).parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, kit / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        else:
            shutil.copy(source, kit / name)


def run_and_save(job: tuple[Path, NotebookNode]) -> str:
    path, notebook = job
    kit = path.parents[1].name
    faults = execute(notebook, path.parent, CELL_SECONDS, BRIEF)
    if kit == "student" and all(cell.execution_count for cell in code_cells(notebook)):
        faults = [fault for cell in code_cells(notebook) if (fault := student_fault(cell))]
        for cell in code_cells(notebook):
            if check_of(cell) or answer_name(cell) or errors_of(cell):
                cell.outputs, cell.execution_count = [], None
    if faults:
        raise Refusal(f"Nothing was written, because {kit}/{path.name} fails.\n{faults[0]}")
    write_notebook(notebook, path)
    return f"{kit}/{path.name}"


def student_fault(cell: NotebookNode) -> str | None:
    """Before any answer is given, each check must say so, and nothing else may go wrong."""
    errors = errors_of(cell)
    if errors and NOT_ANSWERED not in errors[0].lower():
        return f"{describe(cell)}: does it need a cell that is tagged solution?\n{errors[0]}"
    if check_of(cell) and not errors:
        return f"{describe(cell)} passes with no answer. Is a // BEGIN SOLUTION missing?"
    return None
