"""HA-1.5: a table from a file can't hold more than the box does."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from mcnb.core.errors import Error, at
from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine import words
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, Marker
from mcnb.games.heart_of_africa.engine.state import NOBODY, State, without
from mcnb.games.heart_of_africa.engine.words import say

T = TypeVar("T")

MAX_INFLUENCE = 1000  # on the whole table: each amount that can be bid or staked is an option


def check(state: State) -> None:
    """Raises `Error`, naming the piece of which there are too many."""
    box, supply = state.components, state.components.supply
    for seat in range(state.players):
        check_traders(state, seat)
    _count(say("piece.neutrals"), supply.neutral_traders - state.supply(NOBODY), supply.neutral_traders)
    _count(say("piece.influence"), sum(state.influence) + state.pool, MAX_INFLUENCE)
    _count(say("piece.posts"), len(state.posts), supply.trading_posts)
    fixed = Counter(region.commodity for region in box.regions.values())
    with at("tiles"):
        fit(state.tiles.values(), (Counter(box.tiles) | fixed).elements(), words.word)

    fit((*state.stack, *queued(state), *state.won), box.markers, words.marker)
    functions = [marker.function for marker in (*state.stack, *queued(state), *state.won)]
    kept = [function for hand in state.kept for function in hand]
    fit([*functions, *kept], [marker.function for marker in box.markers], words.word)

    bonuses = [*state.bonus_stack, *state.used_bonuses, *(each for hand in state.bonuses for each in hand)]
    fit([each for each in bonuses if each != FACE_DOWN], box.bonuses, words.bonus)
    _count(say("piece.bonuses"), len(bonuses), len(box.bonuses))


def check_traders(state: State, seat: int) -> None:
    supply = state.components.supply
    _count(say("piece.traders"), supply.traders_per_player - state.supply(seat), supply.traders_per_player)
    _count(words.word("wholesaler"), int(bool(state.wholesalers[seat])), supply.wholesalers_per_player)
    if without(state.shown[seat], state.bonuses[seat]):
        raise Error(say("position.shown"))


def queued(state: State) -> tuple[Marker, ...]:
    return tuple(marker for pair in state.queue for marker in pair)


def fit(pieces: Iterable[T], box: Iterable[T], name: Callable[[T], Text]) -> None:
    copies = Counter(box)
    for piece, count in Counter(pieces).items():
        _count(name(piece), count, copies[piece])


def _count(what: Text, count: int, limit: int) -> None:
    if count > limit:
        raise Error(say("position.too-many", what=what, count=count, limit=limit))
