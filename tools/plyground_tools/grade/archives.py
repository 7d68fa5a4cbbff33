"""Lists the files of a folder or a zip. Nothing is ever unpacked under a name from outside."""

import errno
import io
import re
import stat
import struct
import time
import unicodedata
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from plyground_tools.files import decoded
from plyground_tools.home import Refusal

MOST_FILES = 100_000
UTF8_NAMES = 0x800
UNIX_TIME = 0x5455  # the extra field in which a zip may give a file's time in UTC
# What systems and editors leave behind. A checkpoint is an old copy of a notebook.
LITTER = {"__MACOSX", ".ipynb_checkpoints", ".DS_Store", "Thumbs.db", "desktop.ini", ".git"}
LITTER |= {".plyground", ".virtual_documents", "handed-out", "__pycache__"}


@dataclass(frozen=True)
class Entry:
    """A file, or a folder that is not looked into. Such a folder's last name is empty."""

    names: tuple[str, ...]
    modified: float | None = None  # unless its time zone is unknown
    open: Callable[[], IO[bytes]] | None = None
    fault: str | None = None  # why it may not be read

    @property
    def path(self) -> str:
        return "/".join(self.names)

    def is_litter(self) -> bool:
        return any(name in LITTER or name.startswith("._") for name in self.names)

    def is_notebook(self) -> bool:
        """Some browsers add .json or .txt to a notebook's name."""
        return (
            bool(re.search(r"\.ipynb(\.json|\.txt)?$", self.path.lower())) and not self.is_litter()
        )

    def is_zip(self) -> bool:
        return self.path.lower().endswith(".zip") and not self.is_litter()

    def is_other_archive(self) -> bool:
        return self.path.lower().endswith((".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz"))

    def may_hold_work(self) -> bool:
        return self.is_notebook() or self.is_zip() or self.is_other_archive()

    def is_readme(self) -> bool:
        return self.names[-1].lower() == "readme.txt"

    def text(self, megabytes: int) -> str:
        data = io.BytesIO()
        self.copy_to(data, megabytes)
        return decoded(data.getvalue(), "it")

    def copy_to(self, copy: IO[bytes], megabytes: int) -> None:
        """The size that an archive states is not trusted."""
        if self.fault or not self.open:
            raise Refusal(self.fault or "it is a folder")
        size = 0
        try:
            with self.open() as source:
                while chunk := source.read(1 << 20):
                    size += len(chunk)
                    if size > megabytes << 20:
                        raise Refusal(f"it is larger than {megabytes} MB")
                    copy.write(chunk)
        except Refusal:
            raise
        except Exception as error:  # each way of packing has errors of its own
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                raise
            cause = getattr(error, "strerror", None) or error
            raise Refusal(
                "it needs a password"
                if "password" in str(cause)
                else f"it cannot be read ({cause})"
            ) from error


def entries_of_folder(
    root: Path, ignored: Collection[Path] = (), *, is_instructors: bool = False
) -> list[Entry]:
    """Only links at the top of an instructor's folder are followed. Others came from a student."""

    def walk(folder: Path, names: tuple[str, ...]) -> Iterator[Entry]:
        try:
            children = sorted(folder.iterdir())
        except OSError as error:
            yield Entry((*names, ""), fault=f"it cannot be read ({error.strerror})")
            return
        if names and not children:
            yield Entry((*names, ""))
        for child in children:
            here = (*names, readable(child.name))
            if not names and child.resolve() in ignored:
                continue
            if child.is_symlink() and (names or not is_instructors or not child.exists()):
                yield Entry(here, fault="it is a link")
            elif child.is_dir():
                yield from [Entry((*here, ""))] if child.name in LITTER else walk(child, here)
            elif child.is_file():
                yield Entry(here, child.stat().st_mtime, partial(io.FileIO, child))
            else:
                yield Entry(here, fault="it is not an ordinary file")

    return list(walk(root, ()))


def open_zip(path: Path) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(path)
    except Exception as error:  # zipfile raises whatever it trips over
        raise Refusal(f"it is not a whole zip ({error})") from error


def entries_of_zip(archive: zipfile.ZipFile) -> list[Entry]:
    if len(archive.infolist()) > MOST_FILES:
        raise Refusal(f"it holds more than {MOST_FILES:,} files")
    entries = []
    for member in archive.infolist():
        path = name_in_zip(member).replace("\\", "/")
        names = tuple(name for name in path.split("/") if name not in ("", "."))
        if not names:
            continue
        if ".." in names or re.match(r"/|[A-Za-z]:/", path):
            names = ("", *names) if path.startswith("/") else names
            entries.append(Entry(names, fault="its path leaves the folder"))
        elif stat.S_ISLNK(member.external_attr >> 16):
            entries.append(Entry(names, fault="it is a link"))
        elif path.endswith("/"):
            entries.append(Entry((*names, "")))
        else:
            entries.append(Entry(names, time_of(member), partial(archive.open, member)))
    filled = {
        entry.names[:end]
        for entry in entries
        for end in range(len(entry.names) - (not entry.names[-1]))
    }
    return [entry for entry in entries if entry.names[-1] or entry.names[:-1] not in filled]


def time_of(member: zipfile.ZipInfo) -> float | None:
    """The time that every zip gives is a local one, with no zone, so it is not used."""
    extra = member.extra
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == UNIX_TIME and len(field) >= 5 and field[0] & 1:
            return int.from_bytes(field[1:5], "little")
    return None


def dated_now(name: str) -> zipfile.ZipInfo:
    """A new member of a zip, with the time that `time_of` reads."""
    member = zipfile.ZipInfo(name, time.localtime()[:6])
    member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    member.extra = struct.pack("<HHBI", UNIX_TIME, 5, 1, int(time.time()))
    return member


def name_in_zip(member: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so. Windows writes the code page that zipfile assumes."""
    name = member.filename
    if not member.flag_bits & UTF8_NAMES:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return readable(name)


def readable(name: str) -> str:
    """A name that can be printed and saved. A control code, or a byte that is not UTF-8, is %XX."""
    unprintable = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]"
    return re.sub(
        unprintable, lambda c: f"%{ord(c[0]) % 256:02X}", unicodedata.normalize("NFC", name)
    )
