"""Rules of thumb for what things are worth to one seat, in points. Only what the seat knows goes in."""

from collections.abc import Sequence

from mcnb.games.million_club.bots import bonuses
from mcnb.games.million_club.bots.holdings import Holding, clip, holding
from mcnb.games.million_club.engine.components import (
    INTRIGUES,
    MAX_LEVEL,
    MIN_LEVEL,
    REGIONS,
    TYPES,
    Industry,
)
from mcnb.games.million_club.engine.rules import intrigue
from mcnb.games.million_club.engine.state import PAWN, State

SCARCE_CASH = 0.45  # points for each million that is still needed to buy cards
_EXPANDED = [min(MAX_LEVEL - level, intrigue.EXPANSION_ROTATIONS) for level in range(MAX_LEVEL + 1)]  # levels


class Worth:
    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.rules = state, seat, (rules := state.rules)
        self.own = state.industries[seat]
        self.holding = holding(self.own)
        self.money = state.cash[seat]
        self.rivals = state.rivals(seat)
        self.rounds_left = left = rules.rounds - state.round
        self.future = left / 5 if left < 5 else 1.0  # how much a head start can still grow
        self.exchange_sectors: Sequence[str] = ()
        self.committed = 0  # what the pawns that have yet to act will want to spend
        if state.phase != "round-end":  # by then all have acted
            pawns, pawn = state.pawns, PAWN[seat][""]
            if pawns["exchange"]:
                self.exchange_sectors = state.unpaid_sectors(seat)
            for disc in ("colonies", "industries"):
                if pawn in pawns[disc] and state.is_to_come(disc):
                    self.committed += rules.card_cost(disc) * pawns[disc].count(pawn)
        reserve = (rules.industry_cost + rules.colony_cost) * (left / 2 if left < 2 else 1.0)
        self._needed = reserve + self.committed  # with the next round's cards
        self._per_million = each = 1 / rules.cash_per_point
        self._premium = SCARCE_CASH - each if each < SCARCE_CASH else 0
        self._gains: bonuses.IndustryGains | None = None
        self._holdings: list[Holding] = []

    # Money

    def cash(self, change: float) -> float:
        """A gain or loss: its points at the end, and more while it is within what is needed."""
        before, needed = self.money, self._needed
        after = before + change if change > -before else 0
        scarce = (after if after < needed else needed) - (before if before < needed else needed)
        return (after - before) * self._per_million + scarce * self._premium

    def spending(self, cost: int) -> float:
        """Cash is kept in order to buy cards, so buying one costs only the points at the end."""
        return cost / self.rules.cash_per_point

    def price_effect(self, type: str, change: int) -> int:
        """What a change of price does to this round's own payout."""
        if not (sectors := self.exchange_sectors):
            return 0
        effect = change * (sectors.count(type) - sectors.count(self.rules.customer(type)))
        return effect and self.state.net_gain(self.seat, effect)

    # Industries

    def _by_seat(self) -> list[Holding]:
        self._holdings = self._holdings or [*map(holding, self.state.industries)]
        return self._holdings

    def _industry_gains(self) -> bonuses.IndustryGains:
        if self._gains is None:
            cards = tuple([each.by_type for each in self._by_seat()])
            self._gains = bonuses.industry_gains(cards, self.seat, self.future)
        return self._gains

    def new_industries(self) -> dict[str, float]:
        """By type: a level-1 card, whose three free levels give spare rotations something to do."""
        spare_rotations = clip(2 * self.rounds_left + 1 - self.holding.all_room, 0, MAX_LEVEL - MIN_LEVEL)
        gains, spare = self._industry_gains(), 0.35 * spare_rotations
        return {type: 1 + gains[type, None, None] + spare for type in TYPES}

    def develop(self, card: Industry) -> float:
        payout = self.cash(self.price_effect(card.type, +1)) if self.exchange_sectors else 0
        return 1 + payout + 0.01 * card.value * self.future

    def withdraw(self, card: Industry, rotations_left: int = 1) -> float:
        """The lost level costs less when a rotation with nothing better to do will win it back."""
        own = self.holding
        spare = rotations_left - 1 > own.room[card.type] or (not own.all_room and self.rounds_left > 0)
        return self.cash(card.value + self.price_effect(card.type, -1)) - (0.4 if spare else 1)

    def rotations(self, type: str, count: int) -> float:
        """For a type that the seat owns: developing while there is room, then withdrawing by turns."""
        room = self.holding.room[type]
        return count if count <= room else room + self.cash((count - room) / 2 * MAX_LEVEL)

    def takeover(self, rival: int, card: Industry) -> float:
        return self._takeover(rival, card, self.rules.takeover_cost(card))

    def takeovers(self, budget: int) -> list[tuple[int, float]]:
        """The cost and the points of each that is within the `budget`."""
        industries, cost_of = self.state.industries, self.rules.takeover_cost
        offers = []
        for rival in self.rivals:
            for card in industries[rival]:
                if (cost := cost_of(card)) <= budget:
                    offers.append((cost, self._takeover(rival, card, cost)))
        return offers

    def _takeover(self, rival: int, card: Industry, cost: int) -> float:
        value, spent = card.value, self.spending(cost)
        harm = (value - spent) / len(self.rivals)
        return (
            value + self._industry_gains()[card.type, rival, None] + harm + 0.5 * (self.cash(-cost) - spent)
        )

    def dump(self, card: Industry, rival: int, target: Industry) -> float:
        gain = (target.value - card.value) * (1 + 1 / len(self.rivals))
        return gain + self._industry_gains()[target.type, rival, card.type]

    def unfair_competition(self, type: str) -> float:
        holdings, victims = self._by_seat(), 0
        for rival in self.rivals:
            theirs = holdings[rival]
            victims += theirs.room[type] < theirs.cards[type] * (MAX_LEVEL - MIN_LEVEL)  # one can be lowered
        return 1 + victims / len(self.rivals) + self.cash(self.price_effect(type, 1 - victims))

    # Colonies

    def new_colonies(self, given: str | None = None) -> dict[str, float]:
        """By region: one more, perhaps for one `given`."""
        return bonuses.colony_gains(tuple(self.state.colonies), self.seat, self.future, given)

    def new_card(self, card: str) -> float:
        return (self.new_colonies() if card in REGIONS else self.new_industries())[card]

    # Intrigues

    def intrigue(self, name: str) -> float:
        """Nothing, if it can't be carried out."""
        state, own = self.state, self.holding
        match name:
            case "capitalisation":
                return self.cash(self.rules.capitalisation)
            case "racket":
                racket, losses = self.rules.racket, 0
                for rival in self.rivals:
                    losses += racket if racket < state.cash[rival] else state.cash[rival]
                return self.cash(racket) + self.spending(losses) / len(self.rivals)
            case "unfair-competition":
                points = [self.unfair_competition(type) for type in TYPES if own.room[type]]
                return max(points) if points else 0.0
            case "dumping":
                for rival in self.rivals:
                    for value in self._by_seat()[rival].single_values:
                        if value - 1 in own.single_values:
                            return 1.6
        if not intrigue.is_possible(state, self.seat, name):
            return 0.0
        match name:
            case "capital-increase":
                return 1 + 0.3 * self.future
            case "expansion":
                return max([_EXPANDED[card.level] or self.cash(card.value) for card in self.own])
            case "colonial-unrest":
                return 0.7 if state.colonies[self.seat] else 0.0
            case "colonial-contract":
                cost = self.rules.contract_cost
                return max(2.1 - self.spending(cost), 0.0) if self.money >= cost else 0.0
        return 0.4  # Dumping without a gain in value

    def intrigues(self) -> list[float]:
        return [*map(self.intrigue, INTRIGUES)]
