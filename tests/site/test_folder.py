"""A site is written over its own earlier edition, and over nothing else."""

import json

import pytest

import mcnb
from mcnb.core import files
from mcnb.site import folder

FIRST = {"files/aa/x.js": b"x", "files/bb/y.js": b"y", "index.html": b"first"}
SECOND = {"files/aa/x.js": b"x", "files/cc/y.js": b"new y", "index.html": b"second"}


def contents(root):
    found = {each.relative_to(root).as_posix(): each for each in root.rglob("*") if each.is_file()}
    return {name: each.read_bytes() for name, each in found.items() if name != folder.RECORD}


def test_a_new_edition_replaces_the_old_one_and_leaves_other_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    folder.write(tmp_path, FIRST)
    folder.write(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | {"CNAME": b"mine"}
    assert not (tmp_path / "files/bb").exists()


@pytest.mark.parametrize("earlier", [{}, FIRST])
def test_a_page_of_the_users_own_stops_it_before_anything_is_written(tmp_path, earlier):
    folder.write(tmp_path, earlier)
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(mcnb.Error, match=r"index\.html: mcnb didn’t write this file"):
        folder.write(tmp_path, SECOND)
    assert contents(tmp_path) == earlier | {"index.html": b"mine"}


def test_an_old_file_that_the_user_has_changed_stays(tmp_path):
    folder.write(tmp_path, FIRST)
    (tmp_path / "files/bb/y.js").write_bytes(b"mine")
    folder.write(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | {"files/bb/y.js": b"mine"}


def test_a_build_that_was_cut_short_is_finished_by_the_next(tmp_path, monkeypatch):
    def full_at_the_page(path, content, replace=files.replace_content):
        if path.name == "index.html":
            raise OSError(28, "full")
        replace(path, content)

    folder.write(tmp_path, FIRST)
    with monkeypatch.context() as patch, pytest.raises(mcnb.Error, match=r"index\.html"):
        patch.setattr(files, "replace_content", full_at_the_page)
        folder.write(tmp_path, SECOND)
    assert FIRST.items() <= contents(tmp_path).items()
    folder.write(tmp_path, {"index.html": b"third"})
    assert contents(tmp_path) == {"index.html": b"third"}


def test_a_record_that_names_a_file_outside_or_is_damaged_deletes_nothing(tmp_path):
    site = tmp_path / "site"
    folder.write(site, {"index.html": b"same"})
    (tmp_path / "notes").write_bytes(b"same")
    record = site / folder.RECORD
    record.write_text(json.dumps(json.loads(record.read_text())).replace("index.html", "../notes"))
    folder.write(site, {})
    assert (tmp_path / "notes").exists()
    record.write_text("[")
    with pytest.raises(mcnb.Error, match=folder.RECORD):
        folder.write(site, FIRST)


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "site").write_bytes(b"mine")
    with pytest.raises(mcnb.Error, match="site"):
        folder.write(tmp_path / "site", FIRST)
    assert (tmp_path / "site").read_bytes() == b"mine"
