"""A beginner's play: buy what you can afford, collect what you have most of, develop before all else."""

from collections.abc import Sequence
from typing import Any

from mcnb.games.million_club.bots.holdings import Holding, holding
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.engine import moves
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
    seat, appeals = state.agenda[-1].seat, []
    if state.agenda[-1].kind == "place":
        spare, own = glance.spare_cash(state, seat), holding(state.industries[seat])
        first = len(state.agenda) * len(options) % (len(noise) - len(options))
        for place, move in enumerate(options, first):
            appeals.append(_place_appeal(state, move.disc, move.sector, spare, own) + noise[place])
    else:
        for move in options:
            appeals.append(_appeal(state, seat, move))
    return options[appeals.index(max(appeals))]


def _place_appeal(state: State, disc: str, sector: str, spare: int, own: Holding) -> float:
    if disc == "lobby":
        room = own.room[sector]
        return room if room < 2 else min(room, len(state.pawns_in(disc, sector)) + 1.5)
    if disc == "exchange":
        return _MILLION_APPEAL * state.net_gain(state.agenda[-1].seat, state.margin(sector))
    if disc == "intrigue":
        return _INTRIGUE_APPEAL
    return _CARD_APPEAL[disc] if spare >= state.rules.card_cost(disc) else -1.0


def _appeal(state: State, seat: int, move: Any) -> float:
    match type(move):  # far quicker than patterns of classes
        case moves.Develop | moves.Boost:
            appeal: float = 10 + move.industry.value
        case moves.Withdraw | moves.Lower:
            appeal = move.industry.value
        case moves.Pass | moves.Discard:
            appeal = 0
        case moves.Buy | moves.Choose:
            appeal = 1 + holding(state.industries[seat]).cards.get(
                move.card, state.colonies[seat].count(move.card)
            )
        case moves.Pick:
            appeal = _INTRIGUES.index(move.intrigue)
        case moves.Takeover:
            appeal = 1 + holding(state.industries[seat]).cards[move.industry.type] + 1 / move.industry.value
        case moves.Relocate:
            spare, own = glance.spare_cash(state, seat), holding(state.industries[seat])
            appeal = _place_appeal(state, move.disc, move.sector, spare, own)
        case moves.Dump:
            appeal = move.target.value - move.industry.value
        case moves.SwapColonies:
            appeal = state.colonies[seat].count(move.theirs) - state.colonies[seat].count(move.mine) + 0.5
        case moves.Inspect:
            appeal = len(state.colonies[move.rival])
        case _:
            appeal = move.player == seat
    return appeal
