"""Reading and writing files: a failure names its cause and loses nothing."""

import errno
import io
import os
import time

import pytest

import mcnb
from mcnb.core import files
from tests.games.tables import complaint, place, player, position_text, told

MEGABYTE = 1024 * 1024


@pytest.fixture
def game():
    return place(mcnb.new_game("million-club", ["Jürgen", "李"], seed=1), "colonies")


@pytest.mark.parametrize("name", ["game.json", "game.toml", "GAME.TOML", "Übung 1"])
def test_a_game_is_saved_and_loaded_under_any_name_and_leaves_no_other_file(game, tmp_path, name):
    game.save(tmp_path / name)
    game.save(str(tmp_path / name))
    assert [file.name for file in tmp_path.iterdir()] == [name]
    assert (tmp_path / name).read_bytes().startswith(b"{") != name.lower().endswith(".toml")
    assert mcnb.load(tmp_path / name).position() == game.position()


@pytest.mark.parametrize(
    ("saved", "renamed"), [("a.json", "a.toml"), ("a.toml", "a.json"), ("a.toml", "a.txt")]
)
def test_the_content_decides_what_a_file_is(game, tmp_path, saved, renamed):
    game.save(tmp_path / saved)
    assert mcnb.load((tmp_path / saved).rename(tmp_path / renamed)).position() == game.position()


@pytest.mark.parametrize("name", ["game.json", "game.toml"])
@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_full_disk_leaves_the_earlier_file_and_the_game_untouched(
    game, tmp_path, monkeypatch, name, failing
):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / name
    game.save(file)
    earlier, events = file.read_bytes(), told(place(game, "intrigue"))
    monkeypatch.setattr(os, failing, full)
    assert complaint(game.save, file).startswith(f"{file}: Can't save: the disk is full")
    assert (file.read_bytes(), told(game)) == (earlier, events)
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(("refusals", "is_saved"), [(4, True), (1000, False)])
def test_saving_waits_a_while_for_a_program_that_holds_the_file(
    game, tmp_path, monkeypatch, refusals, is_saved
):
    held, replace = iter(range(1, refusals + 1)), os.replace

    def as_on_windows(*paths):
        if next(held, None):
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(*paths)

    file = tmp_path / "game.json"
    file.write_bytes(b"earlier")
    monkeypatch.setattr(os, "replace", as_on_windows)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    if is_saved:
        game.save(file)
    else:
        assert "Can't save: permission denied" in complaint(game.save, file)
    assert file.read_bytes() == (game.as_save() if is_saved else b"earlier")
    assert list(tmp_path.iterdir()) == [file]


def test_a_tilde_stands_for_the_users_home(game, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    game.save("~/game.json")
    assert (tmp_path / "game.json").read_bytes() == game.as_save()
    assert mcnb.load("~/game.json").position() == game.position()


@pytest.mark.parametrize("wrong", [None, 3, io.BytesIO(), ["game.json"], "game\0.json"])
def test_what_is_no_path_is_refused(game, wrong):
    assert "is not a path" in complaint(mcnb.load, wrong)
    assert "is not a path" in complaint(game.save, wrong)


def test_a_missing_file_or_folder_is_named(game, tmp_path):
    file = tmp_path / "nowhere" / "game.json"
    assert complaint(mcnb.load, file) == f"{file}: Can't read it: there is no such file or folder."
    assert "no such file or folder" in complaint(game.save, file)


def test_a_folder_is_neither_read_nor_replaced(game, tmp_path):
    folder = tmp_path / "games"
    folder.mkdir()
    assert "Can't read it" in complaint(mcnb.load, folder)
    assert "Can't save" in complaint(game.save, folder)
    assert list(tmp_path.rglob("*")) == [folder]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.toml", b"", "The file is empty"),
        ("a.json", b"\xef\xbb\xbf \r\n", "The file is empty"),
        ("a.json", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("a.toml", b"PK\x03\x04\x14\0\0\0", "not a text file"),
        ("a.json", b'{"cells": [], "nbformat": 4}', "not a game saved by mcnb"),
        ("a.json", b"[1, 2]", "not a game saved by mcnb"),
        ("a.json", b"[" * 100_000, "not a game saved by mcnb"),
        ("a.toml", b'[project]\nname = "x"', "This is not a position"),
        ("a.toml", b"#" * (MEGABYTE + 1), "the limit is 1 MB"),
        ("a.toml", b"#" * (9 * MEGABYTE), "the limit is 1 MB"),
        ("a.json", b"{" + b" " * (8 * MEGABYTE), "the limit is 8 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_foreign_or_too_large_file_is_refused_by_name(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    message = complaint(mcnb.load, tmp_path / name)
    assert message.startswith(f"{tmp_path / name}: ") and cause in message


def test_a_file_of_exactly_the_limit_is_read(game, tmp_path):
    (tmp_path / "a.toml").write_bytes(position_text(player(), player()).encode().ljust(MEGABYTE, b"#"))
    (tmp_path / "a.json").write_bytes(game.as_save().ljust(8 * MEGABYTE))
    assert mcnb.load(tmp_path / "a.toml").players == ("Yellow", "Blue")
    assert mcnb.load(tmp_path / "a.json").players == game.players


def test_mcnb_home_sets_the_folder_for_autosaves(tmp_path, monkeypatch):
    monkeypatch.setenv("MCNB_HOME", str(tmp_path))
    assert files.home() == tmp_path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
def test_a_name_in_a_save_is_not_taken_for_another_encoding(encoding, tmp_path):
    save = mcnb.new_game("imperial-2030", ["ÄÖÜ", "Bob"], seed=1).as_save()
    (tmp_path / "game.json").write_bytes(save.decode().encode(encoding))
    assert mcnb.load(tmp_path / "game.json").players == ("ÄÖÜ", "Bob")
