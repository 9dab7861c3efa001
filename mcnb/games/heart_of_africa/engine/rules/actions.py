"""HA-5: the neutral, and the actions that cost points."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

from mcnb.core.frozen import few, shared
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import PLAIN, Components, Marker
from mcnb.games.heart_of_africa.engine.moves import (
    DONE,
    Done,
    Lower,
    Move,
    Place,
    Play,
    PutNeutral,
    Raise,
    TakePoints,
    Walk,
    WalkWholesaler,
)
from mcnb.games.heart_of_africa.engine.rules import functions, prices
from mcnb.games.heart_of_africa.engine.state import NOBODY, State, Step, step_of, without

_put_neutral, _place = few(PutNeutral), few(Place)


def begin_turn(state: State, step: Step) -> None:
    state.phase = "actions"
    state.agenda.append(step_of("begin-actions", step.seat))
    if state.supply(NOBODY) and (state.neutrals or neutral_places(state, step)):
        state.agenda.append(step_of("neutral", step.seat))


def neutral_places(state: State, step: Step) -> tuple[PutNeutral, ...]:
    box, taken = state.components, state.rivals_regions(NOBODY).difference(state.neutrals)
    return tuple(map(_put_neutral, filterfalse(taken.__contains__, box.regions)))


def put_neutral(state: State, step: Step, move: PutNeutral) -> None:
    """HA-5.1."""
    state.add_traders(NOBODY, move.region, 1)
    if state.log:
        put = facts.NeutralPut(state.region(move.region), state.neutrals[move.region])
        state.log.add("HA-5.1", step.seat, put)


def begin_actions(state: State, step: Step) -> None:
    """HA-5.2. A plain marker has nothing but points to give, so there is nothing to ask."""
    for marker in state.won:
        if marker.function == PLAIN:
            _take_points(state, marker)
    state.agenda.append(step_of("action", step.seat))


def _take_points(state: State, marker: Marker) -> None:
    """HA-5.3."""
    state.won = without(state.won, (marker,))
    state.action_points += marker.points
    if state.log:
        state.log.add("HA-5.3", state.active, facts.took_points(marker, state.action_points))


def budget(state: State) -> int:
    """HA-5.4: the action points at hand, and those that influence can buy."""
    rate = state.components.costs.influence_per_action_point
    return state.action_points + state.influence[state.active] // rate


def _spend(state: State, action_points: int) -> facts.Cost:
    """HA-5.4: what is short is bought."""
    bought = action_points - state.action_points if action_points > state.action_points else 0
    influence = bought * state.components.costs.influence_per_action_point
    state.action_points -= action_points - bought
    state.pay(state.active, influence)
    return facts.cost(action_points, bought, influence)


def free_to_move(state: State, region: str) -> int:
    """HA-5.5: the active player's ordinary traders there that haven't been stopped."""
    seat = state.active
    ordinary = state.traders[seat].get(region, 0) - (state.wholesalers[seat] == region)
    return ordinary - state.stopped.get(region, 0)


def movable(state: State) -> list[str]:
    """The regions that have such a trader, sorted."""
    regions, wholesaler = sorted(state.traders[state.active]), state.wholesalers[state.active]
    for region in {*state.stopped, wholesaler} if wholesaler else state.stopped:
        if not free_to_move(state, region):
            regions.remove(region)
    return regions


def placing_cost(state: State, region: str) -> int | None:
    """HA-5.6: None where the active player can't place."""
    seat, costs = state.active, state.components.costs
    is_own = region in state.traders[seat]
    if state.rivals_in(region, seat) or (not is_own and region in state.neutrals):
        return None
    if is_own and region in state.posts:
        return costs.place_at_post
    return costs.place_on_coast if state.region(region).coast else None


def actions(state: State, step: Step) -> tuple[Move, ...]:
    seat, box, can_spend = step.seat, state.components, budget(state)
    options: list[Move] = [DONE]
    if state.won:
        options += _takings(state.won)
    options += functions.plays(state)
    if can_spend >= box.costs.move:
        walks = _walks(box, Walk)
        for region in movable(state):
            options += walks[region]
        if (region := state.wholesalers[seat]) and not state.wholesaler_stopped:
            options += _walks(box, WalkWholesaler)[region]
    if can_spend >= box.costs.place_at_post or can_spend >= box.costs.place_on_coast:
        options += _placements(state, seat, can_spend)
    if can_spend >= box.costs.shift_price and not state.has_shifted:
        options += prices.shifts(state)
    return tuple(options)


@shared
def _takings(won: tuple[Marker, ...]) -> list[TakePoints]:
    return [TakePoints(marker) for marker in dict.fromkeys(won) if marker.points]


@lru_cache(maxsize=16)
def _walks(box: Components, kind: type[Walk | WalkWholesaler]) -> dict[str, list[Move]]:
    """By the region that they start from."""
    return {id: [kind(id, each) for each in region.neighbours] for id, region in box.regions.items()}


def _placements(state: State, seat: int, can_spend: int) -> Iterable[Place]:
    """All regions that `placing_cost` allows and the player can pay for."""
    if not state.supply(seat):
        return []
    box, own, foreign, regions = state.components, state.traders[seat], state.rivals_regions(seat), []
    if can_spend >= box.costs.place_at_post:
        for region in state.posts:
            if region in own and region not in foreign:
                regions.append(region)
    if can_spend >= box.costs.place_on_coast:
        for region in filterfalse(foreign.__contains__, box.coasts):
            if region not in (state.posts if region in own else state.neutrals):
                regions.append(region)
    return map(_place, regions)


def act(state: State, step: Step, move: Move) -> None:
    """HA-5.8: any number of actions, until the player is done."""
    if isinstance(move, Done):
        _end_actions(state, step.seat)
        return
    state.agenda.append(step)
    if isinstance(move, (Walk, WalkWholesaler)):
        _walk(state, step.seat, move)
    elif isinstance(move, Place):
        _place_trader(state, step.seat, move.region)
    elif isinstance(move, (Raise, Lower)):
        state.has_shifted = True
        prices.shift(state, move, _spend(state, state.components.costs.shift_price))
    elif isinstance(move, TakePoints):
        _take_points(state, move.marker)
    elif isinstance(move, Play):
        functions.play(state, move.function)


def _walk(state: State, seat: int, move: Walk | WalkWholesaler) -> None:
    """HA-5.5."""
    cost, region = _spend(state, state.components.costs.move), move.region
    is_stopped = region in state.neutrals or bool(state.rivals_in(region, seat))
    is_wholesaler = isinstance(move, WalkWholesaler)
    state.add_traders(seat, move.origin, -1)
    state.add_traders(seat, region, 1)
    if is_wholesaler:
        state.wholesalers[seat], state.wholesaler_stopped = region, is_stopped
    elif is_stopped:
        state.stopped[region] = state.stopped.get(region, 0) + 1
    if state.log:
        regions = state.components.regions
        walked = facts.Walked(regions[move.origin], regions[region], is_wholesaler, is_stopped, cost)
        state.log.add("HA-5.5", seat, walked)


def _place_trader(state: State, seat: int, region: str) -> None:
    """HA-5.6."""
    at_post = region in state.posts and region in state.traders[seat]
    cost = _spend(state, placing_cost(state, region) or 0)
    state.add_traders(seat, region, 1)
    if state.log:
        state.log.add("HA-5.6", seat, facts.Placed(state.region(region), at_post, cost))


def _end_actions(state: State, seat: int) -> None:
    """HA-5.2, HA-5.3, HA-7.2."""
    lost, kept = state.action_points, tuple([marker.function for marker in state.won])
    if kept:
        state.kept[seat] = tuple(sorted(state.kept[seat] + kept))
    state.won, state.action_points, state.has_shifted = (), 0, False
    state.stopped, state.wholesaler_stopped = {}, False
    state.listed = tuple(sorted(state.traders[seat]))
    state.agenda.append(step_of("palaver", seat))
    if state.log:
        state.log.add("HA-5.8", seat, facts.actions_ended(lost, kept))
    state.phase = "palavers"
