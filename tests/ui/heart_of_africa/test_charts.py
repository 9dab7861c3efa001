"""Heart of Africa's charts."""

import pytest

import mcnb
from tests.ui.heart_of_africa.tables import player, seated, table


def a_round(*stakes):
    """The pool holds 1. Ada bids 7, buys 1 action point to raise gold, and beats Ben in the Niger Bend."""
    ada, ben = player(9, 12, {"niger-bend": 4}), player(8, 5, {"niger-bend": 1})
    moves = ["bid 7", "pass", "pass", "neutral lower-nile", "raise gold", "done", *stakes, "pass"]
    return table(ada, ben, player(7, 5), pool=1, neutrals={}, moves=moves)


def fought():
    return a_round("stake 2", "stand", "stake 1", "stand")


def lines(figure):
    return {trace.name: list(trace.y[:-1]) for trace in figure.data[:-1]}


def bars(figure):
    return {trace.name: list(trace.x) for trace in figure.data}


def test_points_influence_and_prices_step_with_each_change():
    game = fought()
    assert lines(mcnb.africa_chart(game)) == {"Ada": [9, 11], "Ben": [8], "Cy": [7]}
    assert lines(mcnb.africa_chart(game, "influence")) == {
        "Ada": [12, 5, 4, 2],
        "Ben": [5, 4, 10],
        "Cy": [5, 11],
    }
    assert lines(mcnb.africa_chart(game, "prices", lang="de"))["■ Gold"] == [1, 2]


def test_a_winning_bid_stands_against_what_the_turn_scored():
    assert [(trace.x, trace.y) for trace in mcnb.africa_chart(fought(), "bids").data] == [
        ((7,), (2,)),
        ((), ()),
        ((), ()),
    ]


def test_turns_that_cost_and_scored_the_same_stand_side_by_side():
    turn = ["bid 2", "pass", "neutral lower-nile", "done"]
    game = table(player(9, 12), player(8, 5), queue=["1, 2", "1, 2"], moves=turn * 2)
    ada = mcnb.africa_chart(game, "bids").data[0]
    assert (ada.x, ada.y) == ((1.75, 2.25), (0, 0))
    assert all("bid 2 " in text for text in ada.hovertext)


def test_the_points_chart_names_a_last_round():
    game = table(player(9, 12), player(8, 5), rules={"round_limit": 6})
    assert "The leader after round 6 wins" in seated(game).page.text


def test_the_pool_chart_has_what_each_paid_in_and_got_out():
    paid = {"Bids": [-7, 0, 0], "Actions": [-1, 0, 0], "Palavers": [-2, -1, 0]}
    assert bars(mcnb.africa_chart(fought(), "pool")) == paid | {"Received": [0, 6, 6]}


def test_a_stake_that_a_retreat_collects_never_passes_through_the_pool():
    game = a_round("stake 2", "stand", "stake 0", "retreat", "send hoggar")
    shown = bars(mcnb.africa_chart(game, "pool"))
    assert (shown["Palavers"], shown["Received"]) == ([0, 0, 0], [0, 4, 4])


def test_the_pool_balances_over_a_whole_game():
    game, bot = mcnb.new_game("heart-of-africa", 4, seed=2), mcnb.bot("random", seed=2)
    while game.decision:
        game.play(bot(game.view()))
    assert sum(map(sum, bars(mcnb.africa_chart(game, "pool")).values())) == -game.position()["pool"]


def test_the_tables_chart_follows_its_tab_and_a_dot_leads_to_its_turn():
    desk = seated(fought())
    assert [*desk.charts] == ["points"]
    (moment,) = desk.act("tab", "bids").charts["bids"]["data"][0]["customdata"]
    assert desk.act("look", str(moment)).playback.masked_steps()[desk.playback.cursor].event.rule == "HA-9.7"


def test_another_game_or_measure_is_refused_by_name():
    with pytest.raises(mcnb.Error, match="Heart of Africa"):
        mcnb.africa_chart(mcnb.new_game("million-club"))
    with pytest.raises(mcnb.Error, match="influence"):
        mcnb.africa_chart(fought(), "influense")
