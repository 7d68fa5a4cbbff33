"""The engine gives the verdicts that Run All shows on the real kernel."""

from random import Random

import pytest
from classroom import answering, cell, marked
from nbformat.v4 import new_notebook

from plyground_tools.homework import check_of, verdicts_in
from plyground_tools.kernel import errors_of
from plyground_tools.run import code_cells

KEY = new_notebook(
    cells=[
        cell("%load setup.jsh"),
        cell('Tree tree = Tree.parse("max(min(3, 12), min(2, 4), 1/3)").withNames();'),
        cell('// Answer a\nString myValues = "";'),
        cell("// Check a (4 points)\nCheck.values(tree, myValues)"),
        cell("// Answer b\nint numErrors(int[][] grid) {\n  throw Check.notAnswered();\n}"),
        cell("// Check b (4 points)\nCheck.sudokuErrors(grid -> numErrors(grid))"),
        cell("// Answer c\nint twice(int n) {\n  throw Check.notAnswered();\n}"),
        cell("// Check c (4 points)\nif (twice(4) != 8) throw new AssertionError();"),
    ]
)
COUNT = """
int numErrors(int[][] g) {
  int n = g.length, k = (int) Math.sqrt(n), errors = 0;
  for (int i = 0; i < n; i++) {
    int u = i;
    errors += repeats(n, j -> g[u][j]) + repeats(n, j -> g[j][u]);
    errors += repeats(n, j -> g[u / k * k + j / k][u % k * k + j % k]);
  }
  return errors;
}"""
REPEATS = [
    "int repeats(int n, IntUnaryOperator at) {"
    " return n - (int) IntStream.range(0, n).map(at).distinct().count(); }",
    "record Seen(Set<Integer> all) {}\nint repeats(int n, IntUnaryOperator at) {"
    " var s = new Seen(new TreeSet<>()); for (int j = 0; j < n; j++) s.all().add(at.applyAsInt(j));"
    " return n - s.all().size(); }",
    'int repeats(int n, IntUnaryOperator at) { System.out.print("");'
    " return (int) IntStream.range(0, n).map(at).distinct().count() < n ? 1 : 0; }",
    "long repeats(int n) { return n; }",
]
ANSWERS = {
    "a": [
        ['String myValues = "M = 3, N1 = 3, N2 = 2";'],
        ['String myValues = "M = 3, N1 = 3, N2 = 4"'],
        ['var myValues = """\n  M = 3\n  N1 = 3""";', 'myValues += ", N2 = 2";'],
        ['String myValues = "M = 3, N1 = ?";', "myValues.length()"],
        ['String other = "M = 2", myValues = other;'],
        ['String myValues = "M = 3;'],
        [None],
    ],
    "b": [
        *([helper, COUNT] for helper in REPEATS),
        *([COUNT, helper] for helper in REPEATS),
        [REPEATS[0] + COUNT.replace("i < n", "i <= n")],
        [REPEATS[1], COUNT, REPEATS[2]],
        [None],
    ],
    "c": [
        ["int twice(int n) { return n << 1; }"],
        ["long twice(long n) { return n + n; }", "int twice(int n) { return 0; }"],
        ["int f = 1;", "f <<= 1;", "int twice(int n) { return f * n; }"],
        ["int twice(int n) { return f * n; }", "int f = 2;", "int f;"],
        ["enum E { IT; int f; }\nE.IT.f = 2;", "int twice(int n) { return E.IT.f * n; }"],
        ["import static java.lang.Math.*;", "int twice(int n) { return multiplyExact(2, n); }"],
        ["int twice(int n) { return n == 0 ? 0 : twice(n + 1); }"],
        ["int twice(int n) { assert n < 0; return 2 * n; }"],
        ["int twice(int n) { return 2 * n }"],
        ["int घात(int n) { return n; }\nint twice(int n) { return 2 * घात(n); }"],
    ],
}
SCRATCH = [
    "int tryout = 1 / 0;",
    "not java at all",
    "for (int i = 0; i < 500; i++) System.out.println(i);",
    "// only a comment",
    "display(Minimax.solve(tree));",
    "import java.time.*;\nLocalDate.now()",
    "class Node<T> { T value; Node<T> next; }\nnew Node<String>().next.value",
    'String s = "a"; s + s',
]


def generated(seed):
    """Each way to answer comes in turn, among random scratch cells."""
    random = Random(seed)
    answers = {name: ways[seed % len(ways)] for name, ways in ANSWERS.items()}
    notebook = answering(KEY, answers)
    for source in random.sample(SCRATCH, 3):
        notebook.cells.insert(random.randrange(2, len(notebook.cells)), cell(source))
    return notebook


def shown_by(check):
    verdicts = verdicts_in(check)
    if verdicts and verdicts[-1]["status"] != "blank":
        return verdicts[-1]["earned"]
    return 0 if errors_of(check) else 1


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(2, 22))]
)
def test_the_engine_agrees_with_the_kernel(fresh_kernel, seed):
    notebook = generated(seed)
    for code in code_cells(notebook):
        fresh_kernel.run(code, 60)
    shares = [outcome.share for outcome in marked(KEY, notebook, seconds=10).outcomes]
    assert shares == [shown_by(check) for check in filter(check_of, notebook.cells)]
