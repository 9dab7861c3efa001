"""One open page of a class, a student's or the teacher's."""

from collections.abc import Mapping

from mcnb.classroom.school import School
from mcnb.serve.plain import visitor

_FIELD = "field/"


class Visitor(visitor.Visitor):
    """`fields` has what was typed or chosen, by the field's name, also on pages that have been left."""

    css_class = "classroom"

    def __init__(self, school: School, address: Mapping[str, str]) -> None:
        super().__init__(address, school.lang)
        self.school = school
        self.fields: dict[str, str | bool] = {}

    @property
    def memo(self) -> visitor.Fields:
        return {**super().memo, **{_FIELD + name: value for name, value in self.fields.items()}}

    @property
    def _memo_place(self) -> str:
        return f"{self.school.room.id if self.school.room else ''}/{self.page}"

    def recall(self, memo: visitor.Fields) -> None:
        super().recall(memo)
        self.fields = {
            key.removeprefix(_FIELD): value for key, value in memo.items() if key.startswith(_FIELD)
        }

    @property
    def game(self) -> str | None:
        return self.school.room.settings.game if self.school.room else None
