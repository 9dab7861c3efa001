"""Puzzles as data: the shipped set, a person's own, and the record of what is solved."""

import json
import time
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

import mcnb
from mcnb.core.registry import ENGINES
from mcnb.course.progress import Progress
from mcnb.course.puzzles import own, shipped
from mcnb.course.puzzles.own import Confirmation, OwnPuzzles, keep_costly
from mcnb.course.puzzles.puzzle import LEVELS, OWN, Puzzle
from mcnb.course.puzzles.record import Record
from mcnb.course.puzzles.verdicts import verdict
from tests.following.real_table import follow, played
from tools.puzzles import mining

CLUB = "million-club"
SET = shipped.shipped(CLUB)


def quick_puzzle():
    """The shipped one that is cheapest to search: few moves, late in its round."""
    return min(
        (each for each in SET if each.tempting.startswith("takeover")), key=lambda each: len(each.wrong)
    )


def review_with(game, *moves):
    """As much of a review as `keep_costly` reads."""
    mistakes = [SimpleNamespace(node=game.current, played=SimpleNamespace(move=move)) for move in moves]
    return SimpleNamespace(game=game, mistakes=mistakes)


def test_every_shipped_puzzle_opens_and_rates_exactly_its_legal_moves():
    traits = Counter()
    for puzzle in SET:
        game = puzzle.game()
        assert sorted([*puzzle.right, *puzzle.wrong]) == sorted(game.decision.options)
        assert 2 * len(puzzle.right) <= len(puzzle.wrong)
        assert all(each.loss.low >= mining.WORSE for each in puzzle.wrong.values())
        traits.update([puzzle.level, f"round {game.state.round}", len(game.players), game.decision.kind])
    assert len({each.id for each in SET}) == len(SET) >= 200
    assert min(traits[each] for each in (*LEVELS, *range(2, 7), *(f"round {n}" for n in range(1, 10)))) >= 10
    assert traits["place"] < len(SET) / 2


def test_a_set_is_read_as_it_was_written(tmp_path):
    shipped.write(tmp_path / "set.json", SET[:3])
    assert shipped.read(tmp_path / "set.json") == SET[:3]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[]", "no file of puzzles"),
        ('{"format":1,"puzzles":[{}]}', "damaged"),
        ('{"format":9,"puzzles":[]}', "newer"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, content, cause):
    (tmp_path / "bad.json").write_text(content)
    with pytest.raises(mcnb.Error, match=rf"bad\.json.*{cause}"):
        shipped.read(tmp_path / "bad.json")


def test_every_equally_good_move_is_right_and_a_wrong_one_is_told_of_none_of_them():
    puzzle = next(each for each in SET if len(each.right) > 1 and each.tempting.startswith("place"))
    view = puzzle.game().view()
    titles = {
        m: str(view.engine.search_model.move_title(view.state, view.moves[m], view.spoken_names))
        for m in view.moves
    }
    for move in view.moves:
        reading = verdict(puzzle, view, SimpleNamespace(moves=[move]))
        named = {each for each in puzzle.right if f"“{titles[each]}”" in str(reading.why)}
        assert (reading.value, named) == ((True, {*puzzle.right}) if move in puzzle.right else (False, set()))


def test_mining_refuses_an_answer_that_leaves_out_a_good_move_or_takes_in_a_bad_one():
    puzzle = quick_puzzle()
    advice = mining.search(puzzle.game().view(), 60, seed=1)
    assert mining.confirms(advice, {*puzzle.right})
    assert not mining.confirms(advice, {*puzzle.right, puzzle.tempting})
    assert not mining.confirms(advice, {*puzzle.right} - {advice.best})


def test_a_costly_decision_becomes_a_puzzle_only_once_a_longer_search_confirms_it(monkeypatch):
    monkeypatch.setattr(own, "LONGER", 2)
    known, progress = quick_puzzle(), Progress()
    for _ in range(2):
        keep_costly(progress, review_with(known.game(), known.tempting))
    assert (len(OwnPuzzles(progress, CLUB).waiting), OwnPuzzles(progress, CLUB).confirmed) == (1, [])
    job, seen = Confirmation(progress, CLUB), []
    while not job.is_done:
        job.step()
        seen.append(job.progress)
    assert len(seen) > 3 and seen == sorted(seen)
    (puzzle,) = OwnPuzzles(Progress(), CLUB).confirmed
    assert (puzzle.level, {*puzzle.right}, puzzle.tempting) == (OWN, {*known.right}, known.tempting)


def test_a_finding_that_is_not_confirmed_is_dropped_for_good(monkeypatch):
    monkeypatch.setattr(own, "LONGER", 1)
    known, progress = quick_puzzle(), Progress()
    review = review_with(known.game(), next(iter(known.right)))
    keep_costly(progress, review)
    OwnPuzzles(progress, CLUB).add([Puzzle({**known.table, "check": 0}, known.tempting)])  # by other rules
    job = Confirmation(progress, CLUB)
    job.run()
    keep_costly(progress, review)
    kept = OwnPuzzles(progress, CLUB)
    assert (job.dropped, kept.confirmed, kept.waiting) == (2, [], [])


@pytest.mark.parametrize("name", ENGINES)
def test_a_finding_has_the_seats_view_of_that_moment_and_nothing_that_came_later(name):
    game, bot = mcnb.new_game(name, seed=3), mcnb.bot("random", seed=1)
    for _ in range(40):
        game.play(bot(game.view()))
    view, review = game.view(), review_with(game, game.decision.options[0])
    game.play(game.decision.options[0])
    keep_costly(Progress(), review)
    (puzzle,) = OwnPuzzles(Progress(), name).waiting
    again = puzzle.game()
    assert (again.view().position(), again.view().options) == (view.position(), view.options)
    assert len(again.tree.nodes) == 41


@pytest.mark.parametrize("has_room", [True, False])
def test_a_followed_games_finding_is_kept_with_its_past_if_there_is_room(has_room, monkeypatch):
    followed = follow(played(CLUB, 1), until=lambda game: game.state.round == 5)
    game = followed.filled_in()
    assert any(node.is_made_up for node in game.tree.nodes)
    monkeypatch.setattr(own, "_LONGEST_PAST", 2000 * has_room)
    keep_costly(Progress(), review_with(game, game.decision.options[0]))
    (again,) = (each.game() for each in OwnPuzzles(Progress(), CLUB).waiting)
    assert (again.view().options, again.view().me) == (game.view().options, game.view().me)
    assert (len(again.tree.nodes) > 1) == has_room and any(node.is_made_up for node in game.tree.nodes)


def test_own_puzzles_are_bounded_and_the_solved_ones_make_room_first():
    progress, puzzles = Progress(), [replace(each, level=OWN) for each in SET[: own.MOST + 2]]
    OwnPuzzles(progress, CLUB).add(puzzles[: own.MOST])
    Record(progress, CLUB).count(puzzles[5], is_right=True)
    OwnPuzzles(progress, CLUB).add(puzzles[own.MOST :])
    assert OwnPuzzles(progress, CLUB).confirmed == [*puzzles[1:5], *puzzles[6:]]
    OwnPuzzles(progress, CLUB).add(Puzzle({"moves": "0" * 15_000, "seed": n}, "pass") for n in range(12))
    assert len(json.dumps(progress.note(f"own-puzzles/{CLUB}"))) < 1.1 * own.MOST_LETTERS


@pytest.mark.parametrize("note", [7, {"solved": 1, "seen": 1}, {"seen": [], "puzzles": ["{", "[]", 3]}])
def test_a_damaged_note_counts_as_none(note):
    progress = Progress()
    for key in ("puzzles", "own-puzzles"):
        progress.keep(f"{key}/{CLUB}", note)
    assert Record(progress, CLUB).is_due(SET[0]) and Confirmation(progress, CLUB).is_done


def test_a_missed_puzzle_comes_back_later_and_later_until_a_first_try_is_right(monkeypatch):
    progress, (first, second), now = Progress(), SET[:2], 10**9
    monkeypatch.setattr(time, "time", lambda: now)
    for minutes in (10, 60, 1200, 1200):
        Record(progress, CLUB).count(first, is_right=False)
        now += 60 * minutes - 1
        Record(progress, CLUB).count(first, is_right=True)  # too soon to count
        assert Record(progress, CLUB).next_of(SET[:2]) == second
        now += 1
        assert Record(progress, CLUB).next_of(SET[:2]) == first
    Record(progress, CLUB).count(first, is_right=True)
    assert Record(progress, CLUB).next_of(SET[:2], after=second) is None
