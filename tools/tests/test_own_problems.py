"""An instructor's own problem, with the slips of someone who is used to another grader."""

import nbformat
import pytest
from classroom import TWICE, cell
from nbformat.v4 import new_markdown_cell, new_notebook
from support import in_process

from plyground_tools import handout
from plyground_tools.files import kit_notebooks, read_notebook
from plyground_tools.handout.hidden import require_no_hidden_data
from plyground_tools.handout.slips import require_no_slip
from plyground_tools.home import Refusal

CHECK = "// Check 10b (2 points)\nassert twice(4) == 8;"
HIDDEN = "\n// BEGIN HIDDEN TESTS\n{}\n// END HIDDEN TESTS"


def from_nbgrader(source, **role):
    made = cell(source)
    made.metadata["nbgrader"] = role
    return made


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        (cell("### Part d\n\n**Answer 10d:** Why?\n\nBecause."), "students get what follows"),
        (cell("**answer 10d (2 points):** Why?\n\nBecause."), "students get what follows"),
        (new_markdown_cell("Answer d (2 points): Why?\n\nBecause."), "students get what follows"),
        (cell("**Answer:** Because."), "students get what follows"),
        (cell("**Answer 10d** (2 points): Why?"), "do not count"),
        (cell("**Answer 10d (2 pts):** Why?"), "do not count"),
        (cell("// Check 10a (3 pts)\nassert true;"), "earns no points"),
        (cell("// check a [1,5 Points]\nassert true;"), "earns no points"),
        (cell("// Check 10a: 3 marks\nassert true;"), "earns no points"),
        (cell(f"import java.text.*;\n{CHECK}"), "earns no points"),
        (cell(f"{CHECK}\n{CHECK}"), "its own cell"),
        (cell("int z = 42;", "Solutions"), 'The tag "Solutions"'),
        (cell("int z = 42; // SOLUTION"), "hides nothing"),
        (cell("// HIDDEN\nassert true;"), "hides nothing"),
        (from_nbgrader("int z = 42;", solution=True), "this is an answer"),
        (from_nbgrader("// Answer 1a\nint z = 42;", solution=True), "this is an answer"),
        (from_nbgrader("# Because.", solution=True, grade=True), "this is an answer"),
        (from_nbgrader("assert true;", grade=True), "this test has points"),
        (cell(TWICE + HIDDEN.format("assert true;")), "would never run"),
        (cell("// BEGIN SOLUTION"), "do not pair up"),
    ],
)
def test_a_mark_that_is_almost_right_is_refused_by_its_cell(slip, said):
    with pytest.raises(Refusal, match=f"own.ipynb:\n  Cell 2: .*{said}"):
        require_no_slip("own.ipynb", new_notebook(cells=[cell("# A problem"), slip]))


@pytest.mark.parametrize(
    ("doubt", "said"),
    [
        (new_markdown_cell("Answer: 12 points."), "students get what follows"),
        (cell("assert twice(9) == 18;", "solution"), "earn no points"),
        (cell("int given = 1;" + HIDDEN.format("assert given == 1;")), "earn no points"),
    ],
)
def test_what_only_looks_like_a_slip_gets_a_warning(capsys, doubt, said):
    require_no_slip("own.ipynb", new_notebook(cells=[doubt]))
    assert said in capsys.readouterr().err


def test_sound_cells_get_no_word(capsys):
    sound = [
        cell("// Check that 3 points lie on a line.\nint n = 3; // the solution"),
        cell("# Marks\nAnswer the questions for 5 points.\n```\n**Answer 1b:** Why?\n```"),
        cell("### Part d\n**Answer 10d:** 7.", "solution"),
        cell(HIDDEN.format(CHECK)),
        from_nbgrader(TWICE, solution=True),
        from_nbgrader(CHECK, grade=True),
        from_nbgrader("**Answer 10d (1 point):** Why?\n\nBecause.", solution=True, grade=True),
    ]
    for key in (new_notebook(cells=sound), *map(read_notebook, kit_notebooks())):
        require_no_slip("own.ipynb", key)
        require_no_hidden_data("own.ipynb", key)
    assert capsys.readouterr().err == ""


def test_the_cases_of_a_hidden_test_do_not_belong_in_the_data_folder():
    test = HIDDEN.format('Files.readString(Path.of("../data/cases.txt"));')
    with pytest.raises(Refusal, match=r"reads \.\./data/cases\.txt, but students get"):
        require_no_hidden_data("own.ipynb", new_notebook(cells=[cell(CHECK + test)]))


def hand_out(folder, *sources):
    key = new_notebook(cells=[cell(source) for source in ("%load setup.jsh", *sources)])
    nbformat.write(key, folder / "own.ipynb")
    return in_process(handout, folder / "hw", "--problems", folder / "own.ipynb")


def test_two_answers_of_one_name_are_refused(tmp_path):
    with pytest.raises(Refusal, match="More than one answer is called 10b"):
        hand_out(tmp_path, TWICE, CHECK, TWICE)


@pytest.mark.long
@pytest.mark.parametrize(
    ("sources", "said"),
    [
        ([TWICE.partition("\n")[2], CHECK], 'must start like "// Answer 1a"'),
        ([TWICE, CHECK + HIDDEN.format("assert twice(-3) == 6;")], "A test failed."),
    ],
)
def test_a_key_that_would_fail_a_right_answer_is_not_handed_out(tmp_path, sources, said):
    with pytest.raises(Refusal, match=said):
        hand_out(tmp_path, *sources)
    assert not (tmp_path / "hw").exists()
