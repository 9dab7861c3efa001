"""Traders, markers and buttons, as they look wherever they lie."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from mcnb.core.text import joined
from mcnb.games.heart_of_africa.engine import words
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, PLAIN, Bonus, Components, Marker
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.style import say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import choice, token


def traders(
    scene: Scene,
    seat: int,
    count: int,
    has_wholesaler: bool = False,
    handle: Mapping[str, object] | None = None,
) -> Element:
    content = has_wholesaler and icon("wholesaler"), el("small", scene.initials[seat]), count
    return el(f"span.traders.of-{seat}", content, **(handle or {}))


def neutrals(count: int) -> Element:
    return el("span.neutrals", count)


@lru_cache(maxsize=128)
def marker(face: Marker, components: Components) -> Element:
    has_function = face.function != PLAIN
    title = joined(
        ": ", words.marker(face), words.effect(face.function, components) if has_function else None
    )
    content = has_function and icon(face.function), el("b", face.points)
    return el("span.marker", content, role="img", title=title).reused()


def described(faces: Sequence[Marker], components: Components) -> Content:
    """Markers with what each gives."""

    def entry(face: Marker) -> Element:
        key = "marker.plain" if face.function == PLAIN else "marker" if face.points else "marker.function"
        return el(
            "li", marker(face, components), say(key, function=words.word(face.function), points=face.points)
        )

    return bool(faces) and el("ul.described", [entry(face) for face in faces])


@lru_cache(maxsize=32)
def kept_marker(function: str, components: Components, count: int = 1) -> Element:
    title = joined(": ", words.word(function), words.effect(function, components))
    return el("span.marker", icon(function), count > 1 and f"×{count}", role="img", title=title).reused()


@lru_cache(maxsize=32)
def bonus_marker(face: Bonus) -> Element:
    if face == FACE_DOWN:
        return el("span.bonus.down", icon("bonus"), role="img", title=words.bonus(face)).reused()
    return el("span.bonus", icon("bonus"), words.bonus(face)).reused()


def seat_token(scene: Scene, seat: int) -> Element:
    return token(seat, scene.initials[seat])


def option(scene: Scene, move: Any, *label: Content, cls: str = "") -> Element:
    """A button for `move`: lit with its preview, or barred with the reason."""
    return el("span.option", label, **choice(scene, move, cls))
