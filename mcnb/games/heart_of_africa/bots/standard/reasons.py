"""Why `standard` plays a move. No reason depends on a bonus marker in hand or on a stake."""

from mcnb.core.frozen import shared
from mcnb.core.text import Text
from mcnb.games.heart_of_africa.bots.standard.bidding import turn_worth
from mcnb.games.heart_of_africa.engine.moves import Bid, Move, is_public
from mcnb.games.heart_of_africa.engine.state import NOBODY, State
from mcnb.games.heart_of_africa.engine.words import say


def reason(state: State, move: Move, is_liked: bool) -> Text:
    step = state.agenda[-1]
    if not is_public(move):
        return say("reason.stake")
    if not is_liked and step.kind != "bonus":
        return say("reason.forbidden")
    if step.kind == "bid":
        key = "reason.bid" if isinstance(move, Bid) else "reason.no-bid"
        if step.seat == state.standings[-1] and not any(state.bids):
            key = "reason.free-turn"
        return say(key, worth=round(turn_worth(state, step.seat)))
    if step.kind == "send":
        whose = "neutrals" if step.owner == NOBODY else "own" if step.owner == step.seat else "rival"
        return say(f"reason.send.{whose}")
    return _usual(step.kind, type(move).__name__)


@shared
def _usual(decision: str, move: str) -> Text:
    key = f"reason.{decision}.{move}"
    return say(key if key in say.templates else f"reason.{decision}")
