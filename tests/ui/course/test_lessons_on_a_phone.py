"""Every step of the lessons whose table is larger than a phone, in German."""

import pytest

from mcnb.course import catalogue
from mcnb.course.lessons.runner import Attempt
from tests.ui.browsing import move
from tests.ui.desk import Desk
from tests.ui.stage import staged

ASKED = ".question, .answers, .desk :is(.marked, .mark, .pointed)"

# Marks that no phone can show together with the rest of their step.
APART = {
    "imperial-setup/4": ["nation on-turn marked"],  # the nation is marked on the map too
    "imperial-borders/1": ["mark"],  # it lies beyond the map's edge, and comes into sight with the next move
    "imperial-limits/4": ["power marked"],  # the caption of a column that is in sight
}


@pytest.fixture(scope="module")
def phone(browser):
    with staged(browser, "phone") as stage:
        yield stage


def out_of_reach(stage, notation):
    """Play a move, perhaps after choosing what it is made with. Returns whether that needs scrolling."""
    desk, is_hidden = stage.desk, False
    if notation not in desk.page.values("move"):
        first = next(
            each
            for each in desk.page.values("select")
            if notation in desk.act("select", each).page.values("move")
        )
        is_hidden = not stage.shows(f'[data-act=select][data-value="{first}"]')
        stage.show(desk)
    is_hidden |= not stage.shows(move(notation))
    desk.act("move", notation)
    return is_hidden


@pytest.mark.parametrize("game", ["imperial-2030", "heart-of-africa"])
def test_on_a_phone_each_step_shows_what_it_asks_for(phone, game):
    faults = []
    for name, lesson in catalogue.syllabus(game).lessons.items():
        desk = Desk(lang="de").act("course", f"lesson/{name}/1")
        for number, step in enumerate(lesson.steps, 1):
            place = f"{name}/{number}"
            phone.show(desk)
            if (hidden := phone.hidden(ASKED)) != APART.get(place, []):
                faults.append((place, hidden))
            for count, notation in enumerate(Attempt(step).solution[0].moves):
                if count:
                    phone.show(desk)
                if out_of_reach(phone, notation):
                    faults.append((place, notation))
            desk.act("help").act("help").act("next")
    assert faults == []


@pytest.mark.parametrize(
    "place", ["imperial-maneuver/3", "africa-actions/5", "africa-rivals/2", "africa-rivals/7"]
)
def test_a_step_is_in_sight_by_its_address_by_next_by_back_and_after_a_hint(phone, place):
    name, number = place.split("/")

    def check():
        assert phone.hidden(ASKED) == []
        assert phone.shows(".desk .lit")

    phone.reload()
    phone.show(Desk(lang="de").act("course", f"lesson/{place}"))
    check()
    phone.tap("[data-act=help]")
    check()
    phone.tap("[data-act=previous]")
    phone.show(phone.desk.act("help").act("help").finish_work())
    phone.tap("[data-act=next]")
    check()
    if int(number) < len(catalogue.syllabus_with(name).lessons[name].steps):
        phone.show(phone.desk.act("help").act("help").act("next"))
        phone.tap("[data-act=previous]")
        check()
