"""Each house rule changes what it names, and mistyped ones are refused."""

import pytest

import mcnb
from tests.games.tables import (
    TYPES,
    cash,
    colonies,
    complaint,
    intrigue,
    place,
    play,
    play_out,
    player,
    save_data,
    table,
    told,
    turn,
)

IDLE = "exchange factories"


def new_game(**rules):
    return mcnb.new_game("million-club", 2, seed=1, rules=rules)


def test_the_defaults_are_the_printed_game():
    assert "rules" not in new_game().position()
    assert save_data(new_game())["rules"] == {
        **{"start_cash": 7, "colony_cost": 2, "industry_cost": 4, "contract_cost": 3, "capitalisation": 6},
        **{"racket": 3, "takeover_factor": 3, "cash_per_point": 4, "takeovers": True, "privileges": True},
        "closed_discs": [1, 2, 3, 4, 5, 4, 3, 2, 1],
        **{"reverse_cycle": False, "open_colonies": False, "roles": False},
    }


def test_house_rule_start_cash_is_what_each_gets():
    assert cash(new_game(start_cash=12)) == [12, 12]


def test_house_rule_colony_cost_holds_for_the_draft_and_the_privilege():
    game = table(player(), player(), decks={"colonies": ["asia"] * 3}, rules={"colony_cost": 3})
    place(game, "colonies", IDLE, IDLE, IDLE)
    assert "3 M" in game.decision.prompt.text()
    assert cash(play(game, "buy asia", "buy asia"))[0] == 1


def test_house_rule_industry_cost_holds_for_the_draft_and_the_privilege():
    game = table(player(), player(), decks={"industries": TYPES}, rules={"industry_cost": 1})
    play(place(game, "industries", IDLE, IDLE, IDLE), "buy factories", "buy transport")
    assert cash(game)[0] == 5


def test_house_rule_contract_cost_is_paid_to_the_rival():
    game = intrigue("colonial-contract", player(), player("", "asia"), contract_cost=5)
    assert cash(play(game, "buy asia")) == [2, 12]


def test_house_rule_capitalisation_is_what_the_card_gives():
    assert cash(intrigue("capitalisation", player(), player(), capitalisation=10)) == [17, 7]


def test_house_rule_racket_is_what_is_taken_and_what_is_paid():
    assert cash(intrigue("racket", player(), player(), racket=5)) == [12, 2]


def takeover_table(**rules):
    game = table(player(cash=20), player("transport:2"), rules=rules)
    return place(game, IDLE, "industries", IDLE, "industries")


def test_house_rule_takeover_factor_sets_the_price():
    game = play(takeover_table(takeover_factor=6), "takeover Blue transport:2")
    assert cash(game) == [8, 19]
    assert "6 × value 2 = 12 M" in told(game, "MC-7.4")[0]


def test_house_rule_cash_per_point_sets_wealth():
    game = table(player(cash=15), player(), rules={"cash_per_point": 2})
    assert game.scores()["Yellow"].parts["wealth"] == 7


def test_house_rule_takeovers_off_removes_only_that_privilege():
    game = takeover_table(takeovers=False)
    assert turn(game) == ("Blue", "industries")
    while game.decision.kind == "industries":
        game.play(game.decision.options[-1])
    assert turn(game) == ("Blue", "opportunity")


def test_house_rule_privileges_off_removes_all_five():
    def cited(game):
        play_out(game, seed=2)
        return {event.rule for event in game.events}

    privileges = {"MC-3.6", "MC-4.2", "MC-5.2", "MC-6.2", "MC-7.4", "MC-8.2"}
    assert privileges <= cited(new_game())
    assert not privileges & cited(new_game(privileges=False))


def test_house_rule_closed_discs_sets_the_order_and_the_length():
    game = new_game(closed_discs=[5, 5, 2])
    play_out(game)
    assert [text.split()[2] for text in told(game, "MC-3.1")] == ["Industries", "Industries", "Intrigue"]


def test_house_rule_reverse_cycle_turns_the_dependencies_round():
    market = player("factories:4 raw-materials:1 transport:2")
    game = table(player(), player(), market, rules={"reverse_cycle": True})
    place(game, *(f"exchange {type}" for type in TYPES), *["industries"] * 3)
    assert cash(game) == [7 + 4 - 2, 7 + 1 - 4, 7 + 2 - 1]


def test_house_rule_open_colonies_shows_holdings_and_purchases_but_not_the_hand():
    decks = {"colonies": ["asia", "india", "oceania"]}
    game = table(player("", "africa"), player(), decks=decks, rules={"open_colonies": True})
    blue = play(place(game, "colonies", IDLE, IDLE, IDLE), "buy asia").view("Blue")
    assert colonies(blue) == ["africa asia", ""]
    assert "Yellow buys a colony in Asia" in told(blue, "MC-6.1")[-1]
    assert not any("India" in text or "Oceania" in text for text in told(blue))


def test_house_rule_roles_deals_one_to_each():
    assert [event.rule[:5] for event in new_game(roles=True).events[:2]] == ["MC-10"] * 2
    assert not any(event.rule.startswith("MC-10") for event in new_game().events)


def test_house_rules_are_read_as_people_type_them():
    game = new_game(**{"Start Cash": " 9 ", "open-colonies": "Ja", "CLOSED_DISCS": "1, 2"})
    assert game.position()["rules"] == {"start_cash": 9, "closed_discs": [1, 2], "open_colonies": True}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"takover_factor": 6}, 'Did you mean "takeover_factor"?'),
        ({"start_cash": -1}, 'start_cash: "-1" is not a whole number from 0 to 1000'),
        ({"racket": 1001}, "from 0 to 1000"),
        ({"racket": 2.5}, "not a whole number"),
        ({"racket": True}, "not a whole number"),
        ({"cash_per_point": 0}, "from 1 to 1000"),
        ({"roles": "maybe"}, "neither true nor false"),
        ({"closed_discs": []}, "1 to 30"),
        ({"closed_discs": [1] * 31}, "1 to 30"),
        ({"closed_discs": [1, 6]}, "from 1 to 5"),
        ({"racket": 1, "Racket": 2}, "given twice"),
    ],
)
def test_a_wrong_house_rule_is_refused_with_its_cause(rules, cause):
    assert cause in complaint(new_game, **rules)
