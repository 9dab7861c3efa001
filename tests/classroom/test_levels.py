"""The levels in a class's empty seats."""

from tests.classroom.rooms import names


def offered(site):
    return [
        each["value"] for each in site.teacher.page.elements if each.get("value", "").startswith("level-")
    ]


def test_a_level_that_would_search_is_not_offered_and_gives_way_to_the_one_below(site):
    site.teacher.act("form", bot="level-6")
    assert offered(site)[-1] == "level-6"
    site.teacher.act("form", game="imperial-2030")
    assert offered(site)[-1] == "level-5" and '"level-5" selected' in site.teacher.page.html


def test_a_level_plays_the_empty_seats(site):
    site.teacher.act("create", bot="level-1", size="3", rounds="1", seconds="20")
    site.join(*names(1))
    site.teacher.act("start")
    for _ in range(12):
        site.wait(4)
    assert site.room.settings.bot == "level-1" and "bot" in site.made_by()
