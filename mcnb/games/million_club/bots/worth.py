"""Rules of thumb for what things are worth to one seat, in points. Only what the seat knows goes in."""

from functools import cached_property

from mcnb.core.events import HIDDEN
from mcnb.games.million_club.engine import scoring
from mcnb.games.million_club.engine.components import (
    INTRIGUES,
    MAX_LEVEL,
    MIN_LEVEL,
    REGIONS,
    TYPES,
    Industry,
)
from mcnb.games.million_club.engine.rules import intrigue
from mcnb.games.million_club.engine.state import State, without

SCARCE_CASH = 0.45  # points for each million that is still needed to buy cards


class Worth:
    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.rules = state, seat, state.rules
        self.own = state.industries[seat]
        self.money = state.cash[seat]
        self.rivals = state.rivals(seat)
        self.rounds_left = self.rules.rounds - state.round
        self.future = min(self.rounds_left / 5, 1.0)  # how much a head start can still grow

    # Money

    @cached_property
    def reserve(self) -> float:
        """The cash that next round's purchases will want."""
        return (self.rules.industry_cost + self.rules.colony_cost) * min(self.rounds_left, 2) / 2

    def cash(self, change: float) -> float:
        """A gain or loss: its points at the end, and more while it is within the reserve."""
        after = max(self.money + change, 0)
        per_million = 1 / self.rules.cash_per_point
        needed = self.reserve + self.committed
        scarce = min(after, needed) - min(self.money, needed)
        return (after - self.money) * per_million + scarce * max(SCARCE_CASH - per_million, 0)

    def spending(self, cost: int) -> float:
        """Cash is kept in order to buy cards, so buying one costs only the points at the end."""
        return cost / self.rules.cash_per_point

    @cached_property
    def committed(self) -> int:
        """What the pawns that have yet to act will want to spend."""
        return sum(
            self.rules.card_cost(disc) * self.state.pawn_counts(disc)[self.seat]
            for disc in ("colonies", "industries")
            if self.state.is_to_come(disc)
        )

    @cached_property
    def exchange_sectors(self) -> list[str]:
        return self.state.unpaid_sectors(self.seat)

    def price_effect(self, type: str, change: int) -> int:
        """What a change of price does to this round's own payout."""
        sectors = self.exchange_sectors
        return change * (sectors.count(type) - sectors.count(self.rules.customer(type)))

    # Industries

    @cached_property
    def types(self) -> list[list[str]]:
        return scoring.industry_types(self.state)

    def bonuses(self, types: list[list[str]]) -> float:
        """Market leader and consortium, with something for being on the way, less the rivals' share."""
        own = types[self.seat]
        points = float(scoring.SET_POINTS * scoring.full_sets(own, TYPES))
        for type in TYPES:
            mine, best = own.count(type), max(types[rival].count(type) for rival in self.rivals)
            lead = mine - best
            share = 1.0 if lead > 0 else 0.0
            hope = min(max(0.4 + 0.25 * lead, 0.0), 0.95)
            points += mine * (share + (hope - share) * self.future)
            points -= 0.5 * best * (lead < 0) / len(self.rivals)
            points += 0.3 * self.future * min(mine, scoring.full_sets(own, TYPES) + 1)
        return points

    def bonus_change(self, gained: str, rival: int | None = None, given: str | None = None) -> float:
        """For an industry `gained`, perhaps from a `rival`, perhaps for one `given`."""
        types = [each.copy() for each in self.types]
        types[self.seat].append(gained)
        if rival is not None:
            types[rival].remove(gained)
            if given:
                types[self.seat].remove(given)
                types[rival].append(given)
        return self.bonuses(types) - self._bonuses_now

    @cached_property
    def _bonuses_now(self) -> float:
        return self.bonuses(self.types)

    @cached_property
    def room(self) -> int:
        return sum(MAX_LEVEL - card.level for card in self.own)

    def new_industry(self, type: str) -> float:
        """A level-1 card, whose three free levels give spare rotations something to do."""
        spare_rotations = min(max(2 * self.rounds_left + 1 - self.room, 0), MAX_LEVEL - MIN_LEVEL)
        return 1 + self.bonus_change(type) + 0.35 * spare_rotations

    def develop(self, card: Industry) -> float:
        return 1 + self.cash(self.price_effect(card.type, +1)) + 0.01 * card.value * self.future

    def withdraw(self, card: Industry, rotations_left: int = 1) -> float:
        """The lost level costs less when a rotation with nothing better to do will win it back."""
        room = sum(MAX_LEVEL - each.level for each in self.own if each.type == card.type)
        spare = rotations_left - 1 > room or (not self.room and self.rounds_left > 0)
        return self.cash(card.value + self.price_effect(card.type, -1)) - (0.4 if spare else 1)

    def rotations(self, type: str, count: float) -> float:
        """Developing while there is room, then withdrawing and developing by turns."""
        cards = [card for card in self.own if card.type == type]
        if not cards:
            return 0.0
        developed = min(count, sum(MAX_LEVEL - card.level for card in cards))
        return developed + self.cash((count - developed) / 2 * MAX_LEVEL)

    def takeover(self, rival: int, card: Industry) -> float:
        cost = self.rules.takeover_cost(card)
        harm = (card.value - self.spending(cost)) / len(self.rivals)
        return (
            card.value
            + self.bonus_change(card.type, rival)
            + harm
            + 0.5 * (self.cash(-cost) - self.spending(cost))
        )

    def dump(self, card: Industry, rival: int, target: Industry) -> float:
        gain = (target.value - card.value) * (1 + 1 / len(self.rivals))
        return gain + self.bonus_change(target.type, rival, card.type)

    def unfair_competition(self, card: Industry) -> float:
        victims = len(intrigue.victims(self.state, self.seat, card.type))
        return 1 + victims / len(self.rivals) + self.cash(self.price_effect(card.type, 1 - victims))

    # Colonies

    def colonies(self, own: tuple[str, ...]) -> float:
        """Cards, likely dominance and globalisation, with something for being on the way."""
        sets = scoring.full_sets(own, REGIONS)
        points = len(own) + float(scoring.SET_POINTS * sets)
        for region in REGIONS:
            mine = own.count(region)
            points += mine * min(max(0.4 + 0.3 * (mine - self._rival_colonies[region]), 0.0), 1.0)
            points += 0.15 * self.future * (mine > sets)
        return points

    @cached_property
    def _rival_colonies(self) -> dict[str, float]:
        """By region: the most that a rival is likely to end up with."""
        colonies = self.state.colonies
        return {
            region: 0.6 * self.future
            + max(
                colonies[rival].count(region) + 0.3 * colonies[rival].count(HIDDEN) for rival in self.rivals
            )
            for region in REGIONS
        }

    def new_colony(self, region: str, given: str | None = None) -> float:
        own = self.state.colonies[self.seat]
        return self.colonies((*(without(own, given) if given else own), region)) - self.colonies(own)

    def new_card(self, card: str) -> float:
        return self.new_colony(card) if card in REGIONS else self.new_industry(card)

    # Intrigues

    def intrigue(self, name: str) -> float:
        if not intrigue.is_possible(self.state, self.seat, name):
            return 0.0
        match name:
            case "capitalisation":
                return self.cash(self.rules.capitalisation)
            case "racket":
                losses = [min(self.rules.racket, self.state.cash[rival]) for rival in self.rivals]
                return self.cash(self.rules.racket) + self.spending(sum(losses)) / len(losses)
            case "capital-increase":
                return 1 + 0.3 * self.future
            case "expansion":
                return max(min(MAX_LEVEL - card.level, 2) or self.cash(card.value) for card in self.own)
            case "unfair-competition":
                return max(self.unfair_competition(card) for card in self.own if card.level < MAX_LEVEL)
            case "colonial-unrest":
                return 0.7 if self.state.colonies[self.seat] else 0.0
            case "colonial-contract":
                cost = self.rules.contract_cost
                return max(2.1 - self.spending(cost), 0.0) if self.money >= cost else 0.0
        values = {card.value for rival in self.rivals for card in self.state.industries[rival]}
        return 1.6 if any(card.value + 1 in values for card in self.own) else 0.4  # Dumping

    @cached_property
    def intrigues(self) -> list[float]:
        return [self.intrigue(name) for name in INTRIGUES]
