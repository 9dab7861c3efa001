"""The lab on inequality, luck and skill."""

from collections import Counter
from math import comb

import pytest

import mcnb
from mcnb.analysis import inequality
from mcnb.analysis.statistics import Estimate, wilson
from mcnb.course.labs.lab import Experiment
from mcnb.games.million_club.labs.inequality import LAB, model, report
from mcnb.games.million_club.labs.inequality.model import Outcome


def claims(result):
    return [finding.claim for finding in result.findings]


def won_by(winners, group, cash=7):
    """Games of two in which the first seat is the favoured one."""
    return [Outcome(0, group, 0, (cash, 7), (9, 9), (30, 10), (1 - seat, seat)) for seat in winners * 20]


def test_the_opening_result_bears_out_each_claim():
    report = mcnb.experiment(LAB.name)
    assert claims(report.result) == ["spread-agree", "heir-agree", "enough-games", "seats-differ", "skill"]
    spread, heir, _, seats, _ = map(str, report.findings)
    assert "cash ends up less equal" in spread and "inheritance helps" in heir
    assert "When Veterans play, the first seat wins more often" in seats
    heirs = report.table.query("favoured and heir_cash == 11")
    assert heirs.groupby("bots")["win"].mean().between(0.3, 0.5).all()
    rates = report.table.query("heir").groupby(["bots", "heir_cash"])["win"].mean()
    for bots, series in zip(("veteran", "beginner"), report.result.exhibits[1].series, strict=True):
        assert list(rates[bots].index) == [7, 11] and list(rates[bots]) == pytest.approx(list(series.y))


def test_the_heir_of_27_m_wins_most_games_but_not_all():
    result = mcnb.experiment(LAB.name, **LAB.prediction.settings).result
    assert result.answer == "most"
    assert all(list(series.y) == sorted(series.y) for series in result.exhibits[1].series)


def test_the_lorenz_curve_adds_up_shares_from_the_poorest():
    assert inequality.lorenz([6, 1, 3, 0]) == [0, 0, 0.1, 0.4, 1]
    assert inequality.lorenz([0, 0]) == [0, 0.5, 1]


@pytest.mark.parametrize("amounts", [[5, 5, 5], [0, 0, 0, 8], [6, 1, 3, 0], [57, 108, 72, 102, 3]])
def test_the_gini_is_half_the_mean_gap_over_the_mean(amounts):
    gaps = sum(abs(a - b) for a in amounts for b in amounts)
    assert inequality.gini(amounts) == pytest.approx(gaps / (2 * len(amounts) * sum(amounts)))


def test_with_the_games_needed_four_in_five_experiments_show_the_edge():
    count = model.games_needed(0.35, 0.25)
    convincing = [wins for wins in range(count + 1) if wilson(wins, count).low > 0.25]
    power = sum(comb(count, wins) * 0.35**wins * 0.65 ** (count - wins) for wins in convincing)
    assert power == pytest.approx(0.8, abs=0.03)


@pytest.mark.parametrize(
    ("other", "verdict"),
    [((9, 8, 10), "agree"), ((-3, -4, -2), "opposite"), ((0, -1, 1), "differ"), ((2, -1, 5), "open")],
)
def test_two_bots_differ_only_if_their_difference_is_itself_beyond_noise(other, verdict):
    clear = Estimate(3, 2, 4)
    assert model.agreement(clear, Estimate(*other)) == model.agreement(Estimate(*other), clear) == verdict


def test_the_heir_sits_on_each_seat_equally_often():
    matches = [match for deal in model.schedule(27, 5, 60, 1) for match in deal]
    seats = Counter((match.group, match.cash, match.favoured) for match in matches)
    assert all(count == seats[group, cash, 0] for (group, cash, _), count in seats.items())
    assert {match.cash for match in matches} == {7, 11, 19, 27}


@pytest.mark.parametrize(
    ("veterans", "beginners", "mixed", "expected", "words"),
    [
        ([0, 1], [0, 1], [0, 1], "within-noise too-few-games skill-or-money", "cannot tell"),
        ([0, 1], [1, 1], [0, 0], "differ too-few-games skill", "When Beginners play, the last seat"),
        ([1, 1], [0, 0], [1, 1], "opposite enough-games money", "When Veterans play, the last seat"),
    ],
)
def test_the_findings_follow_the_games(veterans, beginners, mixed, expected, words):
    outcomes = won_by(mixed, "mixed")
    for cash in (7, 11):
        outcomes += won_by(veterans, "veteran", cash) + won_by(beginners, "beginner", cash)
    result, (verdict, sureness, skill) = report.result(outcomes, 11), expected.split()
    assert claims(result) == ["spread-agree", f"heir-{verdict}", sureness, f"seats-{verdict}", skill]
    assert "points end up less equal" in str(result.findings[0].text) and words in str(
        result.findings[3].text
    )
    assert result.answer is None and all(finding.text.text("de") for finding in result.findings)


@pytest.mark.parametrize(("players", "heir"), [(3, 27), (5, 11)])
def test_the_controls_reach_the_games(players, heir):
    work = Experiment(LAB, {"players": players, "heir": heir, "games": 15})
    work.run()
    assert max(row["seat"] for row in work.result.rows) == players
    assert max(row["heir_cash"] for row in work.result.rows) == heir
    assert work.result.exhibits[1].marks[0].at == 1 / players


def test_the_exercises_say_what_their_figures_show():
    gini, policies, tables, halved = (exercise.answer.values for exercise in LAB.exercises())
    assert gini["gini"] == pytest.approx(gini["gaps"] / (4 * gini["total"]))
    assert policies["granted"] < policies["doubled"] == gini["gini"] and policies["seized"] == 3 / 4
    assert tables["rate"].values["low"] < 1 / 4
    assert halved["many"] / halved["few"] == pytest.approx(4, abs=0.25)
