"""HTML and SVG as a tree that is put into a language last. Whatever is not an element is escaped."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from mcnb.core.text import Text

Content: TypeAlias = "Element | Text | str | int | Iterable[Content] | None"

_VOID = ("input", "br")


class Element:
    __slots__ = ("attributes", "children", "rendered", "tag")

    def __init__(self, tag: str, children: tuple[Content, ...], attributes: dict[str, object]) -> None:
        self.tag, self.children, self.attributes = tag, children, attributes
        self.rendered: dict[str, str] | None = None

    def reused(self) -> Element:
        """Mark an element that many redraws share, so that it is rendered once in each language."""
        self.rendered = {}
        return self


def el(selector: str, /, *children: Content, **attributes: object) -> Element:
    """An element such as `el("p.note", "Hello", data_key=3)`.

    `cls` adds classes. False and None leave a child or an attribute out. An element as an attribute's
    value becomes its HTML. Pass lists, not generators, if the element will be rendered twice.
    """
    tag, *classes = selector.split(".")
    if extra := attributes.pop("cls", None):
        classes.append(str(extra))
    if classes:
        attributes["class"] = " ".join(classes)
    return Element(tag or "div", children, attributes)


def classes(**flags: object) -> str:
    """The names whose value is true."""
    return " ".join(name.replace("_", "-") for name, is_set in flags.items() if is_set)


def render(content: Content, lang: str) -> str:
    pieces: list[str] = []
    _write(content, lang, pieces)
    return "".join(pieces)


def _write(content: Content, lang: str, pieces: list[str]) -> None:
    if isinstance(content, Element):
        if content.rendered is not None:
            if lang not in content.rendered:
                content.rendered[lang] = render(
                    Element(content.tag, content.children, content.attributes), lang
                )
            pieces.append(content.rendered[lang])
            return
        pieces.append(f"<{content.tag}")
        for name, value in content.attributes.items():
            if value is not None and value is not False:
                pieces.append(f' {name.replace("_", "-")}="{_attribute(value, lang)}"')
        pieces.append(">")
        if content.tag not in _VOID:
            for child in content.children:
                _write(child, lang, pieces)
            pieces.append(f"</{content.tag}>")
    elif isinstance(content, Text):
        pieces.append(escape(content.text(lang)))
    elif content is None or content is False:
        return
    elif isinstance(content, str | int):
        pieces.append(escape(str(content)))
    else:
        for child in content:
            _write(child, lang, pieces)


def _attribute(value: object, lang: str) -> str:
    if value is True:
        return ""
    if isinstance(value, int | float):
        return f"{value:g}" if isinstance(value, float) else str(value)
    if isinstance(value, Element):
        return escape(render(value, lang))
    return escape(value.text(lang) if isinstance(value, Text) else str(value))
