"""Whoever types and chooses on a page, leaves it and comes back, finds it as it was."""

import re
from random import Random

import pytest

from mcnb.course.progress import Progress
from tests.ui.desk import Desk, Page, reloaded

LAB = ("guess", "vote", "find-out", "set", "hands")
LESSON = ("move", "answer", "help", "take-back", "next")
CROWN = [f"crown-{act}" for act in ("set", "choose", "typed", "more", "less", "next", "roll", "override")]
CROWN += [f"crown-{act}" for act in ("favour", "pick", "take", "tab", "section", "reasons")]
# The way to each page, and the actions that are tried on it.
PAGES = {
    "lab/bargaining": LAB,
    "lab/coordination": LAB,
    "lab/merger-review/games=60/bot=beginner": ("guess", "vote", "hands"),
    "lesson/first-round": LESSON,
    "lesson/exchange": LESSON,
    "lesson/africa-neutrals": LESSON,
    "practice/exchange/4711": (*LESSON, "another"),
    "lesson/coached-game": ("move", "heard"),
    "crown": CROWN,
    "crown-example": CROWN,
}
ELSEWHERE = [
    ("page", "rules"),
    ("page", "home"),
    ("page", "course"),
    ("course", "aid"),
    ("course", "lesson/lobby"),
    ("course", "practice/privilege/1"),
    ("course", "lab/supply-chains"),
    ("game", "imperial-2030"),
]


def opened(path):
    if path.startswith("crown"):
        return Desk().act("page", "crown").act(path)
    return Desk().act("course", path)


def use(desk, acts, random):
    """One click or entry, on something that the page offers."""
    offered = {}
    for each in desk.finish_work().page.elements:
        if (act := each.get("data-act") or each.get("data-change")) in acts and "disabled" not in each:
            offered.setdefault(act, []).append(each)
    if not offered:
        return
    act = random.choice(list(offered))
    element = random.choice(offered[act])
    name, entry = element.get("name", "answer"), str(random.randint(1, 8))
    if element["tag"] == "select":
        options = desk.page.html.partition(f'name="{name}"')[2].partition("</select>")[0]
        entry = random.choice([each["value"] for each in Page(options).elements if "value" in each])
    elif name == "note":
        entry = f"a/b={entry} 100%25 ü&"
    desk.act(act, element.get("data-value", ""), **{name: entry})


def seen(desk):
    """The words, the fields' values and what is pressed; not the label that leads to a new table."""
    page = Page(
        re.sub(r'<p [^>]*class="jump".*?</p>', "", desk.finish_work().page.html.partition("<main")[2])
    )
    marks = ("value", "placeholder", "selected", "aria-pressed")
    return (
        page.text,
        [{key: each[key] for key in marks if key in each} for each in page.elements],
        desk.charts,
    )


@pytest.mark.parametrize("path", PAGES)
def test_nothing_typed_or_chosen_is_lost(path):
    random, desk, states = Random(path), opened(path), set()
    for _ in range(14):
        for _ in range(random.randint(1, 3)):
            use(desk, PAGES[path], random)
        before, place, tallies = seen(desk), desk.app.place, Progress().tallies
        states.add(str(before))
        assert seen(reloaded(desk)) == before
        links = [("course", each) for each in desk.page.values("course") if "teacher" in (each or "")]
        ways = ELSEWHERE[:3] if desk.playback else ELSEWHERE[1:] if place == "crown" else ELSEWHERE
        for act, value in random.sample(ways + links * 4, 2):  # the Crown's rules are a tab of its page
            desk.act(act, value)
        assert seen(desk.act("place", place)) == before
        assert Progress().tallies == tallies
        desk = random.choice([desk, reloaded(desk)])
    assert len(states) > 3


@pytest.mark.parametrize(
    ("link", "act", "value"),
    [
        ("lab/bargaining", "hands", None),
        ("lesson/exchange", "answer", "99"),
        ("practice/exchange", "help", ""),
    ],
)
def test_the_link_on_the_home_page_of_the_course_goes_on_with_a_page_that_was_begun(link, act, value):
    desk = opened(link)
    value = desk.page.values("guess")[0] if value is None else value
    untouched = seen(desk)
    before = seen(desk.act(act, value, **{f"hands-{value}": "12"}))
    assert link in desk.act("page", "course").page.values("course")
    assert seen(desk.act("course", link)) == before != untouched


def test_a_reload_on_the_teachers_page_keeps_the_lab_behind_it():
    desk = opened("lab/bargaining").act("set", "stake", **{"lab-stake": "6"})
    before, place = seen(desk.act("guess", desk.page.values("guess")[0])), desk.app.place
    desk.act("course", "teacher/bargaining")
    assert seen(reloaded(desk).act("place", place)) == before


def test_a_finished_lesson_is_taken_again_from_its_start():
    desk = opened("lesson/scoring/8").act("answer", answer="21").act("page", "course")
    assert desk.act("course", "lesson/scoring").app.course.path == "lesson/scoring/1"


def test_the_next_learner_finds_no_lesson_begun():
    desk = opened("lesson/exchange").act("answer", answer="5").act("next").act("page", "course")
    desk.act("person-add", **{"new-person": "Ben"})
    assert desk.act("course", "lesson/exchange").app.course.path == "lesson/exchange/1"
