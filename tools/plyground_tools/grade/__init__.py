"""Scores a class's notebooks against a key."""

import argparse
import os
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from plyground_tools.grade import reports
from plyground_tools.grade.cards import Card, Part, card_of, parts_of
from plyground_tools.grade.feedback import write_feedback
from plyground_tools.grade.gradebook import Gradebook
from plyground_tools.grade.identity import doubt_variants
from plyground_tools.grade.layouts import LAYOUTS
from plyground_tools.grade.marking import SECONDS, Limits, mark
from plyground_tools.grade.marks import Marks
from plyground_tools.grade.outcomes import Marked
from plyground_tools.grade.overview import write_overview
from plyground_tools.grade.problem import Problem, read_key
from plyground_tools.grade.review import write_review
from plyground_tools.grade.saved import Saved
from plyground_tools.grade.sheets import shown, write_sheet
from plyground_tools.grade.students import Student
from plyground_tools.grade.submissions import find_class
from plyground_tools.grade.totals import Before, totals_in
from plyground_tools.grade.workers import MEGABYTES
from plyground_tools.home import Refusal, say
from plyground_tools.kernel import in_parallel
from plyground_tools.options import add_timeout

LEAST_MEGABYTES = 128
JOBS = min(os.cpu_count() or 1, 6)


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("key", type=Path, metavar="KEY_DIR", help="DIR/key of the handout")
    add(
        "submissions",
        type=Path,
        metavar="SUBMISSIONS",
        help="a course system's download, as a zip or a folder; or a folder for each student",
    )
    add("--out", required=True, type=Path, metavar="FILE", help="scores, as CSV")
    add("--list", action="store_true", help="only show who was found, and what would be graded")
    add("--layout", choices=LAYOUTS, help="how the files are named (default: find out)")
    add("--groups", action="store_true", help="share work among the authors that its readme names")
    add("--gradebook", type=Path, metavar="FILE", help="the CSV from Canvas or Moodle, to fill in")
    add("--column", metavar="NAME", help="the gradebook's column for this assignment")
    add("--fresh", action="store_true", help="mark all again, and use no saved result")
    add_timeout(parser, SECONDS, "one statement")
    add(
        "--memory",
        type=int,
        default=MEGABYTES,
        metavar="MB",
        help="a worker's heap (default: %(default)s)",
    )
    add(
        "--jobs",
        type=int,
        default=JOBS,
        metavar="N",
        help="workers at a time (default: %(default)s)",
    )


class Outputs:
    """The files that the command writes, all named after the scores."""

    def __init__(self, out: Path) -> None:
        self.scores = out
        self.marks = out.with_name(f"{out.stem}-marks.csv")
        self.gradebook = out.with_name(f"{out.stem}-gradebook.csv")
        self.review = out.with_name(f"{out.stem}-review.html")
        self.overview = out.with_name(f"{out.stem}-class.html")
        self.feedback = out.with_name(f"{out.stem}-feedback")
        self.saved = out.with_name(f"{out.stem}-saved")

    def paths(self) -> set[Path]:
        return {path.resolve() for path in vars(self).values()}


def main(options: argparse.Namespace) -> int:
    require_sound(options)
    outputs = Outputs(options.out)
    problems = read_key(options.key.resolve())
    parts = parts_of(problems)
    most = sum(part.most for part in parts)
    gradebook = Gradebook(options.gradebook, options.column) if options.gradebook else None
    with TemporaryDirectory(prefix="plyground-", ignore_cleanup_errors=True) as scratch:
        found = find_class(
            options.submissions,
            problems,
            Path(scratch),
            options.layout,
            outputs.paths(),
            gradebook,
            has_groups=options.groups,
        )
        if gradebook:
            gradebook.match(found)
        is_sure = doubt_variants(found, problems, gradebook.ids_of if gradebook else lambda _: [])
        print("\n".join(reports.listing(found)), flush=True)
        if not is_sure:
            say("This download has no student IDs to compare the notebooks' with. Add --gradebook.")
        if options.list:
            if gradebook:
                print("\n".join(reports.roster(gradebook, most)))
            return 0
        cards = [card_of(student, parts) for student in found.students]
        totals = totals_in(outputs.scores)
        Marks(outputs.marks, cards)
        saved = Saved(outputs.saved, problems, (options.timeout, options.memory))
        before = Before(totals, outputs.saved / "totals-before.json")
        write_sheet(outputs.scores, reports.scores(cards, parts))
        try:
            mark_class(cards, problems, parts, saved, options)
        except KeyboardInterrupt:
            say("The results so far are saved. The same command carries on from here.")
            raise
        report(cards, problems, parts, saved, outputs)
        changes = reports.listed("These totals have changed:", list(before.changes(cards)))
        print("\n".join([*changes, *reports.held(cards)]), flush=True)
        before.forget()
        if gradebook:
            gradebook.write(outputs.gradebook, cards)
            checks = reports.entries_to_check(gradebook, cards, problems)
            print("\n".join([*reports.roster(gradebook, most), *checks]), flush=True)
            say(f"Import {outputs.gradebook} into {gradebook.system.title()}.")
    return 0


def require_sound(options: argparse.Namespace) -> None:
    if options.memory < LEAST_MEGABYTES:
        raise Refusal(f"--memory must be at least {LEAST_MEGABYTES}.")
    if options.jobs < 1:
        raise Refusal("--jobs must be at least 1.")
    if options.out.suffix.lower() != ".csv":
        raise Refusal(f"--out must end in .csv, unlike {options.out}.")
    if options.column and not options.gradebook:
        raise Refusal("--column names a column of the gradebook, so it needs --gradebook FILE.")
    if options.gradebook and options.gradebook.resolve() in Outputs(options.out).paths():
        raise Refusal(f"Grading would write over {options.gradebook}. Rename it, or change --out.")


def mark_class(
    cards: list[Card],
    problems: list[Problem],
    parts: list[Part],
    saved: Saved,
    options: argparse.Namespace,
) -> None:
    """Marks each different piece of work once, and saves the scores after each."""
    jobs: dict[Path, tuple[Problem, list[Card]]] = {}
    for card in cards:
        for problem in problems:
            file = saved.file_of(problem, card.student.chosen.get(problem.name))
            jobs.setdefault(file, (problem, []))[1].append(card)
    everything, done = len(cards) * len(problems), 0
    for file, (problem, owners) in list(jobs.items()):
        if not options.fresh and (marked := saved.load(file)):
            for card in owners:
                card.enter(problem, marked)
            done += len(owners)
            del jobs[file]
    if done:
        say(f"{done} of {everything} results are already saved in {saved.folder}.")
    write_sheet(options.out, reports.scores(cards, parts))
    limits = Limits(options.timeout, options.memory)

    def mark_one(file: Path) -> Path:
        problem, owners = jobs[file]
        work = owners[0].student.work_on(problem)
        saved.save(file, mark(problem, work, limits))
        return file

    with closing(in_parallel(mark_one, jobs, options.jobs, in_order=False)) as finished:
        for file in finished:
            problem, owners = jobs[file]
            marked = saved.need(file)
            score = f"{shown(marked.points())} of {shown(sum(problem.parts.values()))}"
            for card in owners:
                card.enter(problem, marked)
            with suppress(Refusal):  # it may be open in a spreadsheet for now
                write_sheet(options.out, reports.scores(cards, parts))
            for card in owners:
                done += 1
                say(f"[{done}/{everything}] {card.student.person}, {problem.name}: {score}")


def report(
    cards: list[Card], problems: list[Problem], parts: list[Part], saved: Saved, outputs: Outputs
) -> None:
    def results(student: Student, problem: Problem) -> Marked:
        return saved.need(saved.file_of(problem, student.chosen.get(problem.name)))

    marks = Marks(outputs.marks, cards)  # again, since marks may have been entered meanwhile
    write_sheet(outputs.scores, reports.scores(cards, parts))
    write_feedback(outputs.feedback, cards, problems, results)
    write_review(outputs.review, cards, parts, results, outputs.marks.name)
    write_overview(outputs.overview, cards, problems, results)
    marks.write()
    say(
        f"Wrote:\n  {outputs.scores}: the points\n  {outputs.review}: what needs a person"
        f"\n  {outputs.marks}: for your marks and comments"
        f"\n  {outputs.overview}: the class at a glance"
        f"\n  {outputs.feedback}: a page for each student"
    )
    if marks.unused:
        say(
            f"Warning: rows of {outputs.marks} that fit no student or part: {len(marks.unused)}."
            " They are kept at its end."
        )
