"""HA-1.5: what a seat sees, and tables that fit it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from mcnb.core.chance import Chance, keyed_numbers
from mcnb.core.events import Event
from mcnb.games.heart_of_africa.bots import standard
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, Bonus, Marker
from mcnb.games.heart_of_africa.engine.rules import rivals
from mcnb.games.heart_of_africa.engine.state import State, without

T = TypeVar("T")

_UNPLANNED = 4  # one imagined stake in so many follows no plan, so that every stake can come up
_LAST_SORTED: dict[int, tuple[tuple[Marker, ...], tuple[Marker, ...]]] = {}  # by their number


def without_stand_ins(state: State) -> State:
    guesses = state.guesses
    if not guesses or guesses.is_masked or not (guesses.sold or any(guesses.bonuses)):
        return state
    return _in_no_order(state, *state.named_tops())


def _in_no_order(state: State, markers: tuple[Marker, ...], bonuses: tuple[Bonus, ...]) -> State:
    """A copy that tells nothing of the stand-ins, nor of the stacks' order beneath these tops."""
    known, guesses, loose = state.copy(), state.guesses, len(state.stack) - len(markers)
    unseen = _sorted(state.stack[len(markers) :] + (guesses.sold if guesses else ()))
    known.stack = markers + unseen[:loose]
    known.bonus_stack = bonuses + (FACE_DOWN,) * (len(state.bonus_stack) - len(bonuses))
    if guesses:
        known.bonuses = [state.named_bonuses(seat) for seat in range(state.players)]
        known.guesses = guesses._replace(
            bonuses=tuple((FACE_DOWN,) * len(hand) for hand in guesses.bonuses),
            sold=unseen[loose:],
            loose_markers=loose,
            loose_bonuses=len(state.bonus_stack) - len(bonuses),
            is_masked=True,
        )
    return known


def _sorted(markers: tuple[Marker, ...]) -> tuple[Marker, ...]:
    """Each view of a round asks for the same, and comparing them is far quicker than hashing them."""
    last = _LAST_SORTED.get(len(markers))
    if last is None or last[0] != markers:
        last = _LAST_SORTED[len(markers)] = markers, tuple(sorted(markers))
    return last[1]


def settle(state: State, later: State | None = None) -> None:
    if later is None or not (state.guesses and later.guesses):
        state.guesses = None
        return
    hands = zip(state.guesses.bonuses, later.guesses.bonuses, strict=True)
    state.guesses = state.guesses._replace(
        bonuses=tuple(hand if still_open else () for hand, still_open in hands),
        loose_bonuses=min(state.guesses.loose_bonuses, len(later.bonus_stack)),
    )


def mask(state: State, seat: int | None) -> State:
    """Every marker that leaves the stack is seen, so only its order is secret, and what a position omits."""
    masked = _in_no_order(state, (), ())
    masked.chance, masked.next_stones = Chance(0), ()
    if masked.guesses:
        masked.guesses = masked.guesses._replace(drawn=())
    for other, shown in enumerate(state.shown):
        if other != seat and state.bonuses[other]:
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


def turn_up(state: State, top: tuple[Bonus, ...], bonuses: Sequence[Bonus]) -> list[tuple[Bonus, ...]]:
    """Deal `bonuses` to the face-down places in the hands, and stack the rest. Returns what each seat got."""
    left = list(bonuses)
    dealt: list[tuple[Bonus, ...]] = [()] * len(state.bonuses)
    for seat, hand in enumerate(state.bonuses):
        if FACE_DOWN in hand:
            dealt[seat] = tuple([left.pop() for each in hand if each == FACE_DOWN])
            state.bonuses[seat] = tuple(sorted([each for each in (*hand, *dealt[seat]) if each != FACE_DOWN]))
    state.bonus_stack = (*top, *left)
    return dealt


def first_with(functions: Sequence[str], markers: Sequence[Marker]) -> tuple[Marker, ...]:
    """A marker for each of the `functions`."""
    rest = list(markers)
    return tuple([rest.pop([each.function for each in rest].index(function)) for function in functions])


def dealer(masked: State, events: Sequence[Event]) -> Callable[[Chance, str], State]:
    guesses, (top, bonus_top) = masked.guesses, masked.named_tops()
    markers = _sorted(masked.stack[len(top) :] + (guesses.sold if guesses else ()))
    functions, loose = guesses.functions if guesses else (), len(masked.stack) - len(top)
    bonuses = without(unseen_bonuses(masked), bonus_top)

    def deal(chance: Chance, key: str) -> State:
        state, key = masked.copy(), f"{chance.seed}/{key}"
        state.chance = chance
        known = first_with(functions, _in_any_order(markers, f"{key}/sold")) if functions else ()
        rest = _in_any_order(without(markers, known) if known else markers, f"{key}/markers")
        state.stack = top + rest[:loose]
        dealt = turn_up(state, bonus_top, _in_any_order(bonuses, f"{key}/bonuses"))
        if guesses:
            sold = tuple(sorted(known + rest[loose:]))
            hands = tuple(got[: len(hand)] for got, hand in zip(dealt, guesses.bonuses, strict=True))
            state.guesses = guesses._replace(bonuses=hands, sold=sold, is_masked=False)
        if state.palaver:
            for seat, stake in zip((state.active, state.palaver.rival), state.palaver.stakes, strict=False):
                if stake is None:
                    _imagine_stake(state, seat, f"{key}/stake/{seat}")
        return state

    return deal


def _in_any_order(pieces: Sequence[T], key: str) -> tuple[T, ...]:
    numbers = list(keyed_numbers(key, len(pieces)))  # a list is the quicker sort key
    return tuple(map([*pieces].__getitem__, sorted(range(len(pieces)), key=numbers.__getitem__)))


def _imagine_stake(state: State, seat: int, key: str) -> None:
    """Choose the parts that `seat` has already chosen, mostly as `standard` would."""
    steps = [step for step in rivals.staking_steps(state, seat) if step not in state.agenda]
    mood, *noise = keyed_numbers(key, 1 + len(steps))
    rivals.set_stake(state, seat, rivals.NO_STAKE)
    for step, lot in zip(steps, noise, strict=True):
        state.agenda.append(step)
        options = state.rules.own.options(state, rivals.stakes(state, step))
        liked = standard.favourites(state, options) if mood % _UNPLANNED else options
        state.agenda.pop()
        rivals.set_stake(state, seat, rivals.with_part(rivals.stake_of(state, seat), liked[lot % len(liked)]))
