"""Bots at the table and on the What if page: they think between clicks, and don't play for ever."""

import pytest

import mcnb
from mcnb.analysis import runaway
from mcnb.analysis.job import Job
from mcnb.analysis.playouts import PlayoutRunner
from mcnb.core.chance import keyed_numbers
from mcnb.ui.actions import Action
from tests.ui.desk import Desk
from tests.ui.what_if.exploring import exploring, shown

each_game = pytest.mark.parametrize("name", ["million-club", "imperial-2030", "heart-of-africa"])


@pytest.fixture
def playouts(monkeypatch):
    """Counts them, on pages whose slices of time are over at once."""
    monkeypatch.setattr(Job, "slice", 0)
    played, play_out = [], PlayoutRunner.play_out
    monkeypatch.setattr(PlayoutRunner, "play_out", lambda *args: played.append(1) or play_out(*args))
    return played


def click(desk, act, value="", **form):
    """One message, without the ticks that would follow."""
    desk.app.act(Action.read({"act": act, "value": value, "turn": desk.app.turn, "form": form}))


def experts(name):
    game = mcnb.new_game(name, 3, seed=2)
    return Desk(game, ["expert"] * 3), game


def after_the_move_of(bot, game):
    twin = game.copy()
    twin.play(bot(game.view()))
    return twin.position()


@each_game
@pytest.mark.parametrize("act", [("tick",), ("skip",), ("forward", "event"), ("forward", "phase")])
def test_at_the_table_an_expert_thinks_a_playout_at_a_time_and_makes_its_usual_move(name, act, playouts):
    desk, game = experts(name)
    expected = after_the_move_of(mcnb.bot("expert", seed=keyed_numbers("2/bots", 1)[0]), game)
    start, needed = game.current, len(playouts)
    playouts.clear()
    click(desk, *act)
    assert "is thinking" in desk.page.text and "data-tick" in desk.page.elements[0]
    while game.current == start:
        before = len(playouts)
        click(desk, *(act if before % 2 else ["tick"]))  # an impatient click doesn't make it begin again
        assert len(playouts) <= before + 1
    assert (game.position(), len(playouts)) == (expected, needed)


def test_a_thought_is_dropped_when_its_seat_or_its_table_changes(playouts):
    desk, game = experts("million-club")
    click(desk, "tick")
    game.play(game.decision.options[0])
    expected = after_the_move_of(mcnb.bot("random", seed=keyed_numbers("2/bots", 1)[0]), game)
    desk.app.table.model.sync()
    click(desk, "tick")
    click(desk, "seats", **{f"bot-{seat}": "random" for seat in range(3)})
    click(desk, "tick")
    assert (game.position(), desk.notice) == (expected, None)


def test_pause_stops_a_thinking_bot(playouts):
    desk, _ = experts("million-club")
    click(desk, "tick")
    click(desk, "autoplay")
    assert "is thinking" not in desk.page.text and "data-tick" not in desk.page.elements[0]


def test_on_the_what_if_page_an_expert_thinks_a_playout_at_a_time_and_makes_its_usual_move(playouts):
    desk = exploring(mcnb.new_game("imperial-2030", 3, seed=2)).act("choose-bot", bot="expert")
    game = shown(desk).copy()
    expected = after_the_move_of(mcnb.bot("expert", seed=game.seed), game)
    playouts.clear()
    click(desk, "bot", "move")
    assert len(playouts) <= 1
    assert shown(desk.finish_work()).position() == expected


def test_a_table_of_bots_pauses_when_its_game_does_not_end(monkeypatch):
    monkeypatch.setattr(runaway, "MAX_ROUNDS", 3)
    desk = Desk(mcnb.new_game("imperial-2030", 3, seed=2), ["random"] * 3).act("skip")
    assert "seed 2 was stopped in round 4" in desk.notice
    assert "data-tick" not in desk.page.elements[0]
    assert "stopped in round 7" in desk.act("skip").notice


def test_a_game_in_which_a_human_keeps_moving_is_not_stopped(monkeypatch):
    monkeypatch.setattr(runaway, "MAX_ROUNDS", 3)
    game = mcnb.new_game("imperial-2030", 2, seed=2)
    desk = Desk(game, [None, "random"]).act("skip")
    while game.state.round < 6:
        assert desk.act("move", game.decision.options[-1]).act("skip").notice is None


def test_finishing_a_game_on_the_what_if_page_stops_when_it_does_not_end(monkeypatch):
    monkeypatch.setattr(runaway, "MAX_ROUNDS", 3)
    desk = exploring(mcnb.new_game("imperial-2030", 3, seed=2)).act("bot", "game").finish_work()
    assert "was stopped in round 4" in desk.notice
