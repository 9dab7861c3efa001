"""Where things lie on the drawn world."""

import tomllib
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

Point = tuple[int, int]
Line = tuple[Point, ...]

WIDTH, HEIGHT = 1000, 450
THUMB = 17  # the least radius that can be tapped


class Shape(NamedTuple):
    rings: tuple[Line, ...]
    centre: Point
    name_at: Point | None
    is_narrow: bool


def _line(text: str) -> Line:
    return tuple((int(x), int(y)) for x, y in (pair.split(",") for pair in text.split()))


def _rings(text: str) -> tuple[Line, ...]:
    return tuple(_line(ring) for ring in text.split("/"))


_DATA = tomllib.loads(Path(__file__).with_name("atlas.toml").read_text(encoding="utf-8"))

SHAPES = {
    region: Shape(
        _rings(data["outline"]),
        _line(data["centre"])[0],
        _line(data["name_at"])[0] if "name_at" in data else None,
        data.get("is_narrow", False),
    )
    for region, data in _DATA["regions"].items()
}
LAKES, WASTES = _rings(_DATA["lakes"]), _rings(_DATA["wastes"])
BRIDGES = {tuple(pair.split()): _line(text) for pair, text in _DATA["bridges"].items()}
CANALS = {land: _line(text) for land, text in _DATA["canals"].items()}
GATES = {tuple(pair.split()): _line(text) for pair, text in _DATA["gates"].items()}


def course(regions: Sequence[str]) -> list[list[Point]]:
    """The line through these regions, in pieces if it leaves the map and comes back."""
    points = [SHAPES[regions[0]].centre]
    for here, there in pairwise(regions):
        points += [*(GATES.get((here, there)) or GATES.get((there, here), ())[::-1]), SHAPES[there].centre]
    pieces = [points[:1]]
    for before, point in pairwise(points):
        if abs(point[0] - before[0]) == WIDTH:
            pieces.append([])
        pieces[-1].append(point)
    return pieces


def dots(regions: Iterable[str]) -> str:
    """A path whose round ends are all that shows, one in each region."""
    return "".join("M{} {}h0".format(*SHAPES[region].centre) for region in regions)


def path(lines: Iterable[Sequence[Point]], *, closed: bool = True) -> str:
    """As short as SVG allows, since a page is sent whole."""
    pieces = []
    for line in lines:
        steps = " ".join(f"{x - left} {y - top}" for (left, top), (x, y) in pairwise(line))
        pieces.append(f"M{line[0][0]} {line[0][1]}l{steps.replace(' -', '-')}{'z' if closed else ''}")
    return "".join(pieces)
