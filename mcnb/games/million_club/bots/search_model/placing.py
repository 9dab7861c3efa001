"""The habits of placing a pawn, and of moving one as the Lobbyist."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from operator import mul

from mcnb.core.search_model import MoveFeature, MoveWeights
from mcnb.games.million_club.bots.holdings import INDEX, clip, holding
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import LAST, purse
from mcnb.games.million_club.engine.components import DISCS, MAX_PLAYERS, TYPES
from mcnb.games.million_club.engine.moves import Move, Pass, Place, Relocate
from mcnb.games.million_club.engine.state import Pawn, State, sole_leader

_LATER = (0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4)  # by the number of pawns that are placed after this one
_LOBBYIST = -1
_SMALL_LOSS = -2  # a margin that the privilege may make up for
_KEPT_TURNS = 1024


class Placing:
    """Only pawns change while they are placed. So it keeps the last table, and perhaps the likings there."""

    def __init__(self, weights: MoveWeights, *, remembers: bool) -> None:
        self.weights, self._remembers = weights, remembers
        self._table: _Table | None = None
        self._relocations: dict[Hashable, list[float]] = {}

    def placements(self, state: State, options: Sequence[Place]) -> Sequence[float]:
        seat, table = state.agenda[-1].seat, self._table
        if state.rules.own:  # what they leave of a payout may depend on anything
            return self._placements(_Table(self.weights, state, seat), state, seat, options)
        if table is None or not table.is_that_of(state):
            table = self._table = _Table(self.weights, state, seat)
        if not self._remembers:
            return self._placements(table, state, seat, options)
        likings = _kept(table.likings, state, options)
        if not likings:
            likings[:] = self._placements(table, state, seat, options)
        return likings

    def _placements(self, table: "_Table", state: State, seat: int, options: Sequence[Place]) -> list[float]:
        later = 2 * table.players - 1 - sum(map(len, state.pawns.values()))
        return _Turn(table, state, seat, _LATER[later], later >= table.players).likings(options)

    def relocations(self, state: State, options: Sequence[Relocate | Pass]) -> Sequence[float]:
        seat, likings = state.agenda[-1].seat, []
        if self._remembers and not state.rules.own:
            table = state.rules, state.round, *state.cash, *state.industries, *state.prices.values()
            likings = _kept(self._relocations, state, options, table)
        if not likings:
            turn = _Turn(_Table(self.weights, state, seat), state, seat, _LOBBYIST, again=False)
            likings[:] = turn.likings(options)
        return likings


def _kept(
    known: dict[Hashable, list[float]], state: State, options: Sequence[Move], table: Hashable = None
) -> list[float]:
    """The likings at this turn, or else the list to put them in, so that a turn is hashed only once."""
    if len(known) >= _KEPT_TURNS:
        known.clear()
    seat = state.agenda[-1].seat
    turn = table, seat, _colonies_owned(state.colonies[seat]), tuple(options), *state.pawns.values()
    return known.setdefault(turn, [])


class _Table:
    """What placements go by, but for the pawns and the colonies. Only own rules make the `seat` matter."""

    def __init__(self, weights: MoveWeights, state: State, seat: int) -> None:
        self.weights, self.rules, self.round = weights, state.rules, state.round
        self.cash, self.prices = state.cash.copy(), state.prices.copy()
        self.industries = state.industries.copy()
        self.players, self.stage = len(state.cash), glance.stage(state)
        self.suppliers, self.customers = glance.CHAINS[state.rules.reverse_cycle]
        self.margins = self.gains = [*map(state.margin, TYPES)]
        if state.rules.own:
            self.gains = [state.net_gain(seat, margin) for margin in self.margins]
        self.for_gains = {gain: self._for_gain(gain) for gain in self.gains if gain >= _SMALL_LOSS}
        self.holdings = [*map(holding, state.industries)]
        self.bonuses: dict[int, float] = {}  # by seat
        self.likings: dict[Hashable, list[float]] = {}  # by turn

    def is_that_of(self, state: State) -> bool:
        return (
            state.round == self.round
            and state.rules is self.rules
            and state.cash == self.cash
            and state.industries == self.industries
            and state.prices == self.prices
        )

    def _for_gain(self, margin: int) -> tuple[float, float]:
        return (
            self.weights["exchange-margin", margin if margin < 24 else 24, self.stage == LAST],
            self.weights["exchange-stage", margin // 3 if margin < 15 else 5, self.stage],
        )

    def bonus(self, seat: int) -> float:
        """For how near one more industry brings the seat to a bonus."""
        if seat not in self.bonuses:
            own, points = self.holdings[seat], 0
            for index, lead in enumerate(glance.leads(self.holdings, seat)):
                if lead >= 0 and (more := 1 if lead else own.by_type[index] + 1) > points:
                    points = more
            lacks_one, stage = own.by_type.count(own.sets) == 1, self.stage if self.stage < 2 else 2
            self.bonuses[seat] = self.weights[
                "industries-bonus", points if points < 4 else 4, lacks_one, stage
            ]
        return self.bonuses[seat]


class _Standing:
    """A seat among the pawns on a disc."""

    def __init__(self, pawns: tuple[Pawn, ...], seat: int) -> None:
        counts, own, others = [0] * MAX_PLAYERS, [0, 0, 0], [0, 0, 0]
        for owner, sector in pawns:
            counts[owner] += 1
            if sector:
                (own if owner == seat else others)[INDEX[sector]] += 1
        self.own, self.others = own, [min(count, 3) for count in others]  # by sector
        self.mine, counts[seat] = counts[seat], 0
        self.most, self.leader = max(counts), sole_leader(counts)  # among the rivals
        self.gap = clip(self.mine - self.most, -2, 1)
        self.is_ahead = self.mine >= self.most  # with one more pawn


_standing = lru_cache(maxsize=16384)(_Standing)


class _Turn:
    """One decision. The method of a disc gives the liking for each of its sectors."""

    def __init__(self, table: _Table, state: State, seat: int, later: int, again: bool) -> None:
        self.table, self.weights, self.state, self.seat = table, table.weights, state, seat
        self.later, self.again = later, again  # whether the seat has another pawn to place
        self.in_lobby = _standing(state.pawns["lobby"], seat)
        self.at_exchange = _standing(state.pawns["exchange"], seat)
        self.income = self.income_of(seat) if self.at_exchange.mine else 0
        self.budget = glance.spare_cash(state, seat) + self.income  # after the seat's pawns so far
        self.funds = purse(self.budget)

    def income_of(self, seat: int) -> int:
        """From the Exchange, at today's prices."""
        due: int = sum(map(mul, _standing(self.state.pawns["exchange"], seat).own, self.table.margins))
        return due and self.state.net(seat, due)

    def likings(self, options: Sequence[Place | Relocate | Pass]) -> list[float]:
        by_disc: dict[str, dict[str, float]] = {}
        likings = []
        for move in options:
            if type(move) is Pass:
                likings.append(self.weights["stay",])
                continue
            disc = move.disc
            if disc not in by_disc:
                by_disc[disc] = _ON_DISC[disc](self)
            likings.append(by_disc[disc][move.sector])
        return likings

    def race(self, disc: str, standing: _Standing) -> float:
        """For the disc's privilege."""
        is_open = standing.leader is None
        return (
            self.weights["race", disc, standing.mine, standing.most, is_open, self.later, self.again]
            + self.weights["race-players", disc, standing.gap, is_open, self.table.players]
        )

    def lobby(self) -> dict[str, float]:
        weights, table, here, at_exchange = self.weights, self.table, self.in_lobby, self.at_exchange
        race, stage, likings = self.race("lobby", here), table.stage, {}
        own = table.holdings[self.seat]
        for index, type in enumerate(TYPES):
            room = own.room[type] if own.cards[type] else -1
            mine, others, customer = here.own[index], here.others[index], table.customers[index]
            exposure = at_exchange.own[index] - at_exchange.own[customer]
            some_room = 1 if room > 0 else room
            likings[type] = (
                race
                + weights["lobby-room", mine, others, room if room < 6 else 6, self.again]
                + weights["lobby-company", mine, others, room > 1, table.players]
                + weights["lobby-funds", some_room, stage, self.funds]
                + weights["lobby-price", exposure, mine + others, room if room < 2 else 2]
                + weights["lobby-rivals", at_exchange.others[index] - at_exchange.others[customer], some_room]
                + weights["lobby-margin", clip(table.margins[index] // 4, -2, 3), stage == LAST, room > 0]
            )
        return likings

    def exchange(self) -> dict[str, float]:
        weights, table, here, later = self.weights, self.table, self.at_exchange, self.later
        stage, own, others = table.stage, self.in_lobby.own, self.in_lobby.others
        stopped = -2
        if here.leader is not None and here.mine + 1 == here.most:
            stopped = purse(table.cash[here.leader] + self.income_of(here.leader))
        race = self.race("exchange", here) + weights["exchange-block", stopped, table.players > 3, later > 0]
        likings = {}
        for index, margin in enumerate(table.gains):
            if margin < _SMALL_LOSS:
                loss = min(-margin, table.cash[self.seat] + (self.income if self.income > 0 else 0), 20)
                liking = (
                    weights["exchange-loss", loss // 2, self.again] + weights["exchange-loss-when", stage]
                )
            else:
                supplier = table.suppliers[index]
                rise = own[index] + others[index] - own[supplier] - others[supplier]
                takeover = purse(self.budget + margin) if here.is_ahead else -2
                size, (for_margin, for_stage) = margin // 4 if margin < 8 else 2, table.for_gains[margin]
                liking = (
                    race
                    + for_margin
                    + for_stage
                    + weights["exchange-funds", size, self.funds, stage if stage < 2 else 2, self.again]
                    + weights["exchange-rise", 0 if later == _LOBBYIST else clip(rise, -2, 2), later]
                    + weights["exchange-takeover", takeover, later, stage > 2]
                )
            likings[TYPES[index]] = liking
        return likings

    def intrigue(self) -> dict[str, float]:
        pawns = self.state.pawns["intrigue"]
        here = _standing(pawns, self.seat)
        return {
            "": self.race("intrigue", here)
            + self.weights["intrigue-seat", self.table.players, len(pawns)]
            + self.weights["intrigue-funds", self.funds, self.table.stage, here.is_ahead]
        }

    def colonies(self) -> dict[str, float]:
        weights, table, here = self.weights, self.table, _standing(self.state.pawns["colonies"], self.seat)
        cost = table.rules.colony_cost
        if not (cards := _affordable(table.cash[self.seat] - here.mine * cost, cost)):
            return {"": weights["colonies-no-cash", here.is_ahead, self.again, here.mine]}
        return {
            "": self.race("colonies", here)
            + weights["colonies-cards", cards, here.is_ahead, self.later > 0]
            + weights["colonies-funds", self.funds, table.stage, self.again]
            + weights[_colonies_owned(self.state.colonies[self.seat])]
            + weights["colonies-players", table.players, table.stage]
        }

    def industries(self) -> dict[str, float]:
        weights, table, here = self.weights, self.table, _standing(self.state.pawns["industries"], self.seat)
        stage, room = table.stage, table.holdings[self.seat].all_room
        if not (cards := _affordable(self.budget, table.rules.industry_cost)):
            return {"": weights["industries-no-cash", here.is_ahead, self.again, self.funds, stage > 2]}
        return {
            "": self.race("industries", here)
            + weights["industries-cards", cards, here.is_ahead, self.later > 0]
            + weights["industries-funds", self.funds, stage, self.again]
            + weights["industries-room", room // 2 if room < 9 else 4, stage]
            + table.bonus(self.seat)
            + weights["industries-players", table.players, stage]
        }


_ON_DISC: dict[str, Callable[[_Turn], dict[str, float]]] = {disc: getattr(_Turn, disc) for disc in DISCS}


def _affordable(cash: int, cost: int) -> int:
    return clip(cash // cost, 0, 3) if cost else 3


@lru_cache(maxsize=4096)
def _colonies_owned(colonies: tuple[str, ...]) -> MoveFeature:
    return "colonies-owned", min(len(colonies), 10), len(set(colonies))
