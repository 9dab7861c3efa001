"""Quick looks at a table, in coarse steps, from which move features are made."""

from collections.abc import Sequence

from mcnb.games.million_club.bots.holdings import INDEX, Holding, highest
from mcnb.games.million_club.engine.components import TYPES, HouseRules
from mcnb.games.million_club.engine.state import PAWN, State

ByType = tuple[int, ...]

LAST = 0
_STAGES = (LAST, 1, 2, 3, 3, 4, 4)  # by the number of rounds after this one
_PURSES = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5)  # by cash

# By whether the cycle is reversed: each type's supplier, and each one's customer, as indices.
CHAINS = {
    rules.reverse_cycle: [
        [INDEX[other(type)] for type in TYPES] for other in (rules.supplier, rules.customer)
    ]
    for rules in (HouseRules(), HouseRules(reverse_cycle=True))
}


def stage(state: State) -> int:
    """From `LAST` in the last round up to 5 in the first ones."""
    left = len(state.rules.closed_discs) - state.round
    return _STAGES[left] if left < len(_STAGES) else 5


def purse(cash: int) -> int:
    """From -1 for a debt up to 6 for plenty."""
    return -1 if cash < 0 else _PURSES[cash] if cash < len(_PURSES) else 6


def wealth_change(state: State, seat: int, amount: int) -> int:
    """The points that `amount` would make if the game ended now."""
    cash, per_point = state.cash[seat], state.rules.cash_per_point
    return (cash + amount) // per_point - cash // per_point


def leads(holdings: Sequence[Holding], seat: int) -> ByType:
    """The seat's cards less those of the rival who has most."""
    cards = [each.by_type for each in holdings]
    (one, two, three), (first, second, third) = cards.pop(seat), highest(cards)
    return one - first, two - second, three - third


def exposure(state: State, seat: int) -> ByType:
    """What the seat's pawns on the Exchange gain if a price rises by 1."""
    if state.phase not in ("lobby", "intrigue", "placement"):
        return 0, 0, 0
    gains = [0, 0, 0]
    for owner, sector in state.pawns["exchange"]:
        if owner == seat:
            gains[INDEX[sector]] += 1
            gains[INDEX[state.rules.supplier(sector)]] -= 1
    return tuple(gains)


def spare_cash(state: State, seat: int) -> int:
    """The cash that is left once the seat's pawns have bought their cards, before the Exchange pays."""
    cash, phase = state.cash[seat], state.phase
    if phase == "round-end" or phase == "industries":
        return cash
    pawns, pawn = state.pawns, PAWN[seat][""]
    if phase in ("placement", "lobby", "intrigue"):
        cash -= state.rules.colony_cost * pawns["colonies"].count(pawn)
    return cash - state.rules.industry_cost * pawns["industries"].count(pawn)
