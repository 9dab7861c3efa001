"""The Exchange sandbox."""

import re

from tests.games.tables import place, player, table
from tests.ui.desk import Page
from tests.ui.what_if.exploring import current_study, exploring, market, prices, reloaded, shown


def rows(desk, name):
    html = re.search(f'<table class="effects {name}">.*?<tbody>(.*?)</tbody>', desk.page.html)[1]
    return [" ".join(" ".join(Page(row).texts).split()) for row in html.split("</tr>")[:-1]]


def with_pawns(**keys):
    return exploring(place(market(**keys), "exchange factories", "exchange transport"), "exchange")


def test_one_holding_moves_its_own_margin_and_its_customers():
    desk = with_pawns().act("exchange:industry", "0 factories:2")
    assert rows(desk, "margins") == [
        "■ Factories 4 → 2 −2 +3 → +1 −2",
        "◆ Raw materials 1 −1",
        "▲ Transport 2 −2 → 0 +2",
    ]
    assert rows(desk, "winners") == ["Y Yellow ■ – +3 → +1 −2 8 → 6 −2", "B Blue ▲ – −2 → 0 +2 8"]
    assert "adds 2 M for a pawn in Transport" in desk.page.text
    assert prices(desk) == ["■2", "◆1", "▲2"]
    assert desk.charts["timeline"]["data"][0]["y"] == [4, 2, 2]


def test_the_house_rules_decide_who_depends_on_whom():
    desk = with_pawns(rules={"reverse_cycle": True}).act("exchange:industry", "0 factories:2")
    assert rows(desk, "margins")[1:] == ["◆ Raw materials 1 −3 → −1 +2", "▲ Transport 2 +1"]


def test_a_loss_is_capped_by_cash_and_pawns_are_supposed_where_there_are_none():
    desk = exploring(table(player("raw-materials:4", cash=1), player()), "exchange")
    assert "these pawns are examples" in desk.page.text
    assert rows(desk, "winners")[0].startswith("Y Yellow ■ – −1 ")
    assert rows(desk.act("exchange:pawn", "0 0"), "winners")[0].startswith("Y Yellow ◆ – +4 ")


def test_pawns_on_other_discs_stay_on_the_table():
    desk = exploring(place(market(), "colonies", "exchange transport"), "exchange")
    pawns = current_study(desk.act("exchange:industry", "0 factories:2")).tab.preview_state().state.pawns
    assert pawns == shown(desk).state.pawns


def test_a_card_that_the_box_lacks_is_refused():
    desk = exploring(table(player("factories:1 " * 13), player()), "exchange")
    assert "14 cards of Factories" in desk.act("exchange:industry", "new factories:1").notice
    assert prices(desk)[0] == "■13"


def test_changes_outlast_a_reload_but_touch_no_line_and_end_with_a_step(monkeypatch):
    desk = with_pawns()
    before = shown(desk).as_save()
    desk = reloaded(desk.act("exchange:industry", "0 "), monkeypatch)
    assert (prices(desk)[0], shown(desk).as_save()) == ("■0", before)
    assert prices(desk.act("side", "lines"))[0] == "■4"
    assert prices(desk.act("side", "exchange").act("back", "move"))[0] == "■4"
