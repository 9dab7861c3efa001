"""HA-1.5: what a seat sees, and tables that fit it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from mcnb.core.chance import Chance, keyed_numbers
from mcnb.core.events import Event
from mcnb.games.heart_of_africa import standard
from mcnb.games.heart_of_africa.components import FACE_DOWN, Bonus
from mcnb.games.heart_of_africa.rules import rivals
from mcnb.games.heart_of_africa.state import State, without

T = TypeVar("T")

_WHIMSICAL = 4  # one imagined stake in so many follows no plan, so that every stake can come up


def mask(state: State, seat: int | None) -> State:
    """Every marker that leaves the stack is seen, so its content is known and only its order is not."""
    masked = state.copy()
    masked.chance, masked.next_stones = Chance(0), ()
    masked.stack = tuple(sorted(state.stack))
    masked.bonus_stack = (FACE_DOWN,) * len(state.bonus_stack)
    for other, shown in enumerate(state.shown):
        if other != seat:
            masked.bonuses[other] = (FACE_DOWN,) * (len(state.bonuses[other]) - len(shown)) + shown
    if state.palaver and state.palaver.stakes:
        for side in (state.active, state.palaver.rival):
            if side != seat:
                rivals.set_stake(masked, side, None)
    return masked


def recall(masked: State, events: Sequence[Event]) -> State:
    """The state itself keeps track of the bonus markers that have been shown."""
    return masked


def unseen_bonuses(state: State) -> tuple[Bonus, ...]:
    """Those that are face down for the seat whose table this is, in a hand or in the stack."""
    held = [bonus for bonuses in state.bonuses for bonus in bonuses]
    return without(state.components.bonuses, (*state.used_bonuses, *held))


def turn_up(state: State, bonuses: Sequence[Bonus]) -> None:
    """Deal `bonuses` to the face-down places in the hands, and stack the rest."""
    left = list(bonuses)
    for seat, hand in enumerate(state.bonuses):
        state.bonuses[seat] = tuple(sorted([left.pop() if each == FACE_DOWN else each for each in hand]))
    state.bonus_stack = tuple(left)


def dealer(masked: State, events: Sequence[Event]) -> Callable[[Chance, str], State]:
    unseen = unseen_bonuses(masked)

    def deal(chance: Chance, key: str) -> State:
        state, key = masked.copy(), f"{chance.seed}/{key}"
        state.chance = chance
        state.stack = _in_any_order(masked.stack, f"{key}/markers")
        turn_up(state, _in_any_order(unseen, f"{key}/bonuses"))
        if state.palaver:
            for seat, stake in zip((state.active, state.palaver.rival), state.palaver.stakes, strict=False):
                if stake is None:
                    _imagine_stake(state, seat, f"{key}/stake/{seat}")
        return state

    return deal


def _in_any_order(pieces: Sequence[T], key: str) -> tuple[T, ...]:
    numbers = keyed_numbers(key, len(pieces))
    return tuple([pieces[place] for place in sorted(range(len(pieces)), key=numbers.__getitem__)])


def _imagine_stake(state: State, seat: int, key: str) -> None:
    """Choose the parts that `seat` has already chosen, mostly as `standard` would."""
    steps = [step for step in rivals.staking_steps(state, seat) if step not in state.agenda]
    mood, *whims = keyed_numbers(key, 1 + len(steps))
    rivals.set_stake(state, seat, rivals.NO_STAKE)
    for step, whim in zip(steps, whims, strict=True):
        state.agenda.append(step)
        options = rivals.stakes(state, step)
        liked = standard.favourites(state, options) if mood % _WHIMSICAL else options
        state.agenda.pop()
        rivals.set_stake(
            state, seat, rivals.with_part(rivals.stake_of(state, seat), liked[whim % len(liked)])
        )
