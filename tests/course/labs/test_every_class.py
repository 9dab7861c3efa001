"""What holds for every lab on any class's games, however odd, and for the file that brings them."""

import json
import re
from functools import cache
from math import isfinite

import pytest

import mcnb
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.tree import Tree
from mcnb.course import catalogue
from mcnb.course.labs import class_data
from mcnb.course.labs.exhibits import Plot
from mcnb.course.labs.lab import ClassExperiment
from mcnb.games.million_club.labs.prepared import prepared
from mcnb.ui.charts.lab_plot import plot_chart
from tests.course.labs.classes import a_class, by_lot, dealt, player, scripted, with_a_takeover
from tests.course.labs.test_every_lab import read

TAKING = [name for name in catalogue.lab_names("million-club") if catalogue.lab(name).takes_class_data]
FREE = {"start_cash": 0, "industry_cost": 0, "takeover_factor": 0, "cash_per_point": 1000}


def from_mid_round(seed):
    game = dealt(seed, rounds=5)
    game.go_to(game.current // 2)
    return by_lot(Game(Tree(game.tree.engine, game.players, game.state.copy())), seed)


CLASSES = {
    "one short game": lambda: a_class(dealt(1, players=2, rounds=1)),
    "typical": lambda: a_class(*map(dealt, range(7))),
    "largest": lambda: a_class(*(dealt(n, 2 + n % 5, 1 + n % 9) for n in range(75)), treatments="ABB" * 25),
    "a table for each treatment": lambda: a_class(dealt(1), dealt(2, takeovers=False), treatments="AB"),
    "only B": lambda: a_class(dealt(1), dealt(2), treatments="BB"),
    "all alike": lambda: a_class(*(with_a_takeover() for _ in range(6)), treatments="AB" * 3),
    "only bots": lambda: a_class(*(dealt(seed, 2, bots=("standard",) * 2) for seed in range(3))),
    "all is free": lambda: a_class(*(dealt(seed, 6, 9, **FREE) for seed in range(3))),
    "roles": lambda: a_class(*(dealt(seed, roles=True, reverse_cycle=True) for seed in range(4))),
    "no privileges": lambda: a_class(*(dealt(seed, privileges=False) for seed in range(3))),
    "no Lobby": lambda: a_class(*(dealt(seed, closed_discs=[1, 1]) for seed in range(3))),
    "no Exchange": lambda: a_class(*(dealt(seed, closed_discs=[4, 4]) for seed in range(3))),
    "from mid-round": lambda: a_class(*map(from_mid_round, range(4)), dealt(9)),
    "owning nothing": lambda: a_class(scripted([player(0)] * 2, *["place exchange factories"] * 4)),
    "no move at all": lambda: a_class(prepared(players=[player(0), player(5)], finished=True)),
}


@cache
def built(kind):
    return CLASSES[kind]()


def test_all_labs_take_a_class_but_the_one_about_code():
    assert set(catalogue.lab_names("million-club")) - set(TAKING) == {"your-own-strategy"}


@pytest.mark.parametrize("name", TAKING)
@pytest.mark.parametrize("kind", CLASSES)
def test_any_class_gives_a_whole_result_in_finite_numbers(kind, name):
    class_data.write(built(kind))
    data, lab = class_data.read("c-1"), catalogue.lab(name)
    result = ClassExperiment(lab, {"case": 6, "rule": "strict"}, data).result

    texts = read([result.exhibits, result.findings, result.method, lab.say("class.experiment")])
    assert not [text for text in texts if re.search(r"\b(nan|inf)\b", text)]
    assert not [text for text in read(result.findings) if " – " in text and len(data.treatments) == 1]
    for exhibit in result.exhibits:
        if isinstance(exhibit, Plot):
            assert all(isfinite(y) for each in exhibit.series for y in (*each.y, *each.low, *each.high))
            assert all(len(each.x) == len(each.y) for each in exhibit.series)
            json.dumps(plot_chart(exhibit, "de"), allow_nan=False)
        else:
            assert {len(row) for row in exhibit.rows} == {len(exhibit.columns)}

    claims = [finding.claim for finding in result.findings]
    assert claims[-1] == "left-out" and result.answer is None
    assert claims[-2].startswith("treatments") == (len(data.treatments) == 2)
    assert len(data.tables) > 2 or not [claim for claim in claims if claim.endswith(("-more", "-less"))]
    assert len({tuple(row) for row in result.rows}) == 1
    assert {row["table"] for row in result.rows} == {table.number for table in data.tables}


def test_a_table_from_a_position_knows_its_rounds_and_how_each_ended():
    exchange = ["place exchange factories"] * 4
    players = [player(0, "factories:1"), player(0)]
    (table,) = a_class(scripted(players, *exchange, "pass", *exchange, closed=(2, 2, 2), round=2)).tables
    assert table.is_prepared and table.rounds == range(2, 4)
    assert {round: end.cash for round, end in table.round_ends().items()} == {2: [2, 2], 3: [4, 4]}


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: [7, False, [[1, "A", save]]],
        lambda save: ["7b", False, []],
        lambda save: ["7b", False, [[1, "C", save]]],
        lambda save: ["7b", False, [[[1], "A", save]]],
        lambda save: ["7b", False, [[1, "A", 5]]],
        lambda save: ["7b", False, [[1, "A", save[:-9]]]],
        lambda save: ["7b", False, [[1, "A", mcnb.new_game("million-club", 2).as_save().decode()]]],
        lambda save: None,
    ],
)
def test_a_damaged_file_is_refused(home, damage):
    class_data.write(a_class(game := dealt(1)))
    (home / "classes/c-1/games.json").write_text(json.dumps(damage(game.as_save().decode())))
    with pytest.raises(Error, match="The file is damaged"):
        class_data.read("c-1")
