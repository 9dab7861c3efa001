"""The hooks' names, the limits on what rules give, and the error that reports a rule."""

import textwrap
import traceback

from mcnb.core.errors import Error, quoted
from mcnb.core.own_rules import say
from mcnb.core.text import Text

HOOKS = ("round_start", "round_end", "allows", "after_payout", "price")
HOOKS_BUT_PRICE = HOOKS[:-1]

MAX_NUMBER = 10**9
MAX_TEXT = 300
MAX_LIST = 30
MAX_FORCED = 5000  # decisions in a row


class RuleError(Error):
    """An own rule has failed, or its class is missing. The game stays as it was."""


def failure(key: str, method: object, hook: str, round: int, error: BaseException) -> RuleError:
    """With the last line that `error` passed in the file or cell of the rule."""
    file = getattr(getattr(method, "__code__", None), "co_filename", None)
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    cause: Text | str = textwrap.shorten(f"{type(error).__name__}: {error}", 200, placeholder=" ...")
    if isinstance(error, Error):
        cause = error.message
    place = say("failed.line", line=lines[-1]) if lines else ""
    return RuleError(say("failed", key=quoted(key), hook=hook, round=round, place=place, cause=cause))
