"""The launcher's own description of the Java kernel."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from plyground_tools.launcher import fast_kernel

PREFIX = Path(sys.prefix)


@pytest.mark.parametrize("name", ["a file", f"a{os.pathsep}b"])
def test_the_usual_kernel_stays_if_the_cache_cannot_be_used(tmp_path, monkeypatch, name):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("PLYGROUND_CACHE", str(tmp_path / name))
    monkeypatch.setenv("JUPYTER_PATH", "usual")
    fast_kernel.prefer(PREFIX)
    assert os.environ["JUPYTER_PATH"] == "usual"


@pytest.mark.long
def test_java_accepts_the_options_and_the_archive(tmp_path, monkeypatch):
    monkeypatch.setenv("PLYGROUND_CACHE", str(tmp_path / "mon cours été"))
    monkeypatch.setenv("JUPYTER_PATH", "usual")
    fast_kernel.prefer(PREFIX)
    folder = Path(os.environ["JUPYTER_PATH"].split(os.pathsep)[0])
    assert list(folder.parent.iterdir()) == [folder]
    java, *options, _ = json.loads((folder / fast_kernel.SPEC).read_bytes())["argv"]
    done = subprocess.run([java, "-Xlog:class+load", *options], capture_output=True, text=True)
    assert "Missing connection file" in done.stderr
    assert "shared objects file (top)" in done.stdout
