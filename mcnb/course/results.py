"""A person's games against bots: those that can still be rated, and those that are finished.

docs/files.md describes the formats.
"""

from __future__ import annotations

import re
import time
from collections import defaultdict
from math import isfinite
from typing import TYPE_CHECKING, Any, Literal, NamedTuple
from zlib import crc32

from mcnb.analysis import levels
from mcnb.core import storage
from mcnb.core.formats import Data
from mcnb.core.game import Game
from mcnb.core.saves import seat_numbers
from mcnb.core.text import Text
from mcnb.course import people
from mcnb.course.kept_file import KeptFile, Shape, small_format
from mcnb.course.rating import Rating, fitting_level, newcomer

if TYPE_CHECKING:  # NumPy is slow to import
    from mcnb.analysis.review import Review

MOST_RUNNING, MOST_FINISHED = 100, 300  # the latest are kept
SPOILERS = ("hint", "undo", "what-if", "cards", "seats", "copy")

_FOLDER = "results"


def files_of(person: str) -> list[str]:
    """Also those of a game that is no longer installed. Raises `OSError`."""
    own = re.compile(rf"{_FOLDER}/{re.escape(person)}(-.+)?\.json")
    return [*filter(own.fullmatch, storage.current().list(_FOLDER))]


class Entry(NamedTuple):
    """A game that was rated when it began."""

    bots: list[str | None]
    moves: int  # how many the person has made
    spoiler: str  # what ended its being rated


class Running:
    """A game is known by its deal, so that every copy of it is the same game."""

    def __init__(self, person: str | None = None) -> None:
        self._file = KeptFile(f"{_FOLDER}/{person or people.current()}.json", _RUNNING)

    @property
    def problem(self) -> Text | None:
        return self._file.problem

    def entry(self, game: Game) -> Entry | None:
        found = self._file.data["running"].get(_deal(game))
        return Entry(**found) if found else None

    def begin(self, game: Game) -> None:
        deal, entry = _deal(game), Entry(list(game.bots or ()), 0, "")

        def add(data: Data) -> None:
            data["running"] = dict([*data["running"].items(), (deal, entry._asdict())][-MOST_RUNNING:])

        self._file.change(add)

    def move(self, game: Game, before: int, now: int) -> None:
        """The count of the person's moves has risen. If another copy has got further, one is taken back."""
        deal = _deal(game)

        def count(data: Data) -> None:
            if entry := data["running"].get(deal):
                is_behind = entry["moves"] != before
                entry.update(moves=now, spoiler=entry["spoiler"] or "copy" * is_behind)

        self._file.change(count)

    def spoil(self, game: Game, spoiler: str) -> None:
        """Nothing changes unless it is rated."""
        deal, entry = _deal(game), self.entry(game)
        if entry and not entry.spoiler:
            self._file.change(lambda data: data["running"].get(deal, {}).update(spoiler=spoiler))

    def end(self, game: Game) -> None:
        deal = _deal(game)
        self._file.change(lambda data: data["running"].pop(deal, None))


def _deal(game: Game) -> str:
    return f"{game.tree.engine.name}/{game.seed}"


class Result(NamedTuple):
    number: int  # among the person's finished games of this kind, from 1
    time: float
    autosave: str
    seed: int
    node: int  # at which it ended
    line: int  # a checksum of its moves, since a deal can be played again
    bots: list[str | None]
    ranks: list[int]
    rating: Rating | None  # after it; None if it was not rated
    change: float | None  # None for the first rating too
    lost: dict[str, float] | None  # of winning chance, by kind of decision; None until it is reviewed

    @property
    def seat(self) -> int:
        return self.bots.index(None)

    @property
    def rank(self) -> int:
        return self.ranks[self.seat]

    def is_of(self, game: Game) -> bool:
        """Whether `game` stands at its end."""
        return (self.seed, self.node) == (game.seed, game.current) and self.line == _checksum(game)


def _checksum(game: Game) -> int:
    tree, seats = game.tree, seat_numbers(game.tree)
    moves = [tree.engine.write_move(tree.nodes[each].move, seats) for each in tree.line(game.current)[1:]]
    return crc32("/".join(moves).encode())


class Suggestion(NamedTuple):
    level: str
    reason: Literal["fits", "again", "first"]


class Results:
    """The finished ones of one `game`."""

    def __init__(self, game: str, person: str | None = None) -> None:
        self.game, self.person = game, person or people.current()
        self._file = KeptFile(f"{_FOLDER}/{self.person}-{game}.json", _FINISHED)

    @property
    def problem(self) -> Text | None:
        return self._file.problem

    @property
    def rating(self) -> Rating | None:
        return _rating(self._file.data["rating"])

    @property
    def games(self) -> list[Result]:
        """The oldest first."""
        return [Result(**each | {"rating": _rating(each["rating"])}) for each in self._file.data["games"]]

    @property
    def suggestion(self) -> Suggestion:
        """Without a rating, it is the level that the person last finished a game against."""
        if rating := self.rating:
            return Suggestion(fitting_level(self.game, rating), "fits")
        met = [bot for each in self.games for bot in each.bots if bot and bot in levels.NAMES]
        return Suggestion(met[-1], "again") if met else Suggestion(levels.NAMES[0], "first")

    def of(self, game: Game) -> Result | None:
        return next((each for each in reversed(self.games) if each.is_of(game)), None)

    def add(self, game: Game, autosave: str, *, is_rated: bool) -> None:
        """A game that has just ended. One that is here already, with whatever end, stays as it is."""
        bots, ranks = list(game.bots or ()), [score.rank for score in game.scores().values()]
        ratings = [bot and levels.rating_of(self.game, bot) for bot in bots]
        rivals = [(rank, each) for rank, each in zip(ranks, ratings, strict=True) if isinstance(each, float)]
        result = Result(
            0,
            round(time.time()),
            autosave,
            game.seed,
            game.current,
            _checksum(game),
            bots,
            ranks,
            None,
            None,
            None,
        )

        def add(data: Data) -> None:
            games, before = data["games"], _rating(data["rating"])
            if any(
                each["autosave"] == autosave or (each["seed"] == result.seed and each["rating"])
                for each in games
            ):
                return
            entry = result._asdict() | {"number": games[-1]["number"] + 1 if games else 1}
            if is_rated:
                after = [
                    round(each, 1) for each in (before or newcomer(self.game)).after(result.rank, rivals)
                ]
                entry |= {"rating": after, "change": before and round(after[0]) - round(before.value)}
                data["rating"] = after
            data["games"] = [*games, entry][-MOST_FINISHED:]

        self._file.change(add)

    def keep_review(self, result: Result, review: Review) -> None:
        lost = defaultdict[str, float](float)
        for each in review.mistakes:
            lost[each.advice.view.state.agenda[-1].kind] += each.played.loss.value

        def keep(data: Data) -> None:
            for each in data["games"]:
                if each["number"] == result.number:
                    each["lost"] = {kind: round(chance, 4) for kind, chance in lost.items()}

        self._file.change(keep)


def _rating(stored: list[float] | None) -> Rating | None:
    return None if stored is None else Rating(*stored)


def _is_number(value: Any, limit: float = 1e4) -> bool:
    return type(value) in (int, float) and isfinite(value) and abs(value) < limit


def _is_rating(stored: Any) -> bool:
    return stored is None or (all(map(_is_number, stored)) and Rating(*stored).deviation > 0)


def _are_seats(bots: Any) -> bool:
    return (
        type(bots) is list
        and bots.count(None) == 1
        and all(type(bot) is str for bot in bots if bot is not None)
    )


def _is_entry(entry: Entry) -> bool:
    return _are_seats(entry.bots) and type(entry.moves) is int and entry.spoiler in ("", *SPOILERS)


def _is_result(result: Result) -> bool:
    return (
        all(
            type(each) is int
            for each in (result.number, result.seed, result.node, result.line, *result.ranks)
        )
        and type(result.autosave) is str
        and _is_number(result.time, 1e10)
        and result.time >= 0
        and _are_seats(result.bots)
        and len(result.ranks) == len(result.bots)
        and _is_rating(result.rating)
        and (result.change is None or _is_number(result.change))
        and (result.lost is None or all(map(_is_number, result.lost.values())))
    )


_RUNNING = Shape(
    small_format(),
    lambda: {"running": {}},
    lambda data: all(_is_entry(Entry(**each)) for each in data["running"].values()),
)
_FINISHED = Shape(
    small_format(),
    lambda: {"rating": None, "games": []},
    lambda data: (
        _is_rating(data["rating"])
        and type(data["games"]) is list
        and all(_is_result(Result(**each)) for each in data["games"])
    ),
)
