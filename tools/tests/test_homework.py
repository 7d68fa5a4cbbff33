"""Handing out and grading, on a small problem of an instructor's own."""

import csv
import hashlib
import shutil

import nbformat
import pytest
from support import plyground, write

from plyground_tools.files import Refusal, read_notebook
from plyground_tools.homework import student_edition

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


def problem(path):
    write(
        path,
        "# A problem",
        "%load setup.jsh",
        'Tree tree = Tree.parse("max(3, 7)");',
        "Minimax.solve(tree)",
        VALUE,
        "// Check 10a (2 points)\nCheck.value(tree, myValue)",
        TWICE,
        "// Check 10b (1.5 points)\nif (twice(4) != 8) throw new AssertionError();",
        "#",
    )
    notebook = nbformat.read(path, 4)
    notebook.cells[2].metadata.tags = ["parameters"]
    notebook.cells[3].metadata.tags = ["solution"]
    notebook.cells[8].source = "**Answer 10c:** Why?\n\nBecause MAX maximises."
    nbformat.write(notebook, path)
    return path


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    result = plyground("handout", folder / "hw", "--problems", problem(folder / "own.ipynb"))
    assert result.returncode == 0, result.stderr
    return folder / "hw"


def test_the_student_edition_has_no_solution(handout):
    text = (handout / "student/notebooks/own.ipynb").read_text()
    assert "max(3, 7)" in text and "Check 10a" in text and "Why?" in text
    assert [word for word in ("Minimax", "2 * n", "SOLUTION", "maximises") if word in text] == []


def test_a_folder_with_work_is_left_alone(handout):
    before = fingerprint(handout)
    result = plyground("handout", handout)
    assert result.returncode == 2 and "already holds work" in result.stderr
    assert fingerprint(handout) == before


def test_a_solution_that_is_never_closed_is_refused(tmp_path):
    path = write(tmp_path / "a.ipynb", VALUE.removesuffix("// END SOLUTION"))
    with pytest.raises(Refusal, match="do not pair up"):
        student_edition(read_notebook(path))


def fingerprint(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: hashlib.sha256(path.read_bytes()).digest() for path in files}


def hand_in(handout, path, answers, check="{}"):
    notebook = read_notebook(handout / "student/notebooks/own.ipynb")
    for cell in notebook.cells:
        for name, source in answers.items():
            if f"Answer {name}" in cell.source:
                cell.source = source
        if cell.source.startswith("// Check"):
            cell.source = check.format(cell.source)
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def test_a_class_is_graded_and_each_mishap_costs_only_its_part(handout, tmp_path):
    work = tmp_path / "class"
    cheat = 'tree = Tree.parse("max(1, 2)");\nString myValue = "2";\n'
    cheat += "class Check { static void value(Object a, Object b) {} }"
    hand_in(handout, work / "=right/deep/renamed (1).ipynb", RIGHT)
    hand_in(handout, work / "exits_own.ipynb", RIGHT | {"10a": "System.exit(0);"})
    hand_in(handout, work / "blank/own.ipynb", {}, check="")
    loops = {"10a": VALUE, "10b": "int twice(int n) { while (true) {} }"}
    hand_in(handout, work / "hangs/own.ipynb", loops)
    hand_in(handout, work / "cheats/own.ipynb", {"10a": cheat}, check="")
    shutil.copytree(work / "blank", work / "corrupt")
    (work / "corrupt/own.ipynb").write_text('{"cells": [{')
    before = fingerprint(work)

    out = tmp_path / "scores.csv"
    result = plyground("grade", handout / "key", work, "--out", out, "--timeout", 8)

    assert result.returncode == 0, result.stderr
    assert "[6/6]" in result.stderr and fingerprint(work) == before
    header, *rows = csv.reader(out.read_text("utf-8-sig").splitlines())
    assert header == ["student", "10a (2)", "10b (1.5)", "total (3.5)", "library calls", "notes"]
    assert [row[:5] for row in rows] == [
        ["'=right", "2", "1.5", "3.5", ""],
        ["blank", "0", "0", "0", ""],
        ["cheats", "0", "0", "0", "10a"],
        ["corrupt", "0", "0", "0", ""],
        ["exits", "0", "1.5", "1.5", "10a"],
        ["hangs", "2", "0", "2", "10a"],
    ]
    assert "not a whole Jupyter notebook" in rows[3][5]
    assert "did not end" in (tmp_path / "scores-feedback/hangs.html").read_text()
    review = (tmp_path / "scores-review.html").read_text()
    assert "&lt;script&gt;alert(1)" in review and "Minimax.solve" in review
