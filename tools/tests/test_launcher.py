"""The set-up logic, with stand-ins for conda and Maven. test_install has the real ones."""

import os
import shutil
import subprocess

import pytest
from support import plyground, script

from plyground_tools.files import HOME

SHELL_TOOLS = "bash sh cat cksum dirname env find grep ln ls mkdir readlink rm sed sleep sort cp"

CONDA = """
echo conda >>"$LOG"
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin" && cp "$STAND_INS"/* "$2/bin"
[ -z "$CONDA_FAILS" ]
"""


class Kit:
    def __init__(self, folder):
        self.home = folder / "a kit"
        self.bin = folder / "bin"
        self.log = folder / "log"
        self.stand_ins = folder / "stand-ins"
        for name in ("plyground", "environment.yml", "tools/setup.sh", "pom.xml", "lib/pom.xml"):
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(HOME / name, self.home / name)
        self.source = script(self.home / "lib/src/main/A.java", "")
        script(self.bin / "conda", CONDA)
        for name in SHELL_TOOLS.split():
            (self.bin / name).symlink_to(shutil.which(name))
        jar = "mkdir -p lib/target; echo $$ >lib/target/plyground.jar"
        script(self.stand_ins / "mvn", f'echo mvn >>"$LOG"; {jar}; [ -z "$MAVEN_FAILS" ]')
        script(self.stand_ins / "python", 'printf "%s\\n" "$@"')

    def start(self, *arguments, **environment):
        """The result, and the set-up steps that were taken."""
        self.log.write_text("")
        places = {"PATH": self.bin, "LOG": self.log, "STAND_INS": self.stand_ins}
        blank = {"PLYGROUND_ENV": "", "MAMBA_EXE": "", "CONDA_EXE": ""}
        settings = blank | {name: str(path) for name, path in places.items()} | environment
        result = plyground(*arguments or ["lab"], kit=self.home, cwd="/", **settings)
        return result, self.log.read_text().split()


@pytest.fixture
def kit(tmp_path):
    return Kit(tmp_path)


def test_sets_up_once_and_passes_arguments_on(kit):
    result, steps = kit.start("lab", "--port=1", "two words")
    assert steps == ["conda", "mvn"]
    assert result.stdout.splitlines() == ["-m", "jupyterlab", "--port=1", "two words"]
    assert kit.start()[1] == []


def test_rebuilds_when_a_source_changes_or_goes_but_not_when_it_is_touched(kit):
    kit.start()
    os.utime(kit.source)
    assert kit.start()[1] == []
    kit.source.write_text("changed")
    assert kit.start()[1] == ["mvn"]
    kit.source.unlink()
    assert kit.start()[1] == ["mvn"]


def test_recovers_from_each_interrupted_step(kit):
    result, steps = kit.start(CONDA_FAILS="yes")
    assert (result.returncode, steps) == (1, ["conda"])
    assert "run this command again" in result.stderr
    result, steps = kit.start(MAVEN_FAILS="yes")
    assert (result.returncode, steps) == (1, ["conda", "mvn"])
    result, steps = kit.start()
    assert (result.returncode, steps) == (0, ["mvn"])


def test_a_moved_kit_gets_a_new_environment(kit):
    kit.start()
    kit.home = kit.home.rename(kit.home.with_name("elsewhere"))
    assert kit.start()[1] == ["conda"]


def test_a_quote_in_the_path_moves_the_environment_to_the_cache(kit, tmp_path):
    kit.home = kit.home.rename(kit.home.with_name("O'Brien's kit"))
    assert kit.start(XDG_CACHE_HOME=str(tmp_path / "cache"))[0].returncode == 0
    assert len(list(tmp_path.glob("cache/plyground/env-*/bin"))) == 1
    result, steps = kit.start(XDG_CACHE_HOME=str(kit.home))
    assert "Set PLYGROUND_ENV" in result.stderr and steps == []


def test_says_what_to_install_without_conda(kit):
    (kit.bin / "conda").unlink()
    result, _ = kit.start()
    assert (result.returncode, result.stdout) == (1, "")
    assert "Install micromamba" in result.stderr


def test_never_deletes_a_folder_that_it_did_not_make(kit, tmp_path):
    work = script(tmp_path / "thesis/draft", "")
    result, _ = kit.start(PLYGROUND_ENV=str(work.parent))
    assert "holds other files" in result.stderr
    assert work.exists()


def test_the_terminal_game_needs_no_conda_beside_a_recent_java(kit):
    (kit.bin / "conda").unlink()
    (kit.home / "pom.xml").unlink()
    script(kit.home / "lib/plyground.jar", "")
    script(kit.bin / "java", """echo 'openjdk version "17.0.2"' >&2; echo "$3 $4" """)
    assert kit.start("earthquake", "--seed=1")[0].stdout == "earthquake --seed=1\n"
    script(kit.bin / "java", """echo 'java version "1.8.0"' >&2""")
    assert "Install micromamba" in kit.start("earthquake")[0].stderr


def test_works_through_a_link_and_names_a_wrong_command(tmp_path):
    (tmp_path / "link").symlink_to(HOME / "plyground")
    result = subprocess.run([tmp_path / "link", "lba"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert 'no command "lba"' in result.stderr
