"""The kit installed outside the checkout. Its libraries are borrowed from this environment, to save time."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from playwright.sync_api import expect

from tests.harness import serve

ROOT = Path(__file__).parents[2]
PACKAGED = ("mcnb", "notebooks", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def run(*command: str | Path, cwd: Path) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def wheel(source: Path) -> str:
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)  # by way of the source archive
    return str(next(source.glob("dist/*.whl")))


def git_url(source: Path) -> str:
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Test"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


def copy_of_checkout(folder: Path) -> Path:
    folder.mkdir()
    for name in PACKAGED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


def install(requirement: str, prefix: Path) -> Path:
    """Install into a new environment at `prefix`, and return the folder of its programs."""
    venv.create(prefix, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    # A folder named in a .pth file is searched, but its own .pth files, such as the checkout's, are not.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    for data in ("share/jupyter", "etc/jupyter"):
        shutil.copytree(Path(sys.prefix, data), prefix / data)
    programs = Path(paths["scripts"])
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile")
    run(programs / "python", "-m", "pip", "install", *offline, requirement, cwd=prefix)
    return programs


def files_of(prefix: Path) -> set[Path]:
    [package] = prefix.glob("**/site-packages/mcnb")
    return {file.relative_to(package) for file in package.rglob("*") if "__pycache__" not in file.parts}


def test_a_copy_installed_from_a_wheel_or_a_git_url_works_from_any_folder(tmp_path, home, page, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    source, prefix, elsewhere = (
        copy_of_checkout(tmp_path / "source"),
        tmp_path / "env",
        tmp_path / "Mein Ordner",
    )
    from_git = install(git_url(source), tmp_path / "from-git")
    programs = install(wheel(source), prefix)
    source.rename(tmp_path / "gone")
    assert files_of(tmp_path / "from-git") == files_of(prefix)
    assert run(from_git / "mcnb", "--version", cwd=tmp_path) == run(
        programs / "mcnb", "--version", cwd=tmp_path
    )
    elsewhere.mkdir()
    python = programs / "python"

    make_save = "import mcnb; mcnb.new_game('million-club').save('game.json'); print(mcnb.__file__)"
    assert Path(run(python, "-c", make_save, cwd=elsewhere).strip()).is_relative_to(prefix)
    assert json.loads(run(programs / "mcnb", "score", "game.json", "--json", cwd=elsewhere))["players"]

    with serve(home=home, cwd=elsewhere, python=python) as dashboard:
        page.goto(dashboard.url)
        expect(page.get_by_role("button", name="Play now")).to_be_visible()
        [kernel] = dashboard.kernels()
        assert Path(kernel.cwd()).is_relative_to(prefix)
        page.goto("about:blank")

    with serve("lab", home=home, cwd=elsewhere, python=python) as lab:
        page.goto(lab.url)
        expect(page.locator(".jp-DirListing-itemText")).to_contain_text(["labs", "lessons", "course.ipynb"])
        assert (elsewhere / "mcnb-notebooks/dashboard.ipynb").exists()
        page.close()
