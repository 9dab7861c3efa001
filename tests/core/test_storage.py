"""What every storage does, and that pages keep each other's work in each."""

import pytest

from mcnb.core import storage
from mcnb.course.people import People
from mcnb.course.progress import Progress
from mcnb.ui.autosave import Autosave


@pytest.fixture(params=["folder", "memory"])
def kept(request, tmp_path, home):
    chosen = storage.FolderStorage(tmp_path) if request.param == "folder" else storage.MemoryStorage()
    with storage.using(chosen):
        yield chosen
    assert not list(home.iterdir())
    assert storage.current() == storage.FolderStorage(home)


def test_files_are_written_read_listed_and_deleted(kept):
    assert (kept.read("games/a.json", 9), kept.list("games")) == (None, {})
    for name in ("games/a.json", "games/b.json", "games/deeper/c.json", "d.json"):
        kept.write(name, b"12345")
    assert (kept.read("games/a.json", 9), kept.read("games/a.json", 2)) == (b"12345", b"123")
    assert set(kept.list("games")) == {"games/a.json", "games/b.json"}
    kept.delete("games/a.json")
    kept.delete("games/a.json")
    assert set(kept.list("games")) == {"games/b.json"}


@pytest.mark.parametrize("theirs", [b"on", b"one more", b"two"])
def test_a_tab_neither_overwrites_nor_deletes_what_another_has_written(kept, theirs):
    first = Autosave("game")
    first.write(lambda: b"one")
    Autosave.read("game").write(lambda: theirs)
    first.discard()
    first.write(lambda: b"mine")
    assert (Autosave.read("game").content, Autosave.read(first.id).content) == (theirs, b"mine")


def test_progress_that_no_list_names_is_found(kept):
    Progress("1").finish("drafts")
    assert People().everyone["1"].is_removed
