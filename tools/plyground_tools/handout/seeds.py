"""Sets the parameters of the notebooks from the handout's seed."""

import re
import secrets
from pathlib import Path

from nbformat import NotebookNode

from plyground_tools.grade.workers import worker
from plyground_tools.home import Refusal, say
from plyground_tools.homework import has_tag

# These ask for programs, so there is no answer to remember from another term.
PROGRAMMING_PROBLEMS = ("03-sudoku", "04-connect-k", "09-connect-earthquake")
SEED_BITS = {"long": 64, "Long": 64, "var": 64, "int": 32, "Integer": 32}


def apply_seed(seed: int, notebooks: dict[Path, NotebookNode]) -> None:
    fresh = fresh_parameters(seed)
    for path, notebook in notebooks.items():
        if path.stem in fresh:
            for parameter, literal in fresh[path.stem].items():
                if not set_parameter(notebook, parameter, literal):
                    raise Refusal(
                        f"--seed sets {parameter}, but {path.name} has no parameter of that name."
                    )
        elif path.stem in PROGRAMMING_PROBLEMS:
            say(f"{path.name} asks for a program, so it is the same for every --seed.")
        else:
            set_own_seed(seed, path.name, notebook)


def with_fresh_cases(check: str) -> str:
    """Hidden cases get a seed that no other handout has, and that --seed does not give away."""
    return re.sub(
        r"(?<=\bhiddenCases\()[-\d_L ]+(?=\))", lambda _: f"{secrets.randbits(62)}L", check
    )


def fresh_parameters(seed: int) -> dict[str, dict[str, str]]:
    """For each notebook, Java literals by the name of the parameter."""
    if not fits(seed, 64):
        raise Refusal(f"The seed must fit a Java long, unlike {seed}.")
    with worker() as java:
        parameters: dict[str, dict[str, str]] = java.ask({"seed": seed})
    return parameters


def set_own_seed(seed: int, name: str, notebook: NotebookNode) -> None:
    """An instructor's own problem varies through its parameter called seed."""
    _, found = declaration(notebook, "seed") or (None, None)
    kind = found["type"].split()[-1] if found else ""
    if kind not in SEED_BITS:
        say(
            f"Warning: --seed changes nothing in {name}. To vary it, write long seed = 1; in its"
            " cell tagged parameters, and make the problem from that."
        )
    elif not fits(seed, SEED_BITS[kind]):
        raise Refusal(f"The seed of {name} is an int, and {seed} is too large for that.")
    else:
        needs_suffix = kind == "Long" or not fits(seed, 32)
        set_parameter(notebook, "seed", f"{seed}L" if needs_suffix else str(seed))


def fits(number: int, bits: int) -> bool:
    return -(1 << bits - 1) <= number < 1 << bits - 1


def declaration(notebook: NotebookNode, name: str) -> tuple[NotebookNode, re.Match[str]] | None:
    value = r"""(?:"(?:\\.|[^"\\])*"|[^;"])+"""
    if name == "seed":  # it may stand in a list, as in int runs = 100, seed = 1;
        value = r"[^;,]+"
    pattern = (
        rf"^(?P<type>[\w.<>\[\], ]+?) (?:\w+ *=[^;,\n]+, *)*{name} *=\s*(?P<value>{value})[;,]"
    )
    for cell in notebook.cells:
        if has_tag(cell, "parameters") and (found := re.search(pattern, cell.source, re.MULTILINE)):
            return cell, found
    return None


def set_parameter(notebook: NotebookNode, name: str, literal: str) -> bool:
    if not (declared := declaration(notebook, name)):
        return False
    cell, found = declared
    cell.source = cell.source[: found.start("value")] + literal + cell.source[found.end("value") :]
    return True
