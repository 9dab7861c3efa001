"""JC-1 and JC-2: terms, dice, cubes, AI cards, and the facts themselves."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from mcnb import Error, crown
from mcnb.crown import Assistant, Facts
from mcnb.games.crown.assistant import dice
from mcnb.games.crown.assistant.cards import CARDS, card_at
from mcnb.games.crown.assistant.favours import FAVOURS
from mcnb.games.crown.assistant.rulebook import RULES, RULINGS, rulebook
from tests.games.crown.tables import CLIMATES, C, P, V, Y, at, presidents, reasons, table, tasks, told


def test_every_rule_ruling_and_worked_example_has_a_test_named_after_it():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    names = " ".join(re.findall(r"def test(_\w+)", source))
    wanted = [*RULES, *RULINGS, *(f"example {number}" for number in range(1, 13))]
    assert len(RULES) == 62
    assert not [id for id in wanted if f"_{re.sub(r'[-. ]', '_', id.lower())}_" not in names]


def test_jc_1_1_a_first_round_with_the_crown_in_every_office():
    names = tasks(Assistant(seed=1, office=C, prime_minister=C, commander=C))
    assert names == [
        *("set_up", "card_climate", "family_actions", "new_shares", "card_climate", "debt", "budget"),
        *("envoy", "transfers", "shipping", "army_transfers", "assign_officers"),
        *("presidency_order", "alliances", "deploy", "trade") * 3,
        *(
            "bonuses",
            "expenses",
            "dividends",
            "events",
            "climate_shift",
            "draw_law",
            "policy",
            "vote",
            "tax",
            "upkeep",
        ),
    ]


def test_jc_1_1_a_second_round_with_you_in_every_office():
    assistant = Assistant(seed=1)
    tasks(assistant)
    assert assistant.phase == "deregulation" and assistant.asks == {"vote_called": False}
    assert tasks(assistant) == [
        *("season_opens", "retirements", "prestige_card", "family_actions", "new_shares", "chairman"),
        *("card_climate", "director", "manager_of_shipping", "military_affairs", *["president"] * 3),
        *("bonuses", "expenses", "events", "climate_shift", "vote", "tax", "upkeep"),
    ]


def test_jc_1_2_presidencies_act_from_bombay_to_bengal():
    assistant = at("bonuses")
    titles = [str(entry.title) for entry in assistant.log[-3:]]
    assert [title.partition(":")[0] for title in titles] == ["Bombay", "Madras", "Bengal"]


def test_r1_a_vacant_presidency_is_nobodys_but_counts_for_each():
    vacant = {"office": presidents(V, C, Y), "balance": 30}
    assert crown.budget(table("bull", **vacant)).value["bombay"] == 4
    stag = crown.budget(table("stag", **vacant))
    assert stag.value["bombay"] == 0 and "R1" in stag.uncertain


def test_r1_and_r9_are_marked_where_a_vacant_presidency_is_counted_or_funded():
    facts = table(balance=30, route=(1, 2, 1), treasury={"shipping": 2})
    decisions = (crown.debt, crown.shipping, crown.budget)
    assert [decision(facts).uncertain for decision in decisions] == [(), (), ()]
    vacant = facts.but(office={"madras": V})
    assert [decision(vacant).uncertain for decision in decisions] == [("R1",), ("R1",), ("R9",)]


def test_jc_1_3_the_longest_route_doesnt_depend_on_the_ships():
    facts = table(route=(2, 5, 3), ships=(4, 0, 4), treasury={"shipping": 2})
    assert crown.shipping(facts).value.placed == {"madras": 1}


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_jc_1_4_the_odds_are_those_of_all_throws(count):
    lowest = [min(throw) for throw in product(range(1, 7), repeat=count)]
    shares = [Fraction(sum(low in pair for low in lowest), len(lowest)) for pair in ((1, 2), (3, 4), (5, 6))]
    assert list(crown.odds(count)) == shares


def test_jc_1_4_a_catastrophe_costs_the_post():
    facts = table(office=C, treasury=3, trade_value={"madras": [5]})
    holders = [crown.trade(facts, "madras", roll=low).effects.get("office.madras") for low in range(1, 7)]
    assert holders == [None, None, None, None, V, V]


def test_the_assistants_dice_are_fair():
    faces = [face for key in range(1000) for face in dice.faces(1, str(key), 6)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))


def test_jc_1_5_most_includes_ties_but_needs_one():
    def is_for(own, yours):
        return crown.vote(table(law="calico-acts", holdings={"workshops": (own, yours)})).value.is_for

    assert [is_for(2, 2), is_for(0, 0), is_for(1, 2)] == [True, False, False]


def test_jc_1_5_the_crown_picks_the_buttons_holder_who_passes_it():
    answer = crown.shipping(table(players=2, button=P, unfitted=(0, 1, 1), treasury={"shipping": 3}))
    assert answer.value.fitted == {P: 1} and answer.effects["button"] == Y
    assert "Give the Button to Player 1." in told(answer)


def test_jc_2_1_the_first_card_sets_the_climate():
    assistant = at("card_climate", {"deck": "table"}, card=3, debt=5)
    assistant.done()
    assert assistant.facts.climate == "peacock"
    assert tuple(assistant.what_if()) == CLIMATES


@pytest.mark.parametrize(
    ("difficulty", "solo", "two"),
    [
        ("easy", (6, 6), (4, 4, 4)),
        ("normal", (6, 6), (4, 4, 4)),
        ("hard", (10, 2), (8, 2, 2)),
        ("expert", (10, 2), (8, 2, 2)),
    ],
)
def test_jc_2_2_the_cubes_at_the_start(difficulty, solo, two):
    for players, expected in ((1, solo), (2, two)):
        facts = Assistant(players=players, difficulty=difficulty).facts
        assert (facts.crown_cubes, *(facts.cubes[each] for each in facts.humans)) == expected


def test_jc_2_2_two_players_trade_cubes():
    assistant = Assistant(players=2)
    assistant.pass_cube(P)
    assert (assistant.facts.cubes[Y], assistant.facts.cubes[P], assistant.facts.crown_cubes) == (5, 3, 4)


# Each favour's price by climate, or one for all. x is not offered.
PRICES = """
2.4a +2 | 2.4a-take -4 | 2.4b +3 | 2.4b-take -5 | 2.4c +4 | 2.4c-take -6 | 2.4d +1 | 2.4d-take -3 | 2.4e +5
2.4e-take -7 | 2.4f +4 | 2.4g +2 | 2.4h +1 | 3.5a -2 | 3.5b -1 | 3.5c -5 | 3.5d -4 | 4.4a -3 | 4.4b -2
4.4c -2 | 4.4d -1 | 4.5a -2 -2 x x x | 4.5b x x -1 -1 -1 | 5.1a +1 | 5.1b -6 -4 -4 -3 -3
5.1c +2 -3 -3 -4 -4 | 5.2a -3 | 5.2b +3 | 5.2c -1 | 5.3a -2 | 5.3b +1 | 5.4a +2 | 5.4b +1 | 5.4c -3
6.2a -1 | 6.2b -1 -2 -3 -4 -6 | 6.2c -1 | 6.2d +1 | 6.3a -1 -1 -2 -2 -3 | 6.3b -2 -2 -2 -1 x | 6.4a -1
7.1a +1 +1 +1 x x | 7.1b +1 +1 +1 x x | 7.2a -2 -2 -1 -1 -1 | 7.2b -1 | 7.2c -3 | 7.3a -1 | 7.3b -2
7.4a +1 | 7.4b +1 | 7.4c +1 | 7.5a -1 | 7.5b -2 | 8.1a +1 | 8.1b +1 | 8.2a -1 | 8.2b -1
8.2c -1 -2 -3 -1 -2 | 8.2d -1 -1 x -2 -2 | 8.3a -1 | 9.1a +1 | 9.2a -1 | 9.2b -1 | 9.3a -1 | 10.1a -1
10.2a +1 | 10.2b +1 | 10.2c +1 | 10.3a -1 | 10.3b -3 | 10.3c -2 | 10.4a -2 -2 -1 0 0 | 10.4b x x +1 +1 +1
10.4c +1 +1 +1 x x | 10.5a -2 -2 -2 -1 -1 | 10.5b x x -1 x x | 10.5c x x x -1 -1 | 10.5d x x -1 -2 -2
10.5e +1 | 10.6a -2 | 10.7a -1 | 10.7b -1 | 10.7c -2 -2 -1 x x | 10.7d x x x -1 -1 | 10.8a -1 | 10.8b -1
10.8c +1 | 10.9a -1 | 11.1a -2 -2 -1 -1 -1 | 11.1b -1 -1 -2 -2 -2 | 11.3a -4 | 11.3b +1 | 12.2a -2
12.2b -2 | 12.3a -4 | 13.2a +1
"""


@pytest.mark.parametrize("column", range(5), ids=CLIMATES)
def test_jc_2_3_and_r15_every_favours_price(column):
    rows = [row.split() for row in re.split(r"[|\n]", PRICES.strip())]
    cells = {f"JC-{id}": (cells * 5)[column] for id, *cells in rows}
    expected = {id: None if cell == "x" else int(cell) for id, cell in cells.items()}
    assert {id: crown.price(id, CLIMATES[column]) for id in FAVOURS} == expected


def test_jc_2_4_goods_change_hands_only_from_firms_to_revenue():
    is_open = {
        task: "JC-2.4g" in at(task).favours for task in ("family_actions", "new_shares", "expenses", "events")
    }
    assert is_open == {"family_actions": False, "new_shares": True, "expenses": True, "events": False}
    assistant = at("new_shares", cash=1, holdings={"luxuries": (0, 1)})
    assistant.take("JC-2.4g")
    assert (assistant.facts.cash, assistant.facts.cubes[Y]) == (4, 8)
    assistant.take("JC-2.4e")
    assert (assistant.facts.holdings["luxuries", C], assistant.facts.cubes[Y]) == (1, 12)


def test_jc_2_4_a_promise_card_is_worth_half_the_round_and_only_on_easy():
    assert "JC-2.4h" not in at("new_shares").favours
    assert [
        at("new_shares", {"difficulty": "easy"}, round=n).favours["JC-2.4h"].price for n in (1, 2, 5)
    ] == [1, 1, 3]


# By card: a fact, the climates that its values set, the slot, the AI order at the first back, the strip.
CARD_FACES = {
    1: (
        "standing",
        {1: "peacock", 2: "lion", 3: "bull", 7: "bull"},
        1,
        "Bom Ben Mad",
        "Mad Mys Bom Pun Del Mar Hyd Ben",
    ),
    2: (
        "control",
        {
            ("bombay", "bombay"): "peacock",
            ("bombay", "madras"): "bear",
            ("bombay", "madras", "bengal"): "bull",
        },
        2,
        "Bom Mad Ben",
        "Mys Bom Pun Ben Del Mar Hyd Mad",
    ),
    3: (
        "debt",
        {0: "stag", 1: "bull", 4: "bull", 5: "peacock"},
        3,
        "Bom Ben Mad",
        "Bom Pun Del Hyd Mar Ben Mad Mys",
    ),
    4: (
        "standing",
        {1: "bear", 2: "bear", 3: "stag", 4: "bull"},
        1,
        "Ben Mad Bom",
        "Pun Mar Del Hyd Ben Mad Mys Bom",
    ),
    5: (
        "ships",
        {(5, 1, 1): "lion", (2, 2, 1): "stag", (2, 2, 2): "bull"},
        2,
        "Mad Bom Ben",
        "Pun Hyd Mar Ben Mad Mys Bom Del",
    ),
    6: (
        "holdings",
        {((3, 3),): "bull", ((4, 3),): "bear", ((4, 4),): "bear", ((4, 5),): "lion"},
        3,
        "Mad Ben Bom",
        "Hyd Del Ben Mad Mys Bom Mar Pun",
    ),
    7: (
        "cash",
        {7: "bear", 8: "peacock", 16: "peacock", 17: "stag"},
        1,
        "Mad Bom Ben",
        "Mar Ben Mad Mys Bom Del Pun Hyd",
    ),
    8: (
        "writers",
        {(1,): "peacock", ((2, 0, 0),): "stag", ((2, 2, 1),): "stag", (2,): "lion"},
        2,
        "Ben Mad Bom",
        "Ben Mad Mys Bom Hyd Pun Mar Del",
    ),
    9: (
        "commander",
        {Y: "lion", (C, Y, Y): "bear", (C, C, Y): "bear", C: "peacock"},
        3,
        "Ben Bom Mad",
        "Del Ben Bom Mad Mys Pun Hyd Mar",
    ),
    10: (
        "ships",
        {(2, 2, 1): "lion", (2, 2, 2): "stag", (4, 2, 2): "stag", (3, 3, 3): "bear"},
        2,
        "Ben Mad Bom",
        "Hyd Bom Pun Mys Mar Del Ben Mad",
    ),
}


@pytest.mark.parametrize("number", CARD_FACES)
def test_jc_2_5_and_r19_each_ai_card(number):
    def short(regions):
        return " ".join(region[:3].title() for region in regions)

    fact, chart, *face = CARD_FACES[number]
    answers = {value: crown.card_climate(table(card=number, **{fact: value})) for value in chart}
    assert {value: answer.value for value, answer in answers.items()} == chart
    assert all(("R19" in answer.uncertain) == (number >= 8) for answer in answers.values())
    card = CARDS[number]
    assert [card.slot, short(card.order("bombay-madras-bengal")), short(card.strip)] == face


def test_jc_2_5_card_6_has_peacock_for_bull_once_deregulated():
    assert crown.card_climate(table(card=6, deregulated=True)).value == "peacock"


def test_jc_2_5_the_backs_and_a_deck_that_has_each_card_once():
    backs = ["bombay-madras-bengal"] * 3 + ["bombay-bengal-madras"] + ["madras-bengal-bombay"] * 3
    assert [card.back for card in CARDS.values()] == backs + ["bengal-bombay-madras"] * 3
    assert [n for n, card in CARDS.items() if card.upper_arrow == "anticlockwise"] == [2, 4, 9, 10]
    assert sorted(card_at(5, place) for place in range(10)) == list(range(1, 11))
    facts = at("card_climate").facts
    assert (facts.card, facts.back) == (card_at(1, 0), CARDS[card_at(1, 1)].back)


def test_example_1_the_ai_card():
    facts = Facts(card=4, standing=3, back="madras-bengal-bombay", upper_arrow="clockwise")
    assert crown.card_climate(facts).value == "stag"
    placed = crown.shipping(facts.but(climate="bear", treasury={"shipping": 2}))
    assert "The AI order is Bombay, Bengal, Madras, so Bombay." in reasons(placed, "tie")[0]
    assert [crown.policy(facts.but(card=card)).value for card in (4, 6)] == ["clockwise", "anticlockwise"]


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"cash": -1}, 'The Crown’s cash: "-1" is not a whole number from 0 to 999'),
        ({"cubes": {Y: 13}}, 'Promise cubes, You: "13" is not a whole number from 0 to 12'),
        ({"players": 2, "cubes": (7, 6)}, "Promise cubes, Player 1: The players would have 13 cubes"),
        ({"office": {"admiral": C}}, 'Offices: "admiral" is unknown'),
        ({"office": {"shipping": "king"}}, 'Offices, Manager of Shipping: "king" is unknown'),
        ({"office": {"shipping": P}}, "A solo game has no second player"),
        ({"balanse": 3}, 'Did you mean "balance"'),
        ({"ships": (1, 2, 3, 4, 5)}, "Ships: .* has too many entries"),
        ({"scenario": "1758", "round": 2}, "Round 2 is not in this scenario, which runs from 3 to 7"),
    ],
)
def test_an_impossible_fact_is_refused_by_name(facts, message):
    with pytest.raises(Error, match=message):
        Facts(**facts)


def test_a_refusal_changes_no_fact_at_all():
    facts = Facts(cash=5)
    with pytest.raises(Error):
        facts.update({"cash": 7, "debt": 9})
    assert facts == Facts(cash=5)


def test_a_decision_changes_nothing_and_wants_facts():
    facts = table(balance=20)
    assert crown.budget(facts).effects["balance"] == 0 and facts == table(balance=20)
    with pytest.raises(Error, match="A decision takes facts"):
        crown.budget({"balance": 20})


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_rulebook_has_every_rule_and_favour_and_marks_what_is_uncertain(lang):
    bodies = {rule.id: rule.body.text(lang) for rule in rulebook()}
    assert all(each.label.text(lang) in bodies[each.rule] for each in FAVOURS.values())
    assert "−1 / −2 / −3 / −4 / −6" in bodies["JC-6.2"]
    uncertain = {rule.id for rule in rulebook() if "uncertain" in map(str, rule.origins)}
    assert uncertain == set(RULINGS) - {"R10"}
