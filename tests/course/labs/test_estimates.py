"""What labs that estimate from many games share."""

import pytest

from mcnb.analysis.statistics import Estimate, clustered_mean, difference, mean
from mcnb.course.labs.estimates import band, sharpening, with_interval


def test_a_run_reports_early_then_now_and_then_and_at_last_on_all_samples():
    steps = list(sharpening(range(45), len, first=6, total=45))
    reports = [report for _, report in steps if report]
    assert reports[0] == 6 and steps[-1] == (1, 45) and len(reports) < 15
    assert all(progress < 1 for progress, _ in steps[:-1])


def test_an_interval_that_straddles_a_bound_is_in_no_band():
    bands = {"low": (0, 1), "high": (1, 2)}
    assert band(Estimate(1.5, 1.1, 1.9), bands) == "high"
    assert band(Estimate(1.2, 0.9, 1.5), bands) is None


def test_an_interval_reads_in_german():
    assert with_interval(Estimate(0.25, -0.5, 1), "+.2f").text("de") == "+0,25 (−0,50 bis +1,00)"


def test_the_margins_of_a_difference_add_as_squares():
    assert difference(Estimate(10, 7, 15), Estimate(4, -8, 8)) == (6, 6 - 5, 6 + 13)


def test_copies_within_a_group_make_a_mean_no_surer():
    assert clustered_mean([[1] * 9, [2] * 9, [6] * 9]) == pytest.approx(mean([1, 2, 6]))
    assert clustered_mean([[1, 2, 3], [], [10]]).value == 4
