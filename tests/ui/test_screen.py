"""What the page's script and style sheets do under a finger, a mouse and a keyboard."""

import pytest
from playwright.sync_api import expect

import mcnb
from mcnb.core.registry import ENGINES
from tests.layout import tap_faults, text_faults
from tests.ui.browsing import move, step_of
from tests.ui.desk import Desk
from tests.ui.stage import staged
from tests.ui.test_in_browser import in_the_lobby
from tests.ui.test_tables_on_screens import games_at

SMALLEST_FIELD = (
    """(fields) => Math.min(...fields.map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
)
IS_AS_DRAWN = """(shown, html) => {
  const drawn = new DOMParser().parseFromString(html.replaceAll("<!--layer-->", ""), "text/html");
  return shown.isEqualNode(drawn.querySelector(".theatre"));
}"""


@pytest.fixture(scope="module")
def phone(browser):
    with staged(browser, "phone") as stage:
        yield stage


@pytest.fixture
def laptop(browser):
    with staged(browser, "laptop") as stage:
        yield stage


def redrawing():
    return Desk(lang="de").act("course", "lesson/africa-neutrals/2")


def test_a_choice_stays_in_sight_for_its_second_tap_when_its_preview_grows(phone):
    phone.show(redrawing())
    target = phone.page.locator(move("redraw"))
    target.evaluate("(target) => target.scrollIntoView({ block: 'end' })")
    phone.touch(move("redraw"))
    expect(phone.page.locator(".preview")).to_contain_text("Neu ziehen")
    assert phone.shows(move("redraw"))
    phone.tap(move("redraw"))
    expect(phone.page.locator(".verdict.right")).to_be_visible()


def test_in_a_narrow_window_a_preview_does_not_cover_what_the_mouse_points_at(laptop):
    laptop.page.set_viewport_size({"width": 390, "height": 720})
    laptop.show(redrawing())
    assert tap_faults(laptop.page, ".lit") == []


def test_the_page_holds_still_through_a_slow_press(laptop):
    page, desk = laptop.page, Desk().act("course", "lesson/first-round/1")
    page.clock.install()
    laptop.show(desk)
    page.hover(move("place colonies"))
    page.mouse.down()
    laptop.send(desk.act("page", "rules"))
    page.clock.run_for(2000)
    page.mouse.up()
    assert [each["value"] for each in page.evaluate("sent")] == ["place colonies"]
    expect(page.locator("main.lesson")).to_have_count(0)


def test_charts_appear_by_themselves_after_a_failed_download_of_plotly(laptop):
    laptop.page.route("**/plotly.js", lambda route: route.abort(), times=1)
    with laptop.page.expect_event("requestfailed"):
        laptop.send(Desk(mcnb.new_game("million-club", seed=1)).act("tab", "sources"))
    expect(laptop.page.locator("[data-chart=sources] .main-svg").first).to_be_visible()


def rotated():
    game = in_the_lobby()
    for level in (1, 2):
        game.play(f"develop factories:{level}")
    return Desk(game)


def test_the_charts_of_a_table_need_no_plotly_and_fit_any_width_without_python(laptop):
    page = laptop.page
    laptop.show(rotated())
    labels = page.locator("[data-chart=timeline] text:visible", has_text="■")
    expect(labels).to_have_text(["■ Factories 3"])
    page.set_viewport_size({"width": 390, "height": 720})
    expect(labels).to_have_text(["■ 3"])
    assert text_faults(page, ".charts") == []
    assert page.evaluate("[typeof Plotly, sent]") == ["undefined", []]


def test_a_label_tells_of_the_point_under_the_mouse_as_it_is_now_and_names_stay_text(laptop):
    page, game = laptop.page, mcnb.new_game("million-club", ["A", "<i>Ben</i>", "C"], seed=1)
    laptop.show(desk := Desk(game).act("tab", "points"))
    label = page.locator(".point-label")
    page.mouse.move(*step_of(page, "timeline", 0))
    expect(label).to_have_count(1)
    page.mouse.move(0, 0)
    expect(label).to_have_count(0)
    box = page.locator("[data-chart=cycle] circle").first.bounding_box()
    page.mouse.move(box["x"] + 3, box["y"] + box["height"] / 2)
    expect(label).to_contain_text("<i>Ben</i>: 1")
    laptop.show(desk.act("lang", "de"))
    expect(label).to_contain_text("Fabriken")
    page.mouse.down()
    page.mouse.up()
    assert page.evaluate("sent") == []


def test_a_tap_on_a_step_goes_there_and_leaves_its_label_in_sight(phone):
    phone.show(rotated())
    phone.page.touchscreen.tap(*step_of(phone.page, "timeline", 1))
    phone.answer()
    expect(phone.page.locator(".turn")).to_contain_text("Price of Factories: 1 → 2")
    expect(phone.page.locator(".point-label")).to_contain_text("Yellow develops Factories")
    assert phone.shows(".point-label") and text_faults(phone.page, ".point-label") == []


HOLD_THE_PAUSE = """() => {
  const usual = setTimeout;
  window.setTimeout = (call, ms) => (ms === 1000 ? ((window.endThePause = call), -1) : usual(call, ms));
}"""


@pytest.mark.parametrize("name", ["debt", "power"])  # Plotly's, and a drawing
def test_a_chart_out_of_sight_shows_nothing_old_and_waits_for_a_print_a_pause_or_a_scroll(laptop, name):
    page, desk = laptop.page, Desk(mcnb.new_game("imperial-2030", 4, seed=1))
    chart = page.locator(f"[data-chart={name}]")
    laptop.show(desk)
    page.evaluate(HOLD_THE_PAUSE)
    for lang, nation, occasion in (
        ("de", "Russland", page.pdf),
        ("en", "Russia", lambda: page.evaluate("endThePause()")),
        ("de", "Russland", chart.scroll_into_view_if_needed),
    ):
        laptop.send(desk.act("lang", lang))
        expect(chart).to_have_css("opacity", "0")
        occasion()
        expect(chart).to_contain_text(nation)
    expect(chart).to_have_css("opacity", "1")


def test_a_map_that_is_patched_move_by_move_is_the_one_that_python_drew(laptop):
    game = games_at("imperial-2030", 4, ("destination",))["destination"].copy()
    desk, bot = Desk(game), mcnb.bot("standard", seed=1)
    for lang in ["en"] * 6 + ["de"]:
        laptop.send(desk.act("lang", lang))
        assert laptop.page.locator(".theatre").evaluate(IS_AS_DRAWN, desk.page.html)
        desk.act("move", bot(game.view()))


def test_enter_starts_the_game_that_is_set_up_and_a_mistake_keeps_what_was_typed(laptop):
    page = laptop.page
    laptop.show(Desk(lang="de"))
    page.fill("[name=name-0]", "Ada")
    page.fill("[name=seed]", "abc")
    page.keyboard.press("Enter")
    laptop.answer()
    expect(page.get_by_role("alert")).to_contain_text('Seed: "abc" geht nicht.')
    expect(page.locator("[name=seed]")).to_have_value("abc")
    page.fill("[name=seed]", "7")
    page.press("[name=name-0]", "Enter")
    laptop.act()
    assert laptop.desk.playback.game.players[0] == "Ada"


@pytest.mark.parametrize("game", ENGINES)
def test_on_a_phone_an_editors_error_is_in_sight_wherever_the_page_is_scrolled(phone, game):
    desk = Desk(lang="de").act("game", game).act("new-position")
    phone.show(desk)
    phone.page.click("summary:has-text('Hausregeln')")
    phone.page.locator("[name^=position-rule-]:not([type=checkbox])").first.fill("abc")
    phone.page.keyboard.press("Enter")
    phone.answer()
    expect(phone.page.locator(".problem")).to_contain_text("abc")
    for top in (0, 10_000):
        phone.page.locator(".desk").evaluate("(desk, top) => desk.scrollTo(0, top)", top)
        assert phone.shows(".problem")


def test_no_field_is_so_small_that_a_phone_zooms_in_on_it(phone):
    desk = Desk()
    for act in ("form", "play-now", "new-position"):
        phone.show(desk.act(act))
        assert (
            phone.page.locator("input[name]:not([type=checkbox]), select").evaluate_all(SMALLEST_FIELD) >= 16
        )
