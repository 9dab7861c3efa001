"""The coached game at the table."""

import json
from random import Random

import pytest

from mcnb.course.people import People
from mcnb.course.progress import Progress
from mcnb.games.million_club.engine.components import ACTION_RULES, INTRIGUES
from mcnb.games.million_club.lessons import CORE
from mcnb.ui.playback import Playback
from tests.ui.desk import Desk

PATH = "lesson/coached-game"


def begin(pace="instant"):
    return Desk().act("course", PATH).act("pace", pace=pace)


def reloaded(desk):
    again = Desk()
    again.act("reopen", desk.app.table.autosave.id)
    again.app.table.model.pace = desk.app.table.model.pace
    return again


def topic(desk):
    return next((each["data-topic"] for each in desk.page.elements if "data-topic" in each), None)


def go_on(desk, random):
    """Does what the page waits for. Returns the remark that was on it."""
    playback = desk.playback
    remark = playback.comment or playback.question
    if playback.comment:
        desk.act("heard", remark.topic)
    elif playback.awaited is None:
        desk.act("tick")
    else:
        desk.act("move", random.choice(playback.game.decision.options))
    return remark


def to_first_pause(desk):
    while not desk.playback.comment:
        go_on(desk, Random(0))
    return desk


@pytest.mark.parametrize("seed", range(4))
def test_a_game_meets_every_disc_says_nothing_twice_and_pauses_at_few_events(seed):
    desk, random, topics, pauses = begin(), Random(seed), [], []
    while not desk.playback.is_over:
        assert not Progress().is_done("coached-game")
        if desk.playback.comment:
            pauses.append(desk.playback.masked_steps()[-1].event.round)
        topics += [remark.topic for remark in [go_on(desk, random)] if remark]
    events = desk.playback.game.events

    assert Progress().is_done("coached-game")
    assert events[-1].round == 3 and set(ACTION_RULES.values()) <= {event.rule for event in events}
    assert len(topics) == len(set(topics))
    assert 3 <= pauses.count(1) <= sum(event.round == 1 for event in events) / 3


def test_the_learner_can_move_at_once_and_is_told_what_is_asked():
    desk = begin()
    assert topic(desk) == "ask.welcome" and "place intrigue" in desk.page.values("move")
    assert "MC-3.2" in desk.page.values("rule")
    assert "closes other discs than the full one (IV, III, V)" in desk.page.text


def remarks_of_a_game(after_each_step=lambda desk: desk):
    """By topic: the rules of those that the game waited for, and of those that only stood in the panel."""
    desk, random, pauses, reminders = begin(), Random(0), {}, {}
    while True:
        for remark in desk.playback.reminders:
            assert str(remark.text) in desk.page.text
            reminders[remark.topic] = set(remark.rules)
        if comment := desk.playback.comment:
            pauses[comment.topic] = set(comment.rules)
        if desk.playback.is_over:
            return pauses, reminders
        go_on(desk, random)
        desk = after_each_step(desk)


def test_what_the_lessons_taught_is_still_said_but_only_intrigues_and_other_rules_stop_the_game():
    everything, reminders = remarks_of_a_game()
    assert not reminders

    People().choose(People().add("Next"))
    learnt = {rule for lesson in CORE for step in lesson.steps for rule in step.rules} - {"MC-4.1"}
    Progress().count([*learnt, "MC-4.1", *INTRIGUES.values()], is_right=True)
    Progress().count(["MC-4.1"], is_right=False)
    pauses, reminders = remarks_of_a_game(reloaded)
    assert pauses | reminders == everything and "lobby" in pauses
    assert pauses == {topic: rules for topic, rules in everything.items() if not rules <= learnt}


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_nothing_goes_on_until_a_comment_is_heard(pace):
    desk = to_first_pause(begin(pace))
    said, turn = topic(desk), desk.app.turn
    assert "data-tick" not in desk.page.elements[0] and not desk.page.values("move")
    for act, value in [
        ("tick", ""),
        ("skip", ""),
        ("forward", "round"),
        ("heard", "another"),
        ("move", "pass"),
    ]:
        assert desk.act(act, value).app.turn == turn

    assert topic(desk.act("heard", said)) != said


def test_a_reload_at_any_moment_neither_repeats_nor_loses_a_remark():
    def remarks(after_each_step):
        desk, random, topics = begin("normal"), Random(2), []
        while not desk.playback.is_over:
            topics += [remark.topic for remark in [go_on(desk, random)] if remark]
            desk = after_each_step(desk)
        return topics

    straight = remarks(lambda desk: desk)
    People().choose(People().add("Next"))
    assert remarks(reloaded) == straight


def test_undo_repeats_nothing():
    desk = begin().act("move", "place intrigue").act("undo")
    assert desk.page.values("move") and topic(desk) is None


def test_switched_off_it_is_silent_also_after_a_reload_until_it_is_switched_on():
    desk, random = reloaded(to_first_pause(begin()).act("coach")), Random(1)
    while desk.playback.game.state.round == 1:
        assert go_on(desk, random) is None
    assert "The coach is off" in desk.page.text
    assert topic(desk.act("coach")) == "ask.new-round"


def test_the_course_leads_back_to_an_unfinished_game_and_after_the_end_to_a_new_deal():
    first = begin().act("move", "place intrigue")
    desk = begin()
    assert desk.app.table.autosave.id == first.app.table.autosave.id and topic(desk) == "ask.second-pawn"

    while not desk.playback.is_over:
        go_on(desk, Random(0))
    fresh = begin()
    assert topic(fresh) == "ask.welcome" and fresh.playback.game.seed != desk.playback.game.seed


def test_the_end_leads_to_the_review_and_to_a_full_game_without_a_coach():
    desk = begin().act("coach")
    while not desk.playback.is_over:
        go_on(desk, Random(0))
    page = desk.page
    assert (
        "review" in page.values("what-if") and "practice" in page.values("course") and page.values("play-now")
    )

    desk.act("play-now")
    assert type(desk.playback) is type(reloaded(desk).playback) is Playback
    assert desk.playback.game.state.rules.rounds == 9 and "Coach" not in desk.page.text


def test_it_is_silent_once_the_learner_shares_the_screen():
    desk = begin()
    desk.playback.seat_bots([None, None, "standard"])
    assert topic(desk.act("lift-curtain")) is None


@pytest.mark.parametrize("note", [7, {"../x": None}, {"gone": {"heard": [], "on": True}}])
def test_a_damaged_note_or_a_lost_autosave_gives_a_new_game(home, note):
    content = {"format": 1, "lessons": {}, "rules": {}, "notes": {"coached-game": note}}
    (home / "progress.json").write_text(json.dumps(content))
    desk = begin()
    assert topic(desk) == "ask.welcome" and desk.notice is None
