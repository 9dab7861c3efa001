"""HA-7.6 to HA-7.9 and HA-8.3: the losing side leaves the region."""

from collections.abc import Iterator
from itertools import filterfalse

from mcnb.core.frozen import few, shared
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.moves import Send, SendAll
from mcnb.games.heart_of_africa.engine.state import NOBODY, State, Step, step_of

_send, _send_all = few(Send), few(SendAll)


def rule(seat: int, owner: int) -> str:
    """The rule by which `seat` sends the traders of `owner`."""
    return "HA-8.3" if owner == NOBODY else "HA-7.8" if owner == seat else "HA-7.6"


@shared
def expulsion(seat: int, owner: int) -> Step:
    """The step in which `seat` makes the traders of `owner` leave."""
    return Step("expel", seat, owner=owner)


def remove_one(state: State, winner: int, owner: int) -> None:
    _remove(state, winner, owner, 1, is_trapped=False)


def _remove(state: State, seat: int, owner: int, traders: int, is_trapped: bool) -> None:
    region = state.under_way.region
    state.remove_traders(owner, region, traders)
    if state.log:
        state.log.add(
            rule(seat, owner), seat, facts.Removed(owner, state.region(region), traders, is_trapped)
        )


def refuges(state: State, owner: int) -> list[str]:
    """The regions within reach where the other side has no trader."""
    return [*_each_refuge(state, owner)]


def _each_refuge(state: State, owner: int) -> Iterator[str]:
    palaver = state.under_way
    other_side = state.traders[palaver.rival if owner == state.active else state.active]
    return filterfalse(other_side.__contains__, state.components.reach[palaver.region])


def leaving(state: State, owner: int) -> int:
    return state.traders_of(owner).get(state.under_way.region, 0)


def expel(state: State, step: Step) -> None:
    seat, owner = step.seat, step.owner
    if traders := leaving(state, owner):
        if any(_each_refuge(state, owner)):
            state.agenda.append(step_of("send", seat, step.place, owner))
        else:
            _remove(state, seat, owner, traders, is_trapped=True)


def destinations(state: State, step: Step) -> tuple[Send | SendAll, ...]:
    regions = refuges(state, step.owner)
    if leaving(state, step.owner) == 1:
        return tuple(map(_send, regions))
    return (_send_all(regions[0]),) if len(regions) == 1 else (*map(_send_all, regions), *map(_send, regions))


def send(state: State, step: Step, move: Send | SendAll) -> None:
    owner, origin = step.owner, state.under_way.region
    traders = leaving(state, owner) if isinstance(move, SendAll) else 1
    with_wholesaler = state.remove_traders(owner, origin, traders)
    state.add_traders(owner, move.region, traders)
    if with_wholesaler:
        state.wholesalers[owner] = move.region
    if origin in state.traders_of(owner):
        state.agenda.append(step)
    if state.log:
        sent = facts.Sent(owner, state.region(origin), state.region(move.region), traders, with_wholesaler)
        state.log.add(rule(step.seat, owner), step.seat, sent)
