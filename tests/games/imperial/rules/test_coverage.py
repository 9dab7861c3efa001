"""Every rule, ruling, worked example and house rule has a test that is named after it."""

import dataclasses
import re
from pathlib import Path

from mcnb.games.imperial.engine.components import HouseRules
from mcnb.games.imperial.engine.rulebook import rulebook
from tests.games.imperial.tables import RULE_IDS, RULING_IDS


def test_the_ids_are_those_of_the_rules_page():
    assert [rule.id for rule in rulebook(HouseRules())] == [*RULE_IDS, *RULING_IDS]


def test_nothing_but_a_rule_that_does_not_exist_is_untested():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    examples = [f"example {number}" for number in range(1, 13)]
    house_rules = [f"house rule {field.name}" for field in dataclasses.fields(HouseRules)]
    subjects = [*RULE_IDS, *RULING_IDS, *examples, *house_rules, "IM-12.1"]
    names = {each: f"\ndef test_{re.sub('[-. ]', '_', each.lower())}_" for each in subjects}
    assert [each for each, name in names.items() if name not in source] == ["IM-12.1"]
