"""Marks a key's own answers as if a student had handed them in."""

from collections.abc import Iterator
from pathlib import Path

from nbformat.v4 import new_notebook

from plyground_tools.grade.desk import desks_for
from plyground_tools.grade.marking import Limits, mark
from plyground_tools.grade.outcomes import BLANK, RIGHT
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.work import work_in
from plyground_tools.home import Refusal
from plyground_tools.kernel import in_parallel

NO_ANSWER = (
    '\nEach cell that students fill in must start like "// Answer 1a", and have its solution'
    " between // BEGIN SOLUTION and // END SOLUTION."
)


def with_full_marks(
    key: Path, problems: list[Problem], megabytes: int, limits: Limits, workers: int
) -> Iterator[Problem]:
    """Gives each problem once its key has earned all the points, and refuses one that has not."""
    with desks_for(key, megabytes) as desks:

        def prove(problem: Problem) -> Problem:
            work = work_in(problem, new_notebook(cells=problem.key_cells))
            outcomes = mark(problem, work, desks, limits).outcomes
            if wrong := next((outcome for outcome in outcomes if outcome.status != RIGHT), None):
                raise Refusal(
                    f"The key's own answer to part {wrong.part} of {problem.name} fails in grading:"
                    f"\n{wrong.message}{NO_ANSWER * (wrong.status == BLANK)}"
                )
            return problem

        yield from in_parallel(prove, problems, workers)
