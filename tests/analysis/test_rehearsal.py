"""`expert` learns from its playouts how the seats will reply at this very table."""

import numpy as np
import pytest

import mcnb
from mcnb.analysis.playout_policy import noise
from mcnb.analysis.playouts import PlayoutRunner, playout_runner
from mcnb.analysis.rehearsal import RehearsedSearch
from mcnb.analysis.replies import Replies
from mcnb.core.bots import finished

FIRST_MOVES = ["place exchange factories", "place exchange transport"]


def placing(pawns):
    game = mcnb.new_game("million-club", 4, seed=1)
    for _ in range(pawns):
        game.play(mcnb.bot("standard", seed=1)(game.view()))
    return game


def learnt_replies(pays):
    """The second seat's reply to each first move, once it has learnt what each disc `pays`."""
    view = placing(0).view()
    replies, turns = Replies(playout_runner(view.engine).policy), {}
    for notation in FIRST_MOVES:
        state, move = view.imagined_state(0), view.moves[notation]
        turns[notation] = [move], state, view.engine.play(state, move)
    for lesson in range(3):
        playouts, results = [], []
        for number, first in enumerate(FIRST_MOVES * 60):
            playouts.append([])
            reply = replies.trying(playouts[-1], *turns[first], noise(f"{lesson}/{number}"))
            results.append([-pays(first, reply.disc), pays(first, reply.disc), 0, 0])
        replies.learn(playouts, np.array(results, float))
    return [replies(*turns[first], None).disc for first in FIRST_MOVES]


@pytest.mark.parametrize("best", [("colonies", "industries"), ("industries", "colonies"), ("intrigue",) * 2])
def test_a_seat_learns_the_reply_that_pays_it_after_each_move(best):
    paying = dict(zip(FIRST_MOVES, best, strict=True))
    assert learnt_replies(lambda first, disc: 2.0 * (disc == paying[first])) == list(best)


@pytest.mark.parametrize(("pawns", "is_rehearsed"), [(0, True), (6, True), (7, False)])
def test_a_placement_is_rehearsed_unless_it_is_the_last(pawns, is_rehearsed):
    search = RehearsedSearch(placing(pawns).view(), 1)
    finished(search.prepare(200))
    assert bool(search.rehearsed) == is_rehearsed
    assert (2 <= len(search.lines) < len(search.view.moves)) == is_rehearsed


def test_under_own_rules_no_option_drops_out_before_it_is_played_on():
    view = mcnb.new_game("million-club", 4, seed=1, rules={"basic_income": True}).view()
    search = RehearsedSearch(view, 1)
    finished(search.prepare(200))
    assert search.rehearsed
    assert [line.notation for line in search.lines] == list(view.moves)


@pytest.mark.parametrize("playouts", [40, 200, 960])
def test_expert_takes_no_more_playouts_than_it_is_given(playouts, monkeypatch):
    made, play_out = [], PlayoutRunner.play_out
    monkeypatch.setattr(PlayoutRunner, "play_out", lambda *args: made.append(1) or play_out(*args))
    mcnb.bot("expert", seed=1, playouts=playouts)(placing(2).view())
    assert playouts / 10 < len(made) <= playouts + 8  # a last deal is played for all options
