"""Sets the parameters of the notebooks from a seed."""

import re
from functools import lru_cache

from nbformat import NotebookNode

from plyground_tools.grade.workers import worker
from plyground_tools.home import Refusal
from plyground_tools.homework import has_tag

# These ask for programs, so there is no answer to remember from another term.
PROGRAMMING_PROBLEMS = ("03-sudoku", "04-connect-k", "09-connect-earthquake")
SEED_BITS = {"long": 64, "Long": 64, "var": 64, "int": 32, "Integer": 32}


def set_seed(seed: int, name: str, cells: list[NotebookNode]) -> bool:
    """Says whether the problem varies. An instructor's own does so through its parameter seed."""
    if not fits(seed, 64):
        raise Refusal(f"The seed must fit a Java long, unlike {seed}.")
    for parameter, literal in (fresh := fresh_parameters(seed).get(name, {})).items():
        if not set_parameter(cells, parameter, literal):
            raise Refusal(f"The seed sets {parameter}, but {name} has no parameter of that name.")
    _, found = declaration(cells, "seed") or (None, None)
    kind = found["type"].split()[-1] if found else ""
    if fresh or name in PROGRAMMING_PROBLEMS or kind not in SEED_BITS:
        return bool(fresh)
    if not fits(seed, SEED_BITS[kind]):
        raise Refusal(f"The seed of {name} is an int, and {seed} is too large for that.")
    needs_suffix = kind == "Long" or not fits(seed, 32)
    return set_parameter(cells, "seed", f"{seed}L" if needs_suffix else str(seed))


def why_the_same(name: str) -> str:
    if name in PROGRAMMING_PROBLEMS:
        return f"{name} asks for a program, so it does not vary."
    return (
        f"Warning: {name} does not vary. To vary it, write long seed = 1; in its cell tagged"
        " parameters, and make the problem from that."
    )


@lru_cache(maxsize=1024)
def fresh_parameters(seed: int) -> dict[str, dict[str, str]]:
    """For each of the kit's notebooks, Java literals by the name of the parameter."""
    with worker() as java:
        parameters: dict[str, dict[str, str]] = java.ask({"seed": seed})
    return parameters


def fits(number: int, bits: int) -> bool:
    return -(1 << bits - 1) <= number < 1 << bits - 1


def declaration(cells: list[NotebookNode], name: str) -> tuple[NotebookNode, re.Match[str]] | None:
    value = r"""(?:"(?:\\.|[^"\\])*"|[^;"])+"""
    if name == "seed":  # it may stand in a list, as in int runs = 100, seed = 1;
        value = r"[^;,]+"
    pattern = (
        rf"^(?P<type>[\w.<>\[\], ]+?) (?:\w+ *=[^;,\n]+, *)*{name} *=\s*(?P<value>{value})[;,]"
    )
    for cell in cells:
        if has_tag(cell, "parameters") and (found := re.search(pattern, cell.source, re.MULTILINE)):
            return cell, found
    return None


def set_parameter(cells: list[NotebookNode], name: str, literal: str) -> bool:
    if not (declared := declaration(cells, name)):
        return False
    cell, found = declared
    cell.source = cell.source[: found.start("value")] + literal + cell.source[found.end("value") :]
    return True
