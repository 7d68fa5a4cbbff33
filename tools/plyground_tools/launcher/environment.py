"""Finds or makes the conda environment that holds Java and Jupyter, and activates it."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from pathlib import Path

from plyground_tools.home import HOME, Refusal, say
from plyground_tools.launcher import long_paths, packages
from plyground_tools.launcher.lock import exclusively
from plyground_tools.launcher.programs import WINDOWS, answer_of, succeeds

FILE = HOME / "environment.yml"

# Written when an environment is whole and not before, so that an interrupted one is made again.
# It holds the environment's path: one that has moved no longer works.
STAMP = ".plyground-environment.yml"
IN_THE_KIT = HOME / ".plyground" / "env"
TRUST_STORES = (Path("/etc/ssl/certs/java/cacerts"), Path("/etc/pki/java/cacerts"))


def enter() -> Path:
    prefix = find() or _make(place())
    activate(prefix)
    return prefix


def find() -> Path | None:
    """An environment that is ready for this kit, whichever kit or release made it."""
    named = _named()
    places = [named] if named else [IN_THE_KIT, _shared(), *sorted(_cache().glob("env-*"))]
    return next(filter(_is_ready, places), None)


def conda() -> str:
    if not os.environ.get("PLYGROUND_CONDA"):
        advice = (HOME / "tools/no-conda.txt").read_text(encoding="utf-8")
        raise Refusal(advice.removeprefix("plyground: ").strip())
    return os.environ["PLYGROUND_CONDA"]


def _named() -> Path | None:
    name = os.environ.get("PLYGROUND_ENV")
    return Path(name).absolute() if name else None


def _cache() -> Path:
    return Path(os.environ["PLYGROUND_CACHE"]).absolute()


def _shared() -> Path:
    digest = hashlib.sha256("\n".join(sorted(packages.requests(FILE))).encode()).hexdigest()
    return _cache() / f"env-{digest[:8]}"


def place() -> Path:
    named = _named()
    for prefix in [named] if named else [_shared(), IN_THE_KIT]:
        nearest = next((folder for folder in prefix.parents if folder.exists()), prefix)
        if suits_conda(str(prefix), WINDOWS) and (named or os.access(nearest, os.W_OK)):
            return prefix
    raise Refusal(
        f"Conda cannot install into {named or _shared()}. Set PLYGROUND_ENV to a new folder"
        " that you can write to, with only letters, digits and spaces in its path."
    )


def suits_conda(path: str, on_windows: bool) -> bool:
    """Conda pastes an environment's path into scripts unquoted, so some characters break it."""
    return not re.search(r"[%!^&;]" if on_windows else r"['\"\\$`:]", path)


def _mark_of_ownership(prefix: Path) -> Path:
    """Stands beside a folder that a launcher made, and that it may therefore delete."""
    return prefix.with_name(prefix.name + ".plyground")


def _is_whole(prefix: Path) -> bool:
    stamp = prefix / STAMP
    if stamp.is_file():
        made_at = stamp.read_text(encoding="utf-8").strip()
        return bool(made_at) and Path(made_at).exists() and prefix.samefile(made_at)
    # One that the user made, as on Binder or a hub, has no stamp.
    return prefix == _named() and not _mark_of_ownership(prefix).exists()


def _is_ready(prefix: Path) -> bool:
    return _is_whole(prefix) and not packages.missing(prefix, FILE)


def _make(prefix: Path) -> Path:
    is_ours = prefix != _named() or _mark_of_ownership(prefix).exists()
    if not is_ours and prefix.exists() and (prefix.is_file() or any(prefix.iterdir())):
        lacks = ", ".join(packages.missing(prefix, FILE))
        fault = f"lacks {lacks}" if lacks and packages.installed(prefix) else "holds other files"
        raise Refusal(f"PLYGROUND_ENV names {prefix}, which {fault}. Name a new or empty folder.")
    conda()
    with exclusively(_mark_of_ownership(prefix)):
        if not _is_whole(prefix):
            say(f"Fetching Java and Jupyter into {prefix}.")
            say("This happens once, and takes a few minutes.")
            if prefix.exists():
                shutil.rmtree(prefix)
            _fetch("create", prefix, FILE)
            (prefix / STAMP).write_text(str(prefix), encoding="utf-8")
    add_packages(prefix, FILE, "the packages that this kit adds")
    return prefix


def add_packages(prefix: Path, file: Path, what: str) -> None:
    if packages.missing(prefix, file):
        with exclusively(prefix / ".plyground-lock"):
            if packages.missing(prefix, file):
                say(f"Fetching {what}.")
                _fetch("install", prefix, file)


def _fetch(verb: str, prefix: Path, file: Path) -> None:
    long_paths.prepare(prefix)
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    if not succeeds([conda(), verb, "--prefix", str(prefix), *options, *packages.requests(file)]):
        raise Refusal(
            f"Could not fetch the packages in {file.name}. Check the network and the free disk"
            " space, and run this command again."
        )
    packages.record(prefix, file)


def activate(prefix: Path) -> None:
    if os.pathsep in f"{HOME}{prefix}":
        raise Refusal(f'Rename the folder {HOME}: a "{os.pathsep}" in its path breaks PATH.')
    os.environ.update(settings(prefix, WINDOWS))
    os.environ.pop("PYTHONHOME", None)
    # The environment's JDK has its own list of certificate authorities, which lacks any that an
    # administrator added to this machine, such as a campus proxy's. Maven then could fetch nothing.
    store = next((store for store in TRUST_STORES if os.access(store, os.R_OK)), None)
    options = os.environ.get("MAVEN_OPTS", "")
    if store and "trustStore=" not in options:
        os.environ["MAVEN_OPTS"] = f"-Djavax.net.ssl.trustStore={store} {options}"


def settings(prefix: Path, on_windows: bool) -> dict[str, str]:
    java = prefix / ("Library/lib/jvm" if on_windows else "lib/jvm")
    # On Windows, Library/bin/java.exe only starts the real one, which outlives it if it is killed.
    windows = [java / "bin", prefix, prefix / "Library/bin", prefix / "Scripts"]
    folders = [*(windows if on_windows else []), prefix / "bin"]
    return {
        "CONDA_PREFIX": str(prefix),
        "JAVA_HOME": str(java),
        "PATH": os.pathsep.join([*map(str, folders), *os.get_exec_path()]),
        "JUPYTER_PATH": str(prefix / "share/jupyter"),
        "PYTHONPATH": str(HOME / "tools"),
        "PYTHONNOUSERSITE": "1",
        "PYTHONSAFEPATH": "1",
        "PYTHONUTF8": "1",
    }


def use_utf8() -> None:
    """Java cannot open a path with accents unless the locale's character set is UTF-8."""
    if not WINDOWS and answer_of(["locale", "charmap"])[1] != "UTF-8":
        found = re.search(r"^(C|en_US)\.utf-?8$", answer_of(["locale", "-a"])[1], re.I | re.M)
        if found:
            os.environ["LC_ALL"] = found[0]
