"""Picks from an answered notebook what a marker reads: questions, answers and their pictures."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from nbformat import NotebookNode

from plyground_tools.export.pieces import (
    Piece,
    markdown,
    output_piece,
    with_attachments,
)
from plyground_tools.grade.outcomes import BLANK, UNKNOWN, WRONG
from plyground_tools.grade.outline import Snippet, declared_by, reach, snippets_of, used_by
from plyground_tools.grade.work import placed
from plyground_tools.homework import (
    answer_name,
    check_of,
    has_tag,
    short_question,
    stand_in,
)
from plyground_tools.markers import without_markers
from plyground_tools.score import HANDED_OUT, Scored
from plyground_tools.submit.excerpts import (
    HEADING,
    NUMBERING,
    as_question,
    code_answer,
    pictures_of,
    question_in,
    question_line,
    result_of,
    verdict_of,
)
from plyground_tools.submit.notebooks import Entry

LETTERED = re.compile(r"^(\d+[a-z])-.*")
NEVER_PRINTED = ("practice", "screen", "solution", "choice")
BLANK_NOTE = markdown("*Not answered.*")
STAND_IN_NOTE = markdown(
    "*The checks of later parts use a right version of this part. The plots use this code.*"
)


@dataclass
class Part:
    """What the PDF holds under one heading. What comes before the first part has no name."""

    name: str
    title: str = ""
    pieces: list[Piece] = field(default_factory=list)
    is_answered: bool = False

    def add_once(self, pieces: list[Piece]) -> None:
        """Adds some pieces, unless they only repeat the note that came last."""
        is_note = all(piece["kind"] == "markdown" for piece in pieces)
        if not (is_note and pieces == self.pieces[-1:]):
            self.pieces += pieces


def title_of(entry: Entry) -> str:
    cells = entry.notebook.cells if entry.notebook else []
    texts = (cell.source for cell in cells if cell.cell_type == "markdown")
    found = next(filter(None, map(HEADING.search, texts)), None)
    return found[1].strip() if found else entry.path.stem


def code_of(scored: Scored, notebook: NotebookNode) -> list[str]:
    """All the code that the student wrote, cell by cell."""
    work = scored.work
    used = {index for cells in work.cells.values() for index in cells}
    own = [p.source for p in work.code if used.intersection(p.indexes) or declares_code(p.source)]
    helpers = Sheet(scored, notebook).unmarked_helpers(own)
    return [without_markers(source).strip() for source in [*helpers, *own]]


def declares_code(source: str) -> bool:
    return any(snippet.kind in ("METHOD", "TYPE") for snippet in snippets_of(source))


class Sheet:
    """Follows the problem as it was handed out, and fills it in from the student's notebook."""

    def __init__(self, scored: Scored, notebook: NotebookNode) -> None:
        self._scored, self._problem, self._work = scored, scored.problem, scored.work
        self._notebook = notebook
        self._given = scored.problem.cells
        self._has_questions = any(has_tag(cell, "question") for cell in self._given)
        self._has_results = any(has_tag(cell, "result") for cell in self._given)
        self._parts = [Part("")]
        self._helpers_shown: set[str] = set()

    def parts(self) -> list[Part]:
        outcomes = iter(self._scored.marked.outcomes)
        ran, added = self._cells_by_position()
        waiting: list[Piece] = []  # belongs to the part that comes next
        title, is_in_part = "", False
        for position, cell in enumerate(self._given):
            name, check = answer_name(cell), check_of(cell)
            outcome = next(outcomes) if check else None
            if cell.cell_type == "markdown" and (headings := HEADING.findall(cell.source)):
                title = NUMBERING.sub("", headings[-1]) if position else ""
                is_in_part = False
            if any(has_tag(cell, tag) for tag in NEVER_PRINTED) and not check:
                is_in_part &= not has_tag(cell, "practice")
            elif name or check:
                is_prose = cell.cell_type != "code"
                part = self._part(
                    self._problem.part_at(position) or LETTERED.sub(r"\1", name or ""),
                    "Written answer" if is_prose and not waiting else title,
                )
                if name == part.name and title and not is_prose:
                    part.title = title  # and not that of a preparation which came before
                part.pieces += waiting
                waiting, title, is_in_part = [], "", True
                if outcome:
                    part.add_once(verdict_of(outcome))
                    if outcome.status == WRONG and stand_in(cell):
                        part.add_once([STAND_IN_NOTE])
                    part.is_answered |= outcome.status not in (BLANK, UNKNOWN)
                elif name:
                    self._add_answer(part, name, position)
            elif self._is_question(position):
                waiting += question_in(cell)
                is_in_part = True
            elif self._is_result(cell, is_in_part) or (waiting and self._is_setting(position, ran)):
                shown = result_of(ran.get(position, cell))
                if waiting:
                    waiting += shown
                else:
                    self._parts[-1].add_once(shown)
            if is_in_part:
                own = [piece for cell in added.get(position, []) for piece in self._own(cell)]
                (waiting if waiting else self._parts[-1].pieces).extend(own)
        self._parts[-1].pieces += waiting
        for part in self._parts:
            part.title = re.sub(rf"^{re.escape(part.name)}[.:]? +", "", part.title)
        return self._parts

    def _cells_by_position(self) -> tuple[dict[int, NotebookNode], dict[int, list[NotebookNode]]]:
        """The student's copy of each given cell, and the cells that they added after each."""
        in_answers = {index for cells in self._work.cells.values() for index in cells}
        ran: dict[int, NotebookNode] = {}
        added: dict[int, list[NotebookNode]] = {}
        for index, (cell, position, is_given) in enumerate(
            placed(self._problem, self._notebook.cells)
        ):
            if is_given:
                ran[position] = cell
            elif index not in in_answers:
                added.setdefault(position, []).append(cell)
        return ran, added

    def _part(self, name: str, title: str) -> Part:
        if self._parts[-1].name != name:
            self._parts.append(Part(name, title))
        return self._parts[-1]

    def _is_question(self, position: int) -> bool:
        """Where no cell is tagged, the question is the last prose before an answer in code."""
        cell = self._given[position]
        if self._has_questions or cell.cell_type != "markdown":
            return has_tag(cell, "question")
        for later in self._given[position + 1 :]:
            if answer_name(later) or check_of(later):
                asks_itself = later.cell_type != "code" and question_line(later)
                return not asks_itself and not check_of(later)
            if later.cell_type == "markdown" and (
                HEADING.search(later.source) or not HEADING.search(cell.source)
            ):
                return False
        return False

    def _is_result(self, cell: NotebookNode, is_in_part: bool) -> bool:
        """Where no cell is tagged, a result is what the student's own code makes."""
        if self._has_results or self._has_questions or not is_in_part:
            return has_tag(cell, "result")
        return self._runs_an_answer(cell)

    def _is_setting(self, position: int, ran: dict[int, NotebookNode]) -> bool:
        """Where no cell is tagged, a picture right under a question is part of it."""
        is_given = self._problem.is_given(self._given[position]) and position in ran
        return is_given and not self._has_questions and bool(pictures_of(ran[position]))

    def _runs_an_answer(self, cell: NotebookNode) -> bool:
        running = (
            s for s in snippets_of(cell.source) if s.runs_code() and cell.cell_type == "code"
        )
        return bool(reach(used_by(running), self._snippets) & self._answer_names)

    @cached_property
    def _snippets(self) -> list[Snippet]:
        cells = (cell for cell in self._notebook.cells if cell.cell_type == "code")
        return [snippet for cell in cells for snippet in snippets_of(cell.source)]

    @cached_property
    def _answer_names(self) -> set[str]:
        names = filter(
            self._problem.needs_answer, filter(self._problem.is_code, self._work.answers)
        )
        return declared_by(s for name in names for s in snippets_of(self._work.answers[name]))

    def _own(self, cell: NotebookNode) -> list[Piece]:
        """A cell that the student added: a remark, a photo, or a figure from their own code."""
        if any(has_tag(cell, tag) for tag in NEVER_PRINTED) or not cell.source.strip():
            return []
        if cell.cell_type == "markdown":
            return [markdown(with_attachments(cell.source, cell))]
        is_figure = pictures_of(cell) and self._runs_an_answer(cell)
        return result_of(cell) if is_figure or has_tag(cell, "result") else []

    def _add_answer(self, part: Part, name: str, position: int) -> None:
        blank, text = self._given[position], self._work.answers.get(name)
        if blank.cell_type != "code":
            question = short_question(blank) or question_line(blank)
            part.pieces += [as_question(question)] if question else []
        if text is None or name in self._scored.unanswered():
            part.add_once([BLANK_NOTE])
            return
        part.is_answered = True
        cells = [self._notebook.cells[index] for index in self._work.cells[name]]
        if blank.cell_type != "code":
            for cell in cells:
                text = with_attachments(text, cell)
            part.pieces.append(markdown(without_markers(text)))
            return
        helpers = [h for h in self.unmarked_helpers([text]) if h not in self._helpers_shown]
        self._helpers_shown.update(helpers)
        part.pieces.append(code_answer("\n\n".join([*helpers, text]), blank.source))
        part.pieces += [output_piece(o, on_paper=True) for cell in cells for o in pictures_of(cell)]

    def unmarked_helpers(self, answers: list[str]) -> list[str]:
        """With no copy of the handout to compare with, any cell may hold the student's methods."""
        if (HANDED_OUT / f"{self._problem.name}.ipynb").exists() or self._problem.key_cells:
            return []
        cells = [c.source for c in self._given if self._problem.is_given(c)]
        known = [s for cell in cells if declares_code(cell) for s in snippets_of(cell)]
        needed = reach(used_by(s for answer in answers for s in snippets_of(answer)), known)
        return [c for c in cells if declares_code(c) and declared_by(snippets_of(c)) & needed]
