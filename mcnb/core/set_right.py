"""Setting a figure right, where a real table has drifted from the rules. It is a move, but no option."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mcnb.core import typed
from mcnb.core.errors import Error, IllegalMove, quoted
from mcnb.core.events import Restored
from mcnb.core.text import Text, joined, say

Key = tuple[str | int, ...]  # words, with a number for each seat

VERB = "set"


class Figure(NamedTuple):
    """A number on the table. `put` changes it on the table that it was listed for, or raises `Error`."""

    key: Key
    group: Text
    label: Text
    value: int
    low: int
    high: int
    put: Callable[[int], None]
    follow_up: Callable[[], None] | None = None  # what the rules then do, with its events
    keeps_cards: bool = True  # False if it changes which hidden cards are held


class SetRight(NamedTuple):
    key: Key
    value: int

    def written(self, names: Sequence[str]) -> str:
        return f"{VERB} {_words(self.key, names)} {self.value}"


def _words(key: Key, names: Sequence[str]) -> str:
    return " ".join(names[each] if isinstance(each, int) else each for each in key)


def is_meant(text: object) -> bool:
    return isinstance(text, str) and text[:200].casefold().split()[:1] == [VERB]


def read(text: str, figures: Sequence[Figure], names: Sequence[str]) -> SetRight:
    """From "set FIGURE NUMBER". Raises `IllegalMove` unless one of the `figures` can be so."""
    if not figures:
        raise IllegalMove(say("set.not-now"), "")
    _, *words = text[:400].split()
    by_words = {typed.fold(_words(each.key, names)): each for each in figures}
    if not (figure := by_words.get(typed.fold(" ".join(words[:-1])))):
        as_they_stand = [SetRight(each.key, each.value).written(names) for each in figures]
        example = typed.nearest(text, as_they_stand) or as_they_stand[0]
        raise IllegalMove(say("set.form", move=quoted(text), example=quoted(example)), "")
    try:
        return SetRight(figure.key, typed.whole_number(words[-1], figure.low, figure.high))
    except Error as error:
        raise IllegalMove(joined(": ", figure.group, figure.label, error.message), "") from None


def carry_out(state: Any, figures: Sequence[Figure], move: SetRight) -> None:
    """On a table with a log, for which these are the `figures`."""
    if not (figure := next((each for each in figures if each.key == move.key), None)):
        raise IllegalMove(say("set.not-now"), "")
    change = say("set.done", group=figure.group, label=figure.label, before=figure.value, after=move.value)
    figure.put(move.value)
    state.log.add("", None, Restored(change, figure.keeps_cards))
    if figure.follow_up:
        figure.follow_up()
