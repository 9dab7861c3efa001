"""Windows' own Python and wheels, under Wine."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import mcnb
from tests.classroom.sockets import Client, get, seated, teacher_of
from tests.games.tables import place
from tests.harness import PATIENCE, eventually, serve
from tests.platforms.tools import PINS, PROGRAMS, install
from tests.ui.browsing import click, move, visit

SAVING = """
import pathlib, sys, threading, mcnb

assert sys.platform == "win32"
game = mcnb.load("Übung 1.json")
game.play(game.decision.options[0])
game.save("~/Übung.toml")
assert mcnb.load(pathlib.Path.home() / "Übung.toml").position() == game.position()

scanner = open("Übung 1.json", "rb")
try:
    pathlib.Path.home().joinpath("Übung.toml").replace("Übung 1.json")
except PermissionError:
    threading.Timer(0.3, scanner.close).start()
    game.save("Übung 1.json")
else:
    sys.exit("An open file could be replaced, so this tests nothing.")
"""


def add_what_wine_lacks(windows):
    """Wine 8 can't serve Python's `_wmi`, and has Rust's source of random numbers under another name."""
    (windows / "Lib/site-packages/sitecustomize.py").write_text('import sys; sys.modules["_wmi"] = None')
    (windows / "random.def").write_text("EXPORTS ProcessPrng = advapi32.SystemFunction036\n")
    link = ["ld", "-mi386pep", "--shared", "--entry=0", "random.def", "--output=bcryptprimitives.dll"]
    subprocess.run(link, cwd=windows, check=True)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """A program that stands for python.exe, in which the kit is installed."""
    folder = tmp_path_factory.mktemp("wine")
    windows = shutil.copytree(PROGRAMS / "windows", folder / "windows", symlinks=True)
    libraries = windows / "Lib/site-packages"
    target = ("--python", sys.executable, "--python-platform=windows", "--python-version=3.12")
    install(*target, "--target", libraries, "--constraints", PINS, cwd=folder)
    for data in ("etc", "share"):
        shutil.copytree(libraries / data, windows / data, dirs_exist_ok=True)
    add_what_wine_lacks(windows)
    program = folder / "python"
    pipes = "< <(:) > >(cat) 2> >(cat >&2)"  # under Wine, Python can't take a Linux file as a standard stream
    program.write_text(f'#!/bin/bash\nexec wine "{windows}/python.exe" "$@" {pipes}\n')
    program.chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINEPREFIX", str(folder / "prefix"))
        patch.setenv("WINEDEBUG", "-all")
        patch.setenv("WINEDLLOVERRIDES", "ucrtbase=n,b;mscoree,mshtml=")  # Microsoft's C library; no add-ons
        patch.setenv("LC_ALL", "C.UTF-8")
        patch.delenv("PYTHONPATH", raising=False)
        (folder / "prefix").mkdir()
        subprocess.run(["wineserver", "--persistent"], check=True)
        try:
            subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, timeout=5 * PATIENCE)
            yield program
        finally:
            subprocess.run(["wineserver", "--kill"], check=True)  # that of our prefix only
            shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def saved(tmp_path):
    game = place(mcnb.new_game("million-club", ["Jürgen", "李"], seed=1), "colonies")
    game.save(tmp_path / "Übung 1.json")
    return game


def run(python, *args, cwd):
    done = subprocess.run([python, *args], cwd=cwd, capture_output=True, timeout=2 * PATIENCE)
    assert (done.returncode, done.stderr) == (0, b""), done.stderr.decode("cp1252", "replace")
    return done.stdout


@pytest.mark.parametrize("command", [["score"], ["advise", "--playouts=50", "--seed=1"]], ids=lambda c: c[0])
def test_a_command_answers_as_on_linux(python, saved, tmp_path, command):
    args = ("-m", "mcnb", *command, "Übung 1.json")
    there, here = (json.loads(run(each, *args, "--json", cwd=tmp_path)) for each in (python, sys.executable))
    assert there == here


def test_a_name_outside_the_code_page_is_printed_as_an_escape(python, saved, tmp_path):
    sheet = run(python, "-m", "mcnb", "score", "Übung 1.json", cwd=tmp_path).decode("cp1252")
    assert "Jürgen" in sheet and r"\u674e" in sheet


def test_a_simulation_in_two_processes_writes_the_same_file_as_on_linux(python, tmp_path):
    for each, name in ((python, "there.csv"), (sys.executable, "here.csv")):
        options = ("--games=8", "--seed=1", "--jobs=2", f"--out={name}")
        run(each, "-m", "mcnb", "simulate", "million-club", *options, cwd=tmp_path)
    assert (tmp_path / "there.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_a_game_is_saved_at_home_and_over_a_file_that_is_held_open(python, saved, tmp_path):
    (tmp_path / "saving.py").write_text(SAVING, encoding="utf-8")
    run(python, "saving.py", cwd=tmp_path)
    saved.play(saved.decision.options[0])
    assert mcnb.load(tmp_path / "Übung 1.json").position() == saved.position()
    assert not list(tmp_path.glob("*.tmp"))


def test_a_small_class_plays_and_goes_on_after_a_restart(python, home, tmp_path):
    def start():
        return serve("class", "--host", "127.0.0.1", home=home / "Klasse 7ä", cwd=tmp_path, python=python)

    with start() as server:
        assert get(server, "/join").status == 200
        teacher = teacher_of(server)
        phones = seated(server, teacher, "Jürgen", "Ann", "李", size="3", seconds="0")
        for _ in range(6):
            phone = eventually(lambda: next((p for p in phones if p.catch_up().moves), None), "a turn")
            phone.act("move", phone.moves[0])
        before = [phone.catch_up().moves for phone in phones]
        assert server.stop() == 0
    assert len(server.output().splitlines()) == 3, server.output()
    with start() as server:
        again = [Client(server, key=phone.key) for phone in phones]
        assert any(before) and [phone.catch_up().moves for phone in again] == before


def test_the_dashboard_draws_answers_and_keeps_its_game(python, home, tmp_path, page):
    with serve(home=home, cwd=tmp_path, python=python) as server:
        visit(page, server.url)
        click(page, "text=Play now")
        click(page, move("place colonies"))
        expect(page.locator(".turn h2")).to_have_text("Your move: second pawn")
        page.reload()
        expect(page.locator(".turn h2")).to_have_text("Your move: second pawn")
        assert server.stop() == 0
    assert len(server.output().splitlines()) == 2, server.output()
