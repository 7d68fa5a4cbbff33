"""Drives pandoc and typst, and says in one sentence why they fail."""

import html
import json
import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory

from plyground_tools.home import HOME, Refusal, say

Document = dict[str, object]

HERE = Path(__file__).parent
FIT = HOME / "tools/lab/extensions/plyground-slides"
# Where conda puts its fonts, on Unix and on Windows.
FONTS = [f"--font-path={Path(sys.prefix, folder)}" for folder in ("fonts", "Library/fonts")]
DISK_IS_FULL = re.compile(
    r"No space left|not enough space|quota exceeded|resource exhausted", re.IGNORECASE
)
MOST_NAMED_CHARACTERS = 8
# The letters of Arabic, the Indian scripts and others change with their neighbours. Typst's last
# resorts have such letters, but not the rules for that.
JOINED = re.compile("(?=[^\\W\\d])[\u0600-\u0dff\u0f00-\u109f\u1780-\u18af]")
CANNOT_JOIN = re.compile(rb"/BaseFont ?/\w+\+(?:NewCMMath|Unifont)")


class Failed(Refusal):
    """A tool could not work with the document."""


def as_html(document: Document) -> bytes:
    options = [f"--template={HERE / 'page.html'}", "--to=html"]
    options += ["--math-method=mathml"]  # which browsers typeset with no script
    if document["to"] == "slides":
        css, js = ((FIT / name).read_text(encoding="utf-8") for name in ("fit.css", "fit.js"))
        document = document | {"fit": f"<style>{css}</style><script>{js}</script>"}
    return pandoc(document, options, None)


def as_pdf(document: Document) -> bytes:
    """A damaged picture is left out, with a warning."""
    with TemporaryDirectory(prefix="plyground-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        try:
            pdf = typeset(document, folder)
        except Failed:
            pdf = typeset(document | {"formulas_as_typed": True}, folder)
            say("Warning: a formula cannot be typeset, so all formulas are printed as typed.")
        warn_of_scripts(folder)
        return pdf


def typeset(document: Document, folder: Path) -> bytes:
    options = [f"--lua-filter={HERE / 'paper.lua'}", f"--template={HERE / 'paper.typ'}"]
    source = pandoc(document, [*options, "--to=typst"], folder)
    damaged: set[Path] = set()
    while True:
        (folder / "main.typ").write_bytes(source)
        try:
            return typst(folder, "main.typ")
        except Failed:
            found = {p for p in set(folder.glob("picture-*")) - damaged if is_damaged(p)}
            if not found:
                raise
        say("Warning: a picture in the notebook is damaged, so the PDF leaves it out.")
        damaged |= found
        for picture in found:
            source = source.replace(f'#picture("{picture.name}"'.encode(), b'#damaged(""')


def is_damaged(picture: Path) -> bool:
    (picture.parent / "probe.typ").write_text(f'#image("{picture.name}")', encoding="utf-8")
    try:
        typst(picture.parent, "probe.typ")
    except Failed:
        return True
    return False


def warn_of_scripts(folder: Path) -> None:
    files = (folder / "main.typ", *folder.glob("picture-*.svg"))
    text = "".join(html.unescape(f.read_text("utf-8", "surrogateescape")) for f in files)
    unusual = sorted(c for c in set(text) if c > "\u00ff" and unicodedata.category(c)[0] in "LNPS")
    if unusual:
        warn_of_missing_characters(folder, unusual)
    joined = {unicodedata.name(c, "?").split()[0]: c for c in unusual if JOINED.match(c)}
    for script, letter in joined.items():
        (folder / "probe.typ").write_text(letter, encoding="utf-8")
        if CANNOT_JOIN.search(typst(folder, "probe.typ")):
            say(
                f"Warning: no font on this computer can join the letters of {script.title()}, so"
                " the PDF shows them apart. Install a font for it, such as one of the Noto fonts."
            )


def warn_of_missing_characters(folder: Path, unusual: list[str]) -> None:
    """Typst prints a box without a word, unless it is asked for a PDF fit for an archive."""
    lines = "\n\n".join(f'#"{character}"' for character in unusual)
    (folder / "probe.typ").write_text(lines, encoding="utf-8")
    try:
        typst(folder, "probe.typ", "--pdf-standard=a-2b")
    except Failed as failure:
        numbers = {int(line) for line in re.findall(r"probe\.typ:(\d+):", str(failure.__cause__))}
        if missing := [unusual[number // 2] for number in sorted(numbers)]:
            named = " ".join(missing[:MOST_NAMED_CHARACTERS])
            say(
                f"Warning: no font on this computer has {named}"
                f" ({unicodedata.name(missing[0], 'unnamed').lower()}, for one), so the PDF shows"
                " boxes there. Install a font for that script, such as one of the Noto fonts."
            )


def pandoc(document: Document, options: list[str], folder: Path | None) -> bytes:
    command = ["pandoc", f"--from={HERE / 'reader.lua'}", "--standalone", "--wrap=none", *options]
    paths = {"python": sys.executable, "pictures": str(HERE / "pictures.py"), "kit": str(HOME)}
    text = json.dumps(document | paths, ensure_ascii=False).encode()
    result = run(command, folder, text)
    for warning in re.split(r"^\[WARNING\] ", result.stderr.decode(errors="replace"), flags=re.M):
        if warning.strip():
            say(f"Warning: {in_plain_words(warning.strip())[:300]}")
    return result.stdout


def in_plain_words(warning: str) -> str:
    if formula := re.match(r"Could not convert TeX math (.*?), rendering as TeX", warning, re.S):
        return f"the formula {' '.join(formula[1].split())} has an error, so it is shown as typed."
    return re.sub(r"^Scripting warning.*?: ", "", warning.splitlines()[0])


def typst(folder: Path, name: str, *options: str) -> bytes:
    command = ["typst", "compile", "--diagnostic-format=short", "--format=pdf", *FONTS, *options]
    return run([*command, name, "-"], folder, b"").stdout


def require_tools(*tools: str) -> None:
    for tool in tools:
        if not shutil.which(tool):
            raise Refusal(
                f"The program {tool} is missing, so run ./plyground doctor to see how to get it."
            )


def run(command: list[str], folder: Path | None, text: bytes) -> subprocess.CompletedProcess[bytes]:
    tool = command[0]
    require_tools(tool)
    result = subprocess.run(command, input=text, cwd=folder, capture_output=True)
    if result.returncode == 0:
        return result
    message = result.stderr.decode(errors="replace").strip()
    if DISK_IS_FULL.search(message):
        raise Refusal("Cannot make the document, because the disk is full.")
    lines = message.splitlines() or [f"it ended with status {result.returncode}"]
    cause = next((line for line in lines if "error" in line), lines[0]).rpartition("error: ")[2]
    raise Failed(f"{tool} could not make the document: {cause[:300]}") from RuntimeError(message)
