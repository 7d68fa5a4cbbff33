"""Keeps each result on disk as it comes, so that no work is marked twice."""

import hashlib
import json
from pathlib import Path

from plyground_tools.files import make_folder, replacing
from plyground_tools.grade.outcomes import Fault, Marked, Outcome
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.students import Chosen
from plyground_tools.home import HOME, NOTEBOOKS, Refusal, jar_of
from plyground_tools.homework import has_tag


class Saved:
    """A result is filed under a digest of everything that the engine was given.

    That is the student's code, the problem, the library, the data, the limits and these tools. So
    a result is used again only for the same run: after a stop, in a regrade, or in a group.
    """

    def __init__(self, folder: Path, problems: list[Problem], limits: object) -> None:
        self.folder = folder
        shared = hashlib.sha256(repr(limits).encode())
        tools = sorted(Path(__file__).parents[1].rglob("*.py"))
        for file in [jar_of(HOME), NOTEBOOKS / "setup.jsh", *tools]:
            shared.update(file.read_bytes())
        shared.update(ascii(problems[0].files).encode())
        self._problems = {
            problem.name: hashlib.sha256(
                shared.digest() + json.dumps(code_of(problem)).encode()
            ).hexdigest()
            for problem in problems
        }
        make_folder(folder)

    def file_of(self, problem: Problem, chosen: Chosen | None) -> Path:
        run = self._problems[problem.name] + (chosen.code if chosen else "")
        return self.folder / f"{hashlib.sha256(run.encode()).hexdigest()[:32]}.json"

    def save(self, file: Path, marked: Marked) -> None:
        with replacing(file) as draft:
            draft.write_text(json.dumps(marked, default=vars), encoding="ascii")

    def load(self, file: Path) -> Marked | None:
        try:
            data = json.loads(file.read_bytes())
            outcomes = [Outcome(**outcome) for outcome in data["outcomes"]]
            return Marked(outcomes, {name: Fault(*f) for name, f in data["faults"].items()})
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def need(self, file: Path) -> Marked:
        if marked := self.load(file):
            return marked
        raise Refusal(f"{file} was changed during grading. Run the command again.")


def code_of(problem: Problem) -> list[object]:
    others = (cell for cell in problem.key_cells if not has_tag(cell, "parameters"))
    return [(cell.source, cell.metadata) for cell in [*problem.for_student("").cells, *others]]
