"""The scores as CSV, a feedback page for each student, and a page for the instructor."""

import csv
import io
from collections.abc import Iterator
from html import escape
from pathlib import Path

from bs4 import BeautifulSoup

from plyground_tools.files import Refusal, replacing
from plyground_tools.grade.marking import Marked, Verdict
from plyground_tools.grade.submissions import Problem

LONGEST_TEXT = 20_000
PAGE = """<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>{title}</title>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body {{ max-width: 56em; margin: 2em auto; padding: 0 1em; font: 16px/1.45 system-ui, sans-serif }}
pre {{ padding: 8px 12px; background: #f1f2f4; white-space: pre-wrap; overflow-wrap: anywhere }}
img {{ max-width: 100% }}
</style>
<h1>{title}</h1>
{body}
</html>
"""

ByStudent = dict[str, list[Marked]]


def scores(problems: list[Problem], by_student: ByStudent) -> str:
    text = io.StringIO()
    table = csv.writer(text)
    parts = [f"{part} ({most:g})" for problem in problems for part, most in problem.parts.items()]
    total = f"total ({sum(problem.points() for problem in problems):g})"
    table.writerow(["student", *map(as_text, parts), total, "library calls", "notes"])
    for student, results in by_student.items():
        points = [m.points(part) for m in results for part in m.submission.problem.parts]
        flagged = [name for marked in results for name in library_calls(marked)]
        notes = [f"{m.submission.problem.name}: {n}" for m in results for n in m.submission.notes]
        numbers = [f"{number:g}" for number in (*points, sum(points))]
        remarks = [as_text(" ".join(remark)) for remark in (flagged, notes)]
        table.writerow([as_text(student), *numbers, *remarks])
    return text.getvalue()


def as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a name as a formula."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def library_calls(marked: Marked) -> dict[str, list[str]]:
    answers, problem = marked.submission.answers, marked.submission.problem
    return {name: calls for name in answers if (calls := problem.solvers_in(name, answers[name]))}


def write_pages(by_student: ByStudent, feedback: Path, review: Path) -> None:
    try:
        feedback.mkdir(exist_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot make the folder {feedback}: {error.strerror}.") from error
    for student, results in by_student.items():
        earned = sum(marked.points() for marked in results)
        most = sum(marked.submission.problem.points() for marked in results)
        body = [html for marked in results for html in feedback_on(marked)]
        write_page(feedback / f"{student}.html", f"{student}: {earned:g} of {most:g}", body)
    write_page(review, "For the instructor to read", list(to_review(by_student)))


def write_page(path: Path, title: str, body: list[str]) -> None:
    with replacing(path) as draft:
        page = PAGE.format(title=escape(title), body="\n".join(body))
        draft.write_text(page, encoding="utf-8", errors="replace")


def tag(name: str, text: str) -> str:
    shown = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "… (cut short)"
    return f"<{name}>{escape(shown)}</{name}>"


def feedback_on(marked: Marked) -> Iterator[str]:
    problem = marked.submission.problem
    yield tag("h2", f"{problem.name}: {marked.points():g} of {problem.points():g}")
    yield from (tag("p", note) for note in marked.submission.notes)
    for name, fault in marked.answer_faults.items():
        yield tag("p", f"Answer {name} did not run:") + tag("pre", fault)
    for verdict in marked.verdicts:
        part, most = verdict.check
        sign, earned = ("✓", most) if verdict.passed else ("✗", 0)
        yield tag("p", f"{sign} {part}: {earned:g} of {most:g}")
        if not verdict.passed:
            yield from pictures_in(verdict)
            yield tag("pre", verdict.message)


def pictures_in(verdict: Verdict) -> Iterator[str]:
    """Only pictures are taken from a kernel that ran a student's code, and never its HTML."""
    for output in verdict.outputs:
        html = output.get("data", {}).get("text/html", "")
        for image in BeautifulSoup(html, "html.parser").select("img[src^='data:image/']"):
            source, alt = str(image["src"]), str(image.get("alt", ""))
            yield f'<img src="{escape(source)}" alt="{escape(alt)}">'


def to_review(by_student: ByStudent) -> Iterator[str]:
    everything = [marked for results in by_student.values() for marked in results]
    yield tag("h2", "Answers that call the library's own solver")
    flagged = [(m.submission, *call) for m in everything for call in library_calls(m).items()]
    for submission, name, calls in flagged:
        yield tag("h3", f"{submission.student}, answer {name}: {', '.join(calls)}")
        yield tag("pre", submission.answers[name])
    if not flagged:
        yield tag("p", "None.")
    for problem in dict.fromkeys(marked.submission.problem for marked in everything):
        for name, blank in problem.blanks.items():
            if blank.cell_type != "code":
                heading = blank.source.partition("\n")[0]
                yield tag("h2", heading.replace("**", ""))
                for submission in (m.submission for m in everything):
                    if submission.problem is problem:
                        text = submission.answers.get(name, "").removeprefix(heading).strip()
                        yield tag("h3", submission.student) + tag("pre", text or "(no answer)")
