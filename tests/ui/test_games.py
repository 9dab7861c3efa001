"""Going from one game to another in the dashboard."""

import re
from urllib.parse import parse_qsl

import pytest
import tomli_w

import mcnb
from mcnb.core.registry import ENGINES, GAMES
from mcnb.course import catalogue
from mcnb.games.crown import CROWN
from tests.ui.desk import Desk

each_game = pytest.mark.parametrize("game", ENGINES)


def title(desk):
    return re.search("<h1>(.*?)</h1>", desk.page.html)[1]


def reloaded(desk):
    again = Desk()
    again.app.go_to(dict(parse_qsl(desk.address)))
    return again


@each_game
def test_each_page_is_about_the_chosen_game_also_after_a_reload(game):
    desk = Desk().act("game", game)
    for page in ("home", "rules", "course", "what-if", "home"):
        assert not desk.act("page", page).notice
        assert title(desk) == ENGINES[game].title == GAMES[game].title, page
    assert title(reloaded(desk)) == GAMES[game].title
    assert reloaded(desk.act("play-now")).playback.game.tree.engine is ENGINES[game]


@each_game
def test_its_course_leads_to_its_own_lessons_coached_game_and_labs(game):
    desk, syllabus = Desk().act("game", game).act("page", "course"), catalogue.syllabus(game)
    wanted = [f"lesson/{name}" for name in syllabus.names] + [f"lab/{n}" for n in catalogue.lab_names(game)]
    assert set(wanted) <= set(desk.page.values("course"))
    assert str(syllabus.core[0].title) in desk.act("course", "lesson").page.text
    desk.act("course", f"lesson/{syllabus.coached_game.name}")
    assert reloaded(desk).playback.coach.plan is syllabus.coached_game


def test_no_two_lessons_have_one_name():
    names = [name for game in ENGINES for name in catalogue.syllabus(game).names]
    assert len(names) == len(set(names))


def test_a_game_in_play_waits_while_another_is_looked_at():
    desk = Desk(mcnb.new_game("million-club", seed=1))
    moves = desk.page.values("move")
    for game in ("imperial-2030", CROWN, "heart-of-africa"):
        assert title(desk.act("page", "home").act("game", game)) == GAMES[game].title
    assert title(desk.act("page", "what-if")) == "Heart of Africa"
    assert desk.act("page", "play").page.values("move") == moves
    assert title(desk.act("page", "what-if")) == "Million Club"


def test_the_set_up_keeps_the_names_but_not_a_table_size_that_the_next_game_lacks():
    desk = Desk().act("form", players="6", **{"name-0": "Ann"}).act("game", "heart-of-africa")
    assert desk.act("start", players="2", **{"seat-0": "human", "seat-1": "random"}).notice is None
    assert desk.playback.game.players == ("Ann", "Blue")


def test_a_game_without_secrets_has_no_curtain():
    desk = Desk(mcnb.new_game("imperial-2030", 2, seed=1), [None, None])
    assert not desk.page.values("lift-curtain") and desk.page.values("move")


def test_an_owners_components_are_loaded_in_the_set_up_and_a_wrong_file_changes_nothing():
    data = ENGINES["heart-of-africa"].printed_rules.components.data
    own = tomli_w.dumps({**data, "game": {**data["game"], "component_set": "<b>Our box</b>"}}).encode()
    desk = Desk().act("game", "heart-of-africa").act("rule-file/components", "box.toml", own)
    assert "<b>Our box</b>" in desk.page.text
    assert desk.act("rule-file/components", "bad.toml", b"regions = 3").notice.startswith("bad.toml")
    desk.act("start", players="2", **{"seat-0": "human", "seat-1": "random"})
    assert desk.playback.game.state.rules.components.title == "<b>Our box</b>"
    assert "Our box" not in desk.act("page", "home").act("no-rule-file", "components").page.text


@pytest.mark.parametrize(
    "chart, own",
    [
        ("cycle_chart", "million-club"),
        ("price_chart", "million-club"),
        ("price_history", "million-club"),
        ("imperial_chart", "imperial-2030"),
        ("africa_chart", "heart-of-africa"),
    ],
)
def test_a_games_own_chart_refuses_any_other_by_name(chart, own):
    assert getattr(mcnb, chart)(mcnb.new_game(own, seed=1)) is not None
    for other in [*(mcnb.new_game(game, seed=1) for game in ENGINES if game != own), None]:
        with pytest.raises(mcnb.Error, match=f"needs a game of {GAMES[own].title}"):
            getattr(mcnb, chart)(other)
