"""The errors meant for users. Each can say its cause in English and German."""

from collections.abc import Iterator
from contextlib import contextmanager

from mcnb.core.text import Error as Error
from mcnb.core.text import Text, as_text, say


class IllegalMove(Error):
    """A move that can't be read or isn't allowed now. `rule` is the id of the rule that says so."""

    def __init__(self, reason: Text | str, rule: str) -> None:
        super().__init__(say("with-rule", reason=reason, rule=rule) if rule else reason)
        self.args = (reason, rule)
        self.reason = as_text(reason)
        self.rule = rule


@contextmanager
def at(place: Text | str) -> Iterator[None]:
    """Put `place`, such as a file's name or a key, in front of any `Error` raised inside."""
    try:
        yield
    except Error as error:
        error.places = (place, *error.places)
        raise


def quoted(value: object) -> str:
    """What a user typed, fit for a one-line message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[:81])
    return f'"{text}"' if len(text) <= 80 else f'"{text[:60]}..."'
