"""Writes a Gradescope autograder that gives the same points as grade."""

import argparse
import json
import shutil
import stat
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from plyground_tools.autograder.results import (
    MEGABYTES,
    MINUTES,
    SETTINGS,
    mark_submission,
    self_test,
)
from plyground_tools.files import read_notebook, replacing, write_notebook
from plyground_tools.grade.problem import Problem, read_key
from plyground_tools.handout.kit import copy_kit
from plyground_tools.home import Refusal, say
from plyground_tools.homework import without_outputs

SCRIPTS = ("setup.sh", "run_autograder")


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("key", type=Path, metavar="KEY_DIR", help="DIR/key of the handout")
    add("--out", type=Path, metavar="FILE", help="the zip to upload to Gradescope")
    add(
        "--show-hidden",
        action="store_true",
        help="show students the results of hidden tests at once",
    )
    add(
        "--memory",
        type=int,
        default=MEGABYTES,
        metavar="MB",
        help="the container's memory, as it is set in Gradescope (default: %(default)s)",
    )
    add(
        "--minutes",
        type=int,
        default=MINUTES,
        metavar="N",
        help="the autograder's timeout, as it is set in Gradescope (default: %(default)s)",
    )
    add(
        "--self-test", action="store_true", help="only check that the key's answers earn all points"
    )
    add(
        "--submission",
        type=Path,
        metavar="DIR",
        help="mark this folder as Gradescope would; --out is then the results.json",
    )


def main(options: argparse.Namespace) -> int:
    key = options.key.resolve()
    problems = read_key(key)
    if options.self_test:
        self_test(key, problems)
    elif not options.out:
        raise Refusal("Give --out FILE.zip.")
    elif options.submission:
        mark_submission(key, problems, options.submission, options.out)
    elif options.out.suffix.lower() != ".zip":
        raise Refusal(f"--out must end in .zip, unlike {options.out}.")
    elif options.memory < MEGABYTES or options.minutes < MINUTES:
        raise Refusal(f"--memory must be at least {MEGABYTES}, and --minutes at least {MINUTES}.")
    else:
        settings = {name: vars(options)[name] for name in ("show_hidden", "memory", "minutes")}
        write_zip(key, problems, options.out, settings)
        points = sum(sum(problem.parts.values()) for problem in problems)
        say(f"Wrote {options.out}. In Gradescope, set the autograder's points to {points:g}.")
        if read := [f"{n} ({p:g})" for problem in problems for n, p in problem.read_parts.items()]:
            say(f"Turn on manual grading for the written answers: {', '.join(read)}.")
    return 0


def write_zip(key: Path, problems: list[Problem], out: Path, settings: dict[str, int]) -> None:
    """These tools and this library, with the key's own data and notebooks."""
    with replacing(out) as draft, TemporaryDirectory(prefix="plyground-") as scratch:
        root = Path(scratch)
        kit = root / "kit"
        copy_kit(kit)
        for unwanted in ("data", "docs"):
            shutil.rmtree(kit / unwanted)
        for name, data in problems[0].files.items():
            if not (kit / name).exists():  # setup.jsh belongs to the library
                (kit / name).parent.mkdir(parents=True, exist_ok=True)
                (kit / name).write_bytes(data)
        for name in (f"notebooks/{problem.name}.ipynb" for problem in problems):
            write_notebook(without_outputs(read_notebook(key / name)), kit / name)
        (kit / SETTINGS).write_text(json.dumps(settings), encoding="utf-8")
        for name in SCRIPTS:
            shutil.copyfile(Path(__file__).with_name(name), root / name)
        with zipfile.ZipFile(draft, "w") as archive:
            for file in sorted(filter(Path.is_file, root.rglob("*"))):
                add_file(archive, file.relative_to(root).as_posix(), file.read_bytes())


def add_file(archive: zipfile.ZipFile, name: str, data: bytes) -> None:
    """A script must run on Linux, even if this zip is written on Windows."""
    is_script = name in (*SCRIPTS, "kit/plyground")
    member = zipfile.ZipInfo(name)
    member.create_system = 3
    member.external_attr = (stat.S_IFREG | (0o755 if is_script else 0o644)) << 16
    archive.writestr(
        member, data.replace(b"\r\n", b"\n") if is_script else data, zipfile.ZIP_DEFLATED
    )
