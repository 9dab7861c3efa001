"""The kit installed outside the checkout. Its libraries are borrowed from this environment, to save time."""

import json
import os
import random
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from playwright.sync_api import expect

from tests.harness import serve
from tests.ui.browsing import MOVES, choose, click, play_to_the_end, visit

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
    return pip_install(requirement, Path(paths["scripts"]))


def pip_install(requirement: str | Path, programs: Path) -> Path:
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile")
    run(programs / "python", "-m", "pip", "install", *offline, requirement, cwd=programs)
    return programs


def files_of(prefix: Path) -> set[Path]:
    [package] = prefix.glob("**/site-packages/mcnb")
    return {file.relative_to(package) for file in package.rglob("*") if "__pycache__" not in file.parts}


def play_commons(page):
    click(page, "[data-act=game][data-value=commons]")
    click(page, "[data-act=play-now]")
    assert play_to_the_end(page, random.Random(1))
    expect(page.locator("dialog .sheet")).to_contain_text("Fish caught")


def play_commons_in_a_class(teacher, server):
    visit(teacher, server.url)
    choose(teacher, "game", "commons")
    choose(teacher, "rounds", "1")
    teacher.get_by_role("button", name="Open the class").click()
    code = "".join(filter(str.isdigit, teacher.locator(".invitation .code").inner_text()))
    phone = teacher.context.new_page()
    phone.set_viewport_size({"width": 390, "height": 720})
    visit(phone, server.at(f"/join?code={code}"))
    phone.fill("[name=name]", "Ann")
    phone.click("[data-act=join]")
    teacher.get_by_role("button", name="Start the game").click()
    phone.locator(MOVES).last.click()
    expect(phone.locator("dialog .sheet .total")).to_have_text("Total6666")
    teacher.locator("nav").get_by_role("button", name="Debrief").click()
    expect(teacher.locator(".comparisons h2")).to_have_text(["Stock", "Harvest"])
    phone.close()


def test_a_copy_installed_from_a_wheel_or_a_git_url_works_anywhere_and_with_a_plug_in(
    tmp_path, home, page, monkeypatch
):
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
    assert not [file for file in files_of(prefix) if "notebook" in file.parts]
    assert run(from_git / "mcnb", "--version", cwd=tmp_path) == run(
        programs / "mcnb", "--version", cwd=tmp_path
    )
    elsewhere.mkdir()
    python = programs / "python"

    make_save = "import mcnb; mcnb.new_game('million-club').save('game.json'); print(mcnb.__file__)"
    assert Path(run(python, "-c", make_save, cwd=elsewhere).strip()).is_relative_to(prefix)
    assert json.loads(run(programs / "mcnb", "score", "game.json", "--json", cwd=elsewhere))["players"]

    pip_install(shutil.copytree(ROOT / "examples/commons", tmp_path / "commons"), programs)
    shutil.rmtree(tmp_path / "commons")
    with serve(home=home, cwd=elsewhere, python=python) as dashboard:
        visit(page, dashboard.url)
        expect(page.get_by_role("button", name="Play now")).to_be_visible()
        [kernel] = dashboard.kernels()
        assert Path(kernel.cwd()).is_relative_to(prefix)
        play_commons(page)
        page.goto("about:blank")

    with serve("class", "--host", "127.0.0.1", home=home, cwd=elsewhere, python=python) as server:
        play_commons_in_a_class(page, server)
        page.goto("about:blank")

    with serve("lab", home=home, cwd=elsewhere, python=python) as lab:
        page.goto(lab.url)
        expect(page.locator(".jp-DirListing-itemText")).to_contain_text(["labs", "lessons", "course.ipynb"])
        assert (elsewhere / "mcnb-notebooks/dashboard.ipynb").exists()
        page.close()
