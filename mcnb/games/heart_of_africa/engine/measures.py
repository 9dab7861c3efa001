"""What a simulation records of a table, beyond the score. The keys are the columns of its rows."""

from mcnb.games.heart_of_africa.engine import moves
from mcnb.games.heart_of_africa.engine.components import AFRICA, EXCHANGE
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import say, word

_CHOICES: dict[type, str] = {
    moves.Bid: "bid",
    moves.Walk: "move",
    moves.WalkWholesaler: "move",
    moves.Place: "place",
    moves.Raise: "shift",
    moves.Lower: "shift",
    moves.Play: "function",
    moves.FaceRival: "palaver",
    moves.FaceNeutrals: "palaver",
}

PRICE_NAMES = {marker: word(marker) for marker in EXCHANGE}
CHOICE_NAMES = {choice: say(f"choice.{choice}") for choice in _CHOICES.values()}


def choice(move: moves.Move) -> str | None:
    return _CHOICES.get(type(move))


def market(state: State) -> dict[str, int]:
    """The exchange, and the pool."""
    return {marker: state.prices[marker] for marker in EXCHANGE} | {"pool": state.pool}


def assets(state: State, seat: int) -> dict[str, int]:
    """The influence, and for each exchange marker what the seat's regions of that kind are worth."""
    kinds = [state.tiles.get(region, AFRICA) for region in state.controlled(seat)]
    values = {f"{marker}_value": kinds.count(marker) * state.prices[marker] for marker in EXCHANGE}
    return {"cash": state.influence[seat], **values}
