"""The lab on takeovers and concentration."""

import pytest

import mcnb
from mcnb.analysis import inequality
from mcnb.analysis.quick import BEGINNER, VETERAN, deal, seeds
from mcnb.course.labs.lab import Experiment
from mcnb.games.million_club.engine.components import Industry
from mcnb.games.million_club.engine.moves import Takeover
from mcnb.games.million_club.engine.state import State, Step
from mcnb.games.million_club.labs.merger_review import LAB, docket, model, report
from mcnb.games.million_club.labs.merger_review.model import ENGINE, History, Pair


def claims(result):
    return [finding.claim for finding in result.findings]


def a_case():
    """Yellow, with one factory, buys one of Blue's two factories."""
    table = State.empty(3, ENGINE.printed_rules, deal(ENGINE, 1).chance)
    holdings = [
        [("factories", 4), ("transport", 1)],
        [("factories", 2), ("factories", 2)],
        [("factories", 2)],
    ]
    for seat, cards in enumerate(holdings):
        for card in cards:
            table.add_industry(seat, Industry(*card))
    table.cash = [8, 0, 0]
    table.schedule(Step("takeover", 0))
    return model.review(table, Takeover(1, Industry("factories", 2)))


def test_a_takeover_is_mostly_a_transfer_and_gives_no_pricing_power():
    report = mcnb.experiment(LAB.name)
    assert claims(report.result)[1:] == ["transfer", "no-pricing-power"]
    cases = report.table.dropna()
    assert 1.5 < cases["buyer_points"].mean() < 2.5 and -2.5 < cases["seller_points"].mean() < -1.5
    assert (cases["price_before"] == cases["price_after"]).all()
    assert report.table["seed"].nunique() == LAB.defaults["games"]
    assert report.result.answer is None


def test_a_ban_hardly_moves_the_final_hhi():
    assert mcnb.experiment(LAB.name, **LAB.prediction.settings).result.answer == "hardly"


def test_a_strict_threshold_lowers_the_final_hhi():
    assert claims(mcnb.experiment(LAB.name, rule="strict", games=60).result)[0] == "lowers"


def test_the_hhi_sums_the_squared_shares():
    assert [inequality.hhi(sizes) for sizes in ([5, 5, 5, 5], [3, 0], [3, 1])] == [2500, 10000, 75**2 + 25**2]


def test_a_case_has_the_figures_of_the_rules():
    case = a_case()
    assert (case.before.hhi, case.after.hhi) == (40**2 + 40**2 + 20**2, 60**2 + 20**2 + 20**2)
    assert case.cost == 6 and case.bonuses == [2, -2, 0]
    assert case.points == [2 + 2 - 2, -2 - 2 + 1, 0]  # the card, the lead and wealth
    assert case.monopoly == ([10, 0, 0], 10000, 10, 10)
    assert [case.is_blocked_by(rule) for rule in model.THRESHOLDS] == [False, False, True, True]


@pytest.mark.parametrize("bot", [VETERAN, BEGINNER], ids=lambda bot: bot.key)
@pytest.mark.parametrize("rule", ["lenient", "strict", "ban"])
def test_no_blocked_takeover_happens_under_a_rule(bot, rule):
    pairs = [model.pair(bot, rule, seed) for seed in seeds(1, 10)]
    assert any(case.is_blocked_by(rule) for pair in pairs for case in pair.free.cases)
    assert not any(case.is_blocked_by(rule) for pair in pairs for case in pair.ruled.cases)
    assert all(len(pair.ruled.concentration) == 9 for pair in pairs)


def test_the_cases_differ_and_stay_put_whatever_the_rule_and_the_number_of_games():
    few, more = ([model.pair(VETERAN, "none", seed).free for seed in seeds(1, count)] for count in (24, 60))
    rises = [case.rise for case in docket.select(few)]
    assert len(set(rises)) == docket.SIZE and min(rises) < 0 and max(rises) > 1000
    assert docket.select(more) == docket.select(few)


@pytest.mark.parametrize("number", range(1, docket.SIZE + 1))
def test_the_chosen_case_is_shown_with_the_rules_verdict(number):
    work = Experiment(LAB, {"case": number, "rule": "lenient", "bot": "beginner", "games": docket.GAMES})
    _, change, _, verdict = work.result.exhibits[2].rows[number - 1]
    rise = change.values["after"] - change.values["before"]
    (row,) = [each for each in work.result.rows if each["case"] == number]
    assert (row["hhi_after"] - row["hhi_before"], row["blocked"]) == (rise, rise > 1000)
    assert ("Blocked" in str(verdict)) == (rise > 1000) == ("blocks" in str(work.result.findings[1].text))
    assert (
        claims(work.result)[1]
        == {1: "concentrates", 0: "swaps-sizes", -1: "spreads"}[(rise > 0) - (rise < 0)]
    )
    assert str(work.result.exhibits[0].title).startswith(f"Case {number},")


@pytest.mark.parametrize(
    ("points", "ruled", "expected", "answer"),
    [
        ([2, -2, 0], (3000, 3100), ["lowers", "transfer"], "much"),
        ([4, -1, 0], (4100, 4200), ["lowers", "buyer-gains"], "some"),
        ([0, 0, 0], (5100, 5200), ["raises", "unclear"], "hardly"),
        ([2, -2, 0], (1000, 9000), ["within-noise", "transfer"], None),
    ],
)
def test_the_findings_follow_the_games(points, ruled, expected, answer):
    free = History(0, [a_case()._replace(points=points)], [5000], 20)
    pairs = [Pair(free, History(0, [], [final], 20)) for final in ruled * 4]
    result = report.result(pairs, "ban", 1, VETERAN)
    assert claims(result)[::2] == expected and result.answer == answer
    assert all(finding.text.text("de") for finding in result.findings)


def test_the_exercises_have_the_answers_of_the_rules():
    first, leader, smallest, fair = (exercise.answer.values for exercise in LAB.exercises())
    assert first["hhi"] == 40**2 + 30**2 + 20**2 + 10**2
    assert (leader["rise"], leader["gain"], leader["loss"]) == (2 * 40 * 20, 2 + 3 - 2, -2 + 1)
    assert leader["wealth"] == 6 // 4 - 12 // 4
    assert smallest["rise"] == 2 * 10 * (10 + 10 - 40)
    assert fair["factor"] == 4
