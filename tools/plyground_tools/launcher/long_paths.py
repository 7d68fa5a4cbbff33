"""Keeps conda's files within the 259 characters that a path may have by default on Windows."""

from __future__ import annotations

import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path

from plyground_tools.home import Refusal

LONGEST_PATH = 259
# How many characters the deepest file adds to the folder's own path.
BELOW_DOWNLOADS, BELOW_ENVIRONMENT = 232, 170
SETTING = "CONDA_PKGS_DIRS"


def are_allowed() -> bool:
    if sys.platform == "win32":
        import winreg

        name = r"SYSTEM\CurrentControlSet\Control\FileSystem"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, name) as key:
            return bool(winreg.QueryValueEx(key, "LongPathsEnabled")[0])
    return sys.platform != "win32"


def downloads() -> Path:
    """Where conda is to unpack its packages. Its own choice is too deep."""
    if named := os.environ.get(SETTING):
        return Path(named.partition(",")[0])
    home = Path.home()
    if len(str(home / ".ply")) + BELOW_DOWNLOADS <= LONGEST_PATH:
        return home / ".ply"
    return Path(home.anchor, f"plyground-{hashlib.sha256(os.fsencode(home)).hexdigest()[:6]}")


def require_room(prefix: Path) -> None:
    for folder, below, setting in (
        (downloads(), BELOW_DOWNLOADS, SETTING),
        (prefix, BELOW_ENVIRONMENT, "PLYGROUND_ENV"),
    ):
        if len(str(folder)) + below > LONGEST_PATH:
            raise refusal(f"the files in {folder} would be longer", setting, below)


def prepare(prefix: Path) -> None:
    """Gives conda a short folder for its downloads, where it needs one."""
    if are_allowed():
        return
    require_room(prefix)
    try:
        downloads().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = f"the short folder {downloads()} cannot be made"
        raise refusal(cause, SETTING, BELOW_DOWNLOADS) from error
    os.environ[SETTING] = str(downloads())


def refusal(cause: str, setting: str, below: int) -> Refusal:
    return Refusal(
        f"Windows allows {LONGEST_PATH} characters in a path here, and {cause}.\n"
        f"Set {setting} to a folder whose path has at most {LONGEST_PATH - below} characters,"
        " or have an administrator turn on LongPathsEnabled."
    )
