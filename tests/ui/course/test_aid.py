"""The player aid. The journey in test_learning_journey.py prints it."""

import pytest

from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.engine.rulebook import rulebook
from tests.ui.desk import Desk

DRAWN = {"MC-3.1", "MC-7.1"}  # as a table and as a picture
LEFT_OUT = {"MC-1.1", "MC-1.2"}  # what is in the box


@pytest.mark.parametrize("lang", ["en", "de"])
def test_it_has_every_rule_of_play_once_in_the_words_of_the_rules_page(lang):
    page = Desk(lang=lang).act("course", "aid").page
    rules_page = Desk(lang=lang).act("page", "rules").page
    of_play = [
        r for r in rulebook(HouseRules()) if not (r.about or r.id.startswith("MC-10") or r.id in LEFT_OUT)
    ]

    assert sorted(each["data-rule"] for each in page.elements if "data-rule" in each) == sorted(
        r.id for r in of_play
    )
    for rule in of_play:
        if rule.id not in DRAWN:
            assert rule.body.text(lang) in rules_page.texts
            assert rule.body.text(lang) in map(str.strip, page.texts), rule.id


def test_it_shows_each_rounds_closed_disc_and_each_sectors_supplier():
    text = Desk().act("course", "aid").page.text.replace(" | ", " ")
    closed = ["I Lobby", "II Intrigue", "III Colonies", "IV Exchange", "V Industries"]
    assert " ".join(closed + closed[-2::-1]) in " ".join(text.split())
    for margin in ("Factories ■ − ◆", "Raw materials ◆ − ▲", "Transport ▲ − ■"):
        assert margin in text


def test_there_is_only_one():
    assert "no page" in Desk().act("course", "aid/2").notice
