"""Handing in: once through the real command, and the layout and the options with no kernel."""

import io
import re
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from pypdf import PdfReader
from support import in_process, plyground

from plyground_tools import submit
from plyground_tools.export.convert import as_pdf
from plyground_tools.grade.outcomes import BLANK, RIGHT, Marked, Outcome
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.work import work_in
from plyground_tools.home import Refusal
from plyground_tools.homework import PLACEHOLDER, check_of
from plyground_tools.score import Scored
from plyground_tools.submit.contents import Author, included_files
from plyground_tools.submit.excerpts import code_answer
from plyground_tools.submit.notebooks import Entry, entry_of
from plyground_tools.submit.paper import document_of


def prose(source, *tags, **own):
    return new_markdown_cell(source, metadata={"tags": list(tags), "plyground": own})


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": list(tags)})


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    """An instructor's own notebook with no tags, answered in part."""
    folder = tmp_path_factory.mktemp("week 1")
    cells = [
        prose("# Doubling\n\nA long tutorial."),
        code("%load setup.jsh"),
        prose("## (a) The value\n\nWhat is the tree worth? Then run the cell below."),
        code('Tree tree = Tree.parse("max(given: 3, 7)");\ntree'),
        code('// Answer 7a: the value.\nString mine = "7";'),
        code("// Check 7a (2 points)\nCheck.value(tree, mine)"),
        prose("## (b) Twice\n\nDouble a number."),
        code("int plus(int a, int b) { return a + b + 1; }"),
        code("// Answer 7b\nint twice(int n) { return plus(n, n); }"),
        code('// Check 7b (1 point)\nif (twice(4) != 8) throw new AssertionError("Try 4.");'),
        code("System.exit(0)", "experiment"),
        code('View.text("Twice 20 is " + twice(20))'),
        prose("## (c) More\n\nWhat is the best move?"),
        code('// Answer 7c\nString move = "";'),
        code("// Check 7c (1 point)\nCheck.bestMove(tree, move)"),
        prose(f"**Answer 7d:** Why?\n\n{PLACEHOLDER}\n\nSince $a + a$ is -- twice."),
    ]
    nbformat.write(new_notebook(cells=cells), folder / "own.ipynb")
    (folder / "Game.java").write_text("class Game {}")
    (folder / "README.txt").write_text("Run javac.", encoding="utf-16")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    authors = ("--author", "Zoë Author, 12345", "--author", "Second Author")
    files = ("--include", "Game.java", "README.txt", "own.ipynb")
    result = plyground("submit", "--out", "Hw1.zip", *authors, *files, cwd=folder)
    assert result.returncode == 0, result.stderr
    assert {p: p.read_bytes() for p in folder.iterdir() if p.name != "Hw1.zip"} == before
    with zipfile.ZipFile(folder / "Hw1.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}, result.stderr


def test_the_zip_holds_all_that_a_course_wants(handed_in):
    files, _ = handed_in
    assert list(files) == ["Hw1.pdf", "own.ipynb", "Hw1.jsh", "readme.txt", "Game.java"]
    readme = files["readme.txt"].decode()
    assert (
        "Authors:\n  Zoë Author (12345)\n  Second Author\n\n" in readme and "Run javac." in readme
    )
    assert b"int plus(" in files["Hw1.jsh"] and b"int twice(" in files["Hw1.jsh"]
    assert b"Check." not in files["Hw1.jsh"]
    ran = nbformat.reads(files["own.ipynb"].decode(), 4)
    assert ran.cells[11].outputs[0].data["text/plain"] == "Twice 20 is 41"


def test_the_points_and_refusals_are_those_of_the_zip(tmp_path, capsys):
    cells = [
        code("%load setup.jsh"),
        code("// Answer 1\n%load mine.jsh\nint twice(int n) { return plus(n, n); }"),
        code('// Check 1 (2 points)\nif (twice(4) != 8) throw new AssertionError("Try 4.");'),
        code("// Answer 2\nint size() { return System.getenv().size() * 0; }"),
        code("// Check 2 (1 point)\nif (size() != 0) throw new AssertionError();"),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "own.ipynb")
    (tmp_path / "mine.jsh").write_text("int plus(int a, int b) { return a + b; }")
    in_process(submit, tmp_path / "own.ipynb", "--out", tmp_path / "H.zip", "--author", "A, 1")
    said = capsys.readouterr().err
    assert "own.ipynb: 2 of 3" in said
    assert re.search(r"Warning: own.ipynb: Part 2: .*System.getenv", said)
    assert "mine.jsh" in zipfile.ZipFile(tmp_path / "H.zip").namelist()


def test_changed_parameters_are_set_back_and_named(tmp_path, monkeypatch):
    cells = [
        code("%load setup.jsh"),
        code("int runs = 100;", "parameters"),
        code("// Answer 1\nint half() { return 0; }"),
        code("// Check 1 (1 point)\nassert half() == 50;"),
        code('View.text("Half of the runs: " + half())', "result"),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "own.ipynb")
    monkeypatch.setattr("plyground_tools.score.HANDED_OUT", tmp_path)
    cells[1].source, cells[2].source = (
        "int runs = 8;",
        "// Answer 1\nint half() { return runs / 2; }",
    )
    (tmp_path / "mine").mkdir()
    nbformat.write(new_notebook(cells=cells), tmp_path / "mine/own.ipynb")
    mine = entry_of(tmp_path / "mine/own.ipynb")
    submit.work_on([mine], 60)
    text = " ".join(pages_of(as_pdf(document_of([mine], "Hw", [], "a4"))))
    assert "these parameters: int runs = 100;" in text and "Half of the runs: 50" in text
    assert mine.notebook.cells[1].source.startswith("int runs = 8;")


def test_blank_and_failing_parts_are_warnings(handed_in):
    _, said = handed_in
    for warning in (
        "not answered: 7c.",
        "not right yet: 7b.",
        "no ID for Second",
        "ended the kernel",
    ):
        assert warning in said


def test_an_untagged_notebook_gives_questions_answers_and_results_only(handed_in):
    cover, *pages = pages_of(handed_in[0]["Hw1.pdf"])
    assert "7a The value 2" in cover and "7c More (not answered)" in cover
    text = " ".join(pages)
    wanted = ["tree worth?", "given", "Mine: 7", "Correct", "Double a number", "int plus("]
    wanted += ["Try 4.", "Twice 20 is 41", "Not answered.", "Why?", "is -- twice"]
    places = [text.index(words) for words in wanted]
    assert places == sorted(places)
    assert not re.search("tutorial|run the cell|Check|Assertion|Double-click|exit", text)


def entry(name, given, answers, folder):
    """A notebook with some answers filled in, and a verdict for each of its checks."""
    problem = Problem(name, new_notebook(cells=given), is_key=False)
    notebook = nbformat.from_dict(nbformat.reads(nbformat.writes(new_notebook(cells=given)), 4))
    for index, cells in sorted(answers.items(), reverse=True):
        notebook.cells[index : index + 1] = cells
    work = work_in(problem, notebook)
    picture = '<img src="data:image/svg+xml,%3Csvg xmlns=%27http://www.w3.org/2000/svg%27'
    picture += (
        ' width=%27200%27 height=%2740%27%3E%3Ctext y=%2720%27%3Edrawn%3C/text%3E%3C/svg%3E">'
    )
    outcomes = [
        Outcome(*check, 1, RIGHT, "", html=f"<p>Well done.</p>{picture}")
        if check.part in work.answers
        else Outcome(*check, 0, BLANK, "")
        for check in filter(None, map(check_of, given))
    ]
    path = folder / f"{name}.ipynb"
    return Entry(path, notebook, Scored(path, problem, work, Marked(outcomes)))


def pdf_of(*entries):
    document = document_of(list(entries), '/ "Hw" #1', [Author("- A", "1")], "a4")
    pages = pages_of(as_pdf(document))
    return [page.removeprefix('/ "Hw" #1 · - A ') for page in pages]


def test_a_tagged_notebook_gives_its_short_questions_and_its_results(tmp_path):
    result = code("plot()", "result")
    result.outputs = [new_output("execute_result", {"text/plain": "a figure"}, execution_count=1)]
    given = [
        prose("# Trees\n\nA tutorial."),
        prose("### (a) Draw\n\nA long question.", "question", short="Draw *it*."),
        prose("Press the button.", "screen"),
        code('// Answer 1a\n// Type here.\nString a = "";'),
        code("// Check 1a (1 point)\none()"),
        code("// Check 1a (1 point)\ntwo()"),
        result,
        prose("### Practice", "practice"),
        code('// Answer 1-drill\nString drill = "";', "practice"),
    ]
    typed = code('// Answer 1a\n// Type here.\nString a = "x"; // sure')
    photo = prose("My sketch: ![](data:image/png;base64,AAAA)")
    cover, page = pdf_of(entry("01-trees", given, {3: [typed, photo]}, tmp_path))
    assert cover.startswith('/ "Hw" #1') and "- A (1)" in cover
    assert page.startswith(
        'Problem 1. Trees Part 1a: Draw Draw it. String a = "x"; // sure My sketch:'
        " [damaged picture] Well done. drawn Well done. a figure"
    )
    assert not re.search("ractice|drill", cover + page)


def test_written_answers_under_one_question_keep_their_own_questions(tmp_path):
    given = [prose("# A"), prose("### (c) Heat\n\nLong.", "question", short="It cools.")]
    given += [
        prose(f"**Answer 6c-{word}:** Say {word}.\n\n{PLACEHOLDER}") for word in ("how", "why")
    ]
    _, page = pdf_of(entry("a", given, {}, tmp_path))
    assert "Part 6c: Heat It cools. Say how. Not answered. Say why. Not answered." in page


def test_an_answer_from_paper_is_shown_without_its_java():
    typed = (
        '// Answer 1a\nString myTree = """\n  max(\n    1)\n  """;\nString depthsXWins = "6, 5";'
    )
    assert code_answer('String myRandomMove = "B3";', "")["text"] == "Move: B3"
    shown = code_answer(f'{typed}\nString myOWins = "";', "// Answer 1a")["text"]
    assert shown == "Tree:\n  max(\n    1)\nDepths X wins: 6, 5\nO wins: (blank)"
    for java in ('String a = "x" + b;', 'String a = "\\u0041";'):
        assert code_answer(java, "")["text"] == java


def test_the_first_page_names_the_pages_that_really_hold_each_part(tmp_path):
    entries, parts = [], []
    for problem in (1, 2):
        given, answers = [prose("# A problem")], {}
        for number in range(18):
            part = f"{problem}.{number}"
            body = "".join(f"int line{i}; // in {part}!\n" for i in range(1 + number * 13 % 70))
            answers[len(given) + 1] = [code(f"// Answer {part}\n{body}")]
            given += [prose("## Q", "question", short="Do."), code(f"// Answer {part}\nint x;")]
            given.append(code(f"// Check {part} (1 point)\nx"))
            parts.append(part)
        entries.append(entry(f"0{problem}-a", given, answers, tmp_path))
    (tmp_path / "cut.ipynb").write_text('{"cells": [')
    cover, *pages = pdf_of(*entries, entry_of(tmp_path / "cut.ipynb"))
    text = "".join(f"<{number}>{page}" for number, page in enumerate(pages, 2))

    def page_at(place):
        return re.findall(r"<(\d+)>", text[:place])[-1]

    for part in parts:
        start = text.index(f"Part {part}:")
        first, last = page_at(start), page_at(text.index("drawn", start))
        assert f" {part} Q {first if first == last else f'{first}–{last}'} " in cover
    assert sum(page.startswith("Problem") for page in pages) == 2 and "damaged" in pages[-1]


@pytest.mark.parametrize(
    ("typed", "name", "id"),
    [
        ("First Author, 12345", "First Author", "12345"),
        ("Author, First (fa)", "Author, First", "fa"),
        ("Author, First", "Author, First", ""),
        (" First\nAuthor A0012 ", "First Author", "A0012"),
        ("First Author <fa@example.org>", "First Author", "fa@example.org"),
    ],
)
def test_an_author_may_have_an_id(typed, name, id):
    assert Author.of(typed) == (name, id)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "a.pdf"], "must end in .zip"),
        (["--author", "Second", "Author"], "quotation marks"),
        (["--include", "None.java"], "There is no file None.java"),
        (["--include", "Hw.PDF", "2"], "two files called"),
        (["--out", "Hw.zip", "Hw.PDF"], "Add it with --include"),
        (["--out", "nowhere/Hw.zip", "2"], "Cannot write"),
    ],
)
def test_a_slip_on_the_command_line_is_refused_before_anything_runs(
    tmp_path, monkeypatch, arguments, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Hw.PDF").write_text("mine")
    with pytest.raises(Refusal, match=cause):
        in_process(submit, "--author", "A", "--out", "Hw.zip", *arguments)
    assert [path.name for path in tmp_path.iterdir()] == ["Hw.PDF"]


def test_a_folder_is_included_under_its_name_without_hidden_files(tmp_path):
    for name in ("src/a/A.java", "src/.git/HEAD", "src/Hw.zip", "B.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    names = [str(tmp_path / "src"), str(tmp_path / "*.py")]
    assert list(included_files(names, tmp_path / "src/Hw.zip", {})) == ["src/a/A.java", "B.py"]
