"""What a game's levels are made of: a bot, with simpler ways or some looking ahead in some decisions."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from mcnb.core.bots import Reasons, Strategy, liked_by, most_points
from mcnb.core.engine import LEVEL_NAMES, Engine
from mcnb.core.game import View
from mcnb.core.spec import blamed
from mcnb.core.text import Text, joined


class Lookahead(NamedTuple):
    """So many of the most obvious options are played out, each on so many deals."""

    options: int
    deals: int


Way = str | Strategy | Lookahead  # of deciding; a text is a built-in bot's name


@dataclass(frozen=True)
class Level:
    """It plays in the `usual` way, but for the kinds of decision that `ways` has, `when` that holds."""

    ways: Mapping[str, Way] = field(default_factory=dict)
    usual: str | Strategy = "standard"
    when: Callable[[View], bool] | None = None

    @property
    def searches(self) -> bool:
        return any(isinstance(way, Lookahead) or way == "expert" for way in (self.usual, *self.ways.values()))

    def but(self, ways: Mapping[str, Way]) -> "Level":
        return replace(self, ways={**self.ways, **ways})

    def way_in(self, view: View) -> Way:
        assert view.decision
        way = self.ways.get(view.decision.kind)
        return way if way and (self.when is None or self.when(view)) else self.usual


_PLAIN_LOOKAHEADS = (Lookahead(2, 8), Lookahead(3, 12), Lookahead(4, 16), Lookahead(5, 24), Lookahead(6, 40))


@cache
def levels_of(engine: Engine[Any, Any]) -> dict[str, Level]:
    """By name, all but the last, which is `expert` in every game."""
    spec, names = engine.spec, LEVEL_NAMES[:-1]
    if spec.levels is None:
        looking = [Level(dict.fromkeys(engine.decisions, each)) for each in _PLAIN_LOOKAHEADS]
        return dict(zip(names, [Level(usual=most_points), Level(), *looking], strict=True))
    levels: Sequence[Level] = spec.load(spec.levels)
    with blamed(spec.name, "levels"):
        if len(levels) != len(names) or not all(isinstance(each, Level) for each in levels):
            raise TypeError(f"expected {len(names)} of Level")
    return dict(zip(names, levels, strict=True))


def quick_levels(engine: Engine[Any, Any]) -> list[str]:
    """Those that don't search, and so answer at once."""
    return [name for name, level in levels_of(engine).items() if not level.searches]


def best_by(view: View, rate: Callable[[Any], float], reason: Callable[[Any], Text]) -> Reasons:
    """A strategy's answer: the moves that are rated highest."""
    ratings = {notation: rate(move) for notation, move in view.moves.items()}
    least = max(ratings.values()) - 1e-9
    best = [notation for notation, rating in ratings.items() if rating >= least]
    return Reasons(best, lambda notation: reason(view.moves[notation]))


def standard_among(view: View, is_seen: Callable[[Any], bool], oversight: Text) -> Mapping[str, Text]:
    """What `standard` makes of the options that are seen. The reason begins with the `oversight`."""
    seen = {notation: move for notation, move in view.moves.items() if is_seen(move)}
    if len(seen) in (0, len(view.moves)):
        return liked_by("standard", view)
    narrowed = copy.copy(view)
    narrowed.moves = seen
    liked = liked_by("standard", narrowed)
    return Reasons(list(liked), lambda notation: joined(" ", oversight, liked[notation]))
