"""A coach for any game: it explains each thing once, when it first comes up in real play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from mcnb.core.game import Game, View
from mcnb.core.loading import new_game
from mcnb.core.text import Catalog, Text
from mcnb.course.progress import Progress

_GAMES_KEPT = 8


class Remark(NamedTuple):
    """Three sentences at most. Once it is heard, its `topic` and those that it `covers` are dealt with."""

    topic: str
    title: Text
    text: Text
    rules: tuple[str, ...]
    covers: tuple[str, ...] = ()

    def covering(self, *topics: str) -> "Remark":
        return self._replace(covers=topics)


class Remarks(Catalog):
    """It has a text and a title for each topic."""

    def remark(self, topic: str, /, *rules: str, **values: object) -> Remark:
        return Remark(topic, self(f"{topic}.title"), self(topic, **values), rules)


@dataclass(frozen=True, kw_only=True)
class CoachedGame:
    """A short game, and what there is to say in it. A remark is made of the learner's view alone."""

    name: str  # among the lessons, and in the progress
    title: Text
    about: Text
    game: str
    bots: tuple[str | None, ...]  # None is the learner
    rules: Mapping[str, object]
    seed: int  # of a learner's first game
    on_event: Callable[[View], Remark | None]  # about the view's last event
    on_decision: Callable[[View], Remark | None]  # about the choice that the view's seat has now
    always_waits: frozenset[str]  # the rules for which the game stops even if they are known
    farewell: Text

    @property
    def seat(self) -> int:
        return self.bots.index(None)


class Coach:
    """What one learner has heard in one game. `progress` holds that under the id of the game's autosave."""

    def __init__(self, plan: CoachedGame, progress: Progress) -> None:
        self.plan, self.progress = plan, progress
        self.heard: frozenset[str] = frozenset()
        self.is_on = True
        self._known = {rule for rule, tally in progress.tallies.items() if tally.streak} - plan.always_waits

    def deal(self) -> Game:
        """A whole class meets the same cards. Who has finished once gets fresh ones."""
        plan = self.plan
        seed = None if self.progress.is_done(plan.name) else plan.seed
        return new_game(plan.game, len(plan.bots), seed=seed, rules=plan.rules)

    def if_new(self, remark: Remark | None) -> Remark | None:
        return remark if self.is_on and remark and remark.topic not in self.heard else None

    def waits_for(self, remark: Remark) -> bool:
        """Not if the learner's last answer on each of its rules was right."""
        return not self._known.issuperset(remark.rules)

    def note_heard(self, remark: Remark) -> None:
        self.heard |= {remark.topic, *remark.covers}

    @property
    def last_game(self) -> str | None:
        return next(iter(self._notes()), None)

    def remember(self, game_id: str) -> None:
        earlier = [each for each in self._notes().items() if each[0] != game_id]
        note = {"heard": sorted(self.heard), "on": self.is_on}
        self.progress.keep(self.plan.name, dict([(game_id, note), *earlier][:_GAMES_KEPT]))

    def recall(self, game_id: str) -> bool:
        """Go on as it was in that game. Returns whether it coached it."""
        match self._notes().get(game_id):
            case {"heard": list(heard), "on": bool(is_on)}:
                self.heard, self.is_on = frozenset(map(str, heard)), is_on
                return True
        return False

    def _notes(self) -> dict[str, Any]:
        notes = self.progress.note(self.plan.name)
        return notes if isinstance(notes, dict) else {}
