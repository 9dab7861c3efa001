"""Every rule, ruling, worked example and house rule has a test that is named after it."""

from pathlib import Path

import mcnb
from mcnb.testing import untested
from mcnb.ui.boards import board_of
from tests.games.tables import RULE_IDS, RULING_IDS

GAME = "million-club"
EXAMPLES = ["MC-2.2", "MC-4.1", "MC-5.1", "MC-7.2", "MC-9.2", "MC-9.3", "MC-9.5", "MC-9.7"]


def test_the_ids_are_those_of_the_rules_page():
    rules = board_of(GAME).rulebook(mcnb.new_game(GAME).state.rules)
    assert [rule.id for rule in rules] == [*RULE_IDS, *RULING_IDS]


def test_each_has_a_test():
    assert untested(GAME, Path(__file__).parents[1], [f"{rule} example" for rule in EXAMPLES]) == []
