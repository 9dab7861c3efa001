"""Endless practice for any game: tasks made from seeds, and the way back to rules that went wrong."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from mcnb.core.text import Text
from mcnb.course.lessons.steps import Lesson, Play, Step
from mcnb.course.progress import Progress

T = TypeVar("T")

MIXED = "mixed"


class Drill(NamedTuple):
    """One sort of task. `make` gives the same step for the same seed.

    `rules` are those that it is about, and `uses` those that it also brings into play. An answer counts for
    the rules of its step, if they are all among these; a matter of judgement names another.
    """

    name: str
    rules: tuple[str, ...]
    make: Callable[[int], Step]
    uses: tuple[str, ...] = ()


class Kind(NamedTuple):
    title: Text
    about: Text
    drills: tuple[Drill, ...]

    @property
    def drill_names(self) -> list[str]:
        return [drill.name for drill in self.drills]


class Task(NamedTuple):
    lesson: Lesson  # of one step
    is_tallied: bool  # whether the answer says anything about the learner's grasp of its rules


@dataclass(frozen=True)
class Practice:
    """A rule that no drill uses is practised with the steps of the `lessons` that ask about it."""

    kinds: Mapping[str, Kind]
    lessons: Sequence[Lesson]
    remedial: Kind  # its tasks are set only for a rule that went wrong

    def task(self, kind: str, seed: int) -> Task:
        """Seeds in a row go through all of a kind's drills, and with `MIXED` through all kinds."""
        if kind == MIXED:
            return self.task(_in_turn(list(self.kinds), seed), Random(f"mixed/{seed}").randrange(10**6))
        return _made(self.kinds[kind], _in_turn(self.kinds[kind].drills, seed), seed)

    def task_of(self, kind: str, drill: str, seed: int) -> Task:
        """Of one of a kind's `drill_names`."""
        its_kind = self.kinds[kind]
        return _made(its_kind, its_kind.drills[its_kind.drill_names.index(drill)], seed)

    def task_on(self, rule: str, seed: int) -> Task:
        """For a rule that it `can_practise`."""
        return _in_turn(self._sources(rule), seed)(seed)

    def can_practise(self, rule: str) -> bool:
        return bool(self._sources(rule))

    def weak_rules(self, progress: Progress) -> list[str]:
        """Those whose last answer was wrong, here or in a lesson; the most often wrong first."""
        tallies = progress.tallies
        weak = [rule for rule, tally in tallies.items() if tally.wrong and not tally.streak]
        return sorted(filter(self.can_practise, weak), key=lambda rule: -tallies[rule].wrong)

    def _sources(self, rule: str) -> list[Callable[[int], Task]]:
        drills = [(kind, drill) for kind in (*self.kinds.values(), self.remedial) for drill in kind.drills]
        about_it = [partial(_made, kind, drill) for kind, drill in drills if rule in drill.rules]
        using_it = [partial(_made_for, rule, kind, drill) for kind, drill in drills if rule in drill.uses]
        steps = [(lesson, step) for lesson in self.lessons for step in lesson.steps if rule in step.rules]
        questions = [(lesson, step) for lesson, step in steps if not isinstance(step, Play)]
        return [*(about_it or using_it or [partial(_repeated, *each) for each in questions or steps])]


def _made(kind: Kind, drill: Drill, seed: int) -> Task:
    step = drill.make(seed)
    is_tallied = set(step.rules) <= {*drill.rules, *drill.uses}
    return Task(Lesson(drill.name, kind.title, kind.about, (step,)), is_tallied)


def _made_for(rule: str, kind: Kind, drill: Drill, seed: int) -> Task:
    """It counts for `rule` too, or that would never leave the rules to revisit."""
    lesson, is_tallied = _made(kind, drill, seed)
    (step,) = lesson.steps
    rules = tuple(dict.fromkeys((*step.rules, rule))) if is_tallied else (rule,)
    return _repeated(lesson, replace(step, rules=rules), seed)


def _repeated(lesson: Lesson, step: Step, _seed: int) -> Task:
    return Task(replace(lesson, steps=(step,)), is_tallied=True)


def _in_turn(items: Sequence[T], seed: int) -> T:
    """Each item once, in an order that changes from lap to lap."""
    lap, place = divmod(seed, len(items))
    return Random(f"lap/{lap}").sample(items, len(items))[place]
