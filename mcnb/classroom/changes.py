"""Whose screens are out of date."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mcnb.classroom.roster import Student


@dataclass
class Changes:
    """The teacher's pages follow every change. `wake` is called at each."""

    wake: Callable[[], None] = lambda: None
    students: set[Student] = field(default_factory=set)
    is_for_all: bool = False

    def note(self, *students: Student | None) -> None:
        self.students.update(filter(None, students))
        self.wake()

    def note_for_all(self) -> None:
        self.is_for_all = True
        self.wake()

    def take(self) -> tuple[set[Student], bool]:
        taken, self.students, self.is_for_all = (self.students, self.is_for_all), set(), False
        return taken
