"""The kit's own assignment, handed out with variants and with a hidden reference, and graded."""

import io
import json
import os
import shutil
from contextlib import redirect_stderr

import pytest
from classroom import TWICE, as_bytes, cell, put, rows_of, run_grade
from nbformat.v4 import new_notebook
from support import in_process, plyground

from plyground_tools import handout as command
from plyground_tools.autograder.results import mark_submission
from plyground_tools.files import read_notebook, write_notebook
from plyground_tools.grade.problem import read_key
from plyground_tools.grade.variants import id_in, salt_of, set_variant
from plyground_tools.handout.references import require_sound_references
from plyground_tools.home import NOTEBOOKS, Refusal
from plyground_tools.homework import answer_name, has_tag

NAME = "10-your-own-game"
VALUE_FOR_1001 = 5
WORTH = (
    "double worth(Kalah k) {{ return k.estimate()"
    " + (k.inPits(Player.MAX) - k.inPits(Player.MIN)) / {}; }}"
)


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    """Without the tutorial above the assignment, which `./plyground run --check` runs."""
    folder = tmp_path_factory.mktemp("course")
    key = read_notebook(NOTEBOOKS / f"{NAME}.ipynb")
    start = next(at for at, one in enumerate(key.cells) if one.source.startswith("record Kalah"))
    given = [c for c in key.cells if has_tag(c, "parameters") or c.source == "%load setup.jsh"]
    key.cells = [*given, *key.cells[start:]]
    write_notebook(key, path := folder / f"{NAME}.ipynb")
    with redirect_stderr(io.StringIO()) as said:
        in_process(command, folder / "hw", "--problems", path, "--variants", "--seed", "4")
    assert "Warning" not in said.getvalue()
    return folder / "hw"


def in_kit(kit, *arguments):
    return plyground(*arguments, kit=kit, PLYGROUND_ENV=os.environ["CONDA_PREFIX"])


def answered(notebook, value, divisor="2.0"):
    for one in notebook.cells:
        if answer_name(one) == "10a":
            one.source = f'// Answer 10a\nString myValue = "{value}";'
        elif answer_name(one) == "10b":
            one.source = "// Answer 10b\n" + WORTH.format(divisor)
    return notebook


def of_student(handout, student, value):
    notebook = read_notebook(handout / f"student/notebooks/{NAME}.ipynb")
    if student:
        set_variant(NAME, notebook.cells, salt_of(notebook.cells), student)
    return as_bytes(answered(notebook, value))


def test_students_get_results_and_never_the_reference(handout):
    kit = "".join(
        p.read_text() for p in handout.glob("student/**/*") if p.suffix in (".ipynb", ".json")
    )
    assert "k.utility()" not in kit and "hiddenCases(" not in kit and "integer division" in kit
    assert (handout / f"key/notebooks/{NAME}.ipynb").read_text().count("hiddenCases(") == 2


def test_a_student_gives_their_id_once_and_scores_on_their_own_numbers(handout, tmp_path):
    kit = shutil.copytree(handout / "student", tmp_path / "kit")
    path = kit / f"notebooks/{NAME}.ipynb"
    assert "depend on your student ID" in path.read_text()
    assert in_kit(kit, "variant", "1001").returncode == 0
    assert "depend on your student ID" not in path.read_text()
    assert id_in(read_notebook(path).cells) == "1001"
    write_notebook(answered(read_notebook(path), VALUE_FOR_1001, divisor="2"), path)
    said = in_kit(kit, "score").stdout
    assert "3 of 8" in said and "In Java, 3 / 2 is 1." in said


def test_each_student_is_marked_on_their_variant_and_a_doubtful_id_is_held(handout, tmp_path):
    given = {
        "1001": ("1001", VALUE_FOR_1001),
        "1002": ("1002", VALUE_FOR_1001),
        "1003": ("", 0),
        "1004": ("1005", 0),
        "1005": ("1005", 0),
        "1006": ("9", 0),
    }
    work = {f"{name}/x.ipynb": of_student(handout, *answer) for name, answer in given.items()}
    run_grade(handout / "key", put(tmp_path / "class", work), "--out", tmp_path / "s.csv")
    rows = rows_of(tmp_path / "s.csv")
    assert [(row["10a (2)"], row["10b (2)"]) for row in rows[:2]] == [("2", "2"), ("0", "2")]
    reasons = ["", "", "no student ID", "also used by 1005", "also used by 1004", "not theirs"]
    for row, reason in zip(rows, reasons, strict=True):
        assert reason in row["held"] and bool(reason) == bool(row["held"]), row


@pytest.mark.parametrize(("uploader", "points"), [("1001", 4), ("1002", 0)])
def test_the_autograder_marks_only_the_uploaders_numbers(handout, tmp_path, uploader, points):
    metadata = json.dumps({"users": [{"sid": uploader, "email": "a@example.edu"}]}).encode()
    files = {
        "submission/x.ipynb": of_student(handout, "1001", VALUE_FOR_1001),
        "submission_metadata.json": metadata,
    }
    key, out = handout / "key", put(tmp_path, files) / "results.json"
    mark_submission(key, read_key(key), tmp_path / "submission", out)
    assert sum(test["score"] for test in json.loads(out.read_text())["tests"]) == points


CASES = (
    "// Check 10b (1 point)\n"
    "Check.cases(9, r -> r.nextInt({})).against(n -> {}).test(n -> twice(n))"
)


@pytest.mark.parametrize(
    ("sources", "said"),
    [
        ([CASES.format(9, "twice(n)")], "that is the student's own"),
        (["int right(int n) { return 2 * n; }", CASES.format(9, "right(n)")], "students would see"),
        (["var cases = Check.cases(9, r -> 1).against(n -> 2);"], "as one statement"),
        (["int most = (int) seed;", CASES.format("most", "2 * n")], "differs for each student"),
    ],
)
def test_a_reference_that_would_leak_or_change_is_refused(sources, said):
    parameters = cell("long seed = 1;", "parameters", variants="salt")
    key = new_notebook(cells=[parameters, cell(TWICE), *map(cell, sources)])
    with pytest.raises(Refusal, match=said):
        require_sound_references("own.ipynb", key)
