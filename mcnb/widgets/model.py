"""A game on the screen as traits, which other widgets can link to and observe."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakSet

import traitlets
from IPython.core.getipython import get_ipython

from mcnb.analysis.contestants import Function, contestant
from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.events import EVERYONE, Everyone
from mcnb.core.game import Game, View
from mcnb.core.names import seat_named
from mcnb.core.text import language
from mcnb.ui import say
from mcnb.ui.boards import board_of
from mcnb.ui.history import EVERYTHING, Viewer
from mcnb.ui.model import TableModel
from mcnb.ui.playback import Playback, Seat, playback_of, usual_seats
from mcnb.ui.setup_form import read_seat
from mcnb.widgets.host import A, AppScreen

Bots = Mapping[str, str | Function]

_SETTABLE = ["step", "round", "viewer", "playing", "lang"]
_MODELS: WeakSet[Model] = WeakSet()


class _Trait(traitlets.Any):  # not TraitType[...], which Colab's traitlets can't subscript
    """The playback has the value. `change` asks for another, and observers hear what has come of that."""

    def __init__(self, change: Callable[[Model, Any], None] | None = None) -> None:
        super().__init__(allow_none=True, read_only=not change)
        self._change = change

    def get(self, obj: Any, cls: Any = None) -> Any:
        obj._follow()
        return obj._values[self.name]

    def __set__(self, obj: Any, value: Any) -> None:
        with at(str(self.name)):
            if not self._change:
                raise Error(say("widget.read-only"))
            if self.get(obj) == value:
                return
            self._change(obj, value)
        obj._refresh()
        if obj._values[self.name] != value:
            obj._unmet[self.name] = value


class _ViewTrait(_Trait):
    """It is made only when someone reads it."""

    def get(self, obj: Any, cls: Any = None) -> View:
        view: View = obj._playback.view_at(obj.step)
        return view


def _set_step(model: Model, step: Any) -> None:
    model._playback.jump(typed.whole_number(step, 0, 10**9))


def _set_round(model: Model, round: Any) -> None:
    model._playback.go_to_round(max(typed.whole_number(round, 0, 10**9), 1))


def _set_viewer(model: Model, viewer: Any) -> None:
    model._playback.fixed_viewer = _viewer(model.game, viewer)


def _set_playing(model: Model, playing: Any) -> None:
    if typed.flag(playing) != model._playback.is_running:
        model._playback.toggle_autoplay()


def _set_lang(model: Model, lang: Any) -> None:
    model._lang = language(lang)


class Model(traitlets.HasTraits):
    """One game for any number of parts. Clicks play in that very game, and moves made by code show on them.

    `bots` gives, for each player who is one, a built-in bot, its name, or a function from a view to a move.
    Without it the seats are as the game was last played at a table, or else all are bots but the viewer or
    the player to move. `viewer` is the player whose knowledge is shown, or `mcnb.EVERYONE`; without one it is
    the only human, or each of several behind a curtain. None of a model reaches the browser.
    """

    step = _Trait(_set_step)
    round = _Trait(_set_round)
    viewer = _Trait(_set_viewer)
    playing = _Trait(_set_playing)
    lang = _Trait(_set_lang)
    moves = _Trait()
    last_step = _Trait()
    view = _ViewTrait()

    _is_view_observed = False

    def __init__(
        self,
        game: Game,
        *,
        bots: Bots | None = None,
        viewer: str | Everyone | None = None,
        playing: bool = True,
        lang: str = "en",
    ) -> None:
        if not isinstance(game, Game):
            raise Error(say("table.needs-game", value=quoted(game)))
        with at("viewer"):
            fixed = _viewer(game, viewer)
        self._lang = language(lang)
        board_of(game.tree.engine.name)  # a broken one is named before the game is changed
        with at("playing"):
            playing = typed.flag(playing)
        super().__init__()
        playback = playback_of(game, _seats(game, bots, fixed))
        playback.fixed_viewer, playback.autoplay = fixed, playing
        self.table = TableModel()
        self.table.show(playback)
        self._screens: list[ModelScreen[Any]] = []
        self._line = game.tree.line(game.current)  # as far as the observers have heard of it
        self._values = self._values_after(self._line)
        self._unmet: dict[str, Any] = {}  # what was asked for in vain
        self._is_telling = False
        _MODELS.add(self)
        if (shell := get_ipython()) and _follow_all not in shell.events.callbacks["post_execute"]:
            shell.events.register("post_execute", _follow_all)

    @property
    def game(self) -> Game:
        return self._playback.game

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """As for any widget."""
        self._is_view_observed |= names is traitlets.All or "view" in names
        super().observe(handler, names, type)

    def __setattr__(self, name: str, value: Any) -> None:
        """A misspelt trait would otherwise do nothing, and say nothing."""
        if not (name.startswith("_") or name == "table" or hasattr(type(self), name)):
            raise Error(say("widget.no-trait", name=quoted(name), known=_SETTABLE))
        super().__setattr__(name, value)

    def play(self, move: str) -> None:
        """Make a move for whoever is to move, as `game.play` does, and show where it leads."""
        self.game.play(move)
        self._refresh()

    def skip(self) -> None:
        """Let the bots play until a human must decide, or to the end."""
        self._follow()
        try:
            self._playback.skip()
            while self._playback.is_hurrying:
                self._playback.hurry()
        finally:
            self._refresh()

    def close(self) -> None:
        """Free all of its parts."""
        for screen in [*self._screens]:
            screen.close()

    def __repr__(self) -> str:
        return f"<Model of {self.game.tree.engine.spec.title}: step {self.step}, round {self.round}>"

    @property
    def _playback(self) -> Playback:
        return self.table.playback

    def _follow(self) -> None:
        """Catch up with moves that code has made on the game."""
        if self._line[-1] != self.game.current and not self._is_telling:
            self._refresh()

    def _refresh(self) -> None:
        """Tell the observers, who may change more, and then draw each part once."""
        self.table.sync()
        if self._is_telling:
            return
        self._is_telling = True
        try:
            while self._tell():
                self.table.sync()
        finally:
            self._is_telling = False
            for screen in self._screens:
                screen._redraw()

    def _tell(self) -> bool:
        """Of the next move, of moves taken back, or of any other change. Returns whether there was one."""
        if self._line[-1] != self.game.current:
            line = self.game.tree.line(self.game.current)
            shared = len(set(line) & set(self._line))
            self._line = line[: shared + (shared == len(self._line))]
        old, self._values = self._values, self._values_after(self._line)
        changed = [name for name, value in self._values.items() if value != old[name]]
        for name in changed:
            self._unmet.pop(name, None)
            self._notify_trait(name, old[name], self._values[name])
        if self._is_view_observed and {"step", "moves", "viewer"} & set(changed):
            self._notify_trait("view", None, self.view)
        return bool(changed) or self._line[-1] != self.game.current

    def _values_after(self, line: list[int]) -> dict[str, Any]:
        playback, moments = self._playback, self._playback.history.moments
        last = bisect_right(moments, line[-1], key=lambda moment: moment.node) - 1  # a line's numbers rise
        step, fixed = max(min(playback.cursor, last), 0), playback.fixed_viewer
        return {
            "last_step": max(last, 0),
            "step": step,
            "round": max(moments[step].event.round, 1),
            "moves": len(line) - 1,
            "viewer": self.game.players[fixed] if isinstance(fixed, int) else fixed and EVERYONE,
            "playing": playback.is_running,
            "lang": self._lang,
        }

    def _correct_links(self) -> None:
        """A slider that was dragged past the last round goes back. Its link can't hear that while it asks."""
        while self._unmet:
            name, asked = self._unmet.popitem()
            self._notify_trait(name, asked, self._values[name])


class ModelScreen(AppScreen[A]):
    """A widget that shows a model, and is drawn again whenever that changes."""

    model: Model

    def _attach(self, model: Model) -> None:
        model._follow()
        self.model = model
        model._screens.append(self)
        self._redraw()

    def _redraw(self) -> None:
        self._app.lang = self.model._lang
        self._show(*self._app.draw_safely())

    def _answer(self) -> None:
        if "model" not in vars(self):  # the table of a followed game
            return super()._answer()
        self.model._lang = self._app.lang
        return self.model._refresh()

    def close(self) -> None:
        """Free the widget."""
        if self.comm and "model" in vars(self):
            self.model._screens.remove(self)
        super().close()


def _follow_all() -> None:
    """After each cell, and after each callback of any widget."""
    for model in [*_MODELS]:
        model._follow()
        model._correct_links()


def _viewer(game: Game, viewer: object) -> Viewer:
    if viewer is None or viewer is EVERYONE:
        return EVERYTHING if viewer else None
    return seat_named(viewer, game.tree.narrator.names)


def _seats(game: Game, bots: Bots | None, viewer: Viewer) -> list[Seat]:
    if bots is None:
        return [*usual_seats(game, viewer if isinstance(viewer, int) else None)]
    if not isinstance(bots, Mapping):
        raise Error(say("table.needs-names", name=quoted(game.players[-1]), value=quoted(bots)))
    seated: list[Seat] = [None] * len(game.players)
    for name, bot in bots.items():
        seat = seat_named(name, game.tree.narrator.names)
        seated[seat] = contestant(bot) if callable(bot) else read_seat(game.tree.engine, bot)
    return seated
