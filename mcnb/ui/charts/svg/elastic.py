"""A chart's SVG that fits a place of any size, so that one drawing serves every screen.

Lines stretch with the place. Texts and markers are pinned to their points, and grow only with the page's
type, as the margins do. static/charts.css has the styles that it needs.
"""

from contextlib import AbstractContextManager

from mcnb.ui.charts.svg.canvas import TYPE_SIZE, Canvas, Point, tag
from mcnb.ui.charts.traces import Spec

_USUAL_SIZE = 450, 200  # between the margins; it decides how many ticks an axis gets
_ORIGIN = 0, 0
_ZOOMED = f"width='1em' height='1em' viewBox='0 0 {TYPE_SIZE} {TYPE_SIZE}'"


class ElasticCanvas(Canvas):
    """It covers only what lies between the margins, and labels reach out of it."""

    def __init__(self, layout: Spec) -> None:
        super().__init__(*_USUAL_SIZE, layout)
        self._margin = layout["margin"]

    @property
    def svg(self) -> str:
        left, right, top, bottom = (round(self._margin[side] / TYPE_SIZE, 2) for side in "lrtb")
        size = f"width:calc(100% - {left + right:g}em);height:calc(100% - {top + bottom:g}em)"
        place = f"left:{left}em;top:{top}em;{size}"
        return tag("div", tag("svg", "".join(self._pieces), fill=self._ink, style=place), class_="elastic")

    def clipped(self, corner: Point, opposite: Point) -> AbstractContextManager[None]:
        return self.inside("svg", class_="clipped")

    def stroke(self, path: str, line: Spec, opacity: float | None = None) -> None:
        box, edges = f"0 0 {self.width} {self.height}", "crispEdges" if line.get("width") == 1 else None
        with self.inside("svg", viewBox=box, preserveAspectRatio="none", shape_rendering=edges):
            super().stroke(path, line, opacity)

    def marker(self, at: Point, marker: Spec, index: int = 0, coming_from: Point | None = None) -> None:
        if not coming_from:
            start = len(self._pieces)
            super().marker(_ORIGIN, marker, index)
            return self._pin(start, at)
        # Its direction depends on the place's size. The browser turns the end of an unseen line to match.
        name, (x1, y1), (x2, y2) = f"end-{next(self._numbers)}", self._shares(coming_from), self._shares(at)
        with self.inside("marker", id=name, orient="auto"):
            super().marker(_ORIGIN, marker, index)
        zoom = f"{1 / TYPE_SIZE:.4f}em"
        return self.add("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke_width=zoom, marker_end=f"url(#{name})")

    def text(
        self,
        at: Point,
        markup: str,
        side: str = "middle center",
        font: Spec | None = None,
        index: int = 0,
        gap: float = 0,
    ) -> None:
        start = len(self._pieces)
        super().text(_ORIGIN, markup, side, font, index, gap)
        self._pin(start, at)

    def _pin(self, start: int, at: Point) -> None:
        """Move the pieces from `start` on, which were drawn around the origin, to that point."""
        if content := "".join(self._pieces[start:]):
            x, y = self._shares(at)
            self._pieces[start:] = [f"<svg x='{x}' y='{y}' {_ZOOMED}>{content}</svg>"]

    def _shares(self, at: Point) -> tuple[str, str]:
        return f"{at[0] / self.width:.2%}", f"{at[1] / self.height:.2%}"
