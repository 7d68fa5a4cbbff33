"""Each step of the migration, on text. test_releases.py grades the releases' real keys."""

import copy

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from plyground_tools.files import kit_notebooks, read_notebook
from plyground_tools.homework import stand_in, student_edition
from plyground_tools.migration import migrated

BEGIN, END = "// BEGIN HIDDEN TESTS", "// END HIDDEN TESTS"
ERRORS = "// Check a (1 point)\nCheck.sudokuErrors(g -> count(g))"
CLIMB = "// Check b (1 point)\nCheck.hillClimbing((p, s, r) -> up(p, s, r))"
IMPORT = "import static plyground.problems.sudoku.SudokuGrids.*;\n"


def after_migration(*sources):
    old = new_notebook(cells=[new_code_cell(source) for source in sources])
    untouched = copy.deepcopy(old)
    new = migrated(old)
    assert old == untouched and migrated(new) == new
    return new


def last_of(*sources):
    return after_migration(*sources).cells[-1].source


@pytest.mark.parametrize("path", kit_notebooks(), ids=lambda path: path.stem)
def test_a_notebook_of_today_stays_as_it_is(path):
    key = read_notebook(path)
    for notebook in (key, student_edition(key)):
        assert migrated(notebook) == notebook


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("SudokuGrids.initialise(p, r)", "SudokuGrids.initialize(p, r)"),
        ("f(SudokuGrids :: initialise)", "f(SudokuGrids :: initialize)"),
        (IMPORT + "initialise(p, r)", IMPORT + "initialize(p, r)"),
        ('Check.bestTwo(f(a, b), "1, 2)")', 'Check.bestTwo(f(a, b), "", "1, 2)")'),
        ("Check.beamRounds(s, m, n, a, b)", "Check.lastRound(s, m, n, a, b)"),
        ("Check.beamRounds(s, m, 2, all)", "Check.lastRound(s, m, 2, all)"),
    ],
)
def test_an_old_call_becomes_todays(old, new):
    assert last_of(old) == new


@pytest.mark.parametrize(
    "source",
    [
        'print("SudokuGrids.initialise"); // Check.bestTwo(a, b)',
        "initialise(p, r); mine.initialise(p, r);",
        IMPORT + "int[][] initialise(int[][] p) { return p; }\ninitialise(p)",
        "Check.beamRounds(beam, k, listed, circled)",
        "Check.beamRounds(beam, k, all)",
        "Check.bestTwo(dice, myBest",
        "Check.bestTwo(",
        "if (isHard) Check.hiddenCases(1);\nCheck.sudokuErrors(g -> 0)",
    ],
)
def test_what_only_looks_old_stays(source):
    assert last_of(source) == source


def test_what_a_student_wrote_in_words_stays():
    notebook = new_notebook(cells=[new_markdown_cell("I call SudokuGrids.initialise(p, r).")])
    assert migrated(notebook) == notebook


def test_an_experiment_with_no_order_and_clues_takes_those_of_its_first_climb():
    source = last_of("Check.sudokuExperiment(mine, runs, rate, mean)")
    assert source.index("order()") < source.index("clueCount()") < source.index("runs, rate, mean)")


def test_a_stand_in_calls_right_code():
    old = "plyground.exercise.internal.code.StandIns"
    lines = [f"int count(int[][] g) {{ return {old}.numErrors(g); }}\n", f'{old}.replace("a");']
    cell = new_code_cell(ERRORS, metadata={"plyground": {"standIn": lines}})
    (new,) = migrated(new_notebook(cells=[cell])).cells
    right = "int count(int[][] g) { return plyground.exercise.RightCode.numErrors(g); }"
    assert (stand_in(new), stand_in(cell)) == (right, "".join(lines))


def test_a_later_check_names_the_earlier_ones_of_its_topic_and_keeps_its_seed_hidden():
    other = "// Check x (1 point)\nCheck.connectSuccessors((b, p) -> next(b, p))"
    climb = CLIMB.replace("\n", f"\n{BEGIN}\nCheck.hiddenCases(7);\n{END}\n")
    assert last_of(ERRORS, other, climb).split("\n    ") == [
        "// Check b (1 point)\nCheck",
        '.after("a", c -> c.sudokuErrors(g -> count(g)))',
        BEGIN,
        ".hiddenCases(7)",
        END,
        ".hillClimbing((p, s, r) -> up(p, s, r))",
    ]


def test_the_new_lambda_hides_no_name():
    assert "cc -> cc.sudokuErrors(c -> count(c))" in last_of(ERRORS.replace("g", "c"), CLIMB)


def test_a_hidden_check_is_not_given_away_by_a_later_one():
    key = after_migration(ERRORS.replace("\n", f"\n{BEGIN}\n") + f"\n{END}", CLIMB)
    assert "count" in key.cells[-1].source
    assert "count" not in student_edition(key).cells[-1].source


def test_a_check_that_has_local_variables_is_not_named_later():
    local = "// Check a (1 point)\n{ int n = 1; Check.sudokuErrors(g -> n); }"
    assert last_of(local, CLIMB) == CLIMB


def test_a_notebook_with_a_chain_gets_no_further_parts():
    assert last_of(ERRORS.replace("Check.", "Check.hiddenCases(1)."), CLIMB) == CLIMB


def test_hidden_cases_of_a_constraint_check_are_a_test_of_their_own():
    old = f"{BEGIN}\nCheck.hiddenCases(7);\n{END}\nConstraintCheck.revise(mine)"
    assert last_of(old) == old.replace("(7)", "(7).revise(mine)")
