"""The public widgets: the whole dashboard, the table of one game, a lesson, a lab and the What if page."""

import os
import time
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import parse_qs

from IPython.core.getipython import get_ipython

from mcnb.analysis.contestants import Function, contestant
from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.core.game import Game, View
from mcnb.core.names import seat_named
from mcnb.core.text import LANGUAGES
from mcnb.course import catalogue
from mcnb.ui import say
from mcnb.ui.actions import Action
from mcnb.ui.dashboard import DashboardApp
from mcnb.ui.playback import Seat
from mcnb.ui.setup_form import read_seat
from mcnb.widgets.screen import Screen

_HEAD_START = 0.025  # seconds in which the page is sent and drawn; on two cores the autosave would slow that


class _AppScreen(Screen):
    """The host that carries the dashboard to a notebook or to Voila."""

    def __init__(self, lang: str, *, is_whole: bool) -> None:
        self._app = DashboardApp(lang, self._download, is_whole=is_whole)
        super().__init__()

    def _draw(self) -> None:
        self._show(*self._app.draw())

    def _download(self, name: str, content: bytes) -> None:
        self.send({"kind": "download", "name": name}, [content])

    def _act(self, message: dict[str, Any], buffers: Sequence[Any]) -> None:
        app = self._app
        if message.get("act") == "tick" and message.get("serial", self._serial) != self._serial:
            return  # a newer page is on its way, and brings its own tick
        try:
            app.act(Action.read(message, bytes(buffers[0]) if buffers else b""))
        except Exception as error:
            app.fail(error)
        self._show(*app.draw_safely())
        if app.is_unsaved:
            time.sleep(_HEAD_START)
            if app.store():
                self._draw()

    def close(self) -> None:
        """Free the widget."""
        if app := self.__dict__.get("_app"):
            app.what_if.close()
        super().close()


class Dashboard(_AppScreen):
    """The first page, the table and the rules. Its games are saved by themselves after every move."""

    def __init__(self, *, lang: str | None = None) -> None:
        address = {key: values[0] for key, values in parse_qs(os.environ.get("QUERY_STRING", "")).items()}
        asked = [each for each in (address.get("lang"), os.environ.get("MCNB_LANG")) if each in LANGUAGES]
        super().__init__(lang or (asked[0] if asked else None) or "en", is_whole=True)
        self._app.go_to(address)
        self._app.store()  # the address may have begun a coached game, which a reload must find
        self._draw()

    @property
    def game(self) -> Game | None:
        """The game at the table; None until one is started."""
        return self._app.playback.game if self._app.playback else None


class Table(_AppScreen):
    """The table for `game`. Clicks play in that very game, and moves made by code show on the table.

    `bots` gives, for each player who is one, a built-in bot, its name, or a function from a view to a move.
    Without it the seats are as the game was last played at a table, or else all but the player to move
    are bots.
    """

    def __init__(
        self, game: Game, *, bots: Mapping[str, str | Function] | None = None, lang: str = "en"
    ) -> None:
        if not isinstance(game, Game):
            raise Error(say("table.needs-game", value=quoted(game)))
        if not isinstance(bots, Mapping | None):
            raise Error(say("table.needs-names", name=quoted(game.players[-1]), value=quoted(bots)))
        seated: list[Seat] = [None] * len(game.players)
        for name, bot in (bots or {}).items():
            seat = seat_named(name, game.tree.narrator.names)
            seated[seat] = contestant(bot) if callable(bot) else read_seat(game.tree.engine, bot)
        super().__init__(lang, is_whole=False)
        self._app.begin(game, None if bots is None else seated)
        self._draw()
        self._shell = get_ipython()
        if self._shell:
            self._shell.events.register("post_run_cell", self._follow)

    def _follow(self, _result: object = None) -> None:
        if self._app.table.model.sync():
            self._draw()

    def close(self) -> None:
        """Free the widget."""
        if shell := self.__dict__.pop("_shell", None):
            shell.events.unregister("post_run_cell", self._follow)
        super().close()


class _CourseScreen(_AppScreen):
    def __init__(self, path: str, lang: str) -> None:
        super().__init__(lang, is_whole=False)
        self._app.open_course(path)
        self._draw()


class Lesson(_CourseScreen):
    """A lesson or a coached game by its name, or "practice". It shares its progress with the dashboard."""

    def __init__(self, name: str, *, lang: str = "en") -> None:
        if name != "practice" and not catalogue.syllabus_with(name):
            known = [each for game in catalogue.taught() for each in catalogue.syllabus(game).names]
            name = typed.one_of(name, [*known, "practice"])
        super().__init__(name if name == "practice" else f"lesson/{name}", lang)


class Lab(_CourseScreen):
    """The page of an economics lab, by its name."""

    def __init__(self, name: str, *, lang: str = "en") -> None:
        super().__init__(f"lab/{typed.one_of(name, list(catalogue.lab_games()))}", lang)


class AssistantScreen(_AppScreen):
    """The `page` of a game without an engine."""

    def __init__(self, name: str, lang: str) -> None:
        super().__init__(lang, is_whole=False)
        self._page = self._app.open_assistant(name, "")


class WhatIf(_AppScreen):
    """The What if page for a copy of `game`, or for a position to be set up. `game` itself never changes.

    For a view, or a game that a human is still playing at a table, the hidden cards are imagined.
    """

    def __init__(self, game: Game | View | None = None, lang: str = "en") -> None:
        if not isinstance(game, Game | View | None):
            raise Error(say("what-if.needs-game", value=quoted(game)))
        super().__init__(lang, is_whole=False)
        if game is None:
            self._app.what_if.new_position(self._app.engine)
        else:
            self._app.what_if.open_game(game)
        self._app.show_study()
        self._draw()

    @property
    def game(self) -> Game:
        """A copy of what the page shows now, with all its lines."""
        return self._app.what_if.current_study.study.game.copy()
