"""The page of practice, and its way back to the rules that went wrong."""

import pytest

from mcnb.course.lessons.steps import Choose
from mcnb.course.progress import Progress
from mcnb.games.million_club.practice import PRACTICE
from tests.ui.desk import Desk


def attempt(desk):
    return desk.app.course.page.run.attempt


def solve(desk):
    step_run, reading = attempt(desk).solution
    for act, value in [("move", move) for move in step_run.moves] or [("answer", str(reading.value))]:
        desk.act(act, value)
    assert attempt(desk).verdict.kind == "right"
    return desk


def give_up(desk):
    return desk.act("help").act("help")


def to_revisit(desk):
    return [path.removeprefix("practice/") for path in desk.page.values("course") if "MC-" in (path or "")]


def test_the_address_holds_the_seed_and_gives_everyone_the_same_task():
    desk = Desk().act("course", "practice/privilege")
    path = desk.app.course.path
    Progress().count(["MC-9.7"], is_right=False)
    assert attempt(Desk().act("course", path)).step.position == attempt(desk).step.position

    solve(desk).act("another").act("another")
    assert desk.app.course.path == f"practice/privilege/{int(path.split('/')[-1]) + 1}"


def test_the_mixed_mode_returns_to_a_wrong_rule_until_it_is_right():
    desk = give_up(Desk().act("course", "practice/MC-9.7/1"))
    assert to_revisit(desk) == ["MC-9.7"]
    for _ in range(2):
        assert attempt(desk.act("another")).step.rules == ("MC-9.7",)
        assert "Revisiting: Wealth" in desk.page.text
        solve(desk.act("answer", "999"))  # only a first answer counts

    solve(desk.act("another"))
    assert not to_revisit(desk) and "No rules to revisit" in desk.page.text
    assert desk.act("another").app.course.path == "practice/mixed/5"


@pytest.mark.parametrize("lesson", ["exchange", "roles"])
def test_it_returns_to_the_rules_that_went_wrong_in_a_lesson(lesson):
    desk = give_up(Desk().act("course", f"lesson/{lesson}"))
    wrong = set(attempt(desk).step.rules)
    assert set(to_revisit(desk.act("course", "practice"))) == wrong
    while wrong:
        assert wrong & set(attempt(desk).step.rules)
        wrong -= set(attempt(desk).step.rules)
        solve(desk).act("another")
    assert not to_revisit(desk)


def test_two_wrong_rules_take_turns_and_unknown_ones_are_left_out():
    Progress().count(["MC-9.7", "MC-9.1", "XX-1"], is_right=False)
    desk = Desk().act("course", "practice")
    asked = [attempt(give_up(desk).act("another")).step.rules[0] for _ in range(3)]
    assert asked == ["MC-9.1", "MC-9.7", "MC-9.1"]


def test_a_matter_of_judgement_counts_against_no_rule(monkeypatch):
    kind = PRACTICE.kinds["best-move"]
    monkeypatch.setitem(PRACTICE.kinds, "best-move", kind._replace(drills=kind.drills[-1:]))
    assert "chance of winning" in give_up(Desk().act("course", "practice/best-move/0")).page.text
    assert Progress().tallies == {}


@pytest.mark.parametrize("kind", ["exchange", "privilege", "scoring"])
def test_the_table_keeps_the_answer_back(kind):
    for seed in range(len(PRACTICE.kinds[kind].drills)):
        desk = Desk().act("course", f"practice/{kind}/{seed}")
        step, sent = attempt(desk).step, desk.everything_sent
        assert str(attempt(desk).solution[0].outcome.event.story.headline) not in sent
        if kind == "exchange":
            assert " = " not in sent and "■ +" not in sent and "■ −" not in sent
        if kind == "privilege":
            assert "disc-foot held" not in sent and ": tied" not in sent
        if kind == "scoring":  # its own row and the totals are blank
            assert desk.page.texts.count("·") >= (2 if isinstance(step, Choose) else 3) * 3


@pytest.mark.parametrize(
    "name", ["chess", "exchange/-1", "exchange/x", "exchange/" + "9" * 5000, "MC-99.1", "mixed/²"]
)
def test_an_address_that_is_no_task_is_refused(name):
    assert "no page" in Desk().act("course", f"practice/{name}").notice
