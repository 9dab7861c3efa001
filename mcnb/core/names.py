"""Players' names: what may be one, and how a seat's default name reads in German."""

import unicodedata
from collections.abc import Sequence

from mcnb.core.errors import Error, quoted
from mcnb.core.text import LANGUAGES, Text, say
from mcnb.core.typed import one_of

MAX_LENGTH = 40


def checked_names(typed: Sequence[object]) -> tuple[str, ...]:
    """The names without outer spaces. Raises `Error` unless they are distinct, short lines of text."""
    names: dict[str, str] = {}
    for value in typed:
        if not isinstance(value, str) or not (name := value.strip()):
            raise Error(say("name.missing", value=quoted(value)))
        if len(name) > MAX_LENGTH:
            raise Error(say("name.long", value=quoted(name), limit=MAX_LENGTH))
        if any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in name):
            raise Error(say("name.control", value=quoted(name)))
        key = " ".join(unicodedata.normalize("NFC", name).casefold().split())
        if key in names:
            raise Error(say("name.twice", value=quoted(name)))
        names[key] = name
    return tuple(names.values())


def spoken_names(names: Sequence[str], defaults: Sequence[Text]) -> tuple[Text, ...]:
    """Each name as wording: a seat that keeps its default name, such as Blue, is Blau in German."""
    taken = {name.casefold() for name in names}
    return tuple(
        default
        if name == default.text("en") and default.text("de").casefold() not in taken
        else Text(dict.fromkeys(LANGUAGES, "{name}"), {"name": name})
        for name, default in zip(names, defaults, strict=False)
    )


def seat_named(name: object, names: Sequence[Text]) -> int:
    """The seat of the player called `name` in either language. Raises `Error` with the nearest name."""
    return one_of(name, {each.text(lang): seat for lang in LANGUAGES for seat, each in enumerate(names)})
