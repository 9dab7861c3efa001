"""JC-11 to JC-13: Revenue, Parliament, upkeep and the end."""

from fractions import Fraction

import pytest

from mcnb import crown
from mcnb.crown import Assistant
from mcnb.games.crown.assistant.decisions import firms, upkeep
from mcnb.games.crown.assistant.tables import LAWS
from tests.games.crown.tables import C, P, Y, each_climate, prices, table, tasks, told


def dividends(climate, balance, *deals):
    return crown.dividends(table(climate, balance=balance, holdings={"shares": (3, 2)}), deals=deals)


@each_climate(0, 2, 4, 6, 8)
def test_jc_11_1_further_dividends_leave_the_reserve(climate, expected):
    assert [dividends(climate, 10 + expected).value, dividends(climate, 9 + expected).value] == [2, 1]
    assert dividends(climate, 10 + expected).effects == {"balance": expected, "cash": 6}
    assert dividends(climate, 10 + expected, "JC-11.1a").value == 1
    assert dividends(climate, 10, "JC-11.1b").value == 2


def test_example_10_dividends():
    answers = crown.five_climates(crown.dividends, table(balance=17, holdings={"shares": (3, 2)}))
    assert [each.value for each in answers.values()] == [3, 3, 2, 2, 1]
    assert [dividends("peacock", 6).value, dividends("peacock", 4).value] == [1, 0]


def test_jc_11_2_only_a_crown_chairman_discards_royal_protection():
    assert ["Royal Protection" in upkeep.expenses(table(office=each)).text() for each in (C, Y)] == [
        True,
        False,
    ]


def test_jc_11_3_an_emergency_investment_needs_a_favour_but_no_majority():
    facts = table("lion", holdings={"shares": (2, 5)}, firm_manager=[5], firm_crown=[4])
    assert firms.firm_revenue(facts).value == 0
    twice = firms.firm_revenue(facts, deals=["JC-11.3a"] * 2)
    assert twice.value == 1 and twice.void
    assert twice.offers[-1].choices == {"count": ("3", "2", "1")}


def test_jc_11_3_each_firm_earns_for_its_dividend_once():
    facts = table(players=2, firm_manager=3, firm_crown=2)
    assert firms.firm_revenue(facts, deals=["JC-11.3b 2"]).offers[-1].players == (P,)


def test_jc_11_4_the_buttons_holder_chooses_in_a_crisis():
    assert len(told(upkeep.events(table()))) == 1
    assert told(upkeep.events(table(players=2, button=P, commander={"madras": C})))[1].startswith(
        "Player 2: In a crisis"
    )


@pytest.mark.parametrize(
    ("start", "standing", "successes", "expected"),
    [
        ("lion", 1, 0, "lion"),
        ("lion", 1, 1, "bear"),
        ("lion", 1, 2, "peacock"),
        ("lion", 1, 5, "bear"),
        ("lion", 5, 1, "stag"),
        ("lion", 5, 2, "bull"),
        ("bull", 5, 6, "bull"),
        ("peacock", 2, 6, "lion"),
    ],
)
def test_jc_12_1_the_climate_shifts_right_then_left(start, standing, successes, expected):
    assert crown.climate_shift(table(start, standing=standing), roll=successes).value == expected


def test_jc_12_1_the_odds_of_the_shift():
    # At Standing 6 from Lion: no success moves one left, six one right and two left, the others two left.
    stag = Fraction(2**6 + 1, 3**6)
    odds = crown.climate_shift(table("lion", standing=6)).check.odds
    assert odds == {"bull": 1 - stag, "stag": stag, "lion": 0, "bear": 0, "peacock": 0}


def test_example_11_voting():
    facts = table(
        "bear", standing=3, law="ship-subsidy", cash=11, holdings={"shipyards": [2], "workshops": [1]}
    )
    shift = crown.climate_shift(facts, roll=4)
    assert [each.verdict for each in shift.trace] == ["decided", "skipped", "decided", "decided"]
    vote = crown.vote(facts.changed(shift.effects))
    assert (shift.value, vote.value, vote.effects) == ("lion", (True, 7), {})


def test_jc_12_2_it_draws_to_the_slot_but_not_past_a_dilemma_or_the_third():
    assert [crown.draw_law(table(card=card)).value for card in (1, 2, 3)] == [1, 2, 3]
    assert crown.draw_law(table(card=3, dilemma="2")).value == 2
    assert crown.draw_law(table(card=3), deals=["JC-12.2a 1"]).value == 1
    assert crown.draw_law(table(card=2), deals=["JC-12.2b"] * 2).value == 3
    assert "lead the opposition" in crown.vote(table(prime_minister=C, law="army-spending")).text()


POLICY = {"policy_target": ("shipyards", "luxuries"), "holdings": {"shipyards": (1, 2), "luxuries": (0, 2)}}


def test_jc_12_3_the_higher_score_wins_and_a_tax_turns_it_round():
    assert crown.policy(table(policy="bonus", **POLICY)).value == "clockwise"
    assert crown.policy(table(policy="levy", **POLICY)).value == "anticlockwise"
    assert crown.policy(table(policy="levy", **POLICY), deals=["JC-12.3a"]).value == "clockwise"
    assert "swap the bottom two" in crown.policy(table(policy="power", **POLICY)).text()


def test_r13_both_players_holdings_and_the_windows_count():
    facts = table(policy="bonus", players=2, **POLICY)
    assert crown.policy(facts.but(holdings={"shipyards": {P: 2}})).value == "anticlockwise"
    assert crown.policy(facts.but(window_tax=[True], holdings={"windows": [2]})).value == "anticlockwise"


def test_jc_12_4_free_votes_for_cash():
    votes = [
        crown.vote(table(cash=cash, card_votes=1)).value.votes for cash in (3, 4, 6, 7, 10, 11, 14, 15, 99)
    ]
    assert votes == [1, 2, 2, 3, 3, 4, 4, 5, 5]


TRADE_LAWS = {"debt-restructure", "treasure-reform", "ship-subsidy"}
GROWTH_LAWS = {"envoy-to-china", "industry-subsidy", "sepoy-recruitment"}
ARMY_LAWS = {"army-spending", "company-aids-government", "trade-regulations"}
UNLESS = {"tenure-limits", "masses-demand-franchise", "famine-relief"}


def supported(facts):
    return {law for law in [*LAWS, "other-law"] if crown.vote(facts.but(law=law)).value.is_for}


@each_climate(
    TRADE_LAWS | {"writer-graft-reform"},
    TRADE_LAWS,
    GROWTH_LAWS | {"ship-subsidy"},
    GROWTH_LAWS | ARMY_LAWS,
    GROWTH_LAWS | ARMY_LAWS | {"window-tax-repeal"},
)
def test_jc_12_5_the_laws_of_each_climate(climate, expected):
    assert supported(table(climate)) == expected | UNLESS


@pytest.mark.parametrize(
    ("facts", "turned"),
    [
        (
            {"prime_minister": C},
            {"board-of-control", "military-oversight", "public-demands-impeachment", "war-against-france"},
        ),
        ({"office": {"director": C}}, {"governor-general"}),
        ({"office": {"chairman": C}}, {"tenure-limits"}),
        ({"holdings": {"workshops": 1}}, {"calico-acts"}),
        ({"holdings": {"prizes": 1}}, {"inclosure-acts"}),
        ({"holdings": {"luxuries": 1}}, {"royal-protection"}),
        ({"holdings": {"writers-on-orders": 1}}, {"writer-privileges"}),
        ({"control": ["bombay"], "governor": [C]}, {"zamindar-taxes"}),
        ({"holdings": {"boroughs": 1}}, {"masses-demand-franchise"}),
        ({"holdings": {"shipyards": 1}, "famine_target": "shipyards"}, {"famine-relief"}),
    ],
)
def test_jc_12_5_the_laws_that_depend_on_the_table(facts, turned):
    assert supported(table(**facts)) ^ supported(table()) == turned


def test_jc_12_6_its_choices_under_laws():
    def under(law, **facts):
        return told(crown.vote(table(prime_minister=C, law=law, **facts)))[-1]

    assert under("public-demands-impeachment", office={"chairman": C}).endswith("Director of Trade.")
    assert "at random" in under("public-demands-impeachment", office=C) and "at random" in under("old-ideas")
    assert "players’ ships and officers first" in under("war-against-france")
    assert "removes a player’s officeholder" in under("board-of-control")
    facts = table(office=C, commander=Y, officers={C: (1, 0, 0), Y: 3})
    assert [crown.commanders(facts.but(oversight=each)).value for each in (False, True)] == [
        {},
        {"bombay": C},
    ]


def test_jc_13_1_its_bills_come_from_cash_then_the_balance_then_loans():
    assert crown.upkeep(table(upkeep=3, cash=5)).value == (3, 0, 0)
    assert crown.upkeep(table(upkeep=7, cash=5, balance=2)).value == (5, 2, 0)
    answer = upkeep.tax(table(tax_due=12, cash=5, balance=1, debt=2))
    assert (answer.value, answer.effects) == ((5, 7, 2), {"cash": 0, "balance": 4, "debt": 4})


def test_jc_12_5_last_rounds_writers_on_orders_dont_count():
    facts = table(law="writer-privileges", holdings={"writers-on-orders": [2]})
    assert not crown.vote(facts.changed(crown.upkeep(facts).effects)).value.is_for


def test_jc_13_2_idle_writers_earn_a_cube_solo_in_a_crown_presidency():
    facts = table(office={"madras": C}, writers={Y: (0, 1, 0)})
    assert prices(crown.upkeep(facts)) == {"JC-13.2a": 1}
    assert not crown.upkeep(facts.but(players=2)).offers and not crown.upkeep(facts.but(office=Y)).offers


@pytest.mark.parametrize(
    ("scenario", "first", "expected"),
    [("1710", 1, [5, 4, 3, 2, 1, 0, 0, 0]), ("1758", 3, [5, 4, 3, 2, 1]), ("1813", 5, [4, 3, 2, 1])],
)
def test_jc_13_3_a_failed_company_costs_a_solo_player_points(scenario, first, expected):
    facts = table(scenario=scenario, failed=True)
    assert [crown.game_end(facts.but(round=first + n)).value for n in range(len(expected))] == expected
    assert crown.game_end(facts.but(failed=False)).value == crown.game_end(facts.but(players=2)).value == 0


def test_r17_the_scenarios():
    late = Assistant(seed=1, scenario="1813")
    assert {"firms", "investment", "governor_general", "superintendent"} <= set(names := tasks(late))
    assert "director" not in names and "retirements" not in names
    short = Assistant(seed=1, scenario="1710-short", round=5)
    assert tasks(short)[-4:] == ["upkeep", "season_opens", "final_retirements", "game_end"] and short.is_over
