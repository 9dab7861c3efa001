"""Ways to set up and play Million Club tables in tests."""

import json
import random
from collections.abc import Iterator

import pytest
import tomli_w

import mcnb
from mcnb.core.loading import from_bytes

TYPES = ["factories", "raw-materials", "transport"]
REGIONS = ["africa", "america", "asia", "india", "oceania"]
INTRIGUES = [
    *("capital-increase", "colonial-unrest", "colonial-contract", "unfair-competition"),
    *("dumping", "expansion", "capitalisation", "racket"),
]

_RULES_IN_CHAPTER = {1: 4, 2: 3, 3: 7, 4: 2, 5: 10, 6: 2, 7: 4, 8: 2, 9: 8, 10: 6}
RULE_IDS = [
    f"MC-{chapter}.{number}" for chapter, count in _RULES_IN_CHAPTER.items() for number in range(1, count + 1)
]
RULING_IDS = [f"R{number}" for number in range(1, 12)]

ODD_NAMES = ["<b>O'Neil</b>", "=1+1", "Anna Lena", "for", "{x}", "Blue 2", "a: 1", 'Ö "#0", \\', "asia", "7"]

ODD_RULES = [
    {"roles": True, "open_colonies": True, "reverse_cycle": True, "closed_discs": [5, 4, 1, 1]},
    {"start_cash": 0, "racket": 1000, "takeovers": False, "closed_discs": [4, 1, 2]},
    {"privileges": False, "cash_per_point": 1, "capitalisation": 0, "racket": 0, "closed_discs": [3, 2]},
    {"colony_cost": 0, "industry_cost": 0, "contract_cost": 0, "takeover_factor": 0, "roles": True},
    {"start_cash": 1000, "industry_cost": 1000, "cash_per_point": 1000, "closed_discs": [2]},
]


def player(industries="", colonies="", cash=7, **more):
    """A player of a position file. Cards are separated by spaces."""
    return {"cash": cash, "industries": industries.split(), "colonies": colonies.split(), **more}


def position_text(*players, **keys):
    return tomli_w.dumps({"game": "million-club", **keys, "players": list(players)})


def open_text(text, name="table.toml"):
    return from_bytes(text.encode(), name)


def table(*players, **keys):
    """The game of a position file with these players and other keys."""
    return open_text(position_text(*players, **keys))


def place(game, *places):
    return play(game, *(f"place {each}" for each in places))


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def intrigue(card, *players, **rules):
    """Yellow has just picked `card`, alone on Intrigue and without privileges. The Colonies draft follows."""
    other = "racket" if card != "racket" else "dumping"
    decks = {"intrigue": [card, other], "colonies": ["africa", "oceania"]}
    game = table(*players, decks=decks, rules={"privileges": False, **rules})
    place(game, "intrigue", *["colonies"] * len(players), *["industries"] * (len(players) - 1))
    return play(game, f"pick {card}")


def holdings(game, key):
    """One key of the position, by seat."""
    return [each[key] for each in game.position()["players"]]


def cash(game):
    return holdings(game, "cash")


def industries(game):
    return [" ".join(cards) for cards in holdings(game, "industries")]


def colonies(game):
    return [" ".join(cards) for cards in holdings(game, "colonies")]


def turn(game):
    return game.decision.player, game.decision.kind


def options(game):
    return set(game.decision.options)


def told(game, rule=None):
    """The events in English, or only those that cite `rule`."""
    return [event.text() for event in game.events if rule in (None, event.rule)]


def refused(game, move):
    """The refusal of `move`, which must leave the game as it was."""
    before = game.as_save(), game.position(), told(game)
    with pytest.raises(mcnb.IllegalMove) as caught:
        game.play(move)
    assert (game.as_save(), game.position(), told(game)) == before
    assert caught.value.rule in caught.value.text("en")
    assert caught.value.rule in caught.value.text("de")
    return caught.value


def complaint(function, *args, **keys):
    """The English message of the `mcnb.Error` that the call raises. It is one line in both languages."""
    with pytest.raises(mcnb.Error) as caught:
        function(*args, **keys)
    assert "\n" not in caught.value.text("en") + caught.value.text("de")
    return str(caught.value)


def random_steps(game, seed=0, favourite=None) -> Iterator[str]:
    """Play at random to the end, yielding each move before it is made.

    Moves that `favourite` accepts are strongly preferred.
    """
    chooser = random.Random(seed)
    while decision := game.decision:
        weights = [12 if favourite and favourite(move) else 1 for move in decision.options]
        (move,) = chooser.choices(decision.options, weights)
        yield move
        game.play(move)


def play_until(game, done, seed=0):
    """Play at random until `done(game)`, which must come before the end."""
    for _ in random_steps(game, seed):
        if done(game):
            return game
    raise AssertionError("the game ended first")


def play_out(game, seed=0):
    """Play at random to the end, and return the moves."""
    return list(random_steps(game, seed))


def loves_secrets(move):
    """Whether a move leads to hidden cards changing hands."""
    return move.startswith(("place colonies", "place intrigue", "pick colonial", "swap", "buy"))


def save_data(game):
    return json.loads(game.as_save())


def open_save(data):
    return open_text(json.dumps(data), "game.json")
