"""What regions, prices and influence are worth to a seat, in victory points."""

from collections.abc import Sequence
from typing import TypeVar

from mcnb.games.heart_of_africa.engine.components import AFRICA
from mcnb.games.heart_of_africa.engine.moves import Lower, Raise
from mcnb.games.heart_of_africa.engine.state import State

T = TypeVar("T")

INFLUENCE = 1.5  # the points that it wants for one influence: about what that buys at an auction
TURN = 9  # the points of a usual turn
MAX_HORIZON = 1.5
STAYING = 0.6  # the part of a single neutral's penalty that a palaver won't get rid of
RIVALS_GAIN = 0.6  # how much it minds a point for the usual rival


def horizon(state: State) -> float:
    """How many scorings a gain on the map is likely to count in, this one included."""
    turns = (state.rules.target - state.points[state.standings[0]]) / TURN
    if limit := state.rules.round_limit:
        turns = min(turns, 1 + (limit - state.round) / state.players)
    return min(max(turns, 1), MAX_HORIZON)


def incomes(state: State) -> dict[str, float]:
    """By region, what controlling it scores, neutrals aside. A post counts a part of the majority."""
    box, prices = state.components, state.prices
    points: dict[str, float] = dict.fromkeys(box.regions, prices[AFRICA])
    for region, commodity in state.tiles.items():
        points[region] = prices[commodity]
    for region in state.posts:
        points[region] += box.scoring.per_post + box.scoring.most_posts / 3
    points[box.heart] += box.scoring.heart
    return points


def holdings(state: State) -> dict[str, float]:
    """The same less the neutrals, of which a single one may well be talked away."""
    points, penalty = incomes(state), state.components.scoring.per_neutral
    for region, neutrals in state.neutrals.items():
        points[region] += penalty * (STAYING if neutrals == 1 else neutrals)
    return points


def spare_traders(state: State, seat: int) -> int:
    """Those beyond the one that holds each region."""
    return sum(state.traders[seat].values()) - len(state.traders[seat])


def shift_gains(state: State, seat: int) -> dict[str, float]:
    """By exchange marker, what a step up brings `seat` in a scoring, less what it brings the usual rival."""
    gains, share = dict.fromkeys(state.prices, 0.0), -RIVALS_GAIN / (state.players - 1)
    for other, traders in enumerate(state.traders):
        for region in traders:
            gains[state.tiles.get(region, AFRICA)] += 1 if other == seat else share
    return gains


def shift_gain(gains: dict[str, float], move: Raise | Lower) -> float:
    return gains[move.commodity] if isinstance(move, Raise) else -gains[move.commodity]


def best(options: Sequence[T], ratings: Sequence[float]) -> list[T]:
    top = max(ratings)
    return [option for option, rating in zip(options, ratings, strict=True) if rating == top]
