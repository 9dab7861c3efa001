"""The public widgets: the whole dashboard, the table of one game, a lesson, a lab and the What if page."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs

from mcnb.core.errors import Error, at, quoted
from mcnb.core.events import Everyone
from mcnb.core.following.game import FollowedGame
from mcnb.core.game import Game, View
from mcnb.core.text import LANGUAGES
from mcnb.course import catalogue
from mcnb.ui import say
from mcnb.ui.dashboard import DashboardApp
from mcnb.widgets.host import AppScreen
from mcnb.widgets.model import Bots, Model, ModelScreen

if TYPE_CHECKING:
    from mcnb.course.labs.lab import Lab as AnyLab
    from mcnb.course.lessons.steps import Lesson as AnyLesson

_HEAD_START = 0.025  # seconds in which the page is sent and drawn; on two cores the autosave would slow that


class _DashboardScreen(AppScreen[DashboardApp]):
    def __init__(self, lang: str, *, is_whole: bool, layout: Any = None) -> None:
        super().__init__(DashboardApp(lang, self._download, is_whole=is_whole), layout=layout)

    def _answer(self) -> None:
        super()._answer()
        if self._app.is_unsaved:
            time.sleep(_HEAD_START)
            if self._app.store():
                self._draw()

    def close(self) -> None:
        """Free the widget."""
        if self.comm:
            self._app.what_if.close()
        super().close()


class Dashboard(_DashboardScreen):
    """The first page, the table and the rules. Its games are saved by themselves after every move."""

    def __init__(self, *, lang: str | None = None, layout: Any = None) -> None:
        address = {key: values[0] for key, values in parse_qs(os.environ.get("QUERY_STRING", "")).items()}
        asked = [each for each in (address.get("lang"), os.environ.get("MCNB_LANG")) if each in LANGUAGES]
        super().__init__(lang or (asked[0] if asked else None) or "en", is_whole=True, layout=layout)
        self._app.go_to(address)
        self._app.store()  # the address may have begun a coached game, which a reload must find
        self._draw()

    @property
    def game(self) -> Game | None:
        """The game at the table; None until one is started."""
        return self._app.playback.game if self._app.playback else None


class Table(_DashboardScreen, ModelScreen[DashboardApp]):
    """The table for `game`. Clicks play in that very game, and moves made by code show on the table.

    `bots` and `viewer` are as for a `Model`. Further parts can be shown for its `model`.
    A followed game gets the page on which it is entered, and has no model.
    """

    def __init__(
        self,
        game: Game,
        *,
        bots: Bots | None = None,
        viewer: str | Everyone | None = None,
        lang: str = "en",
        layout: Any = None,
    ) -> None:
        if isinstance(game, FollowedGame) and bots is None and viewer is None:
            super().__init__(lang, is_whole=False, layout=layout)
            self._app.begin(game)
            self._draw()
            return
        model = Model(game, bots=bots, viewer=viewer, lang=lang)
        super().__init__(lang, is_whole=False, layout=layout)
        self._app.table.adopt(model.table)
        self._app.show_table()
        self._attach(model)


class _CourseScreen(_DashboardScreen):
    def __init__(self, path: str, lang: str, layout: Any) -> None:
        super().__init__(lang, is_whole=False, layout=layout)
        self._app.open_course(path)
        self._draw()


class Lesson(_CourseScreen):
    """A lesson or a coached game by its name, "practice", or your own lesson or its TOML file.

    It shares its progress with the dashboard.
    """

    def __init__(
        self,
        name: str | os.PathLike[str] | Mapping[str, Any] | AnyLesson,
        *,
        lang: str = "en",
        layout: Any = None,
    ) -> None:
        from mcnb.course.own.lessons import name_of  # the first page needs no lessons

        name = name_of(name)
        super().__init__(name if name == "practice" else f"lesson/{name}", lang, layout)


class Lab(_CourseScreen):
    """The page of an economics lab, by its name, or of your own lab or its function.

    It opens with `settings`, as in `mcnb.experiment`.
    """

    def __init__(
        self,
        name: str | AnyLab | Callable[..., object],
        *,
        lang: str = "en",
        layout: Any = None,
        **settings: object,
    ) -> None:
        from mcnb.course.labs.poll import Poll  # the first page needs nothing of the labs
        from mcnb.course.labs.settings import read_settings
        from mcnb.course.own.labs import lab_of
        from mcnb.ui.course.labs.address import Address

        if (lab := lab_of(name)).game:
            lab = catalogue.lab(catalogue.OWN.add_lab(lab))
        with at(lab.name):
            address = Address(read_settings(lab, settings), Poll(lab))
        super().__init__(f"lab/{address}", lang, layout)


class AssistantScreen(_DashboardScreen):
    """The `page` of a game without an engine."""

    def __init__(self, name: str, lang: str, layout: Any) -> None:
        super().__init__(lang, is_whole=False, layout=layout)
        self._page = self._app.open_assistant(name, "")


class WhatIf(_DashboardScreen):
    """The What if page for a copy of `game`, or for a position to be set up. `game` itself never changes.

    For a view, or a game that a human is still playing at a table, the hidden cards are imagined.
    """

    def __init__(self, game: Game | View | None = None, lang: str = "en", *, layout: Any = None) -> None:
        if not isinstance(game, Game | View | None):
            raise Error(say("what-if.needs-game", value=quoted(game)))
        super().__init__(lang, is_whole=False, layout=layout)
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
