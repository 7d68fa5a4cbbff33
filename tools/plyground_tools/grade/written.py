"""Typesets the Markdown and the formulas of written answers, with one run of pandoc for many."""

import json
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from plyground_tools.export.prose import split_formulas
from plyground_tools.grade.figures import DATA_URI

MARKUP = re.compile(r"[$*_`|\\#\[]|^ *([-+>]|\d+\.) ", re.MULTILINE)
LONGEST_TEXT = 20_000
MOST_SECONDS = 60


def typeset(texts: Iterable[str]) -> dict[str, str]:
    """The HTML of each text that has markup. If pandoc does not finish in time, there is none."""
    short = {text: without_pictures(text) for text in texts}
    marked_up = {t: s for t, s in short.items() if len(s) <= LONGEST_TEXT and MARKUP.search(s)}
    return dict(zip(marked_up, by_pandoc(list(marked_up.values())), strict=False))


def without_pictures(text: str) -> str:
    return DATA_URI.sub("attachment:picture", text)


def by_pandoc(texts: list[str]) -> list[str]:
    if not texts:
        return []
    answers = [{"text": t, "formulas": formulas} for t, formulas in map(split_formulas, texts)]
    try:
        result = subprocess.run(
            ["pandoc", "lua", str(Path(__file__).with_suffix(".lua"))],
            input=json.dumps(answers).encode(),
            capture_output=True,
            check=True,
            timeout=MOST_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        return []
    return list(json.loads(result.stdout))
