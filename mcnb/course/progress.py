"""What a learner has done so far, kept in one file. docs/lessons.md describes the format."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import deepcopy
from itertools import count
from typing import Any, NamedTuple

from mcnb.core import files, storage
from mcnb.core.errors import Error
from mcnb.core.formats import Data, Format, checking, require
from mcnb.core.storage import Storage
from mcnb.core.text import Text
from mcnb.course.lessons import say

FORMAT = Format(files.MEGABYTE, is_own=lambda data: "format" in data, foreign=lambda: say("progress.damaged"))

_FIELDS: dict[str, dict[str, type]] = {
    "lessons": {"step": int, "done": bool},
    "rules": {"right": int, "wrong": int, "streak": int},
}

Change = Callable[[Data], None]
File = tuple[Storage, str]

_unsaved: defaultdict[File, list[Change]] = defaultdict(list)  # by file, so that all pages share them
_write_problems: dict[File, Text] = {}


class Tally(NamedTuple):
    """First answers that depended on one rule. `streak` counts the right ones since the last wrong one."""

    right: int = 0
    wrong: int = 0
    streak: int = 0


class Progress:
    """Each change is made to the file as it is at that moment, so two tabs keep each other's work.

    If the file can't be read or written, changes are held in memory and tried again, and `problem` says why.
    """

    def __init__(self, name: str = "progress.json") -> None:
        self._file = self._storage, self._name = storage.current(), name

    def is_done(self, lesson: str) -> bool:
        return bool(self._now()["lessons"].get(lesson, {}).get("done"))

    def step(self, lesson: str) -> int:
        """The step to go on with, from 0."""
        return int(self._now()["lessons"].get(lesson, {}).get("step", 0))

    @property
    def tallies(self) -> dict[str, Tally]:
        """By rule id."""
        rules = self._now()["rules"]
        return {id: Tally(*(entry[field] for field in Tally._fields)) for id, entry in rules.items()}

    def note(self, key: str) -> Any:
        """What was kept under `key`, or None. It comes from a file, so check it."""
        return self._now()["notes"].get(key)

    @property
    def problem(self) -> Text | None:
        """Why progress isn't being saved."""
        try:
            self._read()
        except Error as error:
            return say("progress.unreadable", path=self._storage.place(self._name), cause=error.message)
        return _write_problems.get(self._file)

    def reach(self, lesson: str, step: int) -> None:
        self._change(lambda data: data["lessons"].setdefault(lesson, {"done": False}).update(step=step))

    def finish(self, lesson: str) -> None:
        self._change(lambda data: data["lessons"].setdefault(lesson, {}).update(step=0, done=True))

    def count(self, rules: Iterable[str], *, is_right: bool) -> None:
        ids = tuple(rules)

        def add(data: Data) -> None:
            for id in ids:
                tally = data["rules"].setdefault(id, Tally()._asdict())
                tally["right" if is_right else "wrong"] += 1
                tally["streak"] = tally["streak"] + 1 if is_right else 0

        self._change(add)

    def keep(self, key: str, note: Any) -> None:
        """Keep any JSON data, such as the moves of a coached game."""
        copy = deepcopy(note)
        self._change(lambda data: data["notes"].update({key: deepcopy(copy)}))

    def start_afresh(self) -> None:
        """For the next student. The file is renamed, not deleted. Raises `Error` if it can't be."""
        kept, name = self._file
        names = (f"{name.removesuffix('.json')}-{number}.json" for number in count(1))
        try:
            if kept.exists(name):
                with kept.lock(name):
                    kept.rename(name, next(each for each in names if not kept.exists(each)))
        except OSError as error:
            raise Error(say("progress.stuck", path=kept.place(name), cause=files.cause(error))) from error
        self._forget()

    def _read(self) -> Data:
        with files.reporting("file.read"):
            content = self._storage.read(self._name, FORMAT.max_bytes)
        if content is None:
            return _empty()
        data = FORMAT.read(content)
        with checking():
            require(_is_sound(data))
        return data

    def _now(self) -> Data:
        try:
            return self._with_unsaved(self._read())
        except Error:
            return self._with_unsaved(_empty())

    def _with_unsaved(self, data: Data) -> Data:
        for change in _unsaved[self._file]:
            change(data)
        return data

    def _change(self, change: Change) -> None:
        _unsaved[self._file].append(change)
        kept, name = self._file
        try:
            with kept.lock(name):
                kept.write(name, json.dumps(self._with_unsaved(self._read()), indent=1).encode())
        except OSError as error:
            cause = files.cause(error)
            _write_problems[self._file] = say("progress.unwritable", path=kept.place(""), cause=cause)
        except Error:
            pass  # the file can't be read, which `problem` finds by itself
        else:
            self._forget()

    def _forget(self) -> None:
        _unsaved.pop(self._file, None)
        _write_problems.pop(self._file, None)


def _empty() -> Data:
    return {"format": FORMAT.number, "lessons": {}, "rules": {}, "notes": {}}


def _is_sound(data: Data) -> bool:
    return isinstance(data["notes"], dict) and all(
        type(entry[field]) is kind and entry[field] >= 0
        for table, fields in _FIELDS.items()
        for entry in data[table].values()
        for field, kind in fields.items()
    )
