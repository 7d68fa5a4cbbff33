"""A first start on a Windows that allows no long paths. test_wine.py asks a registry about them."""

import os
import sys
from pathlib import PureWindowsPath

import pytest

from plyground_tools.home import Refusal
from plyground_tools.launcher import doctor, environment, long_paths


class WindowsPath(PureWindowsPath):
    def mkdir(self, **_):
        """No disk is behind it."""


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ | {long_paths.SETTING: ""})
    monkeypatch.setattr(long_paths, "are_allowed", lambda: False)
    monkeypatch.setattr(long_paths, "Path", WindowsPath)
    monkeypatch.setattr(WindowsPath, "home", lambda: WindowsPath(r"C:\Users\zoe"), raising=False)


def test_conda_is_given_a_short_folder_in_the_users_own(tmp_path, monkeypatch):
    monkeypatch.setattr(long_paths, "BELOW_ENVIRONMENT", 0)
    monkeypatch.setattr(environment, "succeeds", lambda _: True)
    os.environ["PLYGROUND_CONDA"] = "conda"
    environment.add_packages(tmp_path, environment.FILE, "all")
    assert os.environ[long_paths.SETTING] == r"C:\Users\zoe\.ply"


def test_users_with_long_names_each_get_a_short_folder(monkeypatch):
    folders = set()
    for name in ("firstname.lastname", "firstname.othername"):
        monkeypatch.setattr(WindowsPath, "home", lambda name=name: WindowsPath("D:/Users", name))
        long_paths.require_room(WindowsPath.home() / "AppData/Local/plyground/env-01234567")
        folders.add(long_paths.downloads())
    assert [str(folder.parent) for folder in folders] == ["D:\\"] * 2


def test_a_folder_that_cannot_be_made_is_named_as_the_cause(monkeypatch):
    def denied(*_, **__):
        raise PermissionError

    monkeypatch.setattr(WindowsPath, "mkdir", denied)
    with pytest.raises(Refusal, match="cannot be made.\nSet CONDA_PKGS_DIRS .* at most 27"):
        long_paths.prepare(WindowsPath("C:/env"))


@pytest.mark.parametrize("setting", [long_paths.SETTING, "PLYGROUND_ENV"])
def test_the_doctor_names_a_folder_that_is_too_deep(setting):
    os.environ.update(PLYGROUND_CACHE="/cache", PLYGROUND_ENV="/env")
    assert [f.remedy for f in doctor.before_set_up() if f.part == "Paths"] == [""]
    os.environ[setting] = "/deep" * 20
    (finding,) = (f for f in doctor.before_set_up() if f.part == "Paths")
    assert "259 characters" in finding.found and f"Set {setting} " in finding.remedy


def test_the_deepest_files_of_this_environment_are_allowed_for():
    paths = (os.path.join(folder, n) for folder, _, names in os.walk(sys.prefix) for n in names)
    assert max(map(len, paths)) - len(sys.prefix) <= long_paths.BELOW_ENVIRONMENT
