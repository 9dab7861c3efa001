"""Runs that go wrong: a game without an end, a bot that fails, and a bot that hangs."""

import _thread
import sys
import time

import pytest

import mcnb
from mcnb.analysis import quick, runaway, stalls
from mcnb.analysis.comparison import Pairing
from mcnb.core.registry import ENGINES
from mcnb.core.text import say
from tests.games.heart_of_africa import tables as africa
from tests.games.tables import complaint, player, table

SHORT = {"closed_discs": [1, 2]}
THIRD_SEED = 1 + 2 * 1_000_021


def cautious(view):
    return "pass" if "pass" in view.options else view.options[0]


def simulate(game, bots, **keys):
    return mcnb.simulate(game, bots, **{"games": 1, "seed": 1, "jobs": 1} | keys)


def test_bots_that_never_gain_power_are_stopped_with_the_seed_and_the_remedy():
    with pytest.raises(mcnb.Error, match=r"seed 7 was stopped in round 301.*round_limit") as caught:
        simulate("imperial-2030", [cautious] * 3, seed=7)
    assert caught.value.game.position()["round"] == 301
    assert "Seed 7" in caught.value.text("de")


def test_a_round_limit_holds_in_place_of_the_cap(monkeypatch):
    monkeypatch.setattr(runaway, "MAX_ROUNDS", 3)
    assert simulate("imperial-2030", [cautious] * 3, rules={"round_limit": 6}, table="prices").shape[0] == 7


def test_a_draft_in_which_nobody_buys_is_stopped():
    rules = {"draft": True, "round_limit": 5}
    message = complaint(simulate, "imperial-2030", [cautious] * 3, rules=rules)
    assert "seed 1 was stopped in its draft" in message and "buy a bond" in message


def test_a_round_that_does_not_end_is_stopped(monkeypatch):
    def restless(view):
        return next((move for move in view.options if move.startswith("move")), view.options[0])

    monkeypatch.setattr(runaway, "MAX_MOVES_A_ROUND", 10)
    game = africa.adas_turn(africa.player("cape 2", influence=60), africa.player("lake-chad"))
    message = complaint(simulate, game, [restless] * 2)
    assert "seed 1 was stopped in round 1" in message and "keeps repeating its moves (action)" in message


def test_a_labs_quick_game_is_stopped_too():
    engine, idle = (
        ENGINES["imperial-2030"],
        quick.QuickBot("idle", lambda engine, state, options: options[-1]),
    )
    state = mcnb.new_game(engine.name, 3, seed=4, rules={"draft": True}).state
    assert "seed 4 was stopped" in complaint(idle.finish, engine, state)


def test_a_comparison_is_stopped_too(monkeypatch):
    monkeypatch.setattr(runaway, "MAX_ROUNDS", 2)
    game = mcnb.new_game("imperial-2030", 2, seed=1)
    assert "seed 5 was" in complaint(mcnb.compare_rules, game, {}, {"tax_bonus": False}, seed=5, jobs=1)


def until_the_third_game(then):
    """A bot that is cautious for two games of `two_rounds`, and then calls `then`."""
    third = mcnb.new_game("million-club", 2, seed=THIRD_SEED, rules=SHORT).view()
    start = [str(event) for event in third.events]

    def mine(view):
        if [str(event) for event in view.events] == start:
            then()
        return cautious(view)

    return mine


def two_rounds(bot, **keys):
    return simulate("million-club", {"mine": bot, "yours": bot}, rules=SHORT, **keys)


def test_a_bots_error_carries_the_finished_games():
    with pytest.raises(mcnb.Error, match=r"ZeroDivisionError.*the 2 finished games") as caught:
        two_rounds(until_the_third_game(lambda: 1 / 0), games=5, table="prices")
    assert caught.value.results.equals(two_rounds(cautious, games=2, table="prices"))


def test_an_error_in_a_comparison_carries_the_finished_pairs(monkeypatch):
    def play(plan, pair, play=Pairing.play):
        if pair.seed == THIRD_SEED:
            raise mcnb.Error(say("bot.no-move"))
        return play(plan, pair)

    monkeypatch.setattr(Pairing, "play", play)
    game = table(player(), player(), round=9)
    with pytest.raises(mcnb.Error, match="the 4 finished games") as caught:
        mcnb.compare_rules(game, {}, {"cash_per_point": 1}, seed=1, jobs=1)
    assert set(caught.value.results.table.pairs) == {2}


class Impatient:
    """Stands in for stderr, and presses Ctrl-C as soon as it reads of a stall."""

    text = ""

    def write(self, text):
        self.text += text
        if "has been thinking" in text:
            _thread.interrupt_main()

    def isatty(self):
        return False

    def flush(self):
        pass


def loop():
    while True:
        time.sleep(0.01)


@pytest.fixture
def user(monkeypatch):
    monkeypatch.setattr(stalls, "PATIENCE", 0.5)
    return Impatient()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_loops_is_named_while_it_stalls_and_after_the_interrupt(jobs, user, monkeypatch):
    monkeypatch.setattr(sys, "stderr", user)
    kept = two_rounds(until_the_third_game(loop), games=3, jobs=jobs)
    stall, stop, thinking = user.text.splitlines()
    place = f"in round 1 of the game with seed {THIRD_SEED}."
    assert "has been thinking about one move" in stall and place in stall
    assert stop.startswith("Stopped after 2 of 3 games")
    assert thinking == f"The bot {stall.split()[2]} was thinking, {place}"
    assert set(kept.game) == {1, 2}


def test_an_interrupt_in_the_first_game_names_the_bot_too(capsys):
    def interrupted(view):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate("million-club", [interrupted, "random"], seed=3, lang="de")
    told = 'Der Bot "interrupted" dachte gerade nach, in Runde 1 der Partie mit Seed 3.\n'
    assert capsys.readouterr().err == told
