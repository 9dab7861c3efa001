"""Simulations, comparisons and fitting in Imperial 2030 and Heart of Africa."""

import numpy as np
import pytest
import tomli_w

import mcnb
from mcnb.analysis import indicators
from mcnb.analysis.evaluator import Evaluator, network
from mcnb.analysis.starts import start_of
from mcnb.core.registry import ENGINES
from tests.analysis.long_games import each_game, other_box, race_to_bid, race_to_tax
from tests.games.heart_of_africa import tables as africa
from tests.games.imperial import tables as imperial
from tools.training import long_games
from tools.training.self_play import Games

QUIET = {"seed": 1, "jobs": 1, "progress": False}


def simulated(name, table="players", **rules):
    rules = {"round_limit": 4} | rules
    return mcnb.simulate(name, ["standard", "random", "standard"], games=2, table=table, rules=rules, **QUIET)


def test_imperials_rows_have_cash_bonds_and_power():
    players, prices = simulated(imperial.GAME), simulated(imperial.GAME, "prices")
    assert (players.points == players.cash + players[imperial.NATIONS].sum(axis=1)).all()
    assert players.groupby("game").governments.sum().tolist() == [6, 6]
    assert prices["round"].tolist() == [0, 1, 2, 3, 4] * 2
    assert not prices.query("round == 0")[imperial.NATIONS].any(axis=None)


def test_heart_of_africas_rows_say_where_the_points_came_from():
    players, prices = simulated(africa.GAME), simulated(africa.GAME, "prices")
    assert (players.points == players.start + players.turns + players.auctions).all()
    assert players.groupby("game").auctions.sum().tolist() == [0, 0]  # what one pays, the others get
    assert prices["round"].tolist() == [0, 1, 2, 3, 4] * 2 and {*africa.PRICES, "pool"} <= set(prices)


def test_a_simulation_takes_a_components_file_but_a_game_that_has_begun_keeps_its_own(tmp_path):
    file = tmp_path / "box.toml"
    file.write_text(tomli_w.dumps(other_box(target_score=12)), encoding="utf-8")
    best = simulated(africa.GAME, components=str(file), round_limit=0).groupby("game").points.max()
    assert best.between(12, 41).all()
    with pytest.raises(mcnb.Error, match=r"components.*only at the set-up"):
        mcnb.simulate(race_to_bid(), ["standard"] * 2, rules={"components": str(file)}, **QUIET)


def test_a_comparison_shows_what_the_tax_bonus_is_worth():
    """Ann ends the game with a revenue of 6, for which the bonus is 1."""
    comparison = mcnb.compare_rules(race_to_tax(), {}, {"tax_bonus": False}, games=8, expert_games=8, **QUIET)
    points = comparison.table.query("measure == 'points' and of == 'Ann'")
    assert points.change.tolist() == [-1, -1] and set(points.verdict) == {"both"}
    assert "tax_bonus" in str(comparison.caution)


@each_game
def test_the_games_for_a_debrief_have_every_indicator_and_differ(name):
    start = start_of(name, 3)
    games = indicators.simulated(start, start.changed({"round_limit": 5}), games=8, seed=1)
    keys = {each.key for each in indicators.indicators(start.engine)}
    assert all(list(game) == [1, 2, 3, 4, 5] and set(game[5]) == keys for game in games)
    assert len({game[5]["gini_cash"] for game in games}) > 4


def test_a_round_with_a_random_move_keeps_its_estimate_and_hides_what_followed():
    is_last, final = np.array([False, False, True]), np.full((3, 1), 8.0)
    estimates, is_odd = np.array([[1.0], [2.0], [4.0]]), np.array([False, True, False])
    _, points = Games(np.zeros(3), is_last, final, final).targets(estimates, estimates, 0.5, is_odd)
    assert points.ravel().tolist() == [2, 2, 8]


@each_game
def test_a_little_training_gives_weights_that_load_and_fit_its_games(name, tmp_path, monkeypatch):
    monkeypatch.setattr(long_games, "GAMES_A_BATCH", 3)
    search_model, batch = ENGINES[name].search_model, long_games.batch(name, 0)
    long_games.fit(search_model, [batch], passes=50).save(tmp_path)
    monkeypatch.setattr(search_model, "folder", tmp_path)
    log_chances, _ = network(Evaluator.load(search_model).weights, batch.games.features)
    assert (np.exp(log_chances) * batch.games.wins).sum(1).mean() > 0.6  # a guess in these duels: 0.5
