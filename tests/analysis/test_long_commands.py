"""`mcnb advise` and `mcnb simulate` with Imperial 2030 and Heart of Africa."""

import json

import pandas as pd

import mcnb
from mcnb.cli import main
from tests.analysis.long_games import each_game, each_race, palaver


def printed_advice(game, file, capsys, *flags):
    game.save(file)
    assert main(["advise", str(file), "--playouts", "1", "--seed", "1", *flags]) == 0
    return capsys.readouterr().out


@each_race
def test_the_sheet_stars_the_winning_move_and_not_the_losing_one(race, winning, losing, tmp_path, capsys):
    sheet = printed_advice(race(), tmp_path / "race.json", capsys, "--lang", "de")
    assert f"\n* {winning} " in sheet and f"\n  {losing[0]} " in sheet
    assert "Standard-Bot" in " ".join(sheet.split())


def test_a_save_between_two_stakes_gives_the_same_advice_whatever_the_first_was(tmp_path, capsys):
    games = palaver(0, retreat=True), palaver(9)
    first, second = (printed_advice(game, tmp_path / "stakes.json", capsys, "--json") for game in games)
    assert first == second
    assert json.loads(first)["moves"] == mcnb.advise(games[0].view(), playouts=1, seed=1).rows()


@each_game
def test_a_simulation_with_an_expert_writes_the_rows_of_the_call(name, tmp_path, capsys):
    file, bots = tmp_path / "rows.csv", ["expert", "random"]
    flags = ["--games", "1", "--seed", "1", "--jobs", "1", "--rule", "round_limit=1", "--out", str(file)]
    assert main(["simulate", name, "--bots", ",".join(bots), *flags]) == 0
    rows = mcnb.simulate(name, bots, games=1, seed=1, jobs=1, rules={"round_limit": 1})
    assert pd.read_csv(file).equals(rows) and sorted(rows.bot) == bots
    assert "expert" in capsys.readouterr().out


@each_race
def test_a_simulation_plays_a_saved_game_on(race, winning, losing, tmp_path):
    game, file, out = race(), tmp_path / "race.json", tmp_path / "rows.csv"
    game.save(file)
    assert main(["simulate", str(file), "--games", "2", "--seed", "1", "--jobs", "1", "--out", str(out)]) == 0
    assert pd.read_csv(out).query("win == 1").player.tolist() == [game.decision.player] * 2
