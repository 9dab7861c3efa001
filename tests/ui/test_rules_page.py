"""The rules page."""

import pytest

import mcnb
from tests.games.tables import RULE_IDS, RULING_IDS
from tests.ui.desk import Desk


@pytest.mark.parametrize(("lang", "badge"), [("en", "our ruling"), ("de", "unsere Auslegung")])
def test_it_has_every_rule_and_marks_our_rulings_as_ours(lang, badge):
    texts = Desk(lang=lang).act("page", "rules").page.texts
    assert [text for text in texts if text in RULE_IDS + RULING_IDS] == RULE_IDS + RULING_IDS
    assert [texts[i - 2] for i, text in enumerate(texts) if text == badge] == RULING_IDS


def test_a_rule_opens_with_our_rulings_on_it_and_the_numbers_of_the_house_rules():
    desk = Desk(mcnb.new_game("million-club", rules={"takeover_factor": 6, "takeovers": False}))
    text = desk.act("rule", "MC-7.4").page.text
    assert "pay them 6 times its value" in text
    assert "this game has no takeovers" in text
    assert "Are there limits to a takeover?" in text
