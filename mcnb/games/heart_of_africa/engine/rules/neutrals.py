"""HA-8: a palaver with neutrals."""

from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import Stone
from mcnb.games.heart_of_africa.engine.moves import PAY, REDRAW, REFUSE, Move
from mcnb.games.heart_of_africa.engine.rules import sending
from mcnb.games.heart_of_africa.engine.state import NOBODY, Palaver, State, Step, step_of, without


def face(state: State, region: str) -> None:
    """HA-8.1. The region leaves the list, as there is one attempt a turn."""
    seat = state.active
    state.palaver, state.listed = Palaver(region), without(state.listed, (region,))
    if state.log:
        faced = facts.FacedNeutrals(state.region(region), state.traders[seat][region], state.neutrals[region])
        state.log.add("HA-8.1", seat, faced)
    _draw(state, seat)


def drawn(state: State, region: str) -> tuple[Stone, ...]:
    return state.palaver.stones if state.palaver and state.palaver.region == region else ()


def bag(state: State, region: str) -> tuple[Stone, ...]:
    """HA-8.2: rejected stones stay out until the palaver ends."""
    rejected = drawn(state, region)
    return without(state.components.stones, rejected) if rejected else state.components.stones


def draws_left(state: State, seat: int, region: str) -> int:
    """HA-8.2: one, and one more for each trader in excess of the neutrals."""
    draws = 1 + state.traders[seat].get(region, 0) - state.neutrals.get(region, 0)
    return min(draws, len(state.components.stones)) - len(drawn(state, region))


def can_pay(state: State, seat: int, region: str, stone: Stone) -> bool:
    return stone.traders <= state.traders[seat].get(region, 0) and stone.influence <= state.influence[seat]


def _draw(state: State, seat: int) -> None:
    """The stone depends on the round, the region and the how-manieth draw it is, on nothing else."""
    region, _, _, earlier = state.under_way
    stones = bag(state, region)
    given, state.next_stones = state.next_stones[:1], state.next_stones[1:]
    if given and given[0] in stones:
        stone = given[0]
    else:
        number = [*state.components.regions].index(region)
        order = state.chance.order(f"stones/{state.round}/{number}/{len(earlier)}", len(stones))
        stone = stones[order[0]]
    state.palaver = Palaver(region, NOBODY, (), (*earlier, stone))
    state.agenda.append(step_of("stone", seat))
    if state.log:
        drew = facts.drew_stone(stone, earlier[-1] if earlier else None, draws_left(state, seat, region))
        state.log.add("HA-8.2", seat, drew)


def answers(state: State, step: Step) -> tuple[Move, ...]:
    region, stone = state.under_way.region, state.under_way.stones[-1]
    options: list[Move] = [PAY] if can_pay(state, step.seat, region, stone) else []
    if draws_left(state, step.seat, region):
        options.append(REDRAW)
    return (*options, REFUSE) if any(stone) else tuple(options)


def answer(state: State, step: Step, move: Move) -> None:
    seat, region, stone = step.seat, state.under_way.region, state.under_way.stones[-1]
    if move == REDRAW:
        _draw(state, seat)
    elif move == PAY:
        _pay(state, seat, region, stone)
    else:
        _refuse(state, seat, region, stone)


def _pay(state: State, seat: int, region: str, stone: Stone) -> None:
    """HA-8.3, HA-8.4."""
    state.pay(seat, stone.influence)
    state.remove_traders(seat, region, stone.traders)
    left = state.traders[seat].get(region, 0)
    if state.log:
        state.log.add(
            "HA-8.3" if left else "HA-8.4", seat, facts.PaidLosses(state.region(region), stone, left)
        )
    if left:
        sending.remove_one(state, seat, NOBODY)
        state.agenda.append(sending.expulsion(seat, NOBODY))


def _refuse(state: State, seat: int, region: str, stone: Stone) -> None:
    """HA-8.4."""
    before = state.reputation[seat]
    state.reputation[seat] = max(before - 1, state.components.reputation.min)
    if state.log:
        refused = facts.Refused(stone, can_pay(state, seat, region, stone), before, state.reputation[seat])
        state.log.add("HA-8.4", seat, refused)
