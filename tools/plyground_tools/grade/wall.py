"""A second wall around a worker, where the system has one. The gate in Java is the first."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache")
NOBODY = 65534


@dataclass(frozen=True)
class Wall:
    name: str

    def start(self, command: list[str], scratch: Path) -> "subprocess.Popen[bytes]":
        """Starts Java in the folder kit/notebooks of a scratch folder, which it may write to."""
        folder, user = scratch / "kit" / "notebooks", None
        if self.name == "bubblewrap":
            java = Path(shutil.which("java") or "java").resolve().parents[1]
            shown = (w for p in (*SYSTEM, sys.prefix, str(java)) for w in ("--ro-bind-try", p, p))
            command = [
                *("bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop"),
                *("ALL", *shown, "--proc", "/proc", "--dev", "/dev"),
                *("--bind", str(scratch), str(scratch), "--chdir", str(folder), *command),
            ]
        elif self.name == "user":
            user = NOBODY
            for path in (scratch, folder.parent, folder):
                os.chown(path, user, user)
        return subprocess.Popen(
            command,
            cwd=folder,
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            user=user,
            group=user,
            extra_groups=[] if user else None,
        )

    def works(self) -> bool:
        with TemporaryDirectory(prefix="plyground-") as scratch:
            Path(scratch, "kit", "notebooks").mkdir(parents=True)
            try:
                with self.start(["java", "--full-version"], Path(scratch).resolve()) as java:
                    java.communicate()
                    return java.returncode == 0
            except OSError:
                return False


@cache
def wall() -> Wall:
    """Bubblewrap hides all other files and the network. Root can at least give up its rights."""
    is_root = sys.platform == "linux" and os.getuid() == 0
    names = ["bubblewrap"] * bool(shutil.which("bwrap")) + ["user"] * is_root
    return next(filter(Wall.works, map(Wall, names)), Wall("none"))
