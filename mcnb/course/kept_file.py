"""A JSON file that several tabs change, and that is never overwritten if it is damaged."""

import json
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from mcnb.core import files, storage
from mcnb.core.errors import Error
from mcnb.core.formats import Data, Format, checking, require
from mcnb.core.storage import Storage
from mcnb.core.text import Catalog, Text

say = Catalog(Path(__file__).with_name("kept_file.toml"))

Change = Callable[[Data], None]  # it may be made again, to newer data
File = tuple[Storage, str]

_unsaved: defaultdict[File, list[Change]] = defaultdict(list)  # by file, so that all pages share them
_write_problems: dict[File, Text] = {}


class Shape(NamedTuple):
    format: Format
    empty: Callable[[], Data]  # without the format's number
    is_sound: Callable[[Data], bool]  # it may also fail on what is not


def small_format() -> Format:
    return Format(files.MEGABYTE, is_own=lambda data: "format" in data, foreign=lambda: say("damaged"))


class KeptFile:
    """Each change is made to the file as it is at that moment, so two tabs keep each other's work.

    If the file can't be read or written, changes are held in memory and tried again, and `problem` says why.
    """

    def __init__(self, name: str, shape: Shape) -> None:
        self._file = self._storage, self._name = storage.current(), name
        self._shape = shape

    @property
    def data(self) -> Data:
        try:
            return self._with_unsaved(self._read())
        except Error:
            return self._with_unsaved(self._empty())

    @property
    def problem(self) -> Text | None:
        """Why changes aren't being saved."""
        try:
            self._read()
        except Error as error:
            return say("unreadable", path=self._storage.place(self._name), cause=error.message)
        return _write_problems.get(self._file)

    def change(self, change: Change) -> None:
        _unsaved[self._file].append(change)
        kept, name = self._file
        try:
            with kept.lock(name):
                content = json.dumps(self._with_unsaved(self._read()), indent=1).encode()
                if len(content) > self._shape.format.max_bytes:  # it could never be read again
                    _write_problems[self._file] = say("full", path=kept.place(name))
                    return
                kept.write(name, content)
        except OSError as error:
            _write_problems[self._file] = say("unwritable", path=kept.place(""), cause=files.cause(error))
        except Error:
            pass  # the file can't be read, which `problem` finds by itself
        else:
            del _unsaved[self._file]
            _write_problems.pop(self._file, None)

    def _empty(self) -> Data:
        return {"format": self._shape.format.number, **self._shape.empty()}

    def _read(self) -> Data:
        with files.reporting("file.read"):
            content = self._storage.read(self._name, self._shape.format.max_bytes)
        if content is None:
            return self._empty()
        data = self._shape.format.read(content)
        with checking():
            require(self._shape.is_sound(data))
        return data

    def _with_unsaved(self, data: Data) -> Data:
        for change in _unsaved.get(self._file, ()):
            change(data)
        return data
