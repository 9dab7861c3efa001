"""What regions, prices and influence are worth to a seat, in victory points."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from mcnb.games.heart_of_africa.components import AFRICA
from mcnb.games.heart_of_africa.moves import Lower, Raise
from mcnb.games.heart_of_africa.state import State

T = TypeVar("T")

INFLUENCE = 0.6  # what it gives for one influence
TURN = 10  # the points of a usual turn
MAX_HORIZON = 2.5
STAYING = 0.7  # the part of a neutral's penalty that a palaver won't get rid of


def horizon(state: State) -> float:
    """How many scorings a gain on the map is likely to count in, this one included."""
    turns = (state.rules.target - state.points[state.standings[0]]) / TURN
    if limit := state.rules.round_limit:
        turns = min(turns, 1 + (limit - state.round) / state.players)
    return min(max(turns, 1), MAX_HORIZON)


def income(state: State, region: str) -> int:
    """What controlling the region scores, neutrals aside."""
    box = state.components
    points = state.prices[state.tiles.get(region, AFRICA)]
    if region in state.posts:
        points += box.scoring.per_post + box.scoring.most_posts // 3
    return points + box.scoring.heart if region == box.heart else points


def holding(state: State, region: str) -> float:
    """The same less the neutrals, of which a single one may well be talked away."""
    neutrals = state.neutrals.get(region, 0)
    penalty = state.components.scoring.per_neutral * (STAYING if neutrals == 1 else neutrals)
    return income(state, region) + penalty


def shift_gains(state: State, seat: int) -> dict[str, float]:
    """By exchange marker, what a step up brings `seat` in a scoring, less what it brings the usual rival."""
    gains, share = dict.fromkeys(state.prices, 0.0), -0.7 / (state.players - 1)
    for other, traders in enumerate(state.traders):
        for region in traders:
            gains[state.tiles.get(region, AFRICA)] += 1 if other == seat else share
    return gains


def shift_gain(gains: dict[str, float], move: Raise | Lower) -> float:
    return gains[move.commodity] if isinstance(move, Raise) else -gains[move.commodity]


def best(options: Sequence[T], rate: Callable[[T], float]) -> list[T]:
    ratings = [rate(option) for option in options]
    top = max(ratings)
    return [option for option, rating in zip(options, ratings, strict=True) if rating == top]
