"""The page on which the instructor reads the written answers, question by question."""

from collections.abc import Iterable, Iterator
from html import escape

from plyground_tools.grade.cards import Card, Part
from plyground_tools.grade.feedback import answer_to, texts_of
from plyground_tools.grade.pages import tag
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.sheets import shown
from plyground_tools.grade.written import Written
from plyground_tools.homework import PLACEHOLDER, answer_name

FAULTS = "Answers that did not compile, did not end, could not be read, or made a refused call"


def review_page(cards: list[Card], parts: list[Part], marks_file: str) -> Iterator[str]:
    texts = [part for part in parts if part.is_text]
    yield tag(
        "p", f"Enter marks and comments in {marks_file}. Then run the same grade command again."
    )
    yield "<ul>"
    for number, part in enumerate(texts):
        waiting = sum(part in card.unread() for card in cards)
        state = f"{waiting} still to mark" if part.most else "no points"
        yield f'<li><a href="#q{number}">Part {escape(part.label)}</a>: {state}</li>'
    yield '<li><a href="#other">Text under no question</a></li>'
    yield f'<li><a href="#faults">{FAULTS}</a></li></ul>'
    for number, part in enumerate(texts):
        worth = f"out of {shown(part.most)}" if part.most else "no points"
        yield f'<h2 id="q{number}">Part {escape(part.label)} ({worth})</h2>'
        yield from answers_to_read(part, cards)
    yield '<h2 id="other">Text under no question</h2>'
    yield from other_text(cards, dict.fromkeys(part.problem for part in parts if part.problem))
    yield f'<h2 id="faults">{FAULTS}</h2>'
    yield from faults(cards)


def answers_to_read(part: Part, cards: list[Card]) -> Iterator[str]:
    assert part.problem is not None
    question = part.problem.blanks[part.name].source.removesuffix(PLACEHOLDER).strip()
    question = question.replace("**", "").partition(":")[2].strip() or question
    models = [
        f"The key says: {model}"
        for cell in part.problem.key_cells
        if answer_name(cell) == part.name and (model := cell.source.partition("\n")[2].strip())
    ]
    written = Written([question, *models, *(t for card in cards for t in texts_of(card, [part]))])
    yield f'<div class="asked">{written.html(question)}</div>'
    yield from (f'<div class="asked quiet">{written.html(model)}</div>' for model in models)
    blank, seen = [], set()
    for card in cards:
        student, line = card.student, card.lines[part]
        work = student.work_on(part.problem)
        same = (frozenset(student.group), line.answer_id, line.mark, line.comment)
        is_blank = part.name not in work.answers and not work.other_text
        if is_blank and line.mark is None and not line.comment:
            blank.append(str(student.person))
        elif not (student.group and same in seen):
            seen.add(same)
            mark = (
                "not marked yet"
                if line.mark is None
                else f"{shown(line.mark)} of {shown(part.most)}"
            )
            yield tag("h3", f"{student.person}: {mark}" if part.most else str(student.person))
            if student.group:
                yield tag("p", f"Group: {', '.join(m.name for m in student.group)}", "quiet")
            if line.is_stale:
                yield tag("p", "This answer changed after you marked it.", "warning")
            yield from answer_to(part, work, written)
            if line.comment:
                yield tag("p", line.comment, "comment")
    if blank:
        yield tag("p", f"No answer: {', '.join(blank)}.", "quiet")


def other_text(cards: list[Card], problems: Iterable[Problem]) -> Iterator[str]:
    """Such as an assumption, or a remark on an answer in code."""
    texts = [
        (f"{card.student.person}, {problem.name}", text)
        for problem in problems
        for card in cards
        if (text := card.student.work_on(problem).other_text)
    ]
    written = Written(text for _, text in texts)
    yield from [] if texts else [tag("p", "None.")]
    for heading, text in texts:
        yield tag("h3", heading) + written.html(text)


def faults(cards: list[Card]) -> Iterator[str]:
    """A forgotten semicolon costs a whole part, so a person should see it."""
    yield from [] if any(card.to_review for card in cards) else [tag("p", "None.")]
    for card in cards:
        for name, fault in sorted(card.to_review.items()):
            yield tag("h3", f"{card.student.person}, {name}: {fault.kind}")
            yield tag("pre", fault.message)
