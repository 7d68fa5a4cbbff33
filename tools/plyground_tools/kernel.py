"""Runs cells on the real Java kernel."""

import logging
import re
import subprocess
import threading
import uuid
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from queue import Empty
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, Self, TypeVar

import psutil  # type: ignore[import-untyped]
from jupyter_client.manager import KernelManager
from nbformat import NotebookNode
from nbformat.v4 import output_from_msg

from plyground_tools import reaper
from plyground_tools.home import Refusal

PROGRESS = "application/vnd.plyground.progress+json"
OUTPUT_MESSAGES = ("stream", "display_data", "execute_result", "error")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
MOST_OUTPUT = 20_000_000
START_ATTEMPTS = 3
# The reply comes before the kernel reports that it is idle, but on another socket.
REPLY_SECONDS = 5

# Halves the work of a kernel that compiles much and computes little.
BRIEF = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")

T = TypeVar("T")
R = TypeVar("R")

_stopping = threading.Event()
_quiet = logging.getLogger(__name__)
_quiet.disabled = True


class KernelLost(Exception):
    """A cell did not end, or ended the kernel. No further cell can run on that kernel."""


class Kernel:
    """One Java kernel in a folder, for use in a `with` statement."""

    def __init__(self, folder: Path, java_options: Sequence[str] = ()) -> None:
        self._folder = folder
        self._java_options = java_options
        self._process: psutil.Process | None = None

    def __enter__(self) -> Self:
        # Kernels that start together can pick the same free port, so a failed start is repeated.
        for _ in range(START_ATTEMPTS):
            try:
                self._start()
                return self
            except RuntimeError:
                self.__exit__()
            except BaseException:
                self.__exit__()
                raise
        raise Refusal("The Java kernel does not start. Run ./plyground doctor to see why.")

    def _start(self) -> None:
        # The kernel is killed in the end, and then cannot remove its temporary files itself.
        self._scratch = TemporaryDirectory(prefix="plyground-", ignore_cleanup_errors=True)
        connection = str(Path(self._scratch.name, f"kernel-{uuid.uuid4()}.json"))
        self._manager = KernelManager(kernel_name="java", log=_quiet, connection_file=connection)
        spec = self._manager.kernel_spec
        assert spec is not None
        spec.argv[1:1] = [f"-Djava.io.tmpdir={self._scratch.name}", *self._java_options]
        self._manager.start_kernel(
            cwd=str(self._folder), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        with suppress(psutil.Error):  # it may have ended already
            self._process = psutil.Process(getattr(self._manager.provisioner, "pid"))  # noqa: B009
            reaper.watch(self._process, self._scratch.name)
        self._client = self._manager.client()
        self._client.start_channels(hb=False, stdin=False)
        self._client.wait_for_ready(timeout=90)

    def __exit__(self, *_: object) -> None:
        if self._process:
            reaper.kill_family(self._process)
        with suppress(AttributeError):
            self._client.stop_channels()
        if self._manager.has_kernel:
            self._manager.shutdown_kernel(now=True)
        self._scratch.cleanup()
        reaper.forget(self._scratch.name)

    def run(self, cell: NotebookNode, seconds: float) -> None:
        """Replaces the cell's outputs. An exception in the cell is an output like any other."""
        request = self._client.execute(cell.source, allow_stdin=False, stop_on_error=False)
        cell.outputs = []
        displays: dict[str, NotebookNode] = {}
        size = 0
        for message in self._messages(request, seconds):
            kind, content = message["msg_type"], message["content"]
            size += len(str(content))
            if size > MOST_OUTPUT:
                raise KernelLost(f"The cell printed over {MOST_OUTPUT // 1_000_000} MB.")
            display = (content.get("transient") or {}).get("display_id")
            if kind == "execute_input":
                cell.execution_count = content["execution_count"]
            elif kind == "update_display_data" and display in displays:
                displays[display].data = content["data"]
            elif kind in OUTPUT_MESSAGES and PROGRESS not in content.get("data", {}):
                output = output_from_msg(message)
                displays[display or ""] = output
                _append(cell.outputs, output)

    def _messages(self, request: str, seconds: float) -> Iterator[dict[str, Any]]:
        end = monotonic() + seconds
        while monotonic() < end:
            stop_if_asked()
            try:
                message = self._client.get_iopub_msg(timeout=0.2)
            except Empty:
                if not self._manager.is_alive():
                    raise KernelLost("The cell ended the kernel, as System.exit does.") from None
                continue
            if message["parent_header"].get("msg_id") == request:
                if message["content"].get("execution_state") == "idle":
                    self._await_reply(request)
                    return
                yield message
        raise KernelLost(f"The cell did not end within {seconds:g} seconds.")

    def _await_reply(self, request: str) -> None:
        """After an Error in its own thread, the kernel says "idle" and never answers again."""
        with suppress(Empty):
            while True:
                reply = self._client.get_shell_msg(timeout=REPLY_SECONDS)
                if reply["parent_header"].get("msg_id") == request:
                    return
        raise KernelLost(
            "The kernel stopped while it printed the value of this cell."
            " Does a toString() call itself without end?"
        )


def _append(outputs: list[NotebookNode], output: NotebookNode) -> None:
    """Joins the pieces of a stream, which arrive split differently on each run."""
    if output.output_type == "stream" and outputs and outputs[-1].get("name") == output.name:
        outputs[-1].text += output.text
    else:
        outputs.append(output)


def error_text(output: NotebookNode) -> str:
    """An error output's message, without colour codes and rules."""
    text = COLOUR_CODE.sub("", "\n".join(output.traceback) or output.evalue)
    return "\n".join(line for line in text.splitlines() if line.strip("- "))


def errors_of(cell: NotebookNode) -> list[str]:
    return [error_text(out) for out in cell.get("outputs", []) if out.output_type == "error"]


def stop_if_asked() -> None:
    """Ends a job of `in_parallel` after Ctrl-C."""
    if _stopping.is_set():
        raise KeyboardInterrupt


def in_parallel(
    job: Callable[[T], R], items: Iterable[T], workers: int, *, in_order: bool = True
) -> Generator[R, None, None]:
    """The jobs' results, in order or as they come. Ctrl-C stops them all."""
    with ThreadPoolExecutor(workers) as pool:
        try:
            futures = [pool.submit(job, item) for item in items]
            for future in futures if in_order else as_completed(futures):
                yield future.result()
        except BaseException:
            _stopping.set()
            pool.shutdown(cancel_futures=True)
            _stopping.clear()
            raise
