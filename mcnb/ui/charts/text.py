"""Text in charts: kept from being read as markup, shortened, and set apart."""

import textwrap
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise
from typing import NewType

Markup = NewType("Markup", str)  # what Plotly may read as it is


@lru_cache(maxsize=1024)  # most of a chart's texts are those of the click before
def plain(text: str, width: int = 0) -> Markup:
    """Text that Plotly won't read as markup, a template or mathematics, wrapped to `width` if given."""
    lines = textwrap.wrap(text, width) if width else [text]
    escaped = (escape(line, quote=False).replace("$", "&#36;").replace("%", "&#37;") for line in lines)
    return Markup("<br>".join(escaped))


def titled(title: Markup, *lines: Markup) -> Markup:
    """A bold line, and others below it."""
    return Markup("<br>".join((f"<b>{title}</b>", *lines)))


def spread(values: Sequence[float], gap: float, top: float) -> list[float]:
    """Places for labels near `values`, at least `gap` apart and no higher than `top`."""
    order = sorted(range(len(values)), key=values.__getitem__)
    places = [min(value, top - gap * order[::-1].index(i)) for i, value in enumerate(values)]
    for below, above in pairwise(order):
        places[above] = max(places[above], places[below] + gap)
    return places


def shortened(name: str, length: int = 14) -> str:
    return name if len(name) <= length else name[: length - 1] + "…"


def told_apart(names: Sequence[str], length: int) -> list[str]:
    """Each `shortened`. Those that would then read the same lose their middle, and keep where they differ."""

    def brief(name: str) -> str:
        plainly = shortened(name, length)
        twins = [other for other in names if other != name and shortened(other, length) == plainly]
        if not twins:
            return plainly
        shared = max(i for other in twins for i in range(len(name) + 1) if other.startswith(name[:i]))
        word = name.rfind(" ", 0, shared) + 1
        tail = shortened(name[max(word, shared - 4) :], length // 2)
        return f"{name[: length - len(tail) - 1]}…{tail}"

    return [brief(name) for name in names]
