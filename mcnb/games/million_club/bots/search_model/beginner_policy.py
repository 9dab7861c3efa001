"""A beginner's play: buy what you can afford, collect what you have most of, develop before all else."""

from collections.abc import Sequence
from operator import add
from typing import Any

from mcnb.core.frozen import few
from mcnb.games.million_club.bots.holdings import INDEX, holding
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.layout import STAY, layout
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.state import State

_PLAIN_KINDS = frozenset(
    ["rotation", "expansion", "intrigue", "capital-increase", "unfair-competition", "lower"]
)
_INDUSTRY_APPEAL, _COLONY_APPEAL, _INTRIGUE_APPEAL, _TOO_DEAR = 3.0, 2.0, 1.5, -1.0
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
    step = state.agenda[-1]
    if step.kind in _PLAIN_KINDS:
        return max(options, key=_plain_appeals)
    if step.kind == "place":
        first = len(state.agenda) * len(options) % (len(noise) - len(options))
        appeals = [*map(add, _place_appeals(state, step.seat, options), noise[first : first + len(options)])]
    elif step.kind == "lobbyist":
        appeals = _place_appeals(state, step.seat, options)
    else:
        appeals = []
        for move in options:
            appeals.append(0 if type(move) is moves.Discard else _appeal(state, step.seat, move))
    return options[appeals.index(max(appeals))]


def _place_appeals(state: State, seat: int, options: Sequence[Any]) -> list[float]:
    (discs, order), rules = layout(tuple(options)), state.rules
    spare = glance.spare_cash(state, seat)
    appeals: list[float] = []
    if "lobby" in discs:
        rooms = holding(state.industries[seat]).room
        for sector, index in INDEX.items():
            room = rooms[index]
            appeals.append(room if room < 2 else min(room, len(state.pawns_in("lobby", sector)) + 1.5))
    if "intrigue" in discs:
        appeals.append(_INTRIGUE_APPEAL)
    if "colonies" in discs:
        appeals.append(_COLONY_APPEAL if spare >= rules.colony_cost else _TOO_DEAR)
    if "exchange" in discs:
        for margin in state.margins():
            appeals.append(_MILLION_APPEAL * (state.net_gain(seat, margin) if rules.own else margin))
    if "industries" in discs:
        appeals.append(_INDUSTRY_APPEAL if spare >= rules.industry_cost else _TOO_DEAR)
    if STAY in discs:
        appeals.append(0)
    return [*map(appeals.__getitem__, order)] if order else appeals


def _plain_appeal(move: Any) -> float:
    """Of a move whose table doesn't matter."""
    match type(move):
        case moves.Develop | moves.Boost:
            appeal: float = 10 + move.industry.value
        case moves.Withdraw | moves.Lower:
            appeal = move.industry.value
        case moves.Pick:
            appeal = _INTRIGUES.index(move.intrigue)
        case _:
            appeal = 0
    return appeal


_plain_appeals = few(_plain_appeal)  # these moves are few


def _appeal(state: State, seat: int, move: Any) -> float:
    match type(move):  # far quicker than patterns of classes
        case moves.Buy | moves.Choose if move.card in INDEX:
            appeal: float = 1 + holding(state.industries[seat]).cards[INDEX[move.card]]
        case moves.Buy | moves.Choose:
            appeal = 1 + state.colonies[seat].count(move.card)
        case moves.Pass:
            appeal = 0
        case moves.Takeover:
            cards = holding(state.industries[seat]).cards[INDEX[move.industry.type]]
            appeal = 1 + cards + 1 / move.industry.value
        case moves.Dump:
            appeal = move.target.value - move.industry.value
        case moves.SwapColonies:
            appeal = state.colonies[seat].count(move.theirs) - state.colonies[seat].count(move.mine) + 0.5
        case moves.Inspect:
            appeal = len(state.colonies[move.rival])
        case _:
            appeal = move.player == seat
    return appeal
