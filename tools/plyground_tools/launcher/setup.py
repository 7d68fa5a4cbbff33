"""Fetches Java and Jupyter and builds the library, if that is not done yet. It opens nothing."""

from __future__ import annotations

import argparse
import json
import os
from pathlib import Path

from plyground_tools.home import Refusal, say
from plyground_tools.launcher import environment, library
from plyground_tools.launcher.programs import answer_of, resolved


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--kernel",
        nargs="?",
        const="",
        metavar="PREFIX",
        help="also offer the Java kernel to every other Jupyter of yours, such as VS Code's;"
        " or, with PREFIX, to all users of the Jupyter that is installed there",
    )


def main(options: argparse.Namespace) -> int:
    prefix = environment.enter()
    library.need_jar()
    if options.kernel is not None:
        offer_kernel(prefix, kernels_of(options.kernel))
    say(f"All is set up. Java and Jupyter are in {prefix}.")
    return 0


def offer_kernel(prefix: Path, kernels: Path) -> None:
    """A copy of the kernel's description that works with no environment activated."""
    spec = json.loads((prefix / "share/jupyter/kernels/java/kernel.json").read_bytes())
    spec["argv"] = resolved(spec["argv"])
    spec["env"]["PATH"] = f"{Path(spec['argv'][0]).parent}{os.pathsep}${{PATH}}"
    if "LC_ALL" in os.environ:  # see use_utf8
        spec["env"]["LC_ALL"] = os.environ["LC_ALL"]
    spec["display_name"] = "Java (Plyground)"
    file = kernels / "java/kernel.json"
    if file.exists() and json.dumps(spec["display_name"]).encode() not in file.read_bytes():
        file = kernels / "plyground/kernel.json"
        say("The kernel called java is kept. In each notebook, pick the kernel Java (Plyground).")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(spec, indent=2), encoding="utf-8")
    except OSError as error:
        raise Refusal(f"The kernel could not be added to {kernels}: {error.strerror}.") from error


def kernels_of(jupyter: str) -> Path:
    """Where the Jupyter with this prefix looks for kernels, or else every Jupyter of the user."""
    if jupyter:
        return Path(jupyter, "share/jupyter/kernels")
    has_run, printed = answer_of(["python", "-Wignore", "-m", "jupyter_core", "--data-dir"])
    if not has_run:
        raise Refusal(f"Jupyter did not name its folder: {printed}")
    return Path(printed, "kernels")
