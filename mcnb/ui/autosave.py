"""Games kept in the user's data folder, so that a reload or a restart loses nothing."""

from __future__ import annotations

import re
import secrets
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mcnb import games
from mcnb.core import files, saves
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.text import Text, joined
from mcnb.core.text import say as core_say
from mcnb.ui.words import say

_LISTED = 8


class Summary(NamedTuple):
    id: str
    players: Text | str
    status: Text
    time: Text


def _folder() -> Path:
    return files.home() / "games"


class Autosave:
    """The file of one game. If another tab has written to it meanwhile, this one goes on in a new file."""

    def __init__(self, id: str | None = None, content: bytes | None = None) -> None:
        self.id = id or secrets.token_hex(6)
        self._content = content  # of the file, as this tab last saw it

    @property
    def path(self) -> Path:
        return _folder() / f"{self.id}.json"

    @classmethod
    def open(cls, id: str) -> tuple[Autosave, Game]:
        path = cls(id).path
        if not re.fullmatch(r"[\w-]{1,40}", id) or not path.exists():
            raise Error(say("autosave.missing"))
        with at(str(path)):
            content = files.read(path, saves.MAX_BYTES)
            return cls(id, content), games.from_bytes(content, path.name)

    def write(self, game: Game) -> None:
        with at(say("autosave.failed", folder=str(_folder()))):
            content = game.as_save()
            try:
                _folder().mkdir(parents=True, exist_ok=True)
                if self.path.exists() and self.path.read_bytes() != self._content:
                    self.id = secrets.token_hex(6)
            except OSError as error:
                raise Error(core_say("file.write", cause=files.cause(error))) from error
            files.write(self.path, content)
            self._content = content


def recent() -> list[Summary]:
    """The games saved last, newest first. One that is damaged is listed too, and says why when opened."""
    try:
        times = {path.stem: path.stat().st_mtime for path in _folder().glob("*.json")}
    except OSError:
        return []
    return [_summary(id, times[id]) for id in sorted(times, key=times.__getitem__, reverse=True)[:_LISTED]]


def _summary(id: str, timestamp: float) -> Summary:
    when = datetime.fromtimestamp(timestamp)
    time = say("autosave.time", year=when.year, month=f"{when:%m}", day=f"{when:%d}", clock=f"{when:%H:%M}")
    try:
        _, game = Autosave.open(id)
    except Error:
        return Summary(id, f"{id}.json", say("autosave.unreadable"), time)
    status = (
        say("turn.over") if game.decision is None else say("round-number", number=max(game.state.round, 1))
    )
    return Summary(id, joined(", ", *game.tree.narrator.names), status, time)
