"""A class as it was found in a download: its students, and the work that is graded for each."""

import pickle
from dataclasses import dataclass, field
from pathlib import Path

from plyground_tools.grade.layouts import Person
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.work import Work


@dataclass(frozen=True)
class Chosen:
    """The work that is graded for one problem. It waits on disk, however large the class is."""

    path: str
    is_late: bool
    code: str  # a digest of all that the marks depend on
    file: Path
    student_id: str  # which chose its numbers, if the problem has variants

    def work(self) -> Work:
        work: Work = pickle.loads(self.file.read_bytes())  # written by this very run
        return work


@dataclass
class Student:
    person: Person
    group: tuple[Person, ...] = ()  # everyone who did the work together, if it is more than one
    chosen: dict[str, Chosen] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # about whose work it is, or which work counts
    authors: tuple[Person, ...] = ()  # as the readme.txt of their work lists them
    other_files: list[str] = field(default_factory=list)
    aliases: list[Person] = field(default_factory=list)  # how a readme.txt names them
    is_partner: bool = False  # whether only a readme.txt names them

    def work_on(self, problem: Problem) -> Work:
        return self.chosen[problem.name].work() if problem.name in self.chosen else Work()

    def lacks(self, problems: list[Problem]) -> list[str]:
        return [problem.name for problem in problems if problem.name not in self.chosen]

    def is_late(self) -> bool:
        return any(chosen.is_late for chosen in self.chosen.values())


@dataclass
class Class:
    layout: str
    students: list[Student]
    strays: list[str]  # files that are nobody's
