"""What all stored JSON files have in common: a size limit, a format number, migrations, and damage."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any, NamedTuple

from mcnb.core import files, typed
from mcnb.core.errors import Error, at
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.text import Text, say

Data = dict[str, Any]


class Format(NamedTuple):
    """One kind of file. Each of its `migrations` turns a format into the next, beginning with format 1."""

    max_bytes: int
    is_own: Callable[[Data], bool]  # tells it from other JSON
    foreign: Callable[[], Text]  # what is said of that
    migrations: Sequence[Callable[[Data], Data]] = ()
    unnumbered: int | None = None  # the format of a file that names none

    @property
    def number(self) -> int:
        return len(self.migrations) + 1

    def read(self, content: bytes | str) -> Data:
        """The file's data in today's format. Go on to read it inside `checking`."""
        files.check_size(len(content), self.max_bytes)
        try:
            data = json.loads(content if isinstance(content, str) else files.decode(content, "file.not-text"))
        except json.JSONDecodeError as error:
            raise Error(say("save.json", line=error.lineno, column=error.colno)) from None
        except (RecursionError, ValueError):
            data = None
        return self.upgrade(data)

    def upgrade(self, data: object) -> Data:
        """The same, for JSON that is parsed already."""
        if not (isinstance(data, dict) and self.is_own(data)):
            raise Error(self.foreign())
        number = check_format(data.get("format", self.unnumbered), self.number)
        return reduce(lambda older, migrate: migrate(older), self.migrations[number - 1 :], data)


def check_format(value: object, newest: int) -> int:
    with at("format"):
        number = typed.whole_number(value, 1, 10**6)
    if number > newest:
        raise Error(say("file.newer", format=number, newest=newest))
    return number


@contextmanager
def checking(damaged: Text | None = None) -> Iterator[None]:
    """Whatever goes wrong in here, such as a missing key or a value of another type, is damage.

    `damaged` says of what, if not of a file.
    """
    try:
        try:
            yield
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise Error(say("save.inconsistent")) from error
    except Error as error:
        if not isinstance(error, RuleError):  # that is the fault of the rule's code
            error.places = (damaged or say("save.damaged"), *error.places)
        raise


def require(condition: object) -> None:
    """Raise `Error` unless something holds that holds in every file that we write."""
    if not condition:
        raise Error(say("save.inconsistent"))


def require_agenda(agenda: Sequence[Any], pattern: str) -> None:
    """Its kinds of step, the next one first and each with a space behind it, must match `pattern`."""
    require(re.fullmatch(pattern, "".join(f"{step.kind} " for step in reversed(agenda))))


def dump_agenda(agenda: Sequence[Any]) -> list[Data]:
    """Steps that are named tuples, the next one first, each without the fields that have their default."""
    return [
        {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in step._asdict().items()
            if value != step._field_defaults.get(name)
        }
        for step in reversed(agenda)
    ]
