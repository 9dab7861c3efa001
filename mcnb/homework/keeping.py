"""What is kept on a computer: the assignments set and opened there, and each student's work."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import PurePosixPath
from typing import NamedTuple

from mcnb.core import files, links, storage
from mcnb.core.errors import Error, at
from mcnb.core.formats import Format, checking
from mcnb.core.storage import Storage
from mcnb.core.text import Text
from mcnb.homework import say
from mcnb.homework.assignment import KIND, Assignment, name_key
from mcnb.homework.hand_in import Answer, Answers, HandIn, answers_data, checked_name, part, read_answers

SET, OPENED = "homework/set", "homework/opened"  # by a teacher, and from a link
WORK = Format(files.MEGABYTE, is_own=lambda data: "answers" in data, foreign=lambda: say("not-work"))

_LIMIT = 64 * files.MEGABYTE

_unsaved: dict[tuple[Storage, str], tuple[bytes, Text]] = {}  # what couldn't be written, and why
_known: dict[str, Assignment] = {}  # the last one asked for, whose tasks take time to make


def write(name: str, content: bytes) -> None:
    """If the storage refuses, the file is held in memory, and `problem` says so."""
    kept = storage.current()
    try:
        kept.write(name, content)
        _unsaved.pop((kept, name), None)
    except OSError as error:
        _unsaved[kept, name] = content, say("unsaved", path=kept.place(""), cause=files.cause(error))


def read(name: str) -> bytes | None:
    kept = storage.current()
    if (kept, name) in _unsaved:
        return _unsaved[kept, name][0]
    with at(kept.place(name)), files.reporting("file.read"):
        return kept.read(name, _LIMIT)


def delete(name: str) -> None:
    if not _unsaved.pop((storage.current(), name), None):
        with at(storage.current().place(name)), files.reporting("file.write"):
            storage.current().delete(name)


def listed(folder: str) -> list[str]:
    """The names of its files, the newest first."""
    kept, times = storage.current(), {}
    with suppress(OSError):
        times = kept.list(folder)
    held = [name for place, name in _unsaved if place == kept and name.rpartition("/")[0] == folder]
    return [*dict.fromkeys([*held, *sorted(times, key=lambda name: (-times[name], name))])]


def problem() -> Text | None:
    return next((why for (place, _), (_, why) in _unsaved.items() if place == storage.current()), None)


def is_key(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{16}", text))


# Assignments


def keep(assignment: Assignment, folder: str) -> None:
    write(f"{folder}/{assignment.key}.txt", assignment.as_file()[1])


def find(key: str) -> Assignment:
    """Raises `Error` if there is none."""
    for folder in (SET, OPENED) if is_key(key) else ():
        if content := read(name := f"{folder}/{key}.txt"):
            if key not in _known:
                _known.clear()
                _known[key] = _assignment(name, content)
            return _known[key]
    raise Error(say("not-here"))


def assignments(folder: str) -> list[Assignment]:
    """The newest first, without any that is damaged."""
    found = []
    for name in listed(folder):
        with suppress(Error):
            found.append(_assignment(name, read(name) or b""))
    return found


def _assignment(name: str, content: bytes) -> Assignment:
    with at(storage.current().place(name)):
        return Assignment.read(links.unpack(KIND, files.decode(content), is_code=True))


# Work


class Sheet(NamedTuple):
    """A work's file. `solved` spares the student's page a replay, and is not handed in."""

    name: str
    answers: Answers
    solved: frozenset[str]


class Work:
    """One student's on one assignment. The file is read for each use, so two tabs see each other's work."""

    def __init__(self, assignment: Assignment, student: str) -> None:
        self.assignment, self.student = assignment, student
        self._file = f"{_folder(assignment)}/{student}.json"
        self.name = self.sheet().name

    @classmethod
    def begin(cls, assignment: Assignment, typed_name: str) -> Work:
        """Or go on, if that name has begun here. Raises `Error` if it is no name."""
        name = checked_name(typed_name)
        student = sha256(name_key(name).encode()).hexdigest()[:16]
        if read(file := f"{_folder(assignment)}/{student}.json") is None:
            write(file, _dump(Sheet(name, {}, frozenset())))
        return cls(assignment, student)

    @classmethod
    def carry_on(cls, hand_in: HandIn) -> Work:
        """Take over what was done on another device. Where the two differ, what was done here stays."""
        from mcnb.homework.marking import Marker  # it needs NumPy

        marks = list(Marker(hand_in.assignment).marks(hand_in))
        keep(hand_in.assignment, OPENED)
        work = cls.begin(hand_in.assignment, hand_in.name)
        for index, (task, mark) in enumerate(zip(hand_in.assignment.tasks, marks, strict=True)):
            for step in range(task.size):
                there, here = hand_in.answer(index, step), work.answer(index, step)
                if there.carries_on(here) and there.tries != here.tries:
                    is_solved = mark.steps[step].is_solved if mark.steps else mark.state == "done"
                    work.record(index, step, there, is_solved=is_solved)
        return work

    @classmethod
    def all_on(cls, assignment: Assignment) -> list[Work]:
        found = []
        for name in listed(_folder(assignment)):
            with suppress(Error):
                found += [cls(assignment, PurePosixPath(name).stem)] if name.endswith(".json") else []
        return found

    def sheet(self) -> Sheet:
        if not (is_key(self.student) and (content := read(self._file))):
            raise Error(say("not-here"))
        with at(storage.current().place(self._file)):
            data = WORK.read(content)
            with checking():
                return Sheet(checked_name(data["name"]), read_answers(data), frozenset(data["solved"]))

    @property
    def hand_in(self) -> HandIn:
        return HandIn(self.assignment, self.name, self.sheet().answers)

    def answer(self, task: int, step: int = 0) -> Answer:
        return self.sheet().answers.get(part(task, step), Answer())

    def deal(self, task: int) -> int:
        return self.assignment.deal(self.name, task)

    def solved(self) -> list[list[bool]]:
        """By task and step."""
        solved = self.sheet().solved
        return [
            [part(index, step) in solved for step in range(task.size)]
            for index, task in enumerate(self.assignment.tasks)
        ]

    def record(self, task: int, step: int, answer: Answer, *, is_solved: bool) -> None:
        key, sheet = part(task, step), self.sheet()
        solved = sheet.solved | {key} if is_solved else sheet.solved - {key}
        write(self._file, _dump(Sheet(sheet.name, {**sheet.answers, key: answer}, solved)))


def _folder(assignment: Assignment) -> str:
    return f"homework/work/{assignment.key}"


def _dump(sheet: Sheet) -> bytes:
    data = {"format": WORK.number, "name": sheet.name, "solved": sorted(sheet.solved)}
    return json.dumps(data | answers_data(sheet.answers)).encode()
