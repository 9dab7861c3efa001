"""The script that makes the weights, at a tiny size."""

import numpy as np
import pytest

from mcnb.analysis.evaluator import Evaluator
from mcnb.analysis.playout_policy import PlayoutPolicy
from mcnb.analysis.playouts import playout_runner
from mcnb.core.registry import ENGINES
from tests.games.tables import player, table
from tools.training import playout_policy as policy
from tools.training import turns
from tools.training.self_play import Games

ENGINE = ENGINES["million-club"]


def test_targets_blend_the_next_estimate_with_what_followed_within_each_game():
    is_last, final = np.array([False, False, True, True]), np.array([[8.0], [8.0], [8.0], [100.0]])
    estimates = np.array([[1.0], [2.0], [4.0], [50.0]])
    _, points = Games(np.zeros(4), is_last, final, final).targets(estimates, estimates, 0.5)
    assert points.ravel().tolist() == [(2 + 6) / 2, (4 + 8) / 2, 8, 100]


def test_cues_get_the_weights_that_explain_the_differences_between_options():
    """Red is worth 2 more than blue, and round 1 more than square, whatever the decision's own level."""
    red, blue, round, square = ("red",), ("blue",), ("round",), ("square",)
    taught = [
        policy.Lesson([(red, round), (blue, round)], [52, 50]),
        policy.Lesson([(blue, square), (blue, round), (red, round)], [-7, -6, -4]),
    ]
    weights = policy.fit(ENGINE.search_model, taught * 2000).weights
    assert weights[red] - weights[blue] == pytest.approx(2, abs=0.02)
    assert weights[round] - weights[square] == pytest.approx(1, abs=0.02)


def test_a_little_training_gives_weights_that_load_and_know_a_loss_from_a_gain(tmp_path, monkeypatch):
    fitted = turns.train(ENGINE.name, [(2, 40, 3)])
    general = dict(fitted.evaluator.weights)
    turns.fit_duels(fitted, batches=2)
    assert all(np.array_equal(fitted.evaluator.weights[name], each) for name, each in general.items())
    assert not np.array_equal(fitted.evaluator.duel_weights["own"], general["own"])
    fitted.policy.save(tmp_path)
    fitted.evaluator.save(tmp_path)
    monkeypatch.setattr(ENGINE.search_model, "folder", tmp_path)
    rich, poor = player("factories:4 factories:4 factories:4", cash=20), player("transport:1", cash=0)
    game = table(rich, poor, round=8)
    assert Evaluator.load(ENGINE.search_model)([game.state]).wins[0][0] > 0.5
    options = game.node.options
    likings = PlayoutPolicy.load(ENGINE.search_model).likings(game.state, list(options.values()))
    liking = dict(zip(options, likings, strict=True))
    assert liking["place exchange factories"] > liking["place exchange transport"]  # +12 M against -11 M


def test_the_evaluator_prefers_more_and_does_not_care_where_the_seats_begin():
    rich, poor = player("factories:4 transport:3", "asia asia", 12), player("factories:2", "india", 3)
    one, other = table(rich, poor, poor, round=6), table(poor, rich, poor, round=6, start_player="Blue")
    wins, points = playout_runner(ENGINE).evaluator([one.state, other.state])
    assert wins[0][0] > 0.8
    assert points[0][0] > one.scores()["Yellow"].total
    assert np.roll(wins[0], 1) == pytest.approx(wins[1])
