"""What counts as a student's answer, and which code is run to mark it."""

import pytest
from classroom import OWN, RIGHT, answering, cell
from nbformat.v4 import new_notebook

from plyground_tools.grade.plan import plan
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.work import work_in
from plyground_tools.homework import student_edition

PROBLEM = Problem("own", OWN)
HELPER = "int add(int a, int b) { return a + b; }"
CALLER = "// Answer 10b\nint twice(int n) { return add(n, n); }"
TREE = 'Tree tree = Tree.parse("max(3, 7)");'


def run_for(notebook, problem=PROBLEM):
    return "\n".join(step.source for step in plan(problem, work_in(problem, notebook)))


def test_an_untouched_notebook_has_no_answer():
    notebook = student_edition(OWN)
    notebook.cells[3].source += "\n// I will do this later"
    assert work_in(PROBLEM, notebook).answers == {}


@pytest.mark.parametrize("place", [0, 2, 5, 6, 7, 8])
def test_a_helper_counts_wherever_it_stands(place):
    notebook = answering(OWN, {"10b": CALLER})
    notebook.cells.insert(place, cell(f"{HELPER}\nwhile (true) add(1, 2);"))
    work, run = work_in(PROBLEM, notebook), run_for(notebook)
    assert list(work.answers) == ["10b"] and place in work.cells["10b"]
    assert run.index(HELPER) < run.index("twice(4)")
    assert "while" not in run


@pytest.mark.parametrize(
    ("read", "cells"),
    [
        ("Config.two", ["class Config { static int two; }", "Config.two = 2;"]),
        ("A.L.size()", ["class A { static final List<A> L = new Stack<>(); }", "A.L.add(null);"]),
        (
            "two",
            ["int two;", "class A { void run() { two = 2; } }", "var a = new A();", "a.run();"],
        ),
        ("two", ["int two;", "Runnable reset = () -> two = 2;", "reset.run();"]),
        ("table[0][0]", ["int[][] table = {{0}};", "int[] row = table[0];", "row[0] = 2;"]),
    ],
)
def test_a_statement_that_sets_up_an_answer_in_a_roundabout_way_is_run(read, cells):
    notebook = answering(OWN, {"10b": f"int twice(int n) {{ return {read} * n; }}"})
    notebook.cells[5:5] = map(cell, cells)
    assert "\n".join(cells) in run_for(notebook)


def test_an_experiment_with_a_class_that_keeps_no_state_is_not_run():
    solver = "class Solver { static final int TWO = 2; static int of(int n) { return TWO * n; } }"
    answer = ["int twice(int n) { return Solver.of(n); }", solver, "var slow = Solver.of(99);"]
    assert "slow" not in run_for(answering(OWN, {"10b": answer}))


def test_a_helper_in_a_given_cell_counts_but_a_changed_parameter_does_not():
    notebook = answering(OWN, {"10b": CALLER})
    notebook.cells[2].source = f'Tree tree = Tree.parse("max(1)");\n{HELPER}'
    run = run_for(notebook)
    assert HELPER in run and TREE in run and "max(1)" not in run
    assert "other parameters than the handout (tree)" in work_in(PROBLEM, notebook).notes[0]


@pytest.mark.parametrize(
    "cells",
    [
        ["// Answer 10a", 'String myValue = "7";'],
        [None, 'myValue = "7";'],
        ['// Answer 10a\nString myValue = "";', 'void set() { myValue = "7"; }', "set()"],
        ['// Answer 10a\nString myValue = ("7"', ");"],
        ['String myValue = "7"; // its first line is gone'],
    ],
)
def test_an_answer_counts_however_it_is_split(cells):
    notebook = answering(OWN, {"10a": cells})
    work, run = work_in(PROBLEM, notebook), run_for(notebook)
    assert '"7"' in work.answers["10a"]
    assert cells[-1].partition(" //")[0] in run.partition("Check.value")[0]


def test_a_later_experiment_does_not_undo_an_answer():
    notebook = answering(OWN, RIGHT)
    notebook.cells += [cell('myValue = "0";'), cell("int twice(int n) { return 0; }")]
    assert "0;" not in run_for(notebook).replace('"', "")
    notebook.cells += [cell("int twice(int a, int b) { return a; }")]
    notebook.cells.insert(9, notebook.cells.pop())
    first, second = work_in(PROBLEM, notebook).notes
    assert first.startswith("Cell 9 sets myValue again") and "Cell 11 sets twice" in second


def test_a_notebook_that_is_filled_in_as_asked_has_no_note_and_no_other_text():
    work = work_in(PROBLEM, answering(OWN, RIGHT | {"10c": [None, "# Mine."]}))
    assert (work.notes, work.other_text) == ([], "")


def test_an_untouched_copy_of_an_answer_cell_does_not_win():
    notebook = answering(OWN, RIGHT)
    notebook.cells.insert(4, cell(PROBLEM.blanks["10a"].source))
    assert 'myValue = ""' not in run_for(notebook)


def test_cells_are_known_without_their_ids():
    notebook = answering(OWN, RIGHT)
    bare = new_notebook(cells=[cell(old.source) for old in notebook.cells])
    assert run_for(bare) == run_for(notebook)
    assert work_in(PROBLEM, bare).answers == work_in(PROBLEM, notebook).answers


@pytest.mark.parametrize(
    "cells",
    [
        ["**Answer 10c (3 points):** Why?\n\nMine."],
        ["**Answer 10c (3 points):** Why? Mine."],
        ["**Answer 10c:** Why?\n\nMine."],
        ["Mine."],
        [None, "Mine."],
    ],
)
def test_free_text_counts_in_its_cell_or_under_it(cells):
    assert work_in(PROBLEM, answering(OWN, {"10c": cells})).answers == {"10c": "Mine."}


def test_a_given_is_set_again_only_for_a_check_that_reads_it():
    assert run_for(answering(OWN, RIGHT)).count(TREE) == 1
    assert run_for(answering(OWN, RIGHT | {"10a": RIGHT["10a"] + "tree = null;"})).count(TREE) == 2
    assert run_for(answering(OWN, RIGHT | {"10b": RIGHT["10b"] + "tree = null;"})).count(TREE) == 1


def test_only_the_given_cells_that_are_needed_run():
    key = new_notebook(
        cells=[
            cell("var example = slow();\nexample"),
            cell("var list = new ArrayList<Integer>();"),
            cell("fill(list)"),
            cell('System.setProperty("a", "b");'),
            cell("int spare() { return 1; }\nexperiment()", "experiment"),
            cell("// Answer 1\nint x = 0;"),
            cell("// Check 1 (1 point)\nassert list.contains(x);"),
        ]
    )
    run = run_for(answering(key, {"1": "// Answer 1\nint x = spare();"}), Problem("p", key))
    assert [word for word in ("fill(list)", "setProperty", "int spare") if word not in run] == []
    assert "slow" not in run and "experiment" not in run


def test_what_a_check_needs_from_a_cell_tagged_result_is_given_too():
    cells = [cell("int n = 4;\nslow(n)", "result"), cell("// Answer 1\nint x = 0;")]
    key = new_notebook(cells=[*cells, cell("// Check 1 (1 point)\nassert x == n;")])
    run = run_for(answering(key, {"1": "// Answer 1\nint n = 5, x = 5;"}), Problem("p", key))
    assert run.rindex("int n = 4") > run.index("n = 5") and "slow" not in run


def test_the_key_lends_its_code_to_a_hidden_test_but_never_to_an_answer():
    solution = (
        "// Answer 1\nint x = 0;\n// BEGIN SOLUTION\nint best = 5;\nx = best;\n// END SOLUTION"
    )
    key = new_notebook(
        cells=[
            cell("int secret() { return 5; }", "solution"),
            cell(solution),
            cell("// Check 1 (1 point)\nassert x == secret() && x == best;", "solution"),
        ]
    )
    run = run_for(answering(key, {"1": "// Answer 1\nint x = secret();"}), Problem("p", key))
    assert run.index("int x = secret") < run.index("int secret") < run.index("int best")
    assert "x = best;" not in run


def test_a_choice_that_the_release_kept_in_the_parameters_counts():
    key = new_notebook(
        cells=[
            cell("int size = 4;", "parameters"),
            cell('// Answer 8-dice\nString rolls = "";', "choice"),
            cell("// Answer 8a\nint x = 0;"),
            cell("// Check 8a (1 point)\nassert x == rolls.length() + size;"),
        ]
    )
    old = [
        cell('int size = 9;\nString rolls = "1 2";', "parameters"),
        cell("// Answer 8a\nint x = 7;"),
    ]
    run = run_for(new_notebook(cells=old), Problem("p", key))
    assert 'rolls = "1 2"' in run and 'rolls = ""' not in run and "size = 9" not in run
