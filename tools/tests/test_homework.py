"""Handing out a small problem of an instructor's own, and a student's score on it."""

import io
from contextlib import redirect_stderr

import nbformat
import pytest
from classroom import (
    RIGHT,
    VALUE,
    answering,
    as_bytes,
    fingerprint,
    own_problem,
    put,
    rows_of,
    run_grade,
)
from support import in_process, plyground, write

from plyground_tools import handout as command
from plyground_tools.files import read_notebook
from plyground_tools.home import Refusal
from plyground_tools.homework import student_edition

HIDDEN = """
### BEGIN HIDDEN TESTS
assert Files.readString(Path.of("cases.txt")).equals("" + twice(-3));
### END HIDDEN TESTS"""


@pytest.fixture(scope="module")
def handed_out(tmp_path_factory):
    """Its second part has the habits of nbgrader, and a hidden test that reads a file."""
    folder = tmp_path_factory.mktemp("course")
    key = own_problem()
    key.cells[6].source = key.cells[6].source.replace("// BEGIN", "### BEGIN")
    key.cells[7].source = "// Check 10b (1.5 points)\nassert twice(4) == 8;" + HIDDEN
    put(folder, {"own.ipynb": as_bytes(key), "cases.txt": b"-6"})
    with redirect_stderr(io.StringIO()) as said:
        in_process(command, folder / "hw", "--problems", folder / "own.ipynb")
    return folder / "hw", said.getvalue()


@pytest.fixture
def handout(handed_out):
    return handed_out[0]


def test_the_habits_of_nbgrader_work_and_only_the_key_gets_the_hidden_cases(handed_out, tmp_path):
    handout, said = handed_out
    assert "own has 3.5 points: 10a (2), 10b (1.5)." in said
    assert [path.parents[1].name for path in handout.glob("**/cases.txt")] == ["key"]
    key = read_notebook(handout / "key/notebooks/own.ipynb")
    work = {
        f"{name}/own.ipynb": as_bytes(answering(key, {"10b": f"int twice(int n) {{ {body} }}"}))
        for name, body in {"fixed": "return 8;", "right": "return n + n;"}.items()
    }
    run_grade(handout / "key", put(tmp_path / "in", work), "--out", tmp_path / "s.csv")
    assert [row["total (3.5)"] for row in rows_of(tmp_path / "s.csv")] == ["0", "1.5"]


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


def test_score_marks_as_handed_out_with_no_key_and_changes_no_file(handout, tmp_path):
    kit = handout / "student"
    answers = {"10a": '// Answer 10a\nString myValue = "2";', "10b": [None, RIGHT["10b"][14:]]}
    notebook = answering(read_notebook(handout / "key/notebooks/own.ipynb"), answers, check="")
    notebook.cells[2].source = 'Tree tree = Tree.parse("max(1, 2)");'
    nbformat.write(notebook, tmp_path / "mine.ipynb")
    before = fingerprint(handout) | fingerprint(tmp_path)

    result = plyground("score", tmp_path / "mine.ipynb", kit=kit)

    assert result.returncode == 0, result.stderr
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert {"10a 0 of 2 not right yet", "10b 1.5 of 1.5 right", "10c not answered"} < set(lines)
    assert lines[-3:-1] == ["Total: 1.5 of 3.5.", "Still unanswered: 10c."]
    assert "cases that you do not see" in lines[-1]
    assert "other parameters than the handout (tree)" in result.stdout
    assert fingerprint(handout) | fingerprint(tmp_path) == before


def test_score_on_a_fresh_kit_lists_every_answer(handout):
    result = plyground("score", kit=handout / "student")
    assert "Total: 0 of 3.5.\nStill unanswered: 10a, 10b, 10c." in result.stdout
