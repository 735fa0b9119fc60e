"""The launcher's decisions, without installing anything. `release.check` does the rest."""

import ast
import importlib.util
import os
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SOURCE = (ROOT / "run.py").read_text(encoding="utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


class Checkout:
    """A copy of run.py whose commands are recorded in place of being run."""

    def __init__(self, folder, monkeypatch):
        (folder / "run.py").write_text(SOURCE, encoding="utf-8")
        (folder / "pyproject.toml").write_text("one")
        spec = importlib.util.spec_from_file_location("launcher", folder / "run.py")
        self.launcher = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.launcher)
        self.failing, self.commands = None, []
        monkeypatch.chdir(folder.parent)
        monkeypatch.setattr(self.launcher.subprocess, "call", self._call)
        monkeypatch.setattr(os, "execve", lambda program, command, variables: None)

    def _call(self, command, **streams):
        words = [str(word) for word in command]
        if words[0] not in (sys.executable, "micromamba") and not Path(words[0]).exists():
            raise FileNotFoundError(words[0])
        self.program = Path(words[0])
        self.commands.append(words[1:])
        if self.failing in words:
            return 1
        for before in {"--clear", "-p"}.intersection(words):
            python = self.launcher.python_in(Path(words[words.index(before) + 1]))
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return 0

    def run(self, *arguments):
        """The installs that it took. The command itself is left last in `commands`."""
        self.commands.clear()
        self.launcher.main(list(arguments))
        return [command for command in self.commands if "install" in command]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path, monkeypatch)


def test_it_installs_once_and_opens_the_title_screen(checkout, tmp_path):
    [install] = checkout.run()
    assert install[-2:] == ["--editable", str(tmp_path)]
    assert "--force-reinstall" not in install
    checkout.run()
    assert checkout.commands == [["-P", "-m", "game"]]


def test_arguments_go_to_the_game_from_the_callers_folder(checkout, tmp_path):
    checkout.run("export", "my save.json", "--out", "test")
    assert checkout.commands[-1][3:] == ["export", "my save.json", "--out", "test"]
    assert Path.cwd() == tmp_path.parent


def test_the_tests_get_their_extra_once(checkout, tmp_path):
    checkout.run()
    [install] = checkout.run("test", "-k", "dice")
    assert install[-1].endswith("[test]")
    assert (checkout.commands[-1], Path.cwd()) == (["-m", "pytest", "-k", "dice"], tmp_path)
    assert checkout.run() == checkout.run("test") == []


@pytest.mark.parametrize(
    ("system", "micromamba", "environment"),
    [("linux", "found", "conda"), ("linux", None, "venv"), ("darwin", "found", "venv")],
)
def test_a_build_has_its_own_environment(
    checkout, tmp_path, monkeypatch, system, micromamba, environment
):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr("shutil.which", lambda name: micromamba)
    [install] = checkout.run("build")
    assert install[-1].endswith("[build]")
    assert checkout.program.is_relative_to(tmp_path / "build" / environment)
    assert checkout.commands[-1][-1] == "release.build"
    assert checkout.run("archive") == []
    assert checkout.commands[-1][-1] == "release.archive"
    assert not (tmp_path / ".venv").exists()


def test_a_changed_project_or_a_lost_python_installs_again(checkout, tmp_path):
    checkout.run()
    (tmp_path / "pyproject.toml").write_text("two")
    assert checkout.run()
    checkout.program.unlink()
    assert checkout.run()


def test_an_install_cut_short_is_repaired(checkout):
    checkout.run()
    checkout.failing = "install"
    with pytest.raises(SystemExit, match="install failed"):
        checkout.run("test")
    checkout.failing = None
    [install] = checkout.run()
    assert "--force-reinstall" in install


def test_a_python_without_venv_is_explained(checkout):
    checkout.failing = "venv"
    with pytest.raises(SystemExit, match="python3-venv"):
        checkout.run()


def test_an_old_python_is_told_so(monkeypatch):
    code = compile(ast.parse(SOURCE, feature_version=(3, 7)), "run.py", "exec")
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stopped:
        patch.setattr(sys, "version_info", (3, 10, 4))
        exec(code, {})
    assert f"needs Python {PROJECT['requires-python'][2:]} or newer, not 3.10" in stopped.value.code


def imported(paths):
    for path in paths:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_launcher_needs_only_the_standard_library():
    assert set(imported([ROOT / "run.py"])) <= sys.stdlib_module_names


def test_everything_that_the_game_imports_is_a_dependency_with_a_lower_bound():
    bounded = {re.fullmatch(r"([a-z-]+)>=.+", each)[1] for each in PROJECT["dependencies"]}
    modules = set(imported([*ROOT.glob("game/**/*.py"), *ROOT.glob("ai/**/*.py")]))
    providers = packages_distributions()
    for module in modules - sys.stdlib_module_names - {"game", "ai"}:
        assert {name.lower().replace("_", "-") for name in providers[module]} & bounded, module
