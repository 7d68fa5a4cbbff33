"""The options that several commands have."""

import argparse


def add_notebooks(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "notebooks",
        nargs="*",
        metavar="NOTEBOOK",
        help=f"a path, name or number (default: {default})",
    )


def add_timeout(parser: argparse.ArgumentParser, default: float, what: str) -> None:
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=default,
        metavar="SECONDS",
        help=f"for {what} (default: %(default)s)",
    )


def seconds(typed: str) -> float:
    if not float(typed) > 0:
        raise argparse.ArgumentTypeError("it must be above 0")
    return float(typed)
