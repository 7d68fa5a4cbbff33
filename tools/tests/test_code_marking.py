"""The shipped code exercises with a slip in them, marked on a real kernel."""

import subprocess

import nbformat
import pytest

from plyground_tools.home import HOME
from plyground_tools.kernel import errors_of


def score(tmp_path, name, *slips):
    notebook = nbformat.read(HOME / "notebooks" / name, 4)
    for right, wrong in slips:
        cells = [
            c for c in notebook.cells if c.source.startswith("// Answer") and right in c.source
        ]
        assert cells
        for cell in cells:
            cell.source = cell.source.replace(right, wrong)
    nbformat.write(notebook, tmp_path / name)
    command = [HOME / "plyground", "score", tmp_path / name]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


@pytest.mark.long
def test_a_slip_in_the_error_count_costs_only_its_own_part(tmp_path):
    text = score(tmp_path, "03-sudoku.ipynb", (" - box.size();", " - size;"))
    assert "27.5 of 30" in text
    assert "boxes are left out" in text


@pytest.mark.sweep
def test_a_slip_in_alpha_beta_leaves_self_play_its_points(tmp_path):
    text = score(tmp_path, "04-connect-k.ipynb", ("depth + 1,", "depth++,"))
    assert "20 of 30" in text
    assert "depth++" in text


def test_a_check_quotes_the_line_that_threw(fresh_kernel):
    method = "int count(int[][] grid) {\n  int n = %d;\n\n  n += grid[n][0];\n  return n;\n}"
    check = "Check.sudokuErrors(grid -> count(grid))"
    cells = [
        nbformat.v4.new_code_cell(source)
        for source in (method % 0, "// again\n" + method % 99, check)
    ]
    for cell in cells:
        fresh_kernel.run(cell, 300)
    message = cells[-1].outputs[0].data["text/plain"]
    assert errors_of(cells[-1])
    assert "It happened in count, at this line:\n  n += grid[n][0];" in message
