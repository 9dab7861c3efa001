"""Games between bots are entered as one seat saw them. The real game is the measure for all that follows."""

from collections import Counter
from random import Random

import pytest

import mcnb
from mcnb.analysis.review import Review
from mcnb.games.million_club.engine import deals, ways
from mcnb.games.million_club.engine.components import DECKS
from tests.following.real_table import Witness, follow, played

BOTS = [("standard",), ("random",), ("random", "standard")]


def is_among_the_possible(true, known):
    """The whole table, every hidden card face up, fits the follower's clues."""
    for deck in {"colonies", true.phase} & set(DECKS):
        events = known.clues if deck == "colonies" else deals.of_this_phase(known.clues, true)
        if not ways.find(deals.Clues(deck, true, events), Random(0), 100_000).way:
            return False
    return True


def is_part(known, true):
    return len(known) == len(true) and not Counter(known) - Counter(true) - Counter("?" * len(known))


def sights(game, seat):
    return [event[:-1] for event in game.seat_view(seat).events]


@pytest.mark.parametrize("first", range(0, 200, 20))
def test_two_hundred_games_of_million_club(first):
    for seed in range(first, first + 20):
        players, rules = 2 + seed % 5, {} if seed % 3 else {"roles": True, "open_colonies": seed % 12 == 0}
        real, seat = played("million-club", seed, players, BOTS[seed // 5 % 3], rules), seed // 2 % players
        game = mcnb.new_game("million-club", real.players, rules=rules, follow=real.players[seat])
        witness, checked = Witness(real, seat), None
        while decision := game.decision:
            known, true = game.state, witness.turn(game).table
            if decision.kind != "draw":  # during a draw the real table is ahead
                assert (known.cash, known.prices, known.industries) == (
                    true.cash,
                    true.prices,
                    true.industries,
                )
                assert all(map(is_part, (known.hand, *known.colonies), (true.hand, *true.colonies)))
                if known.clues != checked:
                    assert is_among_the_possible(true, known), seed
                    checked = known.clues
            game.play(witness.entry(game))
        assert game.scores() == real.scores()
        if seed % 4 == 0:
            filled = game.filled_in()
            assert (filled.scores(), sights(filled, seat)) == (real.scores(), sights(real, seat))


@pytest.mark.parametrize(("players", "draft"), [(2, False), (3, False), (4, True), (5, False), (6, False)])
def test_imperial(players, draft):
    rules = {"draft": draft, "round_limit": 6}
    real = played("imperial-2030", players, players, rules=rules)
    game, witness = mcnb.new_game("imperial-2030", real.players, rules=rules, follow="Ben"), Witness(real, 1)
    while decision := game.decision:
        known, true = game.state, witness.turn(game).table
        assert decision.kind == "draw" or (known.cash, known.treasury) == (true.cash, true.treasury)
        game.play(witness.entry(game))
    assert game.scores() == real.scores()
    assert sights(game.filled_in(), 1) == sights(real, 1)


def test_advice_and_review_are_those_of_the_real_seat():
    real = played("million-club", 7, rules={"closed_discs": [1, 2, 3]})
    rules = {"closed_discs": [1, 2, 3]}
    game = follow(real, 0, rules, until=lambda game: game.state.round == 3 and game.view().options)
    then = real.at(round=3)
    while not then.view("Ann").options:
        then.go_to(then.current + 1)
    assert game.view().position() == then.view("Ann").position()
    advice = [mcnb.advise(view, playouts=60, seed=1) for view in (game.view(), then.view("Ann"))]
    assert advice[0].table.equals(advice[1].table)
    reviews = [Review(each, 0, 0) for each in (follow(real, 0, rules).filled_in(), real)]
    ours, theirs = (
        [(move, mcnb.Game(each.game.tree, node).view().position()) for node, move in each.decisions]
        for each in reviews
    )
    assert ours and ours == theirs
