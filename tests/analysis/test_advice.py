import json
import subprocess
import sys

import pytest

import mcnb
from mcnb.analysis.advisor import Advisor
from mcnb.cli import main
from tests.games.tables import (
    ODD_RULES,
    complaint,
    intrigue,
    place,
    play,
    player,
    position_text,
    random_steps,
    table,
)


def middle(blues_colonies="asia india", round=4, **keys):
    yellow = player("factories:3 transport:2", "asia africa", cash=6)
    return table(yellow, player("raw-materials:4", blues_colonies, cash=9), round=round, **keys)


def answer(game, seed=1, playouts=150):
    return mcnb.advise(game.view(), playouts=playouts, seed=seed)


def test_every_option_has_a_chance_within_its_interval_best_first():
    game = middle()
    advice = answer(game)
    assert advice.player == "Yellow"
    assert sorted(each.move for each in advice.moves) == sorted(game.decision.options)
    assert [each.win for each in advice.moves] == sorted((each.win for each in advice.moves), reverse=True)
    assert all(0 <= each.low < each.win < each.high <= 1 for each in advice.moves)
    assert list(advice.table.columns) == ["move", "win", "low", "high", "points", "is_best", "why"]
    assert advice.table["move"][0] == advice.best
    assert "Yellow" in str(advice.assumes)


def test_more_playouts_narrow_the_interval():
    few, many = (answer(middle(), playouts=count)["place intrigue"] for count in (100, 1600))
    assert many.high - many.low < (few.high - few.low) / 2


@pytest.mark.parametrize("round", [4, 9])
def test_hidden_cards_change_nothing(round):
    one = middle("asia asia", round, seed=1, decks={"colonies": ["asia", "asia", "asia"]})
    other = middle("india oceania", round, seed=2, decks={"intrigue": ["racket"]})
    assert answer(one).rows() == answer(other).rows()
    assert answer(one).rows() != answer(one, seed=2).rows()
    assert mcnb.bot("expert", seed=1).choose(one.view()) == mcnb.bot("expert", seed=1).choose(other.view())


def test_cards_that_the_seat_was_shown_count():
    """Yellow has looked at Blue's colonies. Two Asia would cost Yellow its dominance there, two India not."""

    def after_the_look(blues):
        yellow, blue = player("factories:1", "asia asia", cash=0), player("transport:1", blues, cash=0)
        game = play(intrigue("colonial-unrest", yellow, blue, closed_discs=[1]))
        while game.decision.kind != "rotation" or game.decision.player != "Yellow":
            game.play(game.decision.options[-1])
        return answer(game)["develop factories:1"].points

    assert after_the_look("india india") == 2 + 1 + 2 + 2
    assert after_the_look("asia asia") == 2 + 1 + 2


def test_a_move_that_only_loses_money_is_clearly_worse_and_the_why_says_so():
    """Raw materials cost 12 and factories bring 1, so a pawn on factories loses all of Yellow's 9 M."""
    yellow, blue = player("factories:1 raw-materials:4", cash=9), player("raw-materials:4 " * 2, cash=0)
    advice = answer(table(yellow, blue, round=3), playouts=600)
    blunder = advice["Place Exchange Factories"]
    assert not blunder.is_best
    assert blunder.loss.low > 0.05
    assert blunder.differences.holdings["cash"] < 0
    assert f"Cash −{-blunder.differences.holdings['cash']:.1f} M" in str(blunder.why)


def test_options_that_come_to_the_same_are_equally_good():
    """Without cash, whichever card Yellow sets aside goes back into the deck unseen."""
    yellow, blue = player("factories:1", cash=0), player("transport:1", cash=0)
    game = table(yellow, blue, decks={"colonies": ["asia", "india"]}, rules={"privileges": False})
    place(game, "colonies", "industries", "industries", "exchange raw-materials")
    advice = answer(game)
    assert {each.move: each.is_best for each in advice.moves} == {"discard asia": True, "discard india": True}
    assert "no clear difference" in str(advice.moves[1].why)


def test_a_move_whose_playouts_all_agree_still_has_an_interval():
    """Blue makes the round's last rotation, and no colony is hidden."""
    game = table(player("factories:2"), player("transport:2"), round=4, rules={"privileges": False})
    play(place(game, *["lobby raw-materials"] * 4), "pass")
    advice = answer(game, playouts=1)
    assert advice.playouts == 3 * 8
    assert all(each.high - each.low > 0.005 for each in advice.moves)


def test_a_continuation_plays_the_move_to_the_end_of_the_round():
    game = middle()
    option = answer(game)["place colonies"]
    line = option.continuation()
    assert line.position()["round"] == 5
    while line.earlier_decisions()[1:]:
        line.undo()
    assert line.position()["players"][0]["pawns"] == ["colonies 1"]
    assert game.position() == middle().position()


def test_an_answer_is_there_at_once_and_stays_as_the_search_goes_on():
    advisor = Advisor(middle().view(), 500, 1)
    first = advisor.advice
    rows = first.rows()
    assert 0 < advisor.progress < 0.2
    advisor.run()
    assert advisor.advice.playouts > 5 * first.playouts
    assert first.rows() == rows
    assert advisor.advice.rows() == answer(middle(), playouts=500).rows()


def test_house_rules_outside_the_fit_are_named():
    assert answer(middle(rules={"reverse_cycle": True, "closed_discs": [1, 2, 3, 4, 5]})).caution is None
    caution = answer(middle(rules={"takeover_factor": 6, "open_colonies": True})).caution
    assert "takeover_factor" in caution.text("de")
    assert "open_colonies" not in caution.text("de")


@pytest.mark.parametrize(("players", "rules"), [*zip((6, 2, 3, 6, 5), ODD_RULES, strict=True), (4, {})])
def test_every_kind_of_decision_gets_advice_and_an_expert_move(players, rules):
    game, kinds = mcnb.new_game("million-club", players, seed=3, rules=rules), set()
    for _ in random_steps(game):
        if (kind := game.decision.kind) not in kinds:
            kinds.add(kind)
            advice = Advisor(game.view(), 1, 1).advice
            assert all(0 <= each.low <= each.win <= each.high <= 1 for each in advice.moves)
            assert all(each.why.text("de") for each in advice.moves)
            assert mcnb.bot("expert", seed=1, playouts=10)(game.view()) in game.decision.options
    assert "place" in kinds


def test_expert_beats_standard():
    wins = 0
    for seed in range(4):
        game = mcnb.new_game("million-club", 2, seed=seed, rules={"closed_discs": [1, 2, 3, 4, 5]})
        bots = {"Yellow": mcnb.bot("expert", seed=seed, playouts=20), "Blue": mcnb.bot("standard", seed=seed)}
        while decision := game.decision:
            game.play(bots[decision.player](game.view()))
        wins += game.scores()["Yellow"].rank == 1
    assert wins >= 3


def test_mistakes_in_the_call_are_named():
    game = middle()
    assert "game.view()" in complaint(mcnb.advise, game)
    assert "not to move" in complaint(mcnb.advise, game.view("Blue"))
    assert "not both" in complaint(mcnb.advise, game.view(), seconds=1, playouts=5)
    assert complaint(mcnb.advise, game.view(), playouts=0).startswith("playouts: ")
    for seconds in (0, -1, float("nan"), float("inf"), "soon"):
        assert complaint(mcnb.advise, game.view(), seconds=seconds).startswith("seconds: ")
    assert "closed" in complaint(answer(game).__getitem__, "place exchange factories")
    assert "expert" in complaint(mcnb.bot, "standard", playouts=5)


def test_the_command_prints_the_same_advice_in_another_process(tmp_path):
    middle().save(file := tmp_path / "round4.toml")
    command = [sys.executable, "-m", "mcnb", "advise", file, "--playouts", "150", "--seed", "1", "--json"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=True, text=True).stdout)
    assert (printed["player"], printed["moves"]) == ("Yellow", answer(middle()).rows())


def test_the_command_prints_a_table_and_refuses_a_finished_game(tmp_path, capsys):
    middle().save(file := tmp_path / "round4.toml")
    assert main(["--lang", "de", "advise", str(file), "--seconds", "0.05"]) == 0
    assert "Siegpunkte" in capsys.readouterr().out
    file.write_text(position_text(player(), player(), round=9, finished=True))
    assert main(["advise", str(file)]) == 2
    assert capsys.readouterr().err == f"mcnb: {file}: The game is over, so there is nothing to advise on.\n"
