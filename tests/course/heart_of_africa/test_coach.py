"""What the coach says."""

from functools import cache
from random import Random

import pytest

import mcnb
from mcnb.core.text import LANGUAGES
from mcnb.course.lessons.runner import Attempt
from mcnb.course.lessons.steps import prepare
from mcnb.course.lessons.writing import after
from mcnb.games.heart_of_africa.coach import COACHED_GAME, words
from mcnb.games.heart_of_africa.engine.components import FUNCTIONS
from mcnb.games.heart_of_africa.lessons import CORE
from mcnb.games.heart_of_africa.tables import acting, player
from mcnb.ui.history import History
from tests.course.lessons.learner import sentences

TEXTS = {key for key in words.say.templates if not key.endswith("title")} - {"about", "farewell", "function"}
TOPICS = TEXTS | {f"function.{function}" for function in FUNCTIONS}


def remarks_in(game):
    said = (COACHED_GAME.on_event(masked_step.view()) for masked_step in History(game).masked_steps(0))
    return [remark for remark in said if remark]


def said_in(position, *moves):
    return {each.topic: str(each.text) for each in remarks_in(prepare(after(position, *moves)))}


MEETING = acting(
    player(5, 4, {"heart": 3}), player(8, 4, {"heart": 2}, reputation=4), player(7, 9, {"cape": 1})
)
LONE = acting(player(5, 4, {"lake-chad": 1}), player(8, 4, {"cape": 1}), stones=[{"traders": 1}])
RARE = [
    {**MEETING, "round": 2, "moves": ("pass", "pass")},
    after(MEETING, "done", "stake 0", "retreat", "stake 0", "retreat"),
    after(LONE, "done", "palaver lake-chad", "pay"),
]


def on_decision(game):
    return filter(None, [game.seat_to_move == 0 and COACHED_GAME.on_decision(game.view())])


@cache
def all_remarks():
    """Of prepared tables, and of games with random moves until every topic has come up."""
    games = [*map(prepare, RARE), *(Attempt(step).solution[0].game for each in CORE for step in each.steps)]
    remarks = [remark for game in games for remark in (*remarks_in(game), *on_decision(game))]
    for seed in range(100):
        game, random = mcnb.new_game(COACHED_GAME.game, 3, seed=seed, rules=COACHED_GAME.rules), Random(seed)
        while game.decision:
            remarks += on_decision(game)
            game.play(random.choice(game.decision.options))
        remarks += remarks_in(game)
        if {remark.topic for remark in remarks} >= TOPICS:
            break
    return remarks


def test_every_text_comes_up_in_play():
    assert {remark.topic for remark in all_remarks()} == TOPICS
    assert {topic for remark in all_remarks() for topic in remark.covers} <= TOPICS


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_remark_has_more_than_three_sentences(lang):
    texts = {remark.text.text(lang) for remark in all_remarks() if remark.title.text(lang)}
    assert [text for text in texts if not 1 <= sentences(text) <= 3] == []


def test_in_the_first_game_the_learner_has_the_last_word():
    game = mcnb.new_game(COACHED_GAME.game, 3, seed=COACHED_GAME.seed, rules=COACHED_GAME.rules)
    assert game.state.standings[-1] == COACHED_GAME.seat


def test_a_remark_has_the_numbers_of_its_own_event():
    stakes = "stake 3", "stand", "stake 1", "stand"
    said = said_in(MEETING, "done", *stakes, "send hoggar")
    assert (
        "makes 6 against 8" in said["palaver"] and "it is 15 against 11, and Yellow wins" in said["revealed"]
    )
    assert said["beaten"].startswith("Blue gives up a trader.")
    assert "The pool holds 4, and each of Yellow’s 2 rivals gets 2" in said["pool"]
