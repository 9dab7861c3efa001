"""What a game gets without asking: bots, advice, files, pages and a class."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import pytest

import mcnb
from mcnb.classroom import debrief
from mcnb.classroom.settings import Settings
from mcnb.core.loading import from_bytes
from mcnb.ui.plain_board import PlainBoard
from tests.classroom.rooms import csv_sheets
from tests.plugins.small_games import Dice, Nim, added, next_round
from tests.ui.desk import Desk, reloaded

OTHER_GAMES_WORDS = re.compile(r"\b(cards?|pawns?|exchange|prices?|millions)\b|karten|figuren|\bkurs", re.I)


@pytest.fixture(params=["commons", "nim", "dice"])
def name(request):
    added(Nim), added(Dice)
    return request.param


def test_the_expert_and_the_advisor_find_the_move_that_wins():
    game = mcnb.new_game(added(Nim), 2)
    for move in ("3", " 3 "):
        game.play(move)
    advice = mcnb.advise(game.view(), playouts=60, seed=1)
    assert mcnb.bot("expert", seed=1)(game.view()) == advice.best == "3"
    assert (advice["3"].win, advice[" 2"].win) == (1, 0)
    assert "at random" in str(advice.assumes)


def test_a_review_finds_the_move_that_lost():
    game = mcnb.new_game(added(Nim), 2)
    for move in "3312":
        game.play(move)
    review = mcnb.review(game, "Yellow")
    assert (review.mistakes[0].played.move, review.mistakes[0].advice.best) == ("1", "3")
    assert review.standings[-1].wins == [0, 1]


def test_a_move_that_reports_nothing_is_in_the_log_all_the_same():
    game = mcnb.new_game(added(Nim), 2)
    game.play("2")
    assert [event.text("de") for event in game.events] == ["Runde 1.", "Gelb: 2."]


def test_a_secret_report_is_masked_for_the_others_and_a_plain_prompt_is_no_template():
    game = mcnb.new_game(added(Dice), 2)
    game.play("BET 2")
    told = [game.view(name).events[-1].text("de") for name in game.players]
    assert told == ["North bets on 2.", "North bets on ?."]
    assert game.decision.prompt.text("de") == "Which {face} will come up?"


class Spot(NamedTuple):
    x: int
    label: str | None


@dataclass
class Ship:
    cargo: list[Spot]


@dataclass
class Harbour(mcnb.BaseState):
    ships: dict[int, Ship]
    visited: set[str]
    pair: tuple[float, bool]
    best: Spot | None


def test_a_table_of_nested_values_is_copied_and_stored_whole():
    chance = mcnb.Chance(1)
    table = Harbour(2, None, chance, {3: Ship([Spot(1, None)])}, {"a", "b"}, (0.5, True), Spot(2, "b"))
    twin, loaded = table.copy(), Harbour(2, None, chance, {}, set(), (0, False), None)
    loaded.restore(json.loads(json.dumps(table.dump())))
    assert twin == loaded == table and loaded.ships[3].cargo[0].x == 1
    twin.ships[3].cargo.clear()
    assert loaded == table


@pytest.mark.parametrize(
    "damage", [{"stock": "many"}, {"caught": [1]}, {"agenda": [["fish", 9, None]]}, None]
)
def test_a_damaged_table_in_a_save_is_refused(damage):
    save = json.loads(mcnb.new_game("commons").as_save())
    save["start"] = damage and save["start"] | damage
    with pytest.raises(mcnb.Error, match="The save is damaged"):
        from_bytes(json.dumps(save).encode(), "game.json")


def test_position_files_are_refused_in_plain_words(tmp_path):
    game = mcnb.new_game("commons")
    for attempt in (lambda: game.save(tmp_path / "x.toml"), lambda: mcnb.load(game.position())):
        with pytest.raises(mcnb.Error, match="Commons has no position files"):
            attempt()
    assert not list(tmp_path.iterdir())


def test_the_first_page_and_the_save_dialog_offer_only_what_the_game_has():
    desk = Desk().act("game", added(Nim))
    page = desk.page
    assert not (page.values("course") or page.values("new-position") or "course" in page.values("page"))
    assert "House rules" not in page.text
    assert desk.act("play-now").act("dialog", "save").page.values("export") == ["game", "log"]
    assert "nim" not in desk.act("game", "million-club").act("course", "").page.values("game")


def test_an_option_shows_what_it_would_bring_and_the_rules_page_the_house_rules():
    desk = Desk(mcnb.new_game("commons", rules={"quota": 5}), [None] * 4)
    preview = desk.page.preview("take 3").replace("\xa0", " ")
    assert "CM-3" in preview and "Fish caught: 0 → 3; Stock: 48 → 45" in preview
    assert "Take from 0 to 5 fish" in desk.act("page", "rules").page.text
    assert (
        "one way that it may go" in Desk(mcnb.new_game(added(Dice)), [None] * 3).act("lift-curtain").page.html
    )


def test_a_board_can_draw_its_own_table_and_keep_the_rest():
    class Sticks(PlainBoard):
        def table(self, scene):
            return ["|" * scene.view.state.sticks, super().table(scene)]

    desk = Desk(mcnb.new_game(added(Nim, board=Sticks)), [None] * 3)
    assert "|" * 9 in desk.page.text and desk.page.values("move") == ["1", "2", "3"]


def test_a_debrief_has_simulated_games_in_which_a_round_needs_no_decision(monkeypatch):
    def next_round(table, step):
        Dice.automatic["next-round"](table, step)
        if table.round == 2 and table.cash[0]:
            table.agenda[:] = [step]

    monkeypatch.setattr(debrief, "GAMES", 20)
    name = added(type("Pause", (Dice,), {"automatic": Dice.automatic | {"next-round": next_round}}))
    samples = debrief.simulate(Settings(name, size=2, rounds=3).dump())
    assert {round: len(each["gini_cash"]) for round, each in samples.items()} == {1: 20, 2: 20, 3: 20}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_game_from_the_first_page_to_its_review(name, lang):
    desk, random, seen = Desk(lang=lang), Random(1), []

    def act(*action, **form):
        seen.append(desk.act(*action, **form).page.text)
        assert not desk.notice, action

    desk.act("game", name)
    act("page", "rules")
    act("play-now")
    act("pace", pace="instant")
    act("hint")
    desk.finish_work()
    for dialog in ("options", "score", "log", "save", ""):
        act("dialog", dialog)
    while not desk.playback.is_over:
        moves = desk.page.values("move")
        act("move", random.choice(moves)) if moves else act("skip")
    assert "sheet" in desk.charts
    assert all(desk.download(kind) for kind in desk.act("dialog", "save").page.values("export"))
    assert reloaded(desk).playback.game.events == desk.playback.game.events

    act("what-if", "review")
    desk.finish_work()
    act("side", "lines")
    act("go", "0")
    for move in desk.page.values("move")[:2]:
        act("move", move)
        act("go", "0")
    assert ("house-rules" in desk.page.values("side")) == (name != "nim")
    for tab in desk.page.values("side")[::-1]:
        act("side", tab)
        desk.finish_work()
    act("lines:compare", **{"lines-compare": str(len(desk.app.what_if.current_study.study.tree.nodes) - 1)})
    assert "lines-points" in desk.charts
    assert not OTHER_GAMES_WORDS.findall(" ".join(seen))


def test_house_rules_are_compared_with_and_without_figures():
    game = mcnb.new_game("commons", rules={"rounds": 5})
    found = mcnb.compare_rules(game, {"quota": 6}, {"quota": 4}, games=30, expert_games=1, playouts=4, jobs=1)
    assert "“Stock” ends higher" in str(found.verdict) and "Stock" in found._repr_html_()
    found = mcnb.compare_rules(
        mcnb.new_game(added(Dice)), {}, {"rounds": 9}, games=30, expert_games=1, playouts=4, jobs=1
    )
    assert "North" in found._repr_html_()


@pytest.mark.parametrize("name", ["commons", "dice"], indirect=True)
def test_a_class_from_the_set_up_to_the_export(site, name, monkeypatch):
    monkeypatch.setattr(debrief, "GAMES", 20)
    seen = [site.teacher.act("form", game=name).page.text]
    assert 'value="nim"' not in site.teacher.page.html  # it can't be cut short
    site.teacher.act("create", game=name, size="3", rounds="2", seconds="0")
    phone = site.join("Ann", "Ben")
    assert phone.page.values("page") == ["rules"]
    assert "plan" not in site.teacher.page.values("page")
    site.teacher.act("start")
    (table,) = site.room.tables
    while not table.is_over:
        site.wait(1.25)
        if table.awaited:
            own = site.at(table, table.game.seat_to_move)
            assert not own.act("move", own.moves[-1]).notice
    assert table.game.state.round == 2 and "Total" in phone.page.text
    seen += [each.page.text for each in (phone, site.teacher_window(page="projector"), site.teacher)]
    assert site.teacher_window(page="projector", show="1").charts

    topics = site.teacher.act("page", "debrief").page.values("topic")
    assert topics == {"commons": ["prices", "choices", "inequality"], "dice": ["inequality"]}[name]
    for topic in topics:
        assert site.teacher.act("topic", topic).charts
        seen.append(site.teacher.page.text)
    assert "lab" not in site.teacher.act("dialog", "data").page.text
    sheets = csv_sheets(site.teacher.download("csv"))
    assert len(sheets["moves"]) == 6
    seen += [row["meaning"] for row in sheets["codebook"]]

    played = table.game.as_save()
    site.restart()
    assert site.room.tables[0].game.as_save() == played
    site.teacher.act("page", "ask").act("example", name)
    phone = site.phones["Ann"]
    assert not phone.act("move", phone.moves[0]).notice
    seen.append(site.teacher.act("reveal").page.text)
    assert not OTHER_GAMES_WORDS.findall(" ".join(seen))


def test_a_table_that_ends_early_stays_in_the_debrief_of_later_rounds(site):
    class Short(Dice):
        automatic = {
            **Dice.automatic,
            "next-round": lambda table, step: table.round or next_round(table, step),
        }

    site.teacher.act("create", game=added(Short), size="2", rounds="3", seconds="0")
    site.join("Ann", "Ben")
    site.teacher.act("start")
    site.finish()
    (table,) = site.room.tables
    samples = [{round: defaultdict(list) for round in (1, 3)}]
    first, last = (debrief.compare(site.room.settings, [table], samples, round) for round in (1, 3))
    assert table.game.state.round == 1
    assert first == last and all(each.groups[0].tables for each in last)
