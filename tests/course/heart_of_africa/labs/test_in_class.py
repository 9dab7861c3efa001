"""The lab on auctions with a class's own games."""

import json
import re

import pytest

import mcnb
from mcnb.core.game import Game
from mcnb.core.tree import Tree
from mcnb.course.labs import class_data
from mcnb.course.labs.exhibits import Plot
from mcnb.course.labs.lab import ClassExperiment
from mcnb.course.lessons.steps import prepare
from mcnb.games.heart_of_africa.labs.auctions import LAB
from mcnb.games.heart_of_africa.tables import player, table
from mcnb.ui.charts.lab_plot import plot_chart
from tests.course.labs.classes import a_class, by_lot
from tests.course.labs.test_every_lab import read


def one_round(*moves):
    """Blue bids first. Yellow, with 4 influence, shares the Hoggar with Blue."""
    players = player(10, 4, {"hoggar": 2, "cape": 1}), player(20, 9, {"hoggar": 2})
    position = table(*players, prices={"africa": 1}, rules={"round_limit": 1}, moves=moves)
    return prepare(position)


def with_a_palaver():
    """Yellow wins the turn for 3, stakes 1 against 2, loses, and scores the Cape."""
    stakes = "stake 1", "stand", "stake 2", "stand"
    return one_round("bid 2", "bid 3", "neutral horn", "done", *stakes, "send cape-blanc", "pass")


def dealt(seed, players=3, rounds=3):
    return by_lot(mcnb.new_game("heart-of-africa", players, seed=seed, rules={"round_limit": rounds}), seed)


def from_mid_auction():
    game = one_round("bid 2")
    return by_lot(Game(Tree(game.tree.engine, game.players, game.state.copy())))


def result(*games, **more):
    class_data.write(a_class(*games, **more))
    return ClassExperiment(LAB, {}, class_data.read("c-1")).result


def test_a_row_for_each_auction_and_each_palaver():
    sale, clash = result(with_a_palaver()).rows
    assert [sale[key] for key in ("place", "bidders", "price", "in_points", "scored")] == [2, 2, 3, 0, 2]
    assert [clash[key] for key in ("winners_stake", "losers_stake", "attacker_won")] == [2, 1, False]


def test_six_tables_alike_show_the_last_word_and_what_the_losers_paid():
    said = {each.claim: str(each.text) for each in result(*(with_a_palaver() for _ in range(6))).findings}
    assert "Of 6 auctions, the last bidder won 100%" in said["order-more"]
    assert "A turn cost 3.0" in said["price"] and "all passed: 0." in said["price"]
    assert re.search(r"In 6 palavers the winner staked 2.0 .* the loser 1.0", said["losers-paid"])


def test_points_are_part_of_a_price_and_a_retreat_is_no_contest():
    stakes = "stand", "stake 0", "retreat"
    game = one_round("bid 5", "bid 6", "neutral horn", "done", *stakes, "send all cape-blanc")
    shown = result(game)
    assert [(row["price"], row["in_points"]) for row in shown.rows] == [(6, 2)]
    assert [each.claim for each in shown.findings] == ["order-too-few", "price", "stakes-no-data", "left-out"]


CLASSES = {
    "typical": lambda: result(*(dealt(seed, 2 + seed % 4) for seed in range(8)), treatments="AB" * 4),
    "one short game": lambda: result(dealt(1, rounds=1)),
    "from mid-auction": lambda: result(from_mid_auction()),
    "no move at all": lambda: result(prepare(table(player(42, 0, {}), player(1, 0, {})))),
}


@pytest.mark.parametrize("kind", CLASSES)
def test_any_class_gives_a_whole_result_in_finite_numbers(kind):
    shown = CLASSES[kind]()
    texts = read([shown.exhibits, shown.findings, shown.method, LAB.say("class.experiment")])
    assert not [text for text in texts if re.search(r"\b(nan|inf)\b", text)]
    assert len({tuple(row) for row in shown.rows}) == 1
    for exhibit in shown.exhibits:
        if isinstance(exhibit, Plot):
            json.dumps(plot_chart(exhibit, "de"), allow_nan=False)
