"""Means and intervals by table."""

import pytest

from mcnb.core.text import joined
from mcnb.course.labs.measure import Measure, series, share


def measure(*groups):
    return Measure(dict(enumerate(groups)))


def test_an_interval_counts_tables_not_samples():
    few, many = measure([1], [2], [3]), measure([1] * 50, [2] * 50, [3] * 50)
    margin = 4.303 / 3**0.5  # Student's t for two degrees of freedom; the deviation is 1
    assert few.estimate == pytest.approx((2, 2 - margin, 2 + margin)) == many.estimate
    assert str(few.text) == "2.00 (−0.48 to 4.48)"


@pytest.mark.parametrize(
    ("groups", "verdict"),
    [
        ([[], []], "no-data"),
        ([[10], [10.1], []], "too-few"),
        ([[10], [11], [12]], "more"),
        ([[-10], [-11], [-12]], "less"),
        ([[1], [2], [3]], "within-noise"),
        ([[1]] * 5, "too-few"),
        ([[1]] * 6, "more"),
    ],
)
def test_a_verdict_takes_three_tables_with_data_or_six_that_are_alike(groups, verdict):
    assert measure(*groups).verdict == verdict


def test_the_interval_of_a_share_stays_between_none_and_all():
    assert str(share({1: [True], 2: [True], 3: [False]}).text) == "67% (0% to 100%)"


def test_a_gap_is_taken_only_at_tables_that_have_both():
    assert measure([5, 7], [9], []).less(measure([2], [], [1])).samples == {0: [4]}


def test_a_series_skips_what_is_missing_and_has_intervals_only_if_all_have_one():
    sure, lone = measure([1], [2], [3]), measure([5])
    drawn = series(joined(""), [1, 2, 3], [sure, measure([]), lone])
    assert (drawn.x, drawn.y, drawn.low) == ([1, 3], [2, 5], ())
    assert series(joined(""), [1], [sure]).low == (sure.estimate.low,)
