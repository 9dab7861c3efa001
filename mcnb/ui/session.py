"""One page's state, and what each action on it does. It knows nothing of widgets."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any
from urllib.parse import quote

from mcnb import games
from mcnb.core import files, saves
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.text import Text, language
from mcnb.ui import autosave, export
from mcnb.ui.board import Board
from mcnb.ui.boards import BOARDS
from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.course.routes import Course
from mcnb.ui.pages.log import PACES
from mcnb.ui.playback import Playback, Seat, usual_seats
from mcnb.ui.setup_form import read_options, read_setup
from mcnb.ui.steering import steer
from mcnb.ui.what_if.advice.counsel import Counsel
from mcnb.ui.what_if.play_on import read_seats
from mcnb.ui.what_if.study import Origin
from mcnb.ui.what_if.visits import Visits, has_lines
from mcnb.ui.words import say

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
)
_SLICE = 0.2  # seconds for which bots may play before the page is drawn again
_HINT_PLAYOUTS, _HINT_SLICE = 1500, 0.1


class Session:
    """`whole` is the dashboard with its first page and autosaves; otherwise it is one game's table."""

    def __init__(self, lang: str, *, whole: bool, download: Callable[[str, bytes], None]) -> None:
        self.lang = language(lang)
        self.whole = whole
        self.download = download
        self.engine = next(iter(games.ENGINES.values()))
        self.playback: Playback | None = None
        self.autosave: autosave.Autosave | None = None
        self.saved_games: list[autosave.Summary] = []
        self.saved_studies: list[autosave.Summary] = []
        self.has_more_studies = False
        self.what_if = Visits(download, is_kept=whole)
        self.course = Course(download)
        self.page = "home"
        self.is_projected = False
        self.dialog = ""  # "save", "options", "score", "log", or a rule's id
        self.notice: Text | None = None
        self.offer: Text | None = None  # says that the file just opened has lines that aren't on the screen
        self.form: dict[str, Any] = {}
        self.pace = "normal"
        self.tab = ""
        self.counting = False
        self.selected = ""
        self.hint: Counsel | None = None
        self._game_key = ""
        self._stored: object = None

    @property
    def board(self) -> Board:
        return BOARDS[self.engine.name]

    @property
    def turn(self) -> str:
        """Names the moment on the screen; a page sends it back with each action."""
        playback = self.playback
        if self.page == "what-if":
            return self.what_if.page.turn
        if self.page == "course":
            return self.course.turn
        return f"{self._game_key}/{playback.game.current}/{playback.cursor}" if playback else ""

    def begin(self, game: Game, bots: Sequence[Seat] | None = None) -> None:
        """Show `game`. Without `bots` or saved seats, the player to move is human and the others are bots."""
        self._show(Playback(game, bots or usual_seats(game), _SLICE))

    def _show(self, playback: Playback, file: autosave.Autosave | None = None) -> None:
        self.engine, self.playback = playback.game.tree.engine, playback
        self.autosave = (file or autosave.Autosave()) if self.whole else None
        self._game_key, self._stored = secrets.token_hex(4), playback.mark if file else None
        self.page, self.dialog = "play", "score" if playback.is_over else ""
        self.selected, self.hint = "", None

    def reopen(self, id: str) -> None:
        file, game = autosave.Autosave.open(id)
        coached = CoachedPlayback.reopened(game, id, _SLICE)
        self._show(coached or Playback(game, usual_seats(game), _SLICE), file)

    def show_page(self, page: str) -> None:
        if page == "what-if":
            self.what_if.enter(self.engine, self._origin())
        if page == "course":
            self.course.open("")
        self.page, self.dialog = page, ""
        if page == "home":
            self.saved_games = autosave.recent()
            self.saved_studies, self.has_more_studies = self.what_if.recent()

    def open_course(self, path: str) -> None:
        if path == CoachedPlayback.path:
            self._show(*CoachedPlayback.latest(_SLICE, is_kept=self.whole))
        else:
            self.course.open(path)
            self.page, self.dialog = "course", ""

    def _origin(self) -> Origin | None:
        """The moment of the game that is on the screen."""
        if not (playback := self.playback):
            return None
        node = playback.history.moments[playback.cursor].node
        key = self.autosave.id if self.autosave else self._game_key
        return Origin(playback.game.copy(), node, playback.viewer, key)

    def act(self, message: Mapping[str, Any], attachment: bytes = b"") -> None:
        """Do what the page asks. A user's mistake becomes the notice and changes nothing else."""
        act, value = str(message.get("act")), str(message.get("value") or "")
        self.sync()
        if act in _TIMELY and message.get("turn") != self.turn:
            return
        if act != "tick":
            self.notice = self.offer = None
        if self.page == "home":
            self.form |= message.get("form", {})
        before, was_over = self.turn, self.playback and self.playback.is_over
        try:
            if act == "open":
                self._open(value, int(message.get("size", 0)), attachment)
            elif self._act_on_page(act, value):
                pass
            elif self.page == "what-if":
                self._act_on_study(act, value, message.get("form", {}))
            elif self.page == "course" and self.course.page:
                self.course.page.act(act, value, message.get("form", {}), self.lang)
            elif self.playback:
                self._act_on_game(self.playback, act, value, message.get("form", {}))
            if self.page == "what-if":
                self.what_if.page.settle()
        except Error as error:
            self.notice, self.dialog = error.message, ""
        if self.turn != before:
            self.selected, self.hint = "", None
        if self.page == "play" and self.playback and self.playback.is_over and not was_over:
            self.dialog = "" if self.offer else "score"

    def sync(self) -> bool:
        """Follow moves made on the game by code. Returns whether there were any."""
        moved = bool(self.playback and self.playback.sync())
        if moved:
            self.selected, self.hint = "", None
        return moved

    def _act_on_page(self, act: str, value: str) -> bool:
        seats = range(self.engine.default_players)
        match act:
            case "lang":
                self.lang = language(value)
            case "page":
                self.show_page(value)
            case "course":
                self.open_course(value)
            case "place" if value.startswith("course/"):
                self.open_course(value.removeprefix("course/"))
            case "place":
                self.show_page(value if self.playback or value != "play" else "home")
            case "projector":
                self.is_projected = not self.is_projected
            case "dialog" | "rule" | "close":
                self.dialog = value
            case "tab":
                self.tab = value
            case "play-now":
                self.begin(games.new_game(self.engine.name), ["standard" if seat else None for seat in seats])
            case "watch":
                self.begin(games.new_game(self.engine.name), ["standard" for _ in seats])
            case "start":
                self.begin(*read_setup(self.engine, self.board, self.form))
            case "reopen":
                self.reopen(value)
            case "select":
                self.selected = value
            case "what-if":
                self.what_if.enter(self.engine, self._origin(), afresh=True)
                self.what_if.page.open_tab(value)
                self.page, self.dialog = "what-if", ""
            case "new-position":
                self.what_if.new_position(self.engine, self._origin())
                self.page, self.dialog = "what-if", ""
            case "show-lines":
                if self.page != "what-if":
                    self.what_if.enter(self.engine, self._origin(), afresh=True)
                self.what_if.show_real_lines()
                self.page, self.dialog = "what-if", ""
            case "all-studies":
                self.saved_studies, self.has_more_studies = self.what_if.recent(in_full=True)
            case "reopen-what-if":
                self.what_if.reopen(value, self._origin())
                self.page, self.dialog = "what-if", ""
            case _:
                return False
        return True

    def _act_on_game(self, playback: Playback, act: str, value: str, form: Mapping[str, Any]) -> None:
        match act:
            case "tick" if self.hint:
                self.hint.run(_HINT_SLICE)
            case "hint":
                self.hint, self.selected = self.hint or Counsel(playback.view(), _HINT_PLAYOUTS), ""
            case "pace" if form["pace"] in PACES:
                self.pace = form["pace"]
            case "count":
                self.counting = bool(form["count"])
            case "seats":
                playback.seat_bots(read_options(playback, form))
                self.selected, self.hint = "", None
            case "export":
                self.download(
                    *export.export(value, self.board, playback.game, playback.glimpses(), self.lang)
                )
            case _:
                steer(playback, act, value, is_instant=not PACES[self.pace])

    def _act_on_study(self, act: str, value: str, form: Mapping[str, Any]) -> None:
        page = self.what_if.page
        match act:
            case "export":
                game, glimpses = page.study.game, page.study.glimpses()
                self.download(*export.export(value, page.board, game, glimpses, self.lang))
            case "take-back":
                self.what_if.take_back()
            case "play-on":
                self.begin(page.study.game.copy(), read_seats(page, form))
            case _:
                page.act(act, value, form)

    def _open(self, name: str, size: int, content: bytes) -> None:
        with at(name):
            files.check_size(size, saves.MAX_BYTES)  # the page doesn't send a file that is too large
            if name.lower().endswith(".csv"):
                raise Error(say("not-a-game"))
            game = games.from_bytes(content, name)
        if self.page == "what-if":
            self.what_if.open_game(game)
        else:
            self.begin(game)
        is_running = game.seat_to_move is not None
        if has_lines(game) and (self.page == "play" or self.what_if.page.study.is_imagined):
            self.offer, self.dialog = say("lines.secret" if is_running else "lines"), ""

    @property
    def is_unsaved(self) -> bool:
        is_game_unsaved = bool(self.autosave and self.playback and self._stored != self.playback.mark)
        return is_game_unsaved or (self.page == "what-if" and self.what_if.is_unsaved)

    @property
    def place(self) -> str:
        """Names the page, for the browser's Back."""
        return f"course/{self.course.place}" if self.page == "course" else self.page

    @property
    def address(self) -> str:
        """What a reload needs to come back to this page."""
        game = self.autosave.id if self.autosave and self.page != "home" else ""
        study = self.what_if.id if self.page != "home" else ""
        page = self.page if self.page in ("what-if", "course") else ""
        course = quote(self.course.path) if self.page == "course" else ""
        looks = f"lang={self.lang}&pace={self.pace}&projector={'1' if self.is_projected else ''}"
        return f"game={game}&what-if={study}&page={page}&course={course}&review=&{looks}"

    def store(self) -> bool:
        """Autosave whatever has changed. Returns whether the page must be drawn again."""
        address = self.address
        try:
            if self.autosave and self.playback and self._stored != self.playback.mark:
                self._stored = self.playback.mark
                self.playback.keep(self.autosave)
            if self.page == "what-if":
                self.what_if.store()
        except Error as error:
            self.notice = error.message
            return True
        return self.address != address
