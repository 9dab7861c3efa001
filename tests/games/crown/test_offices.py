"""JC-6 to JC-9: the Chairman, the Director, Shipping and Military Affairs."""

import pytest

from mcnb import crown
from mcnb.crown import Assistant
from mcnb.games.crown.assistant.answer import Deal
from mcnb.games.crown.assistant.decisions import players
from tests.games.crown.tables import (
    C,
    P,
    V,
    Y,
    at,
    dues,
    each_climate,
    presidents,
    prices,
    reasons,
    table,
    tasks,
    told,
)


@pytest.mark.parametrize(
    ("holder", "expected"),
    [(C, ["card_climate", "debt", "budget"]), (Y, ["chairman", "card_climate", "director"])],
)
def test_jc_6_1_the_new_card_comes_before_the_crown_and_after_a_player(holder, expected):
    names = tasks(Assistant(seed=1, office={"chairman": holder}))
    assert names[names.index("new_shares") + 1 :][:3] == expected and names.count("card_climate") == 2


@pytest.mark.parametrize("holder", [C, Y])
def test_jc_6_1_with_the_cards_from_the_box_it_says_when_to_turn_one(holder):
    assistant = at("draw_card", {"deck": "table", "office": {"chairman": holder}})
    assert (assistant.phase, told(assistant.answer)) == (
        "chairman",
        ["Turn the next AI card face up beside the deck."],
    )
    assistant.done()
    assert "card" in assistant.asks


@each_climate(3, 4, 4, 4, 5)
def test_jc_6_2_a_player_chairman_owes_a_cube_and_is_paid_for_a_sum(climate, expected):
    facts = table(climate, office={"madras": C})
    answer = players.chairman(facts)
    assert dues(answer) == [("JC-6.2a", -1, Y)] and list(prices(answer)) == ["JC-6.2b", "JC-6.2d"]
    assert str(answer.offers[-1].label) == f"Allot £{expected} to a Crown office"
    assert "JC-6.2c" in prices(players.chairman(facts, deals=["JC-6.2b"]))


@each_climate(3, 3, 1, 2, 0)
def test_jc_6_3_steps_of_debt(climate, expected):
    facts = table(climate, ships=(2, 1, 3), commander=(C, V, Y), officers={C: (0, 1, 1)}, balance=1)
    answer = crown.debt(facts)
    assert (answer.value, answer.effects.get("balance", 1)) == (expected, 1 + 5 * expected)
    assert crown.debt(facts, deals=["JC-6.3a"]).value == expected + 1
    assert crown.debt(facts, deals=["JC-6.3b"]).value == max(expected - 1, 0)


def test_r7_debt_stops_at_8():
    answer = crown.debt(table(debt=7))
    assert answer.value == 1 and "JC-6.3a" not in prices(answer) and "R7" in answer.uncertain


def test_r8_a_majority_counts_the_commander_and_no_regiments():
    facts = table("bear", officers={C: (2, 2, 0), Y: (1, 1, 0)}, commander=(Y, V, V), regiments=5, balance=20)
    assert [crown.budget(facts).value[each] for each in ("bombay", "madras")] == [0, 4]
    assert [crown.budget(facts.but(climate="peacock")).value[each] for each in ("bombay", "madras")] == [5, 5]


# The Director, Shipping, Bombay, Madras, Bengal.
@each_climate([5, 27, 4, 4, 0], [3, 31, 1, 4, 1], [3, 31, 1, 0, 5], [4, 26, 6, 2, 2], [5, 23, 5, 2, 5])
def test_jc_6_4_the_budget(climate, expected):
    facts = table(
        climate,
        balance=40,
        office=presidents(Y, C, C, director=C),
        governor_general=True,
        port_open=(True, True, False),
        ships=(1, 2, 3),
        writers={C: (1, 0, 2)},
        officers={C: (1, 0, 0), Y: (0, 0, 1)},
        commander=(V, V, C),
        control={"mysore": "madras"},
        governor={"mysore": C},
    )
    assert list(crown.budget(facts).value.values()) == expected


def test_jc_6_4_a_favour_sends_money_before_a_step():
    assert list(crown.budget(table(balance=14), deals=["JC-6.4a shipping 3 1"]).value.values()) == [
        0,
        3,
        4,
        4,
        3,
    ]
    assert list(crown.budget(table(balance=14), deals=["JC-6.4a shipping 3 2"]).value.values()) == [
        0,
        2,
        4,
        4,
        4,
    ]


def test_r9_a_short_step_is_paid_in_ai_order():
    answer = crown.budget(table(balance=6, card=4))
    assert list(answer.value.values()) == [0, 0, 0, 2, 4] and "R9" in answer.uncertain


def debt_and_budget(facts):
    debt = crown.debt(facts)
    return debt.value, crown.budget(facts.changed(debt.effects)).value


def test_example_4_a_short_budget():
    steps, budget = debt_and_budget(table(balance=2, port_open=(True, False, True)))
    assert (steps, budget) == (2, {"director": 4, "shipping": 0, "bombay": 4, "madras": 0, "bengal": 4})


def test_example_5_a_budget_with_a_surplus():
    facts = table("lion", balance=16, ships=(1, 3, 2), writers={C: (1, 0, 2)}, office=presidents(Y, C, C))
    steps, budget = debt_and_budget(facts)
    assert (steps, budget) == (1, {"director": 3, "shipping": 12, "bombay": 1, "madras": 4, "bengal": 1})


@each_climate(*[["JC-7.1a", "JC-7.1b"]] * 3, [], [])
def test_jc_7_1_a_player_director(climate, expected):
    facts = table(climate, office={"madras": C}, writers={C: (1, 1, 0)})
    assert list(prices(players.director(facts))) == expected
    assert list(prices(players.director(facts.but(writers={C: (1, 0, 0)})))) == expected[1:]
    opened = players.director(table(climate, opened="yes"))
    assert opened.effects["china_open"] and opened.then[0][:2] == ("hire", "china")


def test_jc_7_1_only_a_lead_over_both_other_presidencies_forfeits_the_cube():
    (offer,) = players.director(table()).offers
    assert "ahead of both others" in offer.label.text("en") and "vor jeder anderen" in offer.label.text("de")


ENVOY = {"treasury": {"director": 7}, "closed": {"mysore": True, "punjab": True, "delhi": True}}


@each_climate(3, 3, 3, 3, 3)
def test_jc_7_2_and_r10_an_envoy_goes_to_the_strips_first_foreign_region_with_a_closed_order(
    climate, expected
):
    answer = crown.envoy(table(climate, control={"mysore": "madras"}, **ENVOY))
    assert (answer.value, answer.check.dice, answer.effects) == ("punjab", expected, {"treasury.director": 4})


def test_jc_7_2_it_goes_on_while_it_has_3_pounds_unless_a_favour_says_otherwise():
    facts = table(**ENVOY)
    assert crown.envoy(facts, roll=3).then
    assert not crown.envoy(facts.but(treasury={"director": 5}), roll=1).then
    assert crown.envoy(facts.but(treasury={"director": 2})).value is None
    cheap = crown.envoy(facts, deals=["JC-7.2a 1 no"], roll=3)
    assert (cheap.check.dice, cheap.then) == (1, ())
    assert crown.envoy(facts, deals=["JC-7.2b delhi"]).value == "delhi"
    assert crown.envoy(facts, deals=["JC-7.2c"], roll=2).effects["china_open"]


def test_jc_7_2_only_a_closed_order_can_be_picked():
    offers = {offer.favour: offer for offer in crown.envoy(table(**ENVOY)).offers}
    assert offers["JC-7.2b"].choices == {"region": ("punjab", "delhi", "mysore")}
    refused = crown.envoy(table(**ENVOY), deals=["JC-7.2b bengal"])
    assert refused.void and "northernmost closed order of Mysore" in told(refused)[0]


def moves(answer):
    return [" ".join(move) for move in answer.value]


BOARD = {
    "route": (1, 3, 2),
    "ships": (2, 3, 4),
    "writers": {C: (1, 2, 3), Y: (1, 2, 0)},
    "office": presidents(Y, C, V),
}


@each_climate(
    ["crown-writer bombay madras", "ship bombay madras"],
    ["ship bombay madras", "crown-writer bombay madras"],  # Madras and Bengal then tie on 4 ships
    ["ship bombay bengal", "crown-writer bombay bengal"],
    ["ship bombay madras", "crown-writer bombay madras"],
    ["crown-writer bombay madras", "ship bombay madras"],  # they then tie on 3 Crown writers
)
def test_jc_7_3_the_first_steps_of_each_list(climate, expected):
    assert moves(crown.transfers(table(climate, **BOARD))) == expected


@each_climate(
    ["player-writer madras bombay"],
    ["player-writer madras bombay"],
    ["ship madras bengal"],
    [],
    ["player-writer bombay madras"],
)
def test_jc_7_3_the_last_steps_of_each_list(climate, expected):
    facts = table(climate, **BOARD).but(ships=(0, 3, 0), writers={C: (0, 1, 0)})
    assert moves(crown.transfers(facts)) == expected


def test_jc_7_3_the_steps_between():
    lion = table("lion", ships=(3, 0, 0), china_open=True)
    assert moves(crown.transfers(lion)) == ["ship bombay china"]
    bear = table("bear", office=presidents(Y, C, V), writers={C: (1, 0, 0)})
    assert moves(crown.transfers(bear)) == ["crown-writer bombay madras"]
    peacock = table("peacock", ships=(2, 0, 0), writers={C: (0, 1, 2)})
    assert moves(crown.transfers(peacock)) == ["ship bombay bengal"] * 2


@pytest.mark.parametrize(
    ("fleet", "expected"),
    [
        (["company", C, Y], "a Company ship"),
        ([C, Y], "a Crown ship"),
        (["crown-fatigued", "you-fatigued"], "a Crown ship (fatigued)"),
    ],
)
def test_jc_7_3_which_ship(fleet, expected):
    facts = table("stag", route=(1, 2, 1), ships=(3, 0, 0), fleet={"bombay": dict.fromkeys(fleet, 1)})
    assert told(crown.transfers(facts))[0] == f"Move {expected} from Bombay to Madras."


def test_jc_7_3_and_r11_a_favour_uses_up_a_transfer_and_none_undoes_another():
    facts = table(**BOARD)
    assert moves(crown.transfers(facts, deals=["JC-7.3a 1"])) == ["ship bombay madras"]
    dictated = crown.transfers(facts, deals=["JC-7.3b 1 crown-writer madras bombay"])
    assert moves(dictated) == ["crown-writer madras bombay", "ship bombay madras"]
    assert "would undo" in reasons(dictated, "skipped")[0]
    assert crown.transfers(facts, deals=["JC-7.3b 2 crown-writer madras bombay"]).void


def test_jc_7_3_whoever_dictates_a_transfer_picks_the_ship():
    facts = table(ships=(3, 0, 0), fleet={"bombay": {"company": 1, C: 1, "you-fatigued": 1}})
    deals = ["JC-7.3b 1 ship bombay bengal"]
    answer = crown.transfers(facts, deals=deals)
    assert told(answer) == ["Move your ship (fatigued) from Bombay to Bengal."]
    assert answer.replies["transferred.1"].options == ("you-fatigued", "company", C)
    assert "Move a Crown ship" in told(crown.transfers(facts.but(transferred=[C]), deals=deals))[0]


def test_jc_9_2_a_dictated_officer_is_the_payers_choice_and_the_button_stays():
    deal = Deal("JC-9.2a", ("1", "player-officer", "bombay", "bengal"), P)
    answer = crown.army_transfers(table(players=2, officers=1), deals=[deal])
    assert answer.effects == {"officers.partner.bombay": 0, "officers.partner.bengal": 2}


def test_example_6_transfers():
    fleet = {"bombay": {Y: 1, "crown-fatigued": 1}}
    answer = crown.transfers(
        table("stag", route=(2, 4, 3), ships=(2, 2, 1), writers={C: (0, 0, 1)}, fleet=fleet)
    )
    assert told(answer) == [
        "Move your ship from Bombay to Madras.",
        "Move a Crown writer from Bengal to Madras.",
    ]
    assert reasons(answer, "narrowed") == ["Bombay and Bengal are level, but the piece is only in Bengal."]


def test_jc_7_4_a_player_governor_general_is_paid_only_where_the_crown_has_an_office():
    assert prices(players.governor_general(table())) == {}
    assert prices(players.governor_general(table(office={"shipping": C}))) == {"JC-7.4a": 1}
    assert list(prices(players.governor_general(table(office={"madras": C})))) == [
        "JC-7.4a",
        "JC-7.4b",
        "JC-7.4c",
    ]


@each_climate((5, "tax"), (3, "tax"), (3, "Company ship"), (3, "regiment"), (2, "regiment"))
def test_jc_7_5_the_dice_and_the_result(climate, expected):
    dice, result = expected
    facts = table(climate, treasury={"director": dice}, control={"bengal": "bengal"})
    answer = crown.govern(facts, roll=1)
    assert answer.value == dice and result in told(answer)[1] and not answer.then
    assert crown.govern(facts.but(treasury={"director": dice - 1})).value == 0
    assert crown.govern(facts, deals=["JC-7.5a -1"]).value == dice - 1


def test_jc_7_5_tax_is_spread_evenly_and_the_rest_goes_to_the_balance():
    facts = table(office=C, treasury={"director": 5}, control=("bombay", "madras", "bengal", "bombay"))
    shares = {f"treasury.{each}": 2 for each in ("bombay", "madras", "bengal")}
    assert crown.govern(facts, roll=2).effects == shares | {"balance": 2, "treasury.director": 0}
    other = crown.govern(facts, roll=2, deals=["JC-7.5b punjab regiment"])
    assert other.effects == shares | {"regiments.bombay": 1, "treasury.director": 0}


def test_jc_7_5_a_tax_is_not_split():
    facts = table(
        office=presidents(Y, C, C), treasury={"director": 5}, control=("bombay", "madras", "bengal")
    )
    assert crown.govern(facts, roll=1).effects == {
        "treasury.director": 0,
        "treasury.madras": 2,
        "treasury.bengal": 2,
        "balance": 2,
    }


@pytest.mark.parametrize(
    ("holders", "back", "expected"),
    [
        ((Y, C, C), "bombay-madras-bengal", [0, 3, 2]),
        ((Y, C, C), "bengal-bombay-madras", [0, 2, 3]),
        ((C, Y, V), "bengal-bombay-madras", [5, 0, 0]),
        ((Y, Y, V), "bombay-madras-bengal", [2, 2, 1]),
    ],
)
def test_r20_regiments_go_round_the_crowns_presidencies_in_ai_order(holders, back, expected):
    facts = table("bear", office=presidents(*holders), back=back, treasury=3, control=["bombay"] * 5)
    answer = crown.govern(facts, roll=1)
    assert [answer.effects.get(f"regiments.{each}", 0) for each in ("bombay", "madras", "bengal")] == expected
    assert "R20" in answer.uncertain


def test_jc_7_5_and_10_3_a_ship_goes_to_a_sea_zone_and_not_to_the_region_that_earned_it():
    facts = table("lion", office=presidents(Y, Y, C), treasury=3, control={"mysore": "madras"})
    assert told(crown.govern(facts, roll=1))[-1] == "Put 1 Company ship in the sea zone of Bengal."
    governed = crown.administer(facts, "mysore", roll=1)
    assert told(governed)[-1] == "Put 1 Company ship in the sea zone of Madras."


def test_jc_8_1_a_player_manager_of_shipping():
    assert prices(players.manager_of_shipping(table())) == {"JC-8.1a": 1}
    assert "JC-8.1b" in prices(players.manager_of_shipping(table(china_open=True, office={"china": C})))


@each_climate((0, 1, 1), (1, 0, 2), (3, 2, 3), (1, 0, 2), (0, 1, 1))
def test_jc_8_2_ships_bought_usually_instead_and_with_one_more(climate, expected):
    facts, (usual, instead, more) = table(climate, treasury={"shipping": 16}), expected
    assert crown.shipping(facts).value[1:3] == (usual, (16 - 5 * usual) // 2)
    assert crown.shipping(facts, deals=[f"JC-8.2c {instead}"]).value.bought == instead
    assert crown.shipping(facts, deals=["JC-8.2d"]).value.bought == more


def test_jc_8_2_its_own_ships_first_unless_you_name_one():
    facts = table("stag", treasury={"shipping": 5}, unfitted=(1, 1))
    assert crown.shipping(facts).value[:3] == ({C: 1}, 0, 1)
    named = crown.shipping(facts, deals=["JC-8.2a you", "JC-8.2b"])
    assert (named.value[:3], named.dues, named.effects["treasury.shipping"]) == (({Y: 1}, 0, 0), (), 2)


def test_example_7_shipping():
    facts = table("stag", treasury={"shipping": 13}, unfitted=(1, 1), route=(3, 3, 1), writers={C: (0, 2, 0)})
    answer = crown.shipping(facts)
    assert answer.value == ({C: 1, Y: 1}, 1, 1, {"madras": 4})
    assert (answer.effects["treasury.shipping"], dues(answer)) == (0, [("JC-8.2a", -1, Y)])


@each_climate("bengal", "madras", "bengal", "bombay", "china")
def test_jc_8_3_where_the_ships_go(climate, expected):
    board = {"route": (1, 4, 4), "writers": {C: (3, 2, 1)}, "office": presidents(Y, Y, C), "china_open": True}
    facts = table(climate, treasury={"shipping": 4}, **board)
    assert crown.shipping(facts).value.placed == {expected: 2}
    assert crown.shipping(facts, deals=["JC-8.3a china"] * 2).value.placed == {"china": 2}


def test_jc_8_3_without_a_presidency_or_china():
    facts = table("lion", treasury={"shipping": 2}, writers={C: (0, 1, 0), Y: (0, 0, 2)})
    assert crown.shipping(facts).value.placed == {"bengal": 1}
    assert crown.shipping(facts.but(climate="peacock")).value.placed == {"madras": 1}


def test_jc_9_1_a_crown_commander_earns_a_cube_even_without_a_choice():
    assert dues(crown.commanders(table(officers={C: (1, 0, 1)}))) == [("JC-9.1a", 1, Y)] * 2
    assert dues(crown.commanders(table(officers={C: (1, 0, 1)}, office=C))) == []


@each_climate("bombay madras", "bombay madras", "madras bengal", "bengal bombay", "bengal bombay")
def test_jc_9_2_army_transfers_take_regiments_then_its_officers_then_yours(climate, expected):
    facts = table(
        climate, office=presidents(Y, C, V), ships=(2, 1, 3), commander=(C, V, Y), regiments=1, officers=1
    )
    assert moves(crown.army_transfers(facts)) == [f"regiment {expected}", f"crown-officer {expected}"]
    assert moves(crown.army_transfers(facts.but(regiments=0)))[1] == f"player-officer {expected}"
    assert moves(crown.army_transfers(facts.but(regiments=2))) == [f"regiment {expected}"] * 2
    ordered = crown.army_transfers(facts, deals=["JC-9.2a 1 player-officer bombay bengal", "JC-9.2b 2"])
    assert moves(ordered) == ["player-officer bombay bengal"]


# For each test, facts with which only one Presidency passes it, as Madras or as Bengal.
def passing(letter, place):
    return {
        "A": {f"office.{place}": C},
        "B": {f"ships.{place}": 1},
        "C": {"control.delhi": place, "governor.delhi": C},
        "D": {f"officers.you.{place}": 0},
        "E": {f"officers.you.{place}": 1},
        "F": {f"officers.you.{place}": 0, f"officers.crown.{place}": 1},
        "G": {f"commander.{place}": C},
    }[letter]


@each_climate(*["ABCDEFG"] * 3, *["DEFCGAB"] * 2)
def test_jc_9_3_each_step_beats_the_later_ones(climate, expected):
    facts = table(climate, new_officers=[1], officers={Y: 5})
    for index, first in enumerate(expected):
        for later in expected[index + 1 :]:
            rivals = facts.changed(passing(first, "bengal") | passing(later, "madras"))
            assert crown.assign_officers(rivals).value == ((C, "bengal"),), first + later
        assert crown.assign_officers(facts.changed(passing(first, "madras"))).value == ((C, "madras"),)
    assert crown.assign_officers(facts, deals=["JC-9.3a crown bengal"]).value == ((C, "bengal"),)


def test_example_8_officers():
    answer = crown.assign_officers(table("bear", officers={C: (1, 1, 2), Y: (1, 2, 0)}, new_officers=(2, 1)))
    assert answer.value == ((Y, "bengal"), (C, "bombay"), (C, "madras"))
    assert [reason[:6] for reason in reasons(answer, "decided")] == ["Step 3", "Step 1", "Step 2"]


def test_jc_9_4_a_commander_is_replaced_only_when_outnumbered_and_the_crown_prefers_its_own():
    facts = table(office=C, commander=(V, Y, Y), officers={C: (1, 1, 2), Y: (1, 0, 0)})
    answer = crown.commanders(facts)
    assert answer.value == {"bombay": C, "bengal": C}
    assert (answer.effects["officers.crown.bengal"], answer.effects["officers.you.bengal"]) == (1, 1)
    assert crown.commanders(facts.but(office=Y)).value == {"bombay": Y, "bengal": C}
