"""A class plays each game of the kit."""

import io
from random import Random

import openpyxl
import pytest

import mcnb
from mcnb.classroom import debrief
from mcnb.core.registry import ENGINES
from mcnb.course import catalogue
from mcnb.ui.boards import board_of
from tests.classroom.rooms import names
from tests.ui.desk import Desk

each_game = pytest.mark.parametrize("game", ["imperial-2030", "heart-of-africa"])


def tap_on(phone, random):
    """A move that the phone offers, if need be after a first tap that selects something."""
    for _ in range(30):
        if phone.moves:
            return phone.act("move", random.choice(phone.moves))
        phone.act("select", random.choice(phone.page.values("select")))
    raise AssertionError("The phone offers no move.")


@each_game
def test_from_the_set_up_through_the_primer_and_the_table_to_the_export(site, game, monkeypatch):
    monkeypatch.setattr(debrief, "GAMES", 20)
    site.teacher.act("form", game=game).act("create", game=game, size="3", rounds="2", seconds="0")
    phone, random = site.join(*names(2)), Random(1)
    assert str(catalogue.syllabus(game).primer.steps[0].question) in phone.page.text
    site.teacher.act("start")
    (table,) = site.room.tables
    while not table.is_over:
        site.wait(1.25)
        if table.awaited:
            assert not tap_on(site.at(table, table.game.seat_to_move), random).notice
    assert table.game.state.round == {"imperial-2030": 11, "heart-of-africa": 2}[game]
    assert set(site.made_by()) == {"student", "bot"}
    assert "Total" in phone.page.text

    assert site.teacher_window(page="projector", show="1").charts
    assert site.teacher.act("page", "debrief").act("topic", "inequality").charts
    book = openpyxl.load_workbook(io.BytesIO(site.teacher.download("xlsx")))
    assert book["moves"].max_row == 1 + table.moves

    played = table.game.as_save()
    site.restart()
    assert site.room.tables[0].game.as_save() == played


@each_game
def test_the_class_is_asked_about_a_position_and_the_games_own_lab(site, game):
    phone = site.open(game=game).join("Ann")
    assert site.teacher.act("page", "ask").page.values("ask-lab") == list(catalogue.lab_names(game))
    site.teacher.act("example", game)
    assert not tap_on(phone, Random(1)).notice
    assert site.room.question.tally.total() == 1


def test_another_game_in_the_set_up_forgets_what_belonged_to_the_last(site):
    site.teacher.act("form", game="million-club", size="6", rounds="9", title="7b", **{"A-start_cash": "9"})
    page = site.teacher.act("form", game="heart-of-africa", size="6").page
    assert "caution" not in page.html
    site.teacher.act("create")
    settings = site.room.settings
    assert (site.room.title, settings.game, settings.size, settings.treatments) == (
        "7b",
        "heart-of-africa",
        4,
        [{}],
    )


@pytest.mark.parametrize("size", [2, 4, 5])
def test_a_short_game_of_imperial_begins_when_bonds_score_and_everyone_governs(site, size):
    assert "bots have played them" in site.teacher.act("form", game="imperial-2030").page.text
    site.teacher.act("create", size=str(size))
    state = site.room.settings.deal(0, seed=1).state
    assert (state.round, state.rules.round_limit, state.players) == (10, 12, size)
    assert max(state.power.values()) >= 5
    assert set(state.government.values()) == set(range(size))


def test_imperial_from_the_set_up_is_warned_of_unless_it_is_long_enough(site):
    site.teacher.act("form", game="imperial-2030")
    assert "whoever keeps their money" in site.teacher.act("fresh", "set-up").page.text
    assert "caution" not in site.teacher.act("form", rounds="10").page.html
    site.teacher.act("create")
    assert site.room.settings.position is None


def test_the_projectors_axes_begin_where_the_class_did(site):
    site.teacher.act("form", game="imperial-2030").act("create")
    site.join("Ann")
    site.teacher.act("start")
    charts = site.teacher_window(page="projector", show="1").charts.values()
    axes = [chart["layout"]["xaxis"] for chart in charts]
    assert [axis["tickvals"] for axis in axes if "tickvals" in axis] == [[10], [10]]


@pytest.mark.parametrize(("game", "ending"), [("imperial-2030", "power"), ("heart-of-africa", "prices")])
def test_a_markets_file_is_named_for_what_it_holds(game, ending):
    dashboard = Desk(mcnb.new_game(game, seed=1)).act("export", "prices")
    assert list(dashboard.downloads) == [f"{game}-round-1-{ending}.csv"]


@pytest.mark.parametrize("game", ENGINES)
def test_all_tables_has_each_price_by_its_name_and_as_a_line_over_the_rounds(site, game):
    table = site.start("Ann", game=game, size=3, rounds=2)
    engine = site.room.settings.engine
    prices = [engine.market(table.game.state)]
    site.finish()
    prices += [{key: each[f"price_{key}"] for key in engine.price_names} for each in table.readings.values()]
    page, quotes = site.teacher_window(page="projector").page, board_of(game).prices(table.game.state)
    top = int(next(each["viewbox"] for each in page.elements if each["tag"] == "svg").split()[-1])
    lines = [each["points"] for each in page.elements if each["tag"] == "polyline"]
    for key, quote, line in zip(engine.price_names, quotes, lines, strict=True):
        assert f"{quote.name} | {prices[-1][key]}" in page.text
        assert line == " ".join(f"{x},{top - each[key]}" for x, each in enumerate(prices))
