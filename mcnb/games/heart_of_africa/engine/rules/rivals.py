"""HA-7.3 to HA-7.10: a palaver with a rival.

A stake is chosen part by part. Which parts are asked for, and how many options each has, follows from
public holdings alone, so neither the number of steps nor a forced move tells anything.
"""

from mcnb.core.frozen import shared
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
from mcnb.games.heart_of_africa.engine.state import State, Step, palaver_of, step_of, without

NO_STAKE = Stake()

_stake_marker, _stake_bonus = shared(StakeMarker), shared(StakeBonus)


def face(state: State, region: str, rival: int) -> None:
    seat = state.active
    state.palaver = palaver_of(region, rival, (NO_STAKE, NO_STAKE))
    state.schedule(*staking_steps(state, seat), *staking_steps(state, rival), step_of("reveal"))
    if state.log:
        strengths = strength(state, seat, NO_STAKE), strength(state, rival, NO_STAKE)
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
        case "stake-influence":
            return _amounts(state.influence[step.seat])
        case "stake-marker":
            return KEEP, _stake_marker(state.kept[step.seat][step.place])
        case "stake-bonus":
            return KEEP, _stake_bonus(state.bonuses[step.seat][step.place])
    return STAND, RETREAT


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
    state.palaver = palaver_of(region, rival, (stake, second) if seat == state.active else (first, stake))


def stake(state: State, step: Step, move: Staking) -> None:
    set_stake(state, step.seat, with_part(stake_of(state, step.seat), move))
    if state.log:
        state.log.add("HA-7.3", step.seat, facts.staked(step.kind, move), (step.seat,))
    state.look_at_bonuses(step.seat)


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
    region, rival = state.under_way[:2]
    sides = active, _ = state.active, rival
    both = first, second = stake_of(state, active), stake_of(state, rival)
    strengths = strength(state, active, first), strength(state, rival, second)
    state.palaver = palaver_of(region, rival)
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
    for seat, own in zip(sides, both, strict=True):
        _pay_stake(state, seat, own, loser if has_retreated and seat == winner else None)
    if winner is None:
        state.schedule(*(step_of("expel", seat, owner=seat) for seat in sides))
        return
    if not has_retreated:
        sending.remove_one(state, winner, loser)
    state.schedule(
        step_of("expel", loser if has_retreated else winner, owner=loser), step_of("reward", winner)
    )


def _pay_stake(state: State, seat: int, stake: Stake, receiver: int | None) -> None:
    """HA-7.5, HA-7.8."""
    if not (stake.influence or stake.markers or stake.bonuses):
        return
    state.influence[seat] -= stake.influence
    state.kept[seat] = without(state.kept[seat], stake.markers)
    state.give_up_bonuses(seat, stake.bonuses)
    if receiver is None:
        state.pool += stake.influence
        state.used_bonuses = tuple(sorted(state.used_bonuses + stake.bonuses))
    else:
        state.influence[receiver] += stake.influence
        state.kept[receiver] = tuple(sorted(state.kept[receiver] + stake.markers))
        state.bonuses[receiver] = tuple(sorted(state.bonuses[receiver] + stake.bonuses))
        state.shown[receiver] = tuple(sorted(state.shown[receiver] + stake.bonuses))
    if state.log:
        state.log.add("HA-7.5" if receiver is None else "HA-7.8", seat, facts.StakePaid(stake, receiver))


def may_buy_reputation(state: State, seat: int) -> bool:
    box = state.components
    return state.influence[seat] >= box.costs.raise_reputation and state.reputation[seat] < box.reputation.max


def reward(state: State, step: Step) -> None:
    if may_buy_reputation(state, step.seat):
        state.schedule(step_of("reputation", step.seat))


def rewards(state: State, step: Step) -> tuple[Move, ...]:
    return PASS, BUY_REPUTATION


def buy_reputation(state: State, step: Step, move: Move) -> None:
    """HA-7.10."""
    seat, cost, level = step.seat, state.components.costs.raise_reputation, state.reputation[step.seat]
    if move == BUY_REPUTATION:
        state.pay(seat, cost)
        state.reputation[seat] += 1
    if state.log:
        bought = facts.ReputationChanged(seat, level, level + 1, cost)
        state.log.add("HA-7.10", seat, bought if move == BUY_REPUTATION else facts.passed("reputation"))
