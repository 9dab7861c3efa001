"""The strokes, markers and texts of which a chart's SVG is made. All lengths are in pixels."""

import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from html import escape, unescape
from itertools import count
from typing import Any, NamedTuple

from mcnb.ui import theme
from mcnb.ui.charts.traces import Spec

Point = tuple[float, float]

TYPE_SIZE = 12
LINE_HEIGHT = 1.3

# Their corners, for a size of 2.
SYMBOLS: dict[str, list[Point]] = {
    "circle": [],
    "square": [(-1, -1), (1, -1), (1, 1), (-1, 1)],
    "diamond": [(0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)],
    "triangle-up": [(0, -1), (1.15, 0.5), (-1.15, 0.5)],
    "triangle-down": [(0, 1), (1.15, -0.5), (-1.15, -0.5)],
    "arrow": [(0, 0), (-1.9, 0.62), (-1.9, -0.62)],
}
_ARM, _POINT = [(1.2, -0.4), (1.2, 0.4), (0.4, 0.4)], [(0, -1.4), (0.31, -0.43)]


def turned(points: Iterable[Point], by: complex) -> list[Point]:
    return [((each := complex(*point) * by).real, each.imag) for point in points]


SYMBOLS["cross"] = [corner for quarter in range(4) for corner in turned(_ARM, 1j**quarter)]
SYMBOLS["x"] = turned(SYMBOLS["cross"], 1j**0.5)
SYMBOLS["star"] = [corner for fifth in range(5) for corner in turned(_POINT, 1j ** (0.8 * fifth))]

_DASHES = {"dot": (1, 1), "dash": (3, 3), "longdash": (5, 5), "dashdot": (3, 1, 1, 1)}
_DASHES["longdashdot"] = (5, 2, 1, 2)
_RISING, _FALLING = "M-2 2l4-4M0 8l8-8M6 10l4-4", "M-2 6l4 4M0 0l8 8M6-2l4 4"
_PATTERNS = {"/": _RISING, "\\": _FALLING, "x": _RISING + _FALLING, ".": "M3 4h2"}
_PATTERNS |= {"-": "M0 4h8", "|": "M4 0v8", "+": "M0 4h8M4 0v8"}
_TAG = re.compile(r"(<[^<>]*>)")
_COLOURED = re.compile(r'<span style="color:(#\w+)">')


class Spot(NamedTuple):
    """A place that has something to say when it is pointed at."""

    x: float
    y: float
    text: str


def nth(values: Any, index: int) -> Any:
    """Plotly takes one value for all points, or one for each."""
    if isinstance(values, list | tuple):
        return values[index] if index < len(values) else None
    return values


def words(markup: str) -> str:
    return unescape(_TAG.sub("", markup.replace("<br>", "\n")))


def length(markup: str, size: float = TYPE_SIZE) -> float:
    """An estimate that holds for the widest of our fonts."""
    return 0.6 * size * max(map(len, words(markup).split("\n")))


@lru_cache(maxsize=2048)  # a table's charts are drawn at many moves, and most of each is as it was
def short(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    start = "".join([_attribute(*each) for each in attributes.items() if each[1] is not None])
    return f"<{name}{start}>{content}</{name}>" if content else f"<{name}{start}/>"


@lru_cache(maxsize=512, typed=True)
def _attribute(name: str, value: object) -> str:
    text = f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
    return f" {name.rstrip('_').replace('_', '-')}='{text}'"


def course(points: Iterable[Point | None], is_stepped: bool = False) -> str:
    """A path through the points. None leaves a gap. A stepped one keeps each height until the next point."""
    pieces, last = [], None
    for point in points:
        here = None if point is None else (short(point[0]), short(point[1]))
        if here and not last:
            pieces.append(f"M{here[0]} {here[1]}")
        elif here and last:
            across = f"H{here[0]}" if here[0] != last[0] else ""
            down = f"V{here[1]}" if here[1] != last[1] else ""
            pieces.append(f"L{here[0]} {here[1]}" if across and down and not is_stepped else across + down)
        last = here
    return "".join(pieces)


def _spans(line: str) -> str:
    """Bold and colour are kept. Any other tag is dropped, and those left open are closed."""
    pieces, depth = [], 0
    for piece in _TAG.split(line):
        if piece == "<b>" or (coloured := _COLOURED.fullmatch(piece)):
            look = "font-weight='bold'" if piece == "<b>" or not coloured else f"fill='{coloured[1]}'"
            pieces.append(f"<tspan {look}>")
            depth += 1
        elif piece in ("</b>", "</span>") and depth:
            pieces.append("</tspan>")
            depth -= 1
        elif not _TAG.fullmatch(piece):
            pieces.append(escape("".join(filter(lambda char: char >= " ", unescape(piece))), quote=False))
    return "".join(pieces) + "</tspan>" * depth


@lru_cache(maxsize=512)
def _text(
    at: Point, markup: str, side: str, gap: float, size: float, colour: str, weight: str, has_halo: bool
) -> str:
    lines, share = markup.split("<br>"), 1 if "top" in side else 0 if "bottom" in side else 0.5
    x = at[0] + gap * (("right" in side) - ("left" in side))
    top = at[1] + gap * (1 - 2 * share) - share * len(lines) * LINE_HEIGHT * size
    halo = {"stroke": theme.PAPER, "stroke_width": 3, "paint_order": "stroke"} if has_halo else {}
    return "".join(
        tag(
            "text",
            _spans(line),
            x=short(x),
            y=short(top + (number * LINE_HEIGHT + 1) * size),
            text_anchor="end" if "left" in side else "start" if "right" in side else None,
            fill=colour,
            font_size=None if size == TYPE_SIZE else size,
            font_weight=weight,
            **halo,
        )
        for number, line in enumerate(lines)
        if line.strip()
    )


class Canvas:
    def __init__(self, width: int, height: int, layout: Spec) -> None:
        self.width, self.height = width, height
        self.spots: list[Spot] = []
        self._ink, self._paper = layout["font"]["color"], layout.get("paper_bgcolor", theme.PAPER)
        self._pieces: list[str] = []
        self._numbers = count()  # for ids

    @property
    def svg(self) -> str:
        return tag(
            "svg",
            "".join(self._pieces),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width} {self.height}",
            font_family=theme.FONT.replace('"', ""),
            font_size=TYPE_SIZE,
            fill=self._ink,
            text_anchor="middle",
            style=f"background:{self._paper};white-space:pre",
        )

    def add(self, name: str, content: str = "", /, **attributes: object) -> None:
        self._pieces.append(tag(name, content, **attributes))

    @contextmanager
    def inside(self, name: str, /, **attributes: object) -> Iterator[None]:
        """An element around all that is drawn meanwhile."""
        start = len(self._pieces)
        yield
        if content := "".join(self._pieces[start:]):
            self._pieces[start:] = [tag(name, content, **attributes)]

    def clipped(self, corner: Point, opposite: Point) -> AbstractContextManager[None]:
        """Of what is drawn inside, only that between the corners shows."""
        (x, y), width, height = corner, opposite[0] - corner[0], opposite[1] - corner[1]
        box = " ".join(map(short, (x, y, width, height)))
        return self.inside("svg", x=x, y=y, width=width, height=height, viewBox=box)

    def stroke(self, path: str, line: Spec, opacity: float | None = None) -> None:
        width, dash = line.get("width", 2), line.get("dash", "solid")
        dashes = " ".join([short(max(width, 3) * each) for each in _DASHES.get(dash, ())])
        if path:
            self.add(
                "path",
                d=path,
                fill="none",
                stroke=line.get("color", theme.ZERO),
                stroke_width=None if width == 1 else width,
                stroke_dasharray=dashes or (dash if dash.endswith("px") else None),
                opacity=opacity,
            )

    def marker(self, at: Point, marker: Spec, index: int = 0, coming_from: Point | None = None) -> None:
        """One that is `coming_from` another point heads away from that, and stops short by its standoff."""
        radius, opacity = (nth(marker.get("size", 6), index) or 0) / 2, marker.get("opacity", 1)
        if not radius or not opacity:
            return
        step = complex(*at) - complex(*coming_from or at)
        heading = step / abs(step) if step else 1
        tip = complex(*at) - heading * nth(marker.get("standoff", 0), index)
        symbol, colour = marker.get("symbol", "circle"), nth(marker.get("color"), index)
        outline = marker.get("line", {}).get("color")
        look = (
            {"fill": "none", "stroke": colour} if "-open" in symbol else {"fill": colour, "stroke": outline}
        )
        look["opacity"] = None if opacity == 1 else opacity
        if corners := turned(SYMBOLS[symbol.removesuffix("-open")], radius * heading):
            self.add("path", d=course((tip.real + x, tip.imag + y) for x, y in corners) + "z", **look)
        else:
            self.add("circle", cx=short(tip.real), cy=short(tip.imag), r=short(radius), **look)

    def box(self, corner: Point, opposite: Point, marker: Spec, index: int = 0) -> None:
        path = course([corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])]) + "z"
        outline, pattern = marker.get("line", {}), marker.get("pattern", {})
        self.add(
            "path",
            d=path,
            fill=nth(marker.get("color"), index),
            stroke=outline.get("color"),
            stroke_width=outline.get("width") or None,
            opacity=None if marker.get("opacity", 1) == 1 else marker["opacity"],
        )
        if lines := _PATTERNS.get(pattern.get("shape")):
            name, ink = f"p{next(self._numbers)}", pattern.get("fgcolor", theme.INK)
            tile = tag("path", d=lines, stroke=ink, stroke_width=1.5, opacity=pattern.get("fgopacity"))
            self.add("pattern", tile, id=name, width=8, height=8, patternUnits="userSpaceOnUse")
            self.add("path", d=path, fill=f"url(#{name})")

    def text(
        self,
        at: Point,
        markup: str,
        side: str = "middle center",
        font: Spec | None = None,
        index: int = 0,
        gap: float = 0,
    ) -> None:
        """`side` says where it stands from the point, such as "top left", and `gap` how far."""
        font = font or {}
        look = (
            font.get("size", TYPE_SIZE),
            nth(font.get("color"), index),
            font.get("weight"),
            "shadow" in font,
        )
        self._pieces.append(_text(at, markup, side, gap, *look))

    def upright_text(self, at: Point, markup: str) -> None:
        self.add("text", _spans(markup), transform=f"translate({short(at[0])} {short(at[1])})rotate(-90)")

    def spot(self, at: Point, trace: Spec, index: int) -> None:
        if hover := nth(trace.get("hovertext"), index):
            self.spots.append(Spot(*at, words(hover)))
