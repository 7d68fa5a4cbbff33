import nbformat
from support import plyground, write


def test_saves_outputs_and_fails_on_an_error_or_a_lost_kernel(tmp_path):
    good = write(tmp_path / "good one.ipynb", "6 * 7")
    bad = write(tmp_path / "bad.ipynb", "1 / 0", "2 + 2", "System.exit(0)", "3")
    result = plyground("run", good.name, bad.name, cwd=tmp_path)
    assert result.returncode == 1
    assert "good one.ipynb: ok" in result.stderr
    assert "/ by zero" in result.stderr and "ended the kernel" in result.stderr
    assert nbformat.read(good, 4).cells[0].outputs[0].data["text/plain"] == "42"
    assert nbformat.read(bad, 4).cells[1].outputs[0].data["text/plain"] == "4"


def test_check_notices_stale_output_and_standard_error_and_saves_nothing(tmp_path):
    path = write(tmp_path / "a.ipynb", "6 * 7", 'System.err.println("careful")')
    notebook = nbformat.read(path, 4)
    notebook.cells[0].execution_count = 1
    notebook.cells[0].outputs = [nbformat.v4.new_output("display_data", {"text/plain": "41"})]
    nbformat.write(notebook, path)
    before = path.read_bytes()
    result = plyground("run", "--check", path)
    assert result.returncode == 1
    assert "-41" in result.stderr and "+42" in result.stderr
    assert "wrote to standard error" in result.stderr
    assert path.read_bytes() == before


def test_names_a_missing_or_damaged_notebook(tmp_path):
    (tmp_path / "cut.ipynb").write_text('{"cells": [')
    assert "not a whole Jupyter notebook" in plyground("run", tmp_path / "cut.ipynb").stderr
    assert "There is no notebook nine" in plyground("run", "nine").stderr
