"""Runs your notebooks afresh, and writes one zip with a PDF, the notebooks and your code."""

import argparse
import shutil
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from plyground_tools import score
from plyground_tools.export import PAPERS
from plyground_tools.export.convert import as_pdf, require_tools
from plyground_tools.files import read_text, replacing
from plyground_tools.grade.archives import dated_now
from plyground_tools.grade.marking import SECONDS
from plyground_tools.grade.submissions import one_student
from plyground_tools.home import Refusal, say
from plyground_tools.kernel import in_parallel
from plyground_tools.options import add_notebooks, add_timeout
from plyground_tools.run import WORKERS
from plyground_tools.submit.contents import Author, code_file, included_files, readme
from plyground_tools.submit.notebooks import Entry, chosen, is_notebook_name, run_afresh
from plyground_tools.submit.paper import document_of

README = "readme.txt"


def add_options(parser: argparse.ArgumentParser) -> None:
    add_notebooks(parser, "all the problems of this kit")
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.zip")
    parser.add_argument(
        "--author",
        required=True,
        action="append",
        nargs="+",
        metavar="NAME",
        help='such as "First Author, 12345" with the ID; repeat it for each author',
    )
    parser.add_argument(
        "--include",
        action="append",
        nargs="+",
        default=[],
        metavar="FILE",
        help="a further file or folder for the zip, such as a program",
    )
    parser.add_argument("--title", default="", help="of the PDF (default: the name of the zip)")
    parser.add_argument("--paper", choices=PAPERS, default=PAPERS[0])
    add_timeout(parser, SECONDS, "one cell with your own code")


def main(options: argparse.Namespace) -> int:
    out: Path = options.out
    if out.suffix.lower() != ".zip":
        raise Refusal(f"--out must end in .zip, unlike {out}.")
    names = list(options.notebooks)
    authors = authors_in(options.author, names)
    included = apart_from_notebooks(options.include, names)
    entries = chosen(names)
    extras = included_files(
        included, out, {n: p for e in entries for n, p in e.own_files().items()}
    )
    pdf, code = f"{out.stem}.pdf", f"{out.stem}.jsh"
    own_readme = next((read_text(extras.pop(n)) for n in list(extras) if n.lower() == README), "")
    require_different([pdf, code, *(entry.path.name for entry in entries), *extras])
    require_tools("pandoc", "typst")
    title = options.title or out.stem
    with replacing(out) as draft:
        work_on(entries, options.timeout)
        document = document_of(entries, title, authors, options.paper)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(pdf, as_pdf(document))
            for entry in entries:
                archive.writestr(dated_now(entry.path.name), content_of(entry))
            archive.writestr(code, code_file(entries, title, authors))
            text = readme(title, authors, [*archive.namelist(), *extras], own_readme)
            archive.writestr(README, text)
            for name, path in extras.items():
                archive.write(path, name)
        mark_zip(draft, entries, options.timeout)
    report(entries, authors, bool(included))
    say(f"Wrote {out}. Open it, and read {pdf} before you hand it in.")
    return 0


def apart_from_notebooks(groups: list[list[str]], notebooks: list[str]) -> list[str]:
    """An option takes all the words after it. Those that name notebooks are given back."""
    values = []
    for first, *others in groups:
        notebooks += filter(is_notebook_name, others)
        values += [first, *(word for word in others if not is_notebook_name(word))]
    return values


def authors_in(groups: list[list[str]], notebooks: list[str]) -> list[Author]:
    authors: list[Author] = []
    for group in groups:
        names = apart_from_notebooks([group], notebooks)
        if len(names) > 1 and not all(" " in name.strip() for name in names):
            raise Refusal(
                f"--author is followed by {' '.join(names)}. Put each author in quotation marks,"
                ' as in --author "First Author, 12345". Name a notebook by its number.'
            )
        authors += map(Author.of, names)
    return authors


def require_different(names: list[str]) -> None:
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            raise Refusal(f"The zip would hold two files called {name}. Rename one of them.")


def work_on(entries: list[Entry], seconds: float) -> None:
    """Runs each notebook as it stands for its figures, and marks it as the grader would."""

    def run_and_mark(entry: Entry) -> Entry:
        if entry.is_homework():
            (entry.scored,) = score.score([entry.path], seconds)
        run_afresh(entry, seconds)
        return entry

    say("Running your notebooks afresh. Your own files stay as they are.")
    for number, entry in enumerate(in_parallel(run_and_mark, entries, WORKERS), 1):
        say(f"[{number}/{len(entries)}] {entry.path.name}")


def mark_zip(path: Path, entries: list[Entry], seconds: float) -> None:
    """Reads the zip as the grader will. The same code needs no second run."""
    scored = [(entry, entry.scored) for entry in entries if entry.scored]
    with TemporaryDirectory(prefix="plyground-") as folder, TemporaryDirectory() as scratch:
        shutil.copyfile(path, Path(folder, "work.zip"))
        student = one_student(Path(folder), [s.problem for _, s in scored], Path(scratch))
        for entry, before in scored:
            work = student.work_on(before.problem)
            if (work.code, work.files) != (before.work.code, before.work.files):
                entry.scored = score.score_work(entry.path, before.problem, work, seconds)


def content_of(entry: Entry) -> bytes:
    if entry.notebook is None:
        return entry.path.read_bytes()
    return f"{nbformat.writes(entry.notebook)}\n".encode()


def report(entries: list[Entry], authors: list[Author], has_extras: bool) -> None:
    warnings = [f"{e.path.name}: {warning}" for e in entries for warning in e.warnings]
    marked = [entry.scored for entry in entries if entry.scored]
    for s in marked:
        say(f"{s.path.name}: {s.marked.points():g} of {sum(s.problem.parts.values()):g}")
        warnings += [f"{s.path.name}: {note}" for note in s.work.notes]
        warnings += [f"{s.path.name}: {refusal}" for refusal in s.marked.refusals()]
    if blank := [name for scored in marked for name in scored.unanswered()]:
        warnings.append(f"not answered: {', '.join(blank)}.")
    if failing := [part for scored in marked for part in scored.failing()]:
        warnings.append(f"not right yet: {', '.join(failing)}. ./plyground score says why.")
    if without_id := [author.name for author in authors if not author.id]:
        warnings.append(
            f'there is no ID for {without_id[0]}. Write --author "{without_id[0]}, ID".'
        )
    for entry in entries:
        cells = entry.notebook.cells if entry.notebook and not has_extras else []
        if any(cell.cell_type == "markdown" and "--include" in cell.source for cell in cells):
            warnings.append(f"{entry.path.name} asks for a further file. Add it with --include.")
    for warning in warnings:
        say(f"Warning: {warning}")
