"""What the coach says."""

from functools import cache
from random import Random

import pytest

import mcnb
from mcnb.course.lessons.runner import Attempt
from mcnb.course.lessons.steps import prepare
from mcnb.course.lessons.writing import after
from mcnb.games.imperial.coach import COACHED_GAME, words
from mcnb.games.imperial.lessons import CORE, EXTRA
from mcnb.games.imperial.lessons.tables import maneuver, nation
from mcnb.ui.history import History
from tests.course.lessons.learner import sentences

TOPICS = {key for key in words.say.templates if not key.endswith("title")} - {"about", "farewell"}


def remarks_in(game):
    """On a game's events, and on each decision in it, whoever had to make it."""
    said = [COACHED_GAME.on_event(masked_step.view()) for masked_step in History(game).masked_steps(0)]
    for node in game.tree.line(game.current):
        game.go_to(node)
        said.append(game.decision and COACHED_GAME.on_decision(game.view()))
    return [remark for remark in said if remark]


def coached(bot, seed):
    game = mcnb.new_game(COACHED_GAME.game, 3, seed=seed, rules=COACHED_GAME.rules)
    player, lots = mcnb.bot("standard", seed=seed), Random(seed)
    while game.decision:
        game.play(player(game.view()) if bot == "standard" else lots.choice(game.decision.options))
    return game


@cache
def all_remarks():
    """Of two games, of the lessons' tables, and of three tables for what is rarest."""
    seas = nation(4, "production-1", armies="rome", fleets="north-atlantic mediterranean-sea")
    siege = nation(4, "production-1", armies="beijing beijing", hostile="beijing beijing")
    games = [
        coached("standard", COACHED_GAME.seed),
        coached("random", 1),
        prepare(after(maneuver("europe", europe=seas), "pass", "pick army rome", "move north-africa")),
        prepare(after(maneuver("india", india=siege, china=nation(4, built="urumqi")), "destroy beijing")),
        prepare(
            after(maneuver("india", india=siege), "pick army beijing", "move urumqi", "declare friendly")
        ),
        *(Attempt(step).solution[0].game for lesson in (*CORE, *EXTRA) for step in lesson.steps),
    ]
    return [remark for game in games for remark in remarks_in(game)]


def test_every_text_comes_up_in_play():
    assert {remark.topic for remark in all_remarks()} == TOPICS
    assert {topic for remark in all_remarks() for topic in remark.covers} <= TOPICS


@pytest.mark.parametrize("lang", ["en", "de"])
def test_no_remark_has_more_than_three_sentences(lang):
    texts = {remark.text.text(lang) for remark in all_remarks()}
    assert [text for text in texts if not 1 <= sentences(text) <= 3] == []


def test_the_first_deal_meets_the_heart_of_the_game():
    topics = {remark.topic for remark in remarks_in(coached("standard", COACHED_GAME.seed))}
    assert topics >= {"welcome", "production", "flag", "revenue", "factor", "interest", "card", "score"}


def test_a_remark_has_the_numbers_of_its_own_event():
    # Russia has three factories, five flags, six units and 6 power.
    said = {each.topic: str(each.text) for each in remarks_in(prepare(CORE[3].steps[0].position))}
    assert "3 × 2 + 5 = 11" in said["revenue"]
    assert "10 points mean factor 2 for Russia" in said["factor"]
    assert "6\u00a0M for 6 units" in said["pay"]
    assert "Ann gets 2\u00a0M" in said["bonus"]
