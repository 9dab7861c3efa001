"""The hint, the advice and the review in real Chromium."""

from playwright.sync_api import expect

from tests.analysis.test_last_round import tie_break
from tests.ui.browsing import aim, click, move, open_file
from tests.ui.what_if.test_journeys import SPILLING
from tests.ui.what_if.test_review_tab import THROWN, WINNING, thrown_win

IDLE = ".mcnb:not([data-tick])"


def seated(open_dashboard, game, tmp_path):
    game.bots = (None, "standard")
    game.save(tmp_path / "game.json")
    page = open_dashboard()
    open_file(page, tmp_path / "game.json")
    return page


def put(page, notation):
    target = page.locator(move(notation))
    target.click(position=aim(target))


def test_a_hint_leads_to_the_advice_its_continuation_and_the_move(open_dashboard, tmp_path):
    page = seated(open_dashboard, tie_break(), tmp_path)
    click(page, "[data-act=hint]")
    expect(page.locator(f"{IDLE} .preview")).to_contain_text("Chance of winning 100%")
    expect(page.locator(".hinted")).to_have_attribute("data-value", "withdraw factories:4+4")

    page.get_by_text("All options").click()
    page.locator("button.option", has_text="Pass").click()
    expect(page.locator(".why")).to_contain_text("Wealth −2.0")
    page.get_by_text("See it played out").click()
    expect(page.locator(".cards-note")).to_contain_text("Imagined cards")
    page.keyboard.press("End")
    expect(page.locator(".turn")).to_contain_text("Blue wins")
    page.keyboard.press("Escape")
    expect(page.locator(".why h2")).to_have_text("Why: Pass")

    page.set_viewport_size({"width": 390, "height": 844})
    assert not page.evaluate(SPILLING)
    page.locator("button.option", has_text="Withdraw").click()
    expect(page.locator(".why h2")).to_contain_text("Withdraw")
    page.get_by_text("Play this").click()
    expect(page.locator(".player").first).to_contain_text("8 M")


def test_a_finished_game_is_reviewed_and_its_mistake_tried_again(open_dashboard, tmp_path):
    page = seated(open_dashboard, thrown_win(), tmp_path)
    click(page, "dialog >> text=Review")
    chart = page.locator("[data-chart=review-chances]")
    expect(chart).to_contain_text("Yellow")
    page.wait_for_selector(f"{IDLE} .mistakes li")
    chart.scroll_into_view_if_needed()
    mark = chart.locator(".textpoint").first.bounding_box()
    page.mouse.click(mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2)
    expect(page.locator(".turn h2")).to_contain_text("Yellow: second pawn")

    page.set_viewport_size({"width": 390, "height": 844})
    page.get_by_text("Try again").first.click()
    expect(page.locator(".cards-note", has_text="only what Yellow knew")).to_be_in_viewport()
    put(page, THROWN)
    expect(page.locator(".try")).to_contain_text("✗")
    expect(page.locator(".hinted")).to_have_count(0)
    put(page, WINNING)
    expect(page.locator(".try")).to_contain_text("✓ “Exchange, Factories” leaves a chance of 100%")
    assert not page.evaluate(SPILLING)
    page.get_by_text("Back to the review").click()
    expect(page.locator(".mistakes li").first).to_be_in_viewport()
