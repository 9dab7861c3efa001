"""JC-3 to JC-5: the London Season, Family, Firms and Hiring."""

import pytest

from mcnb import crown
from mcnb.games.crown.assistant.decisions import firms, hiring, season
from tests.games.crown.tables import C, P, V, Y, dues, each_climate, presidents, prices, table, told


@each_climate(6, 5, 4, 3, 2)
def test_jc_3_1_it_buys_votes_up_to_its_limit_and_only_to_win(climate, expected):
    within = crown.deregulation_vote(table(climate, cash=20, tally=expected - 1))
    beyond = crown.deregulation_vote(table(climate, cash=20, tally=expected))
    assert (within.value, within.effects) == (expected, {"cash": 20 - expected})
    assert (beyond.value, beyond.effects) == (0, {"deregulated": True})


def test_r2_enterprise_votes_come_first_without_the_bonus_for_cash():
    facts = table(cash=15, tally=5, holdings={"shipyards": [1], "workshops": [1]})
    assert crown.deregulation_vote(facts).value == 3
    assert crown.deregulation_vote(facts.but(cash=2)).value == 0
    assert crown.deregulation_vote(facts.but(tally=2)).effects == {}


def costs(facts, **options):
    return [prize.cost for prize in crown.retirements(facts, **options).value]


def test_jc_3_2_and_example_2_half_of_the_cash_for_each_pensioner():
    answer = crown.retirements(table(cash=27, pensioners=3))
    assert [prize.cost for prize in answer.value] == [14, 4, 4]
    assert (sum(prize.points for prize in answer.value), answer.effects["cash"]) == (12, 5)
    assert costs(table(cash=5, pensioners=2)) == [2]


def test_r3_the_cheapest_prize_only_once_and_discounts_come_off_first():
    assert costs(table(cash=6, pensioners=2)) == [2]
    assert costs(table(cash=12, pensioners=1, discount=2)) == [8]


def test_r3_a_discount_holds_once_a_season():
    # Half of £18 is £9: the £8 prize for £6. Half of the other £12 is too little for it.
    answer = crown.retirements(table(cash=18, pensioners=2, discount=2))
    assert ([prize.cost for prize in answer.value], answer.effects["cash"]) == ([8, 4], 8)
    assert costs(table(cash=36, pensioners=2, discount=2, difficulty="hard"), final=True) == [20, 14]


def test_r3_of_sets_that_cost_the_same_the_one_with_most_points():
    # £24 buy 20 + 4 for 14 points, but 14 + 8 + 2 and 8 + 8 + 8 for only 12.
    assert costs(table(cash=24, pensioners=3, difficulty="hard"), final=True) == [20, 4]


@pytest.mark.parametrize(
    ("difficulty", "expected"), [("easy", [8, 8]), ("normal", [8, 8]), ("hard", [4, 20]), ("expert", [4, 20])]
)
def test_jc_3_2_the_last_retirement_spends_all_it_can_on_hard(difficulty, expected):
    facts = table(cash=25, pensioners=2, difficulty=difficulty)
    assert sorted(costs(facts, final=True)) == expected
    assert costs(facts) == [8, 8]


def test_jc_3_2_the_last_retirement_earns_no_card_and_so_no_2_pound_prize():
    assert costs(table(cash=5, pensioners=1), final=True) == []
    assert "earned_card" not in crown.retirements(table(cash=8, pensioners=1), final=True).effects


def test_jc_3_2_deregulated_it_takes_the_best_special_retirement_it_can_afford():
    facts = table(cash=9, specials=3, special_cost=(4, 9, 10), special_points=(2, 5, 7))
    assert crown.retirements(facts).effects == {}
    assert crown.retirements(facts.but(deregulated=True)).effects == {"cash": 0, "earned_card": True}


@pytest.mark.parametrize("prize", [(2, 0, 0), (4, 2, 1), (8, 4, 2), (14, 8, 3), (20, 12, 4)])
def test_jc_3_3_each_prize_with_its_points_upkeep_and_card(prize):
    answer = crown.retirements(table(cash=2 * prize[0] - 1, pensioners=1))
    assert answer.value == (prize,)
    assert (answer.effects.get("upkeep", 0), answer.effects["earned_card"]) == (prize[2], True)


def test_jc_3_4_the_card_in_the_slot_or_the_next_to_the_right():
    def taken(card, *there):
        return crown.prestige_card(table(card=card, earned_card=True, on_display=there)).value

    assert [taken(2, 1, 1, 1), taken(2, 1, 0, 1), taken(3, 1, 1, 0), taken(3, 0, 0, 0)] == [2, 3, 1, None]
    assert crown.prestige_card(table()).value is None


def test_jc_3_5_and_r4_cash_before_and_after_its_retirements():
    assert season.season_opens(table(cash=9), deals=["JC-3.5a"] * 2).effects == {"cash": 5}
    assert season.season_opens(table(cash=9, season_gift=1), deals=["JC-3.5a"]).effects == {"cash": 8}
    assert season.season_opens(table(cash=1), deals=["JC-3.5a"]).void
    assert crown.retirements(table(cash=8, pensioners=1), deals=["JC-3.5b"]).effects["cash"] == 3
    assert prices(crown.prestige_card(table())) == {"JC-3.5c": -5, "JC-3.5d": -4}


def test_jc_4_1_and_r5_free_writers_need_four_vacancies():
    def free(vacancies, *holders):
        return crown.family_actions(table(vacancies=vacancies, office=presidents(*holders))).value.count(
            "free-writer"
        )

    assert [free(3, V, V, V), free(4, Y, Y, Y), free(4, V, Y, Y), free(4, V, V, V)] == [0, 1, 1, 2]


def test_r5_is_marked_where_it_denies_a_writer():
    def is_marked(vacancies, **facts):
        return "R5" in crown.family_actions(table(vacancies=vacancies, **facts)).uncertain

    vacant = {"office": presidents(V, V, Y)}
    assert is_marked(2, **vacant)
    assert not any([is_marked(4, **vacant), is_marked(2, writers=1, **vacant), is_marked(2)])


@each_climate(
    [("share", "shipyard"), ("writer", "writer"), ("officer",)],
    [("share", "writer"), ("writer", "writer"), ("officer",)],
    [("shipyard", "officer"), ("officer", "writer"), ("officer", "officer")],
    [("officer", "luxury"), ("officer", "officer"), ("officer", "officer")],
    [("workshop", "luxury"), ("officer", "officer"), ("officer", "officer")],
)
def test_jc_4_2_the_first_two_actions_rich_poor_and_out_of_writers(climate, expected):
    tables = [table(climate, cash=20), table(climate), table(climate, unavailable={"writer": True})]
    assert [crown.family_actions(facts).value for facts in tables] == expected
    assert crown.family_actions(table(climate, cash=20, players=2)).value == expected[0][:1]


def test_jc_4_2_the_extra_action_doesnt_count_on_the_way_and_is_otherwise_tried_last():
    assert crown.family_actions(table(cash=20, extra_action="shipyard")).value == (
        "share",
        "shipyard",
        "writer",
    )
    assert crown.family_actions(table(cash=20, extra_action="luxury")).value == (
        "share",
        "shipyard",
        "luxury",
    )
    assert crown.family_actions(table(cash=7, extra_action="luxury")).value == ("share", "shipyard")


def test_example_3_family():
    assert crown.family_actions(table("bear", vacancies=2, cash=4)).value == ("officer", "luxury")
    poor = crown.family_actions(table("bear", vacancies=2, cash=3))
    assert poor.value == ("officer", "officer") and "Action 4, officer: taken." in poor.text()


def test_jc_4_3_a_share_takes_the_cheapest_space_and_the_right_of_two():
    answer = crown.family_actions(table(cash=3, free_space=(False, True, True, True, True)))
    assert told(answer)[0] == "The Crown pays £3 for a share: put its piece on the right £3 space."


@pytest.mark.parametrize(
    ("holders", "writers", "expected"),
    [
        ((C, Y, V), (0, 0, 0), "Bengal"),
        ((C, C, V), (3, 2, 1), "Madras"),
        ((Y, Y, V), (3, 1, 2), "Madras"),
        ((Y, Y, Y), (1, 0, 0), "Madras"),
    ],
)
def test_jc_4_3_and_r6_where_a_writer_goes(holders, writers, expected):
    facts = table(office=presidents(*holders), writers={C: writers, Y: (0, 5, 0)})
    assert told(crown.family_actions(facts))[0] == f"Put a Crown writer in {expected}."


def test_jc_4_4_only_the_buttons_holder_gets_backing_for_a_takeover():
    assert prices(firms.firms(table())) == {"JC-4.4a": -3, "JC-4.4b": -2, "JC-4.4c": -2}
    takeover = firms.firms(table(players=2, button=P)).offers[-1]
    assert (takeover.favour, takeover.players) == ("JC-4.4d", (P,))


FIRM = {"holdings": {"shares": (3, 1)}, "firm_manager": [2], "firm_value": [3]}


@each_climate(*[(None, {"JC-4.5a": -2})] * 2, *[(Y, {"JC-4.5b": -3})] * 3)
def test_jc_4_5_it_invests_by_climate_and_a_favour_turns_that_round(climate, expected):
    answer = crown.investment(table(climate, **FIRM))
    assert (answer.value, prices(answer)) == expected
    assert crown.investment(table(climate, **FIRM), deals=list(expected[1])).value == (
        None if answer.value else Y
    )


def test_jc_4_5_only_with_the_share_majority_never_into_a_firms_and_with_a_workshop_if_weak():
    facts = table("lion", **FIRM)
    assert crown.investment(facts.but(holdings={"shares": (3, 3)})).value is None
    assert crown.investment(facts.but(firm_crown=[2])).value is None
    assert crown.investment(facts).effects["holdings.shares.crown"] == 2
    assert crown.investment(facts.but(weak_shares=True, idle_workshops=1)).effects["idle_workshops"] == 0
    assert crown.investment(facts.but(players=2, firm_manager=2, button=P)).value == P


def test_jc_5_1_shares_change_hands_and_the_pound_needs_a_crown_majority():
    facts = table(holdings={"shares": (3, 2)})
    assert "JC-5.1a" in prices(hiring.new_shares(facts))
    taken = hiring.new_shares(facts, deals=["JC-5.1b"])
    assert taken.effects == {"holdings.shares.crown": 2, "holdings.shares.you": 3}
    assert "JC-5.1a" not in prices(taken)


def test_jc_5_2_the_election():
    def election(shares, deals=(), **facts):
        return crown.election(table(holdings={"shares": shares}, **facts), deals=deals)

    assert [election((3, 2)).value, election((2, 2), last_chairman=C).value] == [C, C]
    assert [election((2, 3)).value, election((2, 2), last_chairman=Y).value] == [Y, Y]
    assert [election((3, 2), ["JC-5.2a"]).value, election((2, 3), ["JC-5.2b"]).value] == [Y, C]
    assert prices(election((3, 2), deregulated=True)) == {"JC-5.2a": -12}
    assert prices(election((2, 3), deregulated=True)) == {"JC-5.2b": 6}
    assert election((2, 3, 3), players=2).offers[0].choices == {"count": ("1", "2")}


def test_r18_less_than_half_the_shares_is_marked():
    assert crown.election(table(players=2, holdings={"shares": (3, 2, 2)})).uncertain == ("R18",)
    assert crown.election(table(players=2, holdings={"shares": (5, 2, 2)})).uncertain == ()


def test_jc_5_3_when_you_hire():
    facts = table(office={"shipping": V})
    assert prices(hiring.player_hires(facts, "shipping")) == {"JC-5.3a": -2, "JC-5.3b": 1}
    assert hiring.player_hires(facts, "shipping", deals=["JC-5.3b"]).effects == {"office.shipping": C}


def test_jc_5_3_the_cube_for_its_candidate_cant_be_had_while_hiring_another():
    assert hiring.player_hires(table(hired=Y), "shipping", deals=["JC-5.3b"]).value == C


def test_r16_who_hires():
    facts = table(players=2, office={"chairman": C, "director": P, "madras": Y}, control={"delhi": "madras"})
    assert [hiring.hirer(facts, post) for post in ("shipping", "bengal", "governor-delhi")] == [C, P, Y]
    assert hiring.hirer(facts.but(office={"director": V}), "bengal") == C


def test_jc_5_4_it_hires_its_own_and_solo_you_must_allow_that_if_it_can_pay():
    answer = crown.hire(table(cubes=[10], consent="no"), "shipping")
    assert (answer.value, dues(answer)) == (C, [("JC-5.4a", 2, Y)])
    assert crown.hire(table(cubes=[11], consent="no"), "shipping").value == Y
    assert dues(crown.hire(table(candidate=("writer", "none")), "shipping")) == []
    assert dues(crown.hire(table(players=2), "shipping")) == [("JC-5.4b", 1, Y), ("JC-5.4b", 1, P)]
    assert crown.hire(table(), "shipping", deals=["JC-5.4c"]).value == Y


def test_jc_5_4_writers_before_officers_before_governors():
    def hired(*candidates):
        return crown.hire(table(players=2, candidate=("none", *candidates)), "madras").value

    assert [hired("officer", "writer"), hired("officer", "governor"), hired("none", "none")] == [P, Y, V]


def test_jc_5_4_the_director_is_the_first_along_the_ribbon_in_the_ai_direction():
    facts = table(office=presidents(Y, C, Y, chairman=C, director=V, military=C))
    assert crown.hire(facts, "director").effects == {"office.director": C, "office.military": V}
    assert crown.hire(facts.but(card=6), "director").effects == {"office.director": C, "office.madras": V}
