"""What a learner has done so far, kept in one file. docs/lessons.md describes the format."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from mcnb.core import files
from mcnb.core.errors import Error
from mcnb.core.saves import check_format
from mcnb.core.text import Text
from mcnb.course.lessons.words import say

FORMAT = 1
MAX_BYTES = files.MEGABYTE

_FIELDS: dict[str, dict[str, type]] = {
    "lessons": {"step": int, "done": bool},
    "rules": {"right": int, "wrong": int, "streak": int},
}
_PATIENCE = 2.0  # seconds after which a lock is taken to be that of a process that died

Data = dict[str, Any]
Change = Callable[[Data], None]

_unsaved: defaultdict[Path, list[Change]] = defaultdict(list)  # by file, so that all pages share them
_write_problems: dict[Path, Text] = {}


class Tally(NamedTuple):
    """First answers that depended on one rule. `streak` counts the right ones since the last wrong one."""

    right: int = 0
    wrong: int = 0
    streak: int = 0


class Progress:
    """Each change is made to the file as it is at that moment, so two tabs keep each other's work.

    If the file can't be read or written, changes are held in memory and tried again, and `problem` says why.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or files.home() / "progress.json"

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
            return say("progress.unreadable", path=str(self.path), cause=error.message)
        return _write_problems.get(self.path)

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
        if self._exists():
            names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
            try:
                with self._lock():
                    self.path.rename(next(name for name in names if not name.exists()))
            except OSError as error:
                raise Error(say("progress.stuck", path=str(self.path), cause=files.cause(error))) from error
        self._forget()

    def _exists(self) -> bool:
        with suppress(OSError):
            return self.path.exists()
        return False

    def _read(self) -> Data:
        if not self._exists():
            return _empty()
        content = files.read(self.path, MAX_BYTES)
        files.check_size(len(content), MAX_BYTES)
        try:
            data: Data = json.loads(content)
            check_format(data["format"], FORMAT)
            if _is_sound(data):
                return data
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise Error(say("progress.damaged"))

    def _now(self) -> Data:
        try:
            return self._with_unsaved(self._read())
        except Error:
            return self._with_unsaved(_empty())

    def _with_unsaved(self, data: Data) -> Data:
        for change in _unsaved[self.path]:
            change(data)
        return data

    def _change(self, change: Change) -> None:
        _unsaved[self.path].append(change)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock():
                files.write(self.path, json.dumps(self._with_unsaved(self._read()), indent=1).encode())
        except (OSError, Error) as error:
            refusal = error if isinstance(error, OSError) else error.__cause__
            if isinstance(refusal, OSError):
                folder, cause = str(self.path.parent), files.cause(refusal)
                _write_problems[self.path] = say("progress.unwritable", path=folder, cause=cause)
        else:
            self._forget()

    def _forget(self) -> None:
        _unsaved.pop(self.path, None)
        _write_problems.pop(self.path, None)

    @contextmanager
    def _lock(self) -> Iterator[None]:
        lock, deadline = self.path.with_suffix(".lock"), time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            with suppress(FileExistsError):
                lock.touch(exist_ok=False)
                break
            time.sleep(0.005)
        try:
            yield
        finally:
            with suppress(OSError):
                lock.unlink()


def _empty() -> Data:
    return {"format": FORMAT, "lessons": {}, "rules": {}, "notes": {}}


def _is_sound(data: Data) -> bool:
    return isinstance(data["notes"], dict) and all(
        type(entry[field]) is kind and entry[field] >= 0
        for table, fields in _FIELDS.items()
        for entry in data[table].values()
        for field, kind in fields.items()
    )
