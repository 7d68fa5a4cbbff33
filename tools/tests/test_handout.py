"""The kit's own problems as a handout."""

import argparse
import os
import re

import pytest
from support import dead_links, plyground

from plyground_tools import handout as command
from plyground_tools.files import read_notebook
from plyground_tools.grade import read_key
from plyground_tools.home import NOTEBOOKS
from plyground_tools.homework import has_tag
from plyground_tools.kernel import BRIEF


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    """All that the command does, but for the runs of the notebooks."""
    folder = tmp_path_factory.mktemp("course") / "week 3"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(command, "run_kits", lambda *_: None)
        patch.setattr(command, "prove_marking", lambda _: None)
        command.main(argparse.Namespace(folder=folder, seed=5, variants=False, problems=None))
    return folder


@pytest.mark.sweep
def test_both_editions_of_every_problem_run_and_their_outputs_hide_the_key(tmp_path):
    result = plyground("handout", tmp_path, "--seed", 5)
    assert result.returncode == 0, result.stderr
    assert "Hand out" in result.stderr and "Warning" not in result.stderr


def parameters(path):
    return [cell.source for cell in read_notebook(path).cells if has_tag(cell, "parameters")]


def test_the_points_are_the_courses(handout):
    problems = read_key(handout / "key")
    assert [problem.points() for problem in problems[:9]] == [22, 18, 30, 30, 10, 10, 10, 10, 10]
    points = {problem.name[:2]: problem.points() for problem in problems}
    assert [points[number] for number in ("13", "14", "15")] == [37, 20, 10]
    assert problems[-1].points() == 30  # searching for paths
    names = [name for problem in problems for name in problem.blanks]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("name", ["01-tic-tac-twist", "02-yahtzee", "05-queens-hill-climbing"])
def test_a_seed_sets_the_same_fresh_problem_in_both_editions(handout, name):
    student, key = (parameters(handout / k / f"notebooks/{name}.ipynb") for k in ("student", "key"))
    assert student == key != parameters(NOTEBOOKS / f"{name}.ipynb")


def test_each_handout_draws_its_own_hidden_cases(handout):
    def seeds(folder):
        pages = "".join(path.read_text() for path in folder.glob("*.ipynb"))
        return set(re.findall(r"hiddenCases\((\d+)", pages))

    assert len(seeds(handout / "key/notebooks")) >= len(seeds(NOTEBOOKS)) > 0
    assert not seeds(handout / "key/notebooks") & seeds(NOTEBOOKS)
    assert not seeds(handout / "student/notebooks")


def test_the_student_kit_runs_on_its_own(handout):
    shared = {"PLYGROUND_ENV": os.environ["CONDA_PREFIX"], "JAVA_TOOL_OPTIONS": " ".join(BRIEF)}
    result = plyground("run", "--check", "2", kit=handout / "student", **shared)
    assert result.returncode == 1 and "Building" not in result.stderr
    assert "not answered yet" in result.stderr.lower()


def test_the_student_kit_links_only_to_what_it_holds(handout):
    for page in [*handout.glob("student/**/*.md"), *handout.glob("student/notebooks/*.ipynb")]:
        if "tools" not in page.parts:
            assert dead_links(page.read_text(), page.parent) == [], page
            assert "target/plyground.jar" not in page.read_text(), page


def test_the_student_readme_tells_the_whole_way_on_one_screen(handout):
    lines = (handout / "student/README.md").read_text().splitlines()
    assert len(lines) <= 30
    for words in (
        "plyground lab",
        "plyground score",
        "plyground submit",
        "doctor",
        "plyground.cmd",
    ):
        assert any(words in line for line in lines), words
