"""What regions, prices and influence are worth to a seat, in victory points."""

from collections.abc import Sequence
from typing import TypeVar

from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.bots.standard.memory import kept_while_same
from mcnb.games.heart_of_africa.engine.components import AFRICA
from mcnb.games.heart_of_africa.engine.moves import Lower, Raise
from mcnb.games.heart_of_africa.engine.scoring import control_points, region_points
from mcnb.games.heart_of_africa.engine.state import State

T = TypeVar("T")

INFLUENCE = 1.5  # the points that it wants for one influence: about what that buys at an auction
TURN = 9  # the points of a usual turn
MAX_HORIZON = 1.5
STAYING = 0.6  # the chance that a single neutral stays, since it may well be talked away
RIVALS_GAIN = 0.6  # how much it minds a point for the usual rival


def horizon(state: State) -> float:
    """How many scorings a gain on the map is likely to count in, this one included."""
    rules = state.rules
    rounds = rules.round_limit - state.round if rules.round_limit else None
    return _horizon(rules.target - state.points[state.standings[0]], rounds, len(state.points))


@shared
def _horizon(points: int, rounds: int | None, players: int) -> float:
    """With so many points to go, and so many rounds after this one."""
    turns = points / TURN if rounds is None else min(points / TURN, 1 + rounds / players)
    return min(max(turns, 1), MAX_HORIZON)


def incomes(state: State) -> dict[str, float]:
    """By region, what controlling it scores, neutrals aside. A post counts a part of the majority."""
    points: dict[str, float] = {**region_points(state)}
    share = state.components.scoring.most_posts / 3
    for region in state.posts:
        points[region] += share
    return points


def _holdings(state: State) -> dict[str, float]:
    """The same less the neutrals."""
    points, penalty = incomes(state), state.components.scoring.per_neutral
    for region, neutrals in state.neutrals.items():
        points[region] += penalty * (neutrals if neutrals > 1 else STAYING)
    return points


def _land_and_prices(state: State) -> object:
    return state.neutrals.copy(), state.prices.copy(), state.posts, state.tiles, state.components


holdings = kept_while_same(_holdings, _land_and_prices)


def holding(state: State, region: str) -> float:
    """One of the `holdings`."""
    values, neutrals = state.components.scoring, state.neutrals.get(region, 0)
    income = control_points(state, region) + (values.most_posts / 3 if region in state.posts else 0)
    return income + values.per_neutral * (STAYING if neutrals == 1 else neutrals)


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


def most_from_a_shift(state: State, seat: int) -> float:
    """What it would bring if all its regions, or all its rivals', went by one exchange marker."""
    own = len(state.traders[seat])
    return max(own, (sum(map(len, state.traders)) - own) * RIVALS_GAIN / (len(state.traders) - 1))


def shift_gain(gains: dict[str, float], move: Raise | Lower) -> float:
    return gains[move.commodity] if isinstance(move, Raise) else -gains[move.commodity]


def best(options: Sequence[T], ratings: Sequence[float]) -> list[T]:
    top = max(ratings)
    if ratings.count(top) == 1:
        return [options[ratings.index(top)]]
    return [option for option, rating in zip(options, ratings, strict=True) if rating == top]
