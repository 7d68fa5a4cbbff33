"""Typesets the Markdown and the formulas of written answers, with one run of pandoc for many."""

import json
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from plyground_tools.export.prose import split_formulas
from plyground_tools.grade.figures import DATA_URI
from plyground_tools.grade.pages import LONGEST_TEXT, tag

MARKUP = re.compile(r"[$*_`|\\#\[]|^ *([-+>]|\d+\.) ", re.MULTILINE)
MOST_SECONDS = 60


class Written:
    """Some texts as HTML. One that pandoc cannot typeset in time is shown as it was typed."""

    def __init__(self, texts: Iterable[str]) -> None:
        marked_up = sorted(
            {t for t in map(without_pictures, texts) if len(t) <= LONGEST_TEXT and MARKUP.search(t)}
        )
        self.typeset = dict(zip(marked_up, by_pandoc(marked_up), strict=False))

    def html(self, text: str) -> str:
        if (text := without_pictures(text)) in self.typeset:
            return f'<div class="written">{self.typeset[text]}</div>'
        return tag("pre", text, "prose")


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
