"""Three friends with phones in real Chromium, from the QR code through a kill to the rematch."""

import random
import signal

from playwright.sync_api import expect

import mcnb
from tests.classroom.evenings import SCHOOL
from tests.classroom.sockets import get
from tests.classroom.test_in_browsers import phone, scanned, tap_a_move, whose_turn  # noqa: F401 (a fixture)
from tests.harness import serve
from tests.ui.browsing import choose

NAMES = ["<i>Ann</i>", "Ben", "Cem"]


def joined(page, url, name):
    """Without Plotly, which would take most of the test's time."""
    page.route("**/plotly-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(url)
    page.fill("[name=name]", name)
    page.tap("[data-act=join]")
    page.wait_for_selector(".company")
    return page


def test_three_friends_play_through_a_kill_to_the_rematch(home, page, phone):  # noqa: F811
    rng, computer, command = random.Random(1), page, ("friends", "--host", "127.0.0.1")
    with serve(*command, home=home) as first:
        computer.goto(first.url)
        computer.wait_for_selector(".qr")
        url = scanned(computer)
        assert url in first.output() and "█" in first.output() and "token" not in computer.url
        assert get(first, "/friends").headers["Location"] == "/join"
        phones = ann, ben, cem = [
            joined(phone(each), url, name) for each, name in zip(("en", "en", "de"), NAMES, strict=True)
        ]
        choose(ann, "bot", "level-1")
        ann.get_by_text("House rules", exact=True).tap()
        ann.fill("[name=A-closed_discs]", "1")
        ann.get_by_role("button", name="Start with 3 people").tap()
        for _ in range(3):
            tap_a_move(whose_turn(phones), rng)
        due = whose_turn(phones)
        table = due.locator(".desk .log").inner_text()
        first.stop(signal.SIGKILL)
        expect(cem.locator(".notice")).to_contain_text("Keine Verbindung")

    with serve(*command, home=home) as second:
        assert url in second.output()
        for each in (*phones, computer):
            expect(each.locator("body")).not_to_have_class("offline")
        assert due.locator(".desk .log").inner_text() == table
        while not (due := whose_turn(phones)).locator("dialog").count():
            tap_a_move(due, rng)

        with ben.expect_download() as download:
            ben.locator("dialog").get_by_role("button", name="Save").tap()
        download.value.save_as(file := home / download.value.suggested_filename)
        game = mcnb.load(file)
        assert game.decision is None and set(NAMES) < set(game.players)
        cem.locator("dialog").get_by_role("button", name="Analyse").tap()
        expect(cem.locator(".review")).to_contain_text("Die teuersten Entscheidungen")
        assert cem.evaluate("document.documentElement.scrollWidth") <= 390
        cem.get_by_role("button", name="Tisch").tap()
        for each in phones:
            each.locator("[data-act=rematch]").last.tap()
        tap_a_move(whose_turn(phones), rng)
        expect(computer.locator("main")).to_contain_text("Round 1 of 1")
        expect(computer.locator("main")).to_contain_text("Game 1: Million Club")
    assert not SCHOOL.search(first.output() + second.output()) and "Traceback" not in second.output()
