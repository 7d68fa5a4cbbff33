"""Every block of the manual in another language than Java is run, here or by the test it names."""

import importlib
import os
import re
import shlex
import subprocess
import time
from urllib.request import ProxyHandler, build_opener

import pytest
from classroom import OWN, answering, as_bytes, cell, earned, put, rows_of, zipped
from nbformat.v4 import new_notebook
from support import block_starting, blocks_in, in_process, plyground, script
from test_launcher import Kit
from traitlets.config import Config

from plyground_tools import files, handout, submit
from plyground_tools.files import read_notebook
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.wall import Wall
from plyground_tools.home import HOME
from plyground_tools.launcher import NOTEBOOK_COMMANDS

PAGES = [HOME / "README.md", *sorted(HOME.glob("docs/*.md"))]
# A block of plain text shows input or output, unless a command stands in it.
BLOCKS = [
    (page.name, text)
    for page in PAGES
    for language, text in blocks_in(page)
    if language not in ("java", "text", "") or re.search(r"(?m)^\./plyground ", text)
]
# The tests that run a block with other programs in it, by the block's start.
ELSEWHERE = {
    "export AUTOGRADER_ROOT": "test_marking.py",
    "export PLYGROUND_ENV": "test_install.py",
    "conda env create": "test_install.py",
    "c.Spawner": "test_manual_commands.py",
}
OWN_BLOCKS = [(page, text) for page, text in BLOCKS if not text.startswith(tuple(ELSEWHERE))]
LINES = [
    (page, shlex.split(line, comments=True))
    for page, text in OWN_BLOCKS
    for line in text.splitlines()
    if line.strip()
]
DEVELOPING = ("test", "bench")


def lines_with(*commands):
    found = [(page, words[1:]) for page, words in LINES if words[1:2] and words[1] in commands]
    return [pytest.param(words, id=f"{page}: {' '.join(words)}") for page, words in found]


def test_no_block_is_left_untested():
    known = [
        ["./plyground", command] for command in ("lab", "referee", *DEVELOPING, *NOTEBOOK_COMMANDS)
    ]
    assert [(page, words) for page, words in LINES if words[:2] not in known] == []
    for start, test in ELSEWHERE.items():
        assert sum(text.startswith(start) for _, text in BLOCKS) == 1, start
        assert start in (HOME / "tools/tests" / test).read_text(), start


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """A handout and its download. Other tests run the notebooks and prove the key."""
    folder = tmp_path_factory.mktemp("course")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(handout, "run_kits", lambda *_: None)
        patch.setattr(handout, "prove_marking", lambda _: None)
        patch.setattr(submit, "run_afresh", lambda *_: None)
        in_process(handout, folder / "hw1", "--problems", "2,3")
        yahtzee, sudoku = map(read_notebook, sorted(folder.glob("hw1/key/notebooks/*.ipynb")))
        why = as_bytes(answering(sudoku, {"3-why": "**Answer 3-why:** Because."}))
        download = {
            "studenta_1041_7001_02-yahtzee.ipynb": as_bytes(
                answering(yahtzee, dict.fromkeys(Problem("", yahtzee).blanks, "int a;"))
            ),
            "studenta_1041_7002_03-sudoku.ipynb": why,
            "studenta_1041_7003_Hw1.pdf": b"",
            "studenta_LATE_1041_7420_03-sudoku-1.ipynb": why,
        }
        book = b'Student,ID,Homework 1 (7),Quiz (8)\n"A, Student",1041,,\n'
        put(folder, {"submissions.zip": zipped(download), "gradebook.csv": book})
        put(folder, {f"small/0{number}-own.ipynb": as_bytes(OWN) for number in (1, 2, 3)})
        yield folder


@pytest.mark.parametrize("words", lines_with(*NOTEBOOK_COMMANDS))
def test_a_command_on_notebooks_writes_what_it_names(course, words, monkeypatch, tmp_path, capsys):
    command, *arguments = words
    monkeypatch.chdir(tmp_path if command == "handout" else course)
    if command in ("submit", "export"):
        monkeypatch.setattr(files, "NOTEBOOKS", course / "small")
    assert in_process(importlib.import_module(f"plyground_tools.{command}"), *arguments) == 0
    if "--list" in arguments:
        assert ("text", capsys.readouterr().out) in blocks_in(HOME / "docs/instructors.md")
    elif "--gradebook" in arguments:
        assert rows_of(course / "scores-gradebook.csv")[0]["Homework 1 (7)"] == "0"
    elif "--out" in arguments:
        assert os.path.getsize(arguments[arguments.index("--out") + 1]) > 100
    elif command == "handout":
        assert sorted(os.listdir(arguments[0])) == ["key", "student"]


def test_the_line_for_jupyterhub_loads():
    config = Config()
    exec(block_starting("install.md", "c.Spawner"), {"c": config})
    assert config.Spawner.environment.get_value({}) == {"PLYGROUND_ENV": "/opt/plyground-env"}


def test_the_manuals_own_problem_earns_its_points_and_hides_a_test():
    cells = [cell(block_starting("handout.md", start)) for start in ("// Answer", "// Check")]
    key = new_notebook(cells=cells)
    tries = [f"int twice(int n) {{ return {value}; }}" for value in ("n + n", "8")]
    assert [earned(key, answering(key, {"10a": code})) for code in tries] == [[2], [0]]


@pytest.mark.parametrize("words", lines_with("lab"))
def test_lab_opens_a_page_even_in_a_browser_that_cannot_read_its_files(words, tmp_path):
    opened = tmp_path / "opened"
    browser = script(
        tmp_path / "browser", f'echo "$1" >"{opened}.new"; mv "{opened}.new" "{opened}"'
    )
    settings = {"BROWSER": str(browser), "WSL_DISTRO_NAME": "Ubuntu"}
    settings |= {name: str(tmp_path) for name in ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR")}
    command = [HOME / "plyground", *words]
    with subprocess.Popen(command, env=os.environ | settings, stdin=subprocess.DEVNULL) as lab:
        try:
            while lab.poll() is None and not opened.exists():
                time.sleep(0.1)
            address = opened.read_text().strip()
            assert re.fullmatch(
                r"http://127\.0\.0\.1:\d+/lab/tree/notebooks/00-.*token=\w+", address
            )
            with build_opener(ProxyHandler({})).open(address) as page:
                assert b"jupyter-config-data" in page.read()
        finally:
            lab.terminate()


@pytest.mark.parametrize("words", lines_with("referee"))
def test_the_referee_writes_the_standings_of_a_folder(words, tmp_path):
    for name in ("one", "two"):
        script(tmp_path / words[1] / f"{name}.sh", "echo I give up.")
    option = [] if Wall("bubblewrap").works() else ["--unconfined"]
    result = plyground(*words, *option, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (1, "")  # since both forfeit
    assert len(rows_of(tmp_path / words[words.index("--out") + 1] / "standings.csv")) == 2


@pytest.mark.parametrize("words", lines_with(*DEVELOPING))
def test_a_developers_command_reaches_its_script_with_words_that_it_knows(words, tmp_path):
    """These take many minutes, and one of them runs this very test."""
    command, *arguments = words
    kit = Kit(tmp_path)
    script(kit.home / f"tools/{command}.sh", 'echo started "$@"')
    (kit.home / "tools/environment-dev.yml").write_text("dependencies:\n")
    assert kit.start(*words)[0].stdout.split() == ["started", *arguments]
    sources = [HOME / f"tools/{command}.sh", *HOME.glob("benchmarks/src/**/*.java")]
    known = set(re.findall(r"[\w-]+", "".join(source.read_text() for source in sources)))
    assert [word for word in arguments if word not in known and not word.isdigit()] == []
