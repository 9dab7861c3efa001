"""The lab on what a million is worth."""

import pytest

import mcnb
from mcnb.analysis.quick import BEGINNER, deal
from mcnb.course.labs.lab import Experiment
from mcnb.games.million_club.engine.components import HouseRules, Industry
from mcnb.games.million_club.engine.moves import Develop, Pass, Withdraw
from mcnb.games.million_club.labs.invest_or_pay_out import LAB, NEVER, model, report
from mcnb.games.million_club.labs.invest_or_pay_out.model import ENGINE, GIFT, Pair

PRINTED = HouseRules()


def claims(result):
    return [finding.claim for finding in result.findings]


def pairs_gaining(round, *gains):
    return [Pair(0, round, (7, 9), (40 + gain, 40 + gain), (40, 40)) for gain in gains]


def test_a_million_is_worth_more_while_cash_is_scarce():
    report = mcnb.experiment(LAB.name)
    assert claims(report.result) == ["premium", "falls", "invest", "break-even"]
    by_round = report.table.groupby("round")
    worth, short = by_round["points_per_million"].mean(), by_round["cash"].agg(lambda cash: (cash < 8).mean())
    assert worth[1] > 0.3 and worth[9] == pytest.approx(1 / 4, abs=0.03)
    assert short[1] == 1 and short[9] < 0.2
    assert report.result.exhibits[0].series[0].y == pytest.approx(list(worth), abs=1e-3)


def test_cash_that_scores_nothing_is_still_worth_much_early_and_nothing_late():
    result = mcnb.experiment(LAB.name, **LAB.prediction.settings).result
    assert result.answer == "much"
    assert claims(result) == ["premium", "falls", "invest", "never-withdraw"]
    assert result.exhibits[0].series[0].y[-1] < 0.1


def test_a_gift_that_is_only_kept_scores_a_quarter_for_each_player():
    table, seen = deal(ENGINE, 1), []

    def keep(start):
        seen.append(start.cash)
        return start

    pair = model.try_gift(table, (0, 2), keep)
    assert seen == [[7 + GIFT, 7, 7 + GIFT, 7], [7, 7 + GIFT, 7, 7 + GIFT]] and table.cash == [7] * 4
    assert pair.points_per_million == model.face_value(PRINTED) == 1 / 4


def test_each_round_gets_its_quota_of_tables_from_its_very_start():
    quotas = {1: 3, 4: 2, 9: 1}
    assert sorted(pair.round for pair in model.pairs(BEGINNER, PRINTED, quotas, 1)) == [1, 1, 1, 4, 4, 9]
    assert all(map(ENGINE.at_round_start, model.round_starts(BEGINNER, deal(ENGINE, 1), 9)))


@pytest.mark.parametrize(("cash", "points"), [(0, -1), (1, 0), (3, 0), (4, -1)])
def test_withdrawing_3_m_makes_up_for_its_level_only_if_it_completes_4_m(cash, points):
    assert model.last_rotations(Industry("factories", 3), cash, PRINTED, Withdraw) == points


@pytest.mark.parametrize(("per_point", "passing", "developing"), [(4, 4, 8), (2, 2, 4), (NEVER, None, None)])
def test_withdrawing_must_bring_one_point_to_match_passing_and_two_to_match_developing(
    per_point, passing, developing
):
    rules = HouseRules(cash_per_point=per_point)
    assert [model.break_even(other, rules) for other in (Pass, Develop)] == [passing, developing]


@pytest.mark.parametrize(
    ("per_point", "claim"),
    [
        (1, "always-withdraw"),
        (3, "break-even"),
        (5, "develop-first"),
        (9, "develop-first"),
        (13, "never-withdraw"),
    ],
)
def test_any_rate_of_scoring_has_its_own_face_value_and_its_own_last_rotation(per_point, claim):
    rules = HouseRules(cash_per_point=per_point)
    assert model.face_value(rules) == 1 / per_point
    assert model.average_gain(Withdraw, 7, rules) == pytest.approx(7 / per_point - 1)
    result = report.result(pairs_gaining(1, 2, 4) + pairs_gaining(9, 3, 3), rules, BEGINNER)
    assert claims(result)[-1] == claim and result.findings[-1].text.text("de")


@pytest.mark.parametrize(
    ("early", "expected", "answer"),
    [
        ((11, 12, 13), ["premium", "falls", "pay-out"], "much"),
        ((7, 8, 9), ["premium", "falls", "either"], "much"),
        ((0, 3, 6), ["no-premium", "level", "invest"], None),
        ((1, 1, 1), ["discount", "rises", "invest"], "little"),
        ((0, 0, 0), ["discount", "rises", "invest"], "nothing"),
    ],
)
def test_the_findings_follow_the_games(early, expected, answer):
    result = report.result(pairs_gaining(1, *early * 4) + pairs_gaining(9, 3, 3), PRINTED, BEGINNER)
    assert claims(result)[:3] == expected and result.answer == answer
    assert all(finding.text.text("de") for finding in result.findings)


@pytest.mark.parametrize(("per_point", "start_cash"), [(2, 0), (NEVER, 27)])
def test_the_controls_reach_the_games(per_point, start_cash):
    settings = {"cash_per_point": per_point, "start_cash": start_cash, "bot": "beginner", "games": 6}
    work = Experiment(LAB, settings)
    work.run()
    assert {row["cash"] for row in work.result.rows if row["round"] == 1} == {start_cash}
    assert work.result.exhibits[0].series[1].y[0] == pytest.approx(1 / per_point, abs=0.001)


def test_the_exercises_have_the_answers_of_the_rules():
    last, rounding, mature, interest = (exercise.answer.values for exercise in LAB.exercises())
    assert (last["withdraw"], last["develop"]) == (10 // 4 - 7 // 4 - 1, 1)
    assert (rounding["less_points"], rounding["more_points"]) == (0, 1)
    assert (mature["growing"], mature["paying"]) == (2, 1)
    assert (1 + interest["rate"]) ** 9 == pytest.approx(2)
