"""The move features of placing a pawn, and of moving one as the Lobbyist."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from mcnb.core.search_model import MoveFeature
from mcnb.games.million_club.bots.holdings import Holding, clip, holding
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import LAST, purse
from mcnb.games.million_club.engine.components import MAX_PLAYERS, TYPES
from mcnb.games.million_club.engine.moves import Place, Relocate
from mcnb.games.million_club.engine.state import Pawn, State, Step, sole_leader

MoveFeatures = tuple[MoveFeature, ...]

_LATER = (0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4)  # by the number of pawns that are placed after this one
_LOBBYIST = -1


def placements(state: State, step: Step, options: Sequence[Place]) -> list[MoveFeatures]:
    players = len(state.cash)
    later = 2 * players - 1 - sum(map(len, state.pawns.values()))
    places = _places(state, step.seat, _LATER[later], again=later >= players)
    return [places[move.disc, move.sector] for move in options]


def relocations(state: State, step: Step, options: Sequence[object]) -> list[MoveFeatures]:
    places = _places(state, step.seat, _LOBBYIST, again=False)
    return [places[m.disc, m.sector] if isinstance(m, Relocate) else (("stay",),) for m in options]


def _places(state: State, seat: int, later: int, *, again: bool) -> dict[tuple[str, str], MoveFeatures]:
    """The features of each open disc and sector. `again` is whether the seat has another pawn to place."""
    incomes = [0] * len(state.cash)
    for owner, sector in state.pawns["exchange"]:
        incomes[owner] += state.margin(sector)
    if state.rules.own:
        incomes = [income and state.net(owner, income) for owner, income in enumerate(incomes)]
    budget, own = glance.spare_cash(state, seat) + incomes[seat], holding(state.industries[seat])
    turn = _Turn(
        state, seat, later, again, len(incomes), glance.stage(state), own, incomes, budget, purse(budget)
    )
    closed, places = state.rules.closed_disc(state.round), dict[tuple[str, str], MoveFeatures]()
    if closed != "lobby" and later != _LOBBYIST:
        places |= turn.lobby()
    if closed != "exchange":
        places |= turn.exchange()
    if closed != "intrigue":
        places["intrigue", ""] = turn.intrigue()
    if closed != "colonies":
        places["colonies", ""] = turn.colonies()
    if closed != "industries":
        places["industries", ""] = turn.industries()
    return places


@dataclass(slots=True)
class _Turn:
    state: State
    seat: int
    later: int
    again: bool
    players: int
    stage: int
    own: Holding
    incomes: list[int]  # from the Exchange, at today's prices
    budget: int  # the cash left when the seat's pawns so far have earned and spent
    funds: int  # the same in coarse steps

    def race(self, disc: str) -> tuple[MoveFeature, MoveFeature, bool]:
        """The race for a disc's privilege, and whether this pawn takes the lead in it."""
        mine, most, leader = _standing(self.state.pawns[disc], self.seat)
        race = ("race", disc, mine, most, leader is None, self.later, self.again)
        return (
            race,
            ("race-players", disc, clip(mine - most, -2, 1), leader is None, self.players),
            mine >= most,
        )

    def lobby(self) -> dict[tuple[str, str], MoveFeatures]:
        state, own, again = self.state, self.own, self.again
        race, players, _ = self.race("lobby")
        exposure, in_exchange = (
            glance.exposure(state, self.seat),
            _sectors(state.pawns["exchange"], self.seat),
        )
        places: dict[tuple[str, str], MoveFeatures] = {}
        for type, (mine, others) in _sectors(state.pawns["lobby"], self.seat).items():
            room = min(own.room[type], 6) if own.cards[type] else -1
            rivals_gain = in_exchange[type][1] - in_exchange[state.rules.customer(type)][1]
            places["lobby", type] = (
                race,
                players,
                ("lobby-room", mine, others, room, again),
                ("lobby-company", mine, others, room > 1, self.players),
                ("lobby-funds", clip(room, -1, 1), self.stage, self.funds),
                ("lobby-price", exposure[type], mine + others, clip(room, -1, 2)),
                ("lobby-rivals", rivals_gain, clip(room, -1, 1)),
                ("lobby-margin", clip(state.margin(type) // 4, -2, 3), self.stage == LAST, room > 0),
            )
        return places

    def exchange(self) -> dict[tuple[str, str], MoveFeatures]:
        state, stage, funds = self.state, self.stage, self.funds
        race, players, is_ahead = self.race("exchange")
        mine, most, leader = _standing(state.pawns["exchange"], self.seat)
        stopped = (
            None if leader is None or mine + 1 != most else purse(state.cash[leader] + self.incomes[leader])
        )
        block = ("exchange-block", -2 if stopped is None else stopped, self.players > 3, self.later > 0)
        in_lobby = _sectors(state.pawns["lobby"], self.seat)
        places: dict[tuple[str, str], MoveFeatures] = {}
        for type in TYPES:
            margin, rise = state.net_gain(self.seat, state.margin(type)), 0
            if self.later != _LOBBYIST:
                rise = clip(sum(in_lobby[type]) - sum(in_lobby[state.rules.supplier(type)]), -2, 2)
            if margin < -2:
                loss = min(-margin, state.cash[self.seat] + max(self.incomes[self.seat], 0), 20)
                places["exchange", type] = (
                    ("exchange-loss", loss // 2, self.again),
                    ("exchange-loss-when", stage),
                )
                continue
            places["exchange", type] = (
                race,
                players,
                block,
                ("exchange-margin", min(margin, 24), stage == LAST),
                ("exchange-stage", min(margin, 15) // 3, stage),
                ("exchange-funds", min(margin, 8) // 4, funds, min(stage, 2), self.again),
                ("exchange-rise", rise, self.later),
                ("exchange-takeover", purse(self.budget + margin) if is_ahead else -2, self.later, stage > 2),
            )
        return places

    def intrigue(self) -> MoveFeatures:
        race, players, is_ahead = self.race("intrigue")
        seat = ("intrigue-seat", self.players, len(self.state.pawns["intrigue"]))
        return race, players, seat, ("intrigue-funds", self.funds, self.stage, is_ahead)

    def colonies(self) -> MoveFeatures:
        state, owned, cost = self.state, self.state.colonies[self.seat], self.state.rules.colony_cost
        race, players, is_ahead = self.race("colonies")
        placed = _standing(state.pawns["colonies"], self.seat)[0]
        if not (cards := _affordable(state.cash[self.seat] - placed * cost, cost)):
            return (("colonies-no-cash", is_ahead, self.again, placed),)
        return (
            race,
            players,
            ("colonies-cards", cards, is_ahead, self.later > 0),
            ("colonies-funds", self.funds, self.stage, self.again),
            ("colonies-owned", min(len(owned), 10), len(set(owned))),
            ("colonies-players", self.players, self.stage),
        )

    def industries(self) -> MoveFeatures:
        state, own, stage = self.state, self.own, self.stage
        race, players, is_ahead = self.race("industries")
        if not (cards := _affordable(self.budget, state.rules.industry_cost)):
            return (("industries-no-cash", is_ahead, self.again, self.funds, stage > 2),)
        leads = glance.leads([*map(holding, state.industries)], self.seat)
        bonus = max([own.cards[type] + 1 if lead == 0 else lead > 0 for type, lead in leads.items()])
        one_missing = list(own.cards.values()).count(own.sets) == 1
        return (
            race,
            players,
            ("industries-cards", cards, is_ahead, self.later > 0),
            ("industries-funds", self.funds, stage, self.again),
            ("industries-room", min(own.all_room, 9) // 2, stage),
            ("industries-bonus", min(bonus, 4), one_missing, min(stage, 2)),
            ("industries-players", self.players, stage),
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
