"""Where tasks come from: bots play a game, and one of its rounds is played again until it fits."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from random import Random
from typing import Any, NamedTuple, cast

from mcnb.analysis.bots import bot
from mcnb.core.game import Game
from mcnb.core.loading import new_game
from mcnb.course.lessons.steps import EventFilter, Position, Step, prepare
from mcnb.course.practice import Drill
from mcnb.games.million_club import SPEC
from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.engine.state import State

PRINTED = HouseRules()

_STYLES = ("standard", "standard", "standard", "industrialist", "colonist")
_TRIES_A_GAME = 12
_RICH = 24  # millions


class Source(NamedTuple):
    """A game's table at the start of each round, by its number, and at the end; and chance."""

    starts: Mapping[int, Position]
    end: Position
    random: Random

    def start(self, rounds: Sequence[int]) -> Position:
        """Of one of these rounds, with other cards to come."""
        round = self.random.choice(rounds)
        return {**self.starts[round], "seed": self.random.randrange(10**6)}


def state_of(game: Game) -> State:
    return cast("State", game.state)


def rounds_with(disc: str) -> list[int]:
    """Those after the first in which it is open."""
    return [round for round in range(2, PRINTED.rounds + 1) if PRINTED.closed_disc(round) != disc]


def drill(
    name: str, rules: tuple[str, ...], attempt: Callable[[Source], Step | None], uses: tuple[str, ...] = ()
) -> Drill:
    """`attempt` is tried until it finds a table that fits. Its step gets the `rules`, if there are any."""

    def make(seed: int) -> Step:
        random = Random(f"{name}/{seed}")
        sources = (Source(*_played(seed, tries // _TRIES_A_GAME), random) for tries in count())
        step = next(filter(None, map(attempt, sources)))
        return replace(step, rules=rules or step.rules)

    return Drill(name, rules, make, uses)


@lru_cache(maxsize=64)
def _played(seed: int, number: int) -> tuple[dict[int, Position], Position]:
    random = Random(f"game/{seed}/{number}")
    game = new_game(SPEC.name, random.choice((3, 4)), seed=random.randrange(10**9))
    bots = [bot(random.choice(_STYLES), seed=seed) for _ in game.players]
    starts: dict[int, Position] = {}
    while (seat := game.seat_to_move) is not None:
        if game.state.round not in starts:
            starts[game.state.round] = _modest(game.position())
        game.play(bots[seat](game.view()))
    return starts, _modest(game.position())


def _modest(position: Position) -> Position:
    """Bots can pile up hundreds of millions, which would drown the rest of a task."""
    players = [
        each if each["cash"] < 2 * _RICH else {**each, "cash": _RICH + each["cash"] % _RICH}
        for each in position["players"]
    ]
    return {**position, "players": players}


def rehearsal(start: Position, wishes: Mapping[int, Sequence[str]]) -> Iterator[tuple[Position, Game]]:
    """The round after each move. A seat makes its next wished move when it can, and else plays as a bot."""
    game, standard = prepare(start), bot("standard", seed=start["seed"])
    moves: list[str] = []
    left = {seat: list(wished) for seat, wished in wishes.items()}
    while (seat := game.seat_to_move) is not None and game.state.round == start["round"]:
        is_wished = left.get(seat) and left[seat][0] in game.node.options
        moves.append(left[seat].pop(0) if is_wished else standard(game.view()))
        game.play(moves[-1])
        yield {**start, "moves": tuple(moves)}, game


def up_to(
    event_filter: EventFilter, start: Position, wishes: Mapping[int, Sequence[str]]
) -> tuple[Position, Any]:
    """The round as far as that event, and its fact, which is None if it never came."""
    for position, game in rehearsal(start, wishes):
        for event in filter(event_filter.fits, game.node.events):
            return position, event.fact
    return start, None


def with_player(position: Position, seat: int, **holdings: object) -> Position:
    players = list(position["players"])
    players[seat] = {**players[seat], **holdings}
    return {**position, "players": players}
