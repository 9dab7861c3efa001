"""A game of one's own has a ledger without code for it, and a better one with `payments`."""

import pytest

import mcnb
from examples.commons.commons import WORDING, Commons
from mcnb.testing import CheckFailed, check_game
from tests.games.tables import play, play_out
from tests.plugins.small_games import Dice, added
from tests.ui.desk import Desk


def test_without_cash_the_accounts_hold_the_points(commons):
    game = play(mcnb.new_game(commons, ["Ann", "Ben"]), "take 3", "take 5", "take 1")
    assert mcnb.ledger(game)[["round", "account", "amount", "source"]].to_numpy().tolist() == [
        [1, "Ann", 0, "start"],
        [1, "Ben", 0, "start"],
        [1, "Ann", 3, "CM-3"],
        [1, "Ben", 5, "CM-3"],
        [2, "Ben", 1, "CM-3"],
    ]
    assert mcnb.rounds(game).to_dict("records") == [
        {"round": 1, "player": "Ann", "points": 3, "income_cm_3": 3},
        {"round": 1, "player": "Ben", "points": 5, "income_cm_3": 5},
    ]
    desk = Desk(game, [None, None]).act("tab", "sources")
    assert [(bar["name"], bar["x"]) for bar in desk.charts["sources"]["data"]] == [("Fishing", [3, 6])]
    assert "Points by source" in desk.page.text


def test_a_source_that_comes_up_in_only_some_games_is_zero_in_the_others():
    rules, bots = {"rounds": 1}, [lambda view: "bet 1"] * 2
    rounds = mcnb.simulate(added(Dice), bots, games=9, seed=1, table="rounds", rules=rules, jobs=1)
    assert set(rounds.cash) == {0, 1}
    assert rounds.income_play.tolist() == rounds.cash.tolist()


class SecretCash(Dice):
    def mask(self, state, seat):
        masked = super().mask(state, seat)
        masked.cash = [cash if other == seat else None for other, cash in enumerate(state.cash)]
        return masked

    def scores(self, state):
        return mcnb.Score.ranked({"money": cash or 0} for cash in state.cash)


def test_cash_that_is_masked_stays_out_of_a_view():
    game = mcnb.new_game(added(SecretCash), 3, seed=2, rules={"rounds": 9})
    play_out(game)
    assert all(game.state.cash)
    seen = mcnb.ledger(game.view("North")).dropna(subset="amount")
    assert seen.groupby("account").amount.sum().to_dict() == {"North": game.state.cash[0]}
    assert set(mcnb.rounds(game.view("North")).dropna(subset="cash").player) == {"North"}


def paying(extra):
    class Paying(Commons):
        def payments(self, event):
            if event.rule != "CM-3":
                return []
            return [mcnb.Payment("bank", event.seat, event.fact.values["fish"] + extra, "catch")]

    return added(Paying, wording=WORDING | {"source.catch": "Catch"})


def test_a_game_can_name_its_payments():
    name = paying(0)
    check_game(name, players=2)
    game = play(mcnb.new_game(name, 2), "take 3", "take 5")
    assert mcnb.rounds(game).income_catch.tolist() == [3, 5]


def test_check_game_finds_payments_that_do_not_add_up():
    with pytest.raises(CheckFailed, match="payments must list all") as caught:
        check_game(paying(1), players=2)
    assert caught.value.check == "ledger"
