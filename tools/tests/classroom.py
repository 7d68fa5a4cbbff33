"""A small problem of an instructor's own, its key, and students' answers to it."""

import csv
import hashlib
import io
import shutil
import zipfile

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from support import in_process

from plyground_tools import grade
from plyground_tools.grade.marking import Limits, mark
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.work import work_in
from plyground_tools.home import HOME, jar_of
from plyground_tools.homework import answer_name, check_of, student_edition

VALUE = """// Answer 10a: the value.
String myValue = "";
// BEGIN SOLUTION
myValue = Minimax.solve(tree).value().toString();
// END SOLUTION"""

TWICE = """// Answer 10b: twice a number.
int twice(int n) {
  // BEGIN SOLUTION
  return 2 * n;
  // END SOLUTION
}"""

RIGHT = {
    "10a": '// Answer 10a\nString myValue = "7";',
    "10b": "// Answer 10b\nint twice(int n) { return n + n; }",
    "10c": "**Answer 10c:** Why?\n\n<script>alert(1)</script>",
}


def cell(source, *tags, **own):
    """A source that starts with # or ** is Markdown."""
    made = (new_markdown_cell if source.startswith(("#", "**")) else new_code_cell)(source)
    made.metadata.update({"tags": list(tags)} if tags else {})
    made.metadata.update({"plyground": own} if own else {})
    return made


def own_problem(why="**Answer 10c:** Why?"):
    return new_notebook(
        cells=[
            cell("# A problem"),
            cell("%load setup.jsh"),
            cell('Tree tree = Tree.parse("max(3, 7)");', "parameters"),
            cell("Minimax.solve(tree)", "solution"),
            cell(VALUE),
            cell("// Check 10a (2 points)\nCheck.value(tree, myValue)"),
            cell(TWICE),
            cell("// Check 10b (1.5 points)\nif (twice(4) != 8) throw new AssertionError();"),
            cell(f"{why}\n\nBecause MAX maximises."),
        ]
    )


OWN = own_problem("**Answer 10c (3 points):** Why?")
OTHER = new_notebook(cells=[cell("**Answer 11a (1 point):** How?\n\nSo.")])
PROBLEMS = [Problem("03-sudoku", OWN), Problem("04-other", OTHER)]


def make_key(folder, **notebooks):
    """What handout writes, without its runs."""
    for name in ("notebooks", "lib"):
        (folder / name).mkdir(parents=True)
    shutil.copy(jar_of(HOME), folder / "lib")
    shutil.copy(HOME / "notebooks/setup.jsh", folder / "notebooks")
    for name, notebook in notebooks.items():
        nbformat.write(notebook, folder / f"notebooks/{name}.ipynb")
    return folder


def answering(key, answers, check="{}"):
    """An answer is a source, or a list of sources whose later ones go in new cells under it."""
    notebook = student_edition(key)
    for old in list(notebook.cells):
        if check_of(old):
            old.source = check.format(old.source)
        elif (answer := answers.get(answer_name(old))) is not None:
            first, *more = [answer] if isinstance(answer, str) else answer
            at = notebook.cells.index(old) + 1
            old.source = old.source if first is None else first
            notebook.cells[at:at] = map(cell, more)
    return notebook


def marked(key, notebook, seconds=1, beside=None, files=None):
    """What the engine makes of a student's notebook."""
    problem = Problem("problem", key, files)
    return mark(problem, work_in(problem, notebook, (beside or {}).get), Limits(seconds))


def earned(key, notebook, **options):
    return [outcome.points() for outcome in marked(key, notebook, **options).outcomes]


def saying(text, key=OWN):
    """A notebook with only free text in it, which runs no code."""
    name = answer_name(key.cells[-1])
    return as_bytes(answering(key, {name: f"**Answer {name}:** {text}"}))


def as_bytes(notebook):
    return nbformat.writes(notebook).encode()


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def fingerprint(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: hashlib.sha256(path.read_bytes()).digest() for path in files}


def run_grade(*arguments):
    assert in_process(grade, *arguments) == 0


def rows_of(path, separator=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))
