"""Prepares Markdown so that pandoc reads it as JupyterLab does."""

import re
from typing import TypedDict

from plyground_tools.homework import PLACEHOLDER

NO_ANSWER = "*Not answered.*"

# JupyterLab takes the mathematics out before it reads the Markdown, and so do we. A formula
# ends at an empty line, and code holds none.
NOT_A_GAP = r"(?:\\.|(?!\n[ \t]*\n)[^\\])"
FORMULA = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*?(?:\n[ \t>]*(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`+)(?!`)(?:(?!\n[ \t]*\n).)+?(?<!`)(?P=ticks)(?!`)"
    r"|(?P<dollar>\\\\\$)"
    rf"|\\\\\((?P<round>{NOT_A_GAP}+?)\\\\\)"
    rf"|\\\\\[(?P<square>{NOT_A_GAP}+?)\\\\\]"
    rf"|(?P<environment>\\begin\{{(?P<name>[a-zA-Z]+\*?)\}}{NOT_A_GAP}*?\\end\{{(?P=name)\}})"
    r"|\\."
    rf"|\$\$(?P<display>{NOT_A_GAP}+?)\$\$"
    rf"|\$(?P<inline>(?!\$){NOT_A_GAP}+?)\$",
    re.MULTILINE | re.DOTALL,
)

# Unicode keeps these two for a program's own use, so no text holds them.
OPEN, CLOSE = "\ufdd0", "\ufdd1"


class Formula(TypedDict):
    tex: str
    is_display: bool
    typed: str


def without_screen_text(markdown: str) -> str:
    """A free-text answer loses its placeholder, whether the student wrote beside it or not."""
    before, placeholder, after = markdown.partition(PLACEHOLDER)
    is_blank = placeholder and "\n" not in before.strip() and not after.strip()
    return before + (NO_ANSWER if is_blank else after)


def split_formulas(markdown: str) -> tuple[str, list[Formula]]:
    """The text with a number in place of each formula, and the formulas."""
    formulas: list[Formula] = []

    def taken_out(found: re.Match[str]) -> str:
        if found["dollar"]:
            return r"\$"
        inline = found["inline"] or found["round"]
        tex = inline or found["display"] or found["square"] or found["environment"]
        if not tex:
            return found[0]
        formulas.append(Formula(tex=tex.strip(), is_display=not inline, typed=found[0]))
        return f"{OPEN}{len(formulas)}{CLOSE}"

    text = re.sub(r"\r\n?", "\n", markdown).replace(OPEN, "\ufffd")
    return FORMULA.sub(taken_out, text), formulas
