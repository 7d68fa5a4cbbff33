"""What counts as a student's answer, and what it earns."""

import pytest
from classroom import OWN, RIGHT, answering, cell, earned, marked
from nbformat.v4 import new_markdown_cell, new_notebook, new_raw_cell

from plyground_tools.grade.problem import Problem
from plyground_tools.grade.work import work_in
from plyground_tools.homework import student_edition

PROBLEM = Problem("own", OWN)
HELPER = "int add(int a, int b) { return a + b; }"
CALLER = "// Answer 10b\nint twice(int n) { return add(n, n); }"
ALL = [2, 1.5]


def test_an_untouched_notebook_has_no_answer():
    notebook = student_edition(OWN)
    notebook.cells[3].source += "\n// I will do this later"
    assert work_in(PROBLEM, notebook).answers == {}


@pytest.mark.parametrize("place", [0, 2, 5, 6, 7, 8])
def test_a_helper_counts_wherever_it_stands(place):
    notebook = answering(OWN, {"10b": CALLER})
    notebook.cells.insert(place, cell(f"{HELPER}\nwhile (true) add(1, 2);"))
    work = work_in(PROBLEM, notebook)
    assert list(work.answers) == ["10b"] and place in work.cells["10b"]
    assert earned(OWN, notebook) == [0, 1.5]


@pytest.mark.parametrize(
    ("read", "cells"),
    [
        ("Config.two", ["class Config { static int two; }", "Config.two = 2;"]),
        (
            "2 * A.L.size()",
            ["class A { static final List<A> L = new Stack<>(); }", "A.L.add(null);"],
        ),
        (
            "two",
            ["int two;", "class A { void run() { two = 2; } }", "var a = new A();", "a.run();"],
        ),
        ("two", ["int two;", "Runnable reset = () -> two = 2;", "reset.run();"]),
        ("table[0][0]", ["int[][] table = {{0}};", "int[] row = table[0];", "row[0] = 2;"]),
        ("f", ["int f = 1;", "f <<= 1;"]),
        (
            "Cfg.M.get(4)",
            ["interface Cfg { Map<Integer, Integer> M = new HashMap<>(); }", "Cfg.M.put(4, 2);"],
        ),
        ("Cfg.IT.f", ["enum Cfg { IT; int f; }", "Cfg.IT.f = 2;"]),
        ("T[8]", ["int k = 9, T[] = new int[k];", "Arrays.fill(T, 2);"]),
        (
            "new A.B().two()",
            ["sealed class A { non-sealed static class B extends A { int two() { return 2; } } }"],
        ),
        ("घात(2)", ["int घात(int n) { return n; }"]),
        ("two()", ["// Answer helper: it gives 2.\nint two() { return 2; }"]),
        ("text.length()", ['String text = """\n%d""";']),
        ("2", ["for (int i = 0; i < 137_000; i++) System.out.println(i);"]),
    ],
)
def test_a_statement_that_sets_up_an_answer_in_a_roundabout_way_is_run(read, cells):
    notebook = answering(OWN, {"10b": f"int twice(int n) {{ return {read} * n; }}"})
    notebook.cells[5:5] = map(cell, cells)
    assert earned(OWN, notebook) == [0, 1.5]


def test_a_helper_in_a_given_cell_counts_but_a_changed_parameter_does_not():
    notebook = answering(OWN, RIGHT | {"10b": CALLER})
    notebook.cells[2].source = f'Tree tree = Tree.parse("max(1)");\n{HELPER}'
    assert earned(OWN, notebook) == ALL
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
    assert '"7"' in work_in(PROBLEM, notebook).answers["10a"]
    assert earned(OWN, notebook) == [2, 0]


def test_a_later_experiment_does_not_undo_an_answer():
    notebook = answering(OWN, RIGHT)
    notebook.cells += [cell('myValue = "0";'), cell("int twice(int n) { return 0; }")]
    assert earned(OWN, notebook) == ALL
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
    assert earned(OWN, notebook) == ALL


@pytest.mark.parametrize("make", [new_raw_cell, new_markdown_cell])
@pytest.mark.parametrize("place", [5, 6])
def test_an_old_try_that_is_no_longer_code_is_not_marked(make, place):
    notebook = answering(OWN, RIGHT)
    notebook.cells.insert(place, make("// Answer 10b\nint twice(int n) { return 0; }"))
    assert earned(OWN, notebook) == ALL


def test_a_script_of_ones_own_is_loaded():
    notebook = answering(OWN, RIGHT | {"10b": ["%load mine.jsh", CALLER]})
    assert earned(OWN, notebook, beside={"mine.jsh": HELPER.encode()}) == ALL


def test_a_forgotten_semicolon_is_on_the_list_to_review():
    result = marked(OWN, answering(OWN, RIGHT | {"10b": "int twice(int n) { return 2 * n }"}))
    assert result.points() == 2 and "';' expected" in result.to_review()["Answer 10b"].message


def test_cells_are_known_without_their_ids():
    notebook = answering(OWN, RIGHT)
    bare = new_notebook(cells=[cell(old.source) for old in notebook.cells])
    assert earned(OWN, bare) == ALL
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


def test_text_that_only_looks_like_an_answers_heading_is_shown():
    text = "**Answer to the last question:** Mine."
    assert work_in(PROBLEM, answering(OWN, {"10c": [None, text]})).answers == {"10c": text}


@pytest.mark.parametrize(
    "spoiler", ["tree = null;", 'Tree tree = Tree.parse("max(1)");', 'String tree = "mine";']
)
def test_a_given_is_set_again_for_a_check(spoiler):
    assert earned(OWN, answering(OWN, RIGHT | {"10a": RIGHT["10a"] + spoiler})) == ALL


def test_given_cells_are_skipped_by_their_tag_alone():
    key = new_notebook(
        cells=[
            cell("var list = new ArrayList<Integer>();"),
            cell("list.add(1)"),
            cell("int spare() { return 1; }\nlist.clear()", "experiment"),
            cell("// Answer 1\nint x = 0;"),
            cell("// Check 1 (1 point)\nassert list.contains(x);"),
        ]
    )
    assert earned(key, answering(key, {"1": "// Answer 1\nint x = spare();"})) == [1]


def test_what_a_check_needs_from_a_cell_tagged_result_is_given_too():
    cells = [cell("int n = 4;\nn++", "result"), cell("// Answer 1\nint x = 0;")]
    key = new_notebook(cells=[*cells, cell("// Check 1 (1 point)\nassert x == n;")])
    assert earned(key, answering(key, {"1": "// Answer 1\nint n = 5, x = 5;"})) == [0]
    assert earned(key, answering(key, {"1": "// Answer 1\nint n = 5, x = 4;"})) == [1]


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
    tries = ["x = 5", "x = secret()", "x = best", "x = 1, best = 1;\nint secret() { return 1; }"]
    points = [earned(key, answering(key, {"1": f"// Answer 1\nint {code};"})) for code in tries]
    assert points == [[1], [0], [0], [0]]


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
    assert earned(key, new_notebook(cells=old)) == [1]
