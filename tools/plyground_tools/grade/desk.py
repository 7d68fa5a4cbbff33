"""Gives each kernel a folder of its own, so that no student's code meets another's."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat.v4 import new_code_cell

from plyground_tools.home import HOME, NOTEBOOKS, jar_of
from plyground_tools.kernel import BRIEF, Kernel, KernelLost, TimeOut

MEGABYTES = 512
# Makes the kernel load what it loads for any notebook. Java writes the archive as it exits.
REHEARSAL = (
    "%load setup.jsh",
    "record Pair(int a, int b) {}\n"
    "List<Pair> pairs(int n) { return Stream.of(n).map(i -> new Pair(i, i)).toList(); }\n"
    'var text = """\n  """ + pairs(1);\nfor (int i = 0; i < 2; i++) text += i;',
    'Check.tree(Tree.parse("max(chance(1, 2), 3)"), "max(chance(1, 2), 3)")',
    "Check.sudokuErrors(grid -> 0)",
    "System.exit(0);",
)


class Desks:
    """Scratch kits, all made from one key or student kit, which is only read."""

    def __init__(self, kit: Path, scratch: Path, megabytes: int) -> None:
        self._kit, self._scratch = kit, scratch
        self._jar = Path(shutil.copy(jar_of(HOME), scratch))
        self._options = [f"-Xmx{megabytes}m", "-XX:-UsePerfData", *BRIEF]

    def rehearse(self) -> None:
        """Saves Java's loaded classes, so that each later kernel needs a sixth less work.

        It costs as much as marking one notebook. No student's code has any part in it.
        """
        archive = self._scratch / "classes.jsa"
        try:
            with self.kernel(f"-XX:ArchiveClassesAtExit={archive}") as kernel:
                for source in REHEARSAL:
                    kernel.run(new_code_cell(source), 120)
        except KernelLost as ended:
            if archive.is_file() and not isinstance(ended, TimeOut):
                self._options.append(f"-XX:SharedArchiveFile={archive}")

    @contextmanager
    def kernel(self, *more_options: str) -> Iterator[Kernel]:
        with TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as name:
            desk = Path(name)
            for folder in ("lib", "notebooks", "home"):
                (desk / folder).mkdir()
            # The jar is large and no answer opens it, so all the desks share one copy.
            try:
                os.link(self._jar, jar_of(desk))
            except OSError:
                shutil.copy(self._jar, jar_of(desk))
            for file in files_for_answers(self._kit):
                copy = desk / file.relative_to(self._kit)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            shutil.copyfile(NOTEBOOKS / "setup.jsh", desk / "notebooks/setup.jsh")
            options = [*self._options, f"-Duser.home={desk / 'home'}", *more_options]
            with Kernel(desk / "notebooks", options) as kernel:
                yield kernel


@contextmanager
def desks_for(kit: Path, megabytes: int = MEGABYTES) -> Iterator[Desks]:
    with TemporaryDirectory(prefix="plyground-", ignore_cleanup_errors=True) as scratch:
        yield Desks(kit, Path(scratch), megabytes)


def files_for_answers(kit: Path) -> list[Path]:
    """The set-up script and the data files, which a cell may read."""
    beside = (path for path in kit.glob("notebooks/*") if path.suffix != ".ipynb")
    files = [*beside, *kit.glob("data/**/*")]
    return sorted(path for path in files if path.is_file() and not path.name.startswith("."))
