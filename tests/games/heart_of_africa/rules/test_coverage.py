"""Every rule, ruling, worked example and house rule has a test that is named after it."""

from pathlib import Path

import mcnb
from mcnb.testing import untested
from mcnb.ui.boards import board_of
from tests.games.heart_of_africa.tables import GAME, RULE_IDS, RULING_IDS


def test_the_ids_are_those_of_the_rules_page():
    rules = board_of(GAME).rulebook(mcnb.new_game(GAME).state.rules)
    assert [rule.id for rule in rules] == [*RULE_IDS, *RULING_IDS]


def test_each_has_a_test():
    assert untested(GAME, Path(__file__).parents[1], [f"example {number}" for number in range(1, 11)]) == []
