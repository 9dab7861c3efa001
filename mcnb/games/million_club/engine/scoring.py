"""MC-9: the seven parts of the score. A colony that is "?" counts as a card and as nothing more."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import inf

from mcnb.core.events import HIDDEN
from mcnb.core.scores import Score, ranks
from mcnb.games.million_club.engine.components import REGIONS, TYPES, Industry
from mcnb.games.million_club.engine.state import State, sole_leader

PARTS = {
    "industries": "MC-9.1",
    "market_leader": "MC-9.2",
    "consortium": "MC-9.3",
    "colonies": "MC-9.4",
    "dominance": "MC-9.5",
    "globalisation": "MC-9.6",
    "wealth": "MC-9.7",
}
SET_POINTS = 2

Cards = Sequence[Sequence[str]]  # by seat: the type of each industry, or the region of each colony


def industry_types(state: State) -> list[list[str]]:
    return [[industry.type for industry in industries] for industries in state.industries]


def majorities(cards: Cards, kinds: Sequence[str], seat: int) -> dict[str, int]:
    """MC-9.2, MC-9.5: the kinds of which `seat` alone has the most cards, and how many."""
    return _majorities(cards, kinds)[seat]


_leader = lru_cache(maxsize=1024)(sole_leader)


def _majorities(cards: Cards, kinds: Sequence[str]) -> list[dict[str, int]]:
    led: list[dict[str, int]] = [{} for _ in cards]
    by_kind = zip(*[map(own.count, kinds) for own in cards], strict=False)
    for kind, counts in zip(kinds, by_kind, strict=False):
        if (leader := _leader(counts)) is not None:
            led[leader][kind] = counts[leader]
    return led


def full_sets(own: Sequence[str], kinds: Sequence[str]) -> int:
    """MC-9.3, MC-9.6."""
    return min(map(own.count, kinds))


def parts(state: State, seat: int) -> dict[str, int]:
    return _parts(state, [seat])[0]


def parts_by_seat(state: State) -> list[dict[str, int]]:
    return _parts(state, range(state.players))


def _parts(state: State, seats: Iterable[int]) -> list[dict[str, int]]:
    values, types = zip(*map(_value_and_types, state.industries), strict=True)
    by_type, by_region = _bonuses(types, TYPES), _bonuses(tuple(state.colonies), REGIONS)
    return [
        {
            "industries": values[seat],
            "market_leader": by_type[seat][0],
            "consortium": by_type[seat][1],
            "colonies": len(state.colonies[seat]),
            "dominance": by_region[seat][0],
            "globalisation": by_region[seat][1],
            "wealth": state.cash[seat] // state.rules.cash_per_point,
        }
        for seat in seats
    ]


@lru_cache(maxsize=1024)
def _value_and_types(industries: tuple[Industry, ...]) -> tuple[int, tuple[str, ...]]:
    return sum([card.value for card in industries]), tuple([card.type for card in industries])


@lru_cache(maxsize=1024)
def _bonuses(cards: tuple[tuple[str, ...], ...], kinds: tuple[str, ...]) -> list[tuple[int, int]]:
    """By seat: the points for its majorities, and for its full sets."""
    return [
        (sum(led.values()), SET_POINTS * full_sets(own, kinds))
        for own, led in zip(cards, _majorities(cards, kinds), strict=True)
    ]


def scores(state: State) -> list[Score]:
    """MC-9.8: most points, then most cash."""
    points = parts_by_seat(state)
    places = ranks([(sum(each.values()), cash) for each, cash in zip(points, state.cash, strict=True)])
    return [Score(each, rank, state.estimate) for each, rank in zip(points, places, strict=True)]


def rests_on_a_guess(state: State, part: str) -> bool:
    if part == "wealth":
        return any(guess.cash for guess in state.guesses)
    return part in ("dominance", "globalisation") and any(guess.colonies for guess in state.guesses)


def sure_dominance(state: State, seat: int) -> dict[str, int]:
    """The regions that `seat` dominates whatever the rivals' unseen colonies are."""
    unseen = state.unowned("colonies")
    return {
        region: count
        for region, count in majorities(state.colonies, REGIONS, seat).items()
        if all(
            count
            > state.colonies[rival].count(region) + min(state.colonies[rival].count(HIDDEN), unseen[region])
            for rival in state.rivals(seat)
        )
    }


def sure_parts(state: State, seat: int) -> dict[str, int]:
    """The least that each part can be."""
    wealth = state.cash_bounds(seat)[0] // state.rules.cash_per_point
    return parts(state, seat) | {"dominance": sum(sure_dominance(state, seat).values()), "wealth": wealth}


def sure_points(state: State) -> list[int]:
    return [sum(sure_parts(state, seat).values()) for seat in range(state.players)]


def best_parts(state: State, seat: int) -> dict[str, int]:
    """The most that each part can be, by itself."""
    best = parts(state, seat) | {"wealth": state.cash_bounds(seat)[1] // state.rules.cash_per_point}
    own, left = state.colonies[seat], state.unowned("colonies")
    if not (unseen := own.count(HIDDEN)):
        return best

    def lacking(wanted: Mapping[str, int]) -> float:
        """How many of the unseen cards it takes to have so many of each region."""
        counts = {region: max(count - own.count(region), 0) for region, count in wanted.items()}
        return sum(count if count <= left[region] else inf for region, count in counts.items())

    to_lead = {r: 1 + max(state.colonies[rival].count(r) for rival in state.rivals(seat)) for r in REGIONS}
    best["dominance"] = max(
        sum(map(own.count, led)) + min(unseen, sum(left[region] for region in led))
        for size in range(len(REGIONS) + 1)
        for led in combinations(REGIONS, size)
        if lacking({region: to_lead[region] for region in led}) <= unseen
    )
    sets = max(count for count in range(len(own)) if lacking(dict.fromkeys(REGIONS, count)) <= unseen)
    return best | {"globalisation": SET_POINTS * sets}
