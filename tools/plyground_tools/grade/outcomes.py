"""What a check earned, and how that is read from its cell's outputs."""

import re
from dataclasses import dataclass, field
from typing import Any

from nbformat import NotebookNode

from plyground_tools.grade.plan import Step
from plyground_tools.homework import is_unanswered, verdicts_in
from plyground_tools.kernel import errors_of

RIGHT, WRONG, BLANK, UNKNOWN = "right", "wrong", "blank", "unknown"
# The statuses of a verdict that count as WRONG.
FAILURES = (WRONG, "unreadable", "timed out", "not allowed")


@dataclass
class Outcome:
    """What one check cell earned. Its status is UNKNOWN if all its tests are in the key."""

    part: str
    most: float
    share: float
    status: str
    message: str
    mistake: str | None = None
    is_hidden: bool = False
    outputs: list[NotebookNode] = field(default_factory=list)

    def points(self) -> float:
        """To two decimals. Rounding never turns a part of the points into all of them."""
        points = round(self.most * self.share, 2)
        return self.most if self.share == 1 else max(0, min(points, round(self.most - 0.01, 2)))


@dataclass
class Marked:
    outcomes: list[Outcome] = field(default_factory=list)  # one for each check cell, in order
    faults: dict[str, str] = field(default_factory=dict)  # errors, by the cell that ended in them
    notes: list[str] = field(default_factory=list)

    def points(self, part: str | None = None) -> float:
        return round(sum(o.points() for o in self.outcomes if part in (None, o.part)), 6)


def outcome_of(step: Step, share: float, status: str, message: str) -> Outcome:
    assert step.check is not None
    return Outcome(*step.check, share, status, message, is_hidden=step.is_hidden)


def errors_in(cell: NotebookNode) -> str:
    """A cell's error, without the lines of its trace."""
    lines = "\n".join(errors_of(cell)).splitlines()
    return "\n".join(line for line in lines if not re.match(r"\s+at \S*\(.*\)$", line))


def read_outcome(step: Step, cell: NotebookNode) -> Outcome:
    verdicts = [verdict for verdict in verdicts_in(cell) if is_sound(verdict)]
    errors = errors_in(cell)
    if verdicts and (verdicts[-1]["status"] == RIGHT) == (not errors):
        verdict = verdicts[-1]
        status = WRONG if verdict["status"] in FAILURES else verdict["status"]
        outcome = outcome_of(step, verdict["earned"], status, verdict["message"])
        outcome.mistake = str(verdict["mistake"]) if verdict.get("mistake") else None
    elif errors:
        message = errors.removeprefix("java.lang.AssertionError: ")
        if message in ("java.lang.AssertionError", "null"):  # it was thrown with no message
            message = "A test failed."
        outcome = outcome_of(step, 0, BLANK if is_unanswered(cell) else WRONG, message)
    else:
        outcome = outcome_of(step, 1, RIGHT, "")
    outcome.outputs = [output for output in cell.outputs if output.output_type != "stream"]
    return outcome


def is_sound(verdict: dict[str, Any]) -> bool:
    earned, status = verdict.get("earned"), verdict.get("status")
    return (
        isinstance(earned, int | float)
        and isinstance(verdict.get("message"), str)
        and (earned == 1 if status == RIGHT else status in (*FAILURES, BLANK) and 0 <= earned < 1)
    )
