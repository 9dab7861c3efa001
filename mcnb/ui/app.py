"""A screen is an `App` that shows one `Page` at a time. A host brings it actions and takes its drawings."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, urlencode

from mcnb.core.errors import Error
from mcnb.core.explanations import RuleEntry
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.text import Text, language
from mcnb.ui import say
from mcnb.ui.actions import Action, Form, Responder, action
from mcnb.ui.charts import Spec
from mcnb.ui.html import Content, Element, el, render
from mcnb.ui.links.box import LinkBox
from mcnb.ui.links.subjects import Link, Table
from mcnb.ui.parts.controls import button, notice
from mcnb.ui.parts.dialogs import dialog
from mcnb.ui.parts.rules import one_rule

Download = Callable[[str, bytes], None]  # hands the user a file
Dialog = tuple[Text, Content]  # its title, and the rest

SOON = 10  # milliseconds between two slices of long work


class Frame(NamedTuple):
    """What a page is drawn with."""

    lang: str
    specs: dict[str, Spec]  # takes each chart under the name that its element has as `data_chart`
    selected: str = ""  # the first half of a choice that takes two clicks
    tab: str = ""  # what the table's history chart shows
    is_projected: bool = False
    dialog: str = ""  # the one that is open: a name of the page's, or a rule's id


@lru_cache(maxsize=64)
def _query(*address: tuple[str, str]) -> str:
    return urlencode(address, safe="/", quote_via=quote)


class Page(Responder, ABC):
    """It draws itself and answers its own actions. An `Error` from a handler becomes the notice."""

    @abstractmethod
    def draw(self, frame: Frame) -> Content:
        """A `main` element."""

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        rules = self.rulebook()
        return (say("rule"), one_rule(rules, frame.dialog)) if rules else None

    def rulebook(self) -> Sequence[RuleEntry]:
        """The rules that its links open."""
        return ()

    def rounds(self) -> Content:
        """For the middle of the header."""
        return None

    def tools(self) -> Content:
        """For the header's end."""
        return None

    @property
    def can_share(self) -> bool:
        return False

    def shared(self) -> Table | Link:
        """What Share offers, if it `can_share`."""
        raise NotImplementedError

    def note(self, form: Form) -> None:
        """The fields on the screen, which come with every action: also with one that leaves the page."""

    @property
    def game(self) -> str | None:
        """The name of the one that it is about."""
        return None

    @property
    def turn(self) -> str:
        """Names the moment on the screen. The browser sends it back with each action."""
        return ""

    @property
    def delay(self) -> int | None:
        """Milliseconds until it wants the action "tick", as long work does to go on."""
        return None


class App(Responder, ABC):
    """What lasts from page to page: the language, the notice, the open dialog and a half-made choice."""

    css_class = ""
    site = ""  # the address of the site that it runs on, with its last slash

    def __init__(self, lang: str, download: Download) -> None:
        self.lang, self.download = language(lang), download
        self.notice: Text | None = None
        self.dialog = self.tab = self.selected = ""
        self.is_projected = False
        self.link_box = LinkBox()  # only an app that lists it as `inner` lets its user set the site
        self._last_form: Form | None = None

    @property
    @abstractmethod
    def page(self) -> Page:
        """The one on the screen."""

    @abstractmethod
    def show_page(self, name: str) -> None:
        """Follow a link."""

    @abstractmethod
    def header(self) -> Content: ...

    def open_fragment(self, fragment: str) -> None:
        """What follows the "#" of a site's address, at the start and on each change. It is then taken out."""

    def draw_link(self, word: str, choices: Content = None, below: Content = None) -> Content:
        """The link to a word of `links.pack`, with its Copy button and QR code, under any `choices`."""
        return self.link_box.draw(word, self.site, choices, below)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return self.page.draw_dialog(frame)

    @property
    def game(self) -> str | None:
        return self.page.game

    @property
    def turn(self) -> str:
        return self.page.turn

    @property
    def address(self) -> Mapping[str, str]:
        """What a reload needs to come back to this page. An empty entry is taken out of the address."""
        return {}

    @property
    def place(self) -> str:
        """Names the page for the browser's Back, which sends it with the action "place"."""
        return ""

    @property
    def inner(self) -> Sequence[Responder]:
        return (self.page,)

    # Actions

    def act(self, action: Action) -> None:
        """A user's mistake becomes the notice."""
        responder = self.responder_for(action)
        policy, is_in_time = responder.policy(action.act), action.turn == self.turn
        is_echo = action.act == "form" and action.form == self._last_form  # as a field sends after Enter
        self._last_form = action.form
        if is_echo or (not is_in_time and (action.act == "tick" or (policy and policy.timely))):
            return
        if action.act != "tick":
            self.clear_notices()
        try:
            if is_in_time:
                self.page.note(action.form)
            responder.handle(action)
        except Error as error:
            self.notice, self.dialog = error.message, ""

    def responder_for(self, action: Action) -> Responder:
        """An app whose page changes without a click may pass a late one to the page that it was made on."""
        return self

    def clear_notices(self) -> None:
        self.notice = None

    def fail(self, error: Exception) -> None:
        """After a fault of ours the page must go on, and its user reads no traceback."""
        if isinstance(error, RuleError):  # the fault of an own rule, which says where it lies
            self.notice, self.dialog = error.message, ""
            return
        logging.getLogger("mcnb").error("a page failed", exc_info=error)
        self.notice, self.dialog = say("failed", error=type(error).__name__), ""

    @action("page", "place")
    def _follow_link(self, action: Action) -> None:
        self.show_page(action.value)
        self.dialog = ""

    @action("fragment")
    def _follow_fragment(self, action: Action) -> None:
        self.open_fragment(action.value)

    @action("lang")
    def _speak(self, action: Action) -> None:
        self.lang = language(action.value)

    @action("dialog", "rule", "close")
    def _open_dialog(self, action: Action) -> None:
        self.dialog = action.value

    @action("tab")
    def _choose_chart(self, action: Action) -> None:
        self.tab = action.value

    @action("select", timely=True)
    def _select(self, action: Action) -> None:
        self.selected = action.value

    # Drawing

    def draw(self) -> tuple[str, dict[str, Spec]]:
        """The HTML, and the charts in it."""
        frame = Frame(self.lang, {}, self.selected, self.tab, self.is_projected, self.dialog)
        page = self.page
        main = page.draw(frame)
        opened = self.draw_dialog(frame) if self.dialog else None
        body = [main, opened and dialog(self.dialog, *opened)]
        return self._render(self.header(), body, None if self.dialog else page.delay), frame.specs

    def draw_safely(self) -> tuple[str, dict[str, Spec]]:
        """A page that fails to be drawn gives way to the notice and a way out."""
        try:
            return self.draw()
        except Exception as error:
            self.fail(error)
            way_out = el("main.curtained", button(".primary", say("start-over"), "page", ""))
            return self._render(None, way_out, None), {}

    def notices(self) -> Content:
        return self.notice and notice(self.notice)

    def attributes(self) -> dict[str, object]:
        """Of the root element; static/screen.js says what they mean."""
        address = self.address
        return {
            "cls": self.css_class,
            "data_game": self.game,
            "data_turn": self.turn,
            "data_once": " ".join(sorted(self.single_clicks)),
            "data_address": bool(address) and _query(*address.items()),
            "data_place": self.place,
            "data_offline": say("offline"),
        }

    def _render(self, header: Content, body: Content, delay: int | None) -> str:
        notices = el(".notices", self.notices())
        root = el(".mcnb", header, notices, body, lang=self.lang, data_tick=delay, **self.attributes())
        return self._as_html(root)

    def _as_html(self, root: Element) -> str:
        return render(root, self.lang)
