"""Scores a class's notebooks against a key. It runs the students' code with your rights."""

import argparse
from pathlib import Path

from plyground_tools.files import Refusal, jar_of, read_notebook, replacing, say
from plyground_tools.grade import reports
from plyground_tools.grade.marking import Limits, Marked, mark
from plyground_tools.grade.submissions import Problem, Submission, find_submissions
from plyground_tools.homework import is_homework
from plyground_tools.kernel import in_parallel
from plyground_tools.run import WORKERS

LEAST_MEGABYTES = 128


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("key", type=Path, metavar="KEY_DIR", help="DIR/key of the handout")
    parser.add_argument(
        "submissions", type=Path, metavar="SUBMISSIONS_DIR", help="holds a folder for each student"
    )
    parser.add_argument("--out", required=True, type=Path, metavar="FILE", help="scores, as CSV")
    parser.add_argument(
        "--timeout", type=float, default=60, metavar="SECONDS", help="for one cell (default: 60)"
    )
    parser.add_argument(
        "--memory", type=int, default=512, metavar="MB", help="a kernel's heap (default: 512)"
    )


def main(options: argparse.Namespace) -> int:
    out: Path = options.out
    if options.timeout <= 0 or options.memory < LEAST_MEGABYTES:
        raise Refusal(f"--timeout must be above 0, and --memory at least {LEAST_MEGABYTES}.")
    if out.suffix.lower() != ".csv":
        raise Refusal(f"--out must end in .csv, unlike {out}.")
    key = options.key.resolve()
    problems = read_key(key)
    submissions = find_submissions(options.submissions, problems)
    limits = Limits(options.timeout, options.memory)

    def mark_one(submission: Submission) -> Marked:
        return mark(submission, key, limits)

    by_student: dict[str, list[Marked]] = {}
    with replacing(out) as draft:
        for number, marked in enumerate(in_parallel(mark_one, submissions, WORKERS), 1):
            student, problem = marked.submission.student, marked.submission.problem
            by_student.setdefault(student, []).append(marked)
            score = f"{marked.points():g} of {problem.points():g}"
            say(f"[{number}/{len(submissions)}] {student}, {problem.name}: {score}")
        draft.write_text(reports.scores(problems, by_student), encoding="utf-8-sig", newline="")
    feedback = out.with_name(f"{out.stem}-feedback")
    review = out.with_name(f"{out.stem}-review.html")
    reports.write_pages(by_student, feedback, review)
    say(f"Wrote {out}, a page for each student in {feedback}, and {review} for you to read.")
    return 0


def read_key(key: Path) -> list[Problem]:
    notebooks = [(path.stem, read_notebook(path)) for path in sorted(key.glob("notebooks/*.ipynb"))]
    problems = [Problem(name, notebook) for name, notebook in notebooks if is_homework(notebook)]
    if not problems or not jar_of(key).is_file():
        raise Refusal(f"{key} is not a key. Give the folder DIR/key of ./plyground handout DIR.")
    return problems
