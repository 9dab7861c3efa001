"""The files that `mcnb serve` takes and refuses."""

import json

import pytest

from mcnb import cli
from mcnb.serve import notebook_file


def stored(*cells, **more):
    return {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": list(cells)} | more


CELL = {
    "cell_type": "code",
    "source": ["a = 'Ö'\n", "a"],
    "metadata": {},
    "outputs": [],
    "execution_count": 1,
}
OLD_CELL = {"cell_type": "code", "input": CELL["source"], "language": "python", "metadata": {}, "outputs": []}
USUAL = json.dumps(stored(CELL), ensure_ascii=False, indent=1)

TAKEN = {
    "with a mark and CRLF": USUAL.replace("\n", "\r\n").encode("utf-8-sig"),
    "in UTF-16": USUAL.encode("utf-16"),
    "with keys that the format forbids": json.dumps(stored(CELL | {"id": "x y", "mine": 1})).encode(),
    "in format 3": json.dumps(
        {"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": [{"cells": [OLD_CELL]}]}
    ).encode(),
}
REFUSED = {
    "empty": (b" \n", "The file is empty."),
    "cut off": (b'{\n "cells": [', "line 2, column 12"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "not a text file"),
    "a list": (b"[]", "not a notebook"),
    "a saved game": (b'{"format": 1, "game": "million-club"}', "not a notebook"),
    "nested without end": (b"[" * 100_000, "not a notebook"),
    "from the future": (json.dumps(stored(nbformat=9)).encode(), "not a notebook"),
    "a number for code": (json.dumps(stored(CELL | {"source": 5})).encode(), "not a notebook"),
    "an unknown cell": (json.dumps(stored(CELL | {"cell_type": "song"})).encode(), "not a notebook"),
}


@pytest.mark.parametrize("content", TAKEN.values(), ids=TAKEN)
def test_a_notebook_is_read_however_it_was_saved(content, tmp_path):
    (tmp_path / "mine.ipynb").write_bytes(content)
    notebook = notebook_file.read(tmp_path / "mine.ipynb")
    assert [cell.source for cell in notebook.cells] == ["a = 'Ö'\na"]
    assert notebook.metadata.title == "mine"


def refusal(path, capsys, *options):
    assert cli.main(["serve", str(path), *options]) == 2
    printed = capsys.readouterr()
    [line] = printed.err.splitlines()
    assert not printed.out and line.startswith(f"mcnb: {path}: ")
    return line


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_any_other_file_is_refused_in_one_line(content, cause, tmp_path, capsys):
    (tmp_path / "mine.ipynb").write_bytes(content)
    assert cause in refusal(tmp_path / "mine.ipynb", capsys)


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(tmp_path, capsys):
    path = tmp_path / "mine.ipynb"
    assert "no such file" in refusal(path, capsys)
    assert "Das ist ein Ordner" in refusal(tmp_path, capsys, "--lang", "de")
    with path.open("wb") as file:
        file.truncate(notebook_file.MAX_BYTES + 1)
    assert "the limit is 100 MB" in refusal(path, capsys)
