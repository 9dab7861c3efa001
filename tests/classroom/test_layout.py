"""The projector and a phone can be read and tapped, in German, whose words are the longer ones."""

import secrets
from random import Random

import pytest
from playwright.sync_api import expect

from tests.classroom.rooms import Site
from tests.classroom.sockets import serve_class, teacher_of
from tests.harness import PATIENCE
from tests.layout import tap_faults, text_faults
from tests.ui.browsing import choose, click, visit

SCREENS = [(390, 720), (1024, 768), (1280, 720), (1280, 800), (1920, 1080)]
NAMES = ["Maximiliane", "Jo", "Anna-Sophie", "Muhammed", "Ben"]
CUT_SHORT = ".names bdi, .player .name, .who"  # names may end in an ellipsis


GAMES = ("million-club", "imperial-2030")  # a table of cards, and the larger of the two with a map


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A server, and for each game a class of 30 with the key of whoever is to move in its second round."""
    home, classes = tmp_path_factory.mktemp("class"), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MCNB_HOME", str(home))
        patch.setattr(secrets, "randbits", Random(1).getrandbits)
        site = Site()
        for game in GAMES:
            site.teacher.act("page", "classes").act("form", game=game).act("create", title="10b", seconds="0")
            site.join(*(f"{name} {letter}." for name in NAMES for letter in "ABCDEF"))
            site.teacher.act("start")
            first, round = site.room.tables[0], site.room.settings.first_round + 1
            while first.round < round or not first.awaited:
                site.room.move_on(first, first.turn)
            classes[game] = site.room.id, site.keys[first.awaited.name]
        site.server.close()
    with serve_class(home) as server:
        yield server, classes


@pytest.fixture(params=GAMES)
def lesson(school, request):
    server, classes = school
    id, key = classes[request.param]
    teacher = teacher_of(server).act("page", "classes").act("resume", id).act("page", "tables")
    teacher.act("pause", "no").socket.close()
    return server, key


def faults(page, width, height, within="body"):
    if page.viewport_size != (size := {"width": width, "height": height}):
        page.set_viewport_size(size)
        if page.locator(f"{within} [data-chart]").count():
            visit(page, page.url)  # or a chart would be caught gliding to its new size
    return [f"{width} x {height}: {each}" for each in text_faults(page, within, ignore=CUT_SHORT)]


def test_the_projector_fits_with_all_tables_and_with_one(lesson, page):
    visit(page, f"{lesson[0].url}&page=projector&show=all-0&lang=de")
    expect(page.locator(".side-by-side .panel")).to_have_count(8)
    found = [each for size in SCREENS for each in faults(page, *size)]
    assert page.locator("main").evaluate("(main) => main.scrollHeight <= main.clientHeight")
    choose(page, "projected", "1")
    found += [each for size in SCREENS[::-2] for each in faults(page, *size)]
    assert not found, "\n".join(found)


def test_a_phone_fits_at_the_table_and_in_the_primer(lesson, browser):
    server, key = lesson
    with browser.new_context(
        viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True, locale="de-DE"
    ) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(f"localStorage.setItem('mcnb-seat', '{key}')")
        phone = context.new_page()
        visit(phone, server.at("/join"))
        expect(phone.locator(".turn.yours")).to_be_visible()
        found = faults(phone, 390, 720) + tap_faults(phone, "header button, .turn button, .lit")
        assert min(each.bounding_box()["height"] for each in phone.locator("header button").all()) >= 44
        click(phone, "[data-value=primer]")
        found += faults(phone, 390, 720)
        while not phone.locator(".jump").count():  # its note shares a line with the dots
            for act in ("help", "help", "next"):
                click(phone, f"[data-act={act}]")
        found += faults(phone, 320, 640, "header") + faults(phone, 320, 640, ".turn")
        dots = [each.bounding_box() for each in phone.locator(".dots i").all()]
        assert all(
            dot["x"] + dot["width"] <= 320 and dot["width"] == pytest.approx(dot["height"], abs=0.5)
            for dot in dots
        )
        assert not found, "\n".join(found)
