"""Tables of Imperial 2030 and Heart of Africa whose best move follows from the rules."""

import pytest

from tests.games.heart_of_africa import tables as africa
from tests.games.imperial import tables as imperial
from tests.games.tables import play

GAMES = (imperial.GAME, africa.GAME)


def race_to_tax(**keys):
    """Russia and China have 24 power, and the first to be taxed ends the game.

    Ann's Russian bond then scores 4 × 5 against Ben's 4 × 4 + 2 cash, or else his 4 × 5 against her 4 × 4.
    """
    flags, nation = imperial.flags(4), {"power": 24, "rondel": "maneuver-1"}
    players = imperial.player("russia 9"), imperial.player("china 9", 2)
    nations = {"russia": nation | {"flags": flags[:2]}, "china": nation | {"flags": flags[2:]}}
    return imperial.table(*players, round=12, **nations, **keys)


def race_to_bid(**keys):
    """Whoever gets the turn scores 3 or more and reaches 42. Ben has bid 3, and Ada has 6 influence."""
    ada = africa.player("lake-chad", points=39, influence=6)
    ben = africa.player("volta-coast", points=40, influence=3)
    prices = dict.fromkeys(("gold", "diamonds", "ivory", "bananas"), 3)
    return play(africa.table(ada, ben, prices=prices, queue=["1, 1"], round=9, **keys), "bid 3")


def palaver(*stake, bonuses=(), **keys):
    """Ada has made her secret stake, and Ben is to make his."""
    ada, ben = africa.player("cape 3", bonuses=list(bonuses)), africa.player("cape 2", influence=3)
    return africa.stake(africa.adas_palavers(ada, ben), *stake, **keys)


def other_box(**game):
    """The teaching set with other values in its table "game"."""
    box = africa.components()
    box["game"] |= game
    return box


# A table, the move that wins it, and moves that let the rival win.
each_race = pytest.mark.parametrize(
    ("race", "winning", "losing"),
    [
        (race_to_tax, "rondel taxation", ["rondel factory", "rondel taxation"]),
        (race_to_bid, "bid 4", ["pass", "neutral lower-nile", "done"]),
    ],
    ids=GAMES,
)
each_game = pytest.mark.parametrize("name", GAMES)
