"""plyground.cmd under Wine, with conda-forge's Python and Java for Windows.

Wine cannot run conda, so the environment is fetched from this side, and holds only those two.
"""

import os
import shutil
import subprocess

import pytest

from plyground_tools.handout.kit import copy_kit

pytestmark = pytest.mark.long

# Wine 8 lacks the network calls that Java 21 makes for Windows.
PACKAGES = ["python >=3.11,<4", "openjdk >=17,<18"]

# Stands in for conda, and installs a Python.
CONDA = r"""@echo off
echo %1 >>C:\conda.log
echo %CONDA_PKGS_DIRS% >C:\downloads.log
:next
shift
if not "%~0"=="--prefix" goto next
xcopy /e /i /q /y C:\python "%~1" >nul
"""


class Windows:
    def __init__(self, folder):
        self.settings = {name: os.environ[name] for name in ("PATH", "HOME")} | {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "wbemprox,winedbg.exe,mscoree,mshtml=d",
            "LC_ALL": "C.UTF-8",
        }
        self.disk = folder / "wine/drive_c"
        self.kit = self.disk / "Zoë (cours) été"
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.settings, capture_output=True)
        copy_kit(self.kit)
        listed = "".join(f"  - {package}\r\n" for package in PACKAGES)
        (self.kit / "environment.yml").write_text(f"dependencies:\r\n{listed}")
        self.fetch("env", PACKAGES)

    def fetch(self, name, packages):
        command = [os.environ["PLYGROUND_CONDA"], "create", "--prefix", self.disk / name]
        command += ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        subprocess.run(
            [*command, *packages], env=os.environ | {"CONDA_SUBDIR": "win-64"}, check=True
        )

    def start(self, line, **settings):
        result = subprocess.run(
            ["wine", "cmd", "/c", f"plyground.cmd {line}"],
            cwd=self.kit,
            env=self.settings | settings,
            input="",
            capture_output=True,
            text=True,
            errors="replace",
            timeout=300,
        )
        return result.returncode, result.stdout + result.stderr


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    if not shutil.which("wine") and not os.environ.get("PLYGROUND_REQUIRE_ALL"):
        pytest.skip("Wine is not installed.")
    folder = tmp_path_factory.mktemp("windows")
    windows = Windows(folder)
    yield windows
    subprocess.run(["wineserver", "--kill"], env=windows.settings)
    shutil.rmtree(folder, ignore_errors=True)


def test_with_nothing_installed_it_says_what_to_install(windows):
    status, printed = windows.start("--help")
    assert status == 0 and "For students" in printed
    status, printed = windows.start("lab")
    assert status == 1 and "Install micromamba" in printed


def test_commands_get_their_arguments_input_and_status(windows):
    (windows.disk / "moves.txt").write_bytes(b"y\r\ny\r\n4\r\n")
    status, printed = windows.start(r"earthquake --seed 1 <C:\moves.txt", PLYGROUND_ENV=r"C:\env")
    assert "Board After My Move:" in printed, printed
    status, printed = windows.start("lba", PLYGROUND_ENV=r"C:\env")
    assert status == 2 and 'no command "lba"' in printed


def test_a_first_start_fetches_python_and_then_the_environment(windows):
    windows.fetch("python", PACKAGES[:1])
    (windows.kit / "environment.yml").write_text(f"dependencies:\n  - {PACKAGES[0]}\n")
    (windows.disk / "conda.cmd").write_text(CONDA, newline="\r\n")
    for _ in range(2):
        status, printed = windows.start("setup", CONDA_EXE=r"C:\conda.cmd")
        assert status == 0 and r"\AppData\Local\plyground\env-" in printed, printed
    assert (windows.disk / "conda.log").read_text().split() == ["create", "create"]
    assert 0 < len((windows.disk / "downloads.log").read_text().strip()) <= 27
    assert (windows.disk / "downloads.log").read_text().startswith("C:\\")
