"""The class's own data: indicators, comparisons and the export."""

import io
import zipfile

import openpyxl
import pytest

import mcnb
from mcnb.analysis.debrief import Comparison, Group
from mcnb.analysis.indicators import indicators, readings_of
from mcnb.classroom import debrief, handover
from mcnb.classroom.settings import Settings
from mcnb.course.labs import class_data
from mcnb.ui.autosave import Autosave
from mcnb.ui.debrief.distribution import distribution
from tests.classroom.rooms import csv_sheets, names
from tests.games.tables import place, play, player, table
from tests.ui.desk import Desk

PRICE = indicators(Settings().engine)[0]
FORMULAS = ["=1+1", "+x", "-x", "@x", "{=1}", "http://a.b"]


def compared(first, second):
    return Comparison(PRICE, [Group(dict(enumerate(each)), [0, 1]) for each in (first, second)])


def test_a_rounds_readings_follow_from_the_table():
    game = table(
        player("factories:3 transport:1", cash=0),
        player("factories:1", cash=8),
        round=2,
        start_player="Yellow",
        rules={"privileges": False},
    )
    place(game, "exchange factories", "exchange transport", "exchange factories", "lobby transport")
    assert readings_of(game) == {}
    play(game, "pass", "pass")
    # Yellow earns 2 x (4 - 0) and Blue loses 4 - 1, which leaves 8 M and 5 M.
    assert readings_of(game) == {
        2: pytest.approx(
            {
                **{"price_factories": 4, "price_raw_materials": 0, "price_transport": 1},
                **{"share_lobby": 0.25, "share_exchange": 0.75},
                **{"share_intrigue": 0, "share_colonies": 0, "share_industries": 0},
                "hhi": (75**2 + 25**2 + 100**2) / 2,
                "gini_cash": (8 - 5) / (2 * 13),
                "gini_points": (7 - 2) / (2 * 9),  # 4 + 1 as market leader + 2 for wealth, against 1 + 1
            }
        )
    }


def test_the_interval_between_treatments_is_students():
    # Each group has a standard error of 1, and t for two degrees of freedom is 4.303.
    root = 3**0.5
    difference = compared([-root, 0, root], [10 - root, 10, 10 + root]).difference
    assert difference == pytest.approx((10, 10 - 4.303 * 2**0.5, 10 + 4.303 * 2**0.5))
    assert compared([1], [5, 6]).difference is compared([1, 1], [2, 2]).difference is None


def test_each_simulated_game_is_in_one_bar():
    for values in (
        [3, 3, 3],
        [0, 1, 1, 7],
        [each / 8 for each in range(9)],
        [each**1.5 for each in range(200)],
    ):
        edges, (counts,) = Comparison(PRICE, [Group({}, values)]).histograms()
        assert sum(counts) == len(values) and len(edges) <= 27


def test_a_class_is_told_when_it_is_too_small_for_the_effect():
    def prospect(shift, tables):
        def samples(by):
            return {
                1: {
                    each.key: [n % 2 + by * (each == PRICE) for n in range(1000)]
                    for each in indicators(Settings().engine)
                }
            }

        return debrief.prospect(Settings(), [samples(0), samples(shift)], tables)

    assert prospect(0, 8) is None
    weak = prospect(0.25, 8)  # half a standard deviation takes 64 in each group
    assert weak.indicator == PRICE and weak.chance < 0.3 and 128 <= weak.tables_needed <= 132
    assert 0.7 < prospect(0.25, weak.tables_needed).chance < 0.9
    assert prospect(5, 8).chance > 0.95 and prospect(5, 3).chance == 0


def test_the_set_up_warns_of_noise_and_the_debrief_compares_the_groups(site):
    form = {"rounds": "1", "size": "2", "students": "4", "experiment": True, "B-start_cash": "0"}
    assert "This class is too small" in site.teacher.act("form", **form).page.text
    assert "too small" not in site.teacher.act("form", students="200").page.text
    site.teacher.act("create")
    site.join(*names(8))
    assert (
        "begins when a table has played a round" in site.teacher.act("start").act("page", "debrief").page.text
    )
    site.finish()
    for lang in ("de", "en"):
        for topic in ("prices", "choices", "concentration", "inequality"):
            assert site.teacher.act("lang", lang).act("topic", topic).charts
    assert "B − A" in site.teacher.page.text
    bars_a, dots_a, _, bars_b, dots_b, _ = site.teacher.act("topic", "prices").charts["price_factories"][
        "data"
    ]
    for treatment, dots in enumerate((dots_a, dots_b)):
        tables = [each for each in site.room.tables if each.treatment == treatment]
        assert dots["text"] == [str(each.number) for each in tables]
        assert dots["x"] == [each.game.state.prices["factories"] for each in tables]
    assert bars_a["y"] != bars_b["y"]
    assert len(debrief.simulate(debrief.simulation_key(site.room.settings, 0))[1]["hhi"]) == 1000


def test_the_export_is_tidy_and_its_codebook_has_every_column(site):
    table_ = site.start("Ann", "Ben", size=3, rounds=2, seconds=10)
    site.play_until(lambda: table_.awaited)
    site.wait(10)
    site.finish()
    site.teacher.act("page", "ask").act("ask-lab", "supply-chains")
    site.phones["Ben"].act("answer", next(iter(site.room.question.options)))
    sheets = csv_sheets(site.teacher.download("csv", names=True))
    codebook = sheets.pop("codebook")
    assert list(sheets) == ["students", "tables", "seats", "rounds", "moves", "ledger", "answers"]
    assert [(row["sheet"], row["column"]) for row in codebook if row["meaning"]] == [
        (name, column) for name, rows in sheets.items() for column in rows[0]
    ]
    assert [row["name"] for row in sheets["students"]] == ["Ann", "Ben"]
    assert [int(row["points"]) for row in sheets["seats"]] == [
        each.total for each in table_.game.scores().values()
    ]
    assert [row["round"] for row in sheets["rounds"]] == ["1", "2"]
    assert len(sheets["moves"]) == len(table_.game.tree.nodes) - 1
    assert {row["made_by"] for row in sheets["moves"]} == {"student", "bot", "timeout"}
    assert sheets["answers"][0]["student"] == "2"
    for seat in sheets["seats"]:
        own = [row for row in sheets["ledger"] if row["account"] == f"seat-{seat['seat']}"]
        assert sum(int(row["amount"]) for row in own) == int(seat["cash"])
    assert "start: At the start" in next(row["meaning"] for row in codebook if row["column"] == "source")


def test_without_names_no_file_has_one(site):
    site.start("Annabelle", "Benedikt", size=2, rounds=2)
    site.finish()
    for kind in ("csv", "xlsx"):
        for with_names in (True, False):
            with zipfile.ZipFile(io.BytesIO(site.teacher.download(kind, names=with_names))) as archive:
                assert any(b"Annabelle" in archive.read(name) for name in archive.namelist()) == with_names


def test_names_stay_text_in_spreadsheets(site):
    site.open().join(*FORMULAS)
    book = openpyxl.load_workbook(io.BytesIO(site.teacher.download("xlsx", names=True)))
    cells = book["students"]["B"][1:]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in cells] == [
        (each, "s", None) for each in FORMULAS
    ]
    rows = csv_sheets(site.teacher.act("lang", "de").download("csv", names=True), ";")["students"]
    assert [row["name"] for row in rows[:4]] == [f"'{each}" for each in FORMULAS[:4]]


def test_finished_games_reach_the_dashboard_without_names_and_go_with_the_class(site, home):
    table_ = site.start("Annabelle", rounds=1)
    with pytest.raises(mcnb.Error, match="finished game"):
        handover.for_review(site.room, table_)
    site.finish()
    _, game = Autosave.open(handover.for_review(site.room, table_))
    handover.for_labs(site.room)
    (for_labs,) = class_data.read(site.room.id).tables
    for each in (game, for_labs.game):
        assert list(each.scores().values()) == list(table_.game.scores().values())
        assert each.players == ("Yellow", "Blue", "Red", "White") and each.bots.count(None) == 1
    dashboard = Desk()
    dashboard.app.go_to({"game": handover.for_review(site.room, table_), "review": "1"})
    dashboard.app.store()
    assert list((home / "what-if").glob("*.json"))
    site.teacher.act("page", "classes").act("delete", site.room.id)
    assert [
        file.name for file in home.rglob("*") if file.is_file() and not file.name.startswith("lock")
    ] == []


def test_deleting_a_class_leaves_the_teachers_own_games_and_studies(site, home):
    Desk(mcnb.new_game("million-club", seed=1)).act("what-if")
    own = [*home.glob("games/*.json"), *home.glob("what-if/*.json")]
    site.open().teacher.act("page", "classes").act("delete", site.room.id)
    assert len(own) == 2 and all(file.exists() for file in own)


def test_a_review_has_a_comment_on_each_move_that_a_bot_made_for_a_student(site):
    table_ = site.start("Ann", "Ben", size=3, rounds=1, seconds=10)
    site.play_until(lambda: table_.awaited)
    site.wait(10.5)
    site.play_until(lambda: table_.awaited)
    site.teacher.act("move-on", table_.turn)
    site.finish()
    _, game = Autosave.open(handover.for_review(site.room, table_, "de"))
    comments = {}
    for made_by in reversed(site.made_by()):
        comments.setdefault(made_by, set()).add(game.comment)
        game.undo()
    marked = {"Diesen Zug hat ein Bot gemacht."}
    assert comments == {"student": {""}, "bot": {""}, "timeout": marked, "teacher": marked}


def test_an_interval_stays_within_what_is_possible_and_is_left_out_if_it_allows_anything():
    share = next(each for each in indicators(Settings().engine) if each.topic == "choices")

    def shares(first, second):
        return Comparison(share, [Group(dict(enumerate(each)), [0, 1]) for each in (first, second)])

    # Two tables 0.1 apart have a standard error of 0.05, and t for one degree of freedom is 12.706.
    assert shares([0.1, 0.2], [0.7, 0.8]).difference == pytest.approx((0.6, 0.6 - 12.706 * 0.05 * 2**0.5, 1))
    wide = shares([0.1, 0.3], [0.2, 0.4])
    assert wide.difference is None and wide.gap == pytest.approx(0.1)
    bars = distribution(wide, "en")["data"][2]["error_x"]
    assert (*bars["arrayminus"], *bars["array"]) == pytest.approx((0.2, 0.8))


def test_one_table_a_group_has_its_difference_and_the_next_class_begins_at_its_own_last_round(
    site, monkeypatch
):
    monkeypatch.setattr(debrief, "GAMES", 20)
    settings = {"size": 2, "rounds": 2, "treatments": [{}, {"start_cash": 19}]}
    site.start(*names(4), **settings)
    site.finish()
    first, second = (
        each.game.state.prices["factories"]
        for each in sorted(site.room.tables, key=lambda each: each.treatment)
    )
    text = site.teacher.act("page", "debrief").page.text
    assert f"B − A: {second - first:+.1f}.".replace("-", "−") in text
    assert "Students made every move." in text and "bots the rest" not in text
    site.teacher.act("round", round="1")
    site.start(*names(3), **settings)
    site.finish()
    page, made_by = site.teacher.act("page", "debrief").page, site.made_by()
    assert [each["value"] for each in page.elements if "selected" in each] == ["2"]
    assert f"Students made {made_by.count('student')} of the {len(made_by)} moves" in page.text
