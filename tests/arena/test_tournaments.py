"""Tournaments. Each entrant's process costs a quarter of a second, so one tournament shows many things."""

import shlex
import threading
from contextlib import closing

import psutil
import pytest
from distributed import Client, LocalCluster

import mcnb
from mcnb.arena.entrants import Code
from mcnb.arena.messages import Packer, Unpacker
from mcnb.arena.referee import Referee
from mcnb.cli import main
from tests.games.tables import complaint

SHORT = {
    "rules": {"closed_discs": [1, 2]},
    "players": 2,
    "seconds_per_move": 60,
    "seed": 1,
    "progress": False,
}

FILES = {
    "tidy": """
import gc, os, random, sys
import _notes, mcnb
from mcnb.core.game import ORIGINS
print("loading")
seen = []
def bot(view):
    print("thinking", file=sys.stderr), os.write(1, b"thinking")
    for kept in (seen, _notes.seen):
        kept.append(len(view.events))
        assert kept == sorted(set(kept)), "It remembers another game."
    assert not ORIGINS and view.state.chance.seed == 0
    if len(seen) == 1:
        assert not any(isinstance(each, mcnb.Game) for each in gc.get_objects())
    return random.choice(view.choices)
""",
    "_notes": "seen = []",
    "<b>faulty": """import sys
asked = 0
def bot(view):
    global asked
    asked += 1
    if asked == 2:
        return 1 / 0
    return sys.exit() if asked == 3 else {4: "fly", 5: None}.get(asked, view.options[0])
""",
    "broken": "def bot(view)",
    "nameless": "def play(view): ...",
}


def hosts():
    return [each for each in psutil.Process().children() if "mcnb.arena.host" in each.cmdline()]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("entrants")
    for name, source in FILES.items():
        (folder / f"{name.replace('<b>', '')}.py").write_text(source)
    return folder


@pytest.fixture(scope="module")
def result(folder):
    entrants = {name: folder / f"{name.replace('<b>', '')}.py" for name in FILES if name != "_notes"}
    lock = threading.Lock()
    entrants |= {"standard": "standard", "locked": lambda view: lock}
    return mcnb.tournament("million-club", entrants, games=8, jobs=1, **SHORT)


def test_the_table_has_all_who_played_and_the_others_are_named(result):
    table = result.table
    assert list(table) == ["bot", "rating", "low", "high", "games", "win", "forfeits"]
    assert table.rating.is_monotonic_decreasing and (table.low < table.rating).all()
    assert dict(zip(table.bot, table.forfeits, strict=True)) == {"standard": 0, "tidy": 0, "<b>faulty": 4 * 6}
    assert list(table.games) == [6] * 3 and len(mcnb.win_rates(result.results)) == 3
    assert list(result.absent) == ["broken", "locked", "nameless"]
    assert "SyntaxError" in result.absent["broken"] and "def bot(view)" in result.absent["nameless"]
    assert not hosts()


def test_each_kind_of_fault_is_reported_and_can_be_replayed(result):
    faults = result.faults.set_index("kind")
    assert list(faults.index) == ["error", "exit", "illegal"] and set(faults.games) == {6}
    assert "ZeroDivisionError: division by zero (line 7, in bot)" in faults.cause["error"]
    assert faults.call["error"].endswith("players=2, rules=rules, seconds_per_move=60, games=1, seed=1)")
    game = result.replay("<b>faulty", "illegal")
    assert (game.decision.player, game.view().round) == (faults.player["illegal"], faults["round"]["illegal"])
    assert "no fault" in complaint(result.replay, "tidy")


def test_it_shows_as_text_and_in_a_notebook_with_names_as_they_are(result):
    assert "95% interval" in repr(result) and '"<b>faulty" scheiterte in 6 Partien' in result.text("de")
    html = result._repr_html_()
    assert "&lt;b&gt;faulty" in html and "<b>faulty" not in html and "data:image/svg" in html
    assert list(result.figures["ratings"].data[0].x) == list(result.table.rating)


def test_the_command_prints_only_the_report_and_its_call_shows_the_fault_again(tmp_path, capfd):
    folder = tmp_path / "my bots"
    folder.mkdir()
    source = "import random\ndef bot(view):\n    print('hm')\n    assert random.random() > 0.03\n"
    (folder / "ann.py").write_text(source + "    return view.options[0]")
    options = ["--players=2", "--rule=closed_discs=1,2", "--seconds-per-move=60", "--bots=standard,random"]
    command = ["tournament", "million-club", str(folder), *options, "--games=12", "--seed=3", "--jobs=1"]
    assert main([*command, f"--out={tmp_path / 'report.html'}"]) == 0
    out, err = capfd.readouterr()
    *_, sentence, again = out.splitlines()
    assert "hm" not in out and not err and "with seed 3." not in sentence  # so it is a later deal
    assert main(shlex.split(again.partition(": mcnb")[2])) == 0
    assert sentence.partition(", first")[2] in capfd.readouterr().out
    assert "AssertionError" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("failure", "kind", "seconds"), [("while True: pass", "time", 0.05), ("os._exit(3)", "exit", 60)]
)
def test_a_bot_that_hangs_or_dies_is_stopped_and_then_asked_no_more(failure, kind, seconds, monkeypatch):
    monkeypatch.setattr("mcnb.arena.referee.STOPS_IN_A_GAME", 1)
    monkeypatch.setattr("mcnb.arena.referee.STOPS_IN_ALL", 2)
    started, start = [], mcnb.arena.referee.BotProcess
    monkeypatch.setattr("mcnb.arena.referee.BotProcess", lambda: started.append(1) or start())
    code = Code(f"import os\ndef bot(view):\n    {failure}".encode(), "ann.py")
    with closing(Referee({"ann": code, "ben": mcnb.bot("random")}, seconds)) as referee:
        games = [mcnb.new_game("million-club", 2, seed=seed, rules=SHORT["rules"]) for seed in range(3)]
        records = [referee.play(game, ["ann", "ben"]) for game in games]
    for game, record in zip(games, records, strict=True):
        moves = sum(node.seat == 0 for node in game.tree.nodes)
        assert not game.decision and [seat["forfeits"] for seat in record.seats] == [moves, 0]
        assert [fault.kind for fault in record.faults] == [kind]
    assert len(started) == 2 and not hosts()


def test_a_policy_that_dies_once_a_game_gives_the_same_result_on_dask():
    def first(observation):
        return observation["action_mask"].argmax()

    policy = mcnb.env("million-club", 2).bot(first)

    def mortal(view):
        import os

        return os._exit(1) if view.player == "Yellow" and len(view.events) < 4 else policy(view)

    options = {"n_workers": 1, "threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    quiet = {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(**options, **quiet) as cluster, Client(cluster) as client:
        there = mcnb.tournament("million-club", [mortal], games=2, executor=client.get_executor(), **SHORT)
    here = mcnb.tournament("million-club", [mortal], games=2, jobs=1, **SHORT)
    assert there.results.equals(here.results) and repr(there) == repr(here)
    assert dict(here.results.groupby("bot").forfeits.sum()) == {"mortal": 1, "standard": 0}


def test_fewer_entrants_than_seats_share_them_and_an_endless_game_is_scored_as_it_stands(monkeypatch):
    monkeypatch.setattr("mcnb.analysis.runaway.MAX_ROUNDS", 1)
    result = mcnb.tournament("imperial-2030", ["standard", "random"], games=2, players=5, jobs=1)
    assert list(result.results.bot.value_counts()) == [5, 5] and "2 games to an end" in repr(result)


@pytest.mark.parametrize("name", ["million-club", "imperial-2030", "heart-of-africa"])
def test_a_view_arrives_whole_though_what_was_sent_before_is_left_out(name):
    game, bot, packer, unpacker = (
        mcnb.new_game(name, 3, seed=1),
        mcnb.bot("random", seed=1),
        Packer(),
        Unpacker(),
    )
    for _ in range(80):
        view = game.view(game.players[0])
        sent = unpacker.unpack(packer.pack(view))
        assert (list(sent.events), sent.options) == (list(view.events), view.options)
        assert sent.position() == view.position()
        game.play(bot(game.view()))


@pytest.mark.parametrize(
    ("entrants", "options", "words"),
    [
        (7, {}, "neither a folder nor a dict"),
        ({}, {}, "1 to 200 entrants"),
        ("no such folder", {}, "no such folder"),
        ({"ann": "standart"}, {}, '"standard"'),
        (["random"], {"seconds_per_move": float("nan")}, "seconds_per_move: "),
        (["random"], {"players": 9}, "players: "),
        (["random"], {"games": 0}, "games: "),
        (["random"], {"rules": {"rackett": 1}}, '"racket"'),
    ],
)
def test_a_wrong_argument_is_named(entrants, options, words):
    assert words in complaint(mcnb.tournament, "million-club", entrants, **options)
