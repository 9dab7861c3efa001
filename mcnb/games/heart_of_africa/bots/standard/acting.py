"""The action step: one at a time, whatever gains the most over what its action points cost."""

from collections.abc import Iterator, Sequence

from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.bots.standard import worth
from mcnb.games.heart_of_africa.engine.components import Marker
from mcnb.games.heart_of_africa.engine.moves import DONE, Lower, Move, Place, Play, Raise, TakePoints, Walk
from mcnb.games.heart_of_africa.engine.rules import actions, rivals
from mcnb.games.heart_of_africa.engine.state import State, Step

Plan = tuple[float, int, Move]  # the gain in each scoring, the action points that it takes, its first move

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


_walk = shared(Walk)


def action(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    if state.won or state.kept[step.seat]:
        plays = [move for move in options if type(move) is Play]
        for marker in state.won:
            if _is_better_spent(marker, plays) and TakePoints(marker) in options:
                return [TakePoints(marker)]
        for play in plays:
            if play.function in ("recruit", "wholesaler"):  # the others wait until the traders have moved
                return [play]
    planner = _Planner(state, step.seat)
    plans, stagings = planner.plans(options), planner.stagings()
    if state.rules.own:
        plans, stagings = ((plan for plan in each if plan[2] in options) for each in (plans, stagings))
    return [planner.choose(plans) or planner.choose(stagings) or DONE]


def _is_better_spent(marker: Marker, plays: Sequence[Play]) -> bool:
    if marker.function in _WEAK:
        return marker.points >= _WEAK[marker.function]
    return marker.points > 0 and Play(marker.function) not in plays


class _Planner:
    """The map as the active player sees it before one action."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.costs = state, seat, state.components.costs
        self.own, self.foreign = state.traders[seat], state.rivals_regions(seat)
        self.land = worth.holdings(state)
        is_quiet = self.foreign.isdisjoint(self.own) and state.neutrals.keys().isdisjoint(self.own)
        to_spend = max(state.influence[seat] - (0 if is_quiet else PURSE), 0)
        self.budget = state.action_points + to_spend // self.costs.influence_per_action_point
        self.movable = actions.movable(state)
        self.turns = worth.horizon(state)

    def choose(self, plans: Iterator[Plan]) -> Move | None:
        """The plan with the best return on its action points, if any pays."""
        at_hand, turns = self.state.action_points, self.turns
        markup = worth.INFLUENCE * self.costs.influence_per_action_point - AT_HAND
        chosen, top = None, 0.0
        for gain, cost, move in plans:
            net = gain * turns - cost * AT_HAND - (markup * (cost - at_hand) if cost > at_hand else 0)
            if net > top * (cost + 1) and cost <= self.budget:
                chosen, top = move, net / (cost + 1)
        return chosen

    def plans(self, options: Sequence[Move]) -> Iterator[Plan]:
        state, costs = self.state, self.costs
        yield from self._journeys()
        if self.budget >= min(costs.place_at_post, costs.place_on_coast):
            reserve = RESERVE / (1 + worth.spare_traders(state, self.seat)) * (self.turns > 1)
            for move in options:
                if type(move) is not Place:
                    continue
                if move.region in self.own:
                    yield from self._reinforcements(move, reserve)
                else:
                    yield self.land[move.region], costs.place_on_coast, move
        if self.budget >= costs.shift_price and not state.has_shifted:
            gains = worth.shift_gains(state, self.seat)
            for move in options:
                if (type(move) is Raise or type(move) is Lower) and (
                    gain := worth.shift_gain(gains, move)
                ) > 0:
                    yield gain, costs.shift_price, move

    def _reinforcements(self, move: Place, reserve: float) -> Iterator[Plan]:
        """A new trader stays where it is placed, or goes on to a neighbour."""
        region, costs = move.region, self.costs
        cost = costs.place_at_post if region in self.state.posts else costs.place_on_coast
        yield self._arrival(region) + reserve, cost, move
        yield max(map(self._arrival, self.state.region(region).neighbours)), cost + costs.move, move

    def _journeys(self) -> Iterator[Plan]:
        """For each region in range, the way there of the nearest trader who is least missed at home."""
        if self.budget < self.costs.move:
            return
        regions, neutrals, cost = self.state.components.regions, self.state.neutrals, self.costs.move
        losses = sorted([(self._departure(region), region) for region in self.movable])
        edge = [(region, loss, region, "") for loss, region in losses if loss <= max(losses[0][0], 0)]
        seen, own, foreign = set(), self.own, self.foreign
        for steps in range(1, min(self.budget // cost, MAX_STEPS) + 1):
            beyond = []
            for place, loss, origin, first in edge:
                for region in regions[place].neighbours:
                    if region not in seen and region != origin:
                        seen.add(region)
                        is_free = region not in foreign and region not in own
                        if (gain := (self.land[region] if is_free else self._arrival(region)) - loss) > 0:
                            yield gain, steps * cost, _walk(origin, first or region)
                        if region not in foreign and region not in neutrals:
                            beyond.append((region, loss, origin, first or region))
            edge = beyond

    def stagings(self) -> Iterator[Plan]:
        """With nothing to win now, a spare trader moves up towards what can be won next time."""
        if self.budget < self.costs.move or self.turns == 1:
            return
        for origin in self.movable:
            if self.own[origin] > 1:
                loss = self._departure(origin) + self._prospect(origin)
                for region in self.state.region(origin).neighbours:
                    if region not in self.foreign:
                        gain = self._arrival(region) + self._prospect(region) - loss
                        yield gain, self.costs.move, _walk(origin, region)

    def _prospect(self, region: str) -> float:
        near = self.state.region(region).neighbours
        return STAGING * max([0, *[self.land[each] for each in near if each not in self.own]])

    def _departure(self, region: str) -> float:
        """What is lost when one trader leaves."""
        traders = self.own[region]
        if region in self.foreign:
            return max(self.land[region], 0) / traders
        return self.land[region] if traders == 1 else self._escort(region, traders - 1)

    def _arrival(self, region: str) -> float:
        """What is gained when one more trader comes."""
        traders, prize = self.own.get(region), self.land[region]
        if region not in self.foreign:
            return self._escort(region, traders) if traders else prize
        if traders or prize <= ATTACK:
            return 0
        state, chance = self.state, 1.0
        for rival in state.rivals_in(region, self.seat):
            lead = state.reputation[self.seat] - rivals.strength(state, rival, region=region).total
            spare = min(state.influence[self.seat] - PURSE, 6) - min(state.influence[rival], 4)
            edge = lead / state.components.palaver.influence_strength + spare
            chance *= min(max(EVEN_ODDS + edge * PER_INFLUENCE, 0), BEST_ODDS)
        return max(chance * prize * (1 + 1 / (state.players - 1)) - ATTACK, 0)

    def _escort(self, region: str, traders: int) -> float:
        """What one more than `traders` does for a palaver with the neutrals there."""
        neutrals = self.state.neutrals.get(region, 0)
        if not neutrals - 1 <= traders <= neutrals:
            return 0
        return -self.state.components.scoring.per_neutral * neutrals * ESCORT
