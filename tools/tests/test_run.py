import os
import signal
import subprocess
import time

import nbformat
import pytest
from support import plyground, write

from plyground_tools.files import find_notebook, find_notebooks, read_notebook
from plyground_tools.home import HOME, Refusal
from plyground_tools.kernel import BRIEF

QUICK = {"JAVA_TOOL_OPTIONS": " ".join(BRIEF)}


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    """One command on several notebooks, in a folder that is no kit's."""
    folder = tmp_path_factory.mktemp("my work")
    (folder / "mine.txt").write_text("3.4. / ...1 / 2... / .4.3")
    files = 'Stream.of("mine.txt", "../data/sudoku/four-clues.txt")'
    count = f"{files}.mapToInt(name -> Sudoku.read(Path.of(name)).size()).sum()"
    blank = 'Check.value(Tree.parse("max(1, 2)"), "")'
    good = read_notebook(write(folder / "good one.ipynb", "%load setup.jsh", blank, count, "6 * 7"))
    good.cells.append(nbformat.v4.new_code_cell('Live.slider("n", 1, 3).show(n -> n)'))
    good.cells[1].metadata.tags = ["practice"]
    nbformat.write(good, folder / "good one.ipynb")
    wrong = blank.replace('""', '"1"')
    write(folder / "bad.ipynb", "%load setup.jsh", wrong, "1 / 0", "2 + 2", "System.exit(0)", "3")
    unloaded = write(folder / "unloaded.ipynb", "%load setup.jsh\nint x = no;", "1").read_bytes()
    return folder, plyground("run", "*.ipynb", cwd=folder, **QUICK), unloaded


def last_value(path, cell):
    return read_notebook(path).cells[cell].outputs[0].data["text/plain"]


def test_saves_outputs_and_fails_on_an_error_or_a_lost_kernel(ran):
    folder, result, _ = ran
    assert result.returncode == 1
    assert "/ by zero" in result.stderr and "ended the kernel" in result.stderr
    assert last_value(folder / "good one.ipynb", 3) == "42"
    assert last_value(folder / "bad.ipynb", 3) == "4"


def test_a_failed_check_gives_its_reason_in_the_terminal(ran):
    _, result, _ = ran
    assert "value is not 1" in result.stderr.partition("The reason is above")[0]


def test_a_control_is_saved_without_the_script_that_names_its_kernel(ran):
    html = read_notebook(ran[0] / "good one.ipynb").cells[4].outputs[0].data["text/html"]
    assert "still picture" in html and "<script" not in html


def test_a_notebook_outside_the_kit_runs_and_blank_practice_fails_nothing(ran):
    folder, result, _ = ran
    assert "good one.ipynb: ok" in result.stderr
    assert last_value(folder / "good one.ipynb", 2) == "13"
    assert read_notebook(folder / "good one.ipynb").cells[0].source == "%load setup.jsh"


def test_a_failed_set_up_never_changes_the_file(ran):
    folder, result, before = ran
    assert "The library did not load" in result.stderr
    assert (folder / "unloaded.ipynb").read_bytes() == before


def test_check_notices_stale_output_and_standard_error_and_saves_nothing(tmp_path):
    path = write(tmp_path / "a.ipynb", "6 * 7", 'System.err.println("careful")')
    notebook = nbformat.read(path, 4)
    notebook.cells[0].execution_count = 1
    notebook.cells[0].outputs = [nbformat.v4.new_output("display_data", {"text/plain": "41"})]
    nbformat.write(notebook, path)
    before = path.read_bytes()
    result = plyground("run", "--check", path, **QUICK)
    assert result.returncode == 1
    assert "-41" in result.stderr and "+42" in result.stderr
    assert "wrote to standard error" in result.stderr
    assert path.read_bytes() == before


def test_names_a_missing_or_damaged_notebook(tmp_path):
    (tmp_path / "cut.ipynb").write_text('{"cells": [')
    assert "not a whole Jupyter notebook" in plyground("run", tmp_path / "cut.ipynb").stderr
    with pytest.raises(Refusal, match="There is no notebook nine"):
        find_notebook("nine")


def test_a_pattern_is_expanded_where_the_shell_did_not(tmp_path):
    folder = tmp_path / "week [3]"
    folder.mkdir()
    paths = [write(folder / name) for name in ("a.ipynb", "b.ipynb")]
    assert find_notebooks([str(paths[1]), str(folder / "*.ipynb")]) == paths[::-1]
    with pytest.raises(Refusal, match="No file matches"):
        find_notebooks([str(folder / "c*.ipynb")])


def test_a_closed_terminal_leaves_no_kernel_and_no_draft(tmp_path):
    started, scratch = tmp_path / "started", tmp_path / "scratch"
    scratch.mkdir()
    waits = f"""try (var out = new FileWriter("{started}")) {{
      out.write(ProcessHandle.current().pid() + "\\n"); }}
      Thread.sleep(100_000);"""
    key = write(tmp_path / "own.ipynb", waits, "// Check 1a (1 point)\nthrow new AssertionError();")
    notebook = read_notebook(key)
    notebook.cells[0].metadata.tags = ["solution"]
    nbformat.write(notebook, key)
    command = [HOME / "plyground", "handout", tmp_path / "week", "--problems", key]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment) as process:
        while process.poll() is None and not (started.exists() and started.read_text()):
            time.sleep(0.1)
        process.stderr.close()
        for _ in range(2):
            process.send_signal(signal.SIGHUP)
            time.sleep(0.05)
    assert not (tmp_path / "week").exists() and list(scratch.iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(int(started.read_text()), 0)
