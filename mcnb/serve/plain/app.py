"""The app of one open page in a browser, whose host is a `PageSocket`."""

import base64
from collections.abc import Mapping

from mcnb.core.text import LANGUAGES
from mcnb.serve import say
from mcnb.ui.actions import Action
from mcnb.ui.app import App
from mcnb.ui.charts import Spec
from mcnb.ui.html import Element, in_pieces

Memo = Mapping[str, str | bool]


class PlainApp(App):
    """`address` has what the page had noted in its address. `extras` go along with the next drawing."""

    def __init__(self, address: Mapping[str, str], usual_lang: str) -> None:
        super().__init__(address["lang"] if address.get("lang") in LANGUAGES else usual_lang, self._send_file)
        self.extras: dict[str, str] = {}
        self.drawn_memo: Memo = {}  # empty after a drawing that failed, so that a reload begins afresh
        self.drawn_pieces: list[str] = []  # of the last drawing's HTML

    def _send_file(self, name: str, content: bytes) -> None:
        self.extras |= {"download": name, "content": base64.b64encode(content).decode()}

    @property
    def address(self) -> dict[str, str]:
        return {"lang": self.lang}

    @property
    def place(self) -> str:
        return "start"

    @property
    def memo(self) -> Memo:
        """What the browser keeps beside the `address`, and gives back after a reload or a lost connection."""
        return {"at": self._memo_place, "dialog": self.dialog, "tab": self.tab, "selected": self.selected}

    @property
    def _memo_place(self) -> str:
        return self.place

    def recall(self, memo: Memo) -> None:
        """It comes from the browser, and so may hold anything."""
        if memo.get("at") == self._memo_place:
            self.dialog, self.tab, self.selected = (
                str(memo.get(key, "")) for key in ("dialog", "tab", "selected")
            )

    def come_back(self, memo: Memo, hello: Action) -> None:
        """`hello` has the fields as the browser last showed them."""
        self.recall(memo)
        if hello.turn == self.turn:
            self.page.note(hello.form)

    def leave(self) -> None:
        """The page has gone."""

    def draw(self) -> tuple[str, dict[str, Spec]]:
        self.drawn_memo = {}
        drawing = super().draw()
        self.drawn_memo = self.memo
        return drawing

    def _as_html(self, root: Element) -> str:
        self.drawn_pieces = in_pieces(root, self.lang)
        return "".join(self.drawn_pieces)

    def attributes(self) -> dict[str, object]:
        notices = {"data_offline": say("socket.offline"), "data_too_large": say("socket.too-large")}
        return super().attributes() | {"data_shared": True, **notices}
