"""The habits of placing a pawn, and of moving one as the Lobbyist: from a table to its coarse figures."""

from collections.abc import Hashable, Sequence
from operator import itemgetter

from mcnb.core.search_model import MoveWeights
from mcnb.games.million_club.bots.holdings import cards_of, holding
from mcnb.games.million_club.bots.search_model import glance, places
from mcnb.games.million_club.bots.search_model.glance import purse
from mcnb.games.million_club.bots.search_model.layout import STAY, Placement, layout
from mcnb.games.million_club.bots.search_model.places import LOBBYIST, MOST_CARDS, SMALL_LOSS, Turn
from mcnb.games.million_club.bots.search_model.standing import Standing, standing_of
from mcnb.games.million_club.engine.components import DISCS
from mcnb.games.million_club.engine.moves import Move, Pass, Place, Relocate
from mcnb.games.million_club.engine.state import State, most_pawns

_KEPT_TURNS = 1024
_BY_DISC = itemgetter(*DISCS)


class Placing:
    """Only pawns change while they are placed. So it keeps the last table, and perhaps the likings there."""

    def __init__(self, weights: MoveWeights, *, remembers: bool) -> None:
        self.weights, self._remembers = weights, remembers
        self._table: _Table | None = None
        self._relocations: dict[Hashable, list[float]] = {}

    def placements(self, state: State, options: Sequence[Place]) -> Sequence[float]:
        seat, table = state.agenda[-1].seat, self._table
        if table is None or not table.is_that_of(state):
            table = self._table = _Table(self.weights, state, seat)
        if not self._remembers:
            return table.likings(state, seat, options)
        likings = _kept(table.known, state, options)
        if not likings:
            likings[:] = table.likings(state, seat, options)
        return likings

    def relocations(self, state: State, options: Sequence[Relocate | Pass]) -> Sequence[float]:
        seat, likings = state.agenda[-1].seat, []
        if self._remembers and not state.rules.own:
            table = state.rules, state.round, *state.cash, *state.industries, *state.prices.values()
            likings = _kept(self._relocations, state, options, table)
        if not likings:
            likings[:] = _Table(self.weights, state, seat).likings(state, seat, options, is_lobbyist=True)
        return likings


def _kept(
    known: dict[Hashable, list[float]], state: State, options: Sequence[Move], table: Hashable = None
) -> list[float]:
    """The likings at this turn, or else the list to put them in, so that a turn is hashed only once."""
    if len(known) >= _KEPT_TURNS:
        known.clear()
    seat = state.agenda[-1].seat
    turn = table, seat, glance.empire(state.colonies[seat]), tuple(options), *state.pawns.values()
    return known.setdefault(turn, [])


class _Table:
    """What placements go by, but for the pawns and the colonies. Only own rules make the `seat` matter."""

    def __init__(self, weights: MoveWeights, state: State, seat: int) -> None:
        self.weights, self.rules, self.round = weights, state.rules, state.round
        self.cash, self.prices = state.cash.copy(), state.prices.copy()
        self.industries = state.industries.copy()
        self.stage = stage = glance.stage(state)
        self.turns = places.turns(weights, len(state.cash), state.rules.reverse_cycle, stage)
        self.holdings = [*map(holding, state.industries)]
        self.margins = self.gains = state.margins()
        self.means = [*map(places.means(weights, stage).__getitem__, self.margins)]
        self.has_own_rules = bool(state.rules.own)
        if self.has_own_rules:
            self.gains = [state.net_gain(seat, margin) for margin in self.margins]
        self.markets = glance.markets(*map(cards_of, self.holdings))
        self.options: tuple[Placement, ...] = ()
        self.for_industries: dict[int, float] = {}  # by seat
        self.known: dict[Hashable, list[float]] = {}  # the likings by turn

    def is_that_of(self, state: State) -> bool:
        """Never under own rules, since what they leave of a payout may depend on anything."""
        return (
            state.round == self.round
            and state.rules is self.rules
            and state.cash == self.cash
            and state.industries == self.industries
            and state.prices == self.prices
            and not self.has_own_rules
        )

    def likings(
        self, state: State, seat: int, options: Sequence[Placement], is_lobbyist: bool = False
    ) -> list[float]:
        if options is not self.options:
            self.options = tuple(options)
            self.discs, self.order = layout(self.options)
        rules, discs = self.rules, self.discs
        lobby, intrigue, colonies, exchange, industries = map(standing_of(seat), _BY_DISC(state.pawns))
        placed = lobby.pawns + intrigue.pawns + colonies.pawns + exchange.pawns + industries.pawns
        turn = self.turns[LOBBYIST if is_lobbyist else placed]
        income = self._income(state, seat, exchange) if exchange.mine else 0
        cash = self.cash[seat] - colonies.mine * rules.colony_cost
        budget = cash - industries.mine * rules.industry_cost + income  # after the seat's pawns so far
        funds = purse(budget)

        likings = self._in_lobby(turn, seat, lobby, exchange, funds) if "lobby" in discs else []
        if "intrigue" in discs:
            likings.append(turn.intrigue[intrigue][funds])
        if "colonies" in discs:
            cards = _affordable(cash, rules.colony_cost)
            liking = turn.colonies[colonies][cards][funds]
            likings.append(liking + places.empire(self.weights, state.colonies[seat]) if cards else liking)
        if "exchange" in discs:
            likings += self._at_exchange(state, turn, seat, lobby, exchange, income, budget, funds)
        if "industries" in discs:
            cards = _affordable(budget, rules.industry_cost)
            liking = turn.industries[industries][cards][funds]
            if cards and seat not in self.for_industries:
                self.for_industries[seat] = self._for_industries(seat)
            likings.append(liking + self.for_industries[seat] if cards else liking)
        if STAY in discs:
            likings.append(self.weights["stay",])
        return [*map(likings.__getitem__, self.order)] if self.order else likings

    def _income(self, state: State, seat: int, at_exchange: Standing) -> int:
        """From the Exchange, at today's prices."""
        due = 0
        for sector in at_exchange.sectors:
            due += self.margins[sector]
        return state.net(seat, due) if due and self.has_own_rules else due

    def _in_lobby(self, turn: Turn, seat: int, here: Standing, exchange: Standing, funds: int) -> list[float]:
        race, company = turn.lobby[here], turn.company[here, exchange]
        room, means = self.holdings[seat].room_to_lobby, self.means
        return [  # it is written out, since a loop takes twice as long
            race + company[0][room[0]] + means[0][funds][room[0]],
            race + company[1][room[1]] + means[1][funds][room[1]],
            race + company[2][room[2]] + means[2][funds][room[2]],
        ]

    def _at_exchange(
        self,
        state: State,
        turn: Turn,
        seat: int,
        lobby: Standing,
        here: Standing,
        income: int,
        budget: int,
        funds: int,
    ) -> list[float]:
        blocked = None
        if here.draws_level and (leader := most_pawns(pawns := state.pawns["exchange"])) is not None:
            blocked = self.cash[leader] + self._income(state, leader, standing_of(leader)(pawns))
        race, rises, likings = turn.exchange[here] + turn.block[blocked], turn.rises[lobby], []
        for sector, gain in enumerate(self.gains):
            if gain < SMALL_LOSS:
                means = self.cash[seat] + income if income > 0 else self.cash[seat]
                likings.append(turn.loss[-gain if -gain < means else means])
            else:
                for_takeover = turn.takeover[budget + gain if here.is_ahead else None]
                likings.append(race + turn.gain[gain][funds] + rises[sector] + for_takeover)
        return likings

    def _for_industries(self, seat: int) -> float:
        own, (first, second, third) = self.holdings[seat], self.markets
        points = max(first.points[seat], second.points[seat], third.points[seat])
        return places.one_more_industry(
            self.weights, self.stage, own.all_room, points, 1 in glance.lacking(own.cards)
        )


def _affordable(cash: int, cost: int) -> int:
    """So many cards, up to `MOST_CARDS`."""
    return MOST_CARDS if cash >= MOST_CARDS * cost or not cost else cash // cost if cash > 0 else 0
