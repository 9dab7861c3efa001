"""The manual's examples work, and it names every decision, key and house rule."""

import dataclasses
import re
from pathlib import Path

from mcnb.games.heart_of_africa.engine import position_file
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.rules import DECISIONS
from tests.games.tables import open_text, turn

MANUAL = (Path(__file__).parents[3] / "docs/heart-of-africa.md").read_text("utf-8")


def test_its_game_and_its_position_file_play(capsys):
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    assert capsys.readouterr().out.endswith(" bids 4.\n")
    assert turn(open_text(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])) == ("Ben", "bid")


def test_it_names_every_decision_key_and_house_rule():
    names = [*DECISIONS, *position_file.KEYS, *(field.name for field in dataclasses.fields(HouseRules))]
    assert [name for name in names if not re.search(rf"`\[*{name}\]*`", MANUAL)] == []
