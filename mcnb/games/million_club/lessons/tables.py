"""Short ways to write a position. The learner is Yellow, and the rivals are Blue and Red."""

from mcnb.games.million_club.engine.interface import MillionClub
from mcnb.teach import Position, Text, Value, after

YOU, BLUE, RED = 0, 1, 2
NAMES: dict[Value, Text] = {seat: MillionClub.seat_names[seat] for seat in (YOU, BLUE, RED)}


def player(cash: int, industries: str, colonies: str) -> Position:
    return {"cash": cash, "industries": industries.split(), "colonies": colonies.split()}


def table(*players: Position, **keys: object) -> Position:
    return {"game": "million-club", "players": list(players), **keys}


def placed(position: Position, *places: str) -> Position:
    """After pawns have gone to these places, in turn."""
    return after(position, *(f"place {place}" for place in places))


def stacked(position: Position, **decks: str) -> Position:
    return {**position, "decks": {deck: cards.split() for deck, cards in decks.items()}}
