"""IM-11.2, IM-11.3: the score and its tie-break."""

from mcnb.core.scores import Score, ranks
from mcnb.games.imperial.engine.components import INTEREST, NATIONS
from mcnb.games.imperial.engine.state import State

PARTS = ("cash", *NATIONS)


def holdings(state: State, seat: int) -> tuple[tuple[str, int, int], ...]:
    """For each nation in which the seat has bonds: the nation, their interest and the power factor."""
    interest = {nation: state.interest(nation)[seat] for nation in NATIONS}
    return tuple((nation, amount, state.factor(nation)) for nation, amount in interest.items() if amount)


def parts(state: State, seat: int) -> dict[str, int]:
    bonds = {nation: state.interest(nation)[seat] * state.factor(nation) for nation in NATIONS}
    return {"cash": state.cash[seat], **bonds}


def totals(state: State) -> list[int]:
    """By seat."""
    points = state.cash.copy()
    for nation, bonds in state.bonds.items():
        factor = state.factor(nation)
        for price, seat in bonds.items():
            points[seat] += INTEREST[price] * factor
    return points


def by_strength(state: State) -> list[str]:
    """R15: equally strong nations stay in their order."""
    return sorted(NATIONS, key=lambda nation: -state.power[nation])


def scores(state: State) -> list[Score]:
    credits = [state.credits(nation) for nation in by_strength(state)]
    places = ranks(list(zip(totals(state), *credits, strict=True)))
    return [Score(parts(state, seat), rank) for seat, rank in enumerate(places)]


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
