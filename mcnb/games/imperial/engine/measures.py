"""What a simulation records of a table, beyond the score. The keys are the columns of its rows."""

from mcnb.core.payments import Account
from mcnb.games.imperial.engine.components import NATIONS, RONDEL
from mcnb.games.imperial.engine.moves import Move, Rondel
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import word

PRICE_NAMES = {nation: word(nation) for nation in NATIONS}
CHOICE_NAMES = {action: word(action) for action in RONDEL}


def choice(move: Move) -> str | None:
    """The action that a government chooses on the rondel."""
    return RONDEL[move.space] if isinstance(move, Rondel) else None


def market(state: State) -> dict[str, int]:
    """Each nation's power points, which set what its bonds are worth, and its treasury."""
    return state.power | {f"{nation}_treasury": money for nation, money in state.treasury.items()}


def assets(state: State, seat: int) -> dict[str, int]:
    """The cash, the credit in each nation, and how many of them the seat governs."""
    credits = {f"{nation}_value": state.credits(nation)[seat] for nation in NATIONS}
    return {"cash": state.cash[seat], **credits, "governments": len(state.governed_by(seat))}


def accounts(state: State) -> dict[Account, int | None]:
    """The players' cash, and each nation's treasury."""
    return dict([*enumerate(state.cash), *state.treasury.items()])
