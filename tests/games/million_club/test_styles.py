"""Each style does what its name says, says so, and is still a player to reckon with."""

import re
from functools import cache

import pytest

import mcnb
from tests.games.tables import ODD_RULES

DISCS = {"industrialist": "industries", "colonist": "colonies", "speculator": "exchange"}
STYLES = list(DISCS)
each_style = pytest.mark.parametrize("style", STYLES)


@cache
def policy(bot):
    """Its pawns on each disc and its final cards, over four games against `standard`."""
    counts, cards = dict.fromkeys(DISCS.values(), 0), {"industries": 0, "colonies": 0}
    for seed in range(4):
        game = mcnb.new_game("million-club", 3, seed=seed)
        own, rival = mcnb.bot(bot, seed=1), mcnb.bot("standard", seed=1)
        while decision := game.decision:
            is_own = decision.player == game.players[seed % 3]
            game.play(move := (own if is_own else rival)(game.view()))
            if is_own and decision.kind == "place" and move.split()[1] in counts:
                counts[move.split()[1]] += 1
        for deck in cards:
            cards[deck] += len(game.position()["players"][seed % 3][deck])
    return counts, cards


@pytest.mark.parametrize(("style", "disc"), DISCS.items())
def test_a_style_goes_to_its_disc_half_as_often_again_as_any_other_bot(style, disc):
    others = [policy(bot) for bot in ["standard", *STYLES] if bot != style]
    counts, cards = policy(style)
    assert counts[disc] >= 1.5 * max(other[disc] for other, _ in others)
    assert disc == "exchange" or cards[disc] > max(other[disc] for _, other in others)


@each_style
def test_a_style_beats_random_players(style):
    results = mcnb.simulate("million-club", [style, "random", "random"], games=6, seed=1, jobs=1)
    assert mcnb.win_rates(results).set_index("bot").low[style] > 1 / 3


@each_style
def test_a_style_names_its_leaning_exactly_where_standard_would_not_play_that_move(style):
    bot, leanings = mcnb.bot(style, seed=1), 0
    for rules in ODD_RULES:
        game = mcnb.new_game("million-club", 2, seed=3, rules=rules)
        while game.decision:
            view = game.view()
            move, reason = bot.choose(view)
            leans = move not in view.engine.strategies["standard"](view)
            assert (style in reason.text("en")) == leans
            assert reason.text("en") != reason.text("de")
            assert re.fullmatch(r"[^?\n]{10,}\.", reason.text("de"))
            leanings += leans
            game.play(move)
    assert leanings
