"""Leaving a page and coming back, by a link, Back or a reload, loses nothing that was typed or chosen."""

import random
import re

import pytest

import mcnb
from tests.ui.desk import Desk, Page, reloaded
from tests.ui.what_if.exploring import market

ENTRIES = {
    "home": [
        ("form", "", {"name-1": "A/b=c&ü"}),
        ("form", "", {"players": "3"}),
        ("form", "", {"seat-1": "expert"}),
        ("form", "", {"seed": "12"}),
        ("form", "", {"rule-racket": "five"}),
        ("form", "", {"rule-takeovers": False}),
    ],
    "play": [
        ("count", "", {"count": True}),
        ("pace", "", {"pace": "slow"}),
        ("tab", "points", {}),
        ("seats", "", {"bot-0": "human", "bot-1": "random"}),
    ],
    "what-if": [
        ("side", "position", {}),
        ("position:cash", "0", {"position-cash-0": "3-9"}),
        ("position:cash", "0", {"position-cash-0": "lots"}),
        ("position:colony", "+ ?", {}),
        ("choose-bot", "", {"bot": "random"}),
    ],
}


def seen(desk):
    """The words and the fields of the page, but for the list of saved games."""
    page = Page(
        re.sub(r'<section class="panel resume">.*?</section>', "", desk.page.html.partition("<main")[2])
    )
    marks = ("name", "value", "selected", "checked", "aria-pressed")
    fields = [{key: each[key] for key in marks if key in each} for each in page.elements]
    return page.text, [each for each in fields if each]


@pytest.mark.parametrize("page", ENTRIES)
@pytest.mark.parametrize("seed", range(3))
def test_nothing_typed_or_chosen_is_lost(page, seed):
    rng, desk = random.Random(seed), Desk(market(), [None, "standard"]).act("what-if", "position")
    states = {str(seen(desk.act("page", page)))}
    for _ in range(8):
        act, value, form = rng.choice(ENTRIES[page])
        before = seen(desk.act(act, value, **form))
        states.add(str(before))
        for other in rng.sample([each for each in ("home", "rules", "course", "play") if each != page], 2):
            desk.act("page", other)
            desk = rng.choice([desk, reloaded(desk)])
            assert desk.app.showing == other
        desk = rng.choice([desk, reloaded(desk)]).act(rng.choice(["place", "page"]), page)
        assert seen(desk)[1] == before[1]
        assert seen(reloaded(desk))[1] == before[1]
    assert len(states) > 2


def test_a_reload_on_the_rules_stays_there_with_the_house_rules_in_play():
    desk = Desk(market(rules={"takeover_factor": 7})).act("page", "rules")
    assert "7 times its value" in reloaded(desk).page.text
    assert seen(reloaded(desk)) == seen(desk)


def test_back_after_a_reload_finds_a_lab_as_it_was_left():
    desk = Desk().act("course", "lab/bargaining").act("set", "stake", **{"lab-stake": "6"}).finish_work()
    before, place, address = seen(desk), desk.app.place, desk.address
    assert (
        seen(reloaded(desk.act("page", "rules")).act("place", place, address=f"?{address}").finish_work())
        == before
    )


def test_a_number_that_is_typed_into_a_lesson_waits_there():
    desk = Desk().act("course", "lesson/exchange")
    place = desk.app.place
    for again in (desk.act("page", "rules", answer="17").act("place", place), reloaded(desk)):
        assert {"name": "answer", "value": "17"} in seen(again)[1]


def test_the_link_to_a_coached_game_goes_on_with_it_also_in_a_notebook():
    lesson = mcnb.Lesson("coached-game")
    game = lesson._app.playback.game
    lesson._act({"act": "course", "value": "lesson/coached-game"}, [])
    assert lesson._app.playback.game is game
    lesson.close()
