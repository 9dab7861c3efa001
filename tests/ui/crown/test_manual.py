"""The manual's examples work, its count of entries is true, and it leaves no public name out."""

import doctest
import json
import re
from pathlib import Path

from mcnb import crown
from mcnb.games.crown.assistant.rulebook import RULINGS
from tests.ui.crown.player import DeskPlayer
from tests.ui.crown.solo import play_two_rounds

PATH = Path(__file__).parents[3] / "docs/crown.md"
MANUAL = " ".join(PATH.read_text("utf-8").split())


def test_its_examples_run_as_shown():
    failed, tried = doctest.testfile(str(PATH), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_it_states_the_work_of_the_second_solo_round():
    stated = re.search(r"(\d+) entries.*? (\d+) screens.*? (\d+) values.*? (\d+) steps", MANUAL).groups()
    work = play_two_rounds(DeskPlayer())
    assert [work[each] for each in ("entries", "questions", "offered", "steps")] == list(map(int, stated))


def test_it_names_every_function_ruling_and_key_of_a_save():
    save = json.loads(crown.Assistant().to_bytes())
    names = [*crown.__all__, *save, *save["states"][0]]
    assert [name for name in names if not re.search(rf"`{name}[`(]", MANUAL)] == []
    assert set(re.findall(r"\bR\d+", MANUAL)) == set(RULINGS)
