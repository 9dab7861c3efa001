"""JC-10: Governors, Commanders, trade and China."""

import pytest

from mcnb import crown
from mcnb.games.crown.assistant.answer import Deal
from mcnb.games.crown.assistant.decisions import players
from tests.games.crown.tables import C, P, Y, dues, each_climate, prices, table, told


def test_jc_10_1_governors_by_age_then_the_commander_then_trade():
    governors = {"governor": {"madras": Y, "mysore": C}, "seniority": {"madras": 2}}
    facts = table(office=C, commander=Y, control={"madras": "madras", "mysore": "madras"}, **governors)
    assert crown.presidency_order(facts, "madras").value == ("mysore", "madras", "commander", "trade")
    changed = crown.presidency_order(facts, "madras", deals=["JC-10.1a trade 1"])
    assert changed.value == ("trade", "mysore", "madras", "commander")
    assert crown.presidency_order(facts.but(office=Y, sequence="ctg"), "madras").value[:2] == (
        "commander",
        "trade",
    )


def test_jc_10_2_tax_and_regiments_count_once_a_round_and_only_for_a_crown_presidency():
    facts = table(control={"mysore": "madras"}, governor=Y, office=C)
    assert prices(players.governor(facts.but(office=Y), "mysore")) == {}
    first = players.governor(facts, "mysore", deals=["JC-10.2a", "JC-10.2b", "JC-10.2c"])
    assert not first.void
    assert prices(players.governor(facts.changed(first.effects), "mysore")) == {"JC-10.2b": 1}


GOVERNOR = {"control": {"mysore": "madras"}, "governor": C, "governor_dice": 4}


@each_climate(
    ([4, 3], "tax"),
    ([4, 3, 2], "tax"),
    ([4, 3, 2], "ship"),
    ([4, 3, 2], "regiment"),
    ([4, 3, 2, 1], "regiment"),
)
def test_jc_10_3_a_governor_rolls_down_to_the_minimum(climate, expected):
    pools, result = expected
    answers = [crown.administer(table(climate, **GOVERNOR), "mysore", attempt=n, roll=1) for n in range(5)]
    assert [each.value for each in answers if each.value] == pools and result in told(answers[0])[1]
    assert sum(bool(each.then) for each in answers) == len(pools) - 1


def test_jc_10_3_tax_goes_to_a_crown_presidency_or_the_balance_and_favours_change_it():
    facts = table(**GOVERNOR)
    assert crown.administer(facts, "mysore", roll=1).effects == {"balance": 2}
    assert crown.administer(facts.but(office=C), "mysore", roll=1).effects == {"treasury.madras": 2}
    assert crown.administer(facts, "mysore", roll=1, deals=["JC-10.3c regiment"]).effects == {
        "regiments.madras": 1
    }
    assert crown.administer(facts, "mysore", attempt=2, deals=["JC-10.3a -1"]).value == 2
    assert crown.administer(facts, "mysore", deals=["JC-10.3b"]).value == 0


@each_climate(
    {"a": -2, "c": 1}, {"a": -2, "c": 1}, {"a": -1, "b": 1, "c": 1}, {"a": 0, "b": 1}, {"a": 0, "b": 1}
)
def test_jc_10_4_a_player_commander(climate, expected):
    facts = table(climate, commander=Y, office=C, writers=1)
    assert {id[-1]: price for id, price in prices(players.commander(facts, "bombay")).items()} == expected
    assert set(prices(players.commander(facts.but(office=Y), "bombay"))) <= {"JC-10.4b"}


ALLIES = {"alliances": 3, "alliance_cost": {"bombay": (4, 2, 9)}, "treasury": 6, "office": C}


@each_climate([(), ()], [(), ()], [(), (2,)], [(1,), (1,)], [(1,), (1,)])
def test_jc_10_5_the_alliance_at_strength_2_and_3(climate, expected):
    bought = [crown.alliances(table(climate, regiments=n, **ALLIES), "bombay").value for n in (1, 2, 3)]
    assert bought == [(), *expected]


def test_jc_10_5_consent_and_favours():
    def bought(climate, *deals, **facts):
        return crown.alliances(table(climate, regiments=3, **ALLIES | facts), "bombay", deals=deals)

    assert [bought("bull", "JC-10.5a 2").value, bought("lion", "JC-10.5a 1").value] == [(2,), (2, 1)]
    assert [bought("lion", "JC-10.5b 1").value, bought("bear", "JC-10.5c 2").value] == [(1,), (2,)]
    assert bought("bear", "JC-10.5d").value == () and "JC-10.5d" not in prices(bought("bear", office=Y))
    assert dues(bought("bear", office=Y)) == [("JC-10.5e", 1, Y)]
    assert dues(bought("bear", "JC-10.5c 2", office=Y)) == []
    assert bought("bear", office=Y, consent="no").value == ()


@pytest.mark.parametrize(("climate", "favour"), [("bull", "JC-10.5a"), ("bear", "JC-10.5c")])
def test_jc_10_5_only_whoever_paid_must_consent_and_the_other_player_earns_the_cube(climate, favour):
    def bought(payer, consent):
        facts = table(climate, players=2, regiments=3, consent=consent, **ALLIES | {"office": Y})
        answer = crown.alliances(facts, "bombay", deals=[Deal(favour, ("2",), payer)])
        return answer.value, dues(answer)

    assert bought(Y, "no") == ((2,), [])
    assert [bought(P, "yes"), bought(P, "no")] == [((2,), [("JC-10.5e", 1, Y)]), ((), [])]


def target(facts, **options):
    plan = crown.deploy(facts, "madras", **options).value
    return plan and plan.region


@each_climate(*[["madras", "mysore", "madras", "punjab"]] * 2, *[["madras", "hyderabad", "mysore", None]] * 3)
def test_jc_10_6_the_targets_in_order(climate, expected):
    facts = table(
        climate,
        regiments=9,
        control={"mysore": "madras", "bombay": "bombay"},
        closed={"madras": True, "mysore": True},
        next_to={"madras": {"hyderabad": True}, "bombay": {"punjab": True}},
    )
    if climate in ("bull", "stag"):
        changes = [{}, {"closed.madras": False}, {"closed.mysore": False}, {"control.madras": "madras"}]
    else:
        home = {"control.madras": "madras", "closed.madras": False}
        changes = [{}, home, {"next_to.madras.hyderabad": False}, {"closed.mysore": False}]
    assert [target(facts := facts.changed(change)) for change in changes] == expected
    assert target(facts, deals=["JC-10.6a delhi"]) == "delhi"


@each_climate((6, 2, False), (5, 3, False), (4, 4, False), (3, 5, True), (2, 6, True))
def test_jc_10_7_the_dice_abroad_and_at_home_and_deploying_again(climate, expected):
    abroad = table(climate, regiments=9, strength=2)
    at_home = abroad.but(control={"madras": "madras"}, closed={"madras": True})
    first = crown.deploy(abroad, "madras", roll=3)
    assert (first.value.dice, crown.deploy(at_home, "madras").value.dice, bool(first.then)) == expected
    assert first.value.exhausted == {"regiments": expected[0] + 2}
    assert target(abroad.but(regiments=expected[0] + 1)) is None
    assert bool(crown.deploy(abroad, "madras", roll=3, deals=list(prices(first))).then) != expected[2]


ARMY = {
    "alliances": 2,
    "alliance": "ready",
    "alliance_strength": {"madras": (2, 3)},
    "officers": 1,
    "regiments": 2,
}


def test_jc_10_7_alliances_its_officers_yours_then_regiments():
    def exhausted(strength, *deals):
        return crown.deploy(table(strength=strength, **ARMY), "madras", deals=deals).value.exhausted

    allies = {"alliance-2": 1, "alliance-1": 1}
    assert exhausted(0) == allies | {C: 1}
    assert exhausted(2) == allies | {C: 1, Y: 1, "regiments": 1}
    assert exhausted(0, "JC-10.7a -1") == allies
    assert exhausted(0, "JC-10.7b alliance-1 regiments 2") == {"alliance-2": 1, C: 1, "regiments": 2}


def test_r12_no_overshooting_the_next_target_and_only_one_more_deploy():
    assert crown.deploy(table("peacock", **ARMY), "madras").value.exhausted == {"alliance-1": 1}
    neighbours = {"control": {"madras": "madras"}, "next_to": {"madras": {"mysore": True, "hyderabad": True}}}
    facts = table("bear", regiments=4, **neighbours)
    assert [target(facts), target(facts.but(strength={"mysore": 2}))] == ["mysore", "hyderabad"]
    assert not crown.deploy(facts, "madras", roll=1, attempt=1).then
    assert crown.deploy(facts, "madras", roll=1).effects["control.mysore"] == "madras"


def trade(climate, cash, **options):
    return crown.trade(
        table(climate, treasury=cash, trade_value={"bengal": (7, 13, 18)}), "bengal", **options
    )


@each_climate(2, 3, 4, 5, 6)
def test_jc_10_8_the_minimum_for_trade(climate, expected):
    assert [trade(climate, expected).value, trade(climate, expected - 1).value] == [
        (7, 0, expected, expected),
        None,
    ]
    assert trade(climate, expected, deals=["JC-10.8a -1"]).value == (13, 1, expected, expected - 1)


def test_example_9_trade():
    assert [trade("lion", cash).value for cash in (5, 12, 3)] == [(13, 1, 5, 4), (18, 2, 9, 7), None]


def test_jc_10_8_equal_routes_go_to_the_nearer_and_success_fills_orders():
    facts = table(treasury=9, trade_value={"bengal": (7, 7)})
    answer = crown.trade(facts, "bengal", roll=2)
    assert answer.value.extra_regions == 0 and answer.effects == {"treasury.bengal": 4, "balance": 7}
    assert "Place the Crown’s writers first." in told(answer) and prices(answer) == {"JC-10.8b": -1}
    assert dues(players.president(table(writers_placed=2), "bengal")) == [("JC-10.8c", 2, Y)]


def test_r14_a_failure_is_retried_while_affordable_and_a_catastrophe_is_not():
    assert [bool(trade("bull", 9, roll=low).then) for low in (1, 3, 5)] == [False, True, False]
    assert not trade("bull", 8, roll=3).then
    assert trade("bull", 1, deals=["JC-10.8a -1"] * 3).value.dice == 1


def test_r14_a_deploy_has_at_least_one_die():
    answer = crown.deploy(table("peacock", regiments=2), "madras", deals=["JC-10.7a -1"] * 2)
    assert answer.value.dice == 1 and "R14" in answer.uncertain


@each_climate(1, 2, 2, 3, 3)
def test_jc_10_9_china_needs_the_minimum_and_rolls_a_die_for_each_ship(climate, expected):
    dice = [crown.china_trade(table(climate, ships={"china": n})).value for n in (expected - 1, expected, 5)]
    assert dice == [0, expected, 5]
    assert crown.china_trade(table(climate, ships={"china": expected}), deals=["JC-10.9a +1"]).value == 0
