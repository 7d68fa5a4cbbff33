"""The page of all that needs a person: held totals, faults, shared work and written answers."""

from collections.abc import Iterable, Iterator
from html import escape

from plyground_tools.grade.alike import Match, matches
from plyground_tools.grade.cards import Card, Part
from plyground_tools.grade.feedback import Results, answer_to, texts_of
from plyground_tools.grade.pages import tag
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.sheets import shown
from plyground_tools.grade.written import Written, without_pictures
from plyground_tools.homework import PLACEHOLDER, answer_name

FAULTS = "Answers that did not compile, did not end, could not be read, or made a refused call"
NONE = [tag("p", "None.")]


def review_page(
    cards: list[Card], parts: list[Part], results: Results, marks_file: str
) -> Iterator[str]:
    alike = matches(cards, parts, results)
    problems = dict.fromkeys(part.problem for part in parts if part.problem)
    sections = [
        (f"Held totals: {sum(bool(card.holds()) for card in cards)}", held(cards)),
        (f"{FAULTS}: {sum(len(card.to_review) for card in cards)}", faults(cards)),
        (f"Students with the same work: {sum(len(m.cards) for m in alike)}", side_by_side(alike)),
        *((heading_of(p, cards), answers_to_read(p, cards)) for p in parts if p.is_text),
        ("Text under no question", other_text(cards, problems)),
    ]
    yield tag(
        "p", f"Enter marks and comments in {marks_file}. Then run the same grade command again."
    )
    links = (
        f'<li><a href="#s{i}">{escape(title)}</a></li>' for i, (title, _) in enumerate(sections)
    )
    yield f"<ul>{''.join(links)}</ul>"
    for number, (title, body) in enumerate(sections):
        yield f'<h2 id="s{number}">{escape(title)}</h2>'
        yield from body


def heading_of(part: Part, cards: list[Card]) -> str:
    waiting = sum(part in card.unread() for card in cards)
    worth = f"out of {shown(part.most)}, {waiting} still to mark" if part.most else "no points"
    return f"Part {part.label} ({worth})"


def held(cards: list[Card]) -> Iterator[str]:
    rows = [
        f"<tr>{tag('td', str(card.student.person))}{tag('td', shown(card.total()), 'number')}"
        f"{tag('td', ' '.join(card.holds()))}</tr>"
        for card in cards
        if card.holds()
    ]
    start = '<table class="list"><tr><th>Student</th><th>So far</th><th>Why it is held</th></tr>'
    yield from [start, *rows, "</table>"] if rows else NONE


def side_by_side(alike: list[Match]) -> Iterator[str]:
    advice = "These differ only in names, comments, layout or a few words. No points were taken."
    yield from [tag("p", advice)] if alike else NONE
    for match in alike:
        yield tag("h3", ", ".join(str(card.student.person) for card in match.cards))
        for part, cards in match.parts:
            yield f'{tag("h4", f"Part {part.label}")}<div class="sides">'
            for card in cards:
                assert part.problem is not None
                answers = card.student.work_on(part.problem).answers
                text = "\n\n".join(answers[name] for name in part.answers if name in answers)
                shown_text = tag("pre", without_pictures(text), "prose" * part.is_text)
                yield f"<div>{tag('b', str(card.student.person))}{shown_text}</div>"
            yield "</div>"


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
    has_plots = any(card.student.work_on(part.problem).figures.get(part.name) for card in cards)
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
            if line.changed:
                yield tag("p", f"The {line.changed} changed after you marked it.", "warning")
            if has_plots and not work.figures.get(part.name):
                yield tag("p", "This notebook was saved without its plots.", "quiet")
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
    yield from [] if texts else NONE
    for heading, text in texts:
        yield tag("h3", heading) + written.html(text)


def faults(cards: list[Card]) -> Iterator[str]:
    """A forgotten semicolon costs a whole part, so a person should see it."""
    yield from [] if any(card.to_review for card in cards) else NONE
    for card in cards:
        for name, fault in sorted(card.to_review.items()):
            yield tag("h3", f"{card.student.person}, {name}: {fault.kind}")
            yield tag("pre", fault.message)
            for part in card.lines:
                for answer in part.answers:
                    if part.problem and name == f"{part.problem.name}, Answer {answer}":
                        yield tag("pre", card.student.work_on(part.problem).answers.get(answer, ""))
