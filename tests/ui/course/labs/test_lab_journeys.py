"""Every lab and its teacher's notes in real Chromium."""

import re

from playwright.sync_api import expect

from mcnb.course import catalogue
from tests.ui.browsing import answered, choose, click

SPILLING = """() => [...document.querySelectorAll(".mcnb, .mcnb header, main, main section")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.className)"""


def go_to(page, path, heading):
    page.click(f'[data-act=course][data-value="{path}"]')
    expect(page.locator("main.lab" if path.startswith("lab") else "main.lab-notes")).to_contain_text(heading)


def expect_a_drawn_exhibit(page):
    expect(page.locator("figure").first.locator("table, .main-svg .trace").first).to_be_attached()


def test_each_lab_opens_with_a_result_takes_a_control_and_has_notes_for_the_teacher(open_dashboard):
    page = open_dashboard("course=lab/supply-chains")
    for number, lab in enumerate(catalogue.labs("million-club")):
        title, (key, default, options, _) = str(lab.say("title")), lab.controls[0]
        if number:
            go_to(page, f"lab/{lab.name}", title)
        expect_a_drawn_exhibit(page)
        for part in (".question", ".lab-controls", "figure"):
            expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)

        page.select_option(f"[name=lab-{key}]", str(next(each for each in options if each != default)))
        expect(page).to_have_url(re.compile(f"{key}%3D"))
        expect(page.locator("[data-act=reset]")).to_be_enabled()
        expect_a_drawn_exhibit(page)

        go_to(page, f"teacher/{lab.name}", title)
        expect_a_drawn_exhibit(page)
        if number % 2:
            page.go_back()
        else:
            go_to(page, f"lab/{lab.name}", title)
        expect(page.locator("[data-act=reset]")).to_be_enabled()
        assert not page.locator(".notice").count()


def test_a_class_predicts_finds_out_reloads_and_takes_the_data(open_dashboard):
    page = open_dashboard("course=lab/supply-chains")
    page.locator(".exercises summary").first.click()
    scrolled = page.evaluate("document.querySelector('main').scrollTop")
    page.wait_for_selector(".mcnb:not([data-tick])")
    expect(page.locator(".exercises details p").first).to_be_visible()
    assert page.evaluate("document.querySelector('main').scrollTop") == scrolled > 0
    expect(page.locator(".lab-controls")).to_be_in_viewport()

    choose(page, "lab-pass_through", "100")
    expect(page.locator("figure").nth(1)).to_contain_text("100% passed on")
    answered(page, lambda: page.fill("[name=hands-transport]", "9"))
    click(page, "[data-act=find-out]")
    expect(page.locator("[name=lab-pass_through]")).to_have_value("50")
    with page.expect_download() as caught:
        page.click("[data-act=export]")
    assert "engine,,transport,margin_change,-4" in caught.value.path().read_text(encoding="utf-8-sig")

    size = "() => parseFloat(getComputedStyle(document.querySelector('.xtick text')).fontSize)"
    usual = page.evaluate(size)
    click(page, "[data-act=projector]")
    page.wait_for_function(f"({size})() > 1.3 * {usual}")
    page.reload()
    expect(page.locator(".projected .outcome")).to_contain_text("9 of 9 saw it coming")

    click(page, "[data-act=projector]")
    click(page, "[data-act=lang][data-value=de]")
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate(SPILLING) == []
    go_to(page, "teacher/supply-chains", "Lernziele")
    expect(page.locator("[data-act=print]")).to_be_enabled()
    assert page.evaluate(SPILLING) == []
    page.set_viewport_size({"width": 1280, "height": 720})
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2
