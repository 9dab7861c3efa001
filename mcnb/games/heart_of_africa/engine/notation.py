"""Moves as text, and back.

Regions and markers' points depend on the components, so `read_move` leaves them open and `completed`
looks them up on the table.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, get_args

from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.core.names import seat_named
from mcnb.games.heart_of_africa.engine import pieces
from mcnb.games.heart_of_africa.engine.moves import Move, Send, SendAll
from mcnb.games.heart_of_africa.engine.rules import sending
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import Names, say

_MAX_WORDS = 30
_READERS: dict[str, Callable[[str], object]] = {
    "amount": lambda text: typed.whole_number(text, 0, 10**6),
    "commodity": pieces.read_exchange_marker,
    "function": pieces.read_kept_marker,
    "marker": pieces.marker_face,
    "bonus": pieces.bonus_face,
}
# Each kind with the words of its notation, those with more fixed words first.
_PATTERNS: list[tuple[Callable[..., Move], list[str]]] = sorted(
    [(kind, kind._field_defaults["notation"].split()) for kind in get_args(Move)],
    key=lambda each: -sum("{" not in part for part in each[1]),
)


@lru_cache(maxsize=8192)
def write_move(move: Move, names: tuple[str, ...]) -> str:
    values: dict[str, Any] = move._asdict()
    if "rival" in values:
        values["rival"] = names[values["rival"]]
    return move.notation.format_map(values)


def read_move(text: str, names: Names) -> Move:
    """Any case, stray spaces, spaces for hyphens and German names are read too."""
    first, *words = text[:400].split()[:_MAX_WORDS] or [""]
    verb = typed.one_of(first, [pattern[0] for _, pattern in _PATTERNS])
    patterns = [(kind, pattern[1:]) for kind, pattern in _PATTERNS if pattern[0] == verb]
    for kind, pattern in patterns:
        if pattern == ["{amount}"] and len(patterns) > 1 and not re.match(r"[+-]?\d", "".join(words)):
            continue
        for fields in _splits(pattern, words):
            return kind(*(_read_field(name, value, names) for name, value in fields))
    forms = [re.sub(r"{(\w+)}", lambda field: field[1].upper(), " ".join([verb, *p])) for _, p in patterns]
    raise Error(say("notation.form", forms=[quoted(form) for form in forms]))


def _splits(pattern: Sequence[str], words: Sequence[str]) -> Iterator[list[tuple[str, str]]]:
    """Each way in which the words fill the pattern's fields. A field may take several words."""
    if not pattern or not words:
        if not pattern and not words:
            yield []
    elif not pattern[0].startswith("{"):
        if typed.fold(words[0]) == pattern[0]:
            yield from _splits(pattern[1:], words[1:])
    else:
        for length in range(1, len(words) + 1):
            for rest in _splits(pattern[1:], words[length:]):
                yield [(pattern[0][1:-1], " ".join(words[:length])), *rest]


def _read_field(name: str, text: str, names: Names) -> object:
    return seat_named(text, names) if name == "rival" else _READERS.get(name, str)(text)


def completed(state: State, move: Move) -> Move:
    """Raises `Error` for a region or a marker that the components don't have."""
    box, step = state.components, state.agenda[-1] if state.agenda else None
    values: dict[str, Any] = move._asdict()
    for name, value in values.items():
        if name in ("region", "origin"):
            values[name] = pieces.read_region(value, box)
        elif name == "marker":
            values[name] = pieces.in_box(value, box.markers, state.won)
        elif name == "bonus":
            values[name] = pieces.in_box(value, box.bonuses, state.bonuses[step.seat] if step else ())
    if isinstance(move, SendAll) and step and step.kind == "send" and sending.leaving(state, step.owner) == 1:
        return Send(values["region"])  # a last trader is all of them
    return type(move)(**values)
