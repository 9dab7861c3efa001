"""The course's home page, and the ways into the course."""

import pytest

import mcnb
from mcnb.course import catalogue
from mcnb.course.progress import Progress
from mcnb.games.million_club.lessons import CORE, EXTRA
from tests.ui.desk import Desk, Page


def contents(lang="en"):
    return Desk(lang=lang).act("page", "course")


def test_it_leads_to_every_lesson_and_lab_and_each_of_its_ways_opens():
    paths = set(contents().page.values("course"))
    wanted = {f"lesson/{each.name}" for each in (*CORE, *EXTRA)} | {"lesson/coached-game", "practice", "aid"}
    assert paths >= wanted | {
        f"{kind}/{name}" for kind in ("lab", "teacher") for name in catalogue.lab_names("million-club")
    }
    for path in paths - {
        f"{kind}/{name}" for kind in ("lab", "teacher") for name in catalogue.lab_names("million-club")
    }:
        desk = contents().act("course", path)
        assert not desk.notice, path
        assert "contents" not in [each.get("class") for each in desk.page.elements], path


def test_the_first_page_leads_to_the_next_lesson_that_is_not_done():
    assert "lesson" in Desk().page.values("course")
    assert Desk().act("course", "lesson").app.course.path == "lesson/first-round/1"
    Progress().finish("first-round")
    assert Desk().act("course", "lesson").app.course.path == "lesson/industries/1"
    assert "1 von 7 geschafft" in contents("de").page.text


def test_another_person_begins_at_the_beginning():
    Progress().finish("first-round")
    Progress().count(["MC-7.2"], is_right=False)
    desk = contents()
    assert "1 rule to revisit" in desk.page.text
    assert "people" in desk.page.values("dialog")
    assert "0 of 7 done" in desk.act("person-add", **{"new-person": "Ben"}).page.text
    assert "1 of 7 done" in desk.act("person-choose", "0").page.text


def test_a_damaged_progress_file_is_named(home):
    (home / "progress.json").write_text("{")
    assert "progress.json" in contents().page.text


def test_a_page_that_does_not_exist_is_named_and_the_page_stays():
    desk = contents().act("course", "<b>/x")
    assert "<b>/x" in desk.notice
    assert "<b>" not in desk.page.html
    assert "Economics labs" in desk.page.text


def test_a_notebook_shows_a_lesson_or_a_lab_by_its_name():
    assert CORE[2].title.text("de") in Page(mcnb.Lesson("Exchange", lang="de")._html).text
    assert "Supply chains" in Page(mcnb.Lab("supply chains")._html).text
    with pytest.raises(mcnb.Error, match="coached-game"):
        mcnb.Lesson("coached-gme")
    with pytest.raises(mcnb.Error, match="inequality"):
        mcnb.Lab("inequalty")


def test_a_page_that_cannot_be_drawn_gives_way_to_the_home_page(monkeypatch):
    monkeypatch.setattr("mcnb.games.million_club.ui.aid.page.AidPage.draw", lambda page, frame: 1 / 0)
    screen = mcnb.Lesson("exchange")
    screen._act({"act": "course", "value": "aid"}, [])
    assert "ZeroDivisionError" in Page(screen._html).text
    screen._act({"act": "page", "value": ""}, [])
    assert "Million Club" in Page(screen._html).texts
