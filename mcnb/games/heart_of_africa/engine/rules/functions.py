"""HA-6: the functions of action markers. One that aims at something is a decision of the same name."""

from collections.abc import Callable, Iterable
from itertools import chain, filterfalse

from mcnb.core.frozen import few, shared
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import FUNCTIONS, Marker
from mcnb.games.heart_of_africa.engine.moves import Choose, Move, Play, Target
from mcnb.games.heart_of_africa.engine.rules import prices
from mcnb.games.heart_of_africa.engine.state import NOBODY, State, Step, step_of, without

_PLAYS = {function: Play(function) for function in FUNCTIONS}
_choose = few(Choose)


def at_hand(state: State) -> tuple[str, ...]:
    """The functions of the active player's markers, kept or just won."""
    return _functions(state.kept[state.active], state.won)


@shared
def _functions(kept: tuple[str, ...], won: tuple[Marker, ...]) -> tuple[str, ...]:
    return tuple(sorted({*kept, *[marker.function for marker in won]}))


def plays(state: State) -> list[Play]:
    options = []
    if state.won or state.kept[state.active]:
        for function in at_hand(state):
            if would_change(state, function):
                options.append(_PLAYS[function])
    return options


def would_change(state: State, function: str) -> bool:
    """HA-6.1."""
    seat = state.active
    if function in SITES:
        return any(SITES[function](state, seat))
    if function == "raise-reputation":
        return state.reputation[seat] < state.components.reputation.max
    if function == "draw-bonus":
        return bool(state.bonus_stack)
    if function == "shift-price":
        return bool(prices.shifts(state))
    return bool(_rivals_to_slander(state, seat))


def play(state: State, function: str) -> None:
    """HA-6.1. Of several markers, the one goes that has the fewest points to lose."""
    seat = state.active
    if function in state.kept[seat]:
        state.kept[seat] = without(state.kept[seat], (function,))
    else:
        state.won = without(state.won, [min(each for each in state.won if each.function == function)])
    if state.log:
        state.log.add("HA-6.1", seat, facts.played(function))
    if function == "raise-reputation":
        _change_reputation(state, function, seat, +1)
    elif function == "draw-bonus":
        _draw_bonus(state, seat)
    else:
        state.agenda.append(step_of(function, seat))


def _post_sites(state: State, seat: int) -> Iterable[str]:
    """HA-6.2."""
    if len(state.posts) >= state.components.supply.trading_posts:
        return ()
    return filterfalse(state.posts.__contains__, state.under_control(seat))


def _wholesaler_sites(state: State, seat: int) -> Iterable[str]:
    """HA-6.3."""
    is_in_supply = state.components.supply.wholesalers_per_player and not state.wholesalers[seat]
    return state.under_control(seat) if is_in_supply else ()


def _rivals_sites(state: State, seat: int) -> Iterable[str]:
    """HA-6.6."""
    return (
        filterfalse(state.traders[seat].__contains__, chain(*state.traders)) if state.supply(NOBODY) else ()
    )


def _recruiting_sites(state: State, seat: int) -> Iterable[str]:
    """HA-6.8."""
    return state.under_control(seat) if state.supply(seat) else ()


# One by one and in no order, since `would_change` needs only the first.
SITES: dict[str, Callable[[State, int], Iterable[str]]] = {
    "build-post": _post_sites,
    "wholesaler": _wholesaler_sites,
    "send-neutrals": _rivals_sites,
    "move-neutral": lambda state, seat: state.neutrals,
    "recruit": _recruiting_sites,
}


def sites(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(map(_choose, sorted({*SITES[step.kind](state, step.seat)})))


def bring(state: State, step: Step, move: Choose) -> None:
    """HA-6.2, HA-6.3, HA-6.6, HA-6.8."""
    seat, region, box, pieces = step.seat, move.region, state.components, 1
    match step.kind:
        case "build-post":
            state.posts = tuple(sorted((*state.posts, region)))
        case "wholesaler":
            state.wholesalers[seat] = region
            state.add_traders(seat, region, pieces)
        case "send-neutrals":
            pieces = min(box.send_neutrals_traders, state.supply(NOBODY))
            state.add_traders(NOBODY, region, pieces)
        case "recruit":
            pieces = min(box.recruit_traders, state.supply(seat))
            state.add_traders(seat, region, pieces)
    if state.log:
        state.log.add(FUNCTIONS[step.kind], seat, facts.Brought(step.kind, state.region(region), pieces))


def choose_neutral(state: State, step: Step, move: Choose) -> None:
    state.schedule(step_of("neutral-to", step.seat, region=move.region))
    if state.log:
        state.log.add("HA-6.7", step.seat, facts.NeutralChosen(state.region(move.region)))


def neighbours(state: State, step: Step) -> tuple[Choose, ...]:
    return tuple(map(_choose, state.region(step.region).neighbours))


def move_neutral(state: State, step: Step, move: Choose) -> None:
    """HA-6.7."""
    state.add_traders(NOBODY, step.region, -1)
    state.add_traders(NOBODY, move.region, 1)
    if state.log:
        moved = facts.NeutralMoved(state.region(step.region), state.region(move.region))
        state.log.add("HA-6.7", step.seat, moved)


def _rivals_to_slander(state: State, seat: int) -> list[int]:
    return [
        rival for rival in state.rivals(seat) if state.reputation[rival] > state.components.reputation.min
    ]


def targets(state: State, step: Step) -> tuple[Target, ...]:
    return tuple(map(Target, _rivals_to_slander(state, step.seat)))


def slander(state: State, step: Step, move: Target) -> None:
    _change_reputation(state, step.kind, move.rival, -1)


def _change_reputation(state: State, function: str, player: int, levels: int) -> None:
    """HA-6.4, HA-6.5."""
    before = state.reputation[player]
    state.reputation[player] += levels
    if state.log:
        changed = facts.ReputationChanged(player, before, before + levels)
        state.log.add(FUNCTIONS[function], state.active, changed)


def _draw_bonus(state: State, seat: int) -> None:
    """HA-6.10."""
    bonus, state.bonus_stack = state.bonus_stack[0], state.bonus_stack[1:]
    state.bonuses[seat] = tuple(sorted((*state.bonuses[seat], bonus)))
    if state.log:
        state.log.add("HA-6.10", seat, facts.DrewBonus(bonus), (seat,))
