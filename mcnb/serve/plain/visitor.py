"""One open page in a browser: what it shows, and what each action does."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from mcnb.core.errors import Error
from mcnb.core.text import LANGUAGES, Text, language
from mcnb.serve import say
from mcnb.ui.actions import Action
from mcnb.ui.app import Frame
from mcnb.ui.charts import Spec
from mcnb.ui.html import Content, el, render
from mcnb.ui.parts.controls import button, notice

Fields = Mapping[str, str | bool]


class Visitor(ABC):
    """`address` has what the page had noted in its address. `extras` go along with the next drawing."""

    css_class = ""

    def __init__(self, address: Mapping[str, str], usual_lang: str) -> None:
        self.lang = address["lang"] if address.get("lang") in LANGUAGES else usual_lang
        self.page = address.get("page", "")
        self.dialog = self.tab = self.selected = ""
        self.notice: Text | None = None
        self.extras: dict[str, str] = {}
        self._last_form: Mapping[str, Any] | None = None

    def act(self, action: Action) -> None:
        """A user's mistake becomes the notice."""
        is_echo = action.act == "form" and action.form == self._last_form  # as a field sends after Enter
        self._last_form = action.form
        if is_echo:
            return
        if action.act != "tick":
            self.notice = None
        try:
            if action.turn == self.turn:
                self.note(action.form)
            match action.act:
                case "lang":
                    self.lang = language(action.value)
                case "page" | "place":
                    self.page, self.dialog = action.value, ""
                case "dialog" | "rule" | "close":
                    self.dialog = action.value
                case "tab":
                    self.tab = action.value
                case "select":
                    self.selected = action.value
                case _:
                    self._act(action)
        except Error as error:
            self.notice, self.dialog = error.message, ""

    def note(self, form: Fields) -> None:  # noqa: B027
        """The fields on the screen, which come with every action: also with one that leaves the page."""

    @property
    def memo(self) -> Fields:
        """What the browser keeps beside the `address`, and gives back after a reload or a lost connection."""
        return {"at": self._memo_place, "dialog": self.dialog, "tab": self.tab, "selected": self.selected}

    @property
    def _memo_place(self) -> str:
        return self.page

    def recall(self, memo: Fields) -> None:
        """It comes from the browser, and so may hold anything."""
        if memo.get("at") == self._memo_place:
            self.dialog, self.tab, self.selected = (
                str(memo.get(key, "")) for key in ("dialog", "tab", "selected")
            )

    def come_back(self, memo: Fields, hello: Action) -> None:
        """`hello` has the fields as the browser last showed them."""
        self.recall(memo)
        if hello.turn == self.turn:
            self.note(hello.form)

    def leave(self) -> None:  # noqa: B027
        """The page has gone."""

    def draw(self) -> tuple[str, dict[str, Spec]]:
        frame = Frame(self.lang, {}, self.selected, self.tab, is_projected=False)
        return self._render(*self._draw(frame)), frame.specs

    def draw_without_page(self) -> str:
        """For a page that fails to be drawn: the notice, and a way out."""
        return self._render(None, el("main.joining", button(".primary", say("line.start-over"), "page", "")))

    def _render(self, header: Content, body: Content) -> str:
        root = el(
            ".mcnb",
            header,
            el(".notices", self.notice and notice(self.notice)),
            body,
            cls=self.css_class,
            lang=self.lang,
            data_game=self.game,
            data_shared=True,
            data_turn=self.turn,
            data_tick=self.delay,
            data_address=urlencode({"lang": self.lang, **self.address}),
            data_place=self.page or "start",
            data_offline=say("line.offline"),
            data_too_large=say("line.too-large"),
        )
        return render(root, self.lang)

    @abstractmethod
    def _act(self, action: Action) -> None: ...

    @abstractmethod
    def _draw(self, frame: Frame) -> tuple[Content, Content]:
        """The header and the rest."""

    @property
    @abstractmethod
    def turn(self) -> str: ...

    @property
    @abstractmethod
    def address(self) -> dict[str, str]:
        """What a reload needs to come back to this page."""

    @property
    @abstractmethod
    def game(self) -> str | None:
        """The name of the one that the page is about."""

    @property
    def delay(self) -> int | None:
        return None
