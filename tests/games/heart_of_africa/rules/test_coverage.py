"""Every rule, ruling, worked example and house rule has a test that is named after it."""

import dataclasses
import re
from pathlib import Path

from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from tests.games.heart_of_africa.tables import RULE_IDS, RULING_IDS


def test_each_has_a_test():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parents[1].rglob("test_*.py"))
    examples = [f"example {number}" for number in range(1, 11)]
    house_rules = [f"house rule {field.name}" for field in dataclasses.fields(HouseRules)]
    subjects = [*RULE_IDS, *RULING_IDS, *examples, *house_rules, "HA-11.1"]
    untested = [
        each for each in subjects if f"\ndef test_{re.sub('[-. ]', '_', each.lower())}_" not in source
    ]
    assert untested == ["HA-11.1"]
