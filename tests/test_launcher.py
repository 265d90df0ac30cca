"""The launcher's decisions. CI runs it for real."""

import importlib.util
import subprocess

import pytest

from tests.support.paths import REPO


class Launched(Exception):
    pass


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """run.py in an empty checkout, where `installs` notes what pip was asked for and `pip_status` is its answer."""
    (tmp_path / "pyproject.toml").write_text("first")
    (tmp_path / "run.py").write_bytes((REPO / "run.py").read_bytes())
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.installs, module.pip_status = [], 0

    def pretend(command, **_):
        module.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        module.PYTHON.touch()
        if "install" in command:
            module.installs.append(command[-1])
        return subprocess.CompletedProcess(command, module.pip_status if "install" in command else 0)

    def hand_over(arguments):
        raise Launched(*arguments)

    monkeypatch.setattr(subprocess, "run", pretend)
    monkeypatch.chdir(tmp_path)
    module.hand_over = hand_over
    return module


def launch(launcher, *arguments):
    with pytest.raises(Launched) as launched:
        launcher.main(list(arguments))
    return launched.value.args


def test_it_installs_once_and_again_only_when_more_is_needed(launcher, tmp_path, capsys):
    assert launch(launcher, "count", "5H")[-2:] == ("count", "5H")
    launch(launcher)
    assert launch(launcher, "test", "-q") == ("-m", "pytest", "-q")
    launch(launcher, "test")
    assert launcher.installs == [".", ".[test]"]
    (tmp_path / "pyproject.toml").write_text("second")
    launch(launcher)
    assert launcher.installs == [".", ".[test]", "."]
    assert capsys.readouterr().out == "", "standard output is the command's alone"


def test_a_failed_install_is_tried_again(launcher):
    launcher.pip_status = 1
    with pytest.raises(SystemExit, match="2"):
        launcher.main([])
    launcher.pip_status = 0
    launch(launcher)
    assert launcher.installs == [".", "."]


def test_an_old_python_is_told_what_is_needed(launcher, capsys):
    launcher.OLDEST_PYTHON = (99, 0)
    with pytest.raises(SystemExit, match="2"):
        launcher.main([])
    assert "needs Python 3.11" in capsys.readouterr().err
