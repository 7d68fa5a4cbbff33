"""A kernel that goes silent is noticed, and no kernel outlives its command."""

import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from support import forgetting, run_cell, value_of

from plyground_tools import kernel, reaper
from plyground_tools.kernel import BRIEF, Kernel, KernelLost, errors_of

STARTS_A_KERNEL = """
import sys
from plyground_tools.kernel import BRIEF, Kernel
with Kernel(".", BRIEF) as kernel:
    print(kernel._process.pid, kernel._scratch.name, flush=True)
    sys.stdin.read()
"""
WRAPPER = """
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
print(child.pid, flush=True)
child.wait()
"""


def has_ended(process):
    """A process whose parent has died may wait as a zombie."""
    try:
        for _ in range(100):
            if process.status() == psutil.STATUS_ZOMBIE or not psutil.wait_procs([process], 0.2)[1]:
                return True
    except psutil.NoSuchProcess:
        return True
    return False


def test_a_kernel_that_sends_no_reply_is_lost(tmp_path, monkeypatch):
    """Without the library, an Error in toString() ends the kernel's own thread."""
    monkeypatch.setattr(kernel, "REPLY_SECONDS", 0.5)
    with Kernel(tmp_path, BRIEF) as bare, pytest.raises(KernelLost, match="toString"):
        run_cell(bare, 'new Object() { public String toString() { return "" + this; } }')


def test_a_killed_command_leaves_no_kernel_and_no_scratch_folder(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with psutil.Popen([sys.executable, "-c", STARTS_A_KERNEL], cwd=tmp_path, **pipes) as command:
        number, scratch = command.stdout.readline().strip().split(" ", 1)
        children = command.children()
        command.kill()
    assert int(number) in [child.pid for child in children]
    assert all(map(has_ended, children)) and not Path(scratch).exists()


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_killing_a_wrapper_also_kills_what_it_started(platform, monkeypatch):
    with psutil.Popen([sys.executable, "-c", WRAPPER], stdout=subprocess.PIPE) as wrapper:
        child = psutil.Process(int(wrapper.stdout.readline()))
        waited_for = []
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            patch.setattr(psutil, "wait_procs", lambda family, timeout: waited_for.extend(family))
            reaper.kill_family(wrapper)
    assert has_ended(child)
    assert (child in waited_for) == (platform == "win32")


def test_a_fresh_kernel_has_the_library_and_no_earlier_name(fresh_kernel):
    value_of(fresh_kernel, "record Mine() {}\nvar mine = new Mine();\nint one() { return 1; }")
    forgetting(fresh_kernel)
    assert all(errors_of(run_cell(fresh_kernel, use)) for use in ("new Mine()", "mine", "one()"))
    assert value_of(fresh_kernel, 'Tree.parse("max(1, 2)").size()') == "3"
