"""The files of the zip besides the PDF and the notebooks."""

import os
import re
from pathlib import Path
from typing import NamedTuple, Self

from plyground_tools.files import expanded
from plyground_tools.grade.archives import readable
from plyground_tools.home import Refusal
from plyground_tools.submit.notebooks import Entry
from plyground_tools.submit.parts import code_of, title_of

MOST_MEGABYTES = 50
# An ID holds a digit or an @, or stands in brackets. So "Author, First" is only a name.
WITH_ID = re.compile(r"(.+?)\s*(?:[(<\[](.+)[)>\]]|[,;:]\s*([^,;:]*[\d@][^,;:]*)|\s(\S*\d{3}\S*))")


class Author(NamedTuple):
    name: str
    id: str

    @classmethod
    def of(cls, typed: str) -> Self:
        text = " ".join(typed.split())
        if not text:
            raise Refusal('--author is empty. Write --author "First Author, 12345".')
        found = WITH_ID.fullmatch(text)
        return cls(found[1], found[2] or found[3] or found[4]) if found else cls(text, "")

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name


def included_files(names: list[str], out: Path, needed: dict[str, Path]) -> dict[str, Path]:
    """The files to add, by their names in the zip. A folder's hidden files stay out."""
    files = dict(needed)
    for path in map(Path, expanded(names)):
        if not path.exists():
            raise Refusal(f"There is no file {path} to include.")
        for file in files_under(path) if path.is_dir() else [path]:
            name = readable((Path(os.path.abspath(path)).name / file.relative_to(path)).as_posix())
            if not file.is_file() or not os.access(file, os.R_OK):
                raise Refusal(f"Cannot read {file}, which --include names.")
            if file.resolve() != out.resolve() and not files.setdefault(name, file).samefile(file):
                raise Refusal(f"The zip would hold two files called {name}. Rename one of them.")
    if sum(file.stat().st_size for file in files.values()) > MOST_MEGABYTES << 20:
        raise Refusal(
            f"The files to include are over the limit of {MOST_MEGABYTES} MB. Name only the source"
            " files of your program."
        )
    return files


def files_under(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(found)


def code_file(entries: list[Entry], title: str, authors: list[Author]) -> str:
    lines = [f"// {' '.join(title.split())}", *(f"// {author}" for author in authors)]
    lines.append("// The code that was written in the notebooks, in their order.")
    for entry in entries:
        if entry.notebook and entry.scored and (cells := code_of(entry.scored, entry.notebook)):
            lines += ["", "", f"// ==== {title_of(entry)} ({entry.path.name}) ===="]
            lines += [f"\n{source}" for source in cells]
    return "\n".join(lines) + "\n"


def readme(title: str, authors: list[Author], names: list[str], own: str) -> str:
    """The grader reads the authors from this, one a line under "Authors:"."""
    lines = [" ".join(title.split()), "", "Authors:", *(f"  {author}" for author in authors)]
    lines += ["", "Files:", *(f"  {name}" for name in names), ""]
    lines += [
        "The PDF holds the answers. Its first page says which pages hold each part.",
        "The .jsh file is plain text. It holds the Java code that was written in the notebooks.",
        "To run a notebook, copy it into the folder notebooks of the homework's kit, and start",
        "./plyground lab there.",
    ]
    if own:
        lines += ["", *own.strip().splitlines()]
    return "\n".join(lines) + "\n"
