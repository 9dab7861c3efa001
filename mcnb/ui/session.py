"""One page's state, and the ways between its places. It knows nothing of widgets."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.text import Text, language
from mcnb.course import catalogue
from mcnb.games.crown import CROWN
from mcnb.ui import actions, autosave
from mcnb.ui.board import Board
from mcnb.ui.boards import board_of
from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.course.page import CoursePage
from mcnb.ui.course.routes import Course
from mcnb.ui.history import EVERYTHING
from mcnb.ui.playback import Playback, Seat, usual_seats
from mcnb.ui.setup_form import read_rule_file
from mcnb.ui.what_if.advice.counsel import Counsel
from mcnb.ui.what_if.study import Origin
from mcnb.ui.what_if.visits import Visits

if TYPE_CHECKING:
    from mcnb.ui.crown.page import CrownPage

# These belong to the moment that was on the screen. Arriving late or twice, they are dropped.
_TIMELY = (
    "move",
    "tick",
    "unveil",
    "hint",
    "select",
    "play-now",
    "watch",
    "start",
    "bot",
    "play-on",
    "take-back",
    "crown-next",
    "crown-take",
    "crown-roll",
)
_SLICE = 0.2  # seconds for which bots may play before the page is drawn again


class Session:
    """`whole` is the dashboard with its first page and autosaves; otherwise it is one game's table."""

    def __init__(self, lang: str, *, whole: bool, download: Callable[[str, bytes], None]) -> None:
        self.lang = language(lang)
        self.whole = whole
        self.download = download
        self._game = self._last_played = next(iter(ENGINES))
        self.playback: Playback | None = None
        self.autosave: autosave.Autosave | None = None
        self.saved_games: list[autosave.Summary] = []
        self.saved_studies: list[autosave.Summary] = []
        self.has_more_studies = False
        self.what_if = Visits(download, is_kept=whole)
        self.course = Course(download)
        self.crown: CrownPage | None = None
        self.page = "home"
        self.is_projected = False
        self.dialog = ""  # "save", "options", "score", "log", or a rule's id
        self.notice: Text | None = None
        self.offer: Text | None = None  # says that the file just opened has lines that aren't on the screen
        self.remark: Text | None = None  # what else there is to know about that file
        self.form: dict[str, Any] = {}
        self.pace = "normal"
        self.tab = ""
        self.counting = False
        self.selected = ""
        self.hint: Counsel | None = None
        self._game_key = ""
        self._stored: object = None

    @property
    def game(self) -> str:
        """The name of the one that the page is about. The first page and the rules keep the last."""
        if self.page == "play" and self.playback:
            return self.playback.game.tree.engine.name
        if self.page == "what-if":
            return self.what_if.page.study.tree.engine.name
        return self.guided.game if self.guided else self._game

    @property
    def engine(self) -> Engine[Any, Any]:
        """Of `game`; beside the Crown, which has none, of the game before."""
        return ENGINES[self.game if self.game in ENGINES else self._last_played]

    @property
    def guided(self) -> CoursePage | None:
        """The page on the screen, if it is one that draws itself."""
        return {"course": self.course.page, "crown": self.crown}.get(self.page)

    @property
    def board(self) -> Board:
        return board_of(self.engine.name)

    @property
    def turn(self) -> str:
        """Names the moment on the screen; a page sends it back with each action."""
        playback = self.playback
        if self.page == "what-if":
            return self.what_if.page.turn
        if self.page == "course":
            return self.course.turn
        if self.guided:
            return self.guided.turn
        return f"{self._game_key}/{playback.game.current}/{playback.cursor}" if playback else ""

    def begin(self, game: Game, bots: Sequence[Seat] | None = None) -> None:
        """Show `game`. Without `bots` or saved seats, the player to move is human and the others are bots."""
        self._show(Playback(game, bots or usual_seats(game), _SLICE))

    def _show(self, playback: Playback, file: autosave.Autosave | None = None) -> None:
        self.playback = playback
        self.autosave = (file or autosave.Autosave()) if self.whole else None
        self._game_key, self._stored = secrets.token_hex(4), playback.mark if file else None
        self.page, self.dialog = "play", "score" if playback.is_over else ""
        self.selected, self.hint = "", None

    def reopen(self, id: str) -> None:
        file, game = autosave.Autosave.open(id)
        coached = CoachedPlayback.reopened(game, id, _SLICE)
        self._show(coached or Playback(game, usual_seats(game), _SLICE), file)

    def choose_game(self, name: str) -> None:
        """On to its course, if a course is on the screen, and otherwise to its first page."""
        name = typed.one_of(name, list(GAMES))
        if self.page == "course":
            return self.open_course(f"contents/{name}")
        self._game, self.page = name, "home"
        return self.show_page("crown" if name == CROWN else "home")

    def open_crown(self, name: str) -> None:
        from mcnb.ui.crown.page import CrownPage  # the dashboard starts without it

        self.crown = CrownPage(name, self.download)
        self.crown.game, self.page, self.dialog = CROWN, "crown", ""

    def show_page(self, page: str) -> None:
        if page == "rules" and self.page == "crown" and self.crown:
            self.crown.act("crown-tab", page, {}, self.lang)
            page = "crown"
        self._game = self.engine.name if page in ("home", "rules") else self.game
        if page == "crown" and not self.crown:
            self.open_crown("")
        if page == "what-if":
            self.what_if.enter(self.engine, self.origin)
        if page == "course":
            self.course.open("", self.game)
        self.page, self.dialog = page, ""
        if page == "home":
            self.saved_games = autosave.recent()
            self.saved_studies, self.has_more_studies = self.what_if.recent()

    def open_course(self, path: str) -> None:
        kind, _, name = path.partition("/")
        syllabus = (
            catalogue.syllabus_with(name) if kind == "lesson" and name.endswith("coached-game") else None
        )
        playing = isinstance(self.playback, CoachedPlayback) and not self.playback.is_over
        if syllabus and playing and self.playback and self.playback.game.tree.engine.name == syllabus.game:
            self.page, self.dialog = "play", ""
        elif syllabus:
            self._show(*CoachedPlayback.latest(syllabus.coached_game, _SLICE, is_kept=self.whole))
        else:
            self.course.open(path, self.game)
            self.page, self.dialog = "course", ""

    @property
    def origin(self) -> Origin | None:
        """The moment of the game that is on the screen."""
        if not (playback := self.playback) or playback.game.tree.engine is not self.engine:
            return None
        node = playback.history.moments[playback.cursor].node
        key = self.autosave.id if self.autosave else self._game_key
        return Origin(playback.game.copy(), node, EVERYTHING if playback.shows_all else playback.viewer, key)

    def act(self, message: Mapping[str, Any], attachment: bytes = b"") -> None:
        """Do what the page asks. A user's mistake becomes the notice and changes nothing else."""
        act, value = str(message.get("act")), str(message.get("value") or "")
        size = int(message.get("size", 0))
        self.sync()
        if act in _TIMELY and message.get("turn") != self.turn:
            return
        if act != "tick":
            self.notice = self.offer = self.remark = None
        if self.page == "home":
            self.form |= message.get("form", {})
        before, was_over = self.turn, self.playback and self.playback.is_over
        try:
            if act == "open":
                actions.open_file(self, value, size, attachment)
            elif act.startswith("rule-file/"):
                with at(value):
                    self.form |= read_rule_file(self.engine, act.partition("/")[2], size, attachment)
            elif actions.act_on_page(self, act, value):
                pass
            elif self.page == "what-if":
                actions.act_on_study(self, act, value, message.get("form", {}))
            elif self.guided:
                self.guided.act(act, value, message.get("form", {}), self.lang)
            elif self.playback:
                actions.act_on_game(self, self.playback, act, value, message.get("form", {}))
            if self.page == "what-if" and not self.what_if.curtain:
                self.what_if.page.settle()
        except Error as error:
            self.notice, self.dialog = error.message, ""
        self._note_the_game()
        if self.turn != before:
            self.selected, self.hint = "", None
        if self.page == "play" and self.playback and self.playback.is_over and not was_over:
            self.dialog = "" if self.offer else "score"

    def _note_the_game(self) -> None:
        if self.engine.name != self._last_played:
            self.form = {key: value for key, value in self.form.items() if key.startswith("name-")}
        self._game, self._last_played = self.game, self.engine.name

    def sync(self) -> bool:
        """Follow moves made on the game by code. Returns whether there were any."""
        moved = bool(self.playback and self.playback.sync())
        if moved:
            self.selected, self.hint = "", None
        return moved

    @property
    def is_unsaved(self) -> bool:
        is_game_unsaved = bool(self.autosave and self.playback and self._stored != self.playback.mark)
        return is_game_unsaved or (self.page == "what-if" and self.what_if.is_unsaved)

    @property
    def _files(self) -> tuple[str | None, str]:
        return self.autosave.id if self.autosave else None, self.what_if.id

    def store(self) -> bool:
        """Autosave whatever has changed. Returns whether the page must be drawn again."""
        before = self._files
        try:
            if self.autosave and self.playback and self._stored != self.playback.mark:
                self._stored = self.playback.mark
                self.playback.keep(self.autosave)
            if self.page == "what-if":
                self.what_if.store()
        except Error as error:
            self.notice = error.message
            return True
        return self._files != before
