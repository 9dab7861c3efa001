"""A bot gets a view, and can't change the game through it."""

import pickle
from contextlib import suppress
from dataclasses import fields, is_dataclass

import pytest

import mcnb
from mcnb.core.chance import Chance
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text


def containers(value, found):
    """Every list, dict and set that `value` leads to, by its id. The catalogs' wording is left out."""
    if isinstance(value, Text) or id(value) in found:
        return found
    inner = ()
    if isinstance(value, list | dict | set):
        found[id(value)] = value
    if isinstance(value, dict):
        inner = [*value, *value.values()]
    elif isinstance(value, list | tuple | set | frozenset):
        inner = value
    elif is_dataclass(value):
        inner = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, Chance):
        inner = vars(value).values()
    for each in inner:
        containers(each, found)
    return found


def record(game):
    events = [(repr(event.fact), event.text()) for event in game.events]
    return game.as_save(), events, game.decision.options, pickle.dumps(game.state.rules)


@pytest.mark.parametrize("name", ENGINES)
def test_emptying_all_that_a_view_holds_leaves_the_game_alone(name):
    game, bot = mcnb.new_game(name, 3, seed=2), mcnb.bot("standard", seed=1)
    for _ in range(4):
        for _ in range(15):
            game.play(bot(game.view()))
        before, view = record(game), game.view()
        found = containers([view.state, view.events, view.position(), view.decision, view.moves], {})
        assert len(found) > 10
        for each in found.values():
            with suppress(TypeError):
                each.clear()
        assert record(game) == before
