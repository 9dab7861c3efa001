"""Reading values that people type: forgiving about spelling, strict about meaning."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, TypeVar, overload

from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import say

T = TypeVar("T")

_MAX_WORD = 200  # normalising a longer text can take minutes
_YES = {"true", "yes", "on", "1", "wahr", "ja"}
_NO = {"false", "no", "off", "0", "falsch", "nein"}


def fold(text: str) -> str:
    """`text` without the differences of case, spaces, hyphens and underscores."""
    plain = unicodedata.normalize("NFKC", text[:_MAX_WORD]).casefold()
    return "-".join(re.findall(r"[^\s_\-\u2010-\u2015\u2212\u200b\ufeff]+", plain))


@overload
def one_of(value: object, known: Mapping[str, T]) -> T: ...
@overload
def one_of(value: object, known: Sequence[str]) -> str: ...
def one_of(value: object, known: Mapping[str, Any] | Sequence[str]) -> Any:
    """What `value` names among `known`: words, or a mapping from each spelling to its meaning.

    Raises `Error` with the nearest spelling when there is none.
    """
    meanings = known if isinstance(known, Mapping) else {word: word for word in known}
    if isinstance(value, str) and value in meanings:
        return meanings[value]
    spellings = {fold(spelling): spelling for spelling in reversed(list(meanings))}
    word = fold(str(value))
    if word in spellings:
        return meanings[spellings[word]]
    if close := nearest(value, list(meanings)):
        raise Error(say("typed.nearest", value=quoted(value), nearest=quoted(close)))
    first_spellings = {meaning: spelling for spelling, meaning in reversed(list(meanings.items()))}
    choices = [first_spellings[meaning] for meaning in dict.fromkeys(meanings.values())]
    raise Error(say("typed.unknown", value=quoted(value), known=choices))


def nearest(value: object, known: Sequence[str], cutoff: float = 0.6) -> str | None:
    """The word that `value` may be a misspelling of."""
    import difflib  # slow to import, and needed only after a mistake

    spellings = {fold(spelling): spelling for spelling in reversed(known)}
    close = difflib.get_close_matches(fold(str(value)), spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def whole_number(value: object, low: int, high: int) -> int:
    """A whole number from `low` to `high`, quoted or not."""
    number = value
    if (isinstance(value, Integral) and not isinstance(value, bool)) or (
        isinstance(value, float) and value.is_integer()
    ):  # such as a number from a DataFrame
        number = int(value)
    elif isinstance(value, str) and re.fullmatch(r"[+-]?\d{1,30}", value.strip()):
        number = int(value.strip())
    if isinstance(number, bool) or not isinstance(number, int) or not low <= number <= high:
        shown = "..." if isinstance(number, int) and abs(number) > 10**60 else value
        raise Error(say("typed.number", value=quoted(shown), low=str(low), high=str(high)))
    return number


def number(value: object, low: float, high: float) -> float:
    """A number from `low` to `high`, quoted or not, with a point or a comma."""
    try:
        found = float(str(value)[:_MAX_WORD].replace(",", ".").replace("\u2212", "-"))
    except ValueError:
        found = None
    if found is None or not low <= found <= high:
        raise Error(say("typed.decimal", value=quoted(value), low=str(low), high=str(high)))
    return found


def flag(value: object) -> bool:
    """True or false, quoted or not."""
    word = fold(str(value))
    if word not in _YES | _NO:
        raise Error(say("typed.flag", value=quoted(value)))
    return word in _YES


def listing(value: object) -> list[Any]:
    """A list, or one text with commas between the entries."""
    if isinstance(value, str):
        return [entry for entry in re.split(r"[,;]", value.strip("[] ")) if entry.strip()]
    if not isinstance(value, list | tuple):
        raise Error(say("typed.list", value=quoted(value)))
    return list(value)


def mapping(value: object) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise Error(say("typed.table", value=quoted(value)))
    return value


def table(value: object, keys: Iterable[str], required: Iterable[str] = ()) -> dict[str, Any]:
    """A table with its keys spelt as in `keys`. None may be unknown or repeated, or if `required` missing."""
    known = tuple(keys)
    result: dict[str, Any] = {}
    for typed_key, entry in mapping(value).items():
        key = one_of(typed_key, known)
        if key in result:
            raise Error(say("typed.twice", key=quoted(key)))
        result[key] = entry
    if missing := [key for key in required if key not in result]:
        raise Error(say("typed.missing", key=quoted(missing[0])))
    return result


def keyed(value: object, read_key: Callable[[object], str], read: Callable[[str, Any], T]) -> dict[str, T]:
    """A table whose keys have more spellings than one."""
    result: dict[str, T] = {}
    for spelling, entry in mapping(value).items():
        if (key := read_key(spelling)) in result:
            raise Error(say("typed.twice", key=quoted(key)))
        with at(key):
            result[key] = read(key, entry)
    return result


def entry_in(table: Mapping[str, Any], key: str, default: T, read: Callable[[Any], T]) -> T:
    """What `read` makes of an entry that may be left out. An `Error` names the key."""
    with at(key):
        return read(table[key]) if key in table else default


def number_in(table: Mapping[str, Any], key: str, default: int, low: int, high: int) -> int:
    return entry_in(table, key, default, lambda value: whole_number(value, low, high))


def without_millions(value: object) -> object:
    """An amount without the "M" or "Mio." that may follow it."""
    return re.sub(r"(?i)(?<=[\d ])(m|mio\.?)$", "", value.strip()) if isinstance(value, str) else value
