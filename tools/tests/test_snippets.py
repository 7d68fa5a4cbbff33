"""Cutting a cell into snippets, and finding their names."""

import pytest

from plyground_tools.files import kit_notebooks, read_notebook
from plyground_tools.grade.java import snippets_of, with_asserts_on, words_of

DECLARED = {
    "int a = 1, b, c[] = {2, 3};": {"a", "b", "c"},
    "Map<String, List<int[]>> m = new HashMap<String, List<int[]>>();": {"m"},
    "final java.util.List<int[][]> größe;": {"größe"},
    "int[][] grid = {{1}, {2}};": {"grid"},
    'String s = """\n  } "; // x\n  """;': {"s"},
    "Runnable r = () -> { f(); };": {"r"},
    "var x = switch (k) { case 1 -> 2; default -> 3; };": {"x"},
    "static <T extends Comparable<T>> T[] best(T[] all) throws Exception { return all; }": {
        "best("
    },
    "@SuppressWarnings(\"x\") int f(int n) { return '}'; }": {"f("},
    "record Pair(int a, int b) {}": {"Pair"},
    "public class A<T> extends B implements C, D { int x; }": {"A"},
    "import java.time.Instant;": {"Instant", "Instant("},
    "if (a) x = 1; else if (b) { y(); } else z();": set(),
    "do { i++; } while (i < 3);": set(),
    "do i++; while (i < 3);": set(),
    "try { f(); } catch (Exception e) {} finally { g(); }": set(),
    "for (int i = 0; i < n; i++) { f(i); }": set(),
    "new Object() { int x; }.toString();": set(),
    "grid[0][1] = 5;": set(),
    "System.out.println(a < b);": set(),
    "%load setup.jsh": set(),
}


@pytest.mark.parametrize("source", DECLARED)
def test_a_snippet_is_cut_whole_and_declares_its_names(source):
    _, middle, last = snippets_of(f"int before;\n{source}\nwhile (after) {{}}")
    assert (middle.text, middle.declares, last.words[0]) == (source, DECLARED[source], "while")


def test_parameters_and_members_are_no_uses_but_a_compared_name_is():
    (method,) = snippets_of("int f(int[] grid) { return g(grid.length > limit) + h(x -> x.y); }")
    assert {"g(", "h(", "limit"} <= method.uses and not {"grid", "length", "x", "y"} & method.uses
    (check,) = snippets_of("Check.it(tree, (tree, random) -> tree)")
    assert "tree" in check.uses and "random" not in check.uses
    (check,) = snippets_of("Check.it((rows, k) -> play(rows, k), empty(rows))")
    assert "rows" in check.uses and "k" not in check.uses


def test_assignments_are_told_from_declarations_and_comparisons():
    (block,) = snippets_of("{ int a = 1; b[i][j] += 2; ++c; d--; if (e == f) g = 1; else h = 2; }")
    assert block.assigns == set("bcdgh")


def test_an_assert_becomes_a_test_that_can_fail():
    source = 'for (int n : all) assert n > 0 ? a : b : "bad " + n; // assert x;\nassert done'
    assert words_of(with_asserts_on(source)) == words_of(
        'for (int n : all) if (n > 0 ? a : b) {} else throw new AssertionError("bad " + n);'
        'if (done) {} else throw new AssertionError("A test failed.");'
    )


def test_no_word_of_any_shipped_cell_is_lost():
    cells = [
        c for path in kit_notebooks() for c in read_notebook(path).cells if c.cell_type == "code"
    ]
    for source in (cell.source for cell in cells):
        again = "\n".join(snippet.text for snippet in snippets_of(source))
        assert [w for w in words_of(again) if w != ";"] == [w for w in words_of(source) if w != ";"]
