"""Deals, and what a replay makes of honest, changed and older hand-ins."""

import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest

import mcnb
from mcnb.core import links
from mcnb.core.bots import Bot
from mcnb.core.text import as_text
from mcnb.course.lessons.steps import Reading
from mcnb.course.own.figures import Figure
from mcnb.homework import assignment as assignments
from mcnb.homework import hand_in as hand_ins
from mcnb.homework import keeping
from mcnb.homework.assignment import Assignment
from mcnb.homework.finding import in_path, read_code
from mcnb.homework.hand_in import Answer, HandIn
from mcnb.homework.tasks import SEAT
from tests.homework.students import assigned, game, handed_in, lesson, marked, practice, prediction, question

SAMPLES = Path(__file__).with_name("samples")


def with_tries(hand_in, key, *tries):
    return replace(hand_in, answers={**hand_in.answers, key: hand_in.answers[key]._replace(tries=tries)})


def marks(hand_in):
    return marked(hand_in).students[0].marks


@pytest.mark.parametrize(
    "typed",
    [
        "jürgen o’neil-groß",
        "  JÜRGEN  O'NEIL GROSS ",
        unicodedata.normalize("NFD", "Jürgen\u00a0ONeil\u200eGroß"),
    ],
)
def test_a_name_deals_the_same_however_it_is_typed(typed):
    work = assigned(question())
    assert work.deal(typed, 0) == work.deal("Jürgen O'Neil-Groß", 0) != work.deal("Jurgen O'Neil-Groß", 0)


def test_neighbours_get_the_same_sort_of_task_on_other_tables_and_other_games():
    work = assigned(practice("scoring/total"), game())
    task, names = work.tasks[0], ["Ann", "Ben", "Cem"]
    dealt = [task.dealt(work.deal(name, 0)).lesson for name in names]
    assert {each.name for each in dealt} == {"total"}
    assert len({str(each.steps[0].position) for each in dealt}) == 3
    assert len({work.match.deal(work.deal(name, 1)).seed for name in names}) == 3


@pytest.mark.parametrize(
    ("tries", "result", "first", "wrong", "state"),
    [
        ([("answer", "7")], "right", "7", 0, "done"),
        ([("answer", "6"), ("answer", "8"), ("answer", "7")], "later", "6", 2, "done"),
        ([("answer", "six"), ("jump", ""), ("answer", "7")], "right", "7", 0, "done"),
        ([("help", ""), ("answer", "7")], "shown", "", 0, "done"),
        ([("answer", "6"), ("take-back", "")], "tried", "6", 1, "begun"),
        ([("answer", "6")] * 500 + [("answer", "7")], "tried", "6", 500, "begun"),
    ],
)
def test_the_first_answer_counts(tries, result, first, wrong, state):
    (mark,) = marks(with_tries(handed_in(assigned(question()), "Ann"), "1.1", *tries))
    assert (mark.state, mark.steps[0].result, mark.steps[0].first, mark.steps[0].wrong) == (
        state,
        result,
        first,
        wrong,
    )


def test_the_rules_of_wrong_first_answers_are_counted_by_student():
    work = assigned(lesson("dumping"))
    steps = work.tasks[0].dealt(0).lesson.steps
    collection = marked(
        handed_in(work, "Ann"), handed_in(work, "Ben", slips=1), handed_in(work, "Cem", slips=1)
    )
    assert [each.right for each in collection.students] == [len(steps), 0, 0]
    asked = [rule for step in steps for rule in step.rules]
    assert {each.rule: each[1:] for each in collection.missed()} == {
        rule: (3 * asked.count(rule), 2 * asked.count(rule), 2) for rule in asked
    }


def test_a_score_that_is_written_into_a_hand_in_changes_nothing():
    wrong = with_tries(handed_in(assigned(question()), "Ann"), "1.1", ("answer", "1"))
    data = links.unpack(hand_ins.KIND, wrong.code) | {"solved": ["1.1"], "right": 1}
    data["answers"]["1.1"] |= {"result": "right"}
    assert marks(read_code(links.pack(hand_ins.KIND, data)))[0].right == 0


@pytest.mark.parametrize(
    ("of", "entry"),
    [
        ("million-club", game(start_cash=20, exchange_tax={"percent": 30})),
        ("million-club", game(bot="veteran", rounds=1)),
        ("imperial-2030", game(rounds=1)),
        ("heart-of-africa", game(rounds=1, bot="random")),
    ],
)
def test_a_game_gets_the_score_that_its_moves_give_under_the_house_rules(of, entry):
    work = assigned(entry, of=of)
    hand_in = handed_in(work, "Ann")
    (mark,) = marks(read_code(hand_in.code))
    again = work.match.deal(work.deal("Ann", 0))
    for _, move in hand_in.answer(0).tries:
        again.play(move)
    assert (mark.state, mark.remark, again.decision) == ("done", None, None)
    assert work.match.engine.scores(mark.played.state) == list(again.scores().values())
    assert len(again.tree.own_rules) == ("exchange_tax" in entry["rules"])
    assert all(getattr(again.state.rules, key) == 20 for key in {"start_cash"} & set(entry["rules"]))


def test_a_neighbours_hand_in_under_another_name_is_refused_where_it_was_dealt():
    copied = replace(handed_in(assigned(question(), practice("scoring/total"), game()), "Ann"), name="Ben")
    assert [each.state for each in marks(copied)] == ["done", "refused", "refused"]
    assert all("renamed" in str(each.remark) for each in marks(copied)[1:])


def with_a_kinder_bot(hand_in):
    """Up to the bots' first move, which is another than theirs. Returns its number too."""
    work, tries = hand_in.assignment, []
    table = work.match.deal(work.deal(hand_in.name, 0))
    for _, move in hand_in.answer(0).tries:
        if table.seat_to_move != SEAT:
            tries.append(("move", next(each for each in table.decision.options if each != move)))
            return with_tries(hand_in, "1.1", *tries), len(tries)
        table.play(move)
        tries.append(("move", move))
    raise AssertionError


def test_a_move_that_the_bot_would_not_make_is_refused_whatever_release_is_claimed():
    changed, number = with_a_kinder_bot(handed_in(assigned(game()), "Ann"))
    claiming = replace(changed, answers={"1.1": changed.answer(0)._replace(check="later")})
    for hand_in, words in ((changed, "renamed or changed"), (claiming, "another release")):
        (mark,) = marks(hand_in)
        assert (mark.state, mark.played) == ("refused", None)
        assert f"Move {number} isn’t the one" in str(mark.remark) and words in str(mark.remark)


def test_a_release_whose_bots_play_differently_scores_the_game_and_says_that_it_is_unconfirmed(monkeypatch):
    hand_in = handed_in(assigned(game()), "Ann")
    (before,) = marks(hand_in)
    monkeypatch.setattr(Bot, "__call__", lambda self, view: view.options[-1])
    (mark,) = marks(read_code(hand_in.code))
    assert (mark.state, mark.played.is_confirmed, mark.played.readings) == (
        "done",
        False,
        before.played.readings,
    )
    assert "can’t be confirmed" in str(mark.remark)
    impossible = with_tries(read_code(hand_in.code), "1.1", ("move", "buy everything"))
    assert marks(impossible)[0].state == "refused"


def test_a_release_that_judges_a_step_differently_refuses_the_answer_and_calls_it_no_mistake(monkeypatch):
    hand_in = handed_in(assigned(question()), "Ann")
    monkeypatch.setattr(Figure, "__call__", lambda self, outcome: Reading(8, as_text("")))
    (mark,) = marks(hand_in)
    assert (mark.state, mark.steps[0].result, mark.steps[0].wrong) == ("refused", "other", 0)


def test_a_prediction_is_the_last_one_before_the_experiment():
    work = assigned(prediction("supply-chains"))
    first, second, *_ = work.tasks[0].lab.prediction.options
    tries = [("guess", first), ("guess", second), ("find-out", ""), ("guess", first)]
    assert marks(HandIn(work, "Ann", {"1.1": Answer(tries=tuple(tries))}))[0].guess == second
    assert marks(HandIn(work, "Ann", {"1.1": Answer(tries=(("guess", "all"),))}))[0].state == "refused"


def test_of_one_names_hand_ins_the_fullest_counts_and_the_others_are_told_apart():
    work = assigned(question(), question())
    whole = handed_in(work, "Ann Lee")
    early = replace(whole, answers={"1.1": whole.answer(0)})
    other = replace(with_tries(early, "1.1", ("answer", "2")), name="ANN  LEE")
    easier = handed_in(assigned(question()), "Ben")
    collection = marked(early, whole, whole, other, easier)
    assert [(each.name, each.place, each.done) for each in collection.students] == [("Ann Lee", "2.txt", 2)]
    causes = {place: str(cause) for place, cause in collection.left_out}
    wanted = {
        "1.txt": "this and more",
        "3.txt": "the same",
        "4.txt": "second student",
        "5.txt": "another assignment",
    }
    assert causes.keys() == wanted.keys() and all(wanted[place] in causes[place] for place in wanted)


def test_the_samples_of_format_1_open_and_are_marked(home):
    (_, work), (_, hand_in) = (
        next(in_path(SAMPLES / f"{kind}-format-1.txt")) for kind in ("assignment", "hand-in")
    )
    assert (work.title, hand_in.name, hand_in.assignment.key) == ("Woche 1", "Jürgen Groß", work.key)
    assert [each.kind for each in work.tasks] == ["lesson", "practice", "question", "prediction", "game"]
    found = marks(hand_in)
    assert [each.state for each in found] == ["done"] * 5
    assert [step.result for each in found for step in each.steps] == ["later"] * 4
    assert found[4].played.state.rules.start_cash == 9

    (folder := home / "homework/work" / work.key).mkdir(parents=True)
    (folder / "0123456789abcdef.json").write_bytes((SAMPLES / "work-format-1.json").read_bytes())
    (kept,) = keeping.Work.all_on(work)
    assert kept.hand_in.code == hand_in.code and all(map(all, kept.solved()))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"name": " \u200b "}, "damaged"),
        ({"name": 7}, "damaged"),
        ({"name": "x" * 81}, "longer than 80"),
        ({"answers": []}, "damaged"),
        ({"answers": {"1.1": {"check": "", "tries": [["answer", 7]]}}}, "damaged"),
        ({"answers": {"1.1": {"check": "", "tries": [["answer"]]}}}, "damaged"),
        ({"assignment": None}, "damaged"),
        ({"assignment": {"format": 2}}, "newer"),
        (
            {"assignment": {"format": 1, "title": "T", "game": "x", "seed": 1, "tasks": [{"kind": "?"}]}},
            "damaged",
        ),
    ],
)
def test_a_hand_in_that_we_could_not_have_written_is_refused_with_the_cause(change, words):
    data = links.unpack(hand_ins.KIND, HandIn(assigned(lesson("dumping")), "Ann", {}).code)
    cause = read_code(links.pack(hand_ins.KIND, data | change))
    assert words in cause.text("en") and cause.text("de") != cause.text("en")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (lesson("from-a-course"), 'needs "from-a-course"'),
        (practice("scoring/later"), 'needs "scoring/later"'),
        (prediction("nothing"), 'needs "nothing"'),
        (game(bot="expert"), 'needs "expert"'),
        (game(players=9), "players"),
        (game(levy={"rule": "Levy"}), "Levy"),
        (question('title = "x"\nposition = "/etc/hosts"\n[[steps]]'), "position"),
    ],
)
def test_an_assignment_with_what_this_kit_lacks_names_it(entry, words):
    data = {"title": "T", "game": "million-club", "seed": 1, "tasks": [{"probe": "", **entry}]}
    with pytest.raises(mcnb.Error, match=words):
        _ = Assignment.read(links.unpack(assignments.KIND, links.pack(assignments.KIND, data))).tasks
