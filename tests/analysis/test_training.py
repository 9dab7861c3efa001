"""The script that makes the weights, at a tiny size."""

import numpy as np
import pytest

from mcnb.analysis.evaluator import Evaluator
from mcnb.analysis.habits import Habits
from mcnb.analysis.playouts import foresight
from mcnb.games import ENGINES
from tests.games.tables import player, table
from training import evaluator, fitting, habits
from training.self_play import Games

ENGINE = ENGINES["million-club"]


def test_targets_blend_the_next_estimate_with_what_followed_within_each_game():
    is_last, final = np.array([False, False, True, True]), np.array([[8.0], [8.0], [8.0], [100.0]])
    estimates = np.array([[1.0], [2.0], [4.0], [50.0]])
    _, points = Games(np.zeros(4), is_last, final, final).targets(estimates, estimates, 0.5)
    assert points.ravel().tolist() == [(2 + 6) / 2, (4 + 8) / 2, 8, 100]


def test_a_few_steps_teach_that_developing_beats_passing(tmp_path, monkeypatch):
    monkeypatch.setattr(habits, "GAMES_A_TABLE", 6)
    habits.fit(ENGINE, 6).save(tmp_path)
    monkeypatch.setattr(ENGINE.intuition, "folder", tmp_path)
    weights = Habits.load(ENGINE.intuition).weights
    assert weights["develop-pays", 0, False] > weights["no-rotation",]


def test_fitting_lowers_the_loss_and_the_weights_load_again(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluator, "GAMES_A_BATCH", 20)
    batches = [evaluator.batch(ENGINE.name, number) for number in range(2)]
    evaluator.fit(ENGINE, batches, 30).save(tmp_path)
    monkeypatch.setattr(ENGINE.intuition, "folder", tmp_path)
    features, _, wins, points = batches[1]
    before = fitting.loss(fitting.first_weights(features.shape[2]), features, wins, points)
    assert fitting.loss(Evaluator.load(ENGINE.intuition).weights, features, wins, points) < 0.8 * before


def test_the_evaluator_prefers_more_and_does_not_care_where_the_seats_begin():
    rich, poor = player("factories:4 transport:3", "asia asia", 12), player("factories:2", "india", 3)
    one, other = table(rich, poor, poor, round=6), table(poor, rich, poor, round=6, start_player="Blue")
    wins, points = foresight(ENGINE).evaluator([one.state, other.state])
    assert wins[0][0] > 0.8
    assert points[0][0] > one.scores()["Yellow"].total
    assert np.roll(wins[0], 1) == pytest.approx(wins[1])
