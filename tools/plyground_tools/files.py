"""Finds, reads and writes the user's files."""

import codecs
import errno
import glob
import json
import os
import re
import shutil
import uuid
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from plyground_tools.home import NOTEBOOKS, Refusal

UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# JSON can hold half of a character, as after a cut through an emoji. UTF-8 cannot.
HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def decoded(data: bytes, name: object, save_as: str = "UTF-8") -> str:
    """Every text of a user is read here: by its byte-order mark if it has one, or else as UTF-8."""
    with suppress(UnicodeDecodeError):
        text = data.decode("utf-16" if data.startswith(UTF16_MARKS) else "utf-8-sig")
        if "\0" not in text[:2]:  # as in UTF-16 with no mark
            return text
    raise Refusal(f"{name} is not UTF-8 text. Open it, and save it as {save_as}.")


def read_text(path: Path, save_as: str = "UTF-8") -> str:
    try:
        return decoded(path.read_bytes(), path, save_as)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error


def cannot_write(path: Path, error: OSError) -> Refusal:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Refusal(f"Cannot write {path}, because the disk is full.")
    if isinstance(error, PermissionError) and path.is_file():
        return Refusal(f"Cannot write {path}: {error.strerror}. Is it open in another program?")
    if not path.parent.is_dir():
        return Refusal(f"Cannot write {path}, because there is no folder {path.parent}.")
    return Refusal(f"Cannot write {path}: {error.strerror or error}.")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error


def kit_notebooks() -> list[Path]:
    return sorted(NOTEBOOKS.glob("*.ipynb"))


def find_notebook(name: str) -> Path:
    """A path, or else the name or number of one of the kit's notebooks."""
    if Path(name).is_file():
        return Path(name)
    for path in kit_notebooks():
        number, _, title = path.stem.partition("-")
        if name in (path.name, path.stem, title) or name.zfill(2) == number:
            return path
    known = ", ".join(path.stem for path in kit_notebooks())
    raise Refusal(f"There is no notebook {name}. Give a path, or one of: {known}.")


def expanded(names: Sequence[str]) -> list[str]:
    """The names, with each pattern such as *.ipynb replaced by its files. cmd does not do that."""
    found: list[str] = []
    for name in names:
        if os.path.exists(name) or not {"*", "?"} & set(name):
            found.append(name)
        elif matches := sorted(glob.glob(name.replace("[", "[[]"))):
            found += matches
        else:
            raise Refusal(f"No file matches {name}.")
    return found


def find_notebooks(names: Sequence[str]) -> list[Path]:
    """The notebooks that a command line names, each once."""
    paths = map(find_notebook, expanded(names))
    return list({path.resolve(): path for path in paths}.values())


def read_notebook(path: Path) -> NotebookNode:
    """Half of a character is spelled out, as Java writes it, so that any file can hold the text."""
    text = read_text(path)
    try:
        text = json.dumps(json.loads(text), ensure_ascii=False)
        text = HALF_CHARACTER.sub(lambda half: rf"\\u{ord(half[0]):04x}", text)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about cell ids, which nbformat repairs
            problems: dict[str, Exception] = {}
            notebook: NotebookNode = nbformat.reads(text, 4, capture_validation_error=problems)
        for cell in notebook.cells:
            if not isinstance(cell.source, str) or not isinstance(cell.metadata, dict):
                raise ValueError("a cell is damaged")
        return notebook
    except Exception as error:  # nbformat raises whatever it trips over
        cause = str(error).partition("\n")[0][:200]
        raise Refusal(f"{path} is not a whole Jupyter notebook ({cause}).") from error


def write_notebook(notebook: NotebookNode, path: Path) -> None:
    with replacing(path) as draft:
        draft.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the file's place only if all goes well."""
    target = path.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}{target.suffix}")
    try:
        if target.is_dir():
            raise Refusal(f"{path} is a folder. Give the name of a file.")
        draft.touch()
    except OSError as error:
        raise cannot_write(path, error) from error
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        raise cannot_write(path, error) from error
    except UnicodeEncodeError as error:
        near = error.object[max(0, error.start - 20) : error.end + 20]
        raise Refusal(f"Cannot write {path}: {near!a} is not UTF-8 text. Change it.") from error
    finally:
        draft.unlink(missing_ok=True)
