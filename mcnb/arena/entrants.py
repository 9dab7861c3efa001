"""Who takes part in a tournament: built-in bots, functions and files."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mcnb.analysis.bots import bot
from mcnb.analysis.contestants import Function, contestants
from mcnb.analysis.portable import packed
from mcnb.arena import say
from mcnb.core import files, typed
from mcnb.core.bots import Bot
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import Text

MAX_ENTRANTS = 200
MAX_FILE_BYTES = 10 * files.MEGABYTE

Folder = str | os.PathLike[str]
Entry = str | Function | os.PathLike[str]
Entries = Mapping[str, Entry] | Sequence[str | Function] | Folder


class Code(NamedTuple):
    """A user's bot as it travels: the source of the file at `path`, or without one a pickled function."""

    content: bytes
    path: str = ""


Entrant = Bot | Code


def in_folder(folder: Folder) -> dict[str, Path]:
    """Each Python file by its stem, but for those that begin with "_" or "."."""
    path = files.path_of(folder)
    with at(str(path)):
        if not path.is_dir():
            raise Error(say("entrants.no-folder"))
        with files.reporting("file.read"):
            found = sorted(path.iterdir())
        entries = {each.stem: each for each in found if each.suffix == ".py" and each.name[0] not in "_."}
        if not entries:
            raise Error(say("entrants.no-files"))
    return entries


def read(entries: object, engine: Engine[Any, Any]) -> tuple[dict[str, Entrant], dict[str, Text]]:
    """The entrants by name, and the reason for each that can't be read. None of their code runs here."""
    entrants: dict[str, Entrant] = {}
    absent: dict[str, Text] = {}
    for name, entry in _named(entries).items():
        if isinstance(entry, os.PathLike) or (callable(entry) and not isinstance(entry, Bot)):
            try:
                entrants[name] = _code(entry)
            except Error as error:
                absent[name] = error.message
        else:
            with at(quoted(name)):
                typed.one_of(entry.name if isinstance(entry, Bot) else entry, engine.bot_names)
                entrants[name] = entry if isinstance(entry, Bot) else bot(entry, seed=0)
    return entrants, absent


def _named(entries: object) -> dict[str, Any]:
    if isinstance(entries, str | os.PathLike):
        entries = in_folder(entries)
    elif isinstance(entries, list | tuple):
        entries = dict(contestants(entries))
    if not isinstance(entries, Mapping):
        raise Error(say("entrants.kind", value=quoted(entries)))
    if not 1 <= len(entries) <= MAX_ENTRANTS:
        raise Error(say("entrants.count", count=len(entries), limit=MAX_ENTRANTS))
    named = {printable(str(name)): entry for name, entry in entries.items()}
    if len(named) < len(entries):
        raise Error(say("entrants.twice"))
    return named


def printable(text: str) -> str:
    """Without what would break a line of the report, or steer a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def _code(entry: Function | os.PathLike[str]) -> Code:
    if not isinstance(entry, os.PathLike):
        try:
            return Code(packed(entry))
        except Exception as error:  # pickling runs the user's code
            raise Error(say("entrants.unsendable", cause=quoted(error))) from error
    path = files.path_of(entry).absolute()
    source = files.read(path, MAX_FILE_BYTES)
    files.check_size(len(source), MAX_FILE_BYTES)
    return Code(source, str(path))
