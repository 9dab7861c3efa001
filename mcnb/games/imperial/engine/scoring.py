"""IM-11.2, IM-11.3: the score and its tie-break."""

from mcnb.core.scores import Score, ranks
from mcnb.games.imperial.engine.components import NATIONS
from mcnb.games.imperial.engine.state import State

PARTS = ("cash", *NATIONS)
_NO_POINTS = dict.fromkeys(PARTS, 0)


def holdings(state: State, seat: int) -> tuple[tuple[str, int, int], ...]:
    """For each nation in which the seat has bonds: the nation, their interest and the power factor."""
    interest = {nation: bonds.interest[seat] for nation, bonds in state.bonds.items()}
    return tuple((nation, amount, state.factor(nation)) for nation, amount in interest.items() if amount)


def parts(state: State, seat: int) -> dict[str, int]:
    return _parts(state)[seat]


def _parts(state: State) -> list[dict[str, int]]:
    """By seat."""
    parts = [{**_NO_POINTS, "cash": cash} for cash in state.cash]
    for nation, bonds in state.bonds.items():
        if factor := state.factor(nation):
            for seat, own in enumerate(parts):
                own[nation] = bonds.interest[seat] * factor
    return parts


def totals(state: State) -> list[int]:
    """By seat."""
    return [sum(own.values()) for own in _parts(state)]


def by_strength(state: State) -> list[str]:
    """R15: equally strong nations stay in their order."""
    return sorted(NATIONS, key=lambda nation: -state.power[nation])


def scores(state: State) -> list[Score]:
    by_seat, credits = _parts(state), [state.bonds[nation].credits for nation in by_strength(state)]
    places = ranks(list(zip([sum(own.values()) for own in by_seat], *credits, strict=False)))
    return list(map(Score, by_seat, places))


def tie_break(state: State) -> str | None:
    """The nation in which credit settles a tie for the most points, if there is one."""
    points, deciding = totals(state), None
    leaders = [seat for seat, total in enumerate(points) if total == max(points)]
    for nation in by_strength(state):
        credits = state.credits(nation)
        ahead = [seat for seat in leaders if credits[seat] == max(credits[each] for each in leaders)]
        if ahead != leaders:
            leaders, deciding = ahead, nation
    return deciding
