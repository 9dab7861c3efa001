"""`mcnb simulate`."""

import io
import sys

import pandas as pd
import pytest

import mcnb
from mcnb.analysis import meter
from mcnb.analysis.simulation import Plan
from mcnb.cli import main
from mcnb.core.text import say
from tests.games.tables import player, position_text

QUICK = ["--games", "4", "--seed", "1", "--jobs", "1", "--rule", "closed_discs=1,2"]


def simulate(*args):
    return main(["simulate", "million-club", *QUICK, *map(str, args)])


def same_by_call(bots, **keys):
    return mcnb.simulate(
        "million-club", bots, games=4, seed=1, jobs=1, rules={"closed_discs": [1, 2]}, **keys
    )


@pytest.mark.parametrize("table", ["players", "prices", "events"])
def test_the_file_has_the_rows_of_the_call(table, tmp_path):
    assert simulate("--bots", "standard, random", "--table", table, "--out", tmp_path / "rows.csv") == 0
    assert pd.read_csv(tmp_path / "rows.csv").equals(same_by_call(["standard", "random"], table=table))
    assert [file.name for file in tmp_path.iterdir()] == ["rows.csv"]


def test_the_summary_has_each_bots_rate_under_each_swept_value(capsys):
    assert simulate("--bots", "standard,random", "--sweep", "start_cash=0,20") == 0
    title, _, _, *lines, _, seating, _ = capsys.readouterr().out.splitlines()
    assert seating == "The bots move on by one seat each game."
    assert title == "Million Club: 8 games from seed 1"
    rates = mcnb.win_rates(same_by_call(["standard", "random"], sweep={"start_cash": [0, 20]}))
    assert [line.split()[:3] for line in lines] == [
        [f"start_cash={row.start_cash},", row.bot, f"{row.win:.1%}"] for row in rates.itertuples()
    ]


def test_a_position_is_played_on_and_its_names_stay_text(tmp_path, capsys):
    file, out = tmp_path / "late.toml", tmp_path / "rows.csv"
    file.write_text(
        position_text(player(name="=1+1", cash=99), player(name="Zoë"), round=9), encoding="utf-8"
    )
    assert (
        main(["--lang", "de", "simulate", str(file), "--games", "2", "--jobs", "1", "--out", str(out)]) == 0
    )
    rows = pd.read_csv(out, sep=";", decimal=",")
    assert rows[["player", "win"]].values.tolist() == [["'=1+1", 1], ["Zoë", 0]] * 2
    assert capsys.readouterr().out.splitlines()[3].split()[:2] == ["=1+1", "100.0%"]


def test_in_a_position_the_bots_keep_their_seats_and_there_is_no_par(tmp_path, capsys):
    file, out = tmp_path / "late.toml", tmp_path / "rows.csv"
    file.write_text(position_text(player(cash=99), player(), round=9), encoding="utf-8")
    options = ["--bots", "standard,random", "--games", "2", "--jobs", "1", "--out", str(out)]
    assert main(["simulate", str(file), *options]) == 0
    assert pd.read_csv(out).bot.tolist() == ["standard", "random"] * 2
    _, _, _, *lines, _, note = capsys.readouterr().out.splitlines()
    assert [line.split()[:2] for line in lines] == [["Yellow,", "standard"], ["Blue,", "random"]]
    assert "keeps its seat" in note and "par" not in note


def test_an_interrupt_writes_the_finished_games_and_a_terminal_shows_progress(tmp_path, monkeypatch, capsys):
    def play(plan, number, play=Plan.play):
        if number == 3:
            raise KeyboardInterrupt
        return play(plan, number)

    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(Plan, "play", play)
    monkeypatch.setattr(meter, "INTERVAL", 0)
    monkeypatch.setattr(sys, "stderr", terminal)
    assert simulate("--out", tmp_path / "rows.csv") == 130
    assert set(pd.read_csv(tmp_path / "rows.csv").game) == {1, 2, 3}
    assert "3 games from seed 1" in capsys.readouterr().out
    assert "\r[##########          ] 2 of 4 games" in terminal.getvalue()
    assert terminal.getvalue().endswith("\rStopped after 3 of 4 games; their results are kept.\n")


@pytest.mark.parametrize(
    ("failure", "status"), [(KeyboardInterrupt(), 130), (mcnb.Error(say("bot.no-move")), 2)]
)
def test_a_run_that_is_cut_short_writes_beside_every_earlier_file(
    failure, status, tmp_path, monkeypatch, capsys
):
    def play(plan, number, play=Plan.play):
        if number == 2:
            raise failure
        return play(plan, number)

    out = tmp_path / "rows.csv"
    assert simulate("--out", out) == 0
    finished = out.read_bytes()
    monkeypatch.setattr(Plan, "play", play)
    for name in ("rows-partial-1.csv", "rows-partial-2.csv"):
        assert simulate("--out", out) == status
        assert out.read_bytes() == finished
        assert set(pd.read_csv(tmp_path / name).game) == {1, 2}
        summary, news = capsys.readouterr()
        assert "2 games from seed 1" in summary
        assert f"Its finished games are in {tmp_path / name}." in news


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--bots", "standard,randum"], 'Did you mean "random"?'),
        (["--games", "many"], 'games: "many"'),
        (["--jobs", "0"], 'jobs: "0"'),
        (["--rule", "racket"], "is not KEY=VALUE"),
        (["--rule", "racket=1", "--rule", "racket=2"], "given twice"),
        (["--rule", "rackett=1"], 'Did you mean "racket"?'),
        (["--sweep", "racket="], "needs a list of values"),
        (["--out", "nowhere/rows.csv"], "nowhere/rows.csv: Can't save: there is no such file or folder"),
        (["--table", "prices"], "such as --out rows.csv"),
        (["--out", "."], "it is a folder"),
        (["--out", "rows.xlsx"], "must end in .csv"),
    ],
)
def test_a_mistake_is_one_line_before_any_game(args, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Plan, "play", lambda *_: pytest.fail("a game was played"))
    with pytest.raises(SystemExit) as caught:
        sys.exit(simulate(*args))
    out, err = capsys.readouterr()
    assert (caught.value.code, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert not list(tmp_path.iterdir())
