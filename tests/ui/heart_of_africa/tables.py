"""Tables of the rules' worked examples, in the fixed layout."""

import tomli_w

from mcnb.games.heart_of_africa.engine.house_rules import TEACHING_SET
from tests.games.tables import open_text
from tests.ui.desk import Desk

NAMES = ("Ada", "Ben", "Cy", "Di", "Eve")


def player(points, influence, traders=(), **more):
    return {"points": points, "influence": influence, "traders": dict(traders), **more}


def table(*players, moves=(), stones=(), **keys):
    position = {
        "game": "heart-of-africa",
        "rules": {"fixed_layout": True},
        "queue": ["1, 2"],
        "decks": {"stones": [{"traders": traders, "influence": influence} for traders, influence in stones]},
        "players": [{"name": name, **each} for name, each in zip(NAMES, players, strict=False)],
    }
    game = open_text(tomli_w.dumps(position | keys))
    for move in moves:
        game.play(move)
    return game


def ada_acts(ada, ben, *moves, **keys):
    """Ada has bought the turn, with 3 action points, for 1 influence."""
    return table(ada, ben, moves=["bid 1", "pass", "neutral lower-nile", *moves], **keys)


def auction():
    """Cy is to bid, with 4 influence, against 8."""
    players = player(20, 6), player(17, 9), player(12, 4), player(9, 3)
    return table(*players, moves=["bid 6", "bid 8"])


def rivals():
    """Ada is to stake, with 3 traders of reputation 2 against Ben's 2 of reputation 3."""
    ada, ben = player(9, 6, {"cape": 3}), player(8, 5, {"cape": 2}, reputation=3)
    return ada_acts(ada, ben, "done")


def neutrals(*stones):
    """Ada may face 2 neutrals with 3 traders and 1 influence."""
    ada, ben = player(9, 2, {"lake-chad": 3}), player(8, 5)
    return ada_acts(ada, ben, "done", neutrals={"lake-chad": 2}, stones=stones)


def seated(game, lang="en"):
    """The player to move is human, and the bots wait."""
    bots = [None if seat == game.seat_to_move else "standard" for seat in range(len(game.players))]
    return Desk(game, bots, lang)


def own_box(count):
    """The teaching set on a ring of so many coasts, with a road across."""
    ids = ["heart", *(f"land-{number}" for number in range(1, count))]
    regions = [
        {"id": id, "coast": True, "neighbours": [ids[at - 1], ids[(at + 1) % count]]}
        for at, id in enumerate(ids)
    ]
    regions[0] |= {"name": "<b>Heart</b>", "commodity": "gold"}
    regions[0]["neighbours"].append(ids[count // 2])
    regions[count // 2]["neighbours"].append(ids[0])
    return TEACHING_SET.data | {"regions": regions}
