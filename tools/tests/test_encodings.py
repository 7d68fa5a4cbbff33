"""A user's text is read rightly or refused, and a badly saved file costs nobody their work."""

import json

import pytest
from classroom import (
    OWN,
    RIGHT,
    answering,
    as_bytes,
    cell,
    make_key,
    put,
    rows_of,
    run_grade,
    saying,
)
from nbformat.v4 import new_notebook
from support import in_process

from plyground_tools import export, submit
from plyground_tools.files import decoded, read_notebook, write_notebook
from plyground_tools.handout.hidden import require_no_leak
from plyground_tools.home import Refusal

TEXT = "Zoë, Жук"
SCRIPT = "// Très bien\nint twice(int n) { return n + n; }"
LOADS = as_bytes(answering(OWN, RIGHT | {"10b": "// Answer 10b\n%load mine.jsh"}))
HALF = saying("HALF *so*").replace(b"HALF", rb"\ud83d")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_mark_names_the_encoding(encoding):
    assert decoded(f"\ufeff{TEXT}".encode(encoding), "a.txt") == decoded(TEXT.encode(), "") == TEXT


@pytest.mark.parametrize(
    "data",
    [
        "Zoë".encode("cp1252"),
        "abc".encode("utf-16-le"),
        "abc".encode("utf-32"),
        b"\xd0\xcf\x11\xe0",
    ],
)
def test_anything_else_is_refused_with_the_way_out(data):
    with pytest.raises(Refusal, match="a.txt is not UTF-8 text. Open it, and save it as UTF-8"):
        decoded(data, "a.txt")


def test_a_badly_saved_file_holds_only_its_students_total_and_is_never_changed(tmp_path):
    files = {
        "half/x.ipynb": HALF,
        "nul/x.ipynb": saying("a\0b"),
        "marked/x.ipynb": LOADS.decode().encode("utf-16"),
        "marked/mine.jsh": SCRIPT.encode("utf-16"),
        "newer/x.ipynb": saying("old"),
        "newer/x (1).ipynb": saying("Très").decode().encode("cp1252"),
        "readme/x.ipynb": saying("ours"),
        "readme/readme.txt": "Authors:\n  Zoë\n  Léa\n".encode("cp1252"),
        "script/x.ipynb": LOADS,
        "script/mine.jsh": SCRIPT.encode("cp1252"),
    }
    key = make_key(tmp_path / "key", own=OWN)
    for _ in range(2):  # the second run reads what the first wrote
        run_grade(key, put(tmp_path / "class", files), "--out", tmp_path / "s.csv")
    half, marked, newer, nul, readme, script = rows_of(tmp_path / "s.csv")
    assert r"\ud83d <em>so</em>" in (tmp_path / "s-feedback/half.html").read_text()
    assert half["held"] == nul["held"] == marked["held"] == "Waits for your mark: 10c."
    assert (marked["total (6.5)"], script["total (6.5)"]) == ("3.5", "2")
    assert "mine.jsh is not UTF-8 text" in script["held"]
    for row in (newer, readme):
        assert "could not be read" in row["held"] and "save it as UTF-8" in row["notes"]


def test_half_a_character_is_spelled_out_and_can_be_saved(tmp_path):
    path = put(tmp_path, {"a.ipynb": HALF}) / "a.ipynb"
    write_notebook(read_notebook(path), path)
    assert json.loads(path.read_bytes())["cells"][-1]["source"] == [r"**Answer 10c:** \ud83d *so*"]


def test_submit_refuses_a_readme_that_it_would_garble(tmp_path):
    readme = put(tmp_path, {"readme.txt": "Zoë".encode("cp1252")}) / "readme.txt"
    with pytest.raises(Refusal, match="readme.txt is not UTF-8 text"):
        in_process(submit, "2", "--author", "A", "--out", tmp_path / "a.zip", "--include", readme)


def test_an_option_that_is_not_text_is_refused(tmp_path):
    with pytest.raises(Refusal, match="Zo.udceb.* is not UTF-8 text"):
        in_process(export, "2", "--to=html", "--out", tmp_path / "a.html", "--title=Zo\udceb")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_hidden_text_is_found_in_data_of_any_encoding(tmp_path, encoding):
    secret = "int best = 12345 + 67890 + 13579;"
    put(tmp_path, {"data/a.txt": f"Zoë {secret}".encode(encoding)})
    with pytest.raises(Refusal, match="hidden text in data/a.txt"):
        require_no_leak([new_notebook(cells=[cell(secret, "solution")])], tmp_path)
