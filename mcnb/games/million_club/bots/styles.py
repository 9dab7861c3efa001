"""Bots for experiments: `standard` with a leaning. Each sees extra points in the moves that it is fond of."""

from collections.abc import Callable

from mcnb.core.bots import Strategy
from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.bots.reasons import reason
from mcnb.games.million_club.bots.standard import best
from mcnb.games.million_club.engine.components import REGIONS, TYPES
from mcnb.games.million_club.engine.moves import Buy, Develop, Move, Pick, Place, Relocate, Takeover, Withdraw
from mcnb.games.million_club.engine.words import say

LEANING = 3.0  # points

# How fond a style is of a move, from 0 to 1.
Fondness = Callable[[Rater, Move], float]


def _would_buy(rater: Rater, deck: str) -> bool:
    worth = rater.worth
    return worth.budget(deck) >= worth.rules.card_cost(deck) and any(worth.purchases(deck))


def industrialist(rater: Rater, move: Move) -> float:
    """Buys industries, takes them over and builds them up."""
    match move:
        case Place("industries") | Relocate(_, "industries"):
            return _would_buy(rater, "industries")
        case Buy(card):
            return card in TYPES
        case Takeover() | Develop() | Pick("capital-increase" | "expansion"):
            return 0.3
    return 0


def colonist(rater: Rater, move: Move) -> float:
    """Buys colonies, in the draft and by contract."""
    match move:
        case Place("colonies") | Relocate(_, "colonies"):
            return _would_buy(rater, "colonies")
        case Buy(card):
            return card in REGIONS
        case Pick("colonial-contract"):
            return rater.worth.intrigue("colonial-contract") > 0
    return 0


def speculator(rater: Rater, move: Move) -> float:
    """Goes to the Exchange whenever a margin is positive, and moves prices to widen its own."""
    match move:
        case Place("exchange", sector) | Relocate(_, "exchange", sector):
            return rater.state.net_gain(rater.seat, rater.state.margin(sector)) > 0
        case Develop(card):
            return rater.worth.price_effect(card.type, +1) > 0
        case Withdraw(card):
            return rater.worth.price_effect(card.type, -1) > 0
    return 0


def strategy(fondness: Fondness) -> Strategy:
    """Where `standard` would play the same, it gives that reason; else it says what its leaning costs."""

    def best_moves(view: View) -> dict[str, Text]:
        rater, reasons = Rater(view.state), {}
        plain = {text: rater.rate(move) for text, move in view.moves.items()}
        leaning = [plain[text] + LEANING * fondness(rater, move) for text, move in view.moves.items()]
        for text in best([*plain], leaning):
            if text in best([*plain], list(plain.values())):
                reasons[text] = reason(rater, view.moves[text], view.spoken_names)
            else:
                given_up = max(round(max(plain.values()) - plain[text], 1), 0.1)
                reasons[text] = say(f"style.{fondness.__name__}", points=float(given_up))
        return reasons

    return best_moves


STYLES = {each.__name__: strategy(each) for each in (industrialist, colonist, speculator)}
