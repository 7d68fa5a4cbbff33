"""Finds what a student really wrote in a notebook, wherever they put it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from textwrap import shorten

from nbformat import NotebookNode

from plyground_tools.export.pictures import as_data_uri
from plyground_tools.files import decoded
from plyground_tools.grade.figures import files_shown_in, pasted_in, plots_above
from plyground_tools.grade.outline import (
    Snippet,
    assigned_by,
    declared_by,
    forms_of,
    is_unfinished,
    reach,
    snippets_of,
    used_by,
)
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.variants import id_in
from plyground_tools.home import Refusal
from plyground_tools.homework import ANSWER_HEADING, answer_name, check_of, has_tag

LOAD = re.compile(r"(?m)^ *%load +(.+?) *$")
FILE_NAME = re.compile(r'(?:"|%load +)(?:\./)?(\w[^"/\\:\n]{0,99}\.\w+)(?="|\s*$)', re.MULTILINE)

# Gives a file that lies beside the notebook, by its name, if there is one.
Beside = Callable[[str], bytes | None]


@dataclass
class Piece:
    """One of the student's cells, or the part of it that is theirs."""

    indexes: list[int]  # in their notebook; several, if a method was cut in the middle
    position: int  # the cell of the problem that it fills in, or that it comes after
    source: str
    answer: str | None = None  # set if it is that answer's cell, and not one that they added
    is_code: bool = True

    @property
    def snippets(self) -> tuple[Snippet, ...]:
        return snippets_of(self.source)


@dataclass
class Work:
    """A student's work on one problem. An answer that is still blank is in none of the maps."""

    answers: dict[str, str] = field(default_factory=dict)  # with helpers and added text
    cells: dict[str, list[int]] = field(default_factory=dict)  # where each stands in the notebook
    pictures: dict[str, list[str]] = field(default_factory=dict)  # their own, as data URIs
    figures: dict[str, list[str]] = field(default_factory=dict)  # the plots that each is about
    code: list[Piece] = field(default_factory=list)  # all of it, in the order of the problem
    other_text: str = ""  # Markdown that they added, and that stands under no question
    notes: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)  # their own, which they name
    unread: list[str] = field(default_factory=list)  # why scripts that they load are left out
    student_id: str = ""  # which chose their numbers, if the problem has variants
    has_other_parameters: bool = False


def work_in(problem: Problem, notebook: NotebookNode, beside: Beside = lambda _: None) -> Work:
    work = Work()
    cells = notebook.cells
    if not any(answer_in(problem, cell) for cell in cells):
        return work
    work.student_id = id_in(cells) if problem.salt else ""
    named = (n for c in cells if c.cell_type == "code" for n in FILE_NAME.findall(c.source))
    work.files = {n: data for n in named if n != "setup.jsh" and (data := beside(n)) is not None}
    pieces = joined(pieces_of(problem, cells, work))
    for answer in filter(problem.is_code, problem.blanks):
        adopt(problem, answer, pieces)
    code = (piece for piece in pieces if piece.is_code and piece.snippets)
    work.code = sorted(code, key=lambda piece: (piece.position, piece.indexes))
    taken: set[int] = set()
    for answer in sorted(problem.blanks, key=lambda name: not problem.is_code(name)):
        find = code_of if problem.is_code(answer) else text_of
        if own := [p for p in find(problem, answer, pieces) if p.indexes[0] not in taken]:
            work.answers[answer] = "\n\n".join(piece.source.strip() for piece in own)
            work.cells[answer] = [index for piece in own for index in piece.indexes]
            taken.update(piece.indexes[0] for piece in own if not piece.answer)
            if not problem.is_code(answer):
                illustrate(work, answer, cells, beside)
    others = [p for p in pieces if not (p.is_code or p.answer or p.indexes[0] in taken)]
    work.other_text = "\n\n".join(filter(None, (piece.source.strip() for piece in others)))
    changed = changed_parameters(problem.for_student(work.student_id), cells)
    work.has_other_parameters = bool(changed)
    work.notes += [*work.unread, *changed, *set_too_late(problem, work)]
    if problem.salt and not work.student_id:
        work.notes.append(
            "It has no student ID. Run ./plyground variant, and answer on your own numbers."
        )
    blank = [name for name in problem.blanks if not (problem.is_code(name) or name in work.answers)]
    if blank and work.other_text:
        work.notes.append(
            f"Answer {', '.join(blank)} is blank, but there is text under no question, which"
            f' starts "{shorten(work.other_text, 50, placeholder="…")}".'
        )
    return work


def answer_in(problem: Problem, cell: NotebookNode) -> str | None:
    """An answer cell is known by its first line, or else by its id."""
    same = (name for name, blank in problem.blanks.items() if blank.get("id") == cell.get("id", 0))
    name = answer_name(cell) if answer_name(cell) in problem.blanks else next(same, None)
    # Code that was turned into Raw or Markdown no longer runs.
    return None if name and problem.is_code(name) and cell.cell_type != "code" else name


def position_of(problem: Problem, cell: NotebookNode, after: int) -> int | None:
    """Which given cell or check this is. Some editors drop the ids, or make new ones."""
    places = [*range(after + 1, len(problem.cells)), *range(after + 1)]
    check, words = check_of(cell), cell.source.split()
    ways: list[Callable[[NotebookNode], object]] = [
        lambda given: given.get("id") == cell.get("id", 0),
        lambda given: check and check_of(given) == check,
        lambda given: has_tag(cell, "parameters") and has_tag(given, "parameters"),
        lambda given: words and given.source.split() == words,
    ]
    return next((at for matches in ways for at in places if matches(problem.cells[at])), None)


def placed(problem: Problem, cells: list[NotebookNode]) -> Iterator[tuple[NotebookNode, int, bool]]:
    """Each cell, its position in the problem, and whether it is that cell or was added after it."""
    position = -1
    for cell in cells:
        answer = answer_in(problem, cell)
        found = problem.positions[answer] if answer else position_of(problem, cell, position)
        position = position if found is None else found
        yield cell, position, found is not None


def pieces_of(problem: Problem, cells: list[NotebookNode], work: Work) -> list[Piece]:
    pieces = []
    given_names = problem.given_names()
    for index, (cell, position, is_given) in enumerate(placed(problem, cells)):
        source = cell.source.replace("\r\n", "\n")
        is_code = cell.cell_type == "code"
        source = with_loaded(source, work) if is_code else source
        if answer := answer_in(problem, cell):
            pieces.append(Piece([index], position, source, answer, problem.is_code(answer)))
        elif is_given:
            given = problem.cells[position]
            if is_code and (added := added_to(given, source, given_names)):
                # What is added to a check or a question is meant for it, so it comes first.
                pieces.append(Piece([index], position - bool(check_of(given)), added))
            elif not is_code and has_tag(given, "question") and source.startswith(given.source):
                added = source.removeprefix(given.source)
                pieces.append(Piece([index], position, added, is_code=False))
        elif not (check_of(cell) or has_tag(cell, "solution") or is_old_try(problem, cell)):
            pieces.append(Piece([index], position, source, is_code=is_code))
    return pieces


def with_loaded(source: str, work: Work) -> str:
    """A cell with each of the student's own scripts in place of the line that loads it."""

    def script(line: re.Match[str]) -> str:
        name = line[1].removeprefix("./")
        try:
            return decoded(work.files.get(name, b""), name)
        except Refusal as refusal:
            work.unread.append(f"{refusal} Until then, its code is not marked.")
            return ""

    return LOAD.sub(script, source)


def is_old_try(problem: Problem, cell: NotebookNode) -> bool:
    return cell.cell_type != "code" and answer_name(cell) in problem.blanks


def added_to(given: NotebookNode, source: str, given_names: set[str]) -> str:
    """The code that a student put into a cell that was not theirs to fill in."""
    known = forms_of(given.source)
    return "\n".join(
        snippet.text
        for snippet in snippets_of(source)
        if snippet.form not in known
        and not (snippet.chains and snippet.kind == "STATEMENT")
        and not snippet.declares & given_names
        and not (snippet.runs_code() and snippet.assigns & given_names)
    )


def joined(pieces: list[Piece]) -> list[Piece]:
    """Mends an answer that was split in the middle of a method or a text block."""
    whole: list[Piece] = []
    for piece in pieces:
        last = whole[-1] if whole else None
        if last and last.is_code and piece.is_code and last.position == piece.position:
            source = f"{last.source}\n{piece.source}"
            if is_unfinished(last.source) and not is_unfinished(source):
                last.source, last.answer = source, last.answer or piece.answer
                last.indexes += piece.indexes
                continue
        whole.append(piece)
    return whole


def adopt(problem: Problem, answer: str, pieces: list[Piece]) -> None:
    """Drops an untouched answer cell, and finds the cells that were filled in in its place."""
    blank = problem.blanks[answer].source
    own = [piece for piece in pieces if piece.answer == answer]
    if [form for piece in own for form in forms_of(piece.source)] != forms_of(blank):
        own = [piece for piece in own if forms_of(piece.source) in (forms_of(blank), [])]
    for untouched in own:
        pieces.remove(untouched)
    written = [s for piece in pieces if piece.answer == answer for s in piece.snippets]
    wanted = declared_by(snippets_of(blank))
    missing = wanted - declared_by(written)
    position = problem.positions[answer]
    for piece in pieces:
        if piece.is_code and not piece.answer:
            snippets = [
                snippet for snippet in piece.snippets if snippet.form not in forms_of(blank)
            ]
            assigned = assigned_by(snippets)
            if missing & (
                declared_by(snippets) | (assigned if piece.position >= position else set())
            ):
                piece.answer, piece.position = answer, position


def code_of(problem: Problem, answer: str, pieces: list[Piece]) -> list[Piece]:
    """The answer's own cells, the cells that go on with it, and the helpers that it calls."""
    position = problem.positions[answer]
    wanted = declared_by(snippets_of(problem.blanks[answer].source))
    added = [piece for piece in pieces if piece.is_code and not piece.answer]
    own = [piece for piece in pieces if piece.answer == answer]
    variables = wanted | declared_by(s for piece in own for s in piece.snippets)
    for piece in added:
        if piece.position == position and changes(piece.snippets, variables, added):
            own.append(piece)
    helpers = [snippet for piece in added for snippet in piece.snippets]
    needed = reach(used_by(s for piece in own for s in piece.snippets), helpers)
    needed -= problem.given_names() | problem.answer_names()
    own += [p for p in added if p not in own and declared_by(p.snippets) & needed]
    return sorted(own, key=lambda piece: piece.indexes)


def changes(snippets: tuple[Snippet, ...], names: set[str], added: list[Piece]) -> bool:
    """Whether the snippets declare any of the names again, or may change such a variable."""
    methods = [s for piece in added for s in piece.snippets if s.kind == "METHOD"]
    statements = (s for s in snippets if s.runs_code() and not s.form.rstrip(";").isidentifier())
    variables = {name for name in names if not name.endswith("(")}
    return bool(declared_by(snippets) & names or reach(used_by(statements), methods) & variables)


def text_of(problem: Problem, answer: str, pieces: list[Piece]) -> list[Piece]:
    """What was typed in the answer's cell, and in new cells under it or under its question."""
    position = problem.positions[answer]
    has_question = position > 0 and has_tag(problem.cells[position - 1], "question")
    found = []
    for piece in pieces:
        text = piece.source
        if piece.answer == answer:
            # The heading may differ, because the key's points can change after the handout.
            text = ANSWER_HEADING.sub("", text)
            for paragraph in ANSWER_HEADING.sub("", problem.blanks[answer].source).split("\n\n"):
                text = text.replace(paragraph.strip(), "", 1)
        elif piece.answer or piece.position not in (position, position - has_question):
            continue
        if text.strip():
            found.append(Piece(piece.indexes, position, text, piece.answer, is_code=False))
    return found


def illustrate(work: Work, answer: str, cells: list[NotebookNode], beside: Beside) -> None:
    """Finds the pictures in a written answer, and the plots above it."""
    pictures = [uri for at in work.cells[answer] for uri in pasted_in(cells[at])]
    for name in files_shown_in(work.answers[answer]):
        if (data := beside(name)) and (uri := as_data_uri(data)):
            work.files[name] = data
            pictures.append(uri)
        else:
            work.notes.append(
                f"Answer {answer} shows {name}, which is no picture beside the notebook."
            )
    if pictures:
        work.pictures[answer] = pictures
    work.figures[answer] = plots_above(cells[: work.cells[answer][0]])


def set_too_late(problem: Problem, work: Work) -> Iterator[str]:
    """A student may mend an answer in a cell below its check, and run that check again."""
    for answer in filter(problem.is_code, work.answers):
        blank = snippets_of(problem.blanks[answer].source)
        checks = (
            position
            for position, cell in enumerate(problem.cells)
            if position > problem.positions[answer] and check_of(cell)
        )
        check = next(checks, len(problem.cells))
        for piece in (p for p in work.code if not p.answer and p.position >= check):
            declared = declared_by(s for s in piece.snippets if not is_overload(s, blank))
            if again := declared_by(blank) & (declared | assigned_by(piece.snippets)):
                yield (
                    f"Cell {piece.indexes[0] + 1} sets {min(again).removesuffix('(')} again, below"
                    f" the check of answer {answer}. That check sees only what stands above it."
                )
                break


def is_overload(method: Snippet, known: tuple[Snippet, ...]) -> bool:
    namesakes = (s for s in known if s.kind == "METHOD" and s.declares == method.declares)
    return method.kind == "METHOD" and all(method.parameters != s.parameters for s in namesakes)


def changed_parameters(problem: Problem, cells: list[NotebookNode]) -> list[str]:
    def values(some: list[NotebookNode]) -> dict[str, str]:
        snippets = (snippet for cell in some for snippet in snippets_of(cell.source))
        return {name: s.form for s in snippets if s.kind == "VARIABLE" for name in s.declares}

    given = [cell for cell in problem.cells if has_tag(cell, "parameters")]
    ids = [cell.id for cell in given if "id" in cell]
    theirs = values(
        [cell for cell in cells if has_tag(cell, "parameters") or cell.get("id") in ids]
    )
    changed = [name for name, words in values(given).items() if theirs.get(name, words) != words]
    if not changed:
        return []
    return [
        f"The notebook has other parameters than the handout ({', '.join(changed)})."
        " It was marked with the handout's values."
    ]
