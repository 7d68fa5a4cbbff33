"""Reads the command line and reports refusals. Each command adds its own options."""

import argparse
import signal
import sys

from plyground_tools import export, grade, handout, run
from plyground_tools.files import Refusal, say

COMMANDS = {"run": run, "export": export, "handout": handout, "grade": grade}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./plyground")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        module.add_options(commands.add_parser(name, description=module.__doc__))
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return int(COMMANDS[options.command].main(options))
    except Refusal as refusal:
        say(str(refusal))
        return 2
    except KeyboardInterrupt:
        say("Stopped.")
        return 130


sys.exit(main())
