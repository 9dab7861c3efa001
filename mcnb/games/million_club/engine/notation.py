"""Moves and cards as text, and back."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import get_args

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.names import seat_named
from mcnb.games.million_club.engine.components import (
    DISCS,
    INTRIGUES,
    MAX_LEVEL,
    MIN_LEVEL,
    REGIONS,
    TYPES,
    Industry,
)
from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.words import Names, say, spellings

MAX_INCREASES = 999

_PATTERNS: dict[Callable[..., Move], list[str]] = {
    kind: kind._field_defaults["notation"].split() for kind in get_args(Move)
}
_MAX_WORDS = 60
_SEATS = ("rival", "player")
_INDUSTRIES = ("industry", "target")
_VOCABULARY = {
    "disc": DISCS,
    "sector": TYPES,
    "origin": TYPES,
    "intrigue": tuple(INTRIGUES),
    "mine": REGIONS,
    "theirs": REGIONS,
    "card": REGIONS + TYPES,
}
_INDUSTRY = re.compile(r"([^:\d]+?)[:\s]+(-?\d+)\s*(?:\+\s*(\d+))?")


@lru_cache(maxsize=4096)
def write_move(move: Move, names: tuple[str, ...]) -> str:
    values = {name: names[value] if name in _SEATS else value for name, value in move._asdict().items()}
    return move.notation.format_map(values).rstrip(" ")


def read_industry(text: object) -> Industry:
    """A card such as "factories:3+1"."""
    found = _INDUSTRY.fullmatch(" ".join(str(text)[:100].split()))
    if not found:
        raise Error(say("notation.industry", text=quoted(text)))
    type = typed.one_of(found[1], spellings(TYPES))
    with at(say("notation.level", text=quoted(text))):
        level = typed.whole_number(found[2], MIN_LEVEL, MAX_LEVEL)
    with at(say("notation.increases", text=quoted(text))):
        return Industry(type, level, typed.whole_number(found[3] or 0, 0, MAX_INCREASES))


def read_move(text: str, names: Names) -> Move:
    """Any case, stray spaces, spaces for hyphens and German names are read too."""
    words = re.sub(r"\s*([:+])\s*(?=\d+(\s|\+|$))", r"\1", text[:400]).split()[:_MAX_WORDS] or [""]
    verb = typed.one_of(words[0], [pattern[0] for pattern in _PATTERNS.values()])
    patterns = {kind: pattern for kind, pattern in _PATTERNS.items() if pattern[0] == verb}
    if verb == "swap" and not re.search(r"\d", text):  # a misspelt region is no misspelt industry
        patterns = dict(reversed(patterns.items()))
    failures: list[tuple[int, Error]] = []
    for candidate in (text.split()[:_MAX_WORDS], words):  # as typed first: a name may have a colon
        for kind, pattern in patterns.items():
            values = _match(pattern[1:], candidate[1:], names, failures)
            if values is not None:
                return kind(*values)
    if failures:
        raise max(failures, key=lambda failure: failure[0])[1]
    forms = [
        quoted(" ".join(part.strip("{}").upper() if "{" in part else part for part in pattern))
        for pattern in patterns.values()
    ]
    raise Error(say("notation.form", forms=forms))


def _match(
    pattern: list[str], words: list[str], names: Names, failures: list[tuple[int, Error]], depth: int = 0
) -> list[object] | None:
    """The values for the pattern's fields. A value may be several words, so each split is tried."""
    if not words:
        return [] if pattern in ([], ["{sector}"]) else None
    if not pattern:
        return None
    head, rest = pattern[0], pattern[1:]
    if not head.startswith("{"):
        return _match(rest, words[1:], names, failures, depth) if words[0].casefold() == head else None
    for length in range(1, len(words) + 1) if rest else [len(words)]:
        try:
            value = _read_field(head[1:-1], " ".join(words[:length]), names)
        except Error as error:
            failures.append((depth, error))
            continue
        if (values := _match(rest, words[length:], names, failures, depth + 1)) is not None:
            return [value, *values]
    return None


def _read_field(name: str, text: str, names: Names) -> object:
    if name in _SEATS:
        return seat_named(text, names)
    if name in _INDUSTRIES:
        return read_industry(text)
    return typed.one_of(text, spellings(_VOCABULARY[name]))
