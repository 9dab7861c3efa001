"""Asks before a click makes a rated game unrated."""

from collections.abc import Callable
from typing import NamedTuple

from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import App, Dialog
from mcnb.ui.better import say
from mcnb.ui.html import el
from mcnb.ui.pages.table import TablePage
from mcnb.ui.parts.controls import button

_DIALOG = "unrate"


class _Held(NamedTuple):
    action: Action
    spoiler: str
    dialog: str  # in which it was clicked


class Guard(Responder):
    """`table` gives the app's table, if it has a game of the kind that the pages are about."""

    def __init__(self, app: App, table: Callable[[], TablePage | None]) -> None:
        self._app, self._table = app, table
        self._held: _Held | None = None

    def holds_back(self, action: Action) -> bool:
        """Before the person's first move nothing is lost, and so nothing is asked."""
        table = self._table()
        if not (
            table and table.keeper and table.keeper.is_rated and (spoiler := self._spoiler(table, action))
        ):
            return False
        if not table.keeper.has_moves:
            table.keeper.spoil(spoiler)
            return False
        self._held, self._app.dialog = _Held(action, spoiler, self._app.dialog), _DIALOG
        return True

    def _spoiler(self, table: TablePage, action: Action) -> str:
        act, value, playback = action.act, action.value, table.playback
        if act == "what-if" or (act in ("page", "place") and value == "what-if"):
            return "" if self._app.page.policy(act) else "what-if"  # a page may study a game of its own
        if self._app.page is not table:
            return ""
        if act in ("hint", "undo", "seats"):
            return act
        harmless = ("None", *map(str, playback.humans))
        shares_cards = act == "share-choice" and action.form.get("share-cards", "None") not in harmless
        shows_cards = shares_cards or (act, value) == ("export", "position")
        return "cards" if shows_cards and playback.game.tree.engine.has_secrets else ""

    @action("unrate-export", once=True)  # by that ending, the browser expects the download that may follow
    def _go_on(self, action: Action) -> None:
        held, table, self._held = self._held, self._table(), None
        if held and table and table.keeper and self._app.dialog == _DIALOG:
            table.keeper.spoil(held.spoiler)
            self._app.dialog = held.dialog
            self._app.handle(held.action)

    def draw(self, name: str) -> Dialog | None:
        if name != _DIALOG or not self._held:
            return None
        spoiler = self._held.spoiler
        answers = [
            button(".primary", say("ask.keep"), "close"),
            button("", say(f"ask.{spoiler}.yes"), "unrate-export"),
        ]
        return say("ask"), el(".unrate", el("p", say(f"ask.{spoiler}")), el(".buttons", answers))
