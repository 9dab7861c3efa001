"""run.py's decisions, with stand-ins for the installers, and the pins that it installs."""

import importlib.metadata
import os
import site
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from tests import check

LINK = "_mcnb.pth"  # what an editable install leaves, to lead to the checkout


class Pip:
    """Notes what is installed, and can be interrupted."""

    def __init__(self) -> None:
        self.installed: list[str] = []
        self.interrupted = False

    def __call__(self, command, **_):
        if "venv" in command:
            run.PYTHON.parent.mkdir(parents=True)
            run.PYTHON.touch()
        elif "install" in command:
            if self.interrupted:
                raise KeyboardInterrupt
            self.installed.append(command[-1])
            (run.PYTHON.parent / LINK).write_text(str(run.ROOT), encoding="utf-8")
        return subprocess.CompletedProcess(command, 0)


@pytest.fixture
def pip(tmp_path, monkeypatch) -> Pip:
    for name in ("VENV", "PYTHON", "READY"):
        monkeypatch.setattr(run, name, tmp_path / getattr(run, name).relative_to(run.ROOT))
    monkeypatch.setattr(run, "ROOT", tmp_path)
    (tmp_path / "constraints.txt").touch()
    (tmp_path / "pyproject.toml").touch()
    monkeypatch.setattr(subprocess, "run", stand_in := Pip())
    return stand_in


def test_each_set_up_happens_once(pip):
    for extra in ("", "", "[test]", "[test]", ""):
        run.set_up(extra)
    assert pip.installed == [".", ".[test]"]


@pytest.mark.parametrize("name", ["constraints.txt", "pyproject.toml"])
def test_a_changed_recipe_is_set_up_again(pip, tmp_path, name):
    run.set_up("")
    (tmp_path / name).write_text("changed")
    run.set_up("")
    assert pip.installed == [".", "."]


def test_a_folder_with_an_umlaut_is_found_in_any_code_page(pip, tmp_path, monkeypatch):
    root = tmp_path / "Jürgen's Łódź"
    root.mkdir()
    for name in ("constraints.txt", "pyproject.toml"):
        (root / name).touch()
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(sys, "path", list(sys.path))
    run.set_up("")
    assert (run.PYTHON.parent / LINK).read_bytes().isascii()
    site.addsitedir(run.PYTHON.parent)
    assert sys.path[-1] == str(root)


def test_an_interrupted_set_up_is_done_again(pip):
    pip.interrupted = True
    with pytest.raises(SystemExit, match="did not finish"):
        run.main([])
    pip.interrupted = False
    run.set_up("")
    assert pip.installed == ["."]


@pytest.mark.parametrize("length", [30, run.LONGEST_ROOT, run.LONGEST_ROOT + 1, 180])
def test_on_windows_every_installed_file_has_a_short_enough_path_however_deep_the_checkout(
    monkeypatch, length
):
    monkeypatch.setattr(Path, "home", lambda: Path("C:/Users/Maria.Musterfrau.SCHULE"))
    root, other = (Path("C:/".ljust(length, letter)) for letter in "ab")
    deepest = max(map(str, importlib.metadata.files("jupyterlab")), key=len)
    place = run.environment_for(root, "win32")
    assert len(str(place / "Lib/site-packages" / deepest)) < 260
    assert place != run.environment_for(other, "win32")
    assert (place == root / ".venv") == (length <= run.LONGEST_ROOT)
    assert run.environment_for(root, "linux") == root / ".venv"


@pytest.mark.parametrize(
    ("source", "tried"),
    [("system", []), ("playwright", ["playwright"]), ("apt-get", ["playwright", "apt-get"])],
)
def test_a_browser_comes_from_the_first_source_that_has_one(monkeypatch, source, tried):
    asked = ["system"]

    def install(command):
        if "install" in command:
            asked.append("playwright" if "playwright" in command else "apt-get")
        return int(source not in command)

    monkeypatch.setattr(subprocess, "call", install)
    monkeypatch.setattr(check, "browser_starts", lambda: source in asked)
    monkeypatch.setattr(check, "apt_get", lambda: ["apt-get"])
    assert check.provide_browser()
    assert asked[1:] == tried


@pytest.mark.parametrize("failing", ["pytest", "mypy"])
def test_any_one_check_fails_the_test_command_and_all_are_heard(monkeypatch, capfd, failing):
    def stand_in(name):
        return [sys.executable, "-c", f"print('{name} ran'); raise SystemExit({name == failing})"]

    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(check, "provide_browser", lambda: True)
    monkeypatch.setattr(check, "PYTEST", stand_in("pytest"))
    monkeypatch.setattr(check, "STATIC_CHECKS", {name: stand_in(name) for name in ("mypy", "ruff")})
    with pytest.raises(SystemExit, match=f"^Failed: {failing}$"):
        check.main([])
    assert capfd.readouterr().out.count(" ran") == 3


def needed(name: str, extras: set[str], found: set[str]) -> set[str]:
    for requirement in map(Requirement, importlib.metadata.requires(name) or []):
        marker, library = requirement.marker, canonicalize_name(requirement.name)
        applies = not marker or any(marker.evaluate({"extra": extra}) for extra in {"", *extras})
        if applies and (library not in found or requirement.extras):
            found.add(library)
            needed(library, requirement.extras, found)
    return found


def test_every_library_is_pinned():
    lines = Path(run.ROOT, "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(str(pin.specifier).startswith("==") for pin in pins)
    assert needed("mcnb", {"test"}, set()) <= {canonicalize_name(pin.name) for pin in pins}
