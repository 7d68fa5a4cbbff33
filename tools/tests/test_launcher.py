"""The set-up logic, with stand-ins for conda and Maven. test_install has the real ones."""

import os
import runpy
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import plyground, script

from plyground_tools.handout.kit import copy_kit
from plyground_tools.home import HOME
from plyground_tools.launcher import NOTEBOOK_COMMANDS, environment, packages, programs

SHELL_TOOLS = "bash sh cat dirname env mkdir readlink rm sleep cp"
PARTS = "plyground environment.yml pom.xml lib/pom.xml notebooks/setup.jsh"
PARTS += " tools/launch.py tools/usage.txt tools/no-conda.txt"

# Installs the lowest version that each request allows.
CONDA = """
verb=$1
case "$*" in *python=*) verb=python ;; esac
echo $verb >>"$LOG"
while [ "$1" != --prefix ]; do shift; done
prefix=$2
mkdir -p "$prefix/bin" "$prefix/conda-meta" && cp "$STAND_INS"/* "$prefix/bin"
for wish; do
  version=${wish#*>=}
  case $wish in *' >='*) : >"$prefix/conda-meta/${wish%% *}-${version%,*}-0.json" ;; esac
done
sleep "${CONDA_TAKES:-0}"
[ -z "$CONDA_FAILS" ]
"""


class Kit:
    def __init__(self, folder, name="a kit"):
        self.home = folder / name
        self.bin = folder / "bin"
        self.log = folder / f"{name}.log"
        self.cache = folder / "cache/plyground"
        self.stand_ins = folder / "stand-ins"
        for part in PARTS.split():
            (self.home / part).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(HOME / part, self.home / part)
        shutil.copytree(HOME / "tools/plyground_tools", self.home / "tools/plyground_tools")
        self.source = script(self.home / "lib/src/main/A.java", "")
        if not self.bin.exists():
            self.make_stand_ins()

    def make_stand_ins(self):
        script(self.bin / "conda", CONDA)
        for name in SHELL_TOOLS.split():
            (self.bin / name).symlink_to(shutil.which(name))
        (self.bin / "python3").symlink_to(sys.executable)
        jar = "mkdir -p lib/target; echo $$ >lib/target/plyground.jar"
        script(self.stand_ins / "mvn", f'echo mvn >>"$LOG"; {jar}; [ -z "$MAVEN_FAILS" ]')
        real = f'[ "$1" != -E ] || exec "{sys.executable}" "$@"'
        script(self.stand_ins / "python", f'{real}\nprintf "%s\\n" "$@"')

    def start(self, *arguments, **environment):
        """The result, and the set-up steps that were taken."""
        self.log.write_text("")
        places = {"PATH": self.bin, "LOG": self.log, "STAND_INS": self.stand_ins}
        places |= {"HOME": self.home.parent, "XDG_CACHE_HOME": self.cache.parent}
        blank = dict.fromkeys(["PLYGROUND_ENV", "PLYGROUND_CACHE", "MAMBA_EXE", "CONDA_EXE"], "")
        settings = blank | {name: str(path) for name, path in places.items()} | environment
        result = plyground(*arguments or ["lab"], kit=self.home, cwd="/", **settings)
        return result, self.log.read_text().split()

    def as_handout(self):
        (self.home / "pom.xml").unlink()
        script(self.home / "lib/plyground.jar", "")
        return self


@pytest.fixture
def kit(tmp_path):
    return Kit(tmp_path)


def test_sets_up_once_and_passes_arguments_on(kit):
    result, steps = kit.start("lab", "--port=1", "two words")
    assert steps == ["create", "mvn"]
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
    assert (result.returncode, steps) == (1, ["create"])
    assert "run this command again" in result.stderr
    result, steps = kit.start(MAVEN_FAILS="yes")
    assert (result.returncode, steps) == (1, ["create", "mvn"])
    result, steps = kit.start()
    assert (result.returncode, steps) == (0, ["mvn"])


def test_the_second_homework_needs_neither_conda_nor_a_python_of_the_system(kit, tmp_path):
    kit.start()
    for name in ("conda", "python3"):
        (kit.bin / name).unlink()
    second = Kit(tmp_path, "homework 2").as_handout()
    file = second.home / "environment.yml"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    result, steps = second.start()
    assert (result.returncode, steps) == (0, [])


def test_two_first_starts_at_once_fetch_once(tmp_path):
    kits = [Kit(tmp_path, name).as_handout() for name in ("one", "two")]
    with ThreadPoolExecutor() as pool:
        (one, its_steps), (two, steps) = pool.map(lambda kit: kit.start(CONDA_TAKES="1"), kits)
    assert (one.returncode, two.returncode, its_steps + steps) == (0, 0, ["create"])


def test_a_kit_that_asks_for_more_leaves_the_others_environment_alone(kit, tmp_path):
    kit.start()
    other = Kit(tmp_path, "other").as_handout()
    with (other.home / "environment.yml").open("a") as file:
        file.write("  - numpy >=2,<3  # for a plot\n")
    assert (other.start()[1], other.start()[1], kit.start()[1]) == (["create"], [], [])
    assert len(list(kit.cache.glob("env-*/bin"))) == 2


def test_a_machine_with_no_python_fetches_one_first(kit):
    (kit.bin / "python3").unlink()
    assert "Usage" in kit.start("--help")[0].stdout
    result, steps = kit.start(CONDA_FAILS="yes")
    assert (result.returncode, steps, list(kit.cache.iterdir())) == (1, ["python"], [])
    assert (kit.start()[1], kit.start()[1]) == (["python", "create", "mvn"], [])


def test_an_environment_in_the_kit_is_used_as_it_is(kit):
    kit.start(PLYGROUND_ENV=str(kit.home / ".plyground/env"))
    assert kit.start()[1] == []
    assert not kit.cache.exists()


def test_a_moved_environment_is_not_used(kit):
    kit.start(PLYGROUND_ENV=str(kit.home / ".plyground/env"))
    kit.home = kit.home.rename(kit.home.with_name("elsewhere"))
    assert kit.start()[1] == ["create"]
    kit.home = kit.home.rename(kit.home.with_name("and again"))
    assert kit.start()[1] == []


def test_a_named_environment_gets_what_it_lacks(kit, tmp_path):
    prefix = tmp_path / "named"
    kit.start(PLYGROUND_ENV=str(prefix))
    next(prefix.glob("conda-meta/typst-*")).unlink()
    assert kit.start(PLYGROUND_ENV=str(prefix))[1] == ["install"]
    assert kit.start(PLYGROUND_ENV=str(prefix))[1] == []


def test_an_environment_that_the_user_made_is_used_but_never_changed(kit, tmp_path):
    kit.start()
    prefix = next(kit.cache.glob("env-*/")).rename(tmp_path / "own")
    (prefix / environment.STAMP).unlink()
    result, steps = kit.start(PLYGROUND_ENV=str(prefix))
    assert (result.returncode, steps) == (0, [])
    next(prefix.glob("conda-meta/typst-*")).unlink()
    result, steps = kit.start(PLYGROUND_ENV=str(prefix))
    assert "lacks typst" in result.stderr and steps == []


def test_a_quote_in_one_path_sends_the_environment_to_the_other(kit, tmp_path):
    assert kit.start(XDG_CACHE_HOME=str(tmp_path / "O'Brien"))[0].returncode == 0
    assert (kit.home / ".plyground/env/bin").exists()
    kit.home = kit.home.rename(kit.home.with_name("O'Brien's kit"))
    result, steps = kit.start(XDG_CACHE_HOME=str(kit.home))
    assert "Set PLYGROUND_ENV" in result.stderr and steps == []
    assert kit.start()[0].returncode == 0
    assert len(list(kit.cache.glob("env-*/bin"))) == 1


def test_says_what_to_install_without_conda(kit):
    for name in ("conda", "python3"):
        (kit.bin / name).unlink()
        result, _ = kit.start()
        assert (result.returncode, result.stdout) == (1, "")
        assert "Install micromamba" in result.stderr


def test_never_deletes_a_folder_that_it_did_not_make(kit, tmp_path):
    work = script(tmp_path / "thesis/draft", "")
    for _ in range(2):
        result, _ = kit.start(PLYGROUND_ENV=str(work.parent))
        assert "holds other files" in result.stderr
    assert work.exists()


def test_the_terminal_game_needs_no_conda_beside_a_recent_java(kit):
    (kit.bin / "conda").unlink()
    script(kit.bin / "java", """echo 'java version "1.8.0"' >&2""")
    assert "Install micromamba" in kit.as_handout().start("earthquake")[0].stderr
    script(kit.bin / "java", """echo 'openjdk version "17.0.2"' >&2; echo "$3 $4" """)
    assert kit.start("earthquake", "--seed=1")[0].stdout == "earthquake --seed=1\n"
    (kit.bin / "python3").unlink()
    assert kit.start("earthquake", "--seed=1")[0].stdout == "earthquake --seed=1\n"


def test_works_through_a_link_and_names_a_wrong_command(tmp_path):
    (tmp_path / "link").symlink_to(HOME / "plyground")
    result = subprocess.run([tmp_path / "link", "lba"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert 'no command "lba"' in result.stderr


def test_the_usage_lists_every_command_that_works_on_notebooks():
    listed = plyground("--help").stdout
    known = subprocess.run([sys.executable, "-m", "plyground_tools", "-h"], capture_output=True)
    commands = known.stdout.decode().partition("{")[2].partition("}")[0].split(",")
    assert set(commands) <= set(NOTEBOOK_COMMANDS) and "grade" in commands
    assert [name for name in NOTEBOOK_COMMANDS if f"\n  {name} " not in listed] == []


def problems_in(report):
    return [line.split()[1] for line in report.splitlines() if line.startswith("PROBLEM")]


def test_the_doctor_installs_nothing_and_names_each_missing_part(kit):
    conda = (kit.bin / "conda").rename(kit.bin / "gone")
    result, steps = kit.as_handout().start("doctor")
    assert (result.returncode, steps) == (1, [])
    assert {"Conda", "Environment"} <= set(problems_in(result.stdout))
    assert "./plyground setup" in result.stdout and "~/a kit" in result.stdout
    conda.rename(kit.bin / "conda")
    kit.start("setup")
    result, _ = kit.start("doctor")
    assert problems_in(result.stdout) == ["Java", "Library", "Export"]
    assert "is damaged" in result.stdout and "no program pandoc" in result.stdout


def test_offering_the_kernel_keeps_another_of_its_name(tmp_path):
    kernels = tmp_path / "share/jupyter/kernels"
    for _ in range(2):
        assert plyground("setup", "--kernel", tmp_path).returncode == 0
    assert [folder.name for folder in kernels.iterdir()] == ["java"]

    theirs = kernels / "java/kernel.json"
    theirs.write_text('{"display_name": "Java"}')
    assert "is kept" in plyground("setup", "--kernel", tmp_path).stderr
    assert theirs.read_text() == '{"display_name": "Java"}'
    assert "ijava" in (kernels / "plyground/kernel.json").read_text()


def test_the_doctor_draws_on_a_real_kernel():
    result = plyground("doctor")
    assert (result.returncode, problems_in(result.stdout)) == (0, []), result.stdout
    assert "picture with labels" in result.stdout


def test_the_doctor_reports_a_hook_that_the_kernel_refused(tmp_path):
    warning = "Plyground cannot make this kernel stop a cell."
    copy_kit(tmp_path)
    (tmp_path / "notebooks/setup.jsh").write_text(
        f'getKernelInstance().getIO().err.println("{warning}");'
    )
    result = plyground("doctor", kit=tmp_path, PLYGROUND_ENV=os.environ["CONDA_PREFIX"])
    assert (result.returncode, problems_in(result.stdout)) == (1, ["Kernel"])
    assert warning in result.stdout


@pytest.mark.parametrize("system", ["plain", "snap", "wsl"])
def test_the_page_opens_or_the_terminal_says_what_to_do(system, tmp_path, monkeypatch, capsys):
    script(tmp_path / "snap/bin" / ("firefox" if system == "snap" else "other"), "")
    settings = {"PATH": str(tmp_path / "snap/bin"), "PLYGROUND_HOME": str(HOME)}
    settings |= {"WSL_DISTRO_NAME": "Ubuntu"} if system == "wsl" else {}
    monkeypatch.setattr(os, "environ", settings)
    config = runpy.run_path(HOME / "tools/lab/jupyter_server_config.py")["c"]
    assert config.ServerApp.use_redirect_file == (system != "wsl")
    assert config.LabApp.get("open_browser", True) == (system != "snap")
    assert ("Click the last link" in capsys.readouterr().err) == (system == "snap")


def test_the_autograder_fetches_one_version_of_micromamba(kit, tmp_path):
    script(kit.bin / "apt-get", "")
    script(kit.bin / "uname", "echo x86_64")
    script(kit.bin / "curl", 'echo "$@"; exit 9')
    settings = {"PATH": kit.bin, "AUTOGRADER_ROOT": tmp_path / "root"}
    command = [kit.bin / "bash", HOME / "tools/plyground_tools/autograder/setup.sh"]
    result = subprocess.run(command, env=settings, capture_output=True, text=True)
    assert result.returncode == 9
    assert result.stdout.endswith("/releases/download/2.9.0-0/micromamba-linux-64\n")


@pytest.mark.parametrize(
    ("request_", "version", "is_met"),
    [
        ("typst >=0.14,<0.16", "0.15.1", True),
        ("typst >=0.14,<0.16", "0.16", False),
        ("typst >=0.14,<0.16", "0.9.0", False),
        ("typst>=1", "1.0.0", True),
        ("typst", "0.1", True),
        ("typst=0.15", "0.15.1", False),
        ("pandoc", "3", False),
    ],
)
def test_versions_are_compared_as_numbers(request_, version, is_met):
    assert packages.meets({"typst": version}, request_, is_recorded=False) == is_met


def test_on_windows_the_real_java_comes_before_its_wrapper():
    folders = environment.settings(Path("env"), on_windows=True)["PATH"].split(os.pathsep)
    assert folders.index("env/Library/lib/jvm/bin") < folders.index("env/Library/bin")
    assert environment.suits_conda(r"C:\Users\Zoë O'Brien\AppData", on_windows=True)
    assert not environment.suits_conda(r"C:\R&D", on_windows=True)


def test_on_windows_a_program_may_be_a_script_and_is_waited_for(tmp_path, monkeypatch):
    script(tmp_path / "mvn", "exit 1")
    script(tmp_path / "mvn.cmd", "exit 7")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "WINDOWS", True)
    monkeypatch.setattr(programs.signal, "signal", lambda *_: None)
    assert programs.become(["mvn"]) == 7


def test_the_windows_launcher_has_the_line_ends_that_cmd_needs():
    text = (HOME / "plyground.cmd").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
