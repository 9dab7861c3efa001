"""What the table shows, and where each option is clicked."""

import random
import re
from dataclasses import replace
from pathlib import Path

import mcnb
from mcnb.games.imperial.engine.rules import DECISIONS
from mcnb.games.imperial.ui import atlas, style
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.html import render
from tests.games.imperial.tables import GAME, maneuver, march, player, position, sail, table
from tests.games.own_rules import Tax
from tests.games.tables import play
from tests.ui.desk import Desk, Page

BOARD = board_of(GAME)


def drawn(game, lang="en", **scene):
    return Page(render(BOARD.table(Scene(BOARD, game.view(), game.events[-1], **scene)), lang))


def seated(game):
    return Desk(game, [None] * len(game.players)).act("pace", pace="instant")


def having(page, cls):
    return [each for each in page.elements if cls in each.get("class", "").split()]


def labels(page):
    return {each.get("aria-label") for each in page.elements}


def clickable(game):
    """The moves that take one click, or two."""
    first = drawn(game)
    second = [drawn(game, selected=each) for each in first.values("select") if each not in atlas.SHAPES]
    return {"pass"} | {move for page in (first, *second) for move in page.values("move")}


def rare_decisions():
    russia = {"armies": "urumqi hostile, urumqi hostile, urumqi, urumqi"}
    yield play(maneuver(russia=russia, china={"factories": "beijing, urumqi"}), "destroy urumqi")
    usa, brazil = {"fleets": "caribbean-sea"}, {"flags": "colombia"}
    yield sail(maneuver(turn="usa", usa=usa, brazil=brazil), "caribbean-sea", "move north-pacific")
    yield either_ocean()
    many = "alaska canada quebec mexico peru argentina guinea nigeria congo iran turkey japan korea ukraine"
    yield play(maneuver(russia={"armies": "mongolia, kazakhstan", "flags": many.split()}), "pass")
    russia = {"treasury": 9, "rondel": "maneuver-2"}
    yield play(table(player("russia 9"), player(), russia=russia), "rondel import")


def either_ocean():
    usa = {"armies": "chicago", "fleets": "caribbean-sea, north-pacific"}
    return march(play(maneuver(turn="usa", usa=usa), "pass"), "chicago", "move colombia")


def test_every_option_of_every_kind_of_decision_can_be_clicked():
    game, rng = mcnb.new_game(GAME, 3, seed=1, rules={"draft": True, "round_limit": 30}), random.Random(1)
    samples = {each.decision.kind: [each] for each in rare_decisions()}
    while game.decision:
        if len(kept := samples.setdefault(game.decision.kind, [])) < 2:
            kept.append(game.copy())
        game.play(rng.choice(game.decision.options))
    assert samples.keys() == DECISIONS.keys()
    for kind, games in samples.items():
        for each in games:
            assert clickable(each) == {"pass", *each.decision.options}, kind
            assert BOARD.guide(Scene(BOARD, each.view())).text("de")


def test_the_rondel_gives_each_fee_and_says_why_a_space_is_barred():
    page = drawn(table(player("china 9", 6), player(), china={"power": 11, "rondel": "investor"}))
    assert re.findall(r'class="fee[^>]*>(.*?)<', page.html) == ["0", "0", "0", "−3", "−6", "−9"]
    assert page.values("move")[-1] == "rondel factory"
    assert len(page.barred()) == 3 and all("IM-3.4" in why for why in page.barred().values())


def test_the_map_names_what_stands_in_a_region_and_stripes_a_blocked_one():
    russia = {"armies": "beijing hostile, beijing hostile, urumqi, korea", "flags": "korea"}
    page = drawn(table(russia=russia))
    assert {
        "Beijing: 2 × hostile Russian army, armaments factory",
        "Urumqi: 1 × friendly Russian army",
        "Korea: 1 × Russian army, Russian flag",
    } <= labels(page)
    assert [each["href"] for each in having(page, "blocked")] == ["#imperial-beijing"]


def test_pointing_at_a_unit_shows_its_reach_unless_a_lesson_keeps_it_back():
    def reach(**scene):
        shown = re.search('<g class="reach">(.*?)</g>', drawn(game, **scene).html)[1]
        return re.findall('href="#imperial-(.*?)"', shown)

    game = maneuver(russia={"armies": "quebec"})
    assert (reach(), reach(hidden_parts=["reach"])) == (["canada", "new-york"], [])


def test_a_lit_region_has_its_route_by_rail_and_sea():
    russia = {"armies": "novosibirsk", "fleets": "sea-of-japan, china-sea"}
    page = drawn(march(play(maneuver(russia=russia), "pass"), "novosibirsk"))
    stops = re.search(r'data-value="move philippines".*?<path d="([^"]*)" class="stops"', page.html)[1]
    assert stops == atlas.dots(["novosibirsk", "vladivostok", "sea-of-japan", "china-sea", "philippines"])


def test_each_convoy_has_a_button_and_a_line():
    page = drawn(either_ocean())
    assert page.values("move") == ["via caribbean-sea", "via north-pacific"]
    assert len(having(page, "route")) == 2


def test_a_click_on_a_region_out_of_reach_names_the_rule():
    desk = seated(march(maneuver(russia={"armies": "moscow"}), "moscow"))
    assert not having(desk.page, "why-not")
    assert "IM-5.3" in re.search('class="why-not".*?</div>', desk.act("select", "china-sea").page.html)[0]
    assert not having(desk.act("select", "").page, "why-not")


def investing():
    """Ben has the investor card and 6 M. He holds India's 2 and 6."""
    ann, ben = player("india 9, russia 9"), player("india 2, india 6, china 9", 4)
    return play(table(ann, ben, russia={"treasury": 9}), "rondel investor")


def test_a_bond_is_bought_if_cash_allows_and_else_upgraded_to_from_the_dearest():
    moves = drawn(investing()).values("move")
    assert [move for move in moves if "india" in move] == ["buy india 4", "upgrade india 6 to 12"]


def test_the_bond_to_hand_back_is_chosen_by_a_click_and_let_go_by_another():
    desk = seated(investing()).act("select", "india 2")
    assert desk.page.values("move") == ["upgrade india 2 to 4", "pass"]
    assert "buy india 4" in desk.act("select", "none").page.values("move")


def test_a_hint_that_takes_two_clicks_is_shown_at_once():
    importing = play(table(russia={"treasury": 3}), "rondel import")
    for game, hint in ((investing(), "upgrade india 2 to 4"), (importing, "import fleet murmansk")):
        assert hint not in drawn(game).values("move")
        assert [each["data-value"] for each in having(drawn(game, hinted=hint), "hinted")] == [hint]


def test_pointing_at_a_nation_foretells_its_interest_and_tax():
    china = {"treasury": 4, "flags": "korea, japan", "armies": "korea"}
    page = drawn(table(player("china 12"), player("china 6, russia 2"), china=china))
    outlook = Page(having(page, "explained")[1]["data-preview"]).text
    assert "would owe 8 M of interest, and has 4 M" in outlook and "4 M short" in outlook
    assert "6 M of revenue and 1 power, less 1 M of pay and a bonus of 1 M" in outlook


def test_what_has_just_been_paid_is_tagged_on_both_accounts():
    desk = Desk(investing(), [None, None]).act("move", "buy india 4")
    assert re.findall('class="delta[^>]*>(.*?)<', desk.page.html) == ["+4", "−4"]


def test_an_own_rule_s_payment_is_tagged_too():
    creditors = position(player("russia 12"), player("china 9", 2), russia={"treasury": 5})
    game = play(
        mcnb.load(creditors, rules={"tax": Tax(60, "china"), "investor_income": 0}), "rondel investor"
    )
    assert re.findall('class="delta[^>]*>(.*?)<', drawn(game).html) == ["+3", "−3"]


def test_the_log_leaves_out_the_picking_of_a_unit():
    desk = seated(march(maneuver(russia={"armies": "moscow"}), "moscow", "move ukraine"))
    assert "moves to Ukraine" in desk.page.text and "picks" not in desk.page.text


def test_a_government_that_was_ousted_is_told_so():
    game = play(investing(), "upgrade india 6 to 12")
    assert [event.rule for event in game.events if BOARD.befalls(event, 0)] == ["IM-9.6"]


MARKS = [
    *("nation usa", "treasury usa", "government usa", "bonds usa", "bond usa 4", "power", "power usa"),
    *("region japan", "tax-chart", "rondel", "space 3", "player 1", "cash 1", "worth 1", "investor-card"),
]


def test_each_mark_and_hidden_part_of_a_lesson_shows_also_on_a_table_drawn_before():
    plain = Scene(BOARD, table(russia={"power": 5}).view())

    def html(**changes):
        return render(BOARD.table(replace(plain, **changes)), "en")

    for mark in MARKS:
        assert not re.search(r"mark(ed)?\b", html())
        assert re.search(r"mark(ed)?\b", html(marks=[mark])), mark
    for hidden_part in ("previews", "fees", "factors", "tax", "worth"):
        assert html() != html(hidden_parts=[hidden_part]), hidden_part


def test_pieces_kept_from_earlier_moments_never_show_a_stale_table():
    game, bot = mcnb.new_game(GAME, 5, seed=2), mcnb.bot("standard", seed=1)
    while game.state.round < 6:
        game.play(bot(game.view()))
    cached = Scene(BOARD, game.view()).cached
    for _ in range(30):
        game.play(bot(game.view()))
        scene = Scene(BOARD, game.view(), game.events[-1])
        assert render(BOARD.table(replace(scene, cached=cached)), "en") == render(BOARD.table(scene), "en")


def test_the_save_dialog_offers_the_nations_power_and_speaks_of_no_market():
    text = seated(table()).act("dialog", "save").page.text
    assert "Power (.csv)" in text and "market" not in text


def test_only_a_game_without_a_limit_shows_that_more_rounds_may_follow():
    games = [mcnb.new_game(GAME, 2, seed=1, rules={"round_limit": limit}) for limit in (0, 7)]
    assert [len(having(seated(game).page, "open-end")) for game in games] == [1, 0]


def test_a_name_stays_text_and_the_table_speaks_german():
    page = drawn(mcnb.new_game(GAME, ["<i>Ö</i>", "{x}"], seed=1), "de")
    assert {"<i>Ö</i>", "{x}", "Wladiwostok", "Manöver 2", "Kasse"} <= set(page.texts)
    assert "<i>Ö" not in page.html


def test_the_style_sheet_and_the_charts_give_a_seat_one_colour():
    sheet = Path(style.__file__).with_name("table.css").read_text(encoding="utf-8")
    assert tuple(re.findall(r"--seat-\d: (#\w+)", sheet)) == style.PAWNS
