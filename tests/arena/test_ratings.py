"""Ratings and the schedule, which need no game."""

import random
from collections import Counter
from itertools import combinations
from math import log10

import pytest

from mcnb.arena.ratings import ratings
from mcnb.arena.schedule import tables


def duel(winner, loser):
    return [(winner, 1), (loser, 2)]


def width(estimate):
    return estimate.high - estimate.low


def test_three_wins_in_four_are_191_points_and_a_tie_is_half_a_win():
    deals = [[duel("ann", "ben")], [[("ann", 1), ("ben", 1)]]] * 500
    ann, ben = ratings(deals).values()
    assert ann.value - ben.value == pytest.approx(400 * log10(3), abs=1)
    assert ann.value + ben.value == pytest.approx(3000)


def test_the_order_of_deals_and_games_changes_nothing():
    lot = random.Random(1)
    deals = [[duel(*lot.sample("abc", 2)) for _ in range(3)] for _ in range(10)]
    assert ratings(deals) == ratings([deal[::-1] for deal in deals[::-1]])


def test_games_that_only_repeat_their_deal_make_no_interval_narrower():
    deals = [[duel("ann", "ben")]] * 20 + [[duel("ben", "ann")]] * 10
    once, repeated = ratings(deals)["ann"], ratings([deal * 8 for deal in deals])["ann"]
    assert repeated == pytest.approx(once, abs=0.1)
    assert width(ratings(deals * 8)["ann"]) < width(once) / 2


def test_a_perfect_score_has_a_finite_rating_and_jeffreys_interval():
    ann = ratings([[duel("ann", "ben")]] * 5)["ann"]
    chance = 1 / (1 + 10 ** (2 * (1500 - ann.low) / 400))
    assert chance == pytest.approx(0.62, abs=0.06)  # the 2.5% quantile of Beta(5.5, 0.5)
    assert ann.low < ann.value < ann.high < 2500


@pytest.mark.parametrize(("entrants", "seats"), [(2, 4), (3, 4), (4, 4), (5, 2), (7, 6), (12, 4)])
def test_everyone_has_each_seat_once_a_deal_and_meets_all_others_about_as_often(entrants, seats):
    met = Counter()
    for deal in range(107, 107 + 36):  # across the point at which the circles come again
        games = tables(entrants, seats, deal)
        assert all(sorted(column) == list(range(entrants)) for column in zip(*games, strict=True))
        assert all(len(set(game)) == min(entrants, seats) for game in games)
        met.update(pair for game in games for pair in combinations(sorted(game), 2) if pair[0] != pair[1])
    assert len(met) == entrants * (entrants - 1) // 2
    assert max(met.values()) <= 1.3 * min(met.values())
