"""The people who share a computer, and whose turn it is at it. docs/files.md describes the format."""

import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from mcnb.core import files, storage, typed
from mcnb.core.errors import Error
from mcnb.core.formats import Data
from mcnb.core.names import checked_names
from mcnb.core.text import LANGUAGES, Catalog, Text, as_text
from mcnb.course.kept_file import KeptFile, Shape, small_format

say = Catalog(Path(__file__).with_name("people.toml"))

FIRST = "0"  # is there from the start, and has whatever was stored before there were several
ID = "[0-9a-f]{1,8}"
MAX_PEOPLE = 200

_acting: ContextVar[str | None] = ContextVar("person", default=None)


class Person(NamedTuple):
    id: str
    name: str = ""
    is_removed: bool = False

    @property
    def label(self) -> Text:
        if self.name:
            return as_text(self.name)
        return say("first") if self.id == FIRST else say("nameless", id=self.id)


def current() -> str:
    """The id of the person whom a page is `acting` for, or else of the one who was chosen last."""
    return _acting.get() or People().last


@contextmanager
def acting(id: str) -> Iterator[None]:
    """Progress, results and autosaves that are opened in here are this person's."""
    token = _acting.set(id)
    try:
        yield
    finally:
        _acting.reset(token)


def progress_file(id: str) -> str:
    return "progress.json" if id == FIRST else f"progress-{id}.json"


class People:
    """Removing a person only hides them. They can be brought back until they are erased."""

    def __init__(self) -> None:
        self._file = KeptFile("people.json", _SHAPE)

    @property
    def problem(self) -> Text | None:
        return self._file.problem

    @property
    def last(self) -> str:
        return str(self._file.data["last"])

    @property
    def present(self) -> list[Person]:
        return [each for each in self._listed() if not each.is_removed]

    @property
    def everyone(self) -> dict[str, Person]:
        """By id. A progress file that the list doesn't name is a removed person's."""
        found = {each.id: each for each in self._listed()}
        with suppress(OSError):
            for name in sorted(storage.current().list("")):
                if match := re.fullmatch(rf"progress(?:-({ID}))?\.json", name):
                    id = match[1] or FIRST
                    found.setdefault(id, Person(id, is_removed=True))
        return found

    def is_erased(self, id: str) -> bool:
        """A list that can't be read says that of nobody."""
        return id not in self._file.data["people"] and not self.problem and id not in self.everyone

    def named(self, id: str) -> Text | None:
        """What a page calls that person; None if they are alone, and so need no name."""
        listed = self._listed()
        if [each.id for each in listed if not each.is_removed] == [id]:
            return None
        return next((each for each in listed if each.id == id), Person(id)).label

    def add(self, name: object) -> str:
        """Returns the new id. Raises `Error` for a name that is bad or taken."""
        if len(self._listed()) >= MAX_PEOPLE:
            raise Error(say("too-many", limit=MAX_PEOPLE))
        person = Person(secrets.token_hex(4), self._checked(name, None))
        self._update(person, name=person.name)
        return person.id

    def choose(self, id: str) -> None:
        """New tabs begin with this person. One who was removed is brought back."""
        self._update(self._find(id), removed=False)
        self._file.change(lambda data: data.update(last=id))

    def rename(self, id: str, name: object) -> None:
        self._update(self._find(id), name=self._checked(name, id))

    def remove(self, id: str) -> None:
        """Raises `Error` for the only person."""
        person, others = self._find(id), [each.id for each in self.present if each.id != id]
        if not others:
            raise Error(say("only-one"))
        self._update(person, removed=True)
        if self.last == id:
            self.choose(others[0])

    def erase(self, id: str, names: Iterable[str]) -> None:
        """Delete a removed person with their progress, and the other files of these `names`.

        Raises `Error` if that fails. They are then still among the removed, to be erased again.
        """
        if problem := self.problem:  # without the list, everyone seems to be removed
            raise Error(problem)
        person = self._find(id)
        if not person.is_removed:
            raise Error(say("not-removed", name=person.label))
        try:
            for name in (*names, progress_file(id)):
                storage.current().delete(name)
        except OSError as error:
            raise Error(say("not-erased", name=person.label, cause=files.cause(error))) from error
        self._file.change(lambda data: data["people"].pop(id, None))

    def _listed(self) -> list[Person]:
        return [Person(id, each["name"], each["removed"]) for id, each in self._file.data["people"].items()]

    def _find(self, id: str) -> Person:
        return typed.one_of(id, self.everyone)

    def _checked(self, typed_name: object, id: str | None) -> str:
        if not str(typed_name).strip():
            raise Error(say("no-name"))
        (name,) = checked_names([typed_name])
        for other in self._listed():
            labels = [other.label.text(lang).casefold().split() for lang in LANGUAGES]
            if other.id != id and name.casefold().split() in labels:
                raise Error(say("taken.removed" if other.is_removed else "taken", name=other.label))
        return name

    def _update(self, person: Person, **fields: object) -> None:
        def update(data: Data) -> None:
            entry = {"name": person.name, "removed": person.is_removed}
            data["people"].setdefault(person.id, entry).update(fields)

        self._file.change(update)


def _is_sound(data: Data) -> bool:
    return data["last"] in data["people"] and all(
        re.fullmatch(ID, id) and type(each["name"]) is str and type(each["removed"]) is bool
        for id, each in data["people"].items()
    )


_SHAPE = Shape(
    small_format(), lambda: {"people": {FIRST: {"name": "", "removed": False}}, "last": FIRST}, _is_sound
)
