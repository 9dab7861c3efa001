"""Imperial 2030 under Voila in real Chromium. A script error or an outside request fails a test."""

from playwright.sync_api import expect

from tests.games.imperial.tables import player, table
from tests.harness import watch
from tests.ui.browsing import answered, choose, click, move, open_file, visit

OUT_OF_SIGHT = """() => [...document.querySelectorAll(".lit:not(g), .lit .spot, .lit .action-name")]
  .map((each) => each.getBoundingClientRect())
  .filter(({ top, bottom, right }) => top < 0 || bottom > innerHeight || right > innerWidth).length"""
QUERY = "play=imperial-2030&pace=instant"


def spot(page, selector):
    """Where one aims: the middle of an outline's box may lie in another region or space."""
    return page.locator(f"{selector}:not(g), {selector} :is(.spot, .action-name)").first


def play(page, *moves):
    for each in moves:
        target = spot(page, move(each))
        target.wait_for()
        assert page.evaluate(OUT_OF_SIGHT) == 0, each
        answered(page, target.click)


def point_at(page, notation):
    spot(page, move(notation)).hover()
    return page.locator(".preview")


def draft(page, wishes):
    for nation in ("russia", "china", "india", "brazil", "usa", "europe"):
        for _ in range(2):
            name = page.locator(".turn h2").inner_text().partition(":")[0]
            play(page, f"buy {nation} {wishes[name, nation]}" if (name, nation) in wishes else "pass")


def test_a_game_from_the_set_up_to_the_score_by_clicking(open_dashboard):
    page = open_dashboard(QUERY)
    choose(page, "players", "2")
    page.select_option("[name=seat-1]", "human")
    page.check("[name=rule-draft]")
    page.click("summary:has-text('House rules')")
    page.fill("[name=rule-round_limit]", "4")
    click(page, "[data-act=start]")
    draft(page, {("Ann", "russia"): 9, ("Ben", "europe"): 12})
    log = page.locator(".log")

    play(page, "rondel import", "import army moscow")
    click(page, ".replies [data-value=fleet]")
    play(page, "import fleet murmansk", "pass", "rondel production-1", "produce all")

    play(page, "rondel maneuver-1", "pick fleet murmansk", "move north-atlantic")
    play(page, "pick army moscow", "move quebec")
    play(page, "rondel maneuver-1", "pick fleet london", "move north-atlantic", "pass", "pass")
    play(page, "pick army paris")
    expect(point_at(page, "move quebec")).to_contain_text("Paris → North Atlantic → Quebec")
    expect(page.locator(".route:visible")).to_have_count(1)
    play(page, "move quebec", "attack russia army")
    expect(log).to_contain_text("Battle in Quebec")

    expect(point_at(page, "rondel taxation")).to_contain_text("2 factories × 2 + 2 flags = 6 M")
    play(page, "rondel taxation", "rondel taxation", "rondel investor")
    expect(point_at(page, "buy russia 12")).to_contain_text("you would govern Russia")
    play(page, "buy russia 12")
    expect(log).to_contain_text("Ben takes over Russia from Ann")
    play(page, "rondel factory", "build berlin")

    # Ann: 37 − 9 + a bonus of 1 − a fee of 1 + 4 of interest. Ben: 37 − 12 + 2 − 12. No factor is above 0.
    expect(page.locator("dialog .total .points")).to_have_text(["32", "15"])
    click(page, "dialog .close")
    page.locator("[data-chart=power]").scroll_into_view_if_needed()
    expect(page.locator("[data-chart=power]")).to_contain_text("Russia 1")
    page.locator("[data-chart=money]").scroll_into_view_if_needed()
    expect(page.locator("[data-chart=money] .sankey-node", has_text="Russia 27")).to_have_count(1)


def test_on_a_phone_a_position_is_edited_and_an_army_moved_by_touch(dashboard_server, browser, tmp_path):
    table(player("china 9"), player("usa 9")).save(tmp_path / "start.toml")
    with browser.new_context(viewport={"width": 390, "height": 760}, has_touch=True, is_mobile=True) as phone:
        page = phone.new_page()
        seen = watch(page)

        def tap(selector):
            answered(page, spot(page, selector).tap)

        def tap_twice(notation):
            expect(spot(page, move(notation))).to_be_in_viewport()
            spot(page, move(notation)).tap()
            expect(page.locator(".turn .confirm")).to_be_in_viewport(ratio=1)
            tap(move(notation))

        visit(page, f"{dashboard_server.url}&{QUERY}")
        open_file(page, tmp_path / "start.toml")
        tap("nav [data-value=what-if]")
        tap("[data-act=side][data-value=position]")
        tap("[data-act='position:nation'][data-value=china]")
        tap("[data-act='position:region'][data-value=beijing]")
        tap(".footer [data-value=play-on]")
        tap("[data-act=play-on]")
        for each in ("rondel maneuver-1", "pick army beijing", "move korea"):
            tap_twice(each)
        expect(page.locator("[aria-label='Korea: 1 × Chinese army, Chinese flag']")).to_be_attached()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert (seen.outside, seen.errors) == ([], [])
