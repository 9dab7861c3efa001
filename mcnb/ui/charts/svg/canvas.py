"""The strokes, markers and texts of which a chart's SVG is made. All lengths are in pixels."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape, unescape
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


def _short(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def _attributes(given: dict[str, object]) -> str:
    texts = {
        name.replace("_", "-"): f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
        for name, value in given.items()
        if value is not None
    }
    return "".join(f" {name}='{text}'" for name, text in texts.items())


def course(points: Iterable[Point | None]) -> str:
    """A path through the points. None leaves a gap."""
    pieces, last = [], None
    for point in points:
        here = None if point is None else (_short(point[0]), _short(point[1]))
        if here and not last:
            pieces.append(f"M{here[0]} {here[1]}")
        elif here and last and here != last:
            is_level, is_upright = here[1] == last[1], here[0] == last[0]
            pieces.append(
                f"H{here[0]}" if is_level else f"V{here[1]}" if is_upright else f"L{' '.join(here)}"
            )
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


class Canvas:
    def __init__(self, width: int, height: int, layout: Spec) -> None:
        self.width, self.height = width, height
        self.spots: list[Spot] = []
        self._ink, self._paper = layout["font"]["color"], layout.get("paper_bgcolor", theme.PAPER)
        self._pieces: list[str] = []

    @property
    def svg(self) -> str:
        root: dict[str, object] = {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {self.width} {self.height}",
            "font_family": theme.FONT.replace('"', ""),
            "font_size": TYPE_SIZE,
            "fill": self._ink,
            "text_anchor": "middle",
            "style": f"background:{self._paper};white-space:pre",
        }
        return f"<svg{_attributes(root)}>{''.join(self._pieces)}</svg>"

    def add(self, tag: str, content: str = "", **attributes: object) -> None:
        self._pieces.append(f"<{tag}{_attributes(attributes)}" + (f">{content}</{tag}>" if content else "/>"))

    @contextmanager
    def clipped(self, corner: Point, opposite: Point) -> Iterator[None]:
        """Of what is drawn inside, only that between the corners shows."""
        (x, y), width, height = corner, opposite[0] - corner[0], opposite[1] - corner[1]
        box = " ".join(map(_short, (x, y, width, height)))
        frame = _attributes({"x": x, "y": y, "width": width, "height": height, "viewBox": box})
        self._pieces.append(f"<svg{frame}>")
        yield
        self._pieces.append("</svg>")

    def stroke(self, path: str, line: Spec, opacity: float | None = None) -> None:
        width, dash = line.get("width", 2), line.get("dash", "solid")
        dashes = " ".join(_short(max(width, 3) * each) for each in _DASHES.get(dash, ()))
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

    def marker(self, at: Point, marker: Spec, index: int = 0, heading: complex = 1) -> None:
        radius, opacity = (nth(marker.get("size", 6), index) or 0) / 2, marker.get("opacity", 1)
        if not radius or not opacity:
            return
        symbol, colour = marker.get("symbol", "circle"), nth(marker.get("color"), index)
        outline = marker.get("line", {}).get("color")
        look = (
            {"fill": "none", "stroke": colour} if "-open" in symbol else {"fill": colour, "stroke": outline}
        )
        look["opacity"] = None if opacity == 1 else opacity
        if corners := turned(SYMBOLS[symbol.removesuffix("-open")], radius * heading):
            self.add("path", d=course((at[0] + x, at[1] + y) for x, y in corners) + "z", **look)
        else:
            self.add("circle", cx=_short(at[0]), cy=_short(at[1]), r=_short(radius), **look)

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
            name, ink = f"p{len(self._pieces)}", pattern.get("fgcolor", theme.INK)
            look = {"d": lines, "stroke": ink, "stroke_width": 1.5, "opacity": pattern.get("fgopacity")}
            tile = f"<path{_attributes(look)}/>"
            self.add("pattern", tile, id=name, width=8, height=8, patternUnits="userSpaceOnUse")
            self.add("path", d=path, fill=f"url(#{name})")

    def text(
        self, at: Point, markup: str, side: str = "middle center", font: Spec | None = None, index: int = 0
    ) -> None:
        """`side` says where it stands from the point, such as "top left"."""
        font, lines = font or {}, markup.split("<br>")
        size = font.get("size", TYPE_SIZE)
        share = 1 if "top" in side else 0 if "bottom" in side else 0.5
        top = at[1] - share * len(lines) * LINE_HEIGHT * size
        halo = {"stroke": theme.PAPER, "stroke_width": 3, "paint_order": "stroke"} if "shadow" in font else {}
        for number, line in enumerate(lines):
            if line.strip():
                self.add(
                    "text",
                    _spans(line),
                    x=_short(at[0]),
                    y=_short(top + (number * LINE_HEIGHT + 1) * size),
                    text_anchor="end" if "left" in side else "start" if "right" in side else None,
                    fill=nth(font.get("color"), index),
                    font_size=None if size == TYPE_SIZE else size,
                    font_weight=font.get("weight"),
                    **halo,
                )

    def upright_text(self, at: Point, markup: str) -> None:
        self.add("text", _spans(markup), transform=f"translate({_short(at[0])} {_short(at[1])})rotate(-90)")

    def spot(self, at: Point, trace: Spec, index: int) -> None:
        if hover := nth(trace.get("hovertext"), index):
            self.spots.append(Spot(*at, words(hover)))
