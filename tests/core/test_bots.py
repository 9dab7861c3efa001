"""What every built-in bot promises."""

import pickle
import re
from collections import Counter

import pytest

import mcnb
from tests.games.tables import ODD_NAMES, ODD_RULES, complaint, place, player, random_steps, table

each_bot = pytest.mark.parametrize("name", ["random", "standard"])
IDLE = "exchange factories"


@each_bot
@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, {}), (ODD_NAMES[:6], {"roles": True}), *zip((3, 4, 5, 6, 2), ODD_RULES, strict=True)],
)
def test_a_bot_plays_a_legal_move_and_says_why_in_both_languages(name, players, rules):
    game, bot = mcnb.new_game("million-club", players, seed=3, rules=rules), mcnb.bot(name, seed=1)
    while game.decision:
        view = game.view()
        move, reason = bot(view), bot.explain(view)
        assert move in game.decision.options
        assert str(reason) == reason.text("en") != reason.text("de")
        assert all(re.fullmatch(r"[^?\n]{10,}\.", reason.text(lang)) for lang in ("en", "de"))
        game.play(move)


@each_bot
def test_a_bot_depends_only_on_its_seed_and_the_view(name):
    game, veteran = mcnb.new_game("million-club", 4, seed=5), mcnb.bot(name, seed=2)
    for step, _ in enumerate(random_steps(game)):
        view, other_secrets = game.view(), game.view().imagine(step).view()
        before = view.position()
        move, reason = veteran.choose(view)
        fresh_move, fresh_reason = mcnb.bot(name, seed=2).choose(other_secrets)
        assert (move, str(reason)) == (fresh_move, str(fresh_reason))
        assert view.position() == before


@each_bot
def test_a_bot_and_a_view_can_cross_to_another_process(name):
    bot, view = mcnb.bot(name, seed=1), mcnb.new_game("million-club", seed=1).view()
    far_bot, far_view = pickle.loads(pickle.dumps((bot, view)))
    assert far_bot(far_view) == bot(view)


@each_bot
def test_a_bot_refuses_a_game_or_a_view_without_a_move(name):
    game, bot = mcnb.new_game("million-club", seed=1), mcnb.bot(name)
    assert "pass game.view()" in complaint(bot, game)
    assert "no move to make" in complaint(bot, game.view("Blue"))
    assert "no move to make" in complaint(bot.explain, table(player(), player(), finished=True).view())


def test_a_misspelt_bot_gets_the_nearest_name():
    assert 'Did you mean "standard"?' in complaint(mcnb.bot, "standart")


def test_random_picks_each_option_about_equally_often():
    view = table(player(), player()).view()
    counts = Counter(mcnb.bot("random", seed=seed)(view) for seed in range(1200))
    assert all(150 < counts[move] < 250 for move in view.options)


def standard_move(game):
    return mcnb.bot("standard", seed=1)(game.view())


@pytest.mark.parametrize(("reverse", "sector"), [(False, "factories"), (True, "transport")])
def test_standard_follows_the_direction_of_the_cycle(reverse, sector):
    market = player("factories:4 " * 13 + "transport:4 " * 13, cash=0)  # prices 52, 0 and 52
    game = table(player(), market, rules={"reverse_cycle": reverse})
    assert standard_move(game) == f"place exchange {sector}"


@pytest.mark.parametrize(("cost", "verb"), [(1, "buy"), (100, "discard")])
def test_standard_follows_the_cost_of_a_card(cost, verb):
    game = table(player(cash=100), player(), rules={"colony_cost": cost})
    assert standard_move(place(game, "colonies", IDLE, IDLE, IDLE)).split()[0] == verb


@pytest.mark.parametrize(("factor", "move"), [(1, "takeover Blue transport:4"), (25, "pass")])
def test_standard_follows_the_takeover_factor(factor, move):
    game = table(player(cash=100), player("transport:4"), rules={"takeover_factor": factor})
    assert standard_move(place(game, IDLE, "industries", IDLE, "industries")) == move
