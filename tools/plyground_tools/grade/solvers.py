"""Spots an answer that asks the library for the result. A match is a reason to look, no more."""

import re

SOLVERS = re.compile(
    r"\b(?:Minimax|AlphaBeta|Expectiminimax|Star1|Star2|MoveOrders|Agent|ConnectFour"
    r"|HillClimbing|SimulatedAnnealing|BeamSearch|GeneticAlgorithm)\s*(?:\.|::)\s*\w+"
    r"|\bplyground\s*\.[\w.]+"
)
COMMENTS_AND_STRINGS = re.compile(r'"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/', re.DOTALL)


def solvers_called(source: str) -> list[str]:
    return sorted(set(SOLVERS.findall(COMMENTS_AND_STRINGS.sub(" ", source))))
