"""Stepping, autoplay, undo and the curtain."""

import pytest

import mcnb
from mcnb.analysis.job import Job
from mcnb.core import tree
from mcnb.core.bots import Bot
from mcnb.ui.actions import Action
from mcnb.ui.model import TableModel
from mcnb.ui.playback import Playback
from tests.games.tables import player, table
from tests.ui.desk import Desk

BOTS = ["standard"] * 4


def game():
    return mcnb.new_game("million-club", 4, seed=7)


def shown(desk):
    return desk.playback.masked_steps()[desk.playback.cursor].event


def tick(desk):
    return desk.page.elements[0].get("data-tick")


def test_bots_turns_are_shown_one_event_at_a_time_with_their_reason():
    desk = Desk(game(), [None, *BOTS[1:]]).act("move", "place colonies")
    players = []
    while tick(desk):
        players.append(shown(desk).player)
        assert ("The bot’s reason" in desk.page.text) == (players[-1] != "Yellow")
        assert not desk.page.values("move")
        desk.act("tick")
    assert players == ["Yellow", "Blue", "Red"]
    assert shown(desk).player == "White"
    assert "Your move: second pawn" in desk.page.text


def test_stepping_by_event_visits_every_event_forward_and_back():
    desk = Desk(game(), BOTS).act("skip")
    events = desk.playback.game.events
    backwards = [shown(desk)] + [shown(desk.act("back", "event")) for _ in events[1:]]
    assert backwards == events[::-1]
    assert [shown(desk.act("forward", "event")) for _ in events[1:]] == events[1:]


def test_stepping_by_round_stops_at_each_rounds_start():
    desk = Desk(game(), BOTS)
    forwards = [shown(desk.act("forward", "round")) for _ in range(8)]
    assert [(event.round, event.rule) for event in forwards] == [(round, "MC-3.1") for round in range(2, 10)]
    assert shown(desk.act("forward", "round")).rule == "MC-9.8"
    assert [shown(desk.act("back", "round")).round for _ in range(10)] == [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]


def test_stepping_by_disc_stops_when_each_has_resolved():
    desk, stops = Desk(game(), BOTS), []
    while desk.playback.can_advance:
        stops.append(desk.act("forward", "phase").playback.cursor)
    phases = [(event.round, event.phase) for event in desk.playback.game.events]
    assert stops == [i for i, phase in enumerate(phases) if phase[0] and phases[i + 1 : i + 2] != [phase]]
    assert [desk.act("back", "phase").playback.cursor for _ in stops[1:]] == stops[-2::-1]


def test_stepping_never_passes_a_human_decision():
    desk = Desk(game(), [None, *BOTS[1:]]).act("move", "place colonies").act("forward", "round")
    assert (desk.playback.game.decision.player, shown(desk).round) == ("Yellow", 1)


def test_looking_back_shows_the_table_of_that_moment_and_takes_no_move():
    start = table(player("factories:2"), player("transport:1"))
    desk = Desk(start, [None, "standard"]).act("move", "place exchange factories").act("skip")
    desk.act("move", "place exchange factories").act("skip").act("look", "2")
    assert "Looking back" in desk.page.text
    assert "7 M" in desk.page.texts
    assert not tick(desk)
    before = start.position()
    assert "not your turn" in desk.act("move", start.decision.options[0]).notice
    assert start.position() == before
    assert desk.act("resume").page.values("move")


@pytest.mark.parametrize(("pace", "delay"), [("slow", "2600"), ("fast", "400"), ("instant", "0")])
def test_autoplay_follows_the_pace_and_waits_for_pause_and_dialogs(pace, delay):
    desk = Desk(game(), BOTS).act("pace", pace=pace)
    assert tick(desk) == delay
    assert not tick(desk.act("rule", "MC-7.2"))
    assert not tick(desk.act("close").act("autoplay"))
    assert tick(desk.act("autoplay")) == delay


def test_undo_takes_back_the_own_move_and_the_bots_answers():
    desk = Desk(game(), [None, *BOTS[1:]])
    before = desk.page.text
    desk.act("move", "place colonies").act("skip").act("undo")
    assert desk.page.text == before


def test_a_move_sent_twice_is_played_once():
    desk = Desk(game(), [None] * 4).act("lift-curtain")
    message = {"act": "move", "value": "place colonies", "turn": desk.app.turn}
    desk.app.act(Action.read(message))
    desk.act("lift-curtain").app.act(Action.read(message))
    assert desk.playback.game.decision.player == "Blue"
    assert not desk.notice


def test_an_illegal_move_names_its_rule_and_changes_nothing():
    desk = Desk(game(), [None, *BOTS[1:]], "de").act("move", "place lobby factories")
    assert desk.notice == "Die Scheibe Lobby ist in Runde 1 nicht verfügbar. (MC-3.1)"
    assert desk.playback.game.position() == game().position()


def test_a_curtain_falls_between_two_peoples_secrets():
    desk = Desk(table(player("", "africa", 11), player("", "oceania", 13)), [None, None])

    def secrets():
        return [each for each in ("Africa", "11 M", "Oceania", "13 M") if each in desk.everything_sent]

    assert (secrets(), desk.page.values("move")) == ([], [])
    assert "not your turn" in desk.act("move", "place colonies").notice
    desk.act("lift-curtain")
    assert secrets() == ["Africa", "11 M"]
    desk.act("move", "place colonies")
    assert (secrets(), "I am Blue" in desk.page.text) == ([], True)
    desk.act("back", "event")
    assert secrets() == []
    desk.act("resume").act("lift-curtain")
    assert secrets() == ["Oceania", "13 M"]
    desk.act("undo")
    assert (secrets(), "I am Yellow" in desk.page.text) == ([], True)


def test_a_seat_can_be_handed_to_a_bot_and_back():
    desk = Desk(game(), [None, *BOTS[1:]])
    seats = {f"bot-{seat}": "random" for seat in range(4)}
    desk.act("seats", **seats).act("tick").act("seats", **seats | {"bot-1": "human"})
    assert "Your move" in desk.page.text
    assert desk.playback.game.decision.player == "Blue"


def test_a_table_plays_in_its_game_and_follows_moves_made_by_code():
    played = game()
    widget = mcnb.Table(played, bots={"red": "random"}, lang="de")
    assert widget._app.playback.bots == (None, None, "random", None)
    played.play("place colonies")
    assert widget.model.moves == 1
    assert "Blau ist dran" in widget._html
    widget.close()
    with pytest.raises(mcnb.Error, match='Did you mean "standard"'):
        mcnb.Table(played, bots={"Red": "standart"})


def test_a_skip_is_cut_into_slices_and_can_be_paused(monkeypatch):
    monkeypatch.setattr(Job, "slice", 0)
    playback = Playback(mcnb.new_game("million-club", 2, seed=1), ["standard"] * 2)
    start = playback.cursor
    playback.skip()
    playback.hurry()
    assert (playback.cursor, playback.is_hurrying) == (start + 2, True)
    playback.toggle_autoplay()
    playback.hurry()
    assert (playback.cursor, playback.is_running) == (start + 2, False)


def test_a_bot_is_asked_once_for_its_move_and_its_reason(monkeypatch):
    monkeypatch.setattr(Job, "slice", float("inf"))
    playback, asked = Playback(mcnb.new_game("million-club", 2, seed=1), ["standard"] * 2), []
    thinking = Bot.thinking

    def noted(bot, view):
        asked.append((yield from thinking(bot, view)))
        return asked[-1]

    monkeypatch.setattr(Bot, "thinking", noted)
    playback.forward()
    assert [playback.bot_move(playback.cursor)[1]] == [reason for _, reason in asked]


def test_what_the_rules_remember_of_one_game_is_gone_when_the_next_is_shown():
    def remembered():
        return len(tree._notation(game.tree.engine, game.players))

    model, game = TableModel(), mcnb.new_game("million-club", 4, seed=1)
    model.show(Playback(game, [None] * 4))
    for _ in range(30):
        game.play(game.decision.options[0])
    assert remembered() > 5
    model.show(Playback(mcnb.new_game("million-club", 4, seed=2), [None] * 4))
    assert remembered() == 0
