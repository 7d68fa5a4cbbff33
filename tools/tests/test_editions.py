"""What a student edition hides, what the grading edition keeps, and the proof of it. No kernel."""

import base64
import json

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from plyground_tools.files import write_notebook
from plyground_tools.grade.seeds import set_seed
from plyground_tools.handout import drafted
from plyground_tools.handout.hidden import require_no_leak
from plyground_tools.handout.kit import bring_linked_files
from plyground_tools.home import Refusal
from plyground_tools.homework import (
    PLACEHOLDER,
    answer_name,
    answer_points,
    grading_edition,
    hidden_tests,
    student_edition,
)

HEAD = "// Check 1a (2 points)"
SHOWN = "Check.value(tree, mine);"
SECRET = "if (twice(12345) != 24690) throw new AssertionError();"
ANSWER = """// Answer 1a
int twice(int n) {
  // BEGIN SOLUTION
  int doubled = n + n;
  return doubled < n ? -1 : doubled;
  // END SOLUTION
}"""


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": list(tags)})


def notebook(*cells):
    return new_notebook(cells=list(cells))


def sources(edition):
    return [cell.source for cell in edition.cells]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "marker",
    ["// {} HIDDEN TESTS", "  /// {} hidden tests ", "// ### {} SOLUTION", "/* {} HIDDEN TEST */"],
)
def test_a_hidden_test_is_kept_from_students_and_for_the_grader(marker, ending):
    lines = [HEAD, marker.format("BEGIN"), SECRET, marker.format("END"), SHOWN]
    key = notebook(code(ending.join(lines)))
    assert sources(student_edition(key)) == [f"{HEAD}\n{SHOWN}"]
    assert hidden_tests(student_edition(key).cells[0]) == "some"
    assert sources(grading_edition(key)) == [f"{HEAD}\n{SECRET}\n{SHOWN}"]


def test_a_check_may_be_hidden_altogether():
    marked = f"{HEAD}\n// BEGIN HIDDEN TESTS\n{SECRET}\n// END HIDDEN TESTS"
    key = notebook(code(f"{HEAD}\n{SECRET}", "solution"), code(marked), code("1", "solution"))
    (cell,) = student_edition(key).cells
    assert "12345" not in cell.source and hidden_tests(cell) == "all"
    assert sources(grading_edition(key)) == [f"{HEAD}\n{SECRET}"] * 2


def test_both_editions_have_the_same_blank_whatever_the_line_ending():
    blank = "// Answer 1a\nint twice(int n) {\n  // YOUR CODE HERE\n  throw Check.notAnswered();\n}"
    for edition in (student_edition, grading_edition):
        assert sources(edition(notebook(code(ANSWER.replace("\n", "\r\n"))))) == [blank]


@pytest.mark.parametrize(
    "marker",
    ["// {} SOLUTION", "<!-- {} SOLUTION -->", "=== {} MARK SCHEME ===", "**{} SOLUTION**"],
)
def test_markdown_loses_its_solution_and_the_pictures_in_it(marker):
    hidden = f"{marker.format('BEGIN')}\nIt is 42. ![](attachment:a.png)\n{marker.format('END')}"
    prose = new_markdown_cell(f"Why?\n{hidden}\nSee `// BEGIN SOLUTION`.")
    prose.attachments = {"a.png": {"image/png": "AAAA"}}
    answer = new_markdown_cell(f"**Answer 1b (2.5 points):** Why?\nBe brief.\n{hidden}")
    edition = student_edition(notebook(prose, answer))
    assert sources(edition) == [
        "Why?\nSee `// BEGIN SOLUTION`.",
        f"**Answer 1b (2.5 points):** Why?\nBe brief.\n\n{PLACEHOLDER}",
    ]
    assert "AAAA" not in json.dumps(edition)
    assert (answer_name(answer), answer_points(answer)) == ("1b", 2.5)


@pytest.mark.parametrize(
    "cell",
    [
        code("// BEGIN SOLUTION\nint x;"),
        code("int x;\n// END HIDDEN TESTS"),
        code("// BEGIN SOLUTION\nint x;\n// END HIDDEN TESTS"),
        code("int x = /* BEGIN SOLUTION */ 7 /* END SOLUTION */;"),
        new_markdown_cell("It is <!-- BEGIN SOLUTION -->7<!-- END SOLUTION -->."),
    ],
)
def test_markers_that_do_not_pair_up_are_refused(cell):
    with pytest.raises(Refusal, match="do not pair up"):
        student_edition(notebook(cell))


def picture_of(text):
    svg = f"<svg><text>{text.replace('<', '&lt;')}</text></svg>"
    return f'<img src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}">'


BODY = "int doubled = n + n;\nreturn doubled < n ? -1 : doubled;"


@pytest.mark.parametrize(
    ("extra", "place"),
    [
        (code(f"int other(int n) {{\n{BODY}\n}}"), "in cell 3"),
        (new_markdown_cell(f"Hint: `{SECRET}`"), "in cell 3"),
        (new_code_cell("1", metadata={"backup": [BODY]}), "metadata of cell 3"),
        (new_code_cell("1", outputs=[new_output("stream", text=SECRET)]), "output of cell 3"),
        (
            new_code_cell(
                "1", outputs=[new_output("display_data", {"text/html": picture_of(BODY)})]
            ),
            "output of cell 3",
        ),
    ],
)
def test_a_hidden_text_is_found_wherever_it_is_left(tmp_path, extra, place):
    check = f"{HEAD}\n{SHOWN}\n// BEGIN HIDDEN TESTS\n{SECRET}\n// END HIDDEN TESTS"
    key = notebook(code(ANSWER), code(check))
    edition = student_edition(key)
    write_notebook(edition, tmp_path / "a.ipynb")
    require_no_leak([key], tmp_path)
    edition.cells.append(extra)
    write_notebook(edition, tmp_path / "a.ipynb")
    with pytest.raises(Refusal, match=place):
        require_no_leak([key], tmp_path)


@pytest.mark.parametrize(
    ("before", "seed", "after"),
    [
        ("long seed = 1; // any", 11, "long seed = 11; // any"),
        ("int runs = 5, seed = 1, n = 2;", -3, "int runs = 5, seed = -3, n = 2;"),
        (
            "int myseed = 1;\nfinal long seed=1L;",
            2**40,
            f"int myseed = 1;\nfinal long seed={2**40}L;",
        ),
        ("int size = 4;", 11, "int size = 4;"),
    ],
)
def test_an_own_problem_gets_the_seed_if_it_has_one(before, seed, after):
    key = notebook(code(before, "parameters"))
    assert set_seed(seed, "own", key.cells) == (before != after)
    assert sources(key) == [after]


def test_a_picture_in_html_or_by_a_label_comes_along(tmp_path):
    for name in ("a.png", "b.png"):
        (tmp_path / name).write_text(name)
    key = notebook(new_markdown_cell('<img width=9 src="a.png"> ![x][fig]\n\n[fig]: b.png'))
    bring_linked_files(key, tmp_path, tmp_path / "kit", set())
    assert sorted(path.name for path in tmp_path.glob("kit/notebooks/*")) == ["a.png", "b.png"]


def test_pictures_come_along_and_other_links_lose_their_target(tmp_path):
    for name in ("a b.png", "key.pdf"):
        (tmp_path / name).write_text(name)
    text = "![x](a%20b.png) [next](2.ipynb) [web](https://example.org) `f[0](x)` [key](key.pdf)"
    edition = notebook(new_markdown_cell(text))
    bring_linked_files(edition, tmp_path, tmp_path / "kit", {"2.ipynb"})
    assert sources(edition) == [text.replace("[key](key.pdf)", "key (not in this handout)")]
    assert [path.name for path in (tmp_path / "kit/notebooks").iterdir()] == ["a b.png"]


def test_an_empty_folder_is_filled_and_not_replaced(tmp_path):
    before = tmp_path.stat().st_ino
    with pytest.raises(KeyboardInterrupt), drafted(tmp_path / "new/week") as draft:
        (draft / "key").mkdir()
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []
    with drafted(tmp_path) as draft:
        (draft / "key").mkdir()
    assert list(tmp_path.iterdir()) == [tmp_path / "key"] and tmp_path.stat().st_ino == before
