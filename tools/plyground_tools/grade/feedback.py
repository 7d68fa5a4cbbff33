"""A page for each student: their points, their answers, and what the checks drew."""

import re
from pathlib import Path

from plyground_tools.files import make_folder
from plyground_tools.grade.cards import ADJUSTMENT, Card, Results, letters
from plyground_tools.grade.layouts import Person
from plyground_tools.grade.pages import is_page, write_page
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.written import typeset

NOT_ON_WINDOWS = re.compile(
    r'[<>:"/\\|?*]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE
)


def page_names(people: list[Person]) -> list[str]:
    """Names that every system can store, and that differ even where case does not count."""
    names, taken = [], set()
    for person in people:
        name = NOT_ON_WINDOWS.sub(
            "_", person.name[:50] + f"_{person.id[:30]}" * (str(person) != person.name)
        )
        if name.casefold() in taken:
            name += f"_{letters(person, 6)}"
        taken.add(name.casefold())
        names.append(f"{name}.html")
    return names


def write_feedback(
    folder: Path, cards: list[Card], problems: list[Problem], results: Results
) -> None:
    make_folder(folder)
    written = typeset(card.text_of(part) for card in cards for part in card.lines if part.is_text)
    names = page_names([card.student.person for card in cards])
    for old in folder.glob("*.html"):  # of a student who has left the download
        if old.name not in names and is_page(old):
            old.unlink()
    for card, name in zip(cards, names, strict=True):
        write_page(
            folder / name,
            "feedback",
            card=card,
            adjustment=card.lines[ADJUSTMENT],
            problems=problems,
            most=sum(problem.points() for problem in problems),
            results=results,
            cells_in_parts={f"Answer {name}" for part in card.lines for name in part.answers},
            typeset=written,
        )
