"""What goes wrong in a user's code, as one line that names its place."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mcnb.core.errors import Error
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.text import Text
from mcnb.course.own import say

_LONGEST_CAUSE = 300


@contextmanager
def blamed(file: str) -> Iterator[None]:
    """Turn whatever is raised into an `Error` with the last line that ran in `file` or a file beside it."""
    try:
        yield
    except RuleError:  # it has its own place
        raise
    except (Exception, SystemExit) as error:
        problem = Error(error.message if isinstance(error, Error) else _cause(error))
        problem.places = _place(error, Path(file).parent)
        raise problem from None


def file_of(function: object) -> str:
    code = getattr(getattr(function, "func", function), "__code__", None)  # also of a partial
    return code.co_filename if code else ""


def _cause(error: BaseException) -> str:
    words = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {' '.join(str(words).split())[:_LONGEST_CAUSE]}".removesuffix(": ")


def _place(error: BaseException, folder: Path) -> tuple[Text, ...]:
    lines = [(each.filename, each.lineno, each.name) for each in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno, ""))
    for name, line, function in reversed(lines):
        if (file := Path(name)).parent == folder and not name.startswith("<frozen") and name != __file__:
            is_cell = (
                file.stem.isdecimal() or file.suffix != ".py"
            )  # a notebook's files have no names to go by
            return (say("line", file=function if is_cell else file.name, line=str(line)),)
    return ()
