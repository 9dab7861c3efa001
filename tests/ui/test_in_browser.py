"""The dashboard under Voila in real Chromium. A script error or an outside request fails a test."""

import random

import pytest
from playwright.sync_api import expect

import mcnb
from tests.games.tables import place, player, table
from tests.harness import serve, watch
from tests.ui.browsing import MOVES, answered, choose, click, move, open_file, play_to_the_end, step_of, visit

CLIPPED = """() =>
  [...document.querySelectorAll(".mcnb, .mcnb header, .turn, .turn .preview, .player, .cards, .card")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)
  .map((each) => `${each.className}: ${each.textContent.slice(0, 80)}`)"""


def saved(game, tmp_path):
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def in_the_lobby():
    """Yellow has four rotations for one factory at level 1."""
    game = table(player("factories:1"), player("transport:1"), round=2)
    return place(game, "lobby factories", "colonies", "lobby factories", "colonies")


def download(page, kind):
    click(page, "header [data-value=save]")
    with page.expect_download() as caught:
        click(page, f"[data-act=export][data-value={kind}]")
    click(page, "dialog .close")
    return caught.value.path()


def test_a_whole_game_by_clicking(open_dashboard):
    page = open_dashboard()
    click(page, "text=Play now")
    played = play_to_the_end(page, random.Random(1))
    sheet = page.locator("dialog")
    expect(sheet.locator(".bars .point")).to_have_count(7 * 4)
    totals = [int(text) for text in sheet.locator(".total .points").all_inner_texts()]
    click(page, "dialog .close")
    game = mcnb.load(download(page, "game"))
    assert game.decision is None
    assert totals == sorted((score.total for score in game.scores().values()), reverse=True)
    assert sum(each.startswith("place") for each in played) == 9 * 2


def test_bots_answer_by_themselves_and_the_log_opens_a_rule(open_dashboard):
    page = open_dashboard()
    click(page, "text=Play now")
    page.hover(move("place colonies"))
    expect(page.locator(".preview")).to_contain_text("you may buy one of the colonies drawn, for 2 M")
    page.click(move("place colonies"))
    expect(page.locator(".turn h2")).to_have_text("Your move: second pawn")
    expect(page.locator(".felt .place .pawn")).to_have_count(4)
    click(page, ".log li:has-text('Yellow goes to Colonies') .rule-link")
    expect(page.locator("dialog")).to_contain_text("Discs with seats")
    click(page, "text=All rules")
    page.fill("[type=search]", "forgiven loss")
    expect(page.locator(".rule:visible .rule-id")).to_have_text(["MC-7.3", "R8"])
    page.fill("[type=search]", "Rotate withdraw")
    expect(page.locator(".rule:visible .rule-id")).to_have_text(["MC-2.2"])


def test_a_double_click_plays_one_move(open_dashboard, tmp_path):
    page = open_dashboard()
    open_file(page, saved(in_the_lobby(), tmp_path))
    page.hover(move("develop factories:1"))
    answered(page, lambda: (page.mouse.down(), page.mouse.up()))
    expect(page.locator(f"{move('develop factories:2')}:hover")).to_be_visible()
    page.mouse.down(click_count=2)  # the second half arrives after the redraw
    page.mouse.up(click_count=2)
    click(page, "[data-act=hint]")
    expect(page.locator(".tray h3")).to_have_text("Your industries: 3 rotations left")


def test_the_keyboard_previews_and_plays(open_dashboard, tmp_path):
    page = open_dashboard()
    open_file(page, saved(in_the_lobby(), tmp_path))
    page.focus(".notice .close")
    page.keyboard.press("Tab")
    expect(page.locator(".preview")).to_contain_text("Develop Factories level 1")
    answered(page, lambda: page.keyboard.press("Enter"))
    answered(page, lambda: page.keyboard.press("Space"))
    expect(page.locator(f"{move('develop factories:3')}:focus")).to_be_visible()
    expect(page.locator("[data-chart=cycle]")).to_contain_text("■3")
    expect(page.locator("[data-chart=timeline]")).to_contain_text("Factories 3")


def test_a_click_on_a_price_step_goes_to_that_moment(open_dashboard, tmp_path):
    game = in_the_lobby()
    for level in (1, 2, 3):
        game.play(f"develop factories:{level}")
    page = open_dashboard()
    open_file(page, saved(game, tmp_path))
    page.locator(".entries").evaluate("(log) => (log.scrollTop = 150)")
    x, y = step_of(page, "timeline", 1)
    page.mouse.move(x, y)
    expect(page.locator("[data-chart=timeline] .point-label")).to_contain_text("Yellow develops Factories")
    answered(page, lambda: page.mouse.click(x, y))
    expect(page.locator(".turn")).to_contain_text("Looking back at round 2")
    expect(page.locator(".turn")).to_contain_text("Price of Factories: 1 → 2")
    expect(page.locator("[data-chart=cycle]")).to_contain_text("■2")
    expect(page.locator(".entries li").first).to_be_in_viewport(ratio=0.9)


def test_odd_names_a_curtain_and_german(open_dashboard):
    names = ["<b>O'Neil</b>", "=1+1", "$x$ & <img src=x>"]
    page = open_dashboard()
    choose(page, "players", "3")
    for seat, name in enumerate(names):
        page.fill(f"[name=name-{seat}]", name)
    page.select_option("[name=seat-1]", "human")
    click(page, "text=Start this game")
    expect(page.locator(".player .name")).to_have_text(names)
    expect(page.locator(MOVES)).to_have_count(0)
    click(page, "text=I am <b>O'Neil</b>")
    click(page, "[data-act=tab][data-value=points]")
    expect(page.locator("[data-chart=timeline]")).to_contain_text("<b>O'Neil</b>")
    expect(page.locator("[data-chart=timeline]")).to_contain_text("$x$ & <img")
    click(page, move("place colonies"))
    click(page, "[data-value=de]")
    expect(page.locator(".turn h2")).to_have_text("=1+1 ist dran")
    assert "'=1+1" in download(page, "log").read_text(encoding="utf-8-sig")


def test_bad_files_are_refused_in_the_page_and_the_game_stays(open_dashboard, tmp_path):
    page = open_dashboard()
    open_file(page, saved(in_the_lobby(), tmp_path))
    (tmp_path / "huge.json").write_bytes(b" " * 20_000_000)
    (tmp_path / "typo.toml").write_text('game = "million-club"\nrond = 2')
    for name, cause in (("huge.json", "limit is 8 MB"), ("typo.toml", 'Did you mean "round"?')):
        open_file(page, tmp_path / name)
        expect(page.get_by_role("alert")).to_contain_text(f"{name}: ")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    click(page, move("develop factories:1"))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_game_and_the_language_outlive_a_reload_and_a_restart(home, page, tmp_path):
    with serve(home=home) as first:
        visit(page, first.url)
        open_file(page, saved(in_the_lobby(), tmp_path))
        click(page, move("develop factories:1"))
        click(page, "[data-value=de]")
        page.reload()
        click(page, move("develop factories:2"))
        click(page, "[data-act=hint]")
    with serve("--port", str(first.port), home=home):
        page.reload()
        expect(page.locator(".tray h3")).to_have_text("Deine Industrien: noch 2 Drehungen")


@pytest.mark.parametrize(("players", "lang"), [(4, "en"), (6, "de")])
def test_it_fits_a_projector_without_scrolling_or_clipping(open_dashboard, tmp_path, players, lang):
    page = open_dashboard(f"lang={lang}")
    game, bot, kinds = mcnb.new_game("million-club", players, seed=2), mcnb.bot("standard", seed=1), set()
    while decision := game.decision:
        if game.position()["round"] >= 6 and decision.kind not in kinds:
            kinds.add(decision.kind)
            open_file(page, saved(game, tmp_path))
            for target in page.locator(".desk [data-preview]").all()[:9]:
                target.focus()
                assert page.evaluate(CLIPPED) == []
            assert page.evaluate("document.documentElement.scrollHeight") == 720
        game.play(bot(game.view()))
    assert len(kinds) > 8


def test_on_a_phone_the_first_tap_previews_and_the_second_plays(dashboard_server, browser):
    with browser.new_context(
        viewport={"width": 390, "height": 760}, has_touch=True, is_mobile=True
    ) as context:
        page = context.new_page()
        seen = watch(page)
        visit(page, dashboard_server.url)
        answered(page, page.get_by_text("Play now").tap)
        page.tap(move("place industries"))
        expect(page.locator(".preview")).to_contain_text("for 4 M")
        expect(page.locator(".preview")).to_be_in_viewport(ratio=1)
        expect(page.locator(".felt .pawn")).to_have_count(0)
        page.tap(move("place industries"))
        expect(page.locator(".log")).to_contain_text("Yellow goes to Industries")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert (seen.outside, seen.errors) == ([], [])


def test_the_browsers_back_and_forward_go_through_the_pages_and_keep_the_game(open_dashboard):
    page = open_dashboard()
    click(page, "[data-act=play-now]")
    click(page, "header [data-value=course]")
    click(page, "[data-value='lab/coordination']")
    choose(page, "lab-margin", "8")
    for step, shown in [(page.go_back, "contents"), (page.go_back, "play"), (page.go_forward, "contents")]:
        answered(page, step)
        expect(page.locator(f"main.{shown}")).to_be_visible()
    assert "page=course" in page.url
    click(page, "header [data-value=play]")
    click(page, "[data-act=lang][data-value=de]")
    assert page.locator(".rounds").evaluate("(pips) => pips.scrollWidth <= pips.clientWidth")
