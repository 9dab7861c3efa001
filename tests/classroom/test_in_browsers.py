"""A teacher and phones in real Chromium, from the QR code to the export."""

import csv
import io
import random
import re
import signal
import zipfile
from contextlib import ExitStack

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.classroom.sockets import serve_class
from tests.harness import PATIENCE, eventually, watch
from tests.ui.browsing import MOVES, aim, choose, click, visit

NAME = "<i>Ann</i>"


@pytest.fixture
def phone(browser):
    """Makes phones, each with a storage of its own."""
    watches = []
    with ExitStack() as contexts:

        def make(locale="en-GB"):
            size = {"width": 390, "height": 664}
            context = contexts.enter_context(
                browser.new_context(viewport=size, has_touch=True, is_mobile=True, locale=locale)
            )
            context.set_default_timeout(PATIENCE * 1000)
            page = context.new_page()
            watches.append(watch(page))
            return page

        yield make
    assert not [each for each in watches if each.errors or each.outside]


def scanned(page):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def joined(phone, url, name):
    visit(phone, url)
    phone.fill("[name=name]", name)
    phone.tap("[data-act=join]")
    phone.wait_for_selector(".lesson")
    return phone


def tap_a_move(phone, rng):
    """The first tap shows what it brings, and the button plays it."""
    turn, moves = phone.get_attribute(".mcnb", "data-turn"), phone.locator(f".desk {MOVES}")
    target = moves.nth(rng.randrange(moves.count())) if moves.count() else phone.locator(MOVES).first
    target.tap(position=aim(target))
    expect(phone.locator(".turn .preview-title")).to_be_visible()
    phone.tap(".confirm")
    expect(phone.locator(".mcnb")).not_to_have_attribute("data-turn", turn)


def whose_turn(phones):
    return eventually(
        lambda: next((each for each in phones if each.locator(".turn.yours, dialog").count()), None), "a turn"
    )


def test_a_class_from_the_qr_code_to_the_export(home, page, phone):
    rng, teacher = random.Random(1), page
    with serve_class(home) as server:
        visit(teacher, server.url)
        assert "token" not in teacher.url
        choose(teacher, "size", "3")
        choose(teacher, "rounds", "1")
        choose(teacher, "seconds", "20")
        teacher.get_by_role("button", name="Open the class").click()
        with teacher.expect_popup() as opened:
            teacher.get_by_role("link", name="Projector").click()
        projector = opened.value
        projector.wait_for_selector(".qr")
        url = scanned(projector)
        phones = [joined(phone(), url, NAME), joined(phone(), url, NAME)]
        expect(projector.locator(".chip")).to_have_text([NAME, f"{NAME} 2"])
        phones[0].locator('[data-value="place industries"]').tap()
        phones[0].tap(".confirm")
        expect(phones[0].locator(".verdict.right")).to_be_visible()

        teacher.get_by_role("button", name="Start the game").click()
        teacher.get_by_role("button", name="Pause all").click()
        phones.append(joined(phone("de-AT"), url, "Late"))
        teacher.get_by_role("button", name="Give a bot’s seat").click()
        expect(phones[2].locator(".player.own .name")).to_have_text("Late")
        expect(phones[2].locator("nav [aria-current]")).to_have_text("Tisch 1")
        phones[1].tap("[data-act=lang][data-value=de]")
        expect(phones[1].locator(".turn h2")).to_have_text("Pause")
        phones[1].reload()
        expect(phones[1].locator(".player.own .name")).to_have_text(f"{NAME} 2")
        expect(phones[1].locator(".where")).to_have_text("Runde 1 von 1")
        expect(projector.locator(".side-by-side polyline")).to_have_count(3)

        teacher.get_by_role("button", name="Paused: go on").click()
        slow = whose_turn(phones)
        expect(slow.locator(".countdown.urgent")).to_be_visible()
        expect(slow.locator(".preview")).to_contain_text(re.compile("time ran out|Zeit war um"))
        while not (next_up := whose_turn(phones)).locator("dialog").count():
            tap_a_move(next_up, rng)
        for each in phones:
            expect(each.locator("dialog .sheet .total")).to_be_visible()
            assert each.evaluate("document.documentElement.scrollWidth") <= 390

        with teacher.expect_popup() as opened:
            teacher.get_by_role("link", name="Review").click()
        expect(opened.value.get_by_role("heading", name="Luck of the cards")).to_be_visible()
        opened.value.close()
        teacher.locator(".controls-bar").get_by_role("button", name="Debrief").click()
        expect(teacher.locator(".comparisons .js-plotly-plot")).to_have_count(3)
        teacher.get_by_role("button", name="Export and labs").click()
        teacher.get_by_label("With the students’ names").check()
        with teacher.expect_download() as download:
            teacher.get_by_role("button", name="CSV files").click()
        with zipfile.ZipFile(download.value.path()) as archive:
            students, moves = (
                [*csv.DictReader(io.TextIOWrapper(archive.open(f"{name}.csv"), "utf-8-sig"))]
                for name in ("students", "moves")
            )
        assert [row["name"] for row in students] == [NAME, f"{NAME} 2", "Late"]
        assert {"student", "timeout"} <= {row["made_by"] for row in moves}
        assert len(server.output().splitlines()) == 3, server.output()


def test_pages_come_back_by_themselves_after_a_kill_and_a_question_reaches_the_phone(home, page, phone):
    rng, teacher = random.Random(1), page
    with serve_class(home) as first:
        visit(teacher, first.url)
        choose(teacher, "size", "2")
        choose(teacher, "seconds", "0")
        teacher.fill("[name=title]", "10b")
        teacher.reload()
        expect(teacher.locator("[name=title]")).to_have_value("10b")
        expect(teacher.locator("[name=size]")).to_have_value("2")
        teacher.press("[name=title]", "Enter")
        ann = joined(phone(), teacher.get_attribute(".qr", "href"), "Ann")
        click(teacher, "[data-act=start]")
        click(teacher, ".table-card [data-value='student/1']")
        teacher.fill("[name=new-name]", "Annie")
        tap_a_move(whose_turn([ann]), rng)
        log = whose_turn([ann]).locator(".log").inner_text()
        first.stop(signal.SIGKILL)
        expect(ann.locator(".notice")).to_contain_text("No connection")

    with serve_class(home, "--port", str(first.port)):
        for each in (ann, teacher):
            expect(each.locator("body")).not_to_have_class("offline")
        assert ann.locator(".log").inner_text() == log
        expect(teacher.locator("dialog [name=new-name]")).to_have_value("Annie")
        click(teacher, "dialog .close")
        tap_a_move(ann, rng)

        teacher.get_by_role("button", name="Ask the class").click()
        teacher.get_by_role("button", name="A position from a bots’ game").click()
        expect(ann.locator(".turn h2")).to_contain_text("what should")
        target = ann.locator(MOVES).first
        target.tap(position=aim(target))
        ann.tap(".confirm")
        expect(ann.locator(".turn")).to_contain_text("Your answer")
        expect(teacher.locator(".tally li b")).to_have_text("1")
        teacher.get_by_role("button", name="Reveal").click()
        teacher.get_by_role("button", name="Play the favourite out").click()
        expect(teacher.locator(".turn")).to_contain_text("A typical way on")
        expect(ann.locator(".turn")).to_contain_text("The advisor")


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_plan_prints_on_one_page(home, page, lang):
    with serve_class(home, "--lang", lang) as server:
        visit(page, server.url)
        click(page, "[data-value=plan]")
        assert page.pdf(format="A4").count(b"/Type /Page\n") == 1
