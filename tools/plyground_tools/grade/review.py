"""The page of all that needs a person: held totals, faults, shared work and written answers."""

from collections.abc import Iterator
from pathlib import Path

from plyground_tools.grade.alike import matches
from plyground_tools.grade.cards import Card, Part, Results
from plyground_tools.grade.pages import write_page
from plyground_tools.grade.sheets import shown
from plyground_tools.grade.written import typeset
from plyground_tools.homework import PLACEHOLDER, answer_name


class Question:
    """A written part, and the answers to read. A group's is read once."""

    def __init__(self, part: Part, cards: list[Card]) -> None:
        assert part.problem is not None
        self.part = part
        waiting = sum(part in card.unread() for card in cards)
        worth = f"out of {shown(part.most)}, {waiting} still to mark" if part.most else "no points"
        self.heading = f"Part {part.label} ({worth})"
        asked = part.problem.blanks[part.name].source.removesuffix(PLACEHOLDER).strip()
        self.asked = asked.replace("**", "").partition(":")[2].strip() or asked
        keys = (cell.source for cell in part.problem.key_cells if answer_name(cell) == part.name)
        models = (source.partition("\n")[2].strip() for source in keys)
        self.models = [f"The key says: {model}" for model in models if model]
        self.to_read: list[Card] = []
        self.blank: list[Card] = []
        self.has_plots = False
        seen = set()
        for card in cards:
            line, work = card.lines[part], card.student.work_on(part.problem)
            self.has_plots |= bool(work.figures.get(part.name))
            same = (frozenset(card.student.group), line.answer_id, line.mark, line.comment)
            if not (card.text_of(part) or line.mark is not None or line.comment):
                self.blank.append(card)
            elif not (card.student.group and same in seen):
                seen.add(same)
                self.to_read.append(card)

    def typeset(self) -> dict[str, str]:
        answers = (card.text_of(self.part) for card in self.to_read)
        return typeset([self.asked, *self.models, *answers])


def write_review(
    path: Path, cards: list[Card], parts: list[Part], results: Results, marks_file: str
) -> None:
    other_texts = [
        (f"{card.student.person}, {problem.name}", text)
        for problem in dict.fromkeys(part.problem for part in parts if part.problem)
        for card in cards
        if (text := card.student.work_on(problem).other_text)
    ]
    write_page(
        path,
        "review",
        marks_file=marks_file,
        held=[card for card in cards if card.holds()],
        faults=[fault for card in cards for fault in faults_of(card)],
        alike=matches(cards, parts, results),
        questions=[Question(part, cards) for part in parts if part.is_text],
        other_texts=other_texts,
        other_typeset=typeset(text for _, text in other_texts),
    )


def faults_of(card: Card) -> Iterator[tuple[str, str, str]]:
    """The heading, message and code of each. A forgotten semicolon costs a whole part."""
    code = {
        f"{part.problem.name}, Answer {name}": card.student.work_on(part.problem).answers.get(name)
        for part in card.lines
        if part.problem and card.to_review
        for name in part.answers
    }
    for cell, fault in sorted(card.to_review.items()):
        yield f"{card.student.person}, {cell}: {fault.kind}", fault.message, code.get(cell) or ""
