"""The kinds of task. A `deal` is the number that an assignment and a student's name give for one task."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from mcnb.analysis.contestants import contestant
from mcnb.analysis.starts import Start, named_start
from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.formats import Data, require
from mcnb.core.game import Game, View
from mcnb.core.levels import quick_levels
from mcnb.core.registry import GAMES
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.lessons.runner import Attempt
from mcnb.course.lessons.steps import Lesson
from mcnb.course.own import lessons
from mcnb.course.practice import Practice
from mcnb.course.practice import Task as Dealt
from mcnb.homework import say

if TYPE_CHECKING:
    from mcnb.course.labs.lab import Lab

SEAT = 0  # the student's
TABLES = 48  # of a practice task; each takes a game to make, so a large class shares them
MAX_ROUNDS = 60

_PROBED_MOVES = 200


class Steps(NamedTuple):
    """A lesson, a question on a position, or a practice task."""

    kind: str
    title: Text
    size: int
    dealt: Callable[[int], Dealt]


class Prediction(NamedTuple):
    lab: Lab
    kind: str = "prediction"
    size: int = 1

    @property
    def title(self) -> Text:
        return self.lab.say("title")


@dataclass(frozen=True)
class Match:
    """A game against one kind of bot. `set_with` is the `probe` of the release that set the homework."""

    start: Start
    told_rules: Any  # without the shortening
    rules: Any
    bot: str
    set_with: str

    kind = "game"
    size = 1

    @property
    def engine(self) -> Engine[Any, Any]:
        return self.start.engine

    @property
    def title(self) -> Text:
        return say("game", count=len(self.start.names) - 1)

    def deal(self, deal: int) -> Game:
        return self.start.deal(self.rules, deal)

    def rival(self, game: Game) -> Callable[[View], str]:
        """Seeded as at any table."""
        return contestant(self.bot).seeded(game.seed).function

    @cached_property
    def probe(self) -> str:
        """Tells releases apart whose deals, rules or bots make this game go differently."""
        game, moves = self.deal(0), list[str]()
        rival = self.rival(game)
        while game.seat_to_move is not None and len(moves) < _PROBED_MOVES:
            moves.append(rival(game.view()))
            game.play(moves[-1])
        return _checksum(moves)


Task = Steps | Prediction | Match


def table_check(attempt: Attempt) -> str:
    """Names a step's table and its right answers, so that no answer is marked by others."""
    best = attempt.solution[1].value
    right = [step_run.moves or best for step_run, reading in attempt.readings if reading.value == best]
    return _checksum([attempt.step.seat, attempt.opening.view().position(), sorted(right)])


def _checksum(data: object) -> str:
    return f"{zlib.crc32(json.dumps(data, sort_keys=True, default=str).encode()):08x}"


# What can be set


def lessons_of(game: str) -> dict[str, Lesson]:
    """A course's own first."""
    own = {each.name: each for each in catalogue.OWN.lessons_of(game)}
    return own | (catalogue.syllabus(game).lessons if GAMES[game].syllabus else {})


def practice_of(game: str) -> Practice | None:
    return catalogue.syllabus(game).practice if GAMES[game].syllabus else None


def labs_of(game: str) -> dict[str, Lab]:
    return {lab.name: lab for lab in catalogue.labs(game) if lab.prediction.options}


def bots_of(engine: Engine[Any, Any]) -> list[str]:
    """Those that don't search, since each of their moves is made again for every hand-in."""
    quick = ("standard", "random", "beginner", "veteran", *engine.strategies, *quick_levels(engine))
    return [name for name in engine.bot_names if name in quick]


# From an assignment's entries


def read_task(entry: Data, game: str, seed: int) -> Task:
    """Raises `Error` for what this kit lacks."""
    kind = entry["kind"]
    if kind == "game":
        return _match(entry, game)
    name = entry["name"]
    if kind == "question":
        with at(quoted(name)):
            lesson = lessons.from_tables(lessons.tables_of(entry["file"].encode()), name, None)
        require(lesson.game == game)
        return _whole(kind, lesson)
    if kind == "lesson" and (found := lessons_of(game).get(name)):
        return _whole(kind, found)
    if kind == "practice" and (task := _practice(name, game, seed)):
        return task
    if kind == "prediction" and name in catalogue.lab_names(game) and catalogue.lab(name).prediction.options:
        return Prediction(catalogue.lab(name))
    raise Error(say("lacks", name=quoted(name)))


def _whole(kind: str, lesson: Lesson) -> Steps:
    return Steps(kind, lesson.title, len(lesson.steps), lambda _: Dealt(lesson, is_tallied=True))


def _practice(name: str, game: str, seed: int) -> Steps | None:
    """`name` is "KIND/DRILL": all students get the same sort of task, on different tables."""
    practice, (kind, _, drill) = practice_of(game), name.partition("/")
    if not (practice and kind in practice.kinds and drill in practice.kinds[kind].drill_names):
        return None
    made = lru_cache(maxsize=TABLES)(partial(practice.task_of, kind, drill))
    return Steps("practice", practice.kinds[kind].title, 1, lambda deal: made(seed + deal % TABLES))


def _match(entry: Data, game: str) -> Match:
    start = named_start(game, typed.whole_number(entry["players"], 1, 100))
    rules = told_rules = start.changed(entry["rules"])
    if entry["rounds"] is not None:
        rules = start.engine.shortened(rules, typed.whole_number(entry["rounds"], 1, MAX_ROUNDS))
    if entry["bot"] not in bots_of(start.engine):
        raise Error(say("lacks", name=quoted(entry["bot"])))
    return Match(start, told_rules, rules, entry["bot"], str(entry["probe"]))
