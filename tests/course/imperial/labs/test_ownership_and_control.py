"""The lab's accounts against the rules, and each claim that its texts make."""

import re
from functools import cache
from math import isfinite

import pytest

import mcnb
from mcnb.analysis import quick
from mcnb.course.labs import class_data
from mcnb.course.labs.exhibits import Plot
from mcnb.course.labs.lab import ClassExperiment
from mcnb.course.lessons.steps import prepare
from mcnb.games.imperial.labs.ownership_and_control import LAB, handover, in_class, model
from mcnb.games.imperial.labs.ownership_and_control.drain import Drain
from mcnb.games.imperial.labs.ownership_and_control.handover import ANN, BEN, Nation
from mcnb.games.imperial.labs.ownership_and_control.ledger import ledger
from mcnb.games.imperial.labs.ownership_and_control.model import Books
from mcnb.games.imperial.lessons.tables import nation, player, table
from tests.course.labs.classes import a_class, by_lot
from tests.course.labs.test_every_lab import read

MANEUVER_1, PRODUCTION_2 = 3, 6


def claims(result):
    return [finding.claim for finding in result.findings]


def books(position, *moves):
    game = prepare(position)
    start, before = game.state.copy(), len(game.events)
    for move in moves:
        game.play(move)
    return ledger(start, game.events[before:])


def russia(treasury, rondel, ann=5):
    """Ann governs with the 12, and Ben has the 6 and the investor card. A Taxation brings 10 M."""
    land = nation(treasury, rondel, power=7, built="murmansk", flags="iran turkey korea japan")
    return table(player(ann, russia=[12]), player(1, russia=[6]), turn="russia", investor=BEN, russia=land)


def test_an_upgrade_is_an_investment_of_its_own_and_earns_from_then_on():
    moves = ["rondel investor", "upgrade russia 6 to 9", "rondel taxation", "rondel investor", "pass"]
    anns_cash = 20
    six, twelve, upgrade = books(russia(20, "production-2", anns_cash), *moves).investments
    assert (upgrade.cost, upgrade.coupon, upgrade.round) == (9 - 6, 4 - 3, 3)
    assert [each.interest for each in (six, twelve, upgrade)] == [2 * 3, 2 * 5, 1]
    assert [each.score for each in (six, twelve, upgrade)] == [3 * 2, 5 * 2, 1 * 2]  # 7 + 3 power


def test_a_government_that_covers_interest_bears_that_cost_and_the_holder_is_paid_in_full():
    accounts = books(russia(1, "production-2"), "rondel investor")
    assert [each.interest for each in accounts.investments] == [3, 0]
    (turn,) = accounts.turns
    assert (turn.debt_share, turn.paid_out, turn.received, turn.covered) == (12 / 18, 1, 0, 2)


def test_a_governments_share_has_its_bonus_less_its_fees():
    # Interest of 5 and 3, then four steps for a fee of 2, and a bonus of 2.
    one = Books({1: books(russia(20, "production-2"), "rondel investor", "pass", "rondel taxation")})
    assert one.debt_share().estimate.value == pytest.approx(12 / 18)
    assert one.premium("interest").estimate.value == pytest.approx(100 * (5 / 8 - 12 / 18))
    assert one.payout_share("gross").estimate.value == pytest.approx((5 + 2) / (8 + 2))
    assert one.payout_share().estimate.value == pytest.approx((5 + 2 - 2) / (8 + 2 - 2))


def test_the_takeovers_turns_are_the_rules():
    # 2 factories and 5 flags bring 9 M, 2 power and a bonus of 1; 3 units are paid. A fourth step is 2 M.
    turns = handover.choices(Nation(MANEUVER_1, treasury=12), ANN, True)
    assert [(each.nation, each.gains) for each in turns] == [
        (Nation(4, 12 + 9 - 3 - 1, power=7), (1, 0, 0)),
        (Nation(5, 12), (0, 0, 0)),
        (Nation(5, 12 - 5, factories=3), (0, 0, 0)),
        (Nation(6, 12), (0, 0, 0)),
        (Nation(7, 12), (-2, 0, 0)),
        (Nation(0, 12 - 10), (7 - 4, 0, 3)),
        (Nation(1, 12), (-6, 0, 0)),
    ]


def test_with_one_turn_left_quick_cash_is_the_interest():
    plan = handover.case(Nation(PRODUCTION_2, treasury=15), 1, "cash").forewarned
    assert (plan.paid_out, plan.legacy.treasury) == (7 + 3, 5)
    assert [turn.government for turn in plan.turns] == [ANN] + [BEN] * 5


@pytest.mark.parametrize(("goal", "rival"), [("points", 0), ("lead", 1)])
def test_a_warning_never_harms_anns_own_goal(goal, rival):
    for case in handover.cases(goal, True):
        aims = [plan.points[ANN] - rival * plan.points[BEN] for plan in (case.forewarned, case.surprised)]
        assert aims[0] >= aims[1]


@pytest.mark.parametrize(("goal", "claim"), [("lead", "less"), ("points", "little"), ("cash", "less")])
def test_only_playing_for_her_own_points_holds_ann_back(goal, claim):
    assert Drain(list(handover.cases(goal, True))).finding().claim == f"drain-{claim}"


def test_by_default_control_pays_small_bonds_yield_more_and_power_counts_most():
    result = mcnb.experiment(LAB.name).result
    assert claims(result) == ["control-more", "size-more", "source-more", "drain-less"]
    for line in result.exhibits[1].series:
        assert line.y[0] < line.y[-1]
    interest, gross, net = result.exhibits[0].series[0].y
    assert interest < 0 < net < gross


def test_without_the_bonus_control_costs():
    result = mcnb.experiment(LAB.name, games=12, **LAB.prediction.settings).result
    assert result.answer == "less" and claims(result)[0] == "control-less"


def test_among_more_investors_a_government_holds_less_of_the_debt_and_control_pays_more():
    few, many = (
        Books({seed: model.played(seed, players, True) for seed in quick.seeds(1, 6)}) for players in (2, 6)
    )
    assert many.debt_share().estimate.value < few.debt_share().estimate.value
    assert many.premium().estimate.value > few.premium().estimate.value


def test_the_exercises_answers():
    answers = [" ".join(str(each.answer).split()) for each in LAB.exercises()]
    assert "2 × (2 + 4) = 12" in answers[0] and "2.25 for each M and a gain of 20" in answers[0]
    assert answers[1].startswith("15 power points")
    assert "12 of 33 M, or 36%" in answers[2] and "5 + 3 = 8 of 18 M, or 44%" in answers[2]
    assert "7 of 10 M, or 70%" in answers[3] and "7 of 17, or 41%" in answers[3]


@pytest.mark.parametrize(("cash", "is_threatened"), [(6, False), (9, True)])
def test_a_government_is_threatened_by_a_rival_who_could_outbid_it_at_once(cash, is_threatened):
    # With 6 M Ben reaches 6 + 4 against 12; with 9 M he reaches 6 + 9.
    position = table(player(0, russia=[12]), player(cash, russia=[6]), turn="russia", investor=BEN)
    assert in_class.is_threatened(prepare(position).state) is is_threatened


def dealt(seed, players=4, bots=None, **rules):
    game = mcnb.new_game("imperial-2030", players, seed=seed, rules={"round_limit": 5, **rules})
    return by_lot(game, seed, bots)


def prepared(*moves, rounds=3):
    game = prepare({**russia(20, "production-2"), "rules": {"round_limit": rounds}})
    for move in moves:
        game.play(move)
    return game


CLASSES = {
    "typical": lambda: a_class(*(dealt(seed, 2 + seed) for seed in range(5))),
    "one round": lambda: a_class(dealt(1, round_limit=1)),
    "two groups": lambda: a_class(dealt(1), dealt(2, tax_bonus=False, draft=True), treatments="AB"),
    "only bots": lambda: a_class(dealt(1, 2, bots=("standard",) * 2)),
    "from a position": lambda: a_class(prepared("rondel investor", "pass")),
    "no move at all": lambda: a_class(prepare({**russia(0, "import"), "finished": True})),
}


@cache
def result_of(kind):
    class_data.write(CLASSES[kind]())
    return ClassExperiment(LAB, {}, class_data.read("c-1")).result


@pytest.mark.parametrize("kind", CLASSES)
def test_any_class_gives_a_whole_result_in_finite_numbers(kind):
    result = result_of(kind)
    texts = read([result.exhibits, result.findings, result.method, LAB.say("class.experiment")])
    assert not [text for text in texts if re.search(r"\b(nan|inf)\b", text)]
    assert kind == "two groups" or not [text for text in read(result.findings) if " – " in text]
    lines = [each for exhibit in result.exhibits if isinstance(exhibit, Plot) for each in exhibit.series]
    assert all(isfinite(y) for each in lines for y in (*each.y, *each.low, *each.high))
    assert len({tuple(row) for row in result.rows}) == 1


def test_a_class_from_a_position_counts_its_payouts_but_not_the_bonds_that_it_began_with():
    result = result_of("from a position")
    assert claims(result) == [
        "control-too-few",
        "size-no-data",
        "source-no-data",
        "threat-no-data",
        "left-out",
    ]
    assert "held 67% of the debt and kept 62% of the payouts" in str(result.findings[0].text)  # 5 of 8


def test_a_classs_rows_mark_the_bots_and_hold_the_choices_behind_the_threat_chart():
    assert {row["bot"] for row in result_of("only bots").rows} == {True}
    chances = [row for row in result_of("from a position").rows if row["what"] == "occasion"]
    assert [row["paid"] for row in chances] == [True]


def test_the_choices_of_bots_are_left_out():
    assert "threat-no-data" in claims(result_of("only bots"))
    assert "threat-no-data" not in claims(result_of("typical"))
