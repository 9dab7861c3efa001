"""HA-7.3 to HA-7.10: a palaver with a rival.

A stake is chosen part by part. Which parts are asked for, and how many options each has, follows from
public holdings alone, so neither the number of steps nor a forced move tells anything.
"""

from mcnb.core.frozen import few, shared
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import Stake
from mcnb.games.heart_of_africa.engine.moves import (
    BUY_REPUTATION,
    KEEP,
    PASS,
    RETREAT,
    STAND,
    Move,
    Retreat,
    StakeBonus,
    StakeInfluence,
    StakeMarker,
    Staking,
)
from mcnb.games.heart_of_africa.engine.rules import sending
from mcnb.games.heart_of_africa.engine.state import Palaver, State, Step, step_of, without

NO_STAKE = Stake()
_NO_PART = frozenset([KEEP, STAND, StakeInfluence(0)])  # the moves that leave a stake as it is
_STAND_OR_RETREAT = STAND, RETREAT
_REVEAL = Step("reveal")

_stake_marker, _stake_bonus = few(StakeMarker), few(StakeBonus)


def face(state: State, region: str, rival: int) -> None:
    seat = state.active
    state.palaver = Palaver(region, rival, (NO_STAKE, NO_STAKE))
    state.schedule(*staking_steps(state, seat), *staking_steps(state, rival), _REVEAL)
    if state.log:
        strengths = strength(state, seat, NO_STAKE, region), strength(state, rival, NO_STAKE, region)
        state.log.add("HA-7.1", seat, facts.FacedRival(state.region(region), rival, strengths))


def staking_steps(state: State, seat: int) -> tuple[Step, ...]:
    return _staking_steps(seat, len(state.kept[seat]), len(state.bonuses[seat]))


@shared
def _staking_steps(seat: int, markers: int, bonuses: int) -> tuple[Step, ...]:
    return (
        Step("stake-influence", seat),
        *[Step("stake-marker", seat, place) for place in range(markers)],
        *[Step("stake-bonus", seat, place) for place in range(bonuses)],
        Step("stake-retreat", seat),
    )


def opponent(state: State, seat: int) -> int:
    return state.under_way.rival if seat == state.active else state.active


def stake_of(state: State, seat: int) -> Stake:
    """What a side has chosen so far; nothing, if that is masked."""
    return state.under_way.stakes[seat != state.active] or NO_STAKE


def stakes(state: State, step: Step) -> tuple[Staking, ...]:
    """HA-7.3."""
    match step.kind:
        case "stake-retreat":
            return _STAND_OR_RETREAT
        case "stake-influence":
            return _amounts(state.influence[step.seat])
        case "stake-marker":
            return KEEP, _stake_marker(state.kept[step.seat][step.place])
    return KEEP, _stake_bonus(state.bonuses[step.seat][step.place])


@shared
def _amounts(influence: int) -> tuple[Staking, ...]:
    return tuple(map(StakeInfluence, range(influence + 1)))


@shared
def with_part(stake: Stake, move: Move) -> Stake:
    influence, markers, bonuses, retreat = stake
    if isinstance(move, StakeInfluence):
        influence = move.amount
    elif isinstance(move, StakeMarker):
        markers += (move.function,)
    elif isinstance(move, StakeBonus):
        bonuses += (move.bonus,)
    return Stake(influence, markers, bonuses, retreat or isinstance(move, Retreat))


def set_stake(state: State, seat: int, stake: Stake | None) -> None:
    region, rival, (first, second), _ = state.under_way
    state.palaver = Palaver(region, rival, (stake, second) if seat == state.active else (first, stake))


def stake(state: State, step: Step, move: Staking) -> None:
    seat = step.seat
    if move not in _NO_PART:
        set_stake(state, seat, with_part(stake_of(state, seat), move))
    if state.log:
        state.log.add("HA-7.3", seat, facts.staked(step.kind, move), (seat,))
    if state.guesses:
        state.look_at_bonuses(seat)


def strength(state: State, seat: int, stake: Stake = NO_STAKE, region: str = "") -> facts.Strength:
    """HA-7.4, HA-1.6: in `region`, or else in the palaver under way."""
    region, values = region or state.under_way.region, state.components.palaver
    return facts.strength(
        state.traders[seat].get(region, 0),
        state.reputation[seat],
        values.wholesaler_factor if state.wholesalers[seat] == region else 1,
        stake.influence,
        values.influence_strength,
        len(stake.markers) + len(stake.bonuses),
        values.marker_strength,
    )


def reveal(state: State, step: Step) -> None:
    """HA-7.4, HA-7.8, HA-7.9."""
    region, rival, _, _ = state.under_way
    sides = active, _ = state.active, rival
    both = first, second = stake_of(state, active), stake_of(state, rival)
    strengths = strength(state, active, first, region), strength(state, rival, second, region)
    state.palaver = Palaver(region, rival)
    has_retreated = first.retreat or second.retreat
    if first.retreat and second.retreat:
        rule, winner = "HA-7.9", None
    elif has_retreated:
        rule, winner = "HA-7.8", rival if first.retreat else active
    else:
        rule, winner = "HA-7.4", active if strengths[0].total > strengths[1].total else rival
    if state.log:
        state.log.add(rule, winner, facts.Revealed(state.region(region), sides, both, strengths, winner))
    loser = rival if winner == active else active
    for seat, own in (active, first), (rival, second):
        if own.influence or own.markers or own.bonuses:
            _pay_stake(state, seat, own, loser if has_retreated and seat == winner else None)
    if winner is None:
        state.schedule(sending.expulsion(active, active), sending.expulsion(rival, rival))
        return
    if not has_retreated:
        sending.remove_one(state, winner, loser)
    state.schedule(sending.expulsion(loser if has_retreated else winner, loser), step_of("reward", winner))


def _pay_stake(state: State, seat: int, stake: Stake, receiver: int | None) -> None:
    """HA-7.5, HA-7.8."""
    influence, markers, bonuses, _ = stake
    if receiver is None:
        state.pay(seat, influence)
    else:
        state.influence[seat] -= influence
        state.influence[receiver] += influence
    if markers:
        state.kept[seat] = without(state.kept[seat], markers)
        if receiver is not None:
            state.kept[receiver] = tuple(sorted(state.kept[receiver] + markers))
    if bonuses:
        state.give_up_bonuses(seat, bonuses)
        if receiver is None:
            state.used_bonuses = tuple(sorted(state.used_bonuses + bonuses))
        else:
            state.bonuses[receiver] = tuple(sorted(state.bonuses[receiver] + bonuses))
            state.shown[receiver] = tuple(sorted(state.shown[receiver] + bonuses))
    if state.log:
        state.log.add("HA-7.5" if receiver is None else "HA-7.8", seat, facts.stake_paid(stake, receiver))


def may_buy_reputation(state: State, seat: int) -> bool:
    box = state.components
    return state.influence[seat] >= box.costs.raise_reputation and state.reputation[seat] < box.reputation.max


def reward(state: State, step: Step) -> None:
    if may_buy_reputation(state, step.seat):
        state.agenda.append(step_of("reputation", step.seat))


def rewards(state: State, step: Step) -> tuple[Move, ...]:
    return PASS, BUY_REPUTATION


def buy_reputation(state: State, step: Step, move: Move) -> None:
    """HA-7.10."""
    seat, cost, level = step.seat, state.components.costs.raise_reputation, state.reputation[step.seat]
    if move == BUY_REPUTATION:
        state.pay(seat, cost)
        state.reputation[seat] += 1
        if state.log:
            state.log.add("HA-7.10", seat, facts.ReputationChanged(seat, level, level + 1, cost))
    elif state.log:
        state.log.add("HA-7.10", seat, facts.passed("reputation"))
