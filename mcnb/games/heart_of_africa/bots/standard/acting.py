"""The action step: one at a time, whatever gains the most over what its action points cost."""

from collections.abc import Sequence
from math import inf

from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.bots.standard import worth
from mcnb.games.heart_of_africa.engine.components import Marker
from mcnb.games.heart_of_africa.engine.moves import DONE, Move, Place, Play, TakePoints, Walk
from mcnb.games.heart_of_africa.engine.rules import actions, functions, prices, rivals
from mcnb.games.heart_of_africa.engine.state import State, Step

MAX_STEPS = 3
AT_HAND = 0.05  # the price of an action point that would otherwise be lost
PURSE = 2  # the influence that it keeps for palavers
ESCORT = 0.6  # of a neutral's penalty, what a second trader's redraw is likely to save
RESERVE = 0.6  # what a first spare trader is worth; further ones are worth less
STAGING = 0.3  # of a region's worth, what it counts to stand next to it
ATTACK = 0.6  # what a palaver with a rival is likely to cost, for each scoring
EVEN_ODDS, PER_INFLUENCE, BEST_ODDS = 0.6, 0.08, 0.8  # its guess at winning one, by its lead in influence
# A function that is worth less than its marker's action points, at so many points or more.
_WEAK = {
    "lower-reputation": 1,
    "raise-reputation": 2,
    "move-neutral": 2,
    "shift-price": 3,
    "send-neutrals": 3,
}
_AT_ONCE = ("recruit", "wholesaler")  # the other functions wait until the traders have moved
_ROUNDING = 1e-9

_walk, _place = shared(Walk), shared(Place)


def action(state: State, step: Step, options: Sequence[Move] = ()) -> Sequence[Move]:
    """It asks the rules what is possible, and reads the `options` only for what own rules forbid."""
    for marker in state.won:
        if _is_better_spent(state, marker, options) and _is_allowed(state, TakePoints(marker), options):
            return [TakePoints(marker)]
    if state.won or state.kept[step.seat]:
        for function in functions.at_hand(state):
            if function in _AT_ONCE and _can_play(state, function, options):
                return [Play(function)]
    planner = _Planner(state, step.seat, options)
    planner.try_journeys()
    planner.try_placements()
    planner.try_shifts()
    if not planner.chosen:
        planner.try_stagings()
    return [planner.chosen or DONE]


def _is_allowed(state: State, move: Move, options: Sequence[Move]) -> bool:
    return not state.rules.own or move in options


def _can_play(state: State, function: str, options: Sequence[Move]) -> bool:
    return Play(function) in options if state.rules.own else functions.would_change(state, function)


def _is_better_spent(state: State, marker: Marker, options: Sequence[Move]) -> bool:
    if marker.function in _WEAK:
        return marker.points >= _WEAK[marker.function]
    return marker.points > 0 and not _can_play(state, marker.function, options)


class _Planner:
    """Looks for the plan with the best return on its action points. `chosen` is its first move, if any pays.

    A plan has a gain in each scoring and a cost in action points. One that can't beat the best so far
    isn't worked out.
    """

    def __init__(self, state: State, seat: int, options: Sequence[Move]) -> None:
        self.state, self.seat, self.options = state, seat, options
        self.costs = state.components.costs
        self.own = own = state.traders[seat]
        self.foreign = foreign = state.rivals_regions(seat)
        self.land = worth.holdings(state)
        self.arrivals = self.land.copy()  # what is gained when one more trader comes, rivals aside
        purse = 0
        for region, traders in own.items():
            self.arrivals[region] = self._escort(region, traders) if region in state.neutrals else 0
            if region in state.neutrals or region in foreign:
                purse = PURSE
        to_spend, rate = state.influence[seat] - purse, self.costs.influence_per_action_point
        self.budget = state.action_points + (to_spend // rate if to_spend > 0 else 0)
        self.markup = worth.INFLUENCE * rate - AT_HAND
        self.movable = actions.movable(state)
        self.turns = worth.horizon(state)
        self.spite = 1 + 1 / (len(state.traders) - 1)  # what it wins from a rival, that rival loses
        most = max(self.arrivals.values())
        self.ceiling = max(most, BEST_ODDS * most * self.spite - ATTACK, 0)  # no arrival gains more
        self.chosen: Move | None = None
        self.top = 0.0

    def _try(self, gain: float, cost: int, move: Move) -> None:
        bought = cost - self.state.action_points
        net = gain * self.turns - cost * AT_HAND - (self.markup * bought if bought > 0 else 0)
        if net > self.top * (cost + 1) and _is_allowed(self.state, move, self.options):
            self.chosen, self.top = move, net / (cost + 1)

    def _bar(self, cost: int) -> float:
        """A plan of that cost needs a higher gain to be worth trying."""
        if cost > self.budget:
            return inf
        bought = cost - self.state.action_points
        price = cost * AT_HAND + (self.markup * bought if bought > 0 else 0)
        return (self.top * (cost + 1) + price) / self.turns - _ROUNDING

    def try_journeys(self) -> None:
        """For each region in range, the way there of the nearest trader who is least missed at home."""
        if self.budget < self.costs.move or not self.movable:
            return
        regions, neutrals = self.state.components.regions, self.state.neutrals
        losses = sorted([(self._departure(region), region) for region in self.movable])
        edge, least = [], losses[0][0]
        for loss, region in losses:
            if loss > least and loss > 0:
                break
            edge.append((loss, region, region, ""))
        seen, arrivals, foreign = set(), self.arrivals, self.foreign
        for steps in range(1, MAX_STEPS + 1):
            if (bar := self._bar(cost := steps * self.costs.move)) > self.ceiling - least:
                break
            beyond = []
            for loss, origin, place, first in edge:
                for region in regions[place].neighbours:
                    if region in seen or region == origin:
                        continue
                    seen.add(region)
                    if region in foreign:
                        gain = self._attack(region, bar + loss)
                    else:
                        gain = arrivals[region]
                        if steps < MAX_STEPS and region not in neutrals:
                            beyond.append((loss, origin, region, first or region))
                    if gain - loss > bar:
                        self._try(gain - loss, cost, _walk(origin, first or region))
                        bar = self._bar(cost)
            edge = beyond

    def try_placements(self) -> None:
        """At its posts, then on the coasts."""
        state, own, costs, most = self.state, self.own, self.costs, self.ceiling + RESERVE
        if not own.keys().isdisjoint(state.posts) and self._bar(costs.place_at_post) < most:
            for region in state.posts:
                if region in own:
                    self._try_placing(region)
        if (bar := self._bar(costs.place_on_coast)) < most:
            for region in state.components.coasts:
                if region in own:
                    if region not in state.posts:
                        self._try_placing(region)
                elif self.land[region] > bar and region not in self.foreign:
                    self._try_placing(region)

    def _try_placing(self, region: str) -> None:
        """Where it has traders already, the new one may also go on to a neighbour."""
        state, cost = self.state, actions.placing_cost(self.state, region)
        if cost is None or not state.supply(self.seat):
            return
        if region not in self.own:
            self._try(self.land[region], cost, _place(region))
            return
        reserve = RESERVE / (1 + worth.spare_traders(state, self.seat)) * (self.turns > 1)
        self._try(self.arrivals[region] + reserve, cost, _place(region))
        if (bar := self._bar(cost := cost + self.costs.move)) < self.ceiling:
            gain = max([self._arrival(near, bar) for near in state.region(region).neighbours])
            self._try(gain, cost, _place(region))

    def try_shifts(self) -> None:
        state, cost = self.state, self.costs.shift_price
        if state.has_shifted or cost > self.budget:
            return
        if (bar := self._bar(cost)) >= worth.most_from_a_shift(state, self.seat):
            return
        gains = worth.shift_gains(state, self.seat)
        if max(map(abs, gains.values())) > bar:
            for move in prices.shifts(state, state.agenda[-1]):
                if (gain := worth.shift_gain(gains, move)) > bar:
                    self._try(gain, cost, move)

    def try_stagings(self) -> None:
        """With nothing to win now, a spare trader moves up towards what can be won next time."""
        if self.budget < self.costs.move or self.turns == 1:
            return
        for origin in self.movable:
            if self.own[origin] > 1:
                loss = self._departure(origin) + self._prospect(origin)
                for region in self.state.region(origin).neighbours:
                    if region not in self.foreign:
                        gain = self.arrivals[region] + self._prospect(region) - loss
                        if gain > 0:
                            self._try(gain, self.costs.move, _walk(origin, region))

    def _prospect(self, region: str) -> float:
        most = 0.0
        for each in self.state.region(region).neighbours:
            if self.land[each] > most and each not in self.own:
                most = self.land[each]
        return STAGING * most

    def _departure(self, region: str) -> float:
        """What is lost when one trader leaves."""
        traders = self.own[region]
        if region in self.foreign:
            return max(self.land[region], 0) / traders
        return self.land[region] if traders == 1 else self._escort(region, traders - 1)

    def _arrival(self, region: str, bar: float) -> float:
        return self._attack(region, bar) if region in self.foreign else self.arrivals[region]

    def _attack(self, region: str, bar: float) -> float:
        """What a trader gains by coming to rivals; 0 if the best odds wouldn't lift that over the `bar`."""
        prize = self.land[region]
        if prize <= ATTACK or BEST_ODDS * prize * self.spite - ATTACK < bar or region in self.own:
            return 0
        state, chance = self.state, 1.0
        for rival in state.rivals_in(region, self.seat):
            lead = state.reputation[self.seat] - rivals.strength(state, rival, region=region).total
            spare = min(state.influence[self.seat] - PURSE, 6) - min(state.influence[rival], 4)
            edge = lead / state.components.palaver.influence_strength + spare
            chance *= min(max(EVEN_ODDS + edge * PER_INFLUENCE, 0), BEST_ODDS)
        return max(chance * prize * self.spite - ATTACK, 0)

    def _escort(self, region: str, traders: int) -> float:
        """What one more than `traders` does for a palaver with the neutrals there."""
        neutrals = self.state.neutrals.get(region, 0)
        if not neutrals - 1 <= traders <= neutrals:
            return 0
        return -self.state.components.scoring.per_neutral * neutrals * ESCORT
