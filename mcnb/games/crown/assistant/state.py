"""Where a game stands for the assistant. A state never changes, so undoing is going back to an older one."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from mcnb.core.text import Text, joined
from mcnb.games.crown.assistant import flow
from mcnb.games.crown.assistant.answer import Answer, Deal, Step
from mcnb.games.crown.assistant.facts import Facts, limits
from mcnb.games.crown.assistant.terms import OFFICES
from mcnb.games.crown.assistant.words import say, word


class Bargain(NamedTuple):
    """A favour of this step. Where cubes were short, fewer have `moved` than its price."""

    deal: Deal
    price: int
    moved: int
    is_compulsory: bool = False


class Roll(NamedTuple):
    value: int  # the lowest die, or the number of successes
    dice: int
    faces: tuple[int, ...] = ()  # if the assistant rolled


class Entry(NamedTuple):
    """A piece of the log, with the climate and the players' cubes after it."""

    kind: str  # "step", "override", "favour" or "correction"
    round: int
    rule: str
    title: Text
    lines: tuple[Text, ...]
    reasons: tuple[Text, ...]
    climate: str
    cubes: tuple[int, ...]

    def text(self, lang: str = "en") -> str:
        return joined(": ", self.title, joined(" ", *self.lines)).text(lang)


@dataclass(frozen=True)
class State:
    seed: int
    facts: Facts
    agenda: tuple[Step, ...] = flow.START
    known: frozenset[str] = frozenset()  # the facts that can't have changed since they were confirmed
    bargains: tuple[Bargain, ...] = ()
    roll: Roll | None = None
    log: tuple[Entry, ...] = ()

    @property
    def step(self) -> Step:
        return self.agenda[0]

    @property
    def phase(self) -> str:
        return flow.phase_of(self.facts, self.step)

    @property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(each.deal for each in self.bargains if not each.is_compulsory)

    @cached_property
    def task(self) -> flow.Task:
        return self.task_with({}, self.deals)

    def task_with(self, changes: dict[str, object], deals: tuple[Deal, ...]) -> flow.Task:
        """A decision sees the cubes as they were before its own compulsory favours."""
        facts = self.facts.changed(changes)
        for each in self.bargains:
            facts.add(f"cubes.{each.deal.player}", -each.moved * each.is_compulsory)
        return flow.task(facts, self.step, deals, self.roll.value if self.roll else None, self.seed)

    @property
    def answer(self) -> Answer[Any]:
        return self.task.answer

    def is_unsure(self, key: str) -> bool:
        return limits(key).life in ("asked", "fresh") and key not in self.known

    @cached_property
    def asks(self) -> tuple[str, ...]:
        return tuple(filter(self.is_unsure, self.answer.used))

    @property
    def is_idle(self) -> bool:
        """There is nothing to ask or to tell. Only a correction stays at such a step."""
        return not (self.asks or self.answer.instructions)

    @property
    def awaits_roll(self) -> bool:
        return self.answer.check is not None and self.roll is None

    @property
    def title(self) -> Text:
        name, place = self.task.name, self.step.place
        if self.step.kind == "hire":
            is_general = place == "director" and self.facts.governor_general
            post = say("office.general" if is_general else f"office.{place}") if place in OFFICES else None
            return say("task.hire", post=post or say("office.governor", region=word(place.partition("-")[2])))
        key = f"task.{name}" if f"task.{name}" in say.templates else f"phase.{self.phase}"
        return say(key, place=word(place) if place else "")
