"""One open page of a class, a student's or the teacher's."""

from collections.abc import Mapping

from mcnb.classroom.state import ServerState
from mcnb.serve.plain.app import Memo, PlainApp

_FIELD = "field/"


class ClassApp(PlainApp):
    """`chosen` names the page that its user asked for last; the state of the class may call for another.

    `fields` has what was typed or chosen, by the field's name, also on pages that have been left.
    """

    css_class = "classroom"

    def __init__(self, server: ServerState, address: Mapping[str, str]) -> None:
        super().__init__(address, server.lang)
        self.server = server
        self.chosen = address.get("page", "")
        self.fields: dict[str, str | bool] = {}

    def show_page(self, name: str) -> None:
        self.chosen = name

    @property
    def game(self) -> str | None:
        return super().game or (self.server.room.settings.game if self.server.room else None)

    @property
    def address(self) -> dict[str, str]:
        return super().address | {"page": self.chosen}

    @property
    def place(self) -> str:
        return self.chosen or super().place

    @property
    def memo(self) -> Memo:
        return {**super().memo, **{_FIELD + name: value for name, value in self.fields.items()}}

    @property
    def _memo_place(self) -> str:
        return f"{self.server.room.id if self.server.room else ''}/{self.chosen}"

    def recall(self, memo: Memo) -> None:
        super().recall(memo)
        self.fields = {
            key.removeprefix(_FIELD): value for key, value in memo.items() if key.startswith(_FIELD)
        }
