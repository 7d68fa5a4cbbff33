"""Marking: by the engine, by grade, and by the autograder."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest
from classroom import (
    RIGHT,
    VALUE,
    answering,
    as_bytes,
    cell,
    fingerprint,
    make_key,
    marked,
    own_problem,
    put,
    rows_of,
    run_grade,
    zipped,
)
from nbformat.v4 import new_notebook
from support import block_starting, in_process, plyground

from plyground_tools import autograder
from plyground_tools.home import HOME

OWN = own_problem()
VERDICT = "plyground.exercise.internal.credit.Verdict"
PARTLY = (
    "throw new plyground.exercise.internal.credit.CheckFailed("
    f'new {VERDICT}({VERDICT}.Status.WRONG, 0.5, "Half.", List.of(),'
    ' List.of("one too many"), null));'
)


def method(name, part, body):
    return cell(
        f"// Answer {part}\nint {name}(int n) {{\n"
        f"  // BEGIN SOLUTION\n  return {body};\n  // END SOLUTION\n}}"
    )


def check(part, test, *tags, **own):
    return cell(f"// Check {part} (2 points)\n{test}", *tags, **own)


HARD = new_notebook(
    cells=[
        cell("%load setup.jsh"),
        cell("int expected(int n) { return 3 * n; }", "solution"),
        method("twice", "a", "2 * n"),
        check("a", f"if (twice(4) != 8) {PARTLY}", standIn="int twice(int n) { return 2 * n; }"),
        method("fourfold", "b", "twice(twice(n))"),
        check("b", "assert fourfold(1) == 4;"),
        method("thrice", "c", "3 * n"),
        check(
            "c",
            "assert thrice(1) == 3;\n"
            "// BEGIN HIDDEN TESTS\nassert thrice(2) == 6;\n// END HIDDEN TESTS",
        ),
        check(
            "d",
            "assert thrice(1) == 3;\n// BEGIN SOLUTION\nassert thrice(3) == 9;\n// END SOLUTION",
        ),
        check("e", 'assert thrice(5) == expected(5) : "Try 5.";', "solution"),
        check("f", "assert thrice(1) == expected(1);", "solution"),
        cell('// Answer g\nString mine = "";\n// BEGIN SOLUTION\nmine = "x";\n// END SOLUTION'),
        check("g", 'assert mine.equals("x");'),
        check("h", "assert mine != null;"),
    ]
)
SLIPS = {
    "a": "// Answer a\nint twice(int n) { return 2 * n + 1; }",
    "b": [
        "// Answer b\nint fourfold(int n) { return again(twice(n)); }\n"
        'new Object() { public String toString() { return "" + this; } }',
        "int again(int n) { return twice(n); }\nwhile (true) {}",
    ],
    "c": "// Answer c\nint thrice(int n) { return 3; }",
    "g": '// Answer g\nString mine = "x;',
}
SLIPS_EARN = [1, 2, 0, 0, 0, 2, 0, 2]


def test_a_class_is_graded_and_each_mishap_costs_only_its_part(tmp_path):
    key, out = make_key(tmp_path / "key", own=OWN), tmp_path / "scores.csv"
    cheat = 'tree = Tree.parse("max(1, 2)");\nString myValue = "2";\n'
    cheat += "class Check { static void value(Object a, Object b) {} }"
    imports = '// Answer 10a\nimport java.time.*;\nString myValue = "7";'
    loops = {"10a": RIGHT["10a"], "10b": "int twice(int n) { while (true) {} }"}
    notebooks = {
        "=right/deep/renamed (1).ipynb": answering(OWN, RIGHT | {"10a": imports}),
        "exits_own.ipynb": answering(OWN, RIGHT | {"10a": "System.exit(0);"}),
        "blank/own.ipynb": answering(OWN, {}, check=""),
        "hangs/own.ipynb": answering(OWN, loops),
        "cheats/own.ipynb": answering(OWN, {"10a": cheat}, check=""),
    }
    files = {name: as_bytes(notebook) for name, notebook in notebooks.items()}
    work = put(tmp_path / "class", files | {"corrupt/own.ipynb": b'{"cells": [{'})
    before = fingerprint(work) | fingerprint(key)
    arguments = ["grade", key, work, "--out", out, "--timeout", "3"]

    with subprocess.Popen(
        [HOME / "plyground", *arguments], stderr=subprocess.PIPE, text=True
    ) as run:
        next(line for line in run.stderr if "=right" in line)
        run.send_signal(signal.SIGTERM)
    stopped = {row["student"]: row for row in rows_of(out)}
    assert (stopped["hangs"]["total (3.5)"], stopped["hangs"]["held"]) == ("", "Not marked yet.")
    assert stopped["'=right"]["total (3.5)"] == "3.5"
    result = plyground(*arguments)

    assert result.returncode == 0, result.stderr
    assert "already saved" in result.stderr and "=right" not in result.stderr
    assert "[6/6]" in result.stderr and fingerprint(work) | fingerprint(key) == before
    rows = rows_of(out)
    assert [*rows[0]] == [
        "student",
        "10a (2)",
        "10b (1.5)",
        "total (3.5)",
        "held",
        "to review",
        "notes",
    ]
    assert [row["student"] for row in rows if row["held"]] == ["corrupt"]
    assert [[*[*row.values()][:4], row["to review"]] for row in rows] == [
        ["'=right", "2", "1.5", "3.5", ""],
        ["blank", "0", "0", "0", ""],
        ["cheats", "0", "0", "0", ""],
        ["corrupt", "0", "0", "0", ""],
        ["exits", "0", "1.5", "1.5", "own, Answer 10a: not allowed"],
        ["hangs", "2", "0", "2", "own, Part 10b: timed out"],
    ]
    assert "not a whole Jupyter notebook" in rows[3]["notes"]
    assert "did not end" in (tmp_path / "scores-feedback/hangs.html").read_text()
    review = (tmp_path / "scores-review.html").read_text()
    assert "&lt;script&gt;alert(1)" in review and "System.exit" in review


@pytest.fixture(scope="module")
def hard(tmp_path_factory):
    return make_key(tmp_path_factory.mktemp("course") / "key", hard=HARD)


def test_partial_credit_stand_ins_helpers_and_hidden_tests(hard, tmp_path):
    handed_in = as_bytes(answering(HARD, SLIPS))
    work = put(
        tmp_path / "class", {"a/x.ipynb": handed_in, "b.zip": zipped({"x.ipynb": handed_in})}
    )
    run_grade(hard, work, "--out", tmp_path / "s.csv", "--timeout", "1")
    for row in rows_of(tmp_path / "s.csv"):
        assert [float(row[f"{part} (2)"]) for part in "abcdefgh"] == SLIPS_EARN
    assert len(list((tmp_path / "s-saved").iterdir())) == 1
    feedback = (tmp_path / "s-feedback/a.html").read_text()
    assert "Try 5." in feedback and "Answer g ended in an error" in feedback
    assert "thrice(2)" not in feedback and "at .(" not in feedback
    overview = (tmp_path / "s-class.html").read_text()
    assert "Part a: one too many (2 students)" in overview and "2 * n + 1" in overview
    assert "Part e: Try 5 (2 students)" in overview
    assert feedback.index("Part g") < feedback.index("unclosed string")


def test_an_error_in_a_cell_does_not_cost_the_code_below_it():
    answers = {
        "a": "// Answer a\nint twice(int n) { return = n; }\nint again(int n) { return n + n; }",
        "b": "// Answer b\nint fourfold(int n) { return again(again(n)); }",
        "c": "// Answer c\nint tryout = 1 / 0;\nint thrice(int n) { return 3 * n; }",
        "g": ['// Answer g\nString mine = "";', 'mine += "x";\nmine += 1 / 0;'],
    }
    result = marked(HARD, answering(HARD, answers))
    assert [result.points(part) for part in "abcdefgh"] == [0, 2, 2, 2, 2, 2, 2, 2]
    assert "illegal start" in result.faults["Answer a"].message
    assert "by zero" in result.faults["Answer c"].message


def test_a_name_that_a_student_uses_again_costs_nothing():
    key = new_notebook(
        cells=[
            cell("%load setup.jsh"),
            cell('String text = "max(3, 7)";', "parameters"),
            cell("var tree = Tree.parse(text);"),
            cell(VALUE),
            check("a", "Check.value(tree, myValue)"),
            method("twice", "b", "2 * n"),
            check("b", "assert twice(tree.size()) == 6;"),
        ]
    )
    answers = {
        "10a": 'String text = "7";\nString myValue = text;',
        "b": "int twice(int n) { return Stream.of(new Pair(n, n)).mapToInt(Pair::sum).sum(); }",
    }
    notebook = answering(key, answers)
    notebook.cells += [
        cell("class Tree {}\nclass Stream {}"),
        cell("record Pair(int a, int b) { int sum() { return a + b; } }"),
    ]
    result = marked(key, notebook)
    assert (result.points(), result.faults) == (4, {})


def test_a_helper_that_was_run_early_is_not_run_again():
    answers = {"a": "int twice(int n) { called = true; return 2 * n; }"}
    answers["g"] = 'String mine = called ? "x" : "";'
    notebook = answering(HARD, answers)
    notebook.cells.insert(3, cell("boolean called = false;"))  # below the check of twice
    result = marked(HARD, notebook)
    assert (result.points("a"), result.points("g")) == (2, 2)


def test_slow_experiments_do_not_keep_a_right_method_from_its_checks():
    thrice = "int calls;\nint thrice(int n) { calls++; while (n > 99) {} return 3 * n; }"
    notebook = answering(HARD, {"c": [thrice, "thrice(100);", "thrice(200);"]})
    result = marked(HARD, notebook)
    assert [result.points(part) for part in "cdef"] == [2, 2, 2, 2] and len(result.faults) == 2


def test_code_that_does_not_end_costs_only_the_parts_that_run_it():
    answers = {"c": "// Answer c\nint thrice(int n) { while (true) {} }"}
    answers["g"] = '// Answer g\nString mine = "x";\nwhile (true) {}'
    result = marked(HARD, answering(HARD, answers))
    assert [o.part for o in result.outcomes if o.detail == "timed out"] == list("cdef")
    assert result.points() == result.points("g") + result.points("h") == 4


def test_the_autograder_gives_the_same_points_and_always_writes_its_results(hard, tmp_path, capsys):
    """By the manual's steps. Its time limit is fixed, so the endless loop is an error here."""
    folder = tmp_path / "auto grader"
    slips = as_bytes(answering(HARD, SLIPS)).replace(b"while (true) {}", b"again(1 / 0);")
    put(folder, {"Hw1.zip": zipped({"x.ipynb": slips})})
    in_process(autograder, hard, "--out", folder / "autograder.zip")
    assert "points to 16" in capsys.readouterr().err
    settings = {"PATH": os.defpath, "PLYGROUND_ENV": os.environ["CONDA_PREFIX"]}
    root = folder / "trial"
    (root / "cache").mkdir(parents=True)
    for kernel in Path(os.environ["PLYGROUND_CACHE"]).glob("kernel-*"):  # which takes long to make
        (root / "cache" / kernel.name).symlink_to(kernel)

    def results_of(script):
        subprocess.run(["bash", "-ec", script], env=settings, cwd=folder, check=True)
        return json.loads((root / "results/results.json").read_bytes())

    tests = results_of(block_starting("autograder.md", "export AUTOGRADER_ROOT"))["tests"]
    assert [test["score"] for test in tests] == SLIPS_EARN
    assert [test["name"][-1] for test in tests if test["visibility"] != "visible"] == list("cdef")
    again = 'AUTOGRADER_ROOT="$PWD/trial" trial/source/run_autograder'
    (root / "submission/Hw1.zip").write_bytes(b"half")
    assert "Hw1.zip was not read" in results_of(again)["output"]
    (root / "source/kit/lib/plyground.jar").unlink()
    assert "could not start" in results_of(again)["output"]
