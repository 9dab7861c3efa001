"""The commands that end by themselves. tests/serve has those that serve."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import mcnb
from mcnb.cli import main

POSITION = """
game = "million-club"
round = 6

[[players]]
name = "Anna Lena"
cash = 9
industries = ["factories:3", "transport:1"]
colonies = ["asia", "asia"]

[[players]]
name = "<b>O'Neil</b>"
cash = 4
industries = ["raw-materials:2"]
colonies = ["india"]
"""


def written(folder: Path, text: str = POSITION) -> str:
    file = folder / "round 6.toml"
    file.write_text(text, encoding="utf-8")
    return str(file)


def command(*args: str, **env: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([sys.executable, "-m", "mcnb", *args], capture_output=True, env=os.environ | env)


def test_the_sheet_has_all_seven_parts(tmp_path, capsys):
    assert main(["score", written(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Million Club: round 6, if it ended now",
        "",
        "                Anna Lena   <b>O'Neil</b>",
        "Industries              4               2",
        "Market leader           2               1",
        "Consortium              0               0",
        "Colonies                2               1",
        "Dominance               2               1",
        "Globalisation           0               0",
        "Wealth                  2               1",
        "Total                  12               6",
        "Rank                    1               2",
    ]


def test_json_has_names_totals_ranks_and_parts(tmp_path, capsys):
    assert main(["score", written(tmp_path), "--json"]) == 0
    sheet = json.loads(capsys.readouterr().out)
    assert sheet["over"] is False
    assert [(p["name"], p["total"], p["rank"], p["estimate"]) for p in sheet["players"]] == [
        ("Anna Lena", 12, 1, False),
        ("<b>O'Neil</b>", 6, 2, False),
    ]
    assert list(sheet["players"][0]["parts"].values()) == [4, 2, 0, 2, 2, 0, 2]


def test_the_sheet_is_in_the_language_asked_for_and_the_games_own_words(tmp_path, capsys):
    mcnb.new_game("imperial-2030", 2, seed=1).save(tmp_path / "game.json")
    assert main(["score", str(tmp_path / "game.json"), "--lang", "de"]) == 0
    sheet = capsys.readouterr().out
    assert "Runde 1" in sheet and "Russische Kredite" in sheet and "Summe" in sheet


def test_a_save_of_the_crown_is_told_where_it_opens(tmp_path, capsys):
    mcnb.crown.Assistant().save(tmp_path / "crown.json")
    assert main(["score", str(tmp_path / "crown.json")]) == 2
    assert "Crown assistant" in capsys.readouterr().err


def test_a_guess_is_called_an_estimate(tmp_path, capsys):
    file = written(tmp_path, POSITION.replace('"india"', '"?"'))
    main(["score", file])
    assert "estimate" in capsys.readouterr().out
    main(["score", file, "--json"])
    assert all(player["estimate"] for player in json.loads(capsys.readouterr().out)["players"])


def test_a_finished_save_has_a_final_score(tmp_path, capsys):
    game, bot = mcnb.new_game("million-club", 3, seed=1), mcnb.bot("random", seed=1)
    while game.decision:
        game.play(bot(game.view()))
    game.save(tmp_path / "game.json")
    assert main(["score", str(tmp_path / "game.json")]) == 0
    title, *_, totals, _ = capsys.readouterr().out.splitlines()
    assert title == "Million Club: final score"
    assert totals.split()[1:] == [str(score.total) for score in game.scores().values()]


def test_wide_letters_keep_the_columns_straight(tmp_path, capsys):
    main(["score", written(tmp_path, POSITION.replace("Anna Lena", "小明"))])
    assert capsys.readouterr().out.splitlines()[2:4] == [
        "                小明   <b>O'Neil</b>",
        "Industries         4               2",
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "cp437"])
def test_a_windows_code_page_loses_no_name(tmp_path, encoding):
    file = written(tmp_path, POSITION.replace("Anna Lena", "Jörg Łoś"))
    sheet = command("score", file, PYTHONIOENCODING=encoding)
    assert r"Jörg \u0141o\u015b" in sheet.stdout.decode(encoding)
    data = command("score", file, "--json", PYTHONIOENCODING=encoding)
    assert json.loads(data.stdout)["players"][0]["name"] == "Jörg Łoś"


def test_a_mistyped_position_names_the_file_the_place_and_the_cause(tmp_path):
    file = written(tmp_path, POSITION.replace("transport", "transprot"))
    result = command("score", file)
    assert (result.returncode, result.stdout) == (2, b"")
    [line] = result.stderr.decode().splitlines()
    assert all(part in line for part in (file, "industries", "transprot", "transport"))


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["score"], "FILE"),
        (["score", "missing.toml"], "missing.toml"),
        (["score", "two\nlines.toml"], "lines.toml"),
        (["score", "a.toml", "--jsno"], "--jsno"),
        (["scroe"], "scroe"),
        (["--port", "eighty"], "eighty"),
        (["lab", "--port", "65536"], "65536"),
        (["--lang", "fr"], "fr"),
        (["lab", __file__], "not a folder"),
    ],
)
def test_a_mistake_gives_one_line_and_status_2(args, named):
    result = command(*args)
    assert (result.returncode, result.stdout) == (2, b"")
    [line] = result.stderr.decode().splitlines()
    assert named in line


def test_version():
    assert command("--version").stdout.decode().split() == ["mcnb", version("mcnb")]


def test_scoring_imports_neither_jupyter_nor_charts(tmp_path):
    imports = command("score", written(tmp_path), PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "mcnb.cli" in imports
    assert not [name for name in ("tornado", "ipywidgets", "plotly", "pandas") if name in imports]


def test_a_position_is_advised_on_under_a_rule_from_the_command_line(tmp_path, capsys):
    (file := tmp_path / "table.toml").write_text(POSITION)
    assert main(["score", str(file), "--rule", "cash_per_point=1", "--rule", "wealth_tax=50", "--json"]) == 0
    assert [each["parts"]["wealth"] for each in json.loads(capsys.readouterr().out)["players"]] == [9, 4]
    assert main(["advise", str(file), "--rule", "exchange_tax=101"]) == 2
    assert "exchange_tax: percent: " in capsys.readouterr().err


def test_a_courses_rule_that_fails_in_a_simulation_is_reported_with_the_seed(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("mcnb.core.own_rules.reading.REGISTERED", {})
    source = "import mcnb\nclass Odd(mcnb.Rule):\n    def round_end(self, table):\n        1 / 0\n"
    (tmp_path / "odd.py").write_text(source)
    command = ["simulate", "million-club", "--seed", "7", "--jobs", "1", "--rule", "odd=true"]
    assert main([*command, "--course", str(tmp_path)]) == 2
    assert 'In the game with seed 7: The rule "odd" failed' in capsys.readouterr().err
