"""Places for a pawn are rated disc by disc, and the ratings are then put in the order of the options."""

from functools import lru_cache
from typing import NamedTuple

from mcnb.games.million_club.engine.components import DISCS, SECTOR_DISCS, TYPES
from mcnb.games.million_club.engine.moves import Pass, Place, Relocate

Placement = Place | Relocate | Pass

STAY = "stay"  # the Lobbyist's pass, which is rated after the discs


class Layout(NamedTuple):
    discs: frozenset[str]  # all of whose places are to be rated
    order: list[int] | None  # where each option is among them, unless they are just the options


@lru_cache(maxsize=256)
def layout(options: tuple[Placement, ...]) -> Layout:
    asked = [(STAY, "") if type(move) is Pass else (move.disc, move.sector) for move in options]
    discs = frozenset(disc for disc, _ in asked)
    rated = [
        (disc, sector)
        for disc in (*DISCS, STAY)
        for sector in (TYPES if disc in SECTOR_DISCS else [""])
        if disc in discs
    ]
    return Layout(discs, None if asked == rated else [*map(rated.index, asked)])
