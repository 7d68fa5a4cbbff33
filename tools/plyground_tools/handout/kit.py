"""Copies what a handout needs besides its notebooks, and leaves no link to what it lacks."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from nbformat import NotebookNode

from plyground_tools.grade.figures import files_shown_in
from plyground_tools.handout.hidden import literals_in, secrets_of
from plyground_tools.home import HOME, jar_of

# The other pages of the manual work through the problems' own numbers.
KIT_FILES = (
    "plyground",
    "plyground.cmd",
    "environment.yml",
    "LICENSE",
    "notebooks/setup.jsh",
    "tools/launch.py",
    "tools/no-conda.txt",
    "tools/usage.txt",
    "tools/lab",
    "tools/plyground_tools",
    "data",
    "docs/earthquake.md",
    "docs/export.md",
    "docs/how-do-i.md",
    "docs/install.md",
    "docs/limits.md",
    "docs/sudoku-files.md",
    "docs/troubleshooting.md",
)
JAR = "lib/plyground.jar"
CODE_OR_LINK = re.compile(
    r"^```.*?^```|`[^`\n]*`|(?P<picture>!?)\[(?P<text>[^\[\]]*)\]"
    r"\((?P<target>(?![a-zA-Z][\w+.-]*:)[^)#\s]+)[^)]*\)",
    re.MULTILINE | re.DOTALL,
)


def copy_kit(kit: Path) -> None:
    sources = {name: HOME / name for name in KIT_FILES}
    sources[JAR] = jar_of(HOME)
    sources["README.md"] = Path(__file__).with_name("readme.md")
    for name, source in sources.items():
        (kit / name).parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            litter = shutil.ignore_patterns("__pycache__", ".*")
            shutil.copytree(source, kit / name, ignore=litter, dirs_exist_ok=True)
        else:
            shutil.copy(source, kit / name)
    for page in (kit / "README.md", *kit.glob("docs/*.md")):
        adapt_page(page)


def adapt_page(page: Path) -> None:
    text = page.read_text(encoding="utf-8")
    text = re.sub(r"lib([/\\])target\1plyground\.jar", r"lib\1plyground.jar", text)
    text = without_dead_links(text, lambda target, _: (page.parent / target).exists())
    page.write_text(text, encoding="utf-8", newline="\n")


def bring_linked_files(notebook: NotebookNode, origin: Path, kit: Path, others: set[str]) -> None:
    """Copies the pictures that a notebook shows. No other file goes to students by a link."""

    def is_there(target: str, is_picture: bool) -> bool:
        source, copy = origin / target, (kit / "notebooks" / target).resolve()
        if is_picture and source.is_file() and copy.is_relative_to(kit.resolve()):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, copy)
        return target.removeprefix("./") in others or copy.exists()

    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            for name in files_shown_in(cell.source):  # such as those in HTML
                is_there(name, True)
            cell.source = without_dead_links(cell.source, is_there)


def bring_hidden_files(key: NotebookNode, origin: Path, kit: Path) -> None:
    """Copies the files beside a notebook that its hidden code names, such as a test's cases."""
    names = {name for secret in secrets_of(key) for name in literals_in(secret.text)}
    for file in origin.iterdir():
        is_named = file.name in names or f"./{file.name}" in names
        if is_named and file.is_file() and not (kit / "notebooks" / file.name).exists():
            shutil.copy(file, kit / "notebooks")


def without_dead_links(markdown: str, is_there: Callable[[str, bool], bool]) -> str:
    def mended(found: re.Match[str]) -> str:
        if not found["target"] or is_there(unquote(found["target"]), bool(found["picture"])):
            return found[0]
        return f"{found['text']} (not in this handout)"

    return CODE_OR_LINK.sub(mended, markdown)
