"""Sets up whatever a command lacks, then hands over to the program that does the work.

This package runs before there is an environment, so it uses only what Python 3.9 comes with.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys

from plyground_tools.home import HOME, Refusal, is_checkout, say
from plyground_tools.launcher import doctor, environment, fast_kernel, library, setup
from plyground_tools.launcher.programs import OLDEST_JAVA, WINDOWS, become, java_version, located

NOTEBOOK_COMMANDS = (
    "run",
    "export",
    "variant",
    "score",
    "submit",
    "handout",
    "grade",
    "autograder",
)
OWN_COMMANDS = {"doctor": doctor, "setup": setup}


def main(arguments: list[str]) -> int:
    command, *rest = arguments or ["help"]
    os.environ["PLYGROUND_HOME"] = str(HOME)
    try:
        environment.use_utf8()
        return dispatch(command, rest)
    except Refusal as refusal:
        say(str(refusal))
        return 1
    except OSError as error:
        say(f"Cannot set up, because of {error.filename or 'this'}: {error.strerror or error}.")
        return 1
    except KeyboardInterrupt:
        say("Stopped. Run the same command again to carry on.")
        return 130


def dispatch(command: str, rest: list[str]) -> int:
    usage = (HOME / "tools/usage.txt").read_text(encoding="utf-8")
    if command in ("help", "-h", "--help"):
        print(usage, end="")
        return 0
    if command in OWN_COMMANDS:
        parser = argparse.ArgumentParser(f"./plyground {command}")
        parser.description = OWN_COMMANDS[command].__doc__
        if command == "setup":
            setup.add_options(parser)
        return int(OWN_COMMANDS[command].main(parser.parse_args(rest)))
    if command in ("earthquake", "referee"):
        if ready := environment.find():
            environment.activate(ready)
        elif not has_own_java():
            environment.enter()
        return become(["java", "-jar", str(library.need_jar()), command, *rest])
    if command in ("test", "bench"):
        return develop(command, rest)
    if command not in ("lab", *NOTEBOOK_COMMANDS):
        say(f'There is no command "{command}".')
        print(usage, end="", file=sys.stderr)
        return 2
    prefix = environment.enter()
    if command != "export":
        library.need_jar()
        fast_kernel.prefer(prefix)
    if command == "lab":
        if sys.stdin.isatty() and lacks_student_id():
            subprocess.run(
                [located("python") or "python", "-m", "plyground_tools", "variant"], check=False
            )
        os.environ["JUPYTER_CONFIG_PATH"] = str(HOME / "tools" / "lab")
        return become(["python", "-m", "jupyterlab", *rest])
    return become(["python", "-m", "plyground_tools", command, *rest])


def lacks_student_id() -> bool:
    """Whether this is a student's kit with variants, whose notebooks still ask for the ID."""
    asking = b"These numbers depend on your student ID"
    return any(asking in path.read_bytes() for path in HOME.glob("notebooks/*.ipynb"))


def has_own_java() -> bool:
    """The terminal commands need no Jupyter, so a recent Java on the machine will do for them."""
    can_build = is_checkout(HOME) and bool(located("mvn") and located("javac"))
    return java_version() >= OLDEST_JAVA and (library.has_jar() or can_build)


def develop(command: str, rest: list[str]) -> int:
    if not is_checkout(HOME):
        raise Refusal(
            f'"{command}" needs the source checkout; this kit has only the built library.'
        )
    if WINDOWS:
        raise Refusal(f'"{command}" needs bash. On Windows, run it in WSL.')
    prefix = environment.enter()
    if command == "test":
        environment.add_packages(prefix, HOME / "tools/environment-dev.yml", "the test tools")
    fast_kernel.prefer(prefix)
    return become(["bash", str(HOME / "tools" / f"{command}.sh"), *rest])
