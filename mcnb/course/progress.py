"""What a learner has done so far, kept in one file. docs/lessons.md describes the format."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, NamedTuple

from mcnb.core.formats import Data
from mcnb.core.text import Text
from mcnb.course import people
from mcnb.course.kept_file import KeptFile, Shape, small_format

_FIELDS: dict[str, dict[str, type]] = {
    "lessons": {"step": int, "done": bool},
    "rules": {"right": int, "wrong": int, "streak": int},
}


class Tally(NamedTuple):
    """First answers that depended on one rule. `streak` counts the right ones since the last wrong one."""

    right: int = 0
    wrong: int = 0
    streak: int = 0


class Progress:
    """That of the current person, or of the one with the id `person`. It stays theirs whoever comes next."""

    def __init__(self, person: str | None = None) -> None:
        self.person = person or people.current()
        self._file = KeptFile(people.progress_file(self.person), _SHAPE)

    def is_done(self, lesson: str) -> bool:
        return bool(self._file.data["lessons"].get(lesson, {}).get("done"))

    def step(self, lesson: str) -> int:
        """The step to go on with, from 0."""
        return int(self._file.data["lessons"].get(lesson, {}).get("step", 0))

    @property
    def tallies(self) -> dict[str, Tally]:
        """By rule id."""
        rules = self._file.data["rules"]
        return {id: Tally(*(entry[field] for field in Tally._fields)) for id, entry in rules.items()}

    def note(self, key: str) -> Any:
        """What was kept under `key`, or None. It comes from a file, so check it."""
        return self._file.data["notes"].get(key)

    @property
    def problem(self) -> Text | None:
        """Why progress isn't being saved."""
        return self._file.problem

    def reach(self, lesson: str, step: int) -> None:
        self._file.change(lambda data: data["lessons"].setdefault(lesson, {"done": False}).update(step=step))

    def finish(self, lesson: str) -> None:
        self._file.change(lambda data: data["lessons"].setdefault(lesson, {}).update(step=0, done=True))

    def count(self, rules: Iterable[str], *, is_right: bool) -> None:
        ids = tuple(rules)

        def add(data: Data) -> None:
            for id in ids:
                tally = data["rules"].setdefault(id, Tally()._asdict())
                tally["right" if is_right else "wrong"] += 1
                tally["streak"] = tally["streak"] + 1 if is_right else 0

        self._file.change(add)

    def keep(self, key: str, note: Any) -> None:
        """Keep any JSON data, such as the moves of a coached game."""
        copy = deepcopy(note)
        self._file.change(lambda data: data["notes"].update({key: deepcopy(copy)}))


def _is_sound(data: Data) -> bool:
    return isinstance(data["notes"], dict) and all(
        type(entry[field]) is kind and entry[field] >= 0
        for table, fields in _FIELDS.items()
        for entry in data[table].values()
        for field, kind in fields.items()
    )


_SHAPE = Shape(small_format(), lambda: {"lessons": {}, "rules": {}, "notes": {}}, _is_sound)
