"""HTML and SVG as a tree that is put into a language last. Whatever is not an element is escaped."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import chain, zip_longest
from typing import TypeAlias

from mcnb.core.text import LANGUAGES, Text

Content: TypeAlias = "Element | Text | str | int | Iterable[Content] | None"

_VOID = ("input", "br")
_LAYER_EDGE = "<!--layer-->"  # as in static/screen.js


class _Tags:
    """What a selector stands for. An element's attributes go between `before` and `after`."""

    __slots__ = ("after", "before", "end", "start")

    def __init__(self, selector: str, more_classes: str = "") -> None:
        tag, _, names = selector.partition(".")
        tag, names = tag or "div", " ".join(filter(None, (names.replace(".", " "), more_classes)))
        self.before, self.after = f"<{tag}", f' class="{escape(names)}">' if names else ">"
        self.start, self.end = self.before + self.after, "" if tag in _VOID else f"</{tag}>"


_tags = lru_cache(maxsize=1024)(_Tags)


class Element:
    __slots__ = ("attributes", "children", "rendered", "tags")

    def __init__(
        self, tags: _Tags | None, children: tuple[Content, ...], attributes: dict[str, object]
    ) -> None:
        self.tags, self.children, self.attributes = tags, children, attributes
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
    if attributes and (more_classes := attributes.pop("cls", None)):
        return Element(_tags(selector, str(more_classes)), children, attributes)
    return Element(_tags(selector), children, attributes)


def classes(**flags: object) -> str:
    """The names whose value is true."""
    return " ".join([name for name, is_set in flags.items() if is_set]).replace("_", "-")


def together(*children: Content) -> Element:
    """Children without an element around them, so that they can be `reused`."""
    return Element(None, children, {})


def layer(selector: str, /, *children: Content, **attributes: object) -> Element:
    """A large element that seldom changes. The browser reads its children only when they have changed.

    Nothing in it may be another layer, a field, a chart or have a preview.
    """
    edge = together()
    edge.rendered = dict.fromkeys(LANGUAGES, _LAYER_EDGE)
    return el(selector, edge, children, edge, data_layer=True, **attributes)


def split_layers(html: str) -> tuple[str, list[str]]:
    """The HTML with its layers empty, and what belongs into each."""
    parts = html.split(_LAYER_EDGE)
    return _LAYER_EDGE.join(parts[::2]), parts[1::2]


def join_layers(html: str, layers: Iterable[str]) -> str:
    """What `split_layers` has parted, for a page that no script will change."""
    parts = zip_longest(html.split(_LAYER_EDGE), layers, fillvalue="")
    return "".join(chain.from_iterable(parts))


def render(content: Content, lang: str) -> str:
    return "".join(in_pieces(content, lang))


def in_pieces(content: Content, lang: str) -> list[str]:
    """The HTML as tags and texts, with each `reused` element in one piece."""
    pieces: list[str] = []
    _write((content,), lang, pieces)
    return pieces


def _write(contents: Iterable[Content], lang: str, pieces: list[str]) -> None:
    for content in contents:
        if type(content) is Element:
            if (rendered := content.rendered) is None:
                _write_element(content, lang, pieces)
                continue
            if lang not in rendered:
                own: list[str] = []
                _write_element(content, lang, own)
                rendered[lang] = "".join(own)
            pieces.append(rendered[lang])
        elif content is None or content is False:
            continue
        elif type(content) is list:
            _write(content, lang, pieces)
        elif isinstance(content, Text):
            pieces.append(_escaped(content.text(lang)))
        elif isinstance(content, str):
            pieces.append(_escaped(content))
        elif isinstance(content, int):
            pieces.append(str(content).replace("-", "−"))
        else:
            _write(content, lang, pieces)  # type: ignore[arg-type]


def _write_element(element: Element, lang: str, pieces: list[str]) -> None:
    children = element.children
    if (tags := element.tags) is None:
        return _write(children, lang, pieces)
    if element.attributes:
        start = tags.before
        for name, value in element.attributes.items():
            if type(value) is Text:
                start += _attribute(name, value.text(lang))
            elif type(value) is Element:
                start += f' {name.replace("_", "-")}="{escape(render(value, lang))}"'
            elif value is not None and value is not False:
                start += _attribute(name, value)
        pieces.append(start + tags.after)
    else:
        pieces.append(tags.start)
    if tags.end:
        if len(children) == 1 and type(children[0]) is Text:  # as in most elements that hold no other
            pieces.append(_escaped(children[0].text(lang)))
        elif children:
            _write(children, lang, pieces)
        pieces.append(tags.end)
    return None


# Most words and attributes are the same on every page, and a class's server draws a hundred a second.
_escaped = lru_cache(maxsize=1024)(escape)


@lru_cache(maxsize=2048, typed=True)
def _attribute(name: str, value: object) -> str:
    text = "" if value is True else f"{value:g}" if isinstance(value, float) else escape(str(value))
    return f' {name.replace("_", "-")}="{text}"'
