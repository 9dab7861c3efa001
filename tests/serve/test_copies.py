"""What `mcnb lab` does to the folder that it is given."""

import pytest

import mcnb
from mcnb.serve.notebooks import copy_to


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "tour.ipynb").write_text("first edition")
    return folder


@pytest.fixture
def copies(tmp_path, source):
    folder = tmp_path / "new" / "copies"
    copy_to(folder, source)
    return folder


def test_an_edited_notebook_is_kept_even_when_there_is_a_newer_edition(source, copies):
    (copies / "tour.ipynb").write_text("mine")
    (source / "tour.ipynb").write_text("second edition")
    copy_to(copies, source)
    assert (copies / "tour.ipynb").read_text() == "mine"


def test_an_unedited_notebook_is_updated(source, copies):
    (source / "tour.ipynb").write_text("second edition")
    copy_to(copies, source)
    assert (copies / "tour.ipynb").read_text() == "second edition"


def test_a_deleted_notebook_comes_back(source, copies):
    (copies / "tour.ipynb").unlink()
    copy_to(copies, source)
    assert (copies / "tour.ipynb").read_text() == "first edition"


def test_a_notebook_that_was_there_first_is_kept(source, tmp_path):
    (tmp_path / "tour.ipynb").write_text("mine")
    copy_to(tmp_path, source)
    assert (tmp_path / "tour.ipynb").read_text() == "mine"


def test_a_folder_that_cannot_be_made_is_named(source):
    with pytest.raises(mcnb.Error, match="below"):
        copy_to(source / "tour.ipynb" / "below", source)
