"""The hint and the What if page with Imperial 2030 and Heart of Africa."""

import re

import pytest

import mcnb
from mcnb.ui.what_if.advice import tab
from tests.analysis.long_games import each_game, each_race, other_box, palaver, race_to_bid
from tests.analysis.test_long_games import played_out
from tests.games.tables import play
from tests.ui.desk import Desk
from tests.ui.what_if.exploring import current_study, exploring, shown


@pytest.fixture(autouse=True)
def _few_playouts(monkeypatch):
    monkeypatch.setattr(tab, "PLAYOUTS", 200)


def seated(game):
    return Desk(game, [None if seat == game.seat_to_move else "standard" for seat in range(2)])


@each_race
def test_a_hint_leads_to_the_advice_a_continuation_and_the_move(race, winning, losing):
    game = race()
    desk = seated(game).act("hint")
    assert "Hint" in desk.page.text and "100%" in desk.page.text
    desk.act("what-if", "advice").finish_work().act("advice:choose", losing[0])
    assert "instead of" in desk.page.text and "standard bot" in desk.page.text
    desk.act("advice:continue", losing[0]).act("forward", "line")
    assert "Ben wins" in desk.page.text
    desk.act("leave").act("advice:choose", winning)
    desk.act("advice:play", *desk.page.values("advice:play"))
    assert shown(desk).node.move == game.view().moves[winning]


@each_race
def test_a_lost_game_is_reviewed_and_its_mistake_tried_again(race, winning, losing):
    desk = exploring(played_out(play(race(), *losing)), "review", "de").finish_work()
    assert "review-chances" in desk.charts
    assert ("review-luck" in desk.charts) == (race is race_to_bid)
    desk.act("review:retry", *desk.page.values("review:retry"))
    assert winning in desk.page.values("move")
    assert "100" in desk.act("move", winning).page.text and not desk.notice


@each_race
def test_two_lines_are_played_to_the_end_and_compared(race, winning, losing):
    desk = exploring(race())
    start = str(shown(desk).current)
    desk.act("move", winning).act("go", start).act("move", losing[0])
    other = next(
        each["value"] for each in desk.page.elements if each["tag"] == "option" and each["value"].isdigit()
    )
    desk.act("lines:compare", **{"lines-compare": other}).act("lines:finish").finish_work()
    assert set(desk.charts) == {"lines-prices", "lines-cash", "lines-points"}
    assert "At the game’s end" in desk.page.text


@each_game
def test_every_house_rule_that_the_form_offers_has_a_second_value_that_is_allowed(name):
    desk = exploring(mcnb.new_game(name, seed=1), "house-rules")
    form = current_study(desk).tab
    for key in form._rules:
        desk.act("house-rules:add", **{"house-rules-add": key})
    first, second = form._read(0), form._read(1)
    assert len(first) >= 2 and all(first[key] != second[key] for key in first)


def test_the_page_of_a_game_in_play_is_the_same_whatever_the_rival_has_staked():
    pages = [
        re.sub(
            'data-address="[^"]*"', "", seated(game).act("what-if", "advice").finish_work().everything_sent
        )
        for game in (palaver(0, retreat=True), palaver(9))
    ]
    assert "Why: Stake" in pages[0] and pages[0] == pages[1]


def test_the_advice_names_other_components_by_their_label():
    game = race_to_bid(rules={"components": other_box(target_score=45)})
    assert "not fitted on these settings: “Components file”" in exploring(game, "advice").page.text
