"""Bots: functions from a view to a move that can also say why."""

import copy
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self, TypeVar

from mcnb.core import typed
from mcnb.core.chance import keyed_number
from mcnb.core.engine import Engine
from mcnb.core.errors import Error
from mcnb.core.game import View
from mcnb.core.garbage import seldom_collected
from mcnb.core.text import Text, as_text, say

# Gives the moves that it likes best, each with its reason. Chance picks among them.
Strategy = Callable[[View], Mapping[str, Text | str]]

T = TypeVar("T")
Steps = Generator[None, None, T]  # work that yields now and then, and returns its result


def finished(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result


class Reasons(Mapping[str, Text]):
    """A strategy's answer whose reasons are worded only when they are read."""

    __slots__ = ("_reason", "moves")

    def __init__(self, moves: Sequence[str], reason: Callable[[str], Text]) -> None:
        self.moves, self._reason = moves, reason

    def __getitem__(self, move: str) -> Text:
        if move not in self.moves:
            raise KeyError(move)
        return self._reason(move)

    def __iter__(self) -> Iterator[str]:
        return iter(self.moves)

    def __len__(self) -> int:
        return len(self.moves)


def any_move(view: View) -> dict[str, Text]:
    """The strategy `random`."""
    return dict.fromkeys(view.moves, say("random-move", options=len(view.moves)))


def most_points(view: View) -> dict[str, Text]:
    """The strategy `standard` of a game that has none of its own: whatever scores most at once."""
    gains = view.engine.gains(view.imagined_state(view.event_count), list(view.moves.values()))
    best = [move for move, gain in zip(view.moves, gains, strict=True) if gain == max(gains)]
    return dict.fromkeys(best, say("most-points", points=max(gains)))


@lru_cache(maxsize=256)
def _strategy(engine: Engine[Any, Any], name: str) -> Strategy:
    return typed.one_of(name, {"standard": most_points, "random": any_move, **engine.strategies})


def liked_by(name: str, view: View) -> dict[str, Text]:
    """The moves that a strategy of the view's game likes best, each with its reason."""
    liked = _strategy(view.engine, name)(view)
    return {move: as_text(reason) for move, reason in liked.items()}


def _to_move(view: View) -> View:
    if not isinstance(view, View):
        raise Error(say("bot.needs-view"))
    if not view.moves:
        raise Error(say("bot.no-move"))
    return view


class Bot:
    """A built-in player. Its move depends on its seed and the view alone."""

    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self.seed = seed

    def __call__(self, view: View) -> str:
        if type(self) is Bot:  # a strategy needs no steps, and they would slow it down
            return self._one_of(_strategy(_to_move(view).engine, self.name)(view), view)
        with seldom_collected():
            liked = finished(self.favourites(_to_move(view)))
        return self._one_of(liked, view)

    def for_game(self, seed: int) -> Self:
        """As it is seated at the game with this seed, from which it takes its own."""
        twin = copy.copy(self)
        twin.seed = self._seed_for(seed)
        return twin

    def _seed_for(self, game_seed: int) -> int:
        return keyed_number(f"{game_seed}/bots")

    def explain(self, view: View) -> Text:
        """One sentence on why it plays the move that it plays in `view`."""
        return self.choose(view)[1]

    def choose(self, view: View) -> tuple[str, Text]:
        """The move and the reason."""
        return finished(self.thinking(view))

    def thinking(self, view: View) -> Steps[tuple[str, Text]]:
        """As `choose`, in short steps, between which a page can answer clicks."""
        liked = yield from self.favourites(_to_move(view))
        move = self._one_of(liked, view)
        return move, as_text(liked[move])

    def favourites(self, view: View) -> Steps[Mapping[str, Text | str]]:
        yield from ()  # a strategy needs no more than one step
        return _strategy(view.engine, self.name)(view)

    def _one_of(self, liked: Mapping[str, object], view: View) -> str:
        best = liked.moves if type(liked) is Reasons else list(liked)
        if len(best) == 1:
            return best[0]
        number = keyed_number(f"bot/{self.seed}/{view.seat}/{view.event_count}")
        return best[number % len(best)]

    def __repr__(self) -> str:
        return f"mcnb.bot({self.name!r}, seed={self.seed})"
