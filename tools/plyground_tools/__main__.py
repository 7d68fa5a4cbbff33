"""Reads the command line and reports refusals. Each command adds its own options."""

import argparse
import signal
import sys

from plyground_tools import autograder, export, grade, handout, run, score, submit, variant
from plyground_tools.home import Refusal, say

COMMANDS = {
    "run": run,
    "export": export,
    "handout": handout,
    "grade": grade,
    "variant": variant,
    "score": score,
    "submit": submit,
    "autograder": autograder,
}

# Ctrl-C, kill, a closed terminal, and Ctrl-Break on Windows.
STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


def stop(*_: object) -> None:
    """Unwinds the command. A closing terminal signals twice, which must not stop the clean-up."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> int:
    parser = argparse.ArgumentParser(prog="./plyground")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        module.add_options(commands.add_parser(name, description=module.__doc__))
    options = parser.parse_args()
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, stop)
    try:
        return int(COMMANDS[options.command].main(options))
    except Refusal as refusal:
        say(str(refusal))
        return 2
    except KeyboardInterrupt:
        say("Stopped.")
        return 130


sys.exit(main())
