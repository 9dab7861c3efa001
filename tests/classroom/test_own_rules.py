"""A class under policies and own rules."""

from dataclasses import replace

import pytest

import mcnb
from mcnb.analysis.indicators import readings_of, simulated
from mcnb.analysis.inequality import gini
from mcnb.analysis.starts import Position
from mcnb.classroom import debrief
from mcnb.core.ledger import Ledger
from mcnb.core.own_rules.in_play import NO_OWN_RULES
from mcnb.games.million_club.policies import ExchangeTax
from tests.classroom.rooms import csv_sheets, names
from tests.own_rules import Levy, offer


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(debrief, "GAMES", 4)


@pytest.fixture
def registered(monkeypatch):
    return offer(monkeypatch)


def experiment(site, **fields):
    site.teacher.act("create", size="2", rounds="2", seconds="0", experiment=True, **fields)
    site.join(*names(4))
    site.teacher.act("start")
    site.wait(0.5)
    return sorted(site.room.tables, key=lambda table: table.treatment)


def test_a_policy_goes_from_group_bs_form_to_its_tables_the_debrief_and_the_export(site):
    site.teacher.act("create", experiment=True, **{"B-exchange_tax": True, "B-exchange_tax.percent": "x"})
    assert "Exchange tax: Percent of each gain: " in site.teacher.notice
    first, second = experiment(site, **{"B-exchange_tax.percent": "50"})
    assert "Exchange tax" not in site.at(first, 0).act("page", "table").page.text
    assert "Exchange tax (Percent of each gain: 50;" in site.at(second, 0).act("page", "table").page.text
    site.restart()
    site.finish()
    taxed = next(each for each in site.room.tables if each.treatment)
    assert taxed.game.tree.own_rules == {"exchange_tax": ExchangeTax(50)}
    assert "Exchange tax (Percent" in site.teacher.act("page", "debrief").page.text

    sheets = csv_sheets(site.teacher.download("zip"))
    rows = {
        (row["treatment"], row["rule_exchange_tax"], row["rule_exchange_tax.percent"])
        for row in sheets["tables"]
    }
    assert rows == {("A", "0", ""), ("B", "1", "50")}
    meanings = {row["column"]: row["meaning"] for row in sheets["codebook"]}
    assert meanings["rule_exchange_tax.percent"].startswith("Exchange tax: Percent of each gain")

    settings = site.room.settings
    site.teacher = site.teacher_window().act("page", "tables").act("again").act("create")
    assert site.room.settings == settings


def test_a_shock_is_read_in_the_rounds_that_it_hits(site):
    shock = {"round": 2, "lasts": 1, "change": 100}
    table = site.start(*names(2), size=2, rounds=3, seconds=0, treatments=[{"supply_shock": shock}])
    site.finish()
    assert [each["price_raw_materials"] >= 100 for each in table.readings.values()] == [False, True, False]


def test_a_rule_that_fails_holds_its_table_alone_and_the_teacher_is_told(site, registered):
    sound, failing = experiment(site, **{"B-faulty": True})
    with pytest.raises(mcnb.Error, match="The teacher has been told"):
        site.play_until(lambda: False, [failing])
    site.play_until(lambda: sound.is_over)
    assert 'The rule "faulty" failed in its hook round_end' in site.teacher.page.text
    assert len(failing.standing_moves()) == len(failing.game.tree.line(failing.game.current)) - 1
    site.teacher.click("Try again")
    assert not site.room.hold(failing)
    assert not site.teacher.act("bots-finish").notice
    assert (site.room.hold(failing), failing.round) == ("failed", 1)


def test_without_its_course_a_class_says_what_it_needs_and_loses_nothing(site, registered):
    _, table = experiment(site, **{"B-levy": True})
    site.play_until(lambda: table.moves > 5)
    moves = [each.moves for each in site.room.tables]
    registered.clear()
    site.restart()
    assert site.server.room is None
    assert "whose code isn’t at hand: Levy. Start mcnb class again with --course" in site.teacher.page.text
    mcnb.register(Levy)
    site.restart()
    assert [(each.moves, each.void_moves) for each in site.room.tables] == [(each, 0) for each in moves]


@pytest.mark.parametrize("game", ["million-club", "heart-of-africa"])
def test_a_round_is_read_before_the_next_one_pays(game):
    class Windfall(mcnb.Rule):
        def round_start(self, table):
            if table.round == 2:
                table.pay(None, table.players[0], 500)

    played = mcnb.new_game(game, 3, seed=1, rules={"windfall": Windfall()})
    start, rules = Position(played.copy()), played.tree.engine.shortened(played.state.rules, 3)
    while played.state.round < 3:
        played.play(mcnb.bot("standard", seed=1)(played.view()))
    rows = list(Ledger.of(played).round_rows())
    readings = readings_of(played)
    for round in (1, 2):
        assert readings[round]["gini_cash"] == gini([row["cash"] for row in rows if row["round"] == round])
    (with_it,) = simulated(start, rules, 1, seed=1)
    (without,) = simulated(start, replace(rules, own=NO_OWN_RULES), 1, seed=1)
    assert with_it[1] == without[1]
    assert with_it[2]["gini_cash"] != without[2]["gini_cash"]
