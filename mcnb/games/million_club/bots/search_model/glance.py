"""Quick looks at a table, in coarse steps, from which move features are made."""

from functools import lru_cache

from mcnb.games.million_club.bots.holdings import INDEX, clip
from mcnb.games.million_club.engine.components import TYPES, HouseRules
from mcnb.games.million_club.engine.state import PAWN, State

ByType = tuple[int, ...]

LAST = 0
_STAGES = (LAST, 1, 2, 3, 3, 4, 4)  # by the number of rounds after this one
_PURSES = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5)  # by cash
_NO_EXPOSURE = dict.fromkeys(TYPES, 0)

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


@lru_cache(maxsize=4096)
def leads(cards: tuple[ByType, ...], seat: int) -> ByType:
    """The seat's cards less those of the rival who has most, from -3 to 2. `cards` are by seat."""
    return _leads(cards[seat], tuple(map(max, (0, 0, 0), *cards[:seat], *cards[seat + 1 :])))


@lru_cache(maxsize=4096)
def _leads(own: ByType, most: ByType) -> ByType:
    return tuple([clip(mine - theirs, -3, 2) for mine, theirs in zip(own, most, strict=True)])


def exposure(state: State, seat: int) -> dict[str, int]:
    """By type: what the seat's pawns on the Exchange gain if its price rises by 1."""
    gains = _NO_EXPOSURE
    if state.phase in ("placement", "lobby", "intrigue"):
        for owner, sector in state.pawns["exchange"]:
            if owner == seat:
                gains = gains.copy()
                gains[sector] += 1
                gains[state.rules.supplier(sector)] -= 1
    return gains


def spare_cash(state: State, seat: int) -> int:
    """The cash that is left once the seat's pawns have bought their cards, before the Exchange pays."""
    cash, phase = state.cash[seat], state.phase
    if phase == "round-end" or phase == "industries":
        return cash
    pawns, pawn = state.pawns, PAWN[seat][""]
    if phase in ("placement", "lobby", "intrigue"):
        cash -= state.rules.colony_cost * pawns["colonies"].count(pawn)
    return cash - state.rules.industry_cost * pawns["industries"].count(pawn)
