"""What a teacher sets. It travels in a link, and inside each hand-in. docs/files.md describes the format."""

from __future__ import annotations

import json
import secrets
import textwrap
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256

from mcnb.core import links, typed
from mcnb.core.chance import keyed_number
from mcnb.core.errors import Error, at, quoted
from mcnb.core.formats import Data, checking, require
from mcnb.core.registry import GAMES
from mcnb.core.text import Text, joined
from mcnb.course.own.words import slug
from mcnb.homework import say
from mcnb.homework.tasks import Match, Task, read_task

KIND = links.Kind("homework", links.PLAIN._replace(max_bytes=256 * 1024))

MAX_TASKS = 60
MAX_LETTERS = 80  # of a title or a name

_SEEDS = 10**9
_TEXTS = {  # by kind, the entries that are text
    "lesson": ("name",),
    "practice": ("name",),
    "question": ("name", "file"),
    "prediction": ("name",),
    "game": ("bot", "probe"),
}


@dataclass(frozen=True, eq=False)
class Assignment:
    """Its `entries` are plain data, so it can be named and kept by a kit that lacks one of its `tasks`."""

    title: str
    game: str
    seed: int
    entries: Sequence[Data]

    @classmethod
    def new(cls, title: str, game: str, entries: Sequence[Data]) -> Assignment:
        """With fresh deals. Raises `Error` if it can't be set."""
        if not 1 <= len(entries) <= MAX_TASKS:
            raise Error(say("task-count", count=len(entries), limit=MAX_TASKS) if entries else say("no-task"))
        seed, probed = secrets.randbelow(_SEEDS), []
        for entry in entries:
            task = read_task({"probe": "", **entry}, game, seed)
            probed.append({**entry, "probe": task.probe} if isinstance(task, Match) else entry)
        made = cls(one_line(title), game, seed, probed)
        return cls.read(links.unpack(KIND, made.code))  # just as students get it

    @classmethod
    def read(cls, data: Data) -> Assignment:
        """From its data in today's format."""
        with checking():
            title, game, seed, entries = (data[key] for key in ("title", "game", "seed", "tasks"))
            require(isinstance(game, str) and type(seed) is int and 0 <= seed < _SEEDS)
            require(isinstance(title, str) and one_line(title) and isinstance(entries, list))
            require(1 <= len(entries) <= MAX_TASKS and sum(each["kind"] == "game" for each in entries) <= 1)
            require(all(isinstance(each[key], str) for each in entries for key in _TEXTS[each["kind"]]))
            require(
                all({"players", "rounds", "rules"} <= set(each) for each in entries if each["kind"] == "game")
            )
            return cls(one_line(title), game, seed, entries)

    @property
    def data(self) -> Data:
        content = {"title": self.title, "game": self.game, "seed": self.seed, "tasks": list(self.entries)}
        return {"format": KIND.format.number, **content}

    @cached_property
    def code(self) -> str:
        return links.pack(KIND, self.data)

    @cached_property
    def key(self) -> str:
        """Another for any change, so a hand-in with an easier assignment belongs to another."""
        content = json.dumps([self.title, self.game, self.seed, self.entries], sort_keys=True)
        return sha256(content.encode()).hexdigest()[:16]

    @property
    def label(self) -> str:
        """Tells it from another of the same title."""
        return f"{self.title} ({self.key[:4]})"

    @cached_property
    def tasks(self) -> list[Task]:
        """Raises `Error` if this kit lacks the game, or a lesson, lab or rule of a course."""
        with at(quoted(self.title)):
            if self.game not in GAMES:
                raise Error(say("lacks", name=quoted(self.game)))
            return [read_task(entry, self.game, self.seed) for entry in self.entries]

    @cached_property
    def titles(self) -> list[Text]:
        """Tasks of the same title are numbered."""
        plain = [str(task.title) for task in self.tasks]
        return [
            joined(" ", task.title, str(plain[: index + 1].count(title)) if plain.count(title) > 1 else None)
            for index, (task, title) in enumerate(zip(self.tasks, plain, strict=True))
        ]

    @property
    def match(self) -> Match | None:
        return next((task for task in self.tasks if isinstance(task, Match)), None)

    def deal(self, name: str, index: int) -> int:
        return keyed_number(f"homework/{self.seed}/{name_key(name)}/{index}")

    def as_file(self) -> tuple[str, bytes]:
        return code_file([self.title], self.code)


def one_line(text: str) -> str:
    """A title or a name with single spaces. Raises `Error` if it is too long."""
    plain = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text[:1000])
    if len(line := " ".join(plain.split())) > MAX_LETTERS:
        raise Error(say("long", value=quoted(line), limit=MAX_LETTERS))
    return line


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for a name in any case and Unicode form, and with any spaces, hyphens and apostrophes."""
    plain = typed.fold(typed.fold(name.replace("\u00b4", ""))).replace("i\u0307", "i").replace("\u0131", "i")
    return "".join(char for char in plain if char not in "-'’‘`\u02bc" and unicodedata.category(char) != "Cf")


def code_file(lines: Sequence[str], code: str) -> tuple[str, bytes]:
    """A file's name and content: plain text, which every platform takes, with a heading for people."""
    name = "-".join(slug(line)[:30].rstrip("-") for line in lines)
    return f"{name}.txt", "\n".join([*lines, "", *textwrap.wrap(code, 76), ""]).encode()
