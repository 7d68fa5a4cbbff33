"""What a check earned, and what went wrong in the other cells."""

from dataclasses import dataclass, field
from typing import NamedTuple

RIGHT, WRONG, BLANK, UNKNOWN = "right", "wrong", "blank", "unknown"
FOR_A_PERSON = ("not compiled", "unreadable", "not allowed", "timed out")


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
    detail: str = ""  # the verdict's own status, such as "unreadable" or "not allowed"
    html: str = ""  # what the check showed

    def points(self) -> float:
        """To two decimals. Rounding never turns a part of the points into all of them."""
        points = round(self.most * self.share, 2)
        return self.most if self.share == 1 else max(0, min(points, round(self.most - 0.01, 2)))


class Fault(NamedTuple):
    """Why a cell did not run to its end."""

    kind: str  # "not compiled", "error", "not allowed" or "timed out"
    message: str


@dataclass
class Marked:
    outcomes: list[Outcome] = field(default_factory=list)  # one for each check cell, in order
    faults: dict[str, Fault] = field(default_factory=dict)  # by the name of the cell

    def points(self, part: str | None = None) -> float:
        return round(sum(o.points() for o in self.outcomes if part in (None, o.part)), 6)

    def refusals(self) -> list[str]:
        """What the gate refused, whether or not it cost points."""
        found = [(name, *fault) for name, fault in self.faults.items()]
        found += [(f"Part {o.part}", o.detail, o.message) for o in self.outcomes]
        return [f"{name}: {message}" for name, kind, message in found if kind == "not allowed"]

    def to_review(self) -> dict[str, Fault]:
        """Refused calls, and what may have cost points that the work deserves."""
        if all(outcome.status in (RIGHT, BLANK) for outcome in self.outcomes):
            return {name: f for name, f in self.faults.items() if f.kind == "not allowed"}
        odd = (o for o in self.outcomes if o.status == WRONG and o.detail in FOR_A_PERSON)
        cells = {name: fault for name, fault in self.faults.items() if fault.kind in FOR_A_PERSON}
        return cells | {f"Part {o.part}": Fault(o.detail, o.message) for o in odd if o.html}
