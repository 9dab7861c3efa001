"""What speaks for or against each place for a pawn. Weights that go by the same figures are added up once.

`funds` is the `purse` of a seat's budget. `room` is the levels that it can develop in a sector, up to 6,
or -1 if it has no card there.
"""

from functools import lru_cache
from typing import NamedTuple

from mcnb.core.search_model import MoveWeights
from mcnb.games.million_club.bots.holdings import clip
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import CHAINS, LAST, PURSES, ROOMS
from mcnb.games.million_club.bots.search_model.standing import Standing
from mcnb.games.million_club.engine.components import PAWNS

LOBBYIST = -1  # the turn that follows all placements
SMALL_LOSS = -2  # a margin that the privilege may make up for

_LATER = (0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4)  # by the number of pawns that are placed after this one
_NO_PURSE = -2

ByRoom = dict[int, float]
ByFundsAndRoom = dict[int, ByRoom]
Gain = dict[bool, dict[int, float]]  # by whether the seat places again, and by its funds


class Company(NamedTuple):
    weights: MoveWeights
    players: int
    again: bool


class Turn:
    """When a pawn is placed. `again` is whether its seat has another to place."""

    def __init__(self, weights: MoveWeights, players: int, stage: int, later: int, again: bool) -> None:
        self.weights, self.players, self.stage, self.later, self.again = weights, players, stage, later, again
        self.company = Company(weights, players, again)
        self.by_rise = {
            rise: weights["exchange-rise", 0 if later == LOBBYIST else rise, later] for rise in range(-2, 3)
        }
        self.by_takeover = {  # by the purse for it, if the pawn would win the privilege
            purse: weights["exchange-takeover", _NO_PURSE if purse is None else purse, later, stage > 2]
            for purse in (None, *PURSES)
        }


_turn = lru_cache(maxsize=1024)(Turn)


@lru_cache(maxsize=256)
def turns(weights: MoveWeights, players: int, stage: int) -> list[Turn]:
    """By the number of pawns that are placed already, and then the `LOBBYIST`'s."""
    to_come = reversed(range(PAWNS * players))
    placing = [_turn(weights, players, stage, _LATER[pawns], pawns >= players) for pawns in to_come]
    return [*placing, _turn(weights, players, stage, LOBBYIST, False)]


@lru_cache(maxsize=4096)
def race(turn: Turn, disc: str, here: Standing) -> float:
    """For the disc's privilege."""
    return (
        turn.weights["race", disc, here.mine, here.most, here.is_open, turn.later, turn.again]
        + turn.weights["race-players", disc, here.gap, here.is_open, turn.players]
    )


@lru_cache(maxsize=4096)
def lobby_pawns(company: Company, is_reversed: bool, here: Standing, exchange: Standing) -> list[ByRoom]:
    """By sector: for the pawns that stand in it, and for those at the Exchange that gain by its price."""
    _, customers = CHAINS[is_reversed]
    own, others = exchange.own, exchange.others
    return [
        _lobby_sector(
            company,
            here.own[sector],
            here.others[sector],
            own[sector] - own[customer],
            others[sector] - others[customer],
        )
        for sector, customer in enumerate(customers)
    ]


@lru_cache(maxsize=1024)
def _lobby_sector(company: Company, mine: int, others: int, exposure: int, rivals: int) -> ByRoom:
    weights, players, again = company
    return {
        room: weights["lobby-room", mine, others, room, again]
        + weights["lobby-company", mine, others, room > 1, players]
        + weights["lobby-price", exposure, mine + others, min(room, 2)]
        + weights["lobby-rivals", rivals, min(room, 1)]
        for room in ROOMS
    }


@lru_cache(maxsize=1024)
def lobby_means(weights: MoveWeights, stage: int, margin: int) -> ByFundsAndRoom:
    return _lobby_means(weights, stage, clip(margin // 4, -2, 3))


@lru_cache(maxsize=256)
def _lobby_means(weights: MoveWeights, stage: int, size: int) -> ByFundsAndRoom:
    return {
        funds: {
            room: weights["lobby-funds", min(room, 1), stage, funds]
            + weights["lobby-margin", size, stage == LAST, room > 0]
            for room in ROOMS
        }
        for funds in PURSES
    }


@lru_cache(maxsize=4096)
def exchange_race(turn: Turn, here: Standing, stopped: int | None) -> float:
    """`stopped` is the purse of a rival whom the pawn would keep from the privilege."""
    purse = _NO_PURSE if stopped is None else stopped
    return (
        race(turn, "exchange", here) + turn.weights["exchange-block", purse, turn.players > 3, turn.later > 0]
    )


@lru_cache(maxsize=1024)
def gain(weights: MoveWeights, stage: int, margin: int) -> Gain:
    """For a margin that is a `SMALL_LOSS` at worst."""
    if margin < SMALL_LOSS:
        return {}
    for_margin = (
        weights["exchange-margin", min(margin, 24), stage == LAST]
        + weights["exchange-stage", min(margin // 3, 5), stage]
    )
    size, time = min(margin // 4, 2), min(stage, 2)
    return {
        again: {funds: for_margin + weights["exchange-funds", size, funds, time, again] for funds in PURSES}
        for again in (False, True)
    }


@lru_cache(maxsize=1024)
def loss(weights: MoveWeights, stage: int, again: bool, paid: int) -> float:
    return weights["exchange-loss", min(paid, 20) // 2, again] + weights["exchange-loss-when", stage]


@lru_cache(maxsize=4096)
def intrigue(turn: Turn, here: Standing, funds: int) -> float:
    return (
        race(turn, "intrigue", here)
        + turn.weights["intrigue-seat", turn.players, here.pawns]
        + turn.weights["intrigue-funds", funds, turn.stage, here.is_ahead]
    )


@lru_cache(maxsize=4096)
def colonies(turn: Turn, here: Standing, cards: int, funds: int) -> float:
    """For a seat that can afford so many `cards`. If it can afford any, its `empire` counts too."""
    weights = turn.weights
    if not cards:
        return weights["colonies-no-cash", here.is_ahead, turn.again, here.mine]
    return (
        race(turn, "colonies", here)
        + weights["colonies-cards", cards, here.is_ahead, turn.later > 0]
        + weights["colonies-funds", funds, turn.stage, turn.again]
        + weights["colonies-players", turn.players, turn.stage]
    )


@lru_cache(maxsize=4096)
def empire(weights: MoveWeights, owned: tuple[str, ...]) -> float:
    return weights["colonies-owned", *glance.empire(owned)]


@lru_cache(maxsize=4096)
def industries(turn: Turn, here: Standing, cards: int, funds: int) -> float:
    """For a seat that can afford so many `cards`. If it can afford any, `one_more_industry` counts too."""
    weights = turn.weights
    if not cards:
        return weights["industries-no-cash", here.is_ahead, turn.again, funds, turn.stage > 2]
    return (
        race(turn, "industries", here)
        + weights["industries-cards", cards, here.is_ahead, turn.later > 0]
        + weights["industries-funds", funds, turn.stage, turn.again]
        + weights["industries-players", turn.players, turn.stage]
    )


@lru_cache(maxsize=1024)
def one_more_industry(
    weights: MoveWeights, stage: int, all_room: int, points: int, fills_a_set: bool
) -> float:
    """`points` are the most that it can bring as a market leader."""
    return (
        weights["industries-room", min(all_room // 2, 4), stage]
        + weights["industries-bonus", min(points, 4), fills_a_set, min(stage, 2)]
    )
