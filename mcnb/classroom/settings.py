"""What a teacher chooses for a class, and the games that follow from it."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from functools import cached_property
from math import ceil
from typing import Any

from mcnb.analysis.starts import Position, Start
from mcnb.classroom import copies
from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.game import Game
from mcnb.core.house_rules import read_rules
from mcnb.core.levels import quick_levels
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.registry import ENGINES
from mcnb.serve.plain.network import SOCKETS

MAX_PAGES = SOCKETS - 30  # of students; the other sockets are for files on their way, and the teacher
MAX_STUDENTS = min(1000, MAX_PAGES - 30)
MAX_ROUNDS = 60
SECONDS = (10, 20, 30, 45, 60, 90, 0)  # for a move; 0 is no limit

_SECONDS_A_DECISION = 12.5  # an assumption: a table of four takes a quarter of an hour for three rounds

_USUAL_DECISIONS = 72  # at a table


def last_round(engine: Engine[Any, Any], rules: Any) -> int:
    """A class plays no game without one."""
    return engine.rounds(rules) or MAX_ROUNDS


def bots_of(engine: Engine[Any, Any]) -> list[str]:
    """Those that are quick enough for a server that all tables wait for."""
    return ["beginner", "standard", "veteran", *quick_levels(engine)]


def usual_rounds(engine: Engine[Any, Any]) -> int:
    """For a quarter of an hour, and three at least."""
    return max(round(_USUAL_DECISIONS / engine.decisions_a_round / engine.default_players), 3)


@dataclass(frozen=True)
class Settings:
    """Plain data, as it is stored. `treatments` has the changed house rules of each group of tables."""

    game: str = next(iter(ENGINES))
    size: int = 4
    rounds: int = 3  # 0 is the whole game
    seconds: int = 45
    treatments: list[dict[str, Any]] = field(default_factory=lambda: [{}])
    same_deal: bool = False
    position: str | None = None  # a save that the tables start from, in place of the set-up
    bot: str = "standard"  # in the seats without a student

    @property
    def engine(self) -> Engine[Any, Any]:
        return typed.one_of(self.game, ENGINES)

    @property
    def is_experiment(self) -> bool:
        return len(self.treatments) > 1

    @cached_property
    def start(self) -> Start:
        if self.position:
            return Position(copies.opened(self.position))
        return Start(self.engine, self.engine.player_names(self.size), self.engine.printed_rules)

    @property
    def missing_rules(self) -> list[str]:
        """The own rules that it names, and whose code isn't at hand."""
        sets = [json.loads(self.position)["rules"]] if self.position else []
        named = (
            {key: each for key, each in rules.items() if isinstance(each, dict) and "rule" in each}
            for rules in [*sets, *self.treatments]
        )
        found = (own_of(read_rules(self.engine, each, classes={})).missing for each in named)
        return list(dict.fromkeys(rule.name for missing in found for rule in missing.values()))

    @cached_property
    def first_round(self) -> int:
        return max(self.start.deal(self.start.rules, 0).state.round, 1)

    @cached_property
    def rules(self) -> list[Any]:
        """By treatment. Raises `Error` for a change that can't apply."""
        return [self._shortened(self.start.changed(changes)) for changes in self.treatments]

    def _shortened(self, rules: Any) -> Any:
        return self.engine.shortened(rules, self.first_round + self.rounds - 1) if self.rounds else rules

    @property
    def rounds_to_play(self) -> int:
        return max(last_round(self.engine, each) for each in self.rules) - self.first_round + 1

    @property
    def common_rules(self) -> Any:
        """What can be told before the tables are split."""
        return self._shortened(self.start.rules) if self.is_experiment else self.rules[0]

    def told_rules(self, treatment: int) -> Any:
        """The house rules without the shortening, which is no news to anyone."""
        return read_rules(self.engine, self.treatments[treatment], base=self.start.rules)

    def deal(self, treatment: int, seed: int, end: int | None = None) -> Game:
        rules = self.rules[treatment]
        return self.start.deal(self.engine.shortened(rules, end) if end else rules, seed)

    def tables_for(self, students: int) -> int:
        """An experiment has a table for each treatment, if there are the students for it."""
        return max(ceil(students / self.size), min(len(self.treatments), students))

    @property
    def decisions(self) -> int:
        """At one table, about."""
        return self.engine.decisions_a_round * self.size * self.rounds_to_play

    @property
    def minutes(self) -> int:
        return ceil(self.decisions * min(self.seconds or _SECONDS_A_DECISION, _SECONDS_A_DECISION) / 60)

    def dump(self) -> str:
        return json.dumps(asdict(self), sort_keys=True)

    @classmethod
    def load(cls, text: str) -> Settings:
        return cls(**json.loads(text))
