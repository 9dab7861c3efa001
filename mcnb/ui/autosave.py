"""Games kept in the user's data folder, so that a reload or a restart loses nothing."""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mcnb.core import files, saves
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.loading import from_bytes
from mcnb.core.text import Text, joined
from mcnb.core.text import say as core_say
from mcnb.ui.words import say

_GAMES = "games"
_LISTED = 8


class Summary(NamedTuple):
    id: str
    players: Text | str
    status: Text
    time: Text


class Autosave:
    """The file of one game. If another tab has written to it meanwhile, this one goes on in a new file."""

    def __init__(self, id: str | None = None, folder: str = _GAMES) -> None:
        self.id = id or secrets.token_hex(6)
        self.content: bytes | None = None  # of the file, as this tab last saw it
        self._folder = files.home() / folder

    @property
    def path(self) -> Path:
        return self._folder / f"{self.id}.json"

    @classmethod
    def read(cls, id: str, folder: str = _GAMES, limit: int = saves.MAX_BYTES) -> Autosave:
        file = cls(id, folder)
        if not re.fullmatch(r"[\w-]{1,40}", id) or not file.path.exists():
            raise Error(say("autosave.missing"))
        with at(str(file.path)):
            file.content = files.read(file.path, limit)
        return file

    @classmethod
    def open(cls, id: str) -> tuple[Autosave, Game]:
        file = cls.read(id)
        with at(str(file.path)):
            return file, from_bytes(file.content or b"", file.path.name)

    def write(self, make_content: Callable[[], bytes]) -> None:
        with at(say("autosave.failed", folder=str(self._folder))):
            content = make_content()
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                if self.path.exists() and self.path.read_bytes() != self.content:
                    self.id = secrets.token_hex(6)
            except OSError as error:
                raise Error(core_say("file.write", cause=files.cause(error))) from error
            files.write(self.path, content)
            self.content = content

    def discard(self) -> None:
        """Delete the file, unless another tab has written to it."""
        with suppress(OSError):
            if self.content and self.path.read_bytes() == self.content:
                self.path.unlink()


def newest(folder: str, count: int | None = None) -> list[tuple[str, Text]]:
    """The ids of the files written last, each with its time."""
    try:
        times = {path.stem: path.stat().st_mtime for path in (files.home() / folder).glob("*.json")}
    except OSError:
        return []
    return [(id, time_text(times[id])) for id in sorted(times, key=times.__getitem__, reverse=True)[:count]]


def time_text(timestamp: float) -> Text:
    when = datetime.fromtimestamp(timestamp)
    return say("autosave.time", year=when.year, month=f"{when:%m}", day=f"{when:%d}", clock=f"{when:%H:%M}")


def recent() -> list[Summary]:
    """The games saved last, newest first. One that is damaged is listed too, and says why when opened."""
    return [_summary(id, time) for id, time in newest(_GAMES, _LISTED)]


def _summary(id: str, time: Text) -> Summary:
    try:
        _, game = Autosave.open(id)
    except Error:
        return Summary(id, f"{id}.json", say("autosave.unreadable"), time)
    status = (
        say("turn.over") if game.decision is None else say("round-number", number=max(game.state.round, 1))
    )
    return Summary(
        id, joined(", ", *game.tree.narrator.names), joined(" · ", game.tree.engine.title, status), time
    )
