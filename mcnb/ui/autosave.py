"""Games kept in the storage, so that a reload or a restart loses nothing."""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from mcnb.core import files, saves, storage
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.loading import from_bytes
from mcnb.core.text import Text, joined
from mcnb.course import people
from mcnb.ui import say
from mcnb.ui.follow import say as follow_say

GAMES = "games"
_LISTED = 8


class Summary(NamedTuple):
    id: str
    players: Text | str
    status: Text
    time: Text


class Autosave:
    """The file of one game. If another tab has written to it meanwhile, this one goes on in a new file."""

    def __init__(self, id: str | None = None, folder: str = GAMES) -> None:
        self.id = id or _new_id(people.current())
        self.content: bytes | None = None  # of the file, as this tab last saw it
        self._storage, self._folder = storage.current(), folder

    @property
    def name(self) -> str:
        return f"{self._folder}/{self.id}.json"

    @property
    def place(self) -> str:
        """What a message calls the file."""
        return self._storage.place(self.name)

    @classmethod
    def read(cls, id: str, folder: str = GAMES, limit: int = saves.MAX_BYTES) -> Autosave:
        file = cls(id, folder)
        if re.fullmatch(r"[\w-]{1,40}", id):
            with at(file.place), files.reporting("file.read"):
                file.content = file._storage.read(file.name, limit)
        if file.content is None:
            raise Error(say("autosave.missing"))
        return file

    @classmethod
    def open(cls, id: str) -> tuple[Autosave, Game]:
        file = cls.read(id)
        with at(file.place):
            return file, from_bytes(file.content or b"", file.name)

    def write(self, make_content: Callable[[], bytes]) -> None:
        with at(say("autosave.failed", folder=self._storage.place(self._folder))):
            content = make_content()
            with files.reporting("file.write"):
                if self._stored() not in (None, self.content):
                    self.id = _new_id(owner(self.id))
                self._storage.write(self.name, content)
            self.content = content

    def discard(self) -> None:
        """Delete the file, unless another tab has written to it."""
        with suppress(OSError):
            if self.content and self._stored() == self.content:
                self._storage.delete(self.name)

    def _stored(self) -> bytes | None:
        """Enough of the file to tell whether it is still `content`."""
        return self._storage.read(self.name, len(self.content or b""))


def _new_id(person: str) -> str:
    return secrets.token_hex(6) if person == people.FIRST else f"of-{person}-{secrets.token_hex(6)}"


def owner(id: str) -> str:
    """The person who began the game or study with this id."""
    match = re.match(rf"of-({people.ID})-", id)
    return match[1] if match else people.FIRST


def newest(folder: str, count: int | None = None) -> list[tuple[str, Text]]:
    """The ids of the current person's files that were written last, each with its time."""
    try:
        listed = storage.current().list(folder)
    except OSError:
        return []
    times = {PurePosixPath(name).stem: time for name, time in listed.items() if name.endswith(".json")}
    person = people.current()
    own = sorted((id for id in times if owner(id) == person), key=times.__getitem__, reverse=True)
    return [(id, time_text(times[id])) for id in own[:count]]


def time_text(timestamp: float) -> Text:
    when = datetime.fromtimestamp(timestamp)
    return say("autosave.time", year=when.year, month=f"{when:%m}", day=f"{when:%d}", clock=f"{when:%H:%M}")


def recent() -> list[Summary]:
    """The games saved last, newest first. One that is damaged is listed too, and says why when opened."""
    return [_summary(id, time) for id, time in newest(GAMES, _LISTED)]


def _summary(id: str, time: Text) -> Summary:
    try:
        _, game = Autosave.open(id)
    except Error:
        return Summary(id, f"{id}.json", say("autosave.unreadable"), time)
    status = (
        say("turn.over") if game.decision is None else say("round-number", number=max(game.state.round, 1))
    )
    kind = follow_say("followed") if game.followed_by else None
    return Summary(
        id, joined(", ", *game.tree.narrator.names), joined(" · ", game.tree.engine.title, kind, status), time
    )
