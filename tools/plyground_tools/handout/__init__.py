"""Writes the student edition to DIR/student and its key to DIR/key. Each is a kit of its own."""

import argparse
import copy
import secrets
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from plyground_tools.files import (
    cannot_write,
    find_notebooks,
    kit_notebooks,
    read_notebook,
    write_notebook,
)
from plyground_tools.grade.marking import Limits
from plyground_tools.grade.outline import with_asserts_on
from plyground_tools.grade.problem import read_key
from plyground_tools.grade.proof import with_full_marks
from plyground_tools.grade.references import FOLDER, handed_out, references_in, with_hidden_cases
from plyground_tools.grade.seeds import set_seed, why_the_same
from plyground_tools.grade.variants import ask_for_id, salt_of, set_variant
from plyground_tools.handout.hidden import require_no_hidden_data, require_no_leak
from plyground_tools.handout.kit import bring_hidden_files, bring_linked_files, copy_kit
from plyground_tools.handout.references import require_sound_references
from plyground_tools.handout.slips import require_no_slip
from plyground_tools.home import HOME, Refusal, say
from plyground_tools.homework import (
    answer_name,
    check_of,
    has_tag,
    hidden_tests,
    is_homework,
    is_unanswered,
    student_edition,
    without_outputs,
)
from plyground_tools.kernel import BRIEF, errors_of, in_parallel
from plyground_tools.markers import with_markers_as_comments
from plyground_tools.migration import migrated
from plyground_tools.run import CELL_SECONDS, WORKERS, code_cells, describe, execute
from plyground_tools.score import HANDED_OUT

DRAFT = ".plyground-draft"
# Whether the key is too slow or too large is for the options of grade to say.
PROOF_MEGABYTES = 4096
NO_WORK = (DRAFT, ".DS_Store", "Thumbs.db", "desktop.ini")

# Notebooks, by the file that each came from.
Notebooks = dict[Path, NotebookNode]


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    parser.add_argument("--seed", type=int, metavar="N", help="set fresh problems from this seed")
    parser.add_argument(
        "--variants", action="store_true", help="let each student's ID choose their numbers"
    )
    parser.add_argument(
        "--problems",
        type=lambda names: [name.strip() for name in names.split(",") if name.strip()],
        metavar="LIST",
        help="numbers, names or paths, such as 1,2,sudoku (default: every notebook with checks)",
    )


def main(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    if folder.is_file() or (folder.is_dir() and {p.name for p in folder.iterdir()} - {*NO_WORK}):
        raise Refusal(f"{folder} already holds work. Name a new or empty folder.")
    written = chosen(options.problems)
    if options.seed is not None or options.variants:
        vary(written, options.seed, has_variants=options.variants)
    require_own_names(written)
    keys = {path: runnable(notebook) for path, notebook in written.items()}
    for path, key in keys.items():
        require_no_hidden_data(path.name, key)
        require_sound_references(path.name, key)
    kits = {"key": keys, "student": {path: handed_out(key) for path, key in keys.items()}}
    try:
        with drafted(folder) as draft:
            run_kits(kits, draft)
            for path, edition in kits["student"].items():
                if salt_of(edition.cells):
                    kits["student"][path] = without_outputs(edition)
                    ask_for_id(kits["student"][path])
            for name, notebooks in kits.items():
                write_kit(draft / name, notebooks)
            for path, key in keys.items():
                bring_hidden_files(key, path.parent, draft / "key")
            keep_as_handed_out(draft / "student", kits["student"])
            require_no_leak(written.values(), draft / "student")
            prove_marking(draft / "key")
    except OSError as error:
        raise cannot_write(folder, error) from error
    say(f"Hand out {folder / 'student'}, and keep {folder / 'key'} for grading.")
    return 0


def chosen(names: list[str] | None) -> Notebooks:
    paths = find_notebooks(names) if names else kit_notebooks()
    notebooks = {path: read_notebook(path) for path in paths}
    for path, notebook in notebooks.items():
        require_no_slip(path.name, notebook)
    homework = {path: migrated(key) for path, key in notebooks.items() if is_homework(key)}
    if not homework or (names and len(homework) < len(notebooks)):
        others = ", ".join(path.name for path in notebooks if path not in homework)
        raise Refusal(f'No cell starts like "// Check 1a (5 points)" in {others or "this kit"}.')
    if len({path.name.casefold() for path in homework}) < len(homework):
        raise Refusal("Two of these notebooks have the same file name. Rename one of them.")
    return homework


def vary(keys: Notebooks, seed: int | None, *, has_variants: bool) -> None:
    salt = secrets.token_hex(8) if seed is None else str(seed)
    for path, key in keys.items():
        if not (
            set_variant(path.stem, key.cells, salt, "")
            if has_variants
            else set_seed(seed or 0, path.stem, key.cells)
        ):
            say(why_the_same(path.stem))
    if has_variants and not any(salt_of(key.cells) for key in keys.values()):
        raise Refusal("None of these problems varies, so --variants would change nothing.")


def require_own_names(keys: Notebooks) -> None:
    """The grader knows a notebook and its answers by these names."""
    cells = (cell for key in keys.values() for cell in key.cells if not has_tag(cell, "solution"))
    names = Counter(map(answer_name, cells))
    if shared := [name for name, count in names.items() if name and count > 1]:
        raise Refusal(
            f"More than one answer is called {', '.join(shared)}. Give each its own name."
        )


def runnable(key: NotebookNode) -> NotebookNode:
    """A copy in which nbgrader's habits work. The kernel skips asserts, and knows no # comment."""
    key = copy.deepcopy(key)
    for cell in code_cells(key):
        cell.source = with_markers_as_comments(cell.source)
        if check_of(cell):
            cell.source = with_hidden_cases(with_asserts_on(cell.source))
    return key


@contextmanager
def drafted(folder: Path) -> Iterator[Path]:
    """Gives a draft inside the folder. What it holds moves up only if all goes well.

    The folder itself stays, since it may be the current one, and Windows cannot replace a folder.
    """
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    draft, moved = folder / DRAFT, []
    try:
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        yield draft
        for kit in sorted(draft.iterdir()):
            moved.append(kit.rename(folder / kit.name))
        draft.rmdir()
    except BaseException:
        for path in (draft, *moved):
            shutil.rmtree(path, ignore_errors=True)
        for path in made:
            with suppress(OSError):
                path.rmdir()
        raise


def run_kits(kits: dict[str, Notebooks], draft: Path) -> None:
    """Gives each notebook its outputs. Of the files that it writes, only saved results are kept."""
    with TemporaryDirectory(prefix="plyground-", ignore_cleanup_errors=True) as scratch:
        results, done = Path(scratch, "key", FOLDER), count(1)
        for name, notebooks in kits.items():
            kit = Path(scratch, name)
            copy_kit(kit)
            if name == "key":
                results.mkdir(exist_ok=True)
                for path, notebook in notebooks.items():
                    bring_hidden_files(notebook, path.parent, kit)
            elif any(results.iterdir()):
                for folder in (kit, draft / name):
                    shutil.copytree(results, folder / FOLDER, dirs_exist_ok=True)
            jobs = [(kit / "notebooks" / path.name, nb) for path, nb in notebooks.items()]
            for ran in in_parallel(run_edition, jobs, WORKERS):
                say(f"[{next(done)}/{2 * len(jobs)}] {ran}")


def with_saving(key: NotebookNode) -> NotebookNode:
    """The same cells, and after each check of cases one that saves its results."""
    cells = []
    for cell in key.cells:
        edition = student_edition(NotebookNode(key, cells=[cell])).cells if check_of(cell) else []
        cells += [cell, *(new_code_cell(r.saving()) for c in edition for r in references_in(c))]
    return NotebookNode(key, cells=cells)


def run_edition(job: tuple[Path, NotebookNode]) -> str:
    path, notebook = job
    kit = path.parents[1].name
    faults = execute(
        with_saving(notebook) if kit == "key" else notebook, path.parent, CELL_SECONDS, BRIEF
    )
    if kit == "student" and all(cell.execution_count for cell in code_cells(notebook)):
        faults = [fault for cell in code_cells(notebook) if (fault := student_fault(cell))]
        for cell in code_cells(notebook):
            if check_of(cell) or answer_name(cell) or errors_of(cell):
                cell.outputs, cell.execution_count = [], None
    if faults:
        raise Refusal(f"Nothing was written, because {kit}/{path.name} fails.\n{faults[0]}")
    return f"{kit}/{path.name}"


def student_fault(cell: NotebookNode) -> str | None:
    """Before any answer is given, each check must fail, and nothing else may go wrong."""
    errors = errors_of(cell)
    is_assertion = check_of(cell) and errors and "AssertionError" in errors[0]
    if errors and not is_unanswered(cell) and not is_assertion:
        return f"{describe(cell)}: does it need a cell that is tagged solution?\n{errors[0]}"
    if check_of(cell) and not errors and not hidden_tests(cell):
        return f"{describe(cell)} passes with no answer. Is a // BEGIN SOLUTION missing?"
    return None


def prove_marking(key: Path) -> None:
    """Right answers must earn all the points. Each part is listed, so that a missing one shows."""
    limits = Limits(CELL_SECONDS, PROOF_MEGABYTES)
    for problem in with_full_marks(read_key(key), limits, WORKERS):
        parts = [f"{name} ({most:g})" for name, most in problem.parts.items()]
        parts += [f"{name} ({most:g}, written)" for name, most in problem.read_parts.items()]
        say(f"{problem.name} has {problem.points():g} points: {', '.join(parts)}.")


def write_kit(kit: Path, notebooks: Notebooks) -> None:
    copy_kit(kit)
    for path, notebook in notebooks.items():
        bring_linked_files(notebook, path.parent, kit, {other.name for other in notebooks})
        write_notebook(notebook, kit / "notebooks" / path.name)


def keep_as_handed_out(kit: Path, notebooks: Notebooks) -> None:
    """From these copies, score and submit tell what the student wrote from what was given."""
    folder = kit / HANDED_OUT.relative_to(HOME)
    folder.mkdir()
    for path, notebook in notebooks.items():
        write_notebook(without_outputs(notebook), folder / path.name)
