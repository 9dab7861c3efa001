"""One open page of a class, a student's or the teacher's."""

from collections.abc import Mapping

from mcnb.classroom.school import School
from mcnb.serve.plain import visitor


class Visitor(visitor.Visitor):
    css_class = "classroom"

    def __init__(self, school: School, address: Mapping[str, str]) -> None:
        super().__init__(address, school.lang)
        self.school = school

    @property
    def game(self) -> str | None:
        return self.school.room.settings.game if self.school.room else None
