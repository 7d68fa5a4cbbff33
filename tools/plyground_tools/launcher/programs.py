"""Finds and starts other programs, alike on every system."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from plyground_tools.home import Refusal

WINDOWS = sys.platform == "win32"
OLDEST_JAVA = 17


def located(name: str) -> str | None:
    """Looks only on PATH. Windows itself would prefer this Python's folder and the current one."""
    endings = (".exe", ".cmd", ".bat") if WINDOWS else ("",)
    files = (Path(folder, name + end) for folder in os.get_exec_path() if folder for end in endings)
    return next((str(file) for file in files if shutil.which(str(file))), None)


def resolved(command: list[str]) -> list[str]:
    program = command[0] if os.path.dirname(command[0]) else located(command[0])
    if program is None:
        raise Refusal(f"Cannot find {command[0]}. Run ./plyground doctor to see how to mend that.")
    return [program, *command[1:]]


def succeeds(command: list[str], folder: Path | None = None) -> bool:
    """Runs a step of the set-up. Standard input and output are kept for the user's own command."""
    step = subprocess.run(
        resolved(command), cwd=folder, stdin=subprocess.DEVNULL, stdout=sys.stderr
    )
    return step.returncode == 0


def answer_of(command: list[str], seconds: float = 60, given: str = "") -> tuple[bool, str]:
    """Whether a program ended well, and all that it printed."""
    try:
        done = subprocess.run(
            resolved(command),
            input=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
        )
    except Refusal:
        return False, f"There is no program {command[0]}."
    except subprocess.TimeoutExpired:
        return False, f"{command[0]} did not answer within {seconds:g} seconds."
    except OSError as error:
        return False, f"{command[0]} does not start: {error.strerror}."
    return done.returncode == 0, done.stdout.strip()


def java_version() -> int:
    """The first number in the version of the Java on PATH, or 0 if there is none."""
    found = re.search(r' version "(\d+)', answer_of(["java", "-version"])[1])
    return int(found[1]) if found else 0


def become(command: list[str]) -> int:
    """Lets a program take this one's place. Windows cannot, so there it waits for the program."""
    command = resolved(command)
    if WINDOWS:
        signal.signal(signal.SIGINT, lambda *_: None)  # the program gets Ctrl-C too, and decides
        return subprocess.call(command)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the program would too
    os.execv(command[0], command)
