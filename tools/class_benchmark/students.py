"""Answered notebooks made from a key. No two are the same, so no result can be used twice."""

import copy
import io
import json
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from plyground_tools.files import read_notebook
from plyground_tools.grade.outline import snippets_of
from plyground_tools.grade.problem import Problem, read_key
from plyground_tools.home import NOTEBOOKS
from plyground_tools.homework import PLACEHOLDER, answer_name, has_tag
from plyground_tools.kernel import BRIEF, Kernel
from plyground_tools.markers import without_markers
from plyground_tools.run import SET_UP

Cells = list[NotebookNode]
Habit = Callable[[Cells, Random], None]

CODE_SLIPS = [(" + ", " - "), (" < ", " <= "), ("= 0;", "= 1;"), (" - 1", ""), (" > 0", " > 1")]
ENDLESS = "while (System.nanoTime() != 0) {}"


def answered(kit: Path, problem: Problem) -> NotebookNode:
    """The student edition with every answer right, typed as a student would type it."""
    notebook = read_notebook(kit / "student" / "notebooks" / f"{problem.name}.ipynb")
    key = read_notebook(kit / "key" / "notebooks" / f"{problem.name}.ipynb")
    sources = {answer_name(cell): without_markers(cell.source) for cell in key.cells}
    outputs = {cell.id: cell.get("outputs") for cell in key.cells}
    typed = typed_answers(problem, sources)
    for cell in notebook.cells:
        if (name := answer_name(cell)) in problem.blanks and problem.is_code(name):
            cell.source = typed.get(name, sources[name])
        elif name:
            cell.source = cell.source.replace(PLACEHOLDER, "It depends on who chooses, and when.")
        if cell.cell_type == "code":
            cell.outputs = outputs.get(cell.id) or []  # so that the file has its real size
    return notebook


def typed_answers(problem: Problem, sources: dict[str | None, str]) -> dict[str, str]:
    """The key computes its paper answers. This asks a kernel what they are."""
    typed = {}
    with Kernel(NOTEBOOKS, BRIEF) as kernel:
        for cell in problem.cells:
            name = answer_name(cell)
            if problem.given_in(cell) or SET_UP.search(cell.source):
                kernel.run(new_code_cell(cell.source), 120)
            elif name in problem.blanks and problem.is_code(name):
                kernel.run(new_code_cell(sources[name]), 120)
                if not is_on_paper(cell.source):
                    continue
                lines = [f"// Answer {name}"]
                for variable in (min(snippet.declares) for snippet in snippets_of(cell.source)):
                    asking = new_code_cell(f"System.out.print({variable});")
                    kernel.run(asking, 120)
                    text = "".join(output.text for output in asking.outputs)
                    lines.append(f"String {variable} = {json.dumps(text)};")
                typed[name] = "\n".join(lines)
    return typed


def is_on_paper(blank: str) -> bool:
    snippets = snippets_of(blank)
    return bool(snippets) and all(snippet.form.startswith("String ") for snippet in snippets)


def code_answers(cells: Cells) -> Cells:
    return [cell for cell in cells if answer_name(cell) and cell.cell_type == "code"]


def split_answer(cells: Cells, random: Random) -> None:
    """Moves the end of an answer, which may be a helper method, to a cell of its own."""
    if answers := [cell for cell in code_answers(cells) if len(snippets_of(cell.source)) > 1]:
        cell = random.choice(answers)
        *first, last = (snippet.text for snippet in snippets_of(cell.source))
        cell.source = "\n".join(first)
        cells.insert(cells.index(cell) + 1, new_code_cell(last))


def text_under_question(cells: Cells, _: Random) -> None:
    for cell in [cell for cell in cells if answer_name(cell) and cell.cell_type != "code"]:
        question, _line, text = cell.source.rpartition("\n\n")
        cell.source = f"{question}\n\n{PLACEHOLDER}"
        cells.insert(cells.index(cell) + 1, new_markdown_cell(text))


def scratch_cells(cells: Cells, random: Random) -> None:
    for source in (ENDLESS, "int tryout = 1 / 0;", "not java at all"):
        cells.insert(random.randrange(2, len(cells)), new_code_cell(source))


def unprintable_value(cells: Cells, random: Random) -> None:
    recursing = 'new Object() { public String toString() { return "" + this; } }'
    random.choice(code_answers(cells)).source += f"\n{recursing}"


def other_parameters(cells: Cells, _: Random) -> None:
    cell = next(cell for cell in cells if has_tag(cell, "parameters"))
    cell.source = re.sub(r"= \d+;", "= 1;", cell.source, count=1)


def slip(cells: Cells, random: Random) -> None:
    cell = random.choice(code_answers(cells))
    heading, _, code = cell.source.partition("\n")
    if code.startswith("String"):
        places = [
            (digit.span(), str((int(digit[0]) + 1) % 10))
            for digit in re.finditer(r"(?<![\w\\])\d", code)
        ]
    else:
        places = [
            (m.span(), new) for old, new in CODE_SLIPS for m in re.finditer(re.escape(old), code)
        ]
    if places:
        (start, end), new = random.choice(places)
        cell.source = f"{heading}\n{code[:start]}{new}{code[end:]}"


def does_not_compile(cells: Cells, random: Random) -> None:
    cell = random.choice(code_answers(cells))
    cell.source = cell.source.replace(" = ", " = = ", 1)


def endless_method(cells: Cells, random: Random) -> None:
    methods = [
        (c, s) for c in code_answers(cells) for s in snippets_of(c.source) if s.kind == "METHOD"
    ]
    if methods:
        cell, method = random.choice(methods)
        cell.source = cell.source.replace(
            method.text, method.text.replace("{\n", f"{{ {ENDLESS}\n", 1)
        )


def endless_cell(cells: Cells, random: Random) -> None:
    random.choice(code_answers(cells)).source += f"\n{ENDLESS}"


# Each habit, and the share of notebooks that have it. The first kind must cost no points.
HARMLESS: dict[Habit, float] = {
    split_answer: 0.3,
    text_under_question: 0.2,
    scratch_cells: 0.2,
    unprintable_value: 0.03,
    other_parameters: 0.05,
}
HARMFUL: dict[Habit, float] = {
    slip: 0.45,
    does_not_compile: 0.05,
    endless_method: 0.04,
    endless_cell: 0.005,
}


@dataclass
class Generated:
    students: int
    flawless: list[str]  # the IDs of those who must get all the automatic points


def write_class(kit: Path, size: int, seed: int, download: Path) -> Generated:
    """A Canvas download. Some students hand in a zip, some are late, and some hand in twice."""
    random = Random(seed)
    models = {problem.name: answered(kit, problem) for problem in read_key(kit / "key")}
    flawless, uploads = [], iter(range(500_000, 10**9))
    with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(1000, 1000 + size):
            name = "student" + "".join(chr(ord("a") + int(digit)) for digit in str(number))
            prefix = f"{name}{'_LATE' * (random.random() < 0.1)}_{number}"
            files, is_flawless = {}, True
            for problem, model in models.items():
                habits = [h for h, share in (HARMFUL | HARMLESS).items() if random.random() < share]
                is_flawless &= not any(habit in HARMFUL for habit in habits)
                if random.random() < 0.1:
                    older = notebook_of(model, number, [slip, slip], random)
                    archive.writestr(f"{prefix}_{next(uploads)}_{problem}.ipynb", older)
                    problem += "-1"
                files[f"{problem}.ipynb"] = notebook_of(model, number, habits, random)
            for file, data in (zipped(files) if random.random() < 0.3 else files).items():
                archive.writestr(f"{prefix}_{next(uploads)}_{file}", data)
            flawless += [str(number)] * is_flawless
    return Generated(size, flawless)


def notebook_of(model: NotebookNode, student: int, habits: list[Habit], random: Random) -> bytes:
    notebook = copy.deepcopy(model)
    for habit in habits:
        habit(notebook.cells, random)
    code_answers(notebook.cells)[0].source += f"\n// by student {student}"
    text: str = nbformat.writes(notebook)
    return text.encode()


def zipped(files: dict[str, bytes]) -> dict[str, bytes]:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {"Hw1.zip": data.getvalue()}
