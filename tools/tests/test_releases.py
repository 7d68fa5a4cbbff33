"""What a release saved still opens, and what the latest one taught still runs."""

import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from support import plyground, samples

from class_benchmark.students import answered as typed_in
from plyground_tools.files import read_notebook, write_notebook
from plyground_tools.grade.problem import read_key
from plyground_tools.home import HOME, jar_of
from plyground_tools.homework import answer_name
from plyground_tools.kernel import BRIEF, in_parallel
from plyground_tools.run import CELL_SECONDS, WORKERS, code_cells, execute

COMMITS = re.findall(r"^\w+", (HOME / "tools/releases.txt").read_text(), re.MULTILINE)
# The first release has no stand-ins, no marks file and no submit.
LATER = COMMITS[1:]

# The release's own handout, but for its runs of the notebooks, which take minutes. The key keeps
# the outputs that were committed.
HANDOUT = """
import argparse, pathlib, sys
from plyground_tools import handout
handout.execute = lambda *_: []
handout.prove_marking = lambda _: None
problems = list("123456789")
handout.main(argparse.Namespace(folder=pathlib.Path(sys.argv[1]), seed=None, problems=problems))
"""


def run(*command, cwd=HOME, **environment):
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )


def output_of(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def built(commit):
    """The release's checkout."""
    folders = map(Path, output_of("bash", "tools/releases.sh").splitlines())
    folder = next((folder for folder in folders if folder.name == commit), None)
    return folder or pytest.skip(f"This clone lacks {commit}: git fetch --unshallow")


def python_of(kit, *arguments):
    """Not through the kit's launcher, which would set up an environment of its own."""
    return output_of(sys.executable, *arguments, cwd=kit, PYTHONPATH=str(kit / "tools"))


def handout_of(commit, folder):
    python_of(built(commit), "-c", HANDOUT, folder / "hw")
    return folder / "hw"


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines(keepends=True)))


def graded(key, work, out):
    result = plyground("grade", key, work, "--out", out, "--groups")
    assert result.returncode == 0, result.stderr
    return {row["student"]: row for row in rows_of(out)}


def points_in(row):
    """For each column such as "3.1 (5)", by its name: the points and the most."""
    headings = filter(None, (re.fullmatch(r"(.+) \(([\d.]+)\)", heading) for heading in row))
    return {found[1]: (float(row[found[0]] or 0), float(found[2])) for found in headings}


@pytest.mark.parametrize("commit", COMMITS)
def test_saved_files_open_whole_and_seeds_give_the_same_runs(commit, tmp_path):
    release = built(commit)
    source = HOME / "tools/tests/java/OldProgram.java"
    output_of("javac", "-encoding", "UTF-8", "-cp", jar_of(release), "-d", tmp_path, source)

    def lines(kit, *arguments):
        path = f"{tmp_path}{os.pathsep}{jar_of(kit)}"
        return output_of("java", *BRIEF, "-cp", path, "OldProgram", *arguments).splitlines()

    then = lines(release, tmp_path, "save")
    assert len(then) > 400
    assert lines(HOME, tmp_path) == then


def programs_of(kit):
    """Its notebooks, and one for the samples of each page of its manual."""
    programs = {path.name: read_notebook(path) for path in sorted(kit.glob("notebooks/*.ipynb"))}
    for page in filter(samples, [kit / "README.md", *sorted(kit.glob("docs/*.md"))]):
        cells = [new_code_cell(source) for source in ("%load setup.jsh", *samples(page))]
        programs[page.name] = new_notebook(cells=cells)
    return programs


def inputs_of(kit, notebook):
    files = [kit / "notebooks/setup.jsh", *sorted(kit.glob("data/**/*.*"))]
    return [cell.source for cell in code_cells(notebook)], [file.read_bytes() for file in files]


@pytest.mark.long
def test_the_notebooks_and_samples_of_the_latest_run_on_the_library_of_today(tmp_path):
    """They are not migrated. Those that have not changed since are run by other tests."""
    release = built(COMMITS[-1])
    shutil.copytree(release / "data", tmp_path / "data")
    for folder, file in (("lib", jar_of(HOME)), ("notebooks", release / "notebooks/setup.jsh")):
        (tmp_path / folder).mkdir()
        shutil.copy(file, tmp_path / folder)
    programs = programs_of(release)
    today = [inputs_of(HOME, notebook) for notebook in programs_of(HOME).values()]
    changed = [name for name in programs if inputs_of(release, programs[name]) not in today]

    def faults(name):
        found = execute(programs[name], tmp_path / "notebooks", CELL_SECONDS, BRIEF)
        return [f"{name}: {fault}" for fault in found]

    assert len(programs) > 25
    assert sum(in_parallel(faults, changed, WORKERS), []) == []


@pytest.mark.long
@pytest.mark.parametrize("commit", COMMITS)
def test_its_handout_and_answered_notebooks_are_graded_whole(commit, tmp_path):
    handout, work = handout_of(commit, tmp_path), tmp_path / "class"
    shutil.copytree(handout / "student/notebooks", work / "blank")
    (work / "answered").mkdir()
    for problem in read_key(handout / "key"):
        write_notebook(typed_in(handout, problem), work / f"answered/{problem.name}.ipynb")
    if commit in LATER:
        slipped = read_notebook(handout / "key/notebooks/03-sudoku.ipynb")
        (answer,) = (cell for cell in slipped.cells if answer_name(cell) == "3.1")
        answer.source = answer.source.replace(" - box.size();", " - size;")
        (work / "slipped").mkdir()
        write_notebook(slipped, work / "slipped/03-sudoku.ipynb")

    rows = graded(handout / "key", work, tmp_path / "scores.csv")

    checks = r"^\s*\"// Check (\S+) \("
    keys = handout.glob("key/notebooks/*.ipynb")
    parts = {part for path in keys for part in re.findall(checks, path.read_text(), re.MULTILINE)}
    answered = {part: points_in(rows["answered"])[part] for part in parts}
    assert sum(most for _, most in answered.values()) >= 140
    assert [part for part, (points, most) in answered.items() if points < most] == []
    assert points_in(rows["blank"])["total"][0] == 0
    if commit in LATER:
        slipped = points_in(rows["slipped"])
        lost = [part for part in parts if part[0] == "3" and slipped[part] != answered[part]]
        assert lost == ["3.1"]
    some = sorted(work.glob("answered/0[1389]*.ipynb"))
    result = plyground("export", "--to", "pdf", "--out", tmp_path / "old.pdf", *some)
    assert result.returncode == 0, result.stderr


@pytest.mark.long
@pytest.mark.parametrize("commit", LATER)
def test_its_zip_from_submit_and_its_marks_file_open_whole(commit, tmp_path):
    handout, work, out = handout_of(commit, tmp_path), tmp_path / "class", tmp_path / "scores.csv"
    (path,) = handout.glob("student/notebooks/06-*.ipynb")
    (problem,) = (problem for problem in read_key(handout / "key") if problem.name == path.stem)
    write_notebook(typed_in(handout, problem), path)
    work.mkdir()
    authors = ["--author", "Zoë First, 11", "--author", "Second Author, 22"]
    submit = ["submit", path, "--out", work / "Zoë First.zip", *authors]
    python_of(handout / "student", "-m", "plyground_tools", *submit)
    python_of(built(commit), "-m", "plyground_tools", "grade", handout / "key", work, "--out", out)
    before, marks = {row["student"]: row for row in rows_of(out)}, tmp_path / "scores-marks.csv"
    rows = rows_of(marks)
    entered = {"Part 6a": "1.5", "adjustment": "-1"}
    for row in (row for row in rows if row["part"] in entered):
        row.update(mark=entered[row["part"]], comment="Très bien, but")
    with marks.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)

    after = graded(handout / "key", work, out)

    assert len(after) == 2 and after.keys() == before.keys()
    for student, row in after.items():
        assert points_in(before[student])["total"][0] == 10
        assert points_in(row)["total"][0] == 10 - 3 + 1.5 - 1
    assert rows_of(marks) == rows
