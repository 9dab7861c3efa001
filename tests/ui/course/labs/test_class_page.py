"""A lab's page on a class's games."""

import csv
import io
from urllib.parse import parse_qs, quote

import pytest
from playwright.sync_api import expect

from mcnb.course.labs import class_data
from tests.course.labs.classes import a_class, dealt, with_a_takeover
from tests.harness import serve
from tests.ui.browsing import click, visit
from tests.ui.desk import Desk

TITLE = "=7b <i>{x}</i>"


@pytest.fixture(autouse=True)
def written(home):
    games = with_a_takeover((None, None, "standard")), dealt(1, takeovers=False)
    class_data.write(a_class(*games, treatments="AB", title=TITLE, is_rehearsal=True))


def opened(path):
    return Desk().act("course", path)


def path(desk):
    return parse_qs(desk.address)["course"][0]


def fields(desk):
    return [each["name"] for each in desk.page.elements if each.get("name", "").startswith("lab-")]


def test_the_page_says_whose_games_it_shows_and_keeps_the_class():
    desk = opened("lab/inequality/class=c-1")
    assert path(desk) == "lab/inequality/class=c-1" and not fields(desk)
    for words in (TITLE, "A rehearsal", "2 tables with 7 seats, 1 of them", "A and B count together"):
        assert words in desk.page.text
    assert "<i>{x}" not in desk.everything_sent


def test_the_rows_are_the_classs_and_its_title_is_no_formula():
    desk = opened("lab/inequality/class=c-1")
    rows = list(csv.DictReader(io.StringIO(desk.download("").decode("utf-8-sig"))))
    assert list(desk.downloads) == ["inequality-class.csv"]
    assert [row["treatment"] for row in rows] == list("AAABBBB")
    assert {(row["class"], row["rehearsal"]) for row in rows} == {(f"'{TITLE}", "True")}


def test_a_treatment_can_be_seen_alone_also_after_a_reload():
    desk = opened("lab/merger-review/class=c-1/case=5")
    assert fields(desk) == ["lab-case", "lab-rule"] and "There was 1 takeover" in desk.page.text
    desk = opened(path(desk.act("treatment", "B")))
    assert path(desk) == "lab/merger-review/class=c-1/treatment=B" and not fields(desk)
    assert "allowed no takeovers" in desk.page.text and "Table 2 (B) · House rules" in desk.page.text


def test_the_switch_goes_to_simulated_games_and_back():
    desk = opened(path(opened("lab/supply-chains/class=c-1").act("source", "simulated")))
    assert "These figures are simulated" in desk.page.text and "lab-seed" in fields(desk)
    assert b"engine" in desk.download("") and b"7b" not in desk.download("")
    assert path(desk.act("source", "class")) == "lab/supply-chains/class=c-1"
    assert "the bank paid the students" in desk.page.text


def test_finding_out_switches_to_simulated_games_and_says_so():
    desk = opened("lab/coordination/class=c-1")
    assert "settled with simulated games" in desk.page.text
    desk = opened(path(desk.act("find-out"))).finish_work()
    assert "The result bears out" in desk.page.text and "These figures are simulated" in desk.page.text
    assert "The result bears out" in desk.act("source", "class").page.text and "revealed" not in path(desk)


def test_the_next_lab_and_the_notes_keep_the_class_where_it_is_taken():
    links = opened("lab/coordination/class=c-1/simulated").page.values("course")
    assert "lab/invest-or-pay-out/class=c-1" in links
    notes = opened(next(each for each in links if each and each.startswith("teacher")))
    assert "lab/coordination/class=c-1/simulated" in notes.page.values("course")
    assert "lab/your-own-strategy" in opened("lab/inequality/class=c-1").page.values("course")


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("coordination/class=gone", "not on this computer"),
        ("coordination/class=..", "not on this computer"),
        ("coordination/class=c-1", "The file is damaged"),
        ("your-own-strategy/class=c-1", "does not run on a class’s games"),
    ],
)
def test_a_class_that_cannot_be_had_gives_a_message_and_the_ordinary_lab(home, address, message):
    (home / "classes/c-1/games.json").write_text("[")
    desk = opened(f"lab/{address}")
    assert message in desk.page.text and fields(desk) and "class" not in path(desk)


def test_a_class_decides_its_own_case_in_the_browser_and_goes_on(home, page):
    with serve(home=home) as server:
        visit(page, f"{server.url}&course={quote('lab/merger-review/class=c-1')}")
        expect(page.locator(".lab-source b")).to_have_text(TITLE)
        expect(page.locator("figure").first.locator(".main-svg .trace").first).to_be_attached()
        click(page, "[data-act=vote]")
        page.reload()
        expect(page.locator("[data-act=vote]").first).to_have_attribute("aria-pressed", "true")
        page.get_by_text("Next lab").click()
        expect(page.locator(".question h2")).to_have_text("Limited liability")
        expect(page.locator(".lab-source b")).to_have_text(TITLE)
