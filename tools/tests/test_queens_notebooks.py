"""The queens notebooks, with their cells run in the order that a student runs them."""

import re

import nbformat
import pytest
from support import run_cell, value_of

from plyground_tools.home import NOTEBOOKS
from plyground_tools.kernel import errors_of
from plyground_tools.run import text_of

SOLUTION = re.compile(r"// BEGIN SOLUTION.*?// END SOLUTION", re.DOTALL)
ROLLS = "2 4 1 1  3 3 1 3  3 1 2"


class Student:
    """Has run the cells of a notebook that the questions need, and no answer or check yet."""

    def __init__(self, kernel, number):
        [path] = NOTEBOOKS.glob(f"0{number}-*.ipynb")
        cells = nbformat.read(path, 4).cells
        self.kernel = kernel
        self.sources = [
            cell.source
            for cell in cells
            if cell.cell_type == "code"
            and not {"solution", "experiment"} & set(cell.metadata.get("tags", []))
        ]
        for source in self.sources:
            if "SOLUTION" not in source and not source.startswith("// Check"):
                value_of(kernel, source)

    def cell(self, heading):
        [source] = [source for source in self.sources if source.startswith(f"// {heading}")]
        return source

    def answer(self, part, **values):
        source = SOLUTION.sub("", self.cell(f"Answer {part}:"))
        for name, value in values.items():
            source = re.sub(rf"\b{name} = .*;", f"{name} = {value};", source)
        value_of(self.kernel, source)

    def errors(self, part):
        """What a check shows if it fails, and else nothing."""
        cell = run_cell(self.kernel, self.cell(f"Check {part} "))
        return "\n".join(text_of(cell)) if errors_of(cell) else ""


def test_own_rolls_need_no_draws_until_the_crossovers(fresh_kernel):
    student = Student(fresh_kernel, 8)
    student.answer("8-dice", rolls=f'"{ROLLS}"')
    student.answer("8a", myParents='"2411, 3313"', myCounts='"B1 = 1, B2 = 4, Total = 1 + 4 = 5"')
    assert student.errors("8a") == ""
    student.answer("8b", myChildren='"2413 3311, 3313 3313, 3311 2413"')
    assert "needs your draws" in student.errors("8b")
    student.answer("8-dice", rolls=f'"{ROLLS}"', draws='"1 4  2 5  3 1"')
    assert student.errors("8b") == ""


@pytest.mark.parametrize("number", [5, 6, 7, 8])
def test_every_check_goes_by_the_latest_way_of_counting(fresh_kernel, number):
    student = Student(fresh_kernel, number)
    student.answer(f"{number}-count", count="Queens.Count.ATTACKED_QUEENS")
    for source in student.sources:
        if "SOLUTION" in source:
            value_of(fresh_kernel, source)
        elif source.startswith("// Check"):
            assert "attacked queen" in value_of(fresh_kernel, source) or "localMinimum" in source


def test_a_count_is_marked_again_after_a_change_of_mind(fresh_kernel):
    student = Student(fresh_kernel, 5)
    student.answer("5a", myCount='"4"')
    assert "counts attacking pairs" in student.errors("5a")
    student.answer("5-count", count="Queens.Count.ATTACKED_QUEENS")
    assert student.errors("5a") == ""
