"""Checks each part of the set-up, and says how to mend it. It installs and changes nothing."""

from __future__ import annotations

import argparse
import json
import os
import platform
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from plyground_tools.home import HOME, Refusal, is_checkout, jar_of
from plyground_tools.launcher import environment, library, long_paths, packages
from plyground_tools.launcher.programs import OLDEST_JAVA, WINDOWS, answer_of, java_version

LAUNCHER = r".\plyground" if WINDOWS else "./plyground"
SET_UP = f"Run {LAUNCHER} setup, with a network."
GIGABYTES_TO_SET_UP = 4


class Finding(NamedTuple):
    part: str
    found: str
    remedy: str = ""


def main(_: argparse.Namespace) -> int:
    print("Plyground's report. If you need help, send all of it to your instructor.\n")
    problems = 0
    for part, found, remedy in findings():
        problems += bool(remedy)
        show(f"{'PROBLEM' if remedy else 'ok':<8} {part:<12} {found}")
        if remedy:
            show(f"{'':<21} To mend it: {remedy}")
    print("\nMend the first problem first." if problems else "\nAll is well.")
    return 1 if problems else 0


def show(line: str) -> None:
    """The report gets sent, so it leaves out the user's name."""
    home = str(Path.home())
    line = line.replace(home + os.sep, "~" + os.sep) if len(home) > 1 else line
    print(line.replace("\n", "\n" + " " * 22), flush=True)


def findings() -> Iterator[Finding]:
    yield Finding("System", f"{platform.system()} {platform.release()} on {platform.machine()}")
    yield kit()
    prefix = environment.find()
    if prefix is None:
        yield from before_set_up()
        return
    versions = packages.installed(prefix)
    listed = ", ".join(f"{name} {versions[name]}" for name in ("python", "jupyterlab", "ijava"))
    yield Finding("Environment", f"{prefix}\n{listed}")
    try:
        environment.activate(prefix)
    except Refusal as refusal:
        yield Finding("Path", "It cannot be used.", str(refusal))
        return
    renew = f"Delete the folder {prefix}. {SET_UP}"
    needed = [java(renew), jar()]
    yield from needed
    if not any(finding.remedy for finding in needed):
        yield from kernel(renew)
    yield export(renew)


def kit() -> Finding:
    found = f"{'A checkout' if is_checkout(HOME) else 'A kit'} in {HOME}"
    if not (HOME / "notebooks/setup.jsh").is_file():
        return Finding("Kit", f"{found} lacks notebooks/setup.jsh.", "Copy it from a fresh kit.")
    if not os.access(HOME / "notebooks", os.W_OK):
        return Finding("Kit", f"{found} is read-only.", "Copy the kit to a folder of yours.")
    return Finding("Kit", found)


def before_set_up() -> Iterator[Finding]:
    try:
        yield Finding("Conda", environment.conda())
    except Refusal as refusal:
        yield Finding("Conda", *str(refusal).split("\n", 1))
    if not long_paths.are_allowed():
        yield short_paths()
    cache = Path(os.environ["PLYGROUND_CACHE"]).absolute()
    free = shutil.disk_usage(next(p for p in (cache, *cache.parents) if p.exists())).free / 1e9
    remedy = f"Free {GIGABYTES_TO_SET_UP} GB." if free < GIGABYTES_TO_SET_UP else ""
    yield Finding("Disk", f"{free:.1f} GB free", remedy)
    named = os.environ.get("PLYGROUND_ENV")
    where = f" in {named}, which PLYGROUND_ENV names" if named else ""
    yield Finding("Environment", f"Java and Jupyter are not set up{where}.", SET_UP)


def short_paths() -> Finding:
    try:
        long_paths.require_room(environment.place())
    except Refusal as refusal:
        found, _, remedy = str(refusal).partition("\n")
        return Finding("Paths", found, remedy or SET_UP)
    return Finding("Paths", f"Long ones are off, so downloads go to {long_paths.downloads()}.")


def java(renew: str) -> Finding:
    version = java_version()
    if version >= OLDEST_JAVA:
        return Finding("Java", f"Version {version}")
    remedy = "Unset JAVA_TOOL_OPTIONS and _JAVA_OPTIONS, if they are set. If that does not help: "
    return Finding("Java", answer_of(["java", "-version"])[1], remedy + renew)


def jar() -> Finding:
    path = jar_of(HOME)
    remedy = f"Run {LAUNCHER} setup." if is_checkout(HOME) else "Unpack the kit again."
    try:
        with zipfile.ZipFile(path) as archive:
            is_sound = archive.testzip() is None
    except FileNotFoundError:
        return Finding("Library", f"{path} is missing.", remedy)
    except (OSError, zipfile.BadZipFile, zlib.error):
        is_sound = False
    if not is_sound:
        return Finding("Library", f"{path} is damaged.", remedy)
    if not library.has_jar():
        return Finding("Library", f"{path} is older than its sources.", remedy)
    return Finding("Library", str(path))


def kernel(renew: str) -> Iterator[Finding]:
    """Starts a real kernel, which needs the environment's Python."""
    has_run, printed = answer_of(["python", "-m", "plyground_tools.launcher.trial_run"], 240)
    last = printed.rpartition("\n")[2]
    faults = json.loads(last) if has_run else {"kernel": last}
    if faults["kernel"]:
        firewall = "If a firewall asks, let Java use this computer's own network. Otherwise: "
        yield Finding("Kernel", faults["kernel"], firewall + renew)
        return
    yield Finding("Kernel", "It starts, and loads the library.")
    if faults["fonts"]:
        remedy = (
            "Install fontconfig and a font. On Debian: apt install fontconfig fonts-dejavu-core"
        )
        yield Finding("Fonts", faults["fonts"], remedy)
    else:
        yield Finding("Fonts", "A picture with labels is drawn.")


def export(renew: str) -> Finding:
    answers = [answer_of([tool, "--version"]) for tool in ("pandoc", "typst")]
    with tempfile.TemporaryDirectory() as folder:
        command = ["pandoc", "--to=typst", "--standalone", "--variable=mainfont:Libertinus Serif"]
        has_run, source = answer_of(command, given="A *trial*: $x^2$")
        pdf = ["typst", "compile", "-", str(Path(folder, "trial.pdf"))]
        for is_well, printed in [*answers, (has_run, source), answer_of(pdf, given=source)]:
            if not is_well:
                return Finding("Export", printed[:300], renew)
    versions = " and ".join(" ".join(printed.split()[:2]) for _, printed in answers)
    return Finding("Export", f"{versions} make a PDF.")
