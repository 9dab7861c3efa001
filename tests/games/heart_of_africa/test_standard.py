"""The bot `standard` at tables where the sensible move is plain."""

import hashlib
import random

import pytest

import mcnb
from mcnb.games.heart_of_africa.bots import standard
from mcnb.games.heart_of_africa.engine.moves import PASS, Bid
from tests.games.heart_of_africa.tables import GAME, adas_palavers, adas_turn, player, table, traders
from tests.games.tables import play

RICH = "niger-bend, limpopo, upper-nile, heart"  # 3 + 3 + 3 + 3 points a turn
RECORDED = [
    (2, "standard", "3ffd46d7d280"),
    (3, "random", "96ccc3c39c29"),
    (4, "standard", "a645865aed0f"),
    (5, "standard", "7d527952d0ff"),
]


def choices(game, seeds=12):
    view = game.view()
    return {mcnb.bot("standard", seed=seed)(view) for seed in range(seeds)}


def last_bidder(ada, bid, ben=None):
    return play(table(ada, ben or player(influence=30), queue=["1, 1"]), f"bid {bid}")


def test_it_outbids_by_one_for_a_turn_that_is_worth_it_and_says_what_that_is():
    game = last_bidder(player(RICH), 5)
    assert choices(game) == {"bid 6"}
    assert "worth about 13 VP" in str(mcnb.bot("standard").explain(game.view()))
    assert choices(last_bidder(player("horn"), 5)) == choices(last_bidder(player(RICH), 15)) == {"pass"}


def test_it_takes_a_free_turn():
    assert choices(play(table(player(RICH), player()), "pass")) == {"pass"}


def test_it_bids_points_for_a_turn_that_wins_but_none_that_let_a_rival_win():
    ada = player(RICH, points=36, influence=10)
    assert choices(last_bidder(ada, 13, player(points=37, influence=30))) == {"bid 14"}
    assert choices(last_bidder(ada, 13, player(points=38, influence=30))) == {"pass"}


def test_it_buys_a_worthless_turn_to_keep_a_rival_from_winning():
    assert choices(last_bidder(player("horn"), 9, player(RICH, points=31))) == {"bid 10"}


def test_it_puts_the_neutral_among_a_rivals_traders_and_never_its_own():
    game = play(
        table(player("limpopo"), player("niger-bend"), neutrals="limpopo, niger-bend"), "pass", "pass"
    )
    assert choices(game) == {"neutral niger-bend"}


def test_it_spreads_to_what_scores_and_stops_when_nothing_does():
    game = adas_turn(player("ogooue-coast 2"), player(), prices={"ivory": 0, "gold": 0, "diamonds": 0})
    bot = mcnb.bot("standard", seed=1)
    while game.decision.kind == "action":
        game.play(bot(game.view()))
    assert traders(game) == {"ogooue-coast": 1, "heart": 1}


def test_it_varies_its_stakes_and_stakes_more_where_more_is_to_win():
    def stakes(region):
        game = adas_palavers(player(region), player(region), posts=["heart"])
        return {int(move.split()[1]) for move in choices(game, 40)}

    assert len(stakes("heart")) >= 4
    assert max(stakes("heart")) > max(stakes("horn"))


def test_it_rejects_a_dear_stone_and_accepts_a_free_one():
    def answer(stone):
        return choices(
            play(
                adas_palavers(player("limpopo 2"), player(), neutrals="limpopo", stones=[stone]),
                "palaver limpopo",
            )
        )

    assert (answer((2, 0)), answer((0, 0))) == ({"redraw"}, {"pay"})


def test_it_likes_the_same_moves_on_the_true_table_as_on_the_one_that_it_sees():
    game, bot = mcnb.new_game(GAME, 3, seed=3), mcnb.bot("standard", seed=3)
    while game.decision:
        view = game.view()
        options = tuple(view.moves.values())
        assert standard.favourites(game.state, options) == standard.favourites(view.state, options)
        game.play(bot(view))
    assert game.events[-1].rule == "HA-10.2"


@pytest.mark.parametrize(("players", "rivals", "digest"), RECORDED)
def test_it_plays_a_game_of_the_release_697f0bd_move_for_move(players, rivals, digest):
    game, moves = mcnb.new_game(GAME, players, seed=players, rules={"round_limit": 15}), []
    bots = [mcnb.bot(rivals if seat % 2 else "standard", seed=1) for seat in range(players)]
    while game.decision:
        moves.append(bots[game.seat_to_move](game.view()))
        game.play(moves[-1])
    assert hashlib.sha256("\n".join(moves).encode()).hexdigest()[:12] == digest


def test_a_table_that_changes_in_place_is_appraised_anew():
    game = last_bidder(player(RICH), 5)
    state, options = game.state.copy(), tuple(game.node.options.values())
    assert standard.favourites(state, options) == (Bid(6),)
    del state.traders[0]["heart"], state.traders[0]["limpopo"], state.traders[0]["upper-nile"]
    assert standard.favourites(state, options) == (PASS,)


def test_playouts_remember_only_what_it_would_choose_anew():
    """Every option is followed for a while, so that many tables differ in one thing only."""
    game, chooser = mcnb.new_game(GAME, 3, seed=3, rules={"round_limit": 5}), random.Random(3)
    engine = game.tree.engine
    while decision := game.decision:
        for move in game.node.options.values():
            state = game.state.copy()
            for _ in range(3):
                if not (options := engine.play(state, move)):
                    break
                best = standard.favourites(state, options)
                assert engine.search_model.favourites(state, options) == best
                move = best[0]
        game.play(chooser.choice(decision.options))
