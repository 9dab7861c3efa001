"""A beginner's play: buy what you can afford, collect what you have most of, develop before all else."""

from collections.abc import Sequence
from typing import Any

from mcnb.games.million_club.bots.holdings import Holding, holding
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.state import State

_CARD_APPEAL = {"industries": 3.0, "colonies": 2.0}
_INTRIGUE_APPEAL = 1.5
_MILLION_APPEAL = 0.3
_INTRIGUES = (  # the least liked first
    "colonial-unrest",
    "dumping",
    "colonial-contract",
    "capital-increase",
    "racket",
    "unfair-competition",
    "expansion",
    "capitalisation",
)


def choose(state: State, options: Sequence[Any], noise: Sequence[float]) -> Any:
    """The most appealing option. Only placing a pawn is open to noise."""
    seat = state.agenda[-1].seat
    if state.agenda[-1].kind == "place":
        spare, own = glance.spare_cash(state, seat), holding(state.industries[seat])
        moods = noise[len(state.agenda) * len(options) % (len(noise) - len(options)) :]
        appeals = [
            _place_appeal(state, disc, sector, spare, own) + mood
            for (disc, sector, _), mood in zip(options, moods, strict=False)
        ]
    else:
        appeals = [_appeal(state, seat, move) for move in options]
    return options[appeals.index(max(appeals))]


def _place_appeal(state: State, disc: str, sector: str, spare: int, own: Holding) -> float:
    if disc == "lobby":
        return min(own.room[sector], len(state.pawns_in(disc, sector)) + 1.5)
    if disc == "exchange":
        return _MILLION_APPEAL * state.net_gain(state.agenda[-1].seat, state.margin(sector))
    if disc == "intrigue":
        return _INTRIGUE_APPEAL
    return _CARD_APPEAL[disc] if spare >= state.rules.card_cost(disc) else -1.0


def _appeal(state: State, seat: int, move: Move) -> float:
    """Passing and discarding have none."""
    cards, colonies = holding(state.industries[seat]).cards, state.colonies[seat]
    match move:
        case moves.Develop() | moves.Boost():
            return 10 + move.industry.value
        case moves.Withdraw() | moves.Lower():
            return move.industry.value
        case moves.Buy() | moves.Choose():
            return 1 + cards.get(move.card, colonies.count(move.card))
        case moves.Pick():
            return _INTRIGUES.index(move.intrigue)
        case moves.Takeover():
            return 1 + cards[move.industry.type] + 1 / move.industry.value
        case moves.Relocate():
            spare, own = glance.spare_cash(state, seat), holding(state.industries[seat])
            return _place_appeal(state, move.disc, move.sector, spare, own)
        case moves.Dump():
            return move.target.value - move.industry.value
        case moves.SwapColonies():
            return colonies.count(move.theirs) - colonies.count(move.mine) + 0.5
        case moves.Inspect():
            return len(state.colonies[move.rival])
        case moves.Start():
            return move.player == seat
    return 0
