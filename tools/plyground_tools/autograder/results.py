"""Marks one submission inside Gradescope's limits, and writes its results.json."""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from plyground_tools.files import replacing
from plyground_tools.grade.identity import ids_of
from plyground_tools.grade.layouts import Person, plain_id
from plyground_tools.grade.marking import Limits, mark
from plyground_tools.grade.outcomes import RIGHT, Marked
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.proof import with_full_marks
from plyground_tools.grade.students import Student
from plyground_tools.grade.submissions import one_student
from plyground_tools.home import say

SETTINGS = "autograder.json"
# Gradescope's defaults, and what is kept back from them for Java itself, for Python and to start.
MEGABYTES, SPARE_MEGABYTES = 768, 368
MINUTES, SPARE_SECONDS = 10, 80
LONGEST_OUTPUT = 5000
NOT_YOURS = (
    "{} was not marked, because it does not have the numbers of your student ID."
    " Run ./plyground variant, and hand it in again."
)
UNFINISHED = "The autograder stopped before it marked this part. Please tell your instructor."


def settings_in(key: Path) -> dict[str, int]:
    saved = json.loads((key / SETTINGS).read_bytes()) if (key / SETTINGS).is_file() else {}
    return {"show_hidden": False, "memory": MEGABYTES, "minutes": MINUTES, **saved}


def mark_submission(key: Path, problems: list[Problem], folder: Path, out: Path) -> None:
    """The file is whole after each problem, so that a crash keeps the points before it."""
    settings = settings_in(key)
    megabytes = settings["memory"] - SPARE_MEGABYTES
    seconds = 60 * settings["minutes"] - SPARE_SECONDS
    deadline = monotonic() + seconds
    hidden = "visible" if settings["show_hidden"] else "after_published"
    results: dict[Problem, Marked] = {}

    def write(student: Student) -> None:
        tests = [t for p in problems for t in tests_of(p, results.get(p), hidden)]
        lines = overview(
            student, problems, results, any(t["visibility"] != "visible" for t in tests)
        )
        whole = {"output": "\n".join(lines), "output_format": "text", "tests": tests}
        with replacing(out) as draft:
            draft.write_text(json.dumps(whole, indent=1), encoding="ascii")

    with TemporaryDirectory(prefix="plyground-") as scratch:
        student = one_student(folder, problems, Path(scratch))
        own = ids_beside(folder)
        for name, chosen in list(student.chosen.items()):
            is_varied = any(problem.salt for problem in problems if problem.name == name)
            if is_varied and (
                not chosen.student_id or (own and plain_id(chosen.student_id) not in own)
            ):
                del student.chosen[name]
                student.notes.append(NOT_YOURS.format(name))
        write(student)
        for index, problem in enumerate(problems):
            # Each problem that is still to come keeps enough time for itself.
            later = sum(other.name in student.chosen for other in problems[index + 1 :])
            limits = Limits(
                megabytes=megabytes, deadline=deadline - later * min(60, seconds / len(problems))
            )
            results[problem] = mark(problem, student.work_on(problem), limits)
            write(student)


def ids_beside(submission: Path) -> set[str]:
    """What Gradescope calls the uploaders, if its roster has their student IDs."""
    file = submission.with_name("submission_metadata.json")
    users = json.loads(file.read_bytes()).get("users", []) if file.is_file() else []
    people = [Person("", str(user.get("sid") or ""), user.get("email") or "") for user in users]
    return set().union(*map(ids_of, people)) if any(person.id for person in people) else set()


def tests_of(problem: Problem, marked: Marked | None, hidden: str) -> Iterator[dict[str, object]]:
    follows_hidden = False
    for part, most in problem.parts.items():
        outcomes = [o for o in marked.outcomes if o.part == part] if marked else []
        points = marked.points(part) if marked else 0
        messages = [
            f"{outcome.points():g} of {outcome.most:g}. {outcome.message or 'Correct.'}"
            for outcome in outcomes
        ]
        is_hidden = any(outcome.is_hidden for outcome in outcomes)
        if follows_hidden and not is_hidden and hidden != "visible":
            messages = [f"{points:g} of {most:g}. ./plyground score gives the details."]
        follows_hidden |= is_hidden  # code that has seen a hidden case could quote it
        is_right = bool(outcomes) and all(outcome.status == RIGHT for outcome in outcomes)
        yield {
            "name": f"{problem.name}, part {part}",
            "score": points,
            "max_score": most,
            "status": "passed" if is_right else "failed",
            "output": "\n\n".join(messages)[:LONGEST_OUTPUT] if marked else UNFINISHED,
            "output_format": "text",
            "visibility": hidden if is_hidden else "visible",
        }


def overview(
    student: Student, problems: list[Problem], results: dict[Problem, Marked], has_hidden: bool
) -> Iterator[str]:
    for name, chosen in student.chosen.items():
        yield f"{name} was graded from {chosen.path}."
    yield from student.notes
    if student.other_files:
        yield f"Not graded here: {', '.join(student.other_files)}."
    for problem, marked in results.items():
        if has_hidden and any(outcome.is_hidden for outcome in marked.outcomes):
            continue
        for cell, fault in marked.faults.items():
            yield f"{problem.name}: {cell} ended in an error:\n{fault.message[:LONGEST_OUTPUT]}"
    if has_hidden:
        yield (
            "Some parts have hidden tests. You will see those parts when the grades are published."
            " Until then, ./plyground score runs their other tests."
        )
    if read := [name for problem in problems for name in problem.read_parts]:
        yield f"Your instructor marks the written answers: {', '.join(read)}."


def self_test(key: Path, problems: list[Problem]) -> None:
    limits = Limits(megabytes=settings_in(key)["memory"] - SPARE_MEGABYTES)
    for problem in with_full_marks(problems, limits, workers=1):
        say(f"{problem.name}: the key's answers earn all {sum(problem.parts.values()):g} points.")
