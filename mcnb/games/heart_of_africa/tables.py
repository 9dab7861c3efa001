"""Short ways to write a position, in the fixed layout. The learner is Yellow."""

from collections.abc import Mapping, Sequence
from typing import Any

from mcnb.course.lessons.steps import Position
from mcnb.course.lessons.writing import after
from mcnb.games.heart_of_africa import SPEC
from mcnb.games.heart_of_africa.engine.house_rules import TEACHING_SET

YOU, BLUE, RED = 0, 1, 2

_SITES = {id: 1 for id, region in TEACHING_SET.regions.items() if region.commodity}


def player(points: int, influence: int, traders: Mapping[str, int], **more: object) -> Position:
    """A wholesaler comes on top of `traders`."""
    return {"points": points, "influence": influence, "traders": traders, **more}


def table(
    *players: Position,
    pair: str = "1, 1",
    neutrals: Mapping[str, int] | None = None,
    stones: Sequence[Mapping[str, int]] = (),
    **more: object,
) -> Position:
    """`pair` is on sale. Each commodity site has one neutral, unless `neutrals` says otherwise."""
    return {
        "game": SPEC.name,
        "rules": {"fixed_layout": True},
        "players": list(players),
        "queue": [pair],
        "neutrals": {**_SITES, **(neutrals or {})},
        "decks": {"stones": list(stones)},
        **more,
    }


def won(*players: Position, **more: Any) -> Position:
    """All have passed, so the turn has gone to the one with the fewest points."""
    return after(table(*players, **more), *["pass"] * len(players))


def acting(*players: Position, **more: Any) -> Position:
    """That player has also put the neutral somewhere out of the way."""
    return after(won(*players, **more), "neutral horn")
