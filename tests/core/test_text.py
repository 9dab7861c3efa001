"""Wording: how templates are filled, and that each catalog is whole in both languages."""

from pathlib import Path
from string import Formatter

import pytest

import mcnb
from mcnb.core.text import Catalog, Text, joined

PACKAGE = Path(mcnb.__file__).parent
DRAWINGS = ("atlas.toml", "africa.toml", "icons.toml")
CATALOGS = sorted(
    file for file in PACKAGE.rglob("*.toml") if file.name not in (*DRAWINGS, "components.toml", "layout.toml")
)
FOLDERS = sorted({file.parent for file in CATALOGS if file.parent.name == "texts"})


def filled(template, lang="en", **values):
    return Text({"en": template, "de": template}, values).text(lang)


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@pytest.mark.parametrize("file", CATALOGS, ids=lambda file: file.relative_to(PACKAGE).as_posix())
def test_every_key_has_english_and_german_with_the_same_placeholders(file):
    templates = Catalog(file).templates
    assert templates
    for key, by_language in templates.items():
        assert sorted(by_language) == ["de", "en"], key
        assert all(by_language.values()), key
        assert placeholders(by_language["en"]) == placeholders(by_language["de"]), key


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.relative_to(PACKAGE).as_posix())
def test_no_file_hides_a_key_of_another_in_its_folder(folder):
    files = sorted(folder.glob("*.toml"))
    assert len(Catalog(*files).templates) == sum(len(Catalog(file).templates) for file in files) > 0


def test_a_value_is_never_read_as_a_template():
    assert filled("{name} wins", name="{x} #|{0!r}-1.5") == "{x} #|{0!r}-1.5 wins"


def test_numbers_take_a_plural_a_sign_and_the_languages_decimal_mark():
    assert [filled("{n:# pawn|# pawns}", n=n) for n in (0, 1, 2)] == ["0 pawns", "1 pawn", "2 pawns"]
    assert [filled("{n:+}", n=n) for n in (-2, 0, 2)] == ["−2", "0", "+2"]
    assert [filled("{n:+.1f}", n=n) for n in (-0.04, 0.04, -0.06, 10)] == ["0.0", "0.0", "−0.1", "+10.0"]
    assert [filled("{n}", lang, n=1.5) for lang in ("en", "de")] == ["1.5", "1,5"]


def test_lists_and_inner_texts_follow_the_language():
    blue = Text({"en": "Blue", "de": "Blau"})
    assert filled("{all} / {all: + }", "de", all=[blue, 2]) == "Blau, 2 / Blau + 2"
    assert joined(": ", "file", None, blue).text("de") == "file: Blau"
