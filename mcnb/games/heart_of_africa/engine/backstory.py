"""Shuffles, bonus markers and stakes for a whole game, which would have shown a seat all that it has seen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TypeVar

from mcnb.core.backstory import Backstory, places
from mcnb.core.events import Event
from mcnb.games.heart_of_africa.bots import standard
from mcnb.games.heart_of_africa.engine import facts, knowledge
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, Bonus, Marker
from mcnb.games.heart_of_africa.engine.moves import KEEP, Move
from mcnb.games.heart_of_africa.engine.rules import rivals, setup
from mcnb.games.heart_of_africa.engine.state import State, without

T = TypeVar("T")


@dataclass(eq=False)
class _Card:
    """A bonus marker, which gets its face when it is first seen."""

    face: Bonus


def backstory(start: State, events: Sequence[Event], end: State, random: Random) -> Backstory:
    is_dealt, state = any(step.kind == "deal" for step in start.agenda), start.copy()
    seated = {each.seat or 0: each.fact.bonuses for each in events if isinstance(each.fact, facts.Seated)}
    first = seated if is_dealt else dict(enumerate(start.bonuses))
    hands = {seat: [_Card(face) for face in faces] for seat, faces in first.items()}
    drawn = _follow_bonuses({seat: cards.copy() for seat, cards in hands.items()}, events)
    cards = [card for hand in hands.values() for card in hand] + drawn
    unseen = _shuffled(without(start.components.bonuses, (*start.used_bonuses, *_faces(cards))), random)
    for card in cards:
        card.face = unseen.pop() if card.face == FACE_DOWN else card.face
    pairs = [each.fact.pair for each in events if isinstance(each.fact, facts.Sold)] + [*end.queue]
    markers = [marker for pair in pairs[len(start.queue) :] for marker in pair]
    tops = _stones(start, events)
    if is_dealt:
        tops |= _set_up(end, events, [*seated], markers, _faces(cards))
    else:
        state.bonuses = [tuple(sorted(_faces(hands[seat]))) for seat in range(state.players)]
        state.bonus_stack = (*_faces(drawn), *unseen)
        _stack(state, markers, random)
        if guesses := state.guesses:
            dealt = [without(_faces(hands[seat]), first[seat]) for seat in range(state.players)]
            stand_ins = tuple(got[: len(hand)] for got, hand in zip(dealt, guesses.bonuses, strict=True))
            state.guesses = guesses._replace(bonuses=stand_ins, is_masked=False)
    return Backstory(state, tops, partial(_stake, events))


def _faces(cards: Iterable[_Card]) -> list[Bonus]:
    return [card.face for card in cards]


def _shuffled(pieces: Iterable[T], random: Random) -> list[T]:
    return sorted(pieces, key=lambda _: random.random())


def _follow_bonuses(hands: dict[int, list[_Card]], events: Sequence[Event]) -> list[_Card]:
    """Give each marker that is shown its face. Returns those that were drawn."""
    drawn = []
    for event in events:
        hand = hands[event.seat or 0]
        match event.fact:
            case facts.DrewBonus(face):
                drawn.append(_Card(face))
                hand.append(drawn[-1])
            case facts.LookedAtBonuses(faces):
                for card, face in zip([each for each in hand if each.face == FACE_DOWN], faces, strict=False):
                    card.face = face
            case facts.BonusPlayed(face):
                _give_up(hand, face)
            case facts.StakePaid(stake, receiver):
                given = [_give_up(hand, face) for face in stake.bonuses]
                if receiver is not None:
                    hands[receiver] += given
    return drawn


def _give_up(hand: list[_Card], face: Bonus) -> _Card:
    card = hand.pop(_faces(hand).index(face if face in _faces(hand) else FACE_DOWN))
    card.face = face
    return card


def _set_up(
    end: State, events: Sequence[Event], seats: list[int], markers: list[Marker], bonuses: list[Bonus]
) -> dict[str, list[int]]:
    """HA-2.1 to HA-2.4."""
    box = end.components
    prices = dict(next(each.fact.prices for each in events if isinstance(each.fact, facts.LaidOut)))
    left = [prices[commodity] for commodity in box.commodities]
    return {
        "tiles": places(
            box.tiles, [] if end.rules.fixed_layout else map(end.tiles.get, setup.fixed_tiles(box))
        ),
        "prices": places(left, box.start[end.players].prices),
        "markers": places(box.markers, markers),
        "bonuses": places(box.bonuses, bonuses),
        "standings": seats,
    }


def _stack(state: State, drawn: list[Marker], random: Random) -> None:
    """What a position doesn't name may be in the stack, or may have been sold."""
    guesses, size = state.guesses, len(state.stack)
    rest = _shuffled(without(sorted((*state.stack, *(guesses.sold if guesses else ()))), drawn), random)
    sold = knowledge.first_with(guesses.functions, rest) if guesses else ()
    markers = (*drawn, *without(rest, sold), *sold)
    state.stack = markers[:size]
    if guesses:
        state.guesses = guesses._replace(sold=tuple(sorted(markers[size:])))


def _stones(start: State, events: Sequence[Event]) -> dict[str, list[int]]:
    """HA-8.2. Two palavers of a round in one region draw by the same shuffles."""
    box, fitting = start.components, dict[str, set[int]]()
    region, earlier = (start.palaver.region, start.palaver.stones) if start.palaver else ("", ())
    for event in events:
        if isinstance(event.fact, facts.FacedNeutrals):
            region, earlier = event.fact.region.id, ()
        elif isinstance(event.fact, facts.DrewStone):
            key = f"stones/{event.round}/{list(box.regions).index(region)}/{len(earlier)}"
            found = {
                place for place, each in enumerate(without(box.stones, earlier)) if each == event.fact.stone
            }
            fitting[key], earlier = fitting.get(key, found) & found, (*earlier, event.fact.stone)
    return {key: sorted(found)[:1] for key, found in fitting.items()}


def _stake(events: Sequence[Event], state: State, options: Sequence[Move], index: int) -> Move | None:
    """HA-7.3: a part of the stake that was revealed later, or else of one that `standard` would choose."""
    step = state.agenda[-1]
    if not isinstance(staked := events[index].fact, facts.Staked) or not step.kind.startswith("stake-"):
        return None
    if staked.move is not None:  # the seat's own
        return staked.move
    shown = next((each.fact for each in events[index:] if isinstance(each.fact, facts.Revealed)), None)
    if shown is None:
        return standard.favourites(state, tuple(options))[0]
    whole, so_far = shown.stakes[shown.sides.index(step.seat)], rivals.stake_of(state, step.seat)
    stakes = {move: rivals.with_part(so_far, move) for move in options}
    if step.kind == "stake-influence":
        return next((move for move in options if stakes[move].influence == whole.influence), None)
    if step.kind == "stake-retreat":
        return next((move for move in options if stakes[move].retreat == whole.retreat), None)
    wanted = (*whole.markers, *whole.bonuses)
    parts = (move for move, stake in stakes.items() if not without((*stake.markers, *stake.bonuses), wanted))
    return next((move for move in parts if move != KEEP), KEEP)
