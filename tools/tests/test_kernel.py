"""What a student does in a cell, on the real kernel."""

import shutil
import subprocess
import threading

import pytest
from support import forgetting, notebook_kernel, run_cell, value_of

from plyground_tools.home import HOME, NOTEBOOKS, jar_of
from plyground_tools.homework import is_unanswered
from plyground_tools.kernel import BRIEF, Kernel, errors_of

GIVEN = """
Tree tree = Tree.parse("max(min(3, 12, 8), min(2, 4, 6), min(14, 5, 2))");
Tree dice = Tree.parse("max(chance(1/2: 8, 1/2: 6), chance(1/2: 0, 1/2: 9))");
var twist = TicTacTwist.of("2 5 2 / 5 1 5 / 2 5 2", "X.. / X.O / OOX", 'O');
var random = new Random(7);
var climber = HillClimbing.steepest().sideways(10).restarts(10);
var batch = Batch.run(100, 42, r -> climber.run(Sudoku.random(2, 5, r), r));
var chart = org.knowm.xchart.QuickChart.getChart("t", "x", "y", "s", null, new double[] {1, 4, 2});
"""

VALUES = {
    "tree.size()": "13",
    "Minimax.solve(tree).value()": "3",
    "Minimax.solve(tree).value().doubleValue()": "3.0",
    "AlphaBeta.solve(tree).leavesVisited()": "7",
    "Expectiminimax.solve(dice).value()": "7",
    "Star1.solve(dice, 0, 10).leavesVisited()": "3",
    "Star2.solve(dice, 0, 10).value()": "7",
    "Minimax.solve(Tree.of(twist)).bestMoves()": "[B3, B2]",
    "Expectiminimax.solve(Tree.of(twist).withRandom(Player.MAX)).value()": "-7",
    "Expectiminimax.solve(Tree.of(Yahtzee.rolled(3, 4, 4))).value()": "23/2",
    'Expectiminimax.solve(Tree.of(Earthquake.after("366634"), 3, p -> 0)).value()': "1/6",
    "Match.play(ConnectK.empty(4, 4, 3), Agent.alphaBeta(), Agent.alphaBeta()).moves()": (
        "[1, 1, 2, 2, 3]"
    ),
    'ConnectFour.score("4455")': "18",
    "batch.successRate() + batch.meanCost()": "1.0",
    "batch.table().rowCount()": "100",
    'Queens.board("2411").attackingPairs()': "1",
    'Queens.board("2411").number()': "392",
    "new int[][] {{1, 20}, {3, 4}}": "[ 1, 20]\n[ 3,  4]",
}

DRAWN = [
    "AlphaBeta.solve(tree)",
    "Match.play(ConnectK.empty(6, 7, 4), Agent.alphaBeta(6), Agent.alphaBeta(6))",
    "climber.run(Sudoku.random(2, 5, random), random)",
    "Batch.run(1000, 42, r -> HillClimbing.steepest().run(Queens.problem(8), r))",
    "batch.table()",
    "chart",
    "View.row(chart, new java.awt.image.BufferedImage(3, 2, 1))",
    "new Tree[] {tree, dice}",
]

ENDLESS = [
    "Agent.alphaBeta().decide(ConnectK.empty(32, 32, 5))",
    "Agent.star2(40, -1, 1).decide(Earthquake.empty())",
    "Batch.run(1_000_000, 1, r -> climber.run(Sudoku.random(4, 90, r), r))",
    'ConnectFour.score("1")',
    'new Object() { public String toString() { return String.valueOf(ConnectFour.score("1")); } }',
]


@pytest.fixture(scope="module")
def kernel(shared_kernel):
    forgetting(shared_kernel)
    for source in ("%load setup.jsh", GIVEN):
        assert value_of(shared_kernel, source) == ""
    return shared_kernel


def html_of(kernel, source):
    cell = run_cell(kernel, source)
    assert errors_of(cell) == []
    return cell.outputs[-1].data["text/html"]


@pytest.mark.parametrize("source", VALUES)
def test_a_cell_has_its_value(kernel, source):
    assert value_of(kernel, source) == VALUES[source]


@pytest.mark.parametrize("source", DRAWN)
def test_a_result_draws_itself(kernel, source):
    html = html_of(kernel, source)
    assert "<img" in html or "<table" in html


def test_a_cell_says_which_variables_it_empties(kernel):
    value_of(kernel, "double rate() { return 0.25; }\nvar first = rate();\nint other = 3;")
    note = value_of(kernel, "double rate() { return 0.5; }")
    assert "has emptied first." in note and value_of(kernel, "first + other") == "3.0"
    assert value_of(kernel, "double rate() { return 0.75; }\nvar first = rate();") == ""


def test_a_check_passes_or_is_a_short_cell_error(kernel):
    value_of(kernel, 'Check.value(dice, "7")')
    for wrong in ('Check.value(dice, "8")', "Check.sudokuErrors(grid -> 0)"):
        (error,) = errors_of(run_cell(kernel, wrong))
        assert error == "The check did not pass. The reason is above."


@pytest.mark.parametrize(
    ("source", "is_blank"),
    [
        ("throw Check.notAnswered();", True),
        ("Batch.run(4, 1, r -> { throw Check.notAnswered(); })", True),
        ('throw new AssertionError("not answered yet");', False),
    ],
)
def test_the_error_of_a_blank_answer_has_a_name_of_its_own(kernel, source, is_blank):
    cell = run_cell(kernel, source)
    assert errors_of(cell) and is_unanswered(cell) == is_blank


@pytest.mark.parametrize("source", ENDLESS)
def test_an_interrupt_stops_a_long_job_and_the_kernel_carries_on(kernel, source):
    threading.Timer(1.5, kernel._manager.interrupt_kernel).start()
    (error,) = errors_of(run_cell(kernel, source))
    assert error == "Stopped: you interrupted the kernel."
    assert value_of(kernel, "Minimax.solve(tree).value()") == "3"


def test_one_interrupt_stops_all_the_cells_that_wait(kernel):
    client = kernel._client
    value_of(kernel, "int ran = 0;")
    requests = [client.execute(source) for source in [ENDLESS[2], "ran++", ENDLESS[2], "ran++"]]
    threading.Timer(0.5, kernel._manager.interrupt_kernel).start()
    replies, errors = {}, []
    while requests[-1] not in replies:
        reply = client.get_shell_msg(timeout=60)
        replies[reply["parent_header"]["msg_id"]] = reply["content"].get("status")
    while True:
        message = client.get_iopub_msg(timeout=60)
        errors += message["content"].get("traceback", [])
        is_last = message["parent_header"].get("msg_id") == requests[-1]
        if is_last and message["content"].get("execution_state") == "idle":
            break
    assert [replies[request] for request in requests] == ["error", *["aborted"] * 3]
    assert errors == [
        "Stopped: you interrupted the kernel. The cells that were waiting did not run."
    ]
    assert value_of(kernel, "ran") == "0"


@pytest.mark.parametrize("source", ["new Loop()", "List.of(new Loop())"])
def test_a_value_that_cannot_be_shown_fails_only_its_cell(kernel, source):
    value_of(kernel, 'class Loop { public String toString() { return "a" + this; } }')
    (error,) = errors_of(run_cell(kernel, source))
    assert error.splitlines() == [
        "The cell ran, but its value cannot be shown.",
        "StackOverflowError: toString() calls itself without end, or too deeply.",
    ]
    assert value_of(kernel, "1 + 1") == "2"


def test_the_svg_export_of_xchart_says_what_to_use(kernel):
    encoder = "org.knowm.xchart.VectorGraphicsEncoder"
    source = f'{encoder}.saveVectorGraphic(chart, "c", {encoder}.VectorGraphicsFormat.SVG)'
    (error,) = errors_of(run_cell(kernel, source))
    assert error.endswith('Picture.of(chart).save(Path.of("chart.svg"))')
    assert value_of(kernel, 'Picture.of(chart).svg().startsWith("<svg")') == "true"


@pytest.mark.parametrize(
    "source",
    [
        "import java.nio.file.*;\nimport plyground.core.*;\n%load setup.jsh",
        "// Answer 1a\r\nimport java.time.*;\r\nint one() { return 1; }",
        "import java.util.*;\nimport java.io.*;\nimport java.util.zip.*;",
        "import java.text.*; // for numbers\n\n",
        "int two = 2;\n/* all\n of it */ import static\n  java.lang.Math.*",
    ],
)
def test_an_import_leaves_the_variables_and_the_other_imports(kernel, source):
    value_of(kernel, source)
    assert value_of(kernel, 'Stream.of(Tree.parse("max(1)"), tree).toList().get(1).size()') == "13"


def test_an_import_in_a_text_or_a_comment_stays_as_it_is(kernel):
    source = (
        '/*\nimport no.where.*;\n*/\nvar text = """\n\nimport a.*;\n""";\ntext.lines().toList()'
    )
    assert value_of(kernel, source) == "[, import a.*;]"
    (error,) = errors_of(run_cell(kernel, "// mine\nimport no.where.*;"))
    assert "no.where" in error and "does not exist" in error


def test_another_java_kernel_gets_one_sentence():
    script = (NOTEBOOKS / "setup.jsh").read_text(encoding="utf-8")
    first = script[: script.index("plyground.jupyter.Notebook")]
    command = ["jshell", "-J-XX:TieredStopAtLevel=1", "--execution", "local", "-"]
    said = subprocess.run(command, input=first, capture_output=True, text=True, timeout=120)
    assert "This notebook needs the IJava kernel" in said.stdout + said.stderr


@pytest.mark.parametrize(
    "place", ["tr_TR.ISO-8859-9", pytest.param("de_DE.windows-1252", marks=pytest.mark.long)]
)
def test_results_are_the_same_in_any_locale_and_with_no_display(kernel, place, monkeypatch):
    monkeypatch.setenv("DISPLAY", "nowhere")
    locale, charset = place.split(".")
    language, country = locale.split("_")
    options = (f"-Duser.language={language}", f"-Duser.country={country}")
    sources = [
        'Stepper.of(AlphaBeta.solve(Tree.parse("MAX(MIN(1.5, −2), MIN(−3, 1000),)")))',
        "climber.run(Sudoku.random(2, 5, new Random(1)), new Random(1))",
        "batch",
        'Queens.board("2411")',
    ]
    with notebook_kernel(*options, f"-Dfile.encoding={charset}") as abroad:
        value_of(abroad, "%load setup.jsh")
        value_of(abroad, GIVEN)
        for source in sources:
            assert html_of(abroad, source) == html_of(kernel, source)


def test_a_missing_jar_is_explained_and_a_replaced_one_does_no_harm(tmp_path):
    for folder in ("notebooks", "lib/target"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "pom.xml").touch()
    shutil.copy(NOTEBOOKS / "setup.jsh", tmp_path / "notebooks")
    jar = tmp_path / "lib/target/plyground.jar"
    with Kernel(tmp_path / "notebooks", BRIEF) as kernel:
        assert "./plyground lab" in errors_of(run_cell(kernel, "%load setup.jsh"))[0]
        shutil.copy(jar_of(HOME), jar)
        value_of(kernel, "%load setup.jsh")
        jar.write_bytes(b"half a build")
        assert "<img" in html_of(kernel, 'Stepper.of(Minimax.solve(Tree.parse("max(1, 2)")))')
