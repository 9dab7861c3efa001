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
from collections.abc import Iterator
from contextlib import contextmanager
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


class Slate:
    """Holds a thread's note. Its file is mapped into memory, since a call to the system costs more than a
    quick bot's move. Nobody reads one that has no file.
    """

    def __init__(self, memory: mmap.mmap | None = None) -> None:
        self._memory = memory or bytearray(_LAYOUT.size)

    def note(self, bot: str, seed: int, round: int, events: int) -> None:
        """Before a bot thinks. The note stays if the thinking is broken off."""
        _LAYOUT.pack_into(self._memory, 0, False, seed, round, events, bot.encode("utf-8", "replace"))
        self._memory[0] = True

    def wipe(self) -> None:
        self._memory[0] = False


@contextmanager
def slate_in(folder: Path | None) -> Iterator[Slate]:
    if folder is None or not folder.is_dir():  # a cluster's other machines don't have the folder
        yield Slate()
        return
    # The thread's last game has left the file, and emptying one is slow.
    with (folder / f"{os.getpid()}-{threading.get_ident()}").open("a+b", buffering=0) as file:
        if not file.tell():
            file.write(bytes(_LAYOUT.size))
        with mmap.mmap(file.fileno(), _LAYOUT.size) as memory:
            slate = Slate(memory)
            slate.wipe()
            yield slate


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
