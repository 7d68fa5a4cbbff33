"""The kit outside its checkout, with the real conda and Maven. The clone is of the last commit."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from support import block_starting, plyground, script, write

from plyground_tools.home import HOME

pytestmark = pytest.mark.long


def run(*command, cwd, **environment):
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone") / "mon cours été" / "Zoë à Montréal"
    run("git", "clone", "--quiet", HOME.as_uri(), folder, cwd=HOME)
    yield folder
    shutil.rmtree(folder.parent)


@pytest.fixture(scope="module")
def maven(tmp_path_factory):
    """Maven with a repository of its own, backed by the user's, which stays as it is."""
    repository = tmp_path_factory.mktemp("repository")
    tail = Path.home() / ".m2/repository"
    return [
        "mvn",
        "-B",
        "-q",
        f"-Dmaven.repo.local={repository}",
        f"-Dmaven.repo.local.tail={tail}",
    ]


@pytest.fixture(scope="module")
def installed(clone, maven):
    run(*maven, "-P!checks", "-Dmaven.test.skip", "install", cwd=clone)
    return Path(maven[3].partition("=")[2], "plyground/plyground")


@pytest.fixture(scope="module")
def newcomer(clone, tmp_path_factory):
    """The settings of a user who has no environment yet, and an old Java on the path."""
    folder = tmp_path_factory.mktemp("old")
    script(folder / "java", """echo 'java version "1.8.0"' >&2; exit 1""")
    path = [p for p in os.get_exec_path() if not p.startswith(os.environ["CONDA_PREFIX"])]
    blank = ("PLYGROUND_ENV", "PLYGROUND_CACHE", "JUPYTER_PATH", "JAVA_HOME", "PYTHONPATH")
    return dict.fromkeys(blank, "") | {
        "PATH": os.pathsep.join([str(folder), *path]),
        "XDG_CACHE_HOME": str(clone.parent / "cache"),
        "LC_ALL": "C",
    }


@pytest.mark.sweep
def test_a_clone_runs_and_lints_under_spaces_and_accents(clone, newcomer):
    # Python's tools are what such a path can break. Maven has built the jar there already.
    only_python = newcomer | {"MAVEN_ARGS": "-Dquick -Dmaven.main.skip -Dexec.skip"}
    for command, settings in (("run --check 0 2", newcomer), ("test lint", only_python)):
        result = plyground(*command.split(), kit=clone, **settings)
        assert result.returncode == 0, result.stdout + result.stderr
    assert len(list(clone.parent.glob("cache/plyground/env-*/bin/java"))) == 1
    assert run("git", "status", "--porcelain", cwd=clone).stdout == ""


def test_a_shallow_clone_says_that_it_skips_the_releases(tmp_path):
    run("git", "clone", "--quiet", "--depth=1", HOME.as_uri(), "clone", cwd=tmp_path)
    command = ["bash", "clone/tools/releases.sh"]
    result = run(*command, cwd=tmp_path, PLYGROUND_REQUIRE_ALL="")
    assert "SKIPPED" in result.stderr and result.stdout == ""
    with pytest.raises(AssertionError, match="lacks the release"):
        run(*command, cwd=tmp_path, PLYGROUND_REQUIRE_ALL="1")


@pytest.fixture(scope="module")
def other_jupyter(tmp_path_factory):
    """Like a hub's or Binder's: another Python than IJava asks for, and no Java."""
    prefix = tmp_path_factory.mktemp("hub") / "conda"
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    wishes = ["python=3.12", "jupyterhub-singleuser", "nbclient"]
    run(os.environ["PLYGROUND_CONDA"], "create", "--prefix", prefix, *options, *wishes, cwd=HOME)
    yield prefix
    shutil.rmtree(prefix)


def draws_on(jupyter, kit, **settings):
    notebook = write(kit / "notebooks/trial.ipynb", "%load setup.jsh", 'Tree.parse("max(1, 2)")')
    run(
        jupyter / "bin/jupyter-execute",
        "--kernel_name=java",
        "--inplace",
        notebook,
        cwd="/",
        **settings,
    )
    return "<img" in notebook.read_text()


@pytest.mark.sweep
@pytest.mark.parametrize("host", ["binder", "dev container"])
def test_the_set_up_of_a_host_gives_its_jupyter_the_kernel(
    host, unpacked, newcomer, other_jupyter, tmp_path
):
    container = json.loads((HOME / ".devcontainer/devcontainer.json").read_text())
    command = HOME / ".binder/postBuild"
    if host != "binder":
        command = script(tmp_path / "post-create", container["postCreateCommand"])
    settings = newcomer | {"JUPYTER_DATA_DIR": str(tmp_path / "jupyter")}
    run(command, cwd=unpacked, **settings)
    assert draws_on(other_jupyter, unpacked, **settings)


@pytest.mark.sweep
def test_the_hub_recipe_runs_and_exports(unpacked, newcomer, other_jupyter, tmp_path):
    recipe = block_starting("install.md", "export PLYGROUND_ENV")
    prefix = os.environ["CONDA_PREFIX"]
    recipe = recipe.replace("/opt/plyground-env", f'"{prefix}"')
    settings = newcomer | {"JUPYTER_DATA_DIR": str(tmp_path / "jupyter")}
    run("bash", "-ec", recipe.replace("/opt/conda", str(other_jupyter)), cwd=unpacked, **settings)
    assert draws_on(other_jupyter, unpacked, **settings)
    shutil.rmtree(other_jupyter / "share/jupyter/kernels/java")
    export = ["export", "--to", "pdf", "--out", tmp_path / "a.pdf", "notebooks/trial.ipynb"]
    run("./plyground", *export, cwd=unpacked, **settings | {"PLYGROUND_ENV": prefix})
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.sweep
def test_the_steps_without_the_launcher(clone, newcomer, tmp_path):
    """Micromamba stands for conda, and JupyterLab ends when it has named its version."""
    stand_ins = """
        eval "$(micromamba shell hook --shell bash)"
        conda() { micromamba "$@"; }
        jupyter() { command jupyter "$@" --version; }
    """
    steps = stand_ins + block_starting("install.md", "conda env create")
    steps += "PYTHONPATH=tools python -X utf8 -m plyground_tools score 2"
    settings = {"CONDA_ENVS_DIRS": str(tmp_path), "MAMBA_ALWAYS_YES": "true", "LC_ALL": "C.UTF-8"}
    result = run("bash", "-ec", steps, cwd=clone, **newcomer | settings)
    assert "\n4." in result.stdout and "Total: 18 of 18" in result.stdout
    shutil.rmtree(tmp_path / "plyground")


def offline():
    """Runs a command with loopback as its only network, where the system allows that."""
    prefix = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && "$@"', "-"]
    if not shutil.which("unshare") or subprocess.run([*prefix, "true"]).returncode != 0:
        pytest.skip("This system cannot run a command without the network.")
    return prefix


@pytest.fixture
def unpacked(clone, installed, tmp_path):
    run("unzip", "-q", clone / "lib/target/plyground-kit.zip", "-d", "my kit", cwd=tmp_path)
    return tmp_path / "my kit/plyground"


@pytest.mark.sweep
def test_a_second_kit_runs_with_no_build_and_no_network(clone, unpacked, newcomer):
    run(clone / "plyground", "export", "--help", cwd="/", **newcomer)
    result = run(*offline(), unpacked / "plyground", "run", "--check", "0", cwd="/", **newcomer)
    assert "1 passed" in result.stderr
    assert "Building" not in result.stderr and "Fetching" not in result.stderr
    assert (unpacked / "plyground.cmd").read_bytes() == (HOME / "plyground.cmd").read_bytes()


def test_the_jar_is_small_and_carries_its_licences(unpacked):
    jar = unpacked / "lib/plyground.jar"
    assert jar.stat().st_size < 25_000_000
    with zipfile.ZipFile(jar) as archive:
        names = archive.namelist()
        listed = archive.read("META-INF/licences/README.txt").decode()
    folders = {name.split("/")[2] for name in names if name.startswith("META-INF/maven/")}
    assert len(folders) > 5
    assert {group for group in folders - {"", "plyground"} if group not in listed} == set()
    assert any("commons-numbers" in name and "LICENSE" in name for name in names)


def test_a_maven_project_uses_the_library_without_jupyter(installed, maven, tmp_path):
    for kind in ("sources", "javadoc"):
        assert len(list(installed.glob(f"*/plyground-*-{kind}.jar"))) == 1
    project = shutil.copytree(HOME / "docs/examples/maven", tmp_path / "project")
    result = run(*maven, "compile", "exec:java", cwd=project)
    assert "<svg" in (project / "target/alpha-beta.svg").read_text()
    assert "solved" in result.stdout.lower()
