"""The docs' examples run, their links lead somewhere, and they name the whole public API."""

import doctest
import re
from pathlib import Path

import pytest

import mcnb
from mcnb.core.registry import GAMES
from mcnb.games.million_club.engine.rules import DECISIONS

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
CELL = re.compile(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.DOTALL)  # its code, and what it prints
API = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def test_the_readmes_game_plays_as_shown():
    failed, tried = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_api_pages_example_plays_a_game():
    names = {}
    exec(re.search(r"```python\n(.*?)```", API, re.DOTALL)[1], names)
    assert names["game"].decision is None


def test_the_widgets_page_names_every_part_and_its_example_runs(capsys):
    page, names = (ROOT / "docs/widgets.md").read_text(encoding="utf-8"), {}
    assert not [name for name in mcnb.widgets.__all__ if f"`{name}(" not in page]
    for code, _ in CELL.findall(page):
        exec(code, names)
    names["model"].play("place industries")
    assert "factories" in capsys.readouterr().out
    assert names["steps"].value == names["steps"].max == len(names["game"].events) - 1
    names["model"].close()


def test_the_example_of_a_followed_game_prints_what_is_shown(capsys):
    ((code, shown),) = CELL.findall((ROOT / "docs/follow.md").read_text(encoding="utf-8"))
    exec(code, {})
    assert capsys.readouterr().out == shown


def test_the_api_page_names_all_that_is_public():
    for_authors = (ROOT / "docs/game-spec.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`mcnb\.(\w+)(?![\w.])", for_authors)) - {"games"} <= set(mcnb.__all__)
    assert set(re.findall(r"`mcnb\.(\w+)", API)) <= set(mcnb.__all__)
    assert not [name for name in mcnb.__all__ if not re.search(rf"`mcnb\.{name}\b", API + for_authors)]
    assert all(getattr(mcnb, name) for name in mcnb.__all__)
    assert not [kind for kind in DECISIONS if f"`{kind}`" not in API]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/tutorials/*.md")), ids=lambda page: page.name)
def test_each_cell_of_a_tutorial_prints_what_is_shown(page, capsys, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a tutorial may write files
    request.addfinalizer(GAMES.reset)  # a tutorial may register a game
    names = {"__name__": "notebook"}  # no worker can import it, so what it defines must travel with its code
    for code, shown in CELL.findall(page.read_text(encoding="utf-8")):
        exec(code, names)
        assert capsys.readouterr().out == shown
    assert names["game"].events


def test_the_guides_for_lessons_and_labs_run_and_name_what_teach_offers():
    guides = [(ROOT / f"docs/writing-a-{kind}.md").read_text(encoding="utf-8") for kind in ("lesson", "lab")]
    names = {}
    for code, _ in CELL.findall("".join(guides)):
        exec(code, names)
    assert list(mcnb.experiment(names["starting_cash"], games=1).table["round"]) == [*range(1, 10)]
    pages = "".join([*guides, (ROOT / "docs/built-in-course.md").read_text(encoding="utf-8")])
    assert not [name for name in mcnb.teach.__all__ if not re.search(rf"[`.]{name}\b", pages)]
