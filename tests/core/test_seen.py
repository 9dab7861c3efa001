"""A view is carried on from the seat's last one, and is the same as one that is worked out from the start."""

import pickle
import random

import pytest

import mcnb


@pytest.mark.parametrize("title", ["million-club", "heart-of-africa"])
def test_views_stay_right_and_unchanged_through_moves_undos_and_other_lines(title):
    game, lots, kept = mcnb.new_game(title, 3, seed=2), random.Random(2), []
    while game.decision and len(kept) < 250:
        game.play(lots.choice(game.decision.options))
        if lots.random() < 0.1:
            game.go_to(lots.choice(game.earlier_decisions()[-5:]))
        seat = lots.choice([0, 1, 2, None])
        kept.append((game.seat_view(seat), [event.seen_by(seat) for event in game.events], game.state.copy()))
    engine = game.tree.engine
    for view, events, state in kept:
        assert view.events == events
        recalled = engine.recall(engine.mask(state, view.seat), events)
        assert engine.dump_state(view.state) == engine.dump_state(recalled)


def test_a_view_is_sent_without_the_events_that_its_seat_has_seen_since():
    game = mcnb.new_game("million-club", 3, seed=2)
    early, sent_at_once = game.seat_view(0), pickle.dumps(game.copy().seat_view(0))
    for _ in range(30):
        game.play(game.decision.options[0])
    assert len(game.seat_view(0).events) > early.event_count
    assert len(pickle.dumps(early)) == len(sent_at_once)
    assert pickle.loads(pickle.dumps(early)).events == pickle.loads(sent_at_once).events


def test_changing_a_views_events_changes_no_later_view():
    game = mcnb.new_game("million-club", 3, seed=2)
    game.view().events.clear()
    assert len(game.view().events) == len(game.events) > 0
