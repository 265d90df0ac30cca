"""The launchers' decisions. CI runs run.py for real."""

import ast
import importlib.util
import os
import platform
import shutil
import subprocess
import sys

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
    module.installs, module.pip_status, module.pip_says = [], 0, ""

    def pretend(command, **_):
        module.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        module.PYTHON.touch()
        if "install" in command:
            module.installs.append(command[-1])
        return subprocess.CompletedProcess(
            command, module.pip_status if "install" in command else 0, "", module.pip_says
        )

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
    ast.parse((REPO / "run.py").read_bytes(), feature_version=(3, 7))
    launcher.OLDEST_PYTHON = (99, 0)
    with pytest.raises(SystemExit, match="2"):
        launcher.main([])
    assert "needs Python 3.11" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("system", "machine", "release", "libc", "cause"),
    [
        ("Windows", "AMD64", "10", ("", ""), ""),
        ("Windows", "ARM64", "11", ("", ""), ""),
        ("Darwin", "arm64", "22.6.0", ("", ""), ""),
        ("Darwin", "arm64", "25.0.0", ("", ""), ""),
        ("Darwin", "x86_64", "23.1.0", ("", ""), ""),
        ("Linux", "aarch64", "6.1", ("glibc", "2.28"), ""),
        ("Darwin", "arm64", "21.6.0", ("", ""), "macOS 13 or later on Apple silicon"),
        ("Darwin", "x86_64", "22.6.0", ("", ""), "macOS 14 or later on an Intel Mac"),
        ("Linux", "x86_64", "3.10", ("glibc", "2.17"), "this has glibc 2.17"),
        ("Linux", "x86_64", "6.1", ("", ""), "another C library"),
        ("Linux", "riscv64", "6.1", ("glibc", "2.36"), "this is riscv64"),
        ("FreeBSD", "amd64", "14.1", ("", ""), "this is FreeBSD"),
    ],
)
def test_a_system_with_no_wheels_is_told_why_in_one_line(
    launcher, monkeypatch, capsys, system, machine, release, libc, cause
):
    for name, value in {"system": system, "machine": machine, "release": release, "libc_ver": libc}.items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    with pytest.raises(SystemExit if cause else Launched):
        launcher.main([])
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert launcher.installs == ([] if cause else ["."])


def test_a_32_bit_python_is_told_so(launcher, monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    assert "this Python is 32-bit" in launcher.unsupported()


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("connection broken by 'NewConnectionError'\nNo matching distribution found for hatchling", "the internet"),
        ("ERROR: No matching distribution found for pillow-heif>=1.9", "no ready-made pillow-heif for Python"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Something new", "Something new"),
    ],
)
def test_a_failed_install_names_its_cause(launcher, capsys, output, cause):
    launcher.pip_status, launcher.pip_says = 1, output
    with pytest.raises(SystemExit, match="2"):
        launcher.main([])
    assert cause in capsys.readouterr().err


@pytest.fixture(params=["Start on Linux.sh", "Start on Mac.command"])
def double_click(request, tmp_path):
    """Runs the file in a folder with an awkward name, on a computer that has only the programs that it is given."""
    if os.name == "nt":
        pytest.skip("needs a POSIX shell")
    checkout, programs = tmp_path / "North's games & more", tmp_path / "bin"
    for folder in (checkout / "tools", programs):
        folder.mkdir(parents=True)
    for name in (request.param, "tools/start.sh"):
        shutil.copy(REPO / name, checkout / name)
    (checkout / "run.py").write_text("import sys; print('ran', sys.argv[1:])")

    def run(**others):
        for name, program in {"dirname": shutil.which("dirname"), "uname": shutil.which("uname"), **others}.items():
            (programs / name).symlink_to(program)
        command = [checkout / request.param, "two words"]
        return subprocess.run(command, env={"PATH": str(programs)}, input="", capture_output=True, text=True)

    return run


def test_a_double_click_passes_over_an_old_python(double_click):
    done = double_click(**{"python3": shutil.which("false"), "python3.12": sys.executable})
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "ran ['two words']")


@pytest.mark.parametrize("double_click", ["Start on Linux.sh"], indirect=True)
def test_a_double_click_with_no_python_says_what_to_do(double_click):
    done = double_click()
    assert done.returncode == 2
    assert "needs Python, version 3.11 or newer" in done.stdout
