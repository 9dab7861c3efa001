"""A lesson as frozen data. No step holds its answer: a `Reader` reads it from what the engine did."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from mcnb.core import compact, positions
from mcnb.core.engine import Engine
from mcnb.core.events import Event
from mcnb.core.game import Game
from mcnb.core.loading import from_bytes, new_game
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text

Position = Mapping[str, Any]
F = TypeVar("F")
Value = int | str
Span = Literal["move", "round"]

FIRST_CHART = "first"  # as an `aid`: whichever the game's board draws first


@dataclass(frozen=True)
class EventFilter:
    """Picks out an event by the class of its fact, and perhaps by its seat and some of the fact's fields."""

    kind: type | tuple[type, ...]
    seat: int | None = None
    fields: Mapping[str, object] = field(default_factory=dict)
    is_shown: bool = True  # as a step's `until`; otherwise the step ends just before it

    def fits(self, event: Event) -> bool:
        return (
            isinstance(event.fact, self.kind)
            and self.seat in (None, event.seat)
            and all(getattr(event.fact, name) == value for name, value in self.fields.items())
        )


class Outcome(NamedTuple):
    """What the engine did between a question and its answer, with the whole table before and after."""

    seat: int  # the learner's
    names: Sequence[Text]
    before: Any
    after: Any
    events: Sequence[Event]
    tables: Sequence[Any]  # after each event
    engine: Engine[Any, Any]
    moves: Sequence[str]  # the learner's

    @property
    def event(self) -> Event:
        """The last one: that of the step's `until`, if it came to that."""
        return self.events[-1]

    def found(self, kind: type[F]) -> F | None:
        """The first fact of this kind."""
        return next((event.fact for event in self.events if isinstance(event.fact, kind)), None)


@dataclass(frozen=True)
class Reading:
    """A value read off an outcome, and its arithmetic. `slips` says what is amiss with likely wrong ones."""

    value: Value
    why: Text
    slips: Mapping[Value, Text] = field(default_factory=dict)


Reader = Callable[[Outcome], Reading]


@dataclass(frozen=True, kw_only=True)
class Step:
    """One question on one prepared table. It depends on no other step.

    `position` is shaped like a position file, `moves` included; a number of `players` means a fresh deal, and
    a `save` or `compact` holds a whole game. After the answer it runs on as far as the event `until`, within
    the round. Whoever is to move then plays the first legal move that is left of `script`, or else passes.
    Until "round" it runs to the round's end, and until "move" as long as `script` has a legal move.
    """

    position: Position
    question: Text
    measure: Reader
    hint: Text | None = None
    rules: tuple[str, ...] = ()  # the ids that the answer depends on
    text: Text | None = None  # what is taught before the question
    explanation: Text | None = None  # what is added once it is solved
    mentions: tuple[str, ...] = ()  # further ids that the wording states
    script: tuple[str, ...] = ()
    until: EventFilter | Span | None = None
    since: EventFilter | None = None  # a prediction is asked just before this event, or else before `until`
    seat: int = 0
    face_up: bool = False  # everyone's cards and cash are shown
    marks: tuple[str, ...] = ()  # what is pointed out on the table, in the words of the game's `Board`
    hidden_parts: tuple[str, ...] = ()  # what the table keeps back until the answer, likewise
    untaught: tuple[str, ...] = ()  # ids of rules that the table and the log leave out, even afterwards
    aid: str = ""  # what stands under the table: a chart's name, or "sheet" for the score sheet
    recap: int = 6  # how many events from before the question the log has


@dataclass(frozen=True, kw_only=True)
class Play(Step):
    """Make a move, or up to `moves` in a row. Every way to the highest value of `measure` is right.

    So a goal that is met or missed reads True or False. Without `until`, the move's own event ends the step.
    """

    moves: int = 1


@dataclass(frozen=True, kw_only=True)
class Predict(Step):
    """Say a whole number. If `position` runs past `until`, the table is shown just before that event."""

    until: EventFilter | Span
    unit: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Choose(Step):
    """Like `Predict`, with a label for each value to choose from."""

    until: EventFilter | Span
    choices: Mapping[Value, Text]


@dataclass(frozen=True)
class Lesson:
    name: str
    title: Text
    about: Text
    steps: tuple[Step, ...]
    is_primer: bool = False  # in a course, a class takes it in place of the game's own
    # Of a lesson file: its tables, and the folder of the files that they name. `replace` leaves it behind.
    source: tuple[Mapping[str, Any], Path | None] | None = field(
        default=None, init=False, compare=False, repr=False
    )

    def read_from(self, source: tuple[Mapping[str, Any], Path | None] | None) -> Lesson:
        object.__setattr__(self, "source", source)
        return self

    @property
    def game(self) -> str:
        return str(self.steps[0].position["game"])

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids that it teaches, in the order in which they come up."""
        return tuple(dict.fromkeys(id for step in self.steps for id in (*step.mentions, *step.rules)))

    @property
    def position(self) -> dict[str, Any]:
        """Its first table, as the dict of a position file."""
        return as_file(self.steps[0].position)


def with_untaught_rules(lessons: Iterable[Lesson], rules: Iterable[str]) -> Iterator[Lesson]:
    """The lessons, with each of `rules` untaught up to the step that first brings it up."""
    untaught = tuple(rules)
    for lesson in lessons:
        steps = []
        for step in lesson.steps:
            untaught = tuple(id for id in untaught if id not in (*step.mentions, *step.rules))
            steps.append(replace(step, untaught=untaught))
        yield replace(lesson, steps=tuple(steps))


def prepare(position: Position) -> Game:
    """The game after the position's moves."""
    if "save" in position:
        game = from_bytes(position["save"].encode(), "save.json")
    elif "compact" in position:
        game = compact.load(position["compact"])
    elif isinstance(position.get("players"), int):
        seed, rules = position.get("seed", 0), position.get("rules")
        game = new_game(position["game"], position["players"], seed=seed, rules=rules)
    else:
        return Game(*positions.read(position, ENGINES))
    for move in position.get("moves", ()):
        game.play(move)
    return game


def as_file(position: Position) -> dict[str, Any]:
    """The tables of a position file. For a fresh deal it is the first round's start."""
    game = prepare(position)
    while game.decision and not game.state.round:
        game.play(game.decision.options[0])
    return positions.describe(game.tree, game.current)
