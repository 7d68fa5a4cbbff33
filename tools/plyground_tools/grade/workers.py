"""The Java processes that mark. They stay warm from one notebook to the next."""

import atexit
import json
import math
import shutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import mkdtemp
from time import monotonic
from typing import Any

import psutil  # type: ignore[import-untyped]

from plyground_tools import reaper
from plyground_tools.grade.wall import wall
from plyground_tools.home import HOME, Refusal, jar_of
from plyground_tools.kernel import BRIEF, stop_if_asked

MEGABYTES = 512
# The codes with which a worker ends itself. Watchdog.java has them too.
REASONS = {3: "The code ran out of memory.", 4: "The code did not end, or is far too slow."}

_idle: list["Worker"] = []
_lock = threading.Lock()
# A walled process ends with the thread that started it, so one lasting thread starts them all.
_starter = ThreadPoolExecutor(1)


class WorkerLost(Exception):
    """The worker ended while it ran the snippet at this place."""

    def __init__(self, place: str, reason: str) -> None:
        super().__init__(reason)
        self.place = place


class Worker:
    """One process, and the folder in which it runs a notebook. It sees nothing else of a kit."""

    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self._scratch = Path(mkdtemp(prefix="plyground-")).resolve()
        self.kit = self._scratch / "kit"
        (self.kit / "notebooks").mkdir(parents=True)
        # A rebuild must not replace the jar under a running worker.
        jar = shutil.copy(jar_of(HOME), self._scratch)
        options = [
            f"-Xmx{megabytes}m",
            "-Xms32m",
            *BRIEF,
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:-UsePerfData",
            # Batches and parallel streams then use one thread, so their steps count exactly.
            "-XX:ActiveProcessorCount=1",
            "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",
            f"-Djava.io.tmpdir={self._scratch}",
            f"-Duser.home={self._scratch}",
        ]
        command = ["java", *options, "-cp", str(jar), "plyground.marking.Worker"]
        self._process = _starter.submit(wall().start, command, self._scratch).result()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        self._family = psutil.Process(self._process.pid)
        reaper.watch(self._family, str(self._scratch))
        atexit.register(self.close)

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            if line.startswith(b"{"):
                self._lines.put(line)
        self._lines.put(b"")

    def ask(self, request: object, patience: Callable[[], float] = lambda: math.inf) -> Any:
        """The answer. `patience` gives the seconds that the next snippet may take by the clock."""
        assert self._process.stdin is not None
        with suppress(OSError):  # it has ended, and the loop below says so
            self._process.stdin.write(json.dumps(request).encode("ascii") + b"\n")
            self._process.stdin.flush()
        place, end = "", math.inf
        while monotonic() < end:
            stop_if_asked()
            try:
                line = self._lines.get(timeout=0.2)
            except Empty:
                continue
            if not line and not place:
                raise Refusal("Java ended before it marked anything. Run ./plyground doctor.")
            if not line:
                raise WorkerLost(place, REASONS.get(self._process.wait(), "The code ended Java."))
            reply = json.loads(line)
            if "answer" in reply:
                return reply["answer"]
            place, end = reply["at"], monotonic() + patience()
        raise WorkerLost(place, "The code did not end in the time that was left for marking.")

    def lay_out(self, files: dict[str, bytes]) -> None:
        """Leaves only these files in the worker's kit, by their paths in it."""
        for folder in (self.kit, self.kit / "notebooks"):
            for old in folder.iterdir():
                if old != self.kit / "notebooks":
                    shutil.rmtree(old) if old.is_dir() else old.unlink()
        for name, data in files.items():
            (self.kit / name).parent.mkdir(parents=True, exist_ok=True)
            (self.kit / name).write_bytes(data)

    def close(self) -> None:
        atexit.unregister(self.close)
        reaper.kill_family(self._family)
        self._process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)
        reaper.forget(str(self._scratch))


@contextmanager
def worker(megabytes: int | None = None) -> Iterator[Worker]:
    """An idle worker with this heap, or with any, or else a new one. One that fails is ended."""
    with _lock:
        found = _idle.pop() if _idle else None
    if found and megabytes not in (None, found.megabytes):
        found.close()
        found = None
    found = found or Worker(megabytes or MEGABYTES)
    try:
        yield found
    except BaseException:
        found.close()
        raise
    with _lock:
        _idle.append(found)
