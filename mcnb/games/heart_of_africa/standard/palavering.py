"""Palavers: which to hold, what to stake, which stone to take."""

from collections.abc import Sequence

from mcnb.games.heart_of_africa import scoring
from mcnb.games.heart_of_africa.components import Stone
from mcnb.games.heart_of_africa.moves import (
    BUY_REPUTATION,
    DONE,
    KEEP,
    PASS,
    PAY,
    REDRAW,
    REFUSE,
    RETREAT,
    STAND,
    FaceNeutrals,
    FaceRival,
    Move,
    Play,
    StakeBonus,
    StakeInfluence,
)
from mcnb.games.heart_of_africa.rules import neutrals, prices, rivals
from mcnb.games.heart_of_africa.standard.worth import INFLUENCE, holding, horizon, shift_gain, shift_gains
from mcnb.games.heart_of_africa.state import State, Step

TRADER, REPUTATION = 1.5, 0.8  # in points
STAKE_SHARE = 0.6  # of a region's worth, the highest stake: both sides pay, so a sure win is too dear
SPARE_INFLUENCE = 6


def next_palaver(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """Functions first, then the rivals, then the neutrals where that pays."""
    for move in options:
        if isinstance(move, Play) and _is_useful(state, step, move.function):
            return [move]
    if isinstance(options[0], FaceRival):
        return options[:1]
    for move in options:
        if isinstance(move, FaceNeutrals) and _prospect(state, step.seat, move.region) > 0:
            return [move]
    return [DONE]


def _is_useful(state: State, step: Step, function: str) -> bool:
    if function == "shift-price":
        gains = shift_gains(state, step.seat)
        return any(shift_gain(gains, move) >= 1 for move in prices.shifts(state, step))
    if function == "move-neutral":
        return not state.neutrals.keys().isdisjoint(state.traders[step.seat])
    return True


def _refusal(state: State, seat: int) -> float:
    return -REPUTATION if state.reputation[seat] > state.components.reputation.min else 0


def _paying(state: State, seat: int, region: str, stone: Stone, turns: float) -> float:
    """What paying for the stone gains."""
    if not neutrals.can_pay(state, seat, region, stone):
        return float("-inf")
    if stone.traders == state.traders[seat][region]:
        gain = -holding(state, region)
    else:
        gain = -state.components.scoring.per_neutral * state.neutrals[region]
    return gain * turns - stone.influence * INFLUENCE - stone.traders * TRADER * (turns - 0.8)


def _prospect(state: State, seat: int, region: str) -> float:
    """What the draws still to come are worth, as if each rejected stone went back into the bag."""
    refusal, turns, bag = _refusal(state, seat), horizon(state), neutrals.bag(state, region)
    worths = {stone: max(_paying(state, seat, region, stone, turns), refusal) for stone in set(bag)}
    prospect = float("-inf")
    for _ in range(min(neutrals.draws_left(state, seat, region), 3)):
        prospect = sum([max(worths[stone], prospect) for stone in bag]) / len(bag)
    return prospect


def answer_stone(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    seat, region, stone = step.seat, state.under_way.region, state.under_way.stones[-1]
    worths = {
        PAY: _paying(state, seat, region, stone, horizon(state)),
        REDRAW: _prospect(state, seat, region),
        REFUSE: _refusal(state, seat),
    }
    return [max(options, key=lambda move: worths.get(move, 0))]


def _lead(state: State, seat: int) -> int:
    """By how much its own stake so far wins, if the other side stakes nothing. Below 0 it loses."""
    own = rivals.strength(state, seat, rivals.stake_of(state, seat)).total
    return own - rivals.strength(state, rivals.opponent(state, seat)).total - (seat == state.active)


def _prize(state: State) -> float:
    return max(holding(state, state.under_way.region), 0) * horizon(state) + TRADER


def stake_influence(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """Nothing, or any amount from what could win to what the region is worth, so that it can't be read."""
    seat, per_influence = step.seat, state.components.palaver.influence_strength
    other, lead = rivals.opponent(state, seat), _lead(state, seat)
    markers = len(state.kept[other]) + len(state.bonuses[other])
    at_worst = state.influence[other] * per_influence + markers * state.components.palaver.marker_strength
    least, sure = max(-(lead // per_influence), 1), -((lead - at_worst) // per_influence)
    most = min(state.influence[seat], sure, int(_prize(state) * STAKE_SHARE / INFLUENCE))
    return [StakeInfluence(amount) for amount in (0, *range(least, most + 1))]


def stake_marker(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """Now and then, if the region is worth more than the marker and the marker could decide."""
    seat, staking, strength = step.seat, options[1], state.components.palaver.marker_strength
    worth = 2
    if isinstance(staking, StakeBonus):
        worth = max(scoring.bonus_points(state, seat, staking.bonus), worth) + 1
    could_decide = -strength <= _lead(state, seat) < strength
    return options if could_decide and _prize(state) > 2 * worth else [KEEP]


def stand_or_retreat(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """A side that has staked something stands. One that hasn't may hope for the other's stake."""
    if _lead(state, step.seat) < 0:
        return [RETREAT]
    has_staked = rivals.stake_of(state, step.seat) != rivals.NO_STAKE
    return [STAND] if has_staked or not state.influence[rivals.opponent(state, step.seat)] else options


def reputation(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    is_worth_it = state.influence[step.seat] >= SPARE_INFLUENCE and horizon(state) > 2
    return [BUY_REPUTATION if is_worth_it else PASS]
