"""Which of the user's bots is thinking, in whatever process, so that one that hangs can be named.

Each thread that plays keeps a note in a file while a bot thinks. A note can be read whatever the bot does,
and also after its process is killed.
"""

import mmap
import os
import struct
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from mcnb.analysis import say
from mcnb.analysis.meter import tell
from mcnb.core.errors import quoted
from mcnb.core.text import Text

PATIENCE = 10.0  # seconds for one move

_LOOKS = 10  # in that time
_LAYOUT = struct.Struct("<?qqq256s")  # of a note's file: whether it holds, the seed, round, events and bot


class Note(NamedTuple):
    bot: str
    seed: int
    round: int
    events: int  # so far, which tells one move from the next

    def wording(self, key: str, **values: object) -> Text:
        return say(key, bot=quoted(self.bot), seed=str(self.seed), round=self.round, **values)


Noting = Callable[[Note], AbstractContextManager[object]]


class _Slate:
    """A note's file, mapped into memory, since a call to the system costs more than a quick bot's move."""

    def __init__(self, memory: mmap.mmap) -> None:
        self._memory = memory

    def noting(self, note: Note) -> "_Slate":
        _LAYOUT.pack_into(
            self._memory, 0, False, note.seed, note.round, note.events, note.bot.encode(errors="replace")
        )
        return self

    def __enter__(self) -> None:
        self._memory[0] = True

    def __exit__(self, error: object, *_: object) -> None:
        self._memory[0] = error is not None


@contextmanager
def notes_in(folder: Path | None) -> Iterator[Noting]:
    """Gives the context for a bot to think in. Its note stays if the thinking is broken off."""
    if folder is None or not folder.is_dir():  # a cluster's other machines don't have the folder
        yield nullcontext
        return
    with (folder / f"{os.getpid()}-{threading.get_ident()}").open("w+b", buffering=0) as file:
        file.write(bytes(_LAYOUT.size))
        with mmap.mmap(file.fileno(), _LAYOUT.size) as memory:
            yield _Slate(memory).noting


class Watch:
    """Reads the notes in its `folder`, and tells the user about them."""

    def __init__(self, folder: Path, lang: str) -> None:
        self.folder, self._lang = folder, lang

    def report_stop(self) -> None:
        for note in self._notes():
            tell(note.wording("stall.stopped"), self._lang)

    def report_stalls(self, until: threading.Event) -> None:
        """Each once. A bot that has been slow and did answer then gets twice that time."""
        patience, since, told = PATIENCE, dict[Note, float](), set[Note]()
        while not until.wait(PATIENCE / _LOOKS):
            notes, now = self._notes(), time.monotonic()
            patience = max([patience, *(2 * (now - since[note]) for note in told.difference(notes))])
            since = {note: since.get(note, now) for note in notes}
            told.intersection_update(notes)
            for note in notes:
                if note not in told and now - since[note] >= patience:
                    told.add(note)
                    tell(note.wording("stall.long", seconds=round(now - since[note])), self._lang)

    def _notes(self) -> list[Note]:
        notes = set()
        for file in self.folder.iterdir():
            holds, *place, bot = _LAYOUT.unpack(file.read_bytes() or bytes(_LAYOUT.size))
            if holds:
                notes.add(Note(bot.rstrip(b"\0").decode(errors="ignore"), *place))
        return sorted(notes)


@contextmanager
def watching(lang: str) -> Iterator[Watch]:
    """Reports stalls from a thread, since a bot may hold up this one."""
    with tempfile.TemporaryDirectory(prefix="mcnb-", ignore_cleanup_errors=True) as folder:
        watch, is_over = Watch(Path(folder), lang), threading.Event()
        thread = threading.Thread(target=watch.report_stalls, args=(is_over,), daemon=True)
        thread.start()
        try:
            yield watch
        except KeyboardInterrupt:
            watch.report_stop()
            raise
        finally:
            is_over.set()
            thread.join()
