"""What a simulation records of a table, beyond the score. The keys are the columns of its rows."""

from mcnb.games.million_club.engine.components import DISCS, TYPES
from mcnb.games.million_club.engine.moves import Move, Place
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word

_COLUMNS = {type: type.replace("-", "_") for type in TYPES}

PRICE_NAMES = {column: word(type) for type, column in _COLUMNS.items()}
CHOICE_NAMES = {disc: word(disc) for disc in DISCS}


def choice(move: Move) -> str | None:
    """The disc on which a pawn is placed."""
    return move.disc if isinstance(move, Place) else None


def market(state: State) -> dict[str, int]:
    """Each type's share price, and its margin."""
    prices = {column: state.prices[type] for type, column in _COLUMNS.items()}
    return prices | {f"{column}_margin": state.margin(type) for type, column in _COLUMNS.items()}


def assets(state: State, seat: int) -> dict[str, int]:
    """The cash, and for each type the value of the seat's industries: its part of the share price."""
    values = {
        f"{column}_value": sum(card.value for card in state.industries[seat] if card.type == type)
        for type, column in _COLUMNS.items()
    }
    return {"cash": state.cash[seat], **values}
