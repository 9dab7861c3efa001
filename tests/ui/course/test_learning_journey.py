"""In a real browser: the coached game, from there to practice, and the player aid on paper."""

import re
import zlib
from random import Random

from playwright.sync_api import expect

from tests.ui.browsing import MOVES, aim, answered, click, visit

GO_ON = "[data-act=heard]"


def test_a_learner_is_coached_practises_and_prints_the_aid(open_dashboard):
    page = open_dashboard("course=lesson/coached-game&pace=instant")
    play_with_the_coach(page)
    click(page, "dialog [data-value=practice]")
    practise(page)
    page = open_dashboard("course=aid")
    for lang in ("en", "de"):
        click(page, f"[data-act=lang][data-value={lang}]")
        print_the_aid(page)


def play_with_the_coach(page):
    random, heard = Random(1), []
    expect(page.locator(".coach")).to_contain_text("You play Yellow")
    while not page.locator("dialog").count():
        page.wait_for_selector(f"{GO_ON}, {MOVES}, dialog")
        if page.locator(GO_ON).count():
            heard.append(page.inner_text(".remark"))
            if len(heard) == 2:
                click(page, ".remark .rule-link")
                expect(page.locator("dialog .rule").first).to_be_visible()
                visit(page, page.url)
                assert page.inner_text(".remark") == heard[-1]
            expect(page.locator(GO_ON)).to_be_in_viewport(ratio=1)
            click(page, ".coach .switch" if len(heard) == 4 else GO_ON)
        elif count := page.locator(MOVES).count():
            target = page.locator(MOVES).nth(random.randrange(count))
            answered(page, lambda target=target: target.click(position=aim(target)))
    assert len(set(heard)) == len(heard) == 4
    expect(page.get_by_role("dialog").get_by_text("Play a full game")).to_be_in_viewport(ratio=1)


def practise(page):
    click(page, ".practice-bar [data-value='practice/exchange']")
    first = int(re.search(r"practice%2Fexchange%2F(\d+)", page.url)[1])
    page.fill("[name=answer]", "999")
    answered(page, lambda: page.press("[name=answer]", "Enter"))
    expect(page.locator(".verdict.wrong")).to_be_visible()
    expect(page.locator(".weak")).to_contain_text("To revisit")

    click(page, "[data-act=help]")
    click(page, "[data-act=another]")
    expect(page.locator(".kicker")).to_have_text(f"Practice (task code {first + 1})")
    click(page, ".practice-bar [data-value='practice/mixed']")
    expect(page.locator(".kicker")).to_contain_text("Revisiting")


def print_the_aid(page):
    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
        assert glyphs_in(pdf) >= len(page.text_content(".aid-sheet")) * 0.97

    page.emulate_media(media="print")
    assert (
        page.evaluate("parseFloat(getComputedStyle(document.querySelector('[data-rule]')).fontSize)") >= 10.6
    )  # 8 pt
    assert (
        page.locator(".aid-sheet").bounding_box()["width"] <= 719
    )  # A4 within its margins, so it isn't shrunk
    expect(page.locator(".mcnb > header")).to_be_hidden()
    page.emulate_media(media="null")


def glyphs_in(pdf):
    """Chromium leaves out what is cut off, so too few glyphs mean that the page isn't whole."""
    streams = (
        zlib.decompressobj().decompress(each) for each in re.findall(rb"(?s)>> stream\n(.*?)endstream", pdf)
    )
    return sum(len(run) // 4 for stream in streams for run in re.findall(rb"<([0-9A-F]+)> Tj", stream))
