"""A copy of a game as it stood earlier."""

from pathlib import Path

import pytest

import mcnb
from examples.commons.commons import SPEC
from mcnb.core.registry import GAMES
from tests.games.tables import complaint, play_out, player, random_steps, table

SAMPLES = Path(__file__).parent.parent / "games"
STARTS = {
    "million-club": lambda: mcnb.new_game("million-club", 3, seed=1, rules={"closed_discs": [1, 2, 3]}),
    "roles": lambda: mcnb.new_game("million-club", 6, seed=1, rules={"roles": True, "closed_discs": [1]}),
    "position": lambda: table(player("factories:2", "?", "3-9"), player("transport:1"), round=7, seed=1),
    "imperial": lambda: mcnb.new_game("imperial-2030", 3, seed=1, rules={"round_limit": 3}),
    "africa": lambda: mcnb.new_game("heart-of-africa", 3, seed=1, rules={"round_limit": 3}),
    "commons": lambda: mcnb.new_game("commons", 2),
}


@pytest.fixture
def commons():
    mcnb.register(SPEC)
    yield
    GAMES.reset()


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_each_round_and_event_gives_the_table_as_it_stood(start, commons):
    game, rounds, events = start(), {}, []

    def note():
        now = game.position(), len(game.events), game.decision and game.decision.options
        rounds.setdefault(game.view().round, now)
        events.extend([now] * (len(game.events) - len(events)))

    for _ in random_steps(game):
        note()
    note()
    asked = [({"round": n}, now) for n, now in rounds.items()]
    for place, now in asked + [({"event": n}, now) for n, now in enumerate(events)]:
        then = game.at(**place)
        assert (then.position(), len(then.events), then.decision and then.decision.options) == now


def test_it_is_a_copy_that_meets_the_same_cards():
    game = STARTS["million-club"]()
    moves, before = play_out(game), (game.position(), game.events)
    again = game.at(round=1)
    for move in moves:
        again.play(move)
    assert again.position() == game.position()
    play_out(game.at(round=2), seed=9)
    assert (game.position(), game.events) == before


def test_a_position_with_moves_goes_back_to_before_them():
    game = mcnb.load(SAMPLES / "heart_of_africa/samples/position-format-1.toml")
    assert (game.view().high_bid, game.at(round=6).view().high_bid) == (9, 0)


def test_an_imagined_game_has_no_tables_before_its_start():
    game = STARTS["million-club"]()
    play_out(game)
    view = game.at(round=2).view()
    imagined, last = view.imagine(1), len(view.events) - 1
    play_out(imagined)
    assert len(imagined.at(event=last).events) == len(view.events)
    assert f"from {last} to" in complaint(imagined.at, event=0)


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ({}, "either a round or an event"),
        ({"round": 7, "event": 0}, "either a round or an event"),
        ({"round": 6}, "from 7 to 7"),
        ({"round": 8}, "from 7 to 7"),
        ({"round": "last"}, "whole number"),
        ({"event": -1}, "from 0 to 2"),
        ({"event": 3}, "from 0 to 2"),
    ],
)
def test_a_place_that_the_game_has_not_reached_is_refused(place, cause):
    assert cause in complaint(STARTS["position"]().at, **place)
