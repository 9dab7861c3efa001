"""The ways onto the What if page, and its autosave."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from mcnb.analysis.lines import lines_of
from mcnb.core.engine import Engine
from mcnb.core.game import Game
from mcnb.core.loading import new_game
from mcnb.core.view import View
from mcnb.ui.autosave import Autosave, Summary
from mcnb.ui.history import EVERYTHING
from mcnb.ui.what_if import keeping
from mcnb.ui.what_if.explorer import Explorer
from mcnb.ui.what_if.study import Origin, Owner, Study

_LISTED = 4


class Visits:
    """Holds the page once it has been opened. It is autosaved if `is_kept`."""

    page: Explorer

    def __init__(self, download: Callable[[str, bytes], None], *, is_kept: bool) -> None:
        self._download, self._is_kept = download, is_kept
        self._is_open = False
        self._last_moment: object = None  # where the played game stood at the last visit
        self._earlier: dict[object, tuple[Study, Autosave]] = {}  # by what they were made from
        self._stored: object = None
        self._viewer: Owner | None = None  # whose secrets the person at the screen may see
        self._is_shared = False  # whether several people play the game at the table

    def enter(self, engine: Engine[Any, Any], origin: Origin | None, *, afresh: bool = False) -> None:
        """Show the played game's moment. Unless `afresh`, the page stays as it was if that has not moved."""
        self._note_viewer(origin)
        is_other_game = self._is_open and self.page.study.tree.engine is not engine
        if origin and (afresh or is_other_game or _moment(origin) != self._last_moment):
            self._last_moment = _moment(origin)
            self._follow(origin)
        elif is_other_game or not self._is_open:
            self.new_position(engine)

    def _note_viewer(self, origin: Origin | None) -> None:
        """Whoever comes from the table has been through its curtain."""
        self._viewer = origin.owner() if origin else None
        everyone = origin.owner(of_real_cards=True) if origin else None
        self._is_shared = bool(everyone and everyone.is_shared)

    @property
    def curtain(self) -> Owner | None:
        """Whose secrets the page holds, if the person at the screen has yet to ask for them."""
        owner = self.page.study.owner
        if not owner or (self._viewer and self._viewer[:2] == owner[:2]):
            return None
        return owner if owner.seat is None or owner.is_shared or self._is_shared else None

    def lift_curtain(self) -> None:
        self._viewer = self.page.study.owner

    def switch_cards(self) -> None:
        """Between imagined and real ones. The real ones are behind the curtain each time."""
        study = self.page.study
        if study.origin and not (study.is_imagined or self.curtain):
            self._viewer = study.origin.owner()
        self.page.switch_cards()

    def _follow(self, origin: Origin) -> None:
        self._remember()
        study, file = self._earlier.get(_source(origin)) or (Study.of(origin), None)
        if not (self._is_open and study is self.page.study):
            self._show(study, file)
        study.return_to(origin)
        self._remember()

    def _remember(self) -> None:
        if self._is_open and (origin := self.page.study.origin):
            self._earlier[_source(origin)] = self.page.study, self.page.file

    def new_position(self, engine: Engine[Any, Any], origin: Origin | None = None) -> None:
        """Open the editor on a fresh table. `origin` is where the played game stands."""
        self._note_viewer(origin)
        self._last_moment = origin and _moment(origin)
        self._show(Study(new_game(engine.name))).open_tab("position")

    def open_game(self, game: Game | View) -> None:
        if isinstance(game, View):
            study = Study(game.imagine(keep_guesses=True), is_imagined=True)
            study.viewer = game.seat
        else:
            study = Study.of(Origin.of(game))
            study.has_work |= has_lines(study.game)
        self._show(study)

    def show_real_lines(self) -> None:
        """Those of the game itself, which imagined cards would hide."""
        if self.page.study.is_imagined:
            self.page.switch_cards()
        self.lift_curtain()  # the offer has said what that gives away
        self.page.open_tab("lines")

    def take_back(self) -> None:
        """Return to the study that was set aside."""
        page = self.page
        aside, page.set_aside = page.set_aside, None
        if not aside:
            return
        if aside.held:
            study, file, tabs = aside.held
            self._show(study, file).restore_tabs(tabs)
        else:
            keeping.reopen(aside.id, self._show)
        page.open_tab("lines")

    def reopen(self, id: str, origin: Origin | None = None) -> None:
        """Bring a kept page back. `origin` is where the played game stands, if the page is to be shown."""
        keeping.reopen(id, self._show)
        self._note_viewer(origin)
        origin = origin or self.page.study.origin
        self._last_moment = origin and _moment(origin)

    def _show(self, study: Study, file: Autosave | None = None) -> Explorer:
        if not self._is_open:
            self.page, self._is_open = Explorer(study, self._download), True
        self.page.show(study, file=file)
        self._remember()
        return self.page

    @property
    def id(self) -> str:
        """Of the page's file, once the page has been opened."""
        return self.page.file.id if self._is_open else ""

    def recent(self, *, in_full: bool = False) -> tuple[list[Summary], bool]:
        """The last few kept pages, or all of them, and whether there are more."""
        pages = keeping.kept()
        return list(islice(pages, None if in_full else _LISTED)), next(pages, None) is not None

    @property
    def is_unsaved(self) -> bool:
        return self._is_kept and self._is_open and self._stored != keeping.progress(self.page)

    def store(self) -> None:
        if self.is_unsaved:
            self._stored = keeping.progress(self.page)
            self.page.file.write(lambda: keeping.dump(self.page))

    def close(self) -> None:
        if self._is_open:
            self.page.close()


def has_lines(game: Game) -> bool:
    """Whether it holds more than a table shows: other lines, names or comments."""
    return bool(game.lines or game.tree.comments) or len(lines_of(game.tree)) > 1


def _moment(origin: Origin) -> object:
    return origin.key, origin.node, origin.viewer


def _source(origin: Origin) -> object:
    """A game without secrets has one study for all its moments; imagined cards fit one moment only."""
    return origin.key if origin.viewer == EVERYTHING else _moment(origin)
