"""One page's state, and what each action on it does. It knows nothing of widgets."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mcnb import games
from mcnb.core import files, saves
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.text import Text, language
from mcnb.ui import autosave, export
from mcnb.ui.board import Board
from mcnb.ui.boards import BOARDS
from mcnb.ui.pages.log import PACES
from mcnb.ui.playback import Playback
from mcnb.ui.setup_form import read_seat, read_setup
from mcnb.ui.words import say

# These belong to the moment that was on the screen. Arriving late or twice, they are dropped.
_TIMELY = ("move", "tick", "unveil", "hint", "select", "play-now", "watch", "start")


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
        self.page = "home"
        self.dialog = ""  # "save", "options", "score", "log", or a rule's id
        self.notice: Text | None = None
        self.form: dict[str, Any] = {}
        self.pace = "normal"
        self.tab = ""
        self.counting = False
        self.selected = ""
        self.hint: tuple[str, Text] | None = None
        self._game_key = ""
        self._stored: object = None

    @property
    def board(self) -> Board:
        return BOARDS[self.engine.name]

    @property
    def turn(self) -> str:
        """Names the moment on the screen; a page sends it back with each action."""
        playback = self.playback
        return f"{self._game_key}/{playback.game.current}/{playback.cursor}" if playback else ""

    def begin(
        self, game: Game, bots: Sequence[str | None] | None = None, file: autosave.Autosave | None = None
    ) -> None:
        """Show `game`. Without `bots` or saved seats, the player to move is human and the others are bots."""
        human = game.seat_to_move or 0
        seated = (
            bots or game.bots or [None if seat == human else "standard" for seat in range(len(game.players))]
        )
        self.engine, self.playback = game.tree.engine, Playback(game, seated)
        self.autosave = (file or autosave.Autosave()) if self.whole else None
        self._game_key, self._stored = secrets.token_hex(4), self._progress() if file else None
        self.page, self.dialog = "play", "score" if self.playback.is_over else ""
        self.selected, self.hint = "", None

    def reopen(self, id: str) -> None:
        file, game = autosave.Autosave.open(id)
        self.begin(game, file=file)

    def show_page(self, page: str) -> None:
        self.page, self.dialog = page, ""
        if page == "home":
            self.saved_games = autosave.recent()

    def act(self, message: Mapping[str, Any], attachment: bytes = b"") -> None:
        """Do what the page asks. A user's mistake becomes the notice and changes nothing else."""
        act, value = str(message.get("act")), str(message.get("value") or "")
        self.sync()
        if act in _TIMELY and message.get("turn") != self.turn:
            return
        if act != "tick":
            self.notice = None
        if self.page == "home":
            self.form |= message.get("form", {})
        before, was_over = self.turn, self.playback and self.playback.is_over
        try:
            if act == "open":
                self._open(value, int(message.get("size", 0)), attachment)
            elif not self._act_on_page(act, value) and self.playback:
                self._act_on_game(self.playback, act, value, message.get("form", {}))
        except Error as error:
            self.notice, self.dialog = error.message, ""
        if self.turn != before:
            self.selected, self.hint = "", None
        if self.playback and self.playback.is_over and not was_over:
            self.dialog = "score"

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
            case _:
                return False
        return True

    def _act_on_game(self, playback: Playback, act: str, value: str, form: Mapping[str, Any]) -> None:
        match act:
            case "move":
                playback.play(value)
                if not PACES[self.pace] and playback.is_running:
                    playback.skip()
            case "tick" if PACES[self.pace]:
                playback.forward()
            case "tick" | "skip":
                playback.skip()
            case "back" | "forward":
                playback.step(value, -1 if act == "back" else +1)
            case "look":
                playback.look_at(int(value))
            case "resume":
                playback.resume()
            case "autoplay":
                playback.toggle_autoplay()
            case "undo":
                playback.undo()
            case "unveil":
                playback.lift_curtain()
            case "hint":
                self.hint, self.selected = playback.hint(), ""
            case "select":
                self.selected = value
            case "pace" if form["pace"] in PACES:
                self.pace = form["pace"]
            case "count":
                self.counting = bool(form["count"])
            case "seats":
                playback.seat_bots(
                    [read_seat(self.engine, form[f"bot-{seat}"]) for seat in range(len(playback.bots))]
                )
                self.selected, self.hint = "", None
            case "export":
                self.download(*export.export(value, self.board, playback, self.lang))

    def _open(self, name: str, size: int, content: bytes) -> None:
        with at(name):
            files.check_size(size, saves.MAX_BYTES)  # the page doesn't send a file that is too large
            if name.lower().endswith(".csv"):
                raise Error(say("not-a-game"))
            self.begin(games.from_bytes(content, name))

    @property
    def is_unsaved(self) -> bool:
        return self.autosave is not None and self._stored != self._progress()

    def store(self) -> bool:
        """Autosave the game if it has moved on. Returns whether the page must be drawn again."""
        if not (self.is_unsaved and self.autosave and self.playback):
            return False
        self._stored, id = self._progress(), self.autosave.id
        try:
            self.autosave.write(self.playback.game)
        except Error as error:
            self.notice = error.message
            return True
        return self.autosave.id != id

    def _progress(self) -> object:
        return self.playback and (self.playback.game.current, self.playback.bots)
