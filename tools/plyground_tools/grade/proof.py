"""Marks a key's own answers as if a student had handed them in."""

from collections.abc import Iterator

from nbformat.v4 import new_notebook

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
NOT_COMPUTED = "\nThis is on one student's numbers. Answers and checks must compute their values."
SOME_STUDENTS = ("", "1", "2")


def with_full_marks(problems: list[Problem], limits: Limits, workers: int) -> Iterator[Problem]:
    """Gives each problem once its key has earned all the points, and refuses one that has not."""

    def prove(problem: Problem) -> Problem:
        work = work_in(problem, new_notebook(cells=problem.key_cells))
        for work.student_id in SOME_STUDENTS if problem.salt else [""]:
            marked = mark(problem, work, limits, is_key=True)
            if wrong := next((o for o in marked.outcomes if o.status != RIGHT), None):
                faults = "".join(f"\n{name}: {f.message}" for name, f in marked.faults.items())
                advice = NO_ANSWER * (wrong.status == BLANK) + NOT_COMPUTED * bool(work.student_id)
                raise Refusal(
                    f"The key's own answer to part {wrong.part} of {problem.name} fails in grading:"
                    f"\n{wrong.message}{faults}{advice}"
                )
        return problem

    yield from in_parallel(prove, problems, workers)
