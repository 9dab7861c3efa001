"""Ways to set up and read Imperial 2030 tables in tests. The lists of a position are written with commas."""

import random

import mcnb
from mcnb.games.imperial.engine.world import HOME, HOMELANDS, LANDS, REGIONS, SEAS
from tests.games.tables import play

GAME = "imperial-2030"
NATIONS = ["russia", "china", "india", "brazil", "usa", "europe"]
INTEREST = {2: 1, 4: 2, 6: 3, 9: 4, 12: 5, 16: 6, 20: 7, 25: 8, 30: 9}

_RULES_IN_CHAPTER = {1: 8, 2: 7, 3: 6, 4: 4, 5: 7, 6: 4, 7: 5, 8: 4, 9: 9, 10: 4, 11: 3}
RULE_IDS = [
    f"IM-{chapter}.{number}" for chapter, count in _RULES_IN_CHAPTER.items() for number in range(1, count + 1)
]
RULING_IDS = [f"R{number}" for number in range(1, 18)]

# Far from Russia and China.
_FLAG_SITES = (
    "alaska canada quebec mexico peru argentina guinea nigeria congo east-africa south-africa australia"
    " new-zealand indonesia philippines"
)


def flags(count):
    return _FLAG_SITES.split()[:count]


def player(bonds="", cash=0):
    return {"bonds": bonds, "cash": cash}


def position(*players, **keys):
    """A nation's table goes under its name.

    Unless players are given, Ann governs Russia and Brazil, Ben China and Europe, and Cy India and the USA.
    Ben then has the investor card, and nobody has cash.
    """
    players = players or [player(f"{a} 9, {b} 9") for a, b in _PAIRS]
    nations = {nation: keys.pop(nation) for nation in NATIONS if nation in keys}
    return {"game": GAME, **keys, "players": list(players), "nations": nations}


_PAIRS = [("russia", "brazil"), ("china", "europe"), ("india", "usa")]


def table(*players, **keys):
    return mcnb.load(position(*players, **keys))


def maneuver(*players, **keys):
    """The table after the nation on turn has gone to Maneuver."""
    return play(table(*players, **keys), "rondel maneuver-1")


def march(game, army, *orders):
    """Pick the army in that region, and give it orders."""
    return play(game, f"pick army {army}", *orders)


def sail(game, fleet, *orders):
    return play(game, f"pick fleet {fleet}", *orders)


def nation(game, name, *keys):
    """One key of a nation's table, or a tuple of several."""
    values = tuple(game.position()["nations"][name].get(key) for key in keys)
    return values if len(keys) > 1 else values[0]


def by_nation(game, key):
    return [nation(game, name, key) for name in NATIONS]


def on_turn(game):
    return game.position()["turn"]


def reach(game):
    """Where the picked unit can go."""
    return {move.removeprefix("move ") for move in game.decision.options if move.startswith("move ")}


def crowded(seed, rounds=3):
    """A position for four, one of them a Swiss bank, with many units and flags, and sieges under way."""
    chooser = random.Random(seed)
    neutral = [region for region in REGIONS if region not in HOME]
    chooser.shuffle(neutral)
    nations = {}
    for name, count in zip(NATIONS, chooser.sample([14, 14, 2, 1, 1, 1], 6), strict=True):
        besieged = HOMELANDS[chooser.choice([other for other in NATIONS if other != name])][0]
        nations[name] = {
            "treasury": chooser.choice([0, 20]),
            "rondel": chooser.choice(["factory", "production-2", "import"]),
            "armies": [besieged, *[f"{besieged} hostile"] * 3, *chooser.sample(LANDS, 2)],
            "fleets": chooser.sample(sorted(SEAS), 6),
            "flags": [neutral.pop() for _ in range(count)],
        }
    players = [player(f"{a} 9, {b} 9", 9) for a, b in _PAIRS]
    return position(*players, player("usa 2"), rules={"round_limit": rounds}, **nations)
