"""Quick looks at a table, in coarse steps, from which move features are made."""

from collections.abc import Sequence

from mcnb.games.million_club.bots.holdings import Holding, clip
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.state import State

LAST = 0
_STAGES = (LAST, 1, 2, 3, 3, 4, 4)  # by the number of rounds after this one
_PURSES = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5)  # by cash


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


def leads(holdings: Sequence[Holding], seat: int) -> dict[str, int]:
    """By type: the seat's cards less those of the rival who has most, from -3 to 2."""
    own, rivals = holdings[seat].cards, [each.cards for each in (*holdings[:seat], *holdings[seat + 1 :])]
    return {type: clip(own[type] - max([cards[type] for cards in rivals]), -3, 2) for type in TYPES}


def exposure(state: State, seat: int) -> dict[str, int]:
    """By type: what the seat's pawns on the Exchange gain if its price rises by 1."""
    gains = dict.fromkeys(TYPES, 0)
    if state.phase in ("placement", "lobby", "intrigue"):
        for owner, sector in state.pawns["exchange"]:
            if owner == seat:
                gains[sector] += 1
                gains[state.rules.supplier(sector)] -= 1
    return gains


def spare_cash(state: State, seat: int) -> int:
    """The cash that is left once the seat's pawns have bought their cards, before the Exchange pays."""
    rules, pawns, cash = state.rules, state.pawns, state.cash[seat]
    if state.phase in ("placement", "lobby", "intrigue"):
        cash -= rules.colony_cost * pawns["colonies"].count((seat, ""))
    if state.phase not in ("industries", "round-end"):
        cash -= rules.industry_cost * pawns["industries"].count((seat, ""))
    return cash
