"""The page of puzzles, as a person uses it."""

import time
from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

import mcnb
from mcnb.course.progress import Progress
from mcnb.course.puzzles import own
from mcnb.course.puzzles.own import OwnPuzzles, keep_costly
from mcnb.course.puzzles.puzzle import Puzzle
from mcnb.course.puzzles.record import Record
from mcnb.site import sources
from tests.course.test_puzzles import CLUB, SET, quick_puzzle, review_with
from tests.ui.desk import Desk, reloaded

FIRST, SECOND = SET[:2]
BEST = next(iter(FIRST.right))


def opened(name=CLUB, lang="en"):
    return Desk(lang=lang).act("course", f"puzzles/{name}")


def path(desk):
    return dict(parse_qsl(desk.address))["course"]


def test_the_contents_lead_to_the_first_puzzle_and_a_right_move_solves_it():
    desk = Desk().act("course", f"contents/{CLUB}")
    assert f"puzzles/{CLUB}" in desk.page.values("course")
    desk.act("course", f"puzzles/{CLUB}")
    assert "0 solved" in desk.page.text and "chance of winning at" not in desk.everything_sent
    text = desk.act("move", BEST).page.text
    assert "✓ Right" in text and "1 solved" in text
    assert f"at {FIRST.right[BEST]:.0%}" in text and f"leaves {FIRST.wrong[FIRST.tempting].win:.0%}" in text
    assert path(desk.act("another")) == path(opened()) == f"puzzles/{CLUB}/{SECOND.id}"


def test_a_miss_can_be_tried_again_outlasts_a_reload_and_comes_back_later(monkeypatch):
    desk = opened(lang="de").act("move", FIRST.tempting)
    desk = reloaded(desk)
    assert "Not yet" in desk.page.text and not desk.page.values("study")
    text = desk.act("take-back").act("move", BEST).page.text
    assert "✓ Right" in text and "It comes back in 10 minutes" in text and "0 solved" in text
    assert path(opened()) == f"puzzles/{CLUB}/{SECOND.id}"
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert "Puzzle 1 · missed before" in opened().page.text


def test_the_answer_has_the_chance_of_each_equal_move_and_no_interval_without_width():
    puzzle = next(each for each in SET if len(each.right) == 2 and "place" in each.tempting)
    (_, best), (second, _) = puzzle.right.items()
    text = opened(f"{CLUB}/{puzzle.id}").act("move", second).page.text
    assert f"” ({best:.0%})." in text and "Your move: " in text
    narrow = next(each for each in SET if len({f"{n:.0%}" for n in each.wrong[each.tempting].loss}) == 1)
    assert "percentage points below" in opened(f"{CLUB}/{narrow.id}").act("help").page.text


def test_asking_for_the_solution_is_a_miss_and_skipping_is_none():
    desk = opened().act("another").act("help")
    assert "Solution" in desk.page.text
    record = Record(Progress(), CLUB)
    assert (record.is_due(FIRST), record.is_due(SECOND), record.solved) == (True, False, {})


def test_what_if_has_only_what_the_seat_knows_and_back_leads_to_the_solved_puzzle():
    desk = opened().act("study")
    assert desk.app.showing == "course"
    place = desk.act("move", BEST).app.place
    study = desk.act("study").app.what_if.current_study.study
    assert desk.app.showing == "what-if" and study.is_imagined and "Advice" in desk.page.text
    assert study.game.view().position() == FIRST.game().view().position()
    assert "✓ Right" in desk.act("place", place).page.text


def test_a_rivals_hidden_colonies_are_not_sent():
    puzzle = next(each for each in SET if str(each.game().view().position()).count("?") > 5)
    desk = opened(f"{CLUB}/{puzzle.id}")
    scene = desk.app.course.page._solving.run.attempt.step_run.view()
    assert scene.position() == puzzle.game().view().position() != puzzle.game().position()
    assert str(puzzle.table["seed"]) not in desk.everything_sent


def test_an_own_decision_is_confirmed_between_clicks_and_then_set(monkeypatch):
    monkeypatch.setattr(own, "LONGER", 2)
    known = quick_puzzle()
    assert "There are none yet" in opened(f"{CLUB}/own").page.text
    keep_costly(Progress(), review_with(known.game(), known.tempting))
    desk = opened()
    assert "Checking 1 decision of yours" in desk.page.text and "<progress" in desk.page.html
    assert "From one of your games" in desk.finish_work().page.text
    assert "in your game too" in desk.act("move", known.tempting).page.text
    assert "comes back in 10 minutes" in desk.act("help").act("another").page.text


@pytest.mark.parametrize("name", ["imperial-2030", "heart-of-africa"])
def test_a_long_games_puzzle_is_set_on_its_own_table(name):
    game = mcnb.new_game(name, seed=2)
    for _ in range(12):
        game.play(mcnb.bot("standard", seed=1)(game.view()))
    table = Puzzle.at(game, "").table
    best, *others = game.decision.options
    wrong = dict.fromkeys(others, FIRST.wrong[FIRST.tempting]._replace(differences=({}, {}, [])))
    OwnPuzzles(Progress(), name).add([Puzzle(table, others[0], right={best: 0.5}, wrong=wrong)])
    assert "✓ Richtig" in opened(name, "de").act("move", best).page.text


def test_a_review_sends_a_finding_to_the_puzzles(monkeypatch):
    monkeypatch.setattr(own, "LONGER", 1)
    known = quick_puzzle()
    short = known.game().view().imagine(1)  # with one decision to review
    seat = short.seat_to_move
    short.play(known.tempting)
    desk = Desk()
    desk.app.open_game(short, None, is_studied=True)
    desk.app.what_if.current_study.open_tab("review")
    desk.act("review:seat", str(seat)).finish_work()
    (value,) = desk.page.values("review:puzzle")
    assert f"puzzles/{CLUB}/own" in desk.act("review:puzzle", value).page.values("course")
    assert [each.tempting for each in OwnPuzzles(Progress(), CLUB).waiting] == [known.tempting]
    assert "From one of your games" in desk.act("course", f"puzzles/{CLUB}/own").finish_work().page.text


def test_an_unknown_game_is_refused_and_a_puzzle_that_is_gone_gives_way_to_the_next():
    assert "no page" in opened("chess").notice
    assert path(opened(f"{CLUB}/00000000/move=pass")) == f"puzzles/{CLUB}/{FIRST.id}"


def test_an_own_puzzle_that_todays_rules_dont_fit_gives_way_to_the_next():
    stale = replace(FIRST, level="own", right={"place elsewhere": 0.5})
    OwnPuzzles(Progress(), CLUB).add([stale, replace(SECOND, level="own")])
    assert path(opened(f"{CLUB}/own")) == f"puzzles/{CLUB}/{SECOND.id}"


def test_a_site_fetches_puzzles_only_when_they_are_opened():
    first, *later = sources.archives()
    (rare,) = (each for each in later if "mcnb/games/million_club/puzzles.json" in each.files)
    assert "mcnb/course/puzzles/shipped.py" in rare.files
    assert not [name for name in first.files if "puzzles" in name]
