"""Grades a generated class on Yahtzee and Sudoku, and reports the time and the memory."""

import argparse
import csv
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import psutil  # type: ignore[import-untyped]

from class_benchmark.students import write_class
from plyground_tools.grade.problem import read_key
from plyground_tools.home import HOME
from plyground_tools.reaper import family_of


def main() -> int:
    parser = argparse.ArgumentParser("./plyground bench class", description=__doc__)
    parser.add_argument("students", type=int, nargs="?", default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work in this folder, and keep it")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="plyground-") as scratch:
        return measure(options.keep or Path(scratch), options.students, options.seed)


def measure(folder: Path, students: int, seed: int) -> int:
    kit, download, out = folder / "hw", folder / "submissions.zip", folder / "scores.csv"
    if not kit.exists():
        subprocess.run([HOME / "plyground", "handout", kit, "--problems", "2,3"], check=True)
    generated = write_class(kit, students, seed, download)
    command: list[Path | str] = [HOME / "plyground", "grade", kit / "key", download, "--out", out]
    seconds, work, own, whole = watched([*command, "--fresh"])
    again = watched(command)[0]
    most = sum(sum(problem.parts.values()) for problem in read_key(kit / "key"))
    with out.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    total = next(heading for heading in rows[0] if heading.startswith("total"))
    unfair = [r["id"] for r in rows if r["id"] in generated.flawless and float(r[total]) != most]
    print(f"{students} students, {len(rows)} rows, on {os.cpu_count()} cores")
    print(f"Time: {seconds / 60:.1f} minutes. A regrade with no new work: {again:.0f} s")
    print(f"Processor time: {work:.0f} s, or {work / students:.1f} s a student")
    print(f"Peak memory: {own >> 20} MB for the command, {whole >> 20} MB with its workers")
    print(f"Students with only right answers: {len(generated.flawless)}")
    print(f"Of those, with less than all the points: {len(unfair)}", *unfair)
    return int(bool(unfair) or len(rows) != students)


def watched(command: list[Path | str]) -> tuple[float, float, int, int]:
    """Seconds by the clock and of the processors; peak bytes alone and with all its workers."""
    start, own, whole = monotonic(), 0, 0
    work: dict[int, float] = {}  # the system adds no killed worker's time to its parent's
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            own = max(own, process.memory_info().rss)
            family = family_of(process)
            whole = max(whole, sum(member.memory_info().rss for member in family))
            work |= {member.pid: sum(member.cpu_times()[:2]) for member in family}
        sleep(0.5)
    if process.returncode:
        sys.exit("Grading failed.")
    return monotonic() - start, sum(work.values()), own, whole


sys.exit(main())
