"""Cuts a cell into its snippets, as JShell does, and finds the names in each.

This is no compiler. When in doubt it reports a use too many, which only runs a cell too many.
A method's name ends in "(", because a method and a variable may share a name.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

TOKEN = re.compile(
    r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))"
    r"|(?P<magic>^%%?[A-Za-z][^\n]*)"
    r'|"""(?:\\.|[^\\])*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])+\''
    r"|[\w$]+|->|::|\+\+|--|[=!<>]=|[-+*/%&|^]=|\S",
    re.DOTALL | re.MULTILINE,
)
NAME = re.compile(r"(?:[^\W\d]|\$)[\w$]*")
MODIFIERS = {"public", "private", "protected", "static", "final", "abstract", "sealed", "strictfp"}
TYPE_WORDS = {"class", "interface", "enum", "record"}
STATEMENT_WORDS = {"if", "else", "for", "while", "do", "switch", "try", "throw", "return", "new"}
STATEMENT_WORDS |= {"assert", "synchronized", "yield", "case", "instanceof"}
PLAIN_TYPES = {"String", "int", "long", "double", "float", "char", "boolean", "short", "byte"}
ASSIGNMENTS = {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "++", "--"}
STATIC_FIELD = re.compile(r"(?:final )?\bstatic [^(){}=;]+[=;]")
NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Kind(Enum):
    IMPORT = auto()
    TYPE = auto()
    METHOD = auto()
    VARIABLE = auto()
    STATEMENT = auto()
    MAGIC = auto()


class Token(NamedTuple):
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Snippet:
    """One declaration or statement at the top level of a cell."""

    text: str
    words: tuple[str, ...]
    kind: Kind
    declares: frozenset[str]
    uses: frozenset[str]
    assigns: frozenset[str]

    def runs_code(self) -> bool:
        return self.kind in (Kind.VARIABLE, Kind.STATEMENT)

    def holds_state(self) -> bool:
        """Whether a call or a statement can change it: an object, or a type's static field."""
        if self.kind is Kind.TYPE:
            fields = (found[0].split() for found in STATIC_FIELD.finditer(" ".join(self.words)))
            return any("final" not in words or not _is_plain(words) for words in fields)
        return self.kind is Kind.VARIABLE and not _is_plain(self.words)

    def only_shows(self) -> bool:
        """Whether it is the last expression of a cell, which is there for its picture."""
        return self.kind is Kind.STATEMENT and self.words[-1] not in (";", "}") and not self.assigns


def tokens_of(source: str) -> list[Token]:
    found = TOKEN.finditer(source)
    return [Token(match[0], *match.span()) for match in found if not match["comment"]]


def words_of(source: str) -> list[str]:
    """The code without its comments and layout, for comparing."""
    return [" ".join(token.text.split()) for token in tokens_of(source)]


def is_unfinished(source: str) -> bool:
    """Whether a bracket or a text block is still open."""
    words = [token.text for token in tokens_of(source)]
    is_in_text = any(word.startswith('"""') and not word[3:].endswith('"""') for word in words)
    return is_in_text or sum(NESTING.get(word, 0) for word in words) > 0


@lru_cache(maxsize=512)
def snippets_of(source: str) -> tuple[Snippet, ...]:
    snippets, start = [], 0
    for tokens in _split(tokens_of(source)):
        words = tuple(token.text for token in tokens)
        if words != (";",):
            snippets.append(_snippet(source[start : tokens[-1].end].strip(), words))
        start = tokens[-1].end
    return tuple(snippets)


def declared_by(snippets: Iterable[Snippet]) -> set[str]:
    return {name for snippet in snippets for name in snippet.declares}


def used_by(snippets: Iterable[Snippet]) -> set[str]:
    return {name for snippet in snippets for name in snippet.uses}


def assigned_by(snippets: Iterable[Snippet]) -> set[str]:
    """What they assign as they run. A method assigns nothing until it is called."""
    return {name for snippet in snippets if snippet.runs_code() for name in snippet.assigns}


def reach(names: Iterable[str], known: Iterable[Snippet]) -> set[str]:
    """The names, and all that their declarations use in turn."""
    reached, waiting = set(names), list(known)
    while found := [snippet for snippet in waiting if snippet.declares & reached]:
        waiting = [snippet for snippet in waiting if not snippet.declares & reached]
        reached |= used_by(found)
    return reached


def with_asserts_on(source: str) -> str:
    """Turns each `assert` into an `if`. The kernel skips asserts, so they could never fail."""
    tokens = tokens_of(source)
    for index in reversed([i for i, token in enumerate(tokens) if token.text == "assert"]):
        depth, questions, colon = 0, 0, None
        for token in tokens[index + 1 :]:
            depth += NESTING.get(token.text, 0)
            if depth == 0 and token.text in ("?", ":") and not colon:
                questions += 1 if token.text == "?" else -1
                colon = token if questions < 0 else None
            if depth == 0 and (token.text == ";" or token is tokens[-1]):
                end = token.start if token.text == ";" else token.end
                test = _argument(source[tokens[index].end : colon.start if colon else end])
                message = _argument(source[colon.end : end]) if colon else '"A test failed."'
                check = f"if ({test}) {{}} else throw new AssertionError({message});"
                source = source[: tokens[index].start] + check + source[token.end :]
                break
    return source


def _argument(expression: str) -> str:
    """A comment at its end must not swallow the bracket that follows."""
    return expression.strip() + "\n" * ("//" in expression)


def _is_plain(declaration: Sequence[str]) -> bool:
    """Whether it declares strings or numbers, which only an assignment can change."""
    words = [word for word in declaration if word not in MODIFIERS]
    return words[0] in PLAIN_TYPES and "[" not in words[:3]


def _split(tokens: list[Token]) -> Iterator[list[Token]]:
    start, depth, is_expression = 0, 0, False
    for index, token in enumerate(tokens):
        word = token.text
        depth += NESTING.get(word, 0)
        if depth > 0:
            continue
        is_expression |= word in ASSIGNMENTS or word in ("new", "->")
        if word == ";" or (word == "}" and not is_expression) or _is_magic(word):
            following = tokens[index + 1].text if index + 1 < len(tokens) else ""
            is_do_while = following == "while" and tokens[start].text == "do"
            is_do_while &= not (word == ";" and _closes_do(tokens[start:index]))
            is_expression = False
            if following not in ("else", "catch", "finally") and not is_do_while:
                yield tokens[start : index + 1]
                start, depth = index + 1, 0
    if tokens[start:]:
        yield tokens[start:]


def _closes_do(tokens: list[Token]) -> bool:
    return "while" in _outermost(tuple(token.text for token in tokens))


def _is_magic(word: str) -> bool:
    return re.match(r"%%?[A-Za-z]", word) is not None


def _outermost(words: tuple[str, ...]) -> list[str]:
    """The words outside all brackets, and the opening bracket of each pair."""
    outer, depth = [], 0
    for word in words:
        if depth == 0:
            outer.append(word)
        depth = max(0, depth + NESTING.get(word, 0))
    return outer


def _snippet(text: str, words: tuple[str, ...]) -> Snippet:
    kind, names = _declaration(words)
    parameters = _parameters(words) if kind is Kind.METHOD else set()
    uses, assigns = set(), set()
    hidden_until: dict[str, int] = {}  # by a lambda's parameter
    for index, word in enumerate(words if kind is not Kind.IMPORT else ()):
        before = words[index - 1] if index else ""
        if not NAME.fullmatch(word) or before in (".", "::"):
            continue
        if words[index + 1 : index + 2] == ("(",) and before != "new":
            uses.add(word + "(")
        elif _is_lambda_parameter(words, index):
            hidden_until[word] = _end_of_lambda(words, index)
        elif word not in parameters and index >= hidden_until.get(word, 0):
            uses.add(word)
            if _is_assigned(words, index):
                assigns.add(word)
    declares = frozenset(names)
    return Snippet(text, words, kind, declares, frozenset(uses - declares), frozenset(assigns))


def _declaration(words: tuple[str, ...]) -> tuple[Kind, list[str]]:
    if _is_magic(words[0]):
        return Kind.MAGIC, []
    outer = [word for word in _outermost(words) if word not in MODIFIERS]
    while outer[:1] == ["@"] and outer[1:2] != ["interface"]:
        outer = outer[3:] if outer[2:3] == ["("] else outer[2:]
    if outer[:1] == ["import"]:
        last = [word for word in outer if word != ";"][-1]
        return Kind.IMPORT, [] if last == "*" else [last, last + "("]
    if len(outer) > 1 and outer[0] in TYPE_WORDS and NAME.fullmatch(outer[1]):
        return Kind.TYPE, [outer[1]]
    if not outer or outer[0] in STATEMENT_WORDS:
        return Kind.STATEMENT, []
    angles = 0
    for index, word in enumerate(outer):
        angles += {"<": 1, ">": -1}.get(word, 0)
        before = outer[index - 1] if index else ""
        if angles or word in (">", ".", "["):
            continue
        if not NAME.fullmatch(word) or word == "instanceof":
            break
        following = outer[index + 1] if index + 1 < len(outer) else ";"
        if (before in (">", "[") or NAME.fullmatch(before)) and following in "(=;,[":
            if following == "(":
                if "{" in outer:
                    return Kind.METHOD, [word + "("]
                break
            if following != "[" or outer[0] != "<":
                return Kind.VARIABLE, [word, *_more_variables(outer[index:])]
    return Kind.STATEMENT, []


def _more_variables(outer: list[str]) -> list[str]:
    """The b of `int a = 1, b = 2;`."""
    triples = zip(outer, outer[1:], [*outer[2:], ";"], strict=False)
    return [b for a, b, c in triples if a == "," and NAME.fullmatch(b) and c in "=,;["]


def _parameters(words: tuple[str, ...]) -> set[str]:
    head = words[: words.index("{")] if "{" in words else words
    names, angles = set(), 0
    for word, following in zip(head, head[1:], strict=False):
        angles += {"<": 1, ">": -1}.get(word, 0)
        if following in (",", ")") and not angles:
            names.add(word)
    return names


def _is_lambda_parameter(words: tuple[str, ...], index: int) -> bool:
    end = index + 1
    if words[end : end + 1] == ("->",):
        return words[index - 1] in ("(", "=", "return") or "case" not in words
    while words[end : end + 1] == (",",):
        end += 2
    return words[end : end + 2] == (")", "->") and words[index - 1] in ("(", ",")


def _end_of_lambda(words: tuple[str, ...], parameter: int) -> int:
    depth = 0
    for index in range(words.index("->", parameter), len(words)):
        depth += NESTING.get(words[index], 0)
        if depth < 0 or (depth == 0 and words[index] in (",", ";")):
            return index
    return len(words)


def _is_assigned(words: tuple[str, ...], index: int) -> bool:
    before = words[index - 1] if index else ""
    if NAME.fullmatch(before) and before not in STATEMENT_WORDS:
        return False  # this declares it
    rest = _outermost(words[index + 1 : index + 60])
    following = next((word for word in rest if word != "["), "")
    return following in ASSIGNMENTS or before in ("++", "--")
