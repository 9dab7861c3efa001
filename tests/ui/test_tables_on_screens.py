"""The tables in mid-game and the pages around them can be read and tapped, in German on three screens."""

from functools import cache

import pytest

import mcnb
from mcnb.core.registry import ENGINES
from tests.layout import tap_faults, text_faults
from tests.ui.desk import Desk
from tests.ui.stage import SCREENS, staged
from tests.ui.test_get_better import with_sample

CHOICES = ".lit, .selectable, .turn button"
DECISIONS = {
    ("million-club", 6): ("place", "intrigue"),
    ("imperial-2030", 4): ("rondel", "destination", "invest"),
    ("heart-of-africa", 5): ("bid", "stake-influence", "stake-bonus"),
}


@pytest.fixture(scope="module", params=SCREENS)
def stage(browser, request):
    with staged(browser, request.param) as stage:
        yield stage


@cache
def games_at(name, players, kinds):
    """A game of bots at its first decision of each kind from round 5 on; None stands for its end."""
    game, bot, found = mcnb.new_game(name, players, seed=2), mcnb.bot("standard", seed=1), {}
    while True:
        kind = game.decision and game.decision.kind
        if kind in kinds and kind not in found and game.events[-1].round >= 5:
            found[kind] = game.copy()
        if len(found) == len(kinds):
            return found
        game.play(bot(game.view()))


@pytest.mark.parametrize(("name", "players"), DECISIONS)
def test_a_table_can_be_read_and_its_choices_tapped(stage, name, players):
    for kind, game in games_at(name, players, DECISIONS[name, players]).items():
        stage.show(Desk(game.copy(), lang="de"))
        assert text_faults(stage.page) == [], kind
        if stage.page.viewport_size["width"] < 760 or kind == DECISIONS[name, players][0]:  # a mouse is slow
            assert tap_faults(stage.page, CHOICES) == [], kind


@pytest.mark.parametrize("place", ["first-round/2", "imperial-maneuver/3", "africa-neutrals/2"])
def test_a_lesson_can_be_read_and_its_choices_tapped(stage, place):
    stage.show(Desk(lang="de").act("course", f"lesson/{place}"))
    assert text_faults(stage.page) + tap_faults(stage.page, ".lit") == []


def test_the_chart_of_a_whole_games_bids_can_be_read(stage):
    game = games_at("heart-of-africa", 5, (None,))[None]
    stage.show(Desk(game.copy(), lang="de").act("close").act("tab", "bids"))
    assert stage.page.locator("[data-chart=bids] .point").count() > 10
    assert text_faults(stage.page) == []


@pytest.mark.parametrize("name", ENGINES)
def test_the_first_page_and_the_editor_can_be_read(stage, name):
    desk = Desk(lang="de").act("game", name)
    stage.show(desk)
    assert text_faults(stage.page) == []
    stage.show(desk.act("new-position"))
    assert text_faults(stage.page) == []
    stage.show(desk.act("side", "lines"))
    assert text_faults(stage.page) == []


def test_the_editor_of_a_game_under_way_can_be_read_in_english(stage):
    game = games_at("heart-of-africa", 5, DECISIONS["heart-of-africa", 5])["bid"]
    stage.show(Desk(game.copy()).act("what-if").act("side", "position"))
    assert stage.page.locator(".hoa-pairs select").count()
    assert text_faults(stage.page) == []


def test_get_better_and_the_choice_of_a_person_can_be_read(stage, home):
    with_sample(home)
    stage.show(desk := Desk(lang="de").act("page", "better"))
    assert stage.page.locator("[data-chart=losses] .point").count() and text_faults(stage.page) == []
    stage.show(desk.act("person-add", **{"new-person": "Ben"}).act("dialog", "people"))
    assert text_faults(stage.page, "dialog") == []
