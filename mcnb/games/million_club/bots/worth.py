"""Rules of thumb for what things are worth to one seat, in points. Only what the seat knows goes in."""

from collections.abc import Callable, Sequence
from math import inf

from mcnb.games.million_club.bots import bonuses
from mcnb.games.million_club.bots.cards import Cards, cards
from mcnb.games.million_club.bots.holdings import INDEX, holding
from mcnb.games.million_club.engine.components import MAX_LEVEL, REGIONS, Industry
from mcnb.games.million_club.engine.rules import intrigue
from mcnb.games.million_club.engine.state import PAWN, State

SCARCE_CASH = 0.45  # points for each million that is still needed to buy cards
_LATE = ("industries", "round-end")  # the phases in which no disc is still to come
_EXPANDED = [min(MAX_LEVEL - level, intrigue.EXPANSION_ROTATIONS) for level in range(MAX_LEVEL + 1)]  # levels


class Worth:
    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.rules = rules = state.rules
        self.own = own = state.industries[seat]
        self.holding = holding(own)
        self.money = state.cash[seat]
        self.rivals = len(state.cash) - 1
        self.rounds_left = left = rules.rounds - state.round
        self.future = left / 5 if left < 5 else 1.0  # how much a head start can still grow
        self.exchange_sectors: Sequence[str] = ()
        self.committed = 0  # what the pawns that have yet to act will want to spend
        if state.phase not in _LATE:
            pawns, pawn = state.pawns, PAWN[seat][""]
            for each in pawns["exchange"]:
                if each.seat == seat:
                    self.exchange_sectors = state.unpaid_sectors(seat)
                    break
            for disc in ("colonies", "industries"):
                if pawn in pawns[disc] and state.is_to_come(disc):
                    self.committed += rules.card_cost(disc) * pawns[disc].count(pawn)
        reserve = (rules.industry_cost + rules.colony_cost) * (left / 2 if left < 2 else 1.0)
        self._needed = reserve + self.committed  # with the next round's cards
        self._per_million = each_million = 1 / rules.cash_per_point
        self._premium = SCARCE_CASH - each_million if each_million < SCARCE_CASH else 0
        self._cards: Cards | None = None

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

    def budget(self, deck: str) -> int:
        """The cash that will be free when `deck` is drafted."""
        state, payout = self.state, 0
        if deck == "industries" and self.exchange_sectors:
            payout = state.net(self.seat, sum(map(state.margin, self.exchange_sectors)))
        return self.money + payout - self.committed

    # New cards

    def cards(self) -> Cards:
        if self._cards is None:
            industries, colonies = tuple(self.state.industries), tuple(self.state.colonies)
            self._cards = cards(industries, colonies, self.seat, self.rounds_left, self.future)
        return self._cards

    def new_colonies(self, given: str | None = None) -> dict[str, float]:
        """By region: one more, perhaps for one `given`."""
        return bonuses.colony_gains(tuple(self.state.colonies), self.seat, self.future, given)

    def new_card(self, card: str) -> float:
        return (self.new_colonies() if card in REGIONS else self.cards().new_industries)[card]

    def purchases(self, deck: str) -> list[float]:
        """For each kind of card left in `deck`, what the chance to buy it brings. The best is last."""
        cards, spent = self.cards(), self.spending(self.rules.card_cost(deck))
        if (gains := cards.purchases.get((deck, spent))) is None:
            new, gains = self.new_colonies() if deck == "colonies" else cards.new_industries, []
            left = self.state.unowned(deck)
            for card, points in new.items():
                if left[card]:
                    gains.append(points - spent if points > spent else 0.0)
            gains.sort()
            cards.purchases[deck, spent] = gains
        return gains

    # Industries

    def develop(self, card: Industry) -> float:
        effect = self.price_effect(card.type, +1) if self.exchange_sectors else 0
        return 1 + (self.cash(effect) if effect else 0) + 0.01 * card.value * self.future

    def withdraw(self, card: Industry, rotations_left: int = 1) -> float:
        """The lost level costs less when a rotation with nothing better to do will win it back."""
        own = self.holding
        spare = rotations_left - 1 > own.room[INDEX[card.type]] or (not own.all_room and self.rounds_left > 0)
        payout = self.price_effect(card.type, -1) if self.exchange_sectors else 0
        return self.cash(card.value + payout) - (0.4 if spare else 1)

    def rotations(self, type: str, count: int) -> float:
        """For a type that the seat owns: developing while there is room, then withdrawing by turns."""
        room = self.holding.room[INDEX[type]]
        return count if count <= room else room + self.cash((count - room) / 2 * MAX_LEVEL)

    def takeover(self, rival: int, card: Industry) -> float:
        return self._takeover(card.value, self.rules.takeover_cost(card), self.cards().gain(card.type, rival))

    def takeovers(self, budget: int) -> list[tuple[int, float]]:
        """Each cost within the `budget`, with the points of the best takeover at that cost."""
        offers = []
        for value, (gain, card) in self.cards().prizes().items():
            if (cost := self.rules.takeover_cost(card)) <= budget:
                offers.append((cost, self._takeover(value, cost, gain)))
        return offers

    def _takeover(self, value: int, cost: int, gain: float) -> float:
        spent = self.spending(cost)
        harm = (value - spent) / self.rivals
        return value + gain + harm + 0.5 * (self.cash(-cost) - spent)

    def dump(self, card: Industry, rival: int, target: Industry) -> float:
        gain = (target.value - card.value) * (1 + 1 / self.rivals)
        return gain + self.cards().gain(target.type, rival, card.type)

    def unfair_competition(self, type: str) -> float:
        victims = self.cards().victims(type)
        effect = self.price_effect(type, 1 - victims) if self.exchange_sectors else 0
        return 1 + victims / self.rivals + (self.cash(effect) if effect else 0)

    # Intrigues

    def intrigue(self, name: str) -> float:
        """Nothing, if it can't be carried out."""
        return _INTRIGUES[name](self)

    def intrigues(self) -> list[float]:
        return [rate(self) for rate in _INTRIGUES.values()]

    def _capital_increase(self) -> float:
        return 1 + 0.3 * self.future if self.own else 0.0

    def _unrest(self) -> float:
        state, seat = self.state, self.seat
        return 0.7 if state.colonies[seat] and intrigue.is_possible(state, seat, "colonial-unrest") else 0.0

    def _contract(self) -> float:
        cost = self.rules.contract_cost
        if self.money < cost or not intrigue.is_possible(self.state, self.seat, "colonial-contract"):
            return 0.0
        return max(2.1 - self.spending(cost), 0.0)

    def _best_competition(self) -> float:
        most = -inf if self.holding.all_room else 0.0
        room = self.holding.room
        for type, index in INDEX.items():
            if room[index] and (points := self.unfair_competition(type)) > most:
                most = points
        return most

    def _dumping(self) -> float:
        if self.cards().can_dump_upwards():
            return 1.6
        return 0.4 if intrigue.is_possible(self.state, self.seat, "dumping") else 0.0

    def _expansion(self) -> float:
        most = 0.0
        for card in self.own:
            if (points := _EXPANDED[card.level] or self.cash(card.value)) > most:
                most = points
        return most

    def _capitalisation(self) -> float:
        return self.cash(self.rules.capitalisation)

    def _racket(self) -> float:
        racket, cash, losses = self.rules.racket, self.state.cash, 0
        for rival in self.state.rivals(self.seat):
            losses += racket if racket < cash[rival] else cash[rival]
        return self.cash(racket) + self.spending(losses) / self.rivals


_INTRIGUES: dict[str, Callable[[Worth], float]] = {
    "capital-increase": Worth._capital_increase,
    "colonial-unrest": Worth._unrest,
    "colonial-contract": Worth._contract,
    "unfair-competition": Worth._best_competition,
    "dumping": Worth._dumping,
    "expansion": Worth._expansion,
    "capitalisation": Worth._capitalisation,
    "racket": Worth._racket,
}
