"""HTML and SVG as a tree that is put into a language last. Whatever is not an element is escaped."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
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
    tag, _, names = selector.partition(".")
    names = names.replace(".", " ")
    if extra := attributes.pop("cls", None):
        names = f"{names} {extra}" if names else str(extra)
    if names:
        attributes["class"] = names
    return Element(tag or "div", children, attributes)


def classes(**flags: object) -> str:
    """The names whose value is true."""
    return " ".join([name for name, is_set in flags.items() if is_set]).replace("_", "-")


def render(content: Content, lang: str) -> str:
    pieces: list[str] = []
    _write(content, lang, pieces)
    return "".join(pieces)


def _write(content: Content, lang: str, pieces: list[str]) -> None:
    if content is None or content is False:
        return
    if isinstance(content, Element):
        if content.rendered is None:
            _write_element(content, lang, pieces)
            return
        if lang not in content.rendered:
            content.rendered[lang] = render(Element(content.tag, content.children, content.attributes), lang)
        pieces.append(content.rendered[lang])
    elif isinstance(content, Text):
        pieces.append(_escaped(content.text(lang)))
    elif isinstance(content, str):
        pieces.append(_escaped(content))
    elif isinstance(content, int):
        pieces.append(str(content).replace("-", "−"))
    else:
        for child in content:
            _write(child, lang, pieces)


def _write_element(element: Element, lang: str, pieces: list[str]) -> None:
    pieces.append(f"<{element.tag}")
    for name, value in element.attributes.items():
        if isinstance(value, Element):
            pieces.append(f' {name.replace("_", "-")}="{escape(render(value, lang))}"')
        elif isinstance(value, Text):
            pieces.append(_attribute(name, value.text(lang)))
        elif value is not None and value is not False:
            pieces.append(_attribute(name, value))
    pieces.append(">")
    if element.tag not in _VOID:
        for child in element.children:
            _write(child, lang, pieces)
        pieces.append(f"</{element.tag}>")


# Most words and attributes are the same on every page, and a class's server draws a hundred a second.
_escaped = lru_cache(maxsize=1024)(escape)


@lru_cache(maxsize=2048, typed=True)
def _attribute(name: str, value: object) -> str:
    text = "" if value is True else f"{value:g}" if isinstance(value, float) else escape(str(value))
    return f' {name.replace("_", "-")}="{text}"'
