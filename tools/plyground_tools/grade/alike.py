"""Finds work that is the same as another student's. It only lists it, and takes no points."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from plyground_tools.grade.cards import Card, Part, Results
from plyground_tools.grade.identity import is_team
from plyground_tools.grade.outcomes import WRONG
from plyground_tools.grade.outline import snippets_of

# Evidence is counted in tokens of code. Two students are listed when theirs reaches this.
ENOUGH = 100
FOR_A_WORD_OF_PROSE = 5
FOR_BEING_WRONG = 3
FOR_A_WRONG_TEXT = 20
SAME_PROSE = 0.8
TOKEN = re.compile(r"\w+|\S")


class Trace(NamedTuple):
    """An answer without its names, comments and layout, and how much it would mean to share it."""

    tokens: tuple[str, ...]
    evidence: float


class Match(NamedTuple):
    """Some students, and for each part those of them who answered it alike."""

    cards: list[Card]
    parts: list[tuple[Part, list[Card]]]


def matches(cards: list[Card], parts: list[Part], results: Results) -> list[Match]:
    """An answer that many students share counts for less, since it is likely the natural one."""
    evidence: dict[tuple[int, int], float] = defaultdict(float)
    shared: list[tuple[Part, list[int]]] = []
    for part in parts:
        traces = [trace_of(card, part, results) for card in cards]
        for same in alike(traces, is_prose=part.is_text):
            if not any(traces[i].evidence > 0 for i in same):
                continue
            shared.append((part, same))
            for one, other in combinations(same, 2):
                if not is_team(cards[one].student, cards[other].student):
                    weight = max(traces[one].evidence, traces[other].evidence)
                    evidence[one, other] += weight / math.sqrt(len(same) - 1)
    rings = joined([set(pair) for pair, weight in evidence.items() if weight >= ENOUGH])
    return [
        Match(
            [cards[i] for i in ring],
            [
                (p, [cards[i] for i in both])
                for p, same in shared
                if len(both := sorted({*same} & {*ring})) > 1
            ],
        )
        for ring in rings
    ]


def trace_of(card: Card, part: Part, results: Results) -> Trace:
    assert part.problem is not None
    work = card.student.work_on(part.problem)
    names = [name for name in part.answers if name in work.answers]
    if part.is_text:
        words = tuple(
            w for name in names for w in re.findall(r"\w+", work.answers[name].casefold())
        )
        return Trace(words, FOR_A_WORD_OF_PROSE * len(words))
    tokens = tokens_of([work.answers[name] for name in names])
    own = len(tokens) - len(tokens_of([part.problem.blanks[name].source for name in names]))
    outcomes = part.outcomes_in(results(card.student, part.problem))
    # A mistake that has a name is one that students make by themselves.
    is_odd = any(o.status == WRONG and not o.mistake for o in outcomes)
    if all(s.form.startswith("String ") for name in names for s in snippets_of(work.answers[name])):
        return Trace(tokens, FOR_A_WRONG_TEXT + FOR_BEING_WRONG * own if is_odd and names else 0)
    return Trace(tokens, own * (FOR_BEING_WRONG if is_odd else 1))


def tokens_of(sources: list[str]) -> tuple[str, ...]:
    """The order of an answer's declarations does not count, and nor do scratch statements."""
    snippets = (s for source in sources for s in snippets_of(source) if s.declares or s.assigns)
    return tuple(TOKEN.findall(" ".join(sorted(snippet.skeleton for snippet in snippets))))


def alike(traces: list[Trace], *, is_prose: bool) -> Iterator[list[int]]:
    """The groups of answers that are the same. Prose may differ in a few words."""
    same: dict[tuple[str, ...], set[int]] = defaultdict(set)
    for index, trace in enumerate(traces):
        if trace.tokens:
            same[trace.tokens].add(index)
    groups = list(same.values())
    counted = [(text, Counter(text)) for text in same] if is_prose else []
    for (one, words), (other, others) in combinations(counted, 2):
        may_be_close = 2 * (words & others).total() >= SAME_PROSE * (len(one) + len(other))
        if may_be_close and SequenceMatcher(None, one, other, autojunk=False).ratio() >= SAME_PROSE:
            groups.append(same[one] | same[other])
    return (group for group in joined(groups) if len(group) > 1)


def joined(groups: list[set[int]]) -> list[list[int]]:
    """The groups, with all those that share a member made into one."""
    apart: list[set[int]] = []
    for group in groups:
        touching = [other for other in apart if other & group]
        apart = [*(other for other in apart if not other & group), group.union(*touching)]
    return sorted(map(sorted, apart))
