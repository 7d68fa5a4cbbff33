"""Gives the notebooks the numbers of one student. In the key, it gives that student's answers."""

import argparse
import re
import sys

from plyground_tools.files import kit_notebooks, read_notebook, write_notebook
from plyground_tools.grade.variants import ID, id_in, salt_of, set_variant
from plyground_tools.home import Refusal, say
from plyground_tools.homework import without_outputs
from plyground_tools.score import found_in


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", metavar="ID", help="the student ID (default: ask for it)")


def main(options: argparse.Namespace) -> int:
    notebooks = {path: read_notebook(path) for path in kit_notebooks()}
    varied = {path: nb for path, nb in notebooks.items() if salt_of(nb.cells)}
    if not varied:
        raise Refusal("Everyone has the same numbers in this kit, so it needs no student ID.")
    student = (options.id or asked()).strip()
    if not re.fullmatch(ID, student):
        raise Refusal(
            f'"{student}" is no student ID. Use letters, digits and . @ + - _, and no space.'
        )
    before = {id_in(notebook.cells) for notebook in varied.values()} - {"", student}
    for path, notebook in varied.items():
        if id_in(notebook.cells) != student:
            fresh = without_outputs(notebook)
            set_variant(found_in(path)[0].name, fresh.cells, salt_of(fresh.cells) or "", student)
            write_notebook(fresh, path)
    say(f"These notebooks have the numbers of {student}: {', '.join(p.name for p in varied)}.")
    if before:
        say(f"They had those of {min(before)}. Answers worked out by hand no longer fit.")
    say("Open them afresh, and run their cells from the top.")
    return 0


def asked() -> str:
    if not sys.stdin.isatty():
        raise Refusal("Give your student ID, as in ./plyground variant 12345.")
    try:
        return input("Your student ID chooses the numbers of your problems. Type it here: ")
    except EOFError:
        return ""
