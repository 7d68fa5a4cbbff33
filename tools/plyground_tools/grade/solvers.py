"""Spots an answer that asks the library for the result. A match is a reason to look, no more."""

import re

SOLVERS = re.compile(
    r"\b(?:Minimax|AlphaBeta|Expectiminimax|Star1|Star2|MoveOrders|Tree|Agent|Match|Tournament"
    r"|ConnectFour|ConnectK|ConnectArrays|Sudoku|HillClimbing|SimulatedAnnealing|BeamSearch"
    r"|GeneticAlgorithm|plyground)(?:\.|::)\w+"
)
ANY_CALL = re.compile(r"\b[\w.]+(?=\()")
ONLY_TEXT = re.compile(
    r"if|for|while|switch|StringBuilder|(String|List|System)\..*"
    r"|(.*\.)?(append|toString|formatted|trim|strip|isBlank|isEmpty)"
)
PLAIN_IMPORT = re.compile(r"\bimport\s+(?!static\b)[\w.*]+")
COMMENTS_AND_STRINGS = re.compile(r'""".*?"""|"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/', re.DOTALL)


def code_of(source: str) -> str:
    return re.sub(r"\s*(\.|::|\()\s*", r"\1", COMMENTS_AND_STRINGS.sub(" ", source))


def is_on_paper(blank: str) -> bool:
    """Whether an answer cell asks only for strings to be typed in."""
    return re.fullmatch(r"(\s*String \w+ *=\s*;)+\s*", code_of(blank)) is not None


def solvers_called(answer: str, blank: str, key: str) -> list[str]:
    """An answer from paper needs no call at all. Code may call whatever the key's code calls."""
    if is_on_paper(blank):
        return sorted({c for c in ANY_CALL.findall(code_of(answer)) if not ONLY_TEXT.fullmatch(c)})
    code = PLAIN_IMPORT.sub("", code_of(answer))
    return sorted(set(SOLVERS.findall(code)) - set(SOLVERS.findall(code_of(key))))
