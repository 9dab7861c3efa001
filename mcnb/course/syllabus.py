"""All that teaches the rules of one game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mcnb.course.coach import CoachedGame
from mcnb.course.lessons.steps import Lesson
from mcnb.course.practice import Practice


@dataclass(frozen=True, kw_only=True)
class Syllabus:
    """No two lessons of the kit have the same name, and a coached game's ends in "coached-game"."""

    core: tuple[Lesson, ...]  # in order; together they teach the game
    coached_game: CoachedGame
    primer: Lesson  # five minutes on a phone, before a class plays
    extra: tuple[Lesson, ...] = ()
    practice: Practice | None = None
    aid: str = ""  # the "module:class" of a page to print
    # By the KEY of the game's wording "skill.KEY": its kinds of decision, each with the lesson on it.
    skills: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def game(self) -> str:
        return self.coached_game.game

    @property
    def lessons(self) -> dict[str, Lesson]:
        return {lesson.name: lesson for lesson in (*self.core, *self.extra)}

    @property
    def names(self) -> list[str]:
        return [*self.lessons, self.coached_game.name]
