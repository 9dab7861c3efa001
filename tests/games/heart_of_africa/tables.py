"""Ways to set up and look at Heart of Africa tables in tests."""

import copy

import mcnb
from mcnb.games.heart_of_africa.engine.house_rules import TEACHING_SET
from tests.games.tables import holdings, play

GAME = "heart-of-africa"
NAMES = ("Ada", "Ben", "Cy", "Di", "Ed")
PRICES = {"gold": 3, "diamonds": 1, "ivory": 2, "bananas": 1, "africa": 0}

_RULES_IN_CHAPTER = {1: 6, 2: 6, 3: 2, 4: 5, 5: 8, 6: 10, 7: 10, 8: 4, 9: 7, 10: 4}
RULE_IDS = [f"HA-{chapter}.{n}" for chapter, count in _RULES_IN_CHAPTER.items() for n in range(1, count + 1)]
RULING_IDS = [f"R{number}" for number in range(1, 11)]

# All regions one or two borders from the Cape.
AROUND_THE_CAPE = ("kalahari", "limpopo", "kwanza-coast", "upper-zambezi", "zambezi-delta")


def counts(text):
    """From "heart 2, cape": a region without a number has one trader."""
    entries = [entry.split() for entry in text.split(",") if entry]
    return {region: int(number[0]) if number else 1 for region, *number in entries}


def player(traders="", **keys):
    return {"traders": counts(traders), **keys}


def position(*players, neutrals="", prices=None, rules=None, **keys):
    """On the fixed layout. Unless told otherwise, Ada is last in the standings and all have 12 influence."""
    return {
        "game": GAME,
        "players": [
            {"name": NAMES[seat], "points": 20 if seat else 10, "influence": 12, **each}
            for seat, each in enumerate(players)
        ],
        "neutrals": counts(neutrals),
        "prices": PRICES | (prices or {}),
        "rules": {"fixed_layout": True, **(rules or {})},
        **keys,
    }


def table(*players, **keys):
    return mcnb.load(position(*players, **keys))


def all_pass(game):
    start = game.state.round
    while game.decision and game.decision.kind == "bid" and game.state.round == start:
        game.play("pass")
    return game


def adas_turn(*players, pair="1, 1", **keys):
    """Ada has got the turn for nothing, has put a neutral on the Atlas Coast, and is to act."""
    game = all_pass(table(*players, queue=[pair], **keys))
    return play(game, "neutral atlas-coast") if game.decision.kind == "neutral" else game


def adas_palavers(*players, stones=(), **keys):
    """Ada has ended her actions without any. `stones` are pairs of traders and influence."""
    bag = [{"traders": traders, "influence": influence} for traders, influence in stones]
    return play(adas_turn(*players, decks={"stones": bag}, **keys), "done")


def stake(game, influence=0, *markers, retreat=False):
    """The whole stake of the player to move. `markers` are as in the notation, such as "bonus gold:2"."""
    while not game.decision.kind.endswith("retreat"):
        if game.decision.kind == "stake-influence":
            game.play(f"stake {influence}")
        else:
            offered = game.decision.options[1]
            game.play(offered if offered.removeprefix("stake ") in markers else "keep")
    return play(game, "retreat" if retreat else "stand")


def traders(game, seat=0):
    """The ordinary ones."""
    return holdings(game, "traders")[seat]


def neutrals(game):
    """Apart from the one that `adas_turn` puts out of the way."""
    return {region: count for region, count in game.position()["neutrals"].items() if region != "atlas-coast"}


def points(game):
    return holdings(game, "points")


def influence(game):
    return holdings(game, "influence")


def offered(game, verb):
    """What follows `verb` in the options that begin with it."""
    return {move.removeprefix(f"{verb} ") for move in game.decision.options if move.startswith(f"{verb} ")}


def components():
    """The tables of the teaching set, to be changed."""
    return copy.deepcopy(TEACHING_SET.data)
