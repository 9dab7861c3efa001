"""Heart of Africa under Voila in real Chromium."""

from playwright.sync_api import expect

from tests.harness import watch
from tests.ui.browsing import MOVES, answered, choose, click, move, open_file, visit
from tests.ui.heart_of_africa.tables import player, table

# What can't be seen whole without scrolling.
CLIPPED = """() =>
  [...document.querySelectorAll("html, .hoa-tray, .hoa-tray > *, .hoa-players, .turn .preview")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)
  .map((each) => `${each.className}: ${each.textContent.slice(0, 80)}`)"""


def near_the_end(tmp_path):
    """Ada and Ben share the screen. Gold is worth 1."""
    ada = player(36, 24, {"cape": 4, "niger-delta": 3}, bonuses=["once"])
    ben = player(20, 3, {"limpopo": 2})
    keys = {"queue": ["4, build-post:3"], "neutrals": {"lake-chad": 1}, "round": 9}
    game = table(ada, ben, stones=[(2, 0), (0, 1)], **keys)
    game.bots = (None, None)
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def play(page, *moves):
    for notation in moves:
        page.wait_for_selector(MOVES)
        page.locator(move(notation)).first.hover()
        assert page.evaluate(CLIPPED) == []
        click(page, move(notation))


def take_seat(page, name):
    expect(page.locator(".curtain")).to_contain_text(name)
    click(page, "[data-act=lift-curtain]")


def test_an_auction_actions_both_palavers_and_scoring_up_to_the_end_and_then_the_editor(
    open_dashboard, tmp_path
):
    page = open_dashboard("play=heart-of-africa&pace=instant")
    expect(page.locator(".welcome")).to_contain_text("teaching adaptation")
    open_file(page, near_the_end(tmp_path))
    tray, preview = page.locator(".hoa-tray"), page.locator(".turn .preview")

    take_seat(page, "Ada")
    play(page, "bid 9")
    take_seat(page, "Ben")
    page.hover(move("bid 10"))
    expect(preview).to_contain_text("Ada 7")
    play(page, "pass")

    take_seat(page, "Ada")
    play(page, "neutral horn", "points build-post:3")
    click(page, ".land[data-value='from cape']")
    play(page, "move cape to limpopo", "move cape to limpopo")
    click(page, ".land[data-value='from niger-delta']")
    play(page, "move niger-delta to lake-chad", "move niger-delta to lake-chad", "raise gold")
    expect(page.locator(".hoa-pool")).to_contain_text("10")  # the bid, and 8 action points less 7
    play(page, "done", "palaver limpopo with Ben", "stake 4", "keep")
    expect(tray.locator(".sum td")).to_have_text(["= 16", "4 + ?"])
    play(page, "stand")

    take_seat(page, "Ben")
    expect(tray.locator(".sum td")).to_have_text(["4 + ?", "4 + ?"])
    play(page, "stake 3", "stand")
    take_seat(page, "Ada")
    expect(tray.locator(".sum td")).to_have_text(["= 16", "= 13"])
    play(page, "send zambezi-delta", "pass", "palaver lake-chad")
    expect(tray).to_contain_text("1 redraw left, from 14 stones")
    play(page, "redraw", "pay", "bonus once:3")

    # Gold 2, ivory 1 and the bonus 3 make 42.
    expect(page.locator("dialog .total .points")).to_have_text(["42", "20"])
    click(page, "dialog .close")
    click(page, "[data-act=tab][data-value=pool]")
    expect(page.locator("[data-chart=pool] .bartext")).to_have_text(["9", "1", "5", "3"])

    click(page, "header [data-value=home]")
    click(page, "[data-act=new-position]")
    choose(page, "position-players", "5")
    click(page, ".land[data-value=heart]")
    click(page, "[data-act='position:traders'][data-value='4 1']")
    expect(page.locator(".hoa-map .traders")).to_have_text(["P1"])
    assert page.evaluate(CLIPPED) == []


def test_the_map_stays_beside_the_coach_who_asks_for_a_first_bid(open_dashboard):
    page = open_dashboard("course=lesson/africa-coached-game&pace=instant")
    click(page, "[data-act=heard]")
    expect(page.locator(".coach.asking")).to_contain_text("Click a lit coast")
    play(page, "start cape")
    click(page, "[data-act=heard]")
    expect(page.locator(".coach.asking")).to_contain_text("Everyone speaks once")
    for part in (".hoa-map", ".hoa-tray .numbers", ".log"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)


def test_on_a_phone_a_turn_is_played_by_touch(dashboard_server, browser, tmp_path):
    screen = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**screen) as context:
        page = context.new_page()
        seen = watch(page)
        visit(page, f"{dashboard_server.url}&lang=de&pace=instant")
        open_file(page, near_the_end(tmp_path))

        def tap(selector):
            target = page.locator(selector).first
            expect(target).to_be_in_viewport(ratio=0.9)
            if target.get_attribute("data-act") == "move":
                target.tap()
                expect(page.locator(".preview-title")).to_be_in_viewport(ratio=1)
                target = page.locator(".confirm")
            answered(page, target.tap)

        lift_curtain = "[data-act=lift-curtain]"
        for each in (
            lift_curtain,
            move("bid 9"),
            lift_curtain,
            move("pass"),
            lift_curtain,
            move("neutral horn"),
        ):
            tap(each)
        for each in ("[data-value='from cape']", move("move cape to kalahari"), "[data-value=place]"):
            tap(each)
        tap(move("place atlas-coast"))
        expect(page.locator(move("done"))).to_be_in_viewport(ratio=0.9)
        expect(page.locator(".hoa-map .of-0.traders")).to_have_text(["A1", "A3", "A1", "A3"])
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert (seen.outside, seen.errors) == ([], [])


def test_the_bars_of_sources_fill_their_panel(open_dashboard, tmp_path):
    page = open_dashboard("play=heart-of-africa&chart=sources")
    open_file(page, near_the_end(tmp_path))
    chart = page.locator("[data-chart=sources]")
    expect(chart).to_contain_text("Ada 24")
    assert chart.locator(".barlayer").bounding_box()["width"] > chart.bounding_box()["width"] / 2
