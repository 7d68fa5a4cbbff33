"""Rewrites a notebook of an earlier release for today's library, as docs/changelog.md says."""

import copy
import re
from collections.abc import Iterator
from typing import NamedTuple

from nbformat import NotebookNode

from plyground_tools.homework import check_of, has_tag, stand_in
from plyground_tools.markers import HIDDEN_TESTS, MARKER, lines_of

# The checks of code, each with those whose methods its own method may call.
BUILDS_ON: dict[str, tuple[str, ...]] = {
    "sudokuErrors": (),
    "hillClimbing": ("sudokuErrors",),
    "sudokuExperiment": ("sudokuErrors", "hillClimbing"),
    "sidewaysMoves": ("sudokuErrors", "hillClimbing"),
    "restarts": ("sudokuErrors", "hillClimbing", "sidewaysMoves"),
    "connectSuccessors": (),
    "alphaBeta": ("connectSuccessors",),
    "selfPlay": ("connectSuccessors", "alphaBeta"),
    "winningDepths": ("connectSuccessors", "alphaBeta", "selfPlay"),
    "expectiminimax": (),
    "prunedExpectiminimax": ("expectiminimax",),
}

COMMENT_OR_TEXT = re.compile(
    r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z)|^[ \t]*#[^\n]*)"
    r'|"""(?:\\.|[^\\])*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])+\'',
    re.DOTALL | re.MULTILINE,
)
CALL = re.compile(r"\b(?:Constraint)?Check\s*\.\s*(\w+)\s*\(")
CHAINED = re.compile(rf"\)\s*\.\s*(?:{'|'.join(BUILDS_ON)})\s*\(")
QUALIFIED = re.compile(r"\bSudokuGrids\s*(?:\.|::)\s*(initialise)\b")
IMPORTED = re.compile(r"\bimport\s+static\s+[\w.]+\.SudokuGrids\.(?:\*|initialise\b)")
BARE = re.compile(r"(?<![\w.])(initialise)\s*\(")
DECLARED = re.compile(r"\binitialise\s*\([^()]*\)\s*(?:\{|throws\b)")
STAND_INS = "plyground.exercise.internal.code.StandIns"
REPLACE = re.compile(rf'\s*{re.escape(STAND_INS)}\.replace\("[^"]*"\);')
EMPTY_MARKERS = re.compile(r"^.*BEGIN.HIDDEN.TESTS.*\n.*END.HIDDEN.TESTS.*\n", re.MULTILINE)


class Call(NamedTuple):
    """A call such as Check.value(tree, answer), and where it stands in its source."""

    name: str
    arguments: list[str]
    start: int
    end: int


class Earlier(NamedTuple):
    part: str
    call: Call
    is_hidden: bool


def migrated(notebook: NotebookNode) -> NotebookNode:
    """A copy that runs on today's library. A notebook of today comes back equal."""
    result = NotebookNode(notebook, cells=[copy.copy(cell) for cell in notebook.cells])
    cells = [cell for cell in result.cells if cell.cell_type == "code"]
    code = "\n".join(code_in(cell.source) for cell in cells)
    is_imported = bool(IMPORTED.search(code)) and not DECLARED.search(code)
    for cell in cells:
        cell.source = with_initialize(cell.source, is_imported=is_imported)
        cell.source = with_todays_overloads(cell.source)
        if STAND_INS in (source := stand_in(cell) or ""):
            source = REPLACE.sub("", source).replace(STAND_INS, "plyground.exercise.RightCode")
            cell.metadata = copy.deepcopy(cell.metadata)
            cell.metadata["plyground"]["standIn"] = source
    # Whoever wrote one chain has chosen which parts to name.
    chain_checks(cells, names_parts=not CHAINED.search(code))
    return result


def code_in(source: str) -> str:
    """The source with its comments and texts blanked out, so that all else keeps its place."""
    return COMMENT_OR_TEXT.sub(lambda it: (" " if it["comment"] else '"') * len(it[0]), source)


def calls_in(source: str) -> Iterator[Call]:
    """The calls of checks, but for one that stands inside another, or lacks its last bracket."""
    code, end = code_in(source), 0
    while found := CALL.search(code, end):
        depth, cuts = 1, [found.end() - 1]
        for end in range(found.end(), len(code)):
            depth += (code[end] in "([{") - (code[end] in ")]}")
            if depth == 0 or (depth == 1 and code[end] == ","):
                cuts.append(end)
            if depth == 0:
                break
        if depth:
            return
        arguments = [source[a + 1 : b] for a, b in zip(cuts, cuts[1:], strict=False)]
        yield Call(found[1], arguments, found.start(), end + 1)


def written(name: str, arguments: list[str]) -> str:
    return f"{name}({','.join(arguments)})"


def with_initialize(source: str, *, is_imported: bool) -> str:
    code = code_in(source)
    for pattern in (QUALIFIED, BARE) if is_imported else (QUALIFIED,):
        for found in pattern.finditer(code):
            source = source[: found.start(1)] + "initialize" + source[found.end(1) :]
    return source


def with_todays_overloads(source: str) -> str:
    for call in reversed(list(calls_in(source))):
        if today := todays_overload(call):
            source = f"{source[: call.start]}Check.{today}{source[call.end :]}"
    return source


def todays_overload(call: Call) -> str | None:
    first, *rest = call.arguments
    if call.name == "bestTwo" and len(rest) == 1:
        return written(call.name, [first, ' ""', *rest])
    if call.name == "sudokuExperiment" and len(rest) == 3:
        # It took any puzzles, so it asks for the kind that the first climb has.
        asked = [
            f"\n        Stream.ofNullable({first}).flatMap(List::stream).filter(Objects::nonNull)"
            f"\n            .mapToInt(it -> it.state().puzzle().{number}()).findFirst().orElse(2)"
            for number in ("order", "clueCount")
        ]
        return written(call.name, [first, *asked, *rest])
    if call.name == "beamRounds" and len(rest) >= 3:
        # Answers come in pairs, or in one array. With a minimum, k is the third argument.
        is_odd = len(call.arguments) % 2 == 1
        if is_odd or re.fullmatch(r"\s*(k|\d+)\s*", rest[1]):
            return written("lastRound", call.arguments)
    return None


def chain_checks(cells: list[NotebookNode], *, names_parts: bool) -> None:
    """Tells each check of code what the library once remembered for it."""
    earlier: dict[str, Earlier] = {}
    for cell in cells:
        check, source = check_of(cell), cell.source
        cell.source, done, seed = "", 0, None
        for call in calls_in(source):
            if call.name == "hiddenCases" and is_statement(call, source):
                seed = call
            elif seed and call.name in ("revise", "backtracking"):
                # Check has neither of these, so the chain is a test beside the visible one.
                cell.source += f"{source[done : seed.end]}.{written(call.name, call.arguments)}"
                done, seed = seed.end, None
            elif call.name in BUILDS_ON:
                needed = [it for name, it in earlier.items() if name in BUILDS_ON[call.name]]
                links = [(after(it, source), it.is_hidden) for it in needed if check]
                before = source[done : call.start]
                if seed:
                    links.append((written(seed.name, seed.arguments), is_hidden(seed, source)))
                    between = source[seed.end : call.start].lstrip("; \t\r\n")
                    before = EMPTY_MARKERS.sub("", source[done : seed.start] + between)
                cell.source += before + chain(links, call, source)
                done, seed = call.end, None
                is_secret = has_tag(cell, "solution") or is_hidden(call, source)
                is_better = not (is_secret and call.name in earlier)
                if check and names_parts and is_better and is_outermost(call, source):
                    earlier[call.name] = Earlier(check.part, call, is_secret)
        cell.source += source[done:]


def after(earlier: Earlier, source: str) -> str:
    """Its lambda's parameter has a name that neither check uses."""
    call, name = written(earlier.call.name, earlier.call.arguments), "c"
    while re.search(rf"\b{name}\b", code_in(call) + code_in(source)):
        name += "c"
    return f'after("{earlier.part}", {name} -> {name}.{call})'


def chain(links: list[tuple[str, bool]], call: Call, source: str) -> str:
    """What was hidden from students stays hidden."""
    if not links:
        return source[call.start : call.end]
    lines = ["Check"]
    for link, is_secret in links:
        if is_secret and not is_hidden(call, source):
            lines += [f"// BEGIN {HIDDEN_TESTS}", f".{link}", f"// END {HIDDEN_TESTS}"]
        else:
            lines.append(f".{link}")
    return "\n    ".join([*lines, f".{written(call.name, call.arguments)}"])


def is_statement(call: Call, source: str) -> bool:
    code = code_in(source)
    before, behind = code[: call.start].rstrip(), code[call.end :].lstrip()
    return before[-1:] in ("", ";", "{", "}") and behind.startswith(";")


def is_outermost(call: Call, source: str) -> bool:
    """A call inside a block may use variables that no other cell sees."""
    before = code_in(source)[: call.start]
    return before.count("{") == before.count("}")


def is_hidden(call: Call, source: str) -> bool:
    markers = filter(None, map(MARKER.fullmatch, lines_of(source[: call.start])))
    return sum(1 if marker[2].upper() == "BEGIN" else -1 for marker in markers) > 0
