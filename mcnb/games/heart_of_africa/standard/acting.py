"""The action step: one at a time, whatever gains the most over what its action points cost."""

from collections.abc import Iterator, Sequence

from mcnb.games.heart_of_africa.components import Marker
from mcnb.games.heart_of_africa.moves import DONE, Lower, Move, Place, Play, Raise, TakePoints, Walk
from mcnb.games.heart_of_africa.rules import actions, rivals
from mcnb.games.heart_of_africa.standard.worth import INFLUENCE, holding, horizon, shift_gain, shift_gains
from mcnb.games.heart_of_africa.state import State, Step

Plan = tuple[float, int, Move]  # the gain, the action points that it takes, and its first move

MAX_STEPS = 4
AT_HAND = 0.05  # the price of an action point that would otherwise be lost
ESCORT = 0.45  # of a neutral's penalty, what a second trader's redraw is likely to save
NEW_TRADER = 1.0
# A function that is worth less than its marker's action points, at so many points or more.
_WEAK = {
    "lower-reputation": 1,
    "raise-reputation": 2,
    "move-neutral": 2,
    "shift-price": 3,
    "send-neutrals": 3,
}


def action(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    seat, plays = step.seat, [move for move in options if type(move) is Play]
    for marker in state.won:
        if _is_better_spent(marker, plays):
            return [TakePoints(marker)]
    for play in plays:
        if play.function in ("recruit", "wholesaler"):  # the others wait until the traders have moved
            return [play]
    budget, at_hand, top = actions.budget(state), state.action_points, 0.0
    chosen: Move = DONE
    price = INFLUENCE * state.components.costs.influence_per_action_point
    turns = horizon(state)
    for gain, cost, move in _plans(state, seat, options, budget):
        net = gain * turns - (
            cost * AT_HAND if cost <= at_hand else at_hand * AT_HAND + (cost - at_hand) * price
        )
        if net > 0 and cost <= budget and net / (cost + 1) > top:
            chosen, top = move, net / (cost + 1)
    return [chosen]


def _is_better_spent(marker: Marker, plays: Sequence[Play]) -> bool:
    if marker.function in _WEAK:
        return marker.points >= _WEAK[marker.function]
    return marker.points > 0 and Play(marker.function) not in plays


def _plans(state: State, seat: int, options: Sequence[Move], budget: int) -> Iterator[Plan]:
    costs, own, foreign = state.components.costs, state.traders[seat], state.rivals_regions(seat)
    if budget >= costs.move:
        yield from _journeys(state, seat, foreign, min(budget // costs.move, MAX_STEPS))
    gains = None
    for move in options:
        if type(move) is Place:
            region = move.region
            gain = _arrival(state, seat, region, foreign) + (NEW_TRADER if region in own else NEW_TRADER / 3)
            yield (
                gain,
                costs.place_at_post if region in own and region in state.posts else costs.place_on_coast,
                move,
            )
        elif type(move) is Raise or type(move) is Lower:
            gains = gains or shift_gains(state, seat)
            yield shift_gain(gains, move), costs.shift_price, move


def _journeys(state: State, seat: int, foreign: set[str], steps: int) -> Iterator[Plan]:
    """For each region in range, the way there of the nearest trader who is least missed at home."""
    regions, cost = state.components.regions, state.components.costs.move
    losses = [
        (_departure(state, seat, region, foreign), region)
        for region in state.traders[seat]
        if actions.free_to_move(state, region)
    ]
    if not losses:
        return
    bearable = max(min(losses)[0], 0)
    edge: list[tuple[str, float, Walk | None]] = [
        (region, loss, None) for loss, region in sorted(losses) if loss <= bearable
    ]
    seen = set()
    for step in range(1, steps + 1):
        beyond: list[tuple[str, float, Walk | None]] = []
        for origin, loss, first in edge:
            for region in regions[origin].neighbours:
                if region in seen or (first and region == first.origin):
                    continue
                seen.add(region)
                walk = first or Walk(origin, region)
                if (gain := _arrival(state, seat, region, foreign) - loss) > 0:
                    yield gain, step * cost, walk
                if region not in foreign and region not in state.neutrals:
                    beyond.append((region, loss, walk))
        edge = beyond


def _departure(state: State, seat: int, region: str, foreign: set[str]) -> float:
    """What is lost when one trader leaves."""
    traders = state.traders[seat][region]
    if region in foreign:
        return max(holding(state, region), -1) / 2 / traders
    if traders == 1:
        return holding(state, region)
    return _escort(state, region, traders - 1)


def _arrival(state: State, seat: int, region: str, foreign: set[str]) -> float:
    """What is gained when one more trader comes."""
    traders = state.traders[seat].get(region, 0)
    if region not in foreign:
        return _escort(state, region, traders) if traders else holding(state, region)
    prize = holding(state, region)
    if traders or prize < 2:
        return 0
    values, chance = state.components.palaver, 1.0
    for rival in state.rivals_in(region, seat):
        lead = state.reputation[seat] - rivals.strength(state, rival, region=region).total
        spare = min(state.influence[seat] - 2, 6) - min(state.influence[rival], 4)
        chance *= min(max(0.4 + (lead / values.influence_strength + spare) * 0.08, 0), 0.8)
    return chance * prize * (1 + 1 / (state.players - 1)) - 1.5


def _escort(state: State, region: str, traders: int) -> float:
    """What one more than `traders` does for a palaver with the neutrals there."""
    neutrals = state.neutrals.get(region, 0)
    if not neutrals or not neutrals - 1 <= traders <= neutrals:
        return 0
    return -state.components.scoring.per_neutral * neutrals * ESCORT
