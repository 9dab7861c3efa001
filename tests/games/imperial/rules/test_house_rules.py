"""The house rules that no chapter's tests have beside their rule, and the rules page."""

import mcnb
from mcnb.games.imperial.engine.components import HouseRules
from mcnb.games.imperial.engine.rulebook import overview, rulebook
from tests.games.imperial.tables import GAME, RULE_IDS, flags, nation, player, table
from tests.games.tables import cash, play, told, turn


def test_house_rule_draft_replaces_the_cards():
    assert mcnb.new_game(GAME, rules={"draft": True}).decision.kind == "draft"


def test_house_rule_round_limit_ends_the_game_after_that_round_and_says_so():
    game = table(player("russia 9"), player("usa 9"), round=2, rules={"round_limit": 3})
    assert turn(play(game, "rondel maneuver-1", "rondel maneuver-1", "rondel taxation")) == ("Ben", "rondel")
    assert play(game, "rondel taxation").decision is None
    assert told(game, "IM-11.1")[0].startswith("The game ends at its limit of 3 rounds")
    assert told(mcnb.load(game.position()), "IM-11.1") == told(game, "IM-11.1")


def test_house_rule_power_to_end_shortens_the_game():
    game = play(table(russia={"power": 9, "flags": flags(6)}, rules={"power_to_end": 10}), "rondel taxation")
    assert (game.decision, nation(game, "russia", "power")) == (None, 12)


def test_house_rule_extra_cash_is_added_at_the_start():
    assert cash(mcnb.new_game(GAME, 3, rules={"extra_cash": 5})) == [7, 7, 7]


def test_house_rule_investor_income_sets_what_the_card_brings():
    assert cash(play(table(rules={"investor_income": 7}), "rondel investor")) == [0, 7, 0]


def test_house_rule_factory_cost_sets_the_price():
    game = play(table(russia={"treasury": 9}, rules={"factory_cost": 8}), "rondel factory", "build murmansk")
    assert nation(game, "russia", "treasury") == 1


def test_the_rules_page_tells_the_sheet_from_other_sources_and_from_rulings():
    page = {rule.id: rule for rule in rulebook(HouseRules())}
    origins = {id: [str(origin) for origin in rule.origins] for id, rule in page.items()}
    assert [origins[id] for id in ("IM-4.1", "IM-9.9", "IM-5.4", "R5")] == [
        *(["reference sheet"], ["other sources"], ["reference sheet", "other sources"], ["our ruling"])
    ]
    assert all(rule.origins and set(rule.about) <= set(RULE_IDS) for rule in page.values())
    assert all(rule.body.text("de") != rule.body.text("en") for rule in page.values())


def test_the_rules_page_names_each_house_rule_in_play_at_its_rule():
    odd = HouseRules(True, 8, 15, 3, 4, 7, liability=False, forced_stop=False, tax_bonus=False)
    pairs = zip(rulebook(HouseRules()), rulebook(odd), strict=True)
    changed = {rule.id: rule.body for printed, rule in pairs if str(printed.body) != str(rule.body)}
    assert list(changed) == ["IM-2.2", "IM-2.7", "IM-4.1", "IM-9.3", "IM-9.4", "IM-9.9", "IM-10.4", "IM-11.1"]
    assert all("Hausregel" in body.text("de") for body in changed.values())
    assert str(changed["IM-4.1"]).startswith("For 7 M")
    assert all(words in str(overview(odd)[-1]) for words in ("15 power points", "after round 8"))
