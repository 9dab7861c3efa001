"""Where a person loses winning chance, and the lesson for that."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mcnb.core.registry import GAMES
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.results import Result

if TYPE_CHECKING:
    from mcnb.course.lessons.steps import Lesson

RECENT = 10  # reviewed games


class Weakness(NamedTuple):
    skill: Text
    lesson: Lesson | None
    lost: float  # in one game, on average
    games: int  # over which that is taken


class Skills:
    """A game's kinds of decision, grouped as its syllabus has them. One that it leaves out stands alone."""

    def __init__(self, game: str) -> None:
        self._spec = GAMES[game]
        self._syllabus = catalogue.syllabus(game) if self._spec.syllabus else None
        self._groups = self._syllabus.skills if self._syllabus else {}

    def of(self, kind: str) -> str:
        return next((skill for skill, kinds in self._groups.items() if kind in kinds), kind)

    def title(self, skill: str) -> Text:
        return self._spec.label("skill" if skill in self._groups else "decision", skill)

    def among(self, results: Sequence[Result]) -> list[str]:
        """All of the syllabus, and then any other in which those games lost something."""
        others = sorted({self.of(kind) for each in results for kind in each.lost or ()})
        return [*dict.fromkeys([*self._groups, *others])]

    def lost(self, by_kind: Mapping[str, float], skill: str) -> float:
        return sum(chance for kind, chance in by_kind.items() if self.of(kind) == skill)

    def weakest(self, results: Sequence[Result]) -> Weakness | None:
        """The skill that has cost most of late, with the lesson on its costliest decisions."""
        recent = [each.lost for each in results if each.lost is not None][-RECENT:]
        by_kind = defaultdict[str, float](float)
        for kind, chance in (pair for each in recent for pair in each.items()):
            by_kind[kind] += chance / len(recent)
        if not by_kind:
            return None
        skill = max(map(self.of, by_kind), key=lambda each: self.lost(by_kind, each))
        return Weakness(
            self.title(skill), self._lesson(skill, by_kind), self.lost(by_kind, skill), len(recent)
        )

    def _lesson(self, skill: str, by_kind: Mapping[str, float]) -> Lesson | None:
        if not (self._syllabus and (taught := self._groups.get(skill))):
            return None
        cost = {
            name: sum(by_kind.get(kind, 0) for kind in taught if taught[kind] == name)
            for name in taught.values()
        }
        return self._syllabus.lessons[max(cost, key=cost.__getitem__)]
