"""The move features of placing a pawn, and of moving one as the Lobbyist."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mcnb.core.search_model import MoveFeature, Situation
from mcnb.games.million_club.bots.holdings import INDEX, cards_by_seat, clip, holding
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import LAST, ByType, purse
from mcnb.games.million_club.engine.components import DISCS, MAX_PLAYERS, TYPES
from mcnb.games.million_club.engine.moves import Move, Place, Relocate
from mcnb.games.million_club.engine.state import Pawn, State, Step, sole_leader

MoveFeatures = tuple[MoveFeature, ...]

_LATER = (0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4)  # by the number of pawns that are placed after this one
_LOBBYIST = -1
_DISC = {disc: index for index, disc in enumerate(DISCS)}
_PLACING = (Place, Relocate)


def placements(state: State, step: Step, options: Sequence[Place]) -> Situation:
    players = len(state.cash)
    later = 2 * players - 1 - sum(map(len, state.pawns.values()))
    return _Turn.features, _turn(state, step.seat, _LATER[later], again=later >= players), options


def relocations(state: State, step: Step, options: Sequence[Move]) -> Situation:
    return _Turn.features, _turn(state, step.seat, _LOBBYIST, again=False), options


def _turn(state: State, seat: int, later: int, *, again: bool) -> "_Turn":
    rules, own, colonies = state.rules, holding(state.industries[seat]), state.colonies[seat]
    margins = gains = tuple(map(state.margin, TYPES))
    incomes = [0] * len(state.cash)
    for owner, sector in state.pawns["exchange"]:
        incomes[owner] += margins[INDEX[sector]]
    if rules.own:
        incomes = [income and state.net(owner, income) for owner, income in enumerate(incomes)]
        gains = tuple([state.net_gain(seat, margin) for margin in margins])
    return _Turn(
        seat,
        later,
        again,
        glance.stage(state),
        tuple(map(state.pawns.__getitem__, DISCS)),
        tuple(state.cash),
        tuple(incomes),
        glance.spare_cash(state, seat) + incomes[seat],
        margins,
        gains,
        tuple(map(rules.supplier, TYPES)),
        glance.exposure(state, seat),
        own.by_type,
        own.room_by_type,
        glance.leads(cards_by_seat(state.industries), seat),
        ("colonies-owned", min(len(colonies), 10), len(set(colonies))),
        rules.colony_cost,
        rules.industry_cost,
    )


class _Turn(NamedTuple):
    """All that a placement goes by."""

    seat: int
    later: int
    again: bool  # whether the seat has another pawn to place
    stage: int
    pawns: tuple[tuple[Pawn, ...], ...]  # by disc
    cash: tuple[int, ...]
    incomes: tuple[int, ...]  # from the Exchange, at today's prices
    budget: int  # the cash left when the seat's pawns so far have earned and spent
    margins: ByType
    gains: ByType  # what own rules leave of them
    suppliers: tuple[str, ...]
    exposure: ByType
    cards: ByType
    room: ByType
    leads: ByType
    colonies_owned: MoveFeature
    colony_cost: int
    industry_cost: int

    def features(self, options: Sequence[Move]) -> list[MoveFeatures]:
        by_disc: dict[str, dict[str, MoveFeatures]] = {}
        move_features: list[MoveFeatures] = []
        for move in options:
            if not isinstance(move, _PLACING):
                move_features.append((("stay",),))
                continue
            if move.disc not in by_disc:
                by_disc[move.disc] = self.on(move.disc)
            move_features.append(by_disc[move.disc][move.sector])
        return move_features

    def on(self, disc: str) -> dict[str, MoveFeatures]:
        """By sector."""
        funds = purse(self.budget)
        if disc == "lobby":
            return self.lobby(funds)
        if disc == "exchange":
            return self.exchange(funds)
        if disc == "industries":
            return {"": self.industries(funds)}
        return {"": self.intrigue(funds) if disc == "intrigue" else self.colonies(funds)}

    def race(self, disc: str) -> tuple[MoveFeature, MoveFeature, bool]:
        """The race for a disc's privilege, and whether this pawn takes the lead in it."""
        mine, most, leader = _standing(self.pawns[_DISC[disc]], self.seat)
        race = ("race", disc, mine, most, leader is None, self.later, self.again)
        players = ("race-players", disc, clip(mine - most, -2, 1), leader is None, len(self.cash))
        return race, players, mine >= most

    def lobby(self, funds: int) -> dict[str, MoveFeatures]:
        race, players, _ = self.race("lobby")
        in_exchange = _sectors(self.pawns[_DISC["exchange"]], self.seat)
        places: dict[str, MoveFeatures] = {}
        for type, (mine, others) in _sectors(self.pawns[_DISC["lobby"]], self.seat).items():
            index, customer = INDEX[type], TYPES[self.suppliers.index(type)]
            room = min(self.room[index], 6) if self.cards[index] else -1
            some_room = clip(room, -1, 1)
            places[type] = (
                race,
                players,
                ("lobby-room", mine, others, room, self.again),
                ("lobby-company", mine, others, room > 1, len(self.cash)),
                ("lobby-funds", some_room, self.stage, funds),
                ("lobby-price", self.exposure[index], mine + others, clip(room, -1, 2)),
                ("lobby-rivals", in_exchange[type][1] - in_exchange[customer][1], some_room),
                ("lobby-margin", clip(self.margins[index] // 4, -2, 3), self.stage == LAST, room > 0),
            )
        return places

    def exchange(self, funds: int) -> dict[str, MoveFeatures]:
        cash, incomes, budget, stage = self.cash, self.incomes, self.budget, self.stage
        race, players, is_ahead = self.race("exchange")
        mine, most, leader = _standing(self.pawns[_DISC["exchange"]], self.seat)
        stopped = None if leader is None or mine + 1 != most else purse(cash[leader] + incomes[leader])
        block = ("exchange-block", -2 if stopped is None else stopped, len(cash) > 3, self.later > 0)
        in_lobby = _sectors(self.pawns[_DISC["lobby"]], self.seat)
        places: dict[str, MoveFeatures] = {}
        for type, margin, supplier in zip(TYPES, self.gains, self.suppliers, strict=True):
            if margin < -2:
                loss = min(-margin, cash[self.seat] + max(incomes[self.seat], 0), 20)
                places[type] = (("exchange-loss", loss // 2, self.again), ("exchange-loss-when", stage))
                continue
            rise = (
                0 if self.later == _LOBBYIST else clip(sum(in_lobby[type]) - sum(in_lobby[supplier]), -2, 2)
            )
            places[type] = (
                race,
                players,
                block,
                ("exchange-margin", min(margin, 24), stage == LAST),
                ("exchange-stage", min(margin, 15) // 3, stage),
                ("exchange-funds", min(margin, 8) // 4, funds, min(stage, 2), self.again),
                ("exchange-rise", rise, self.later),
                ("exchange-takeover", purse(budget + margin) if is_ahead else -2, self.later, stage > 2),
            )
        return places

    def intrigue(self, funds: int) -> MoveFeatures:
        race, players, is_ahead = self.race("intrigue")
        seat = ("intrigue-seat", len(self.cash), len(self.pawns[_DISC["intrigue"]]))
        return race, players, seat, ("intrigue-funds", funds, self.stage, is_ahead)

    def colonies(self, funds: int) -> MoveFeatures:
        race, players, is_ahead = self.race("colonies")
        placed, cost = _standing(self.pawns[_DISC["colonies"]], self.seat)[0], self.colony_cost
        if not (cards := _affordable(self.cash[self.seat] - placed * cost, cost)):
            return (("colonies-no-cash", is_ahead, self.again, placed),)
        return (
            race,
            players,
            ("colonies-cards", cards, is_ahead, self.later > 0),
            ("colonies-funds", funds, self.stage, self.again),
            self.colonies_owned,
            ("colonies-players", len(self.cash), self.stage),
        )

    def industries(self, funds: int) -> MoveFeatures:
        own, stage = self.cards, self.stage
        race, players, is_ahead = self.race("industries")
        if not (cards := _affordable(self.budget, self.industry_cost)):
            return (("industries-no-cash", is_ahead, self.again, funds, stage > 2),)
        bonus = max([mine + 1 if lead == 0 else lead > 0 for mine, lead in zip(own, self.leads, strict=True)])
        return (
            race,
            players,
            ("industries-cards", cards, is_ahead, self.later > 0),
            ("industries-funds", funds, stage, self.again),
            ("industries-room", min(sum(self.room), 9) // 2, stage),
            ("industries-bonus", min(bonus, 4), own.count(min(own)) == 1, min(stage, 2)),
            ("industries-players", len(self.cash), stage),
        )


def _affordable(cash: int, cost: int) -> int:
    return clip(cash // cost, 0, 3) if cost else 3


@lru_cache(maxsize=16384)
def _standing(pawns: tuple[Pawn, ...], seat: int) -> tuple[int, int, int | None]:
    """The seat's pawns on a disc, the most that a rival has, and the rival who alone has that many."""
    counts = [sum(pawn.seat == each for pawn in pawns) for each in range(MAX_PLAYERS)]
    mine, counts[seat] = counts[seat], 0
    return mine, max(counts), sole_leader(counts)


@lru_cache(maxsize=16384)
def _sectors(pawns: tuple[Pawn, ...], seat: int) -> dict[str, tuple[int, int]]:
    """By sector: the seat's pawns, and the rivals'."""
    mine = {type: pawns.count(Pawn(seat, type)) for type in TYPES}
    return {type: (own, min(sum(p.sector == type for p in pawns) - own, 3)) for type, own in mine.items()}
