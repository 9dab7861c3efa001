"""Regions, markers and stones as people type them, in moves and in files."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.games.heart_of_africa.engine import words
from mcnb.games.heart_of_africa.engine.components import (
    AFRICA,
    BONUS_KINDS,
    EXCHANGE,
    FUNCTIONS,
    PLAIN,
    Bonus,
    Components,
    Marker,
    Stone,
)
from mcnb.games.heart_of_africa.engine.words import region_spellings, say, spellings

Face = TypeVar("Face", Marker, Bonus)

_OPEN = -1  # points that weren't typed
_FACE = re.compile(r"(.*?)[:\s]*(\d{1,9})?")


def read_region(text: object, box: Components) -> str:
    if isinstance(text, str) and text in box.regions:
        return text
    return typed.one_of(text, region_spellings(box))


def read_exchange_marker(text: object) -> str:
    return typed.one_of(text, {**spellings(EXCHANGE), "Afrika": AFRICA})


def read_function(text: object) -> str:
    """Of a marker's face, which may have none."""
    return typed.one_of(text, {**spellings((PLAIN, *FUNCTIONS)), "none": PLAIN})


def read_bonus_kind(text: object) -> str:
    return typed.one_of(text, spellings(BONUS_KINDS))


def read_kept_marker(text: object) -> str:
    """Its function. Its points have lapsed, so they may be left out."""
    if (function := marker_face(text).function) == PLAIN:
        raise Error(say("notation.plain"))
    return function


def marker_face(text: object) -> Marker:
    """Such as "recruit:3", or "4" for a plain one. `in_box` fills in points that were left out."""
    return _face(Marker, lambda kind: read_function(kind or (PLAIN if str(text).strip() else "")), text)


def bonus_face(text: object) -> Bonus:
    """Such as "gold:2", or "gold"."""
    return _face(Bonus, lambda kind: read_bonus_kind(kind or text), text)


def _face(piece: type[Face], read_kind: Callable[[str], str], text: object) -> Face:
    found = _FACE.fullmatch(" ".join(str(text)[:100].split()))
    kind, points = found.groups() if found else ("", None)
    return piece(read_kind(kind), _OPEN if points is None else int(points))


def in_box(face: Face, box: Sequence[Face], at_hand: Iterable[Face] = ()) -> Face:
    """`face` as the box has it. Points may be left out if only one such piece is `at_hand`, or in the box."""
    alike: list[Face] = [each for each in dict.fromkeys(box) if each[0] == face[0]]
    if face.points == _OPEN and len(meant := set(alike).intersection(at_hand) or set(alike)) == 1:
        return meant.pop()
    if face not in alike:
        text = face[0] if face.points == _OPEN else str(face)
        key = "notation.which" if face.points == _OPEN and alike else "notation.face"
        raise Error(say(key, text=quoted(text), known=[*map(str, alike)] or say("nothing")))
    return face


def read_marker(text: object, box: Components) -> Marker:
    return _as_written(box).get(str(text)) or in_box(marker_face(text), box.markers)


@lru_cache(maxsize=8)
def _as_written(box: Components) -> dict[str, Marker]:
    """A file lists some eighty markers, nearly always in our own spelling."""
    return {str(marker): marker for marker in box.markers}


def read_bonus(text: object, box: Components) -> Bonus:
    return in_box(bonus_face(text), box.bonuses)


def read_stone(value: object, box: Components) -> Stone:
    """A table such as {traders = 1, influence = 2}, in which a 0 may be left out."""
    losses = typed.table(value, Stone._fields)
    stone = Stone(*(typed.whole_number(losses.get(key, 0), 0, 1000) for key in Stone._fields))
    if stone not in box.stones:
        raise Error(say("notation.stone", stone=words.stone(stone)))
    return stone
