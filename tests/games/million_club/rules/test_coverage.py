"""Every rule, ruling, example of the rulebook and house rule has a test that is named after it."""

import dataclasses
import re
from pathlib import Path

from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.engine.rulebook import rulebook
from tests.games.tables import RULE_IDS, RULING_IDS

EXAMPLES = ["MC-2.2", "MC-4.1", "MC-5.1", "MC-7.2", "MC-9.2", "MC-9.3", "MC-9.5", "MC-9.7"]


def untested(subjects):
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parents[1].rglob("test_*.py"))
    return [each for each in subjects if f"\ndef test_{re.sub('[-. ]', '_', each.lower())}_" not in source]


def test_the_ids_are_those_of_the_rules_page():
    assert [rule.id for rule in rulebook(HouseRules())] == [*RULE_IDS, *RULING_IDS]


def test_every_rule_and_ruling_has_a_test():
    assert untested([*RULE_IDS, *RULING_IDS, "MC-11.1"]) == ["MC-11.1"]


def test_every_example_of_the_rulebook_has_a_test():
    assert untested(f"{rule} example" for rule in EXAMPLES) == []


def test_every_house_rule_has_a_test():
    assert untested(f"house rule {field.name}" for field in dataclasses.fields(HouseRules)) == []
