"""The outlines of our own Africa, from the lines in `africa.toml`."""

import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

Point = tuple[int, int]

WIDTH, HEIGHT = 620, 668
SEA = "sea"


class Africa(NamedTuple):
    outlines: dict[str, list[Point]]  # of the regions, the wilds and the sea, whose outline is the coast
    middles: dict[str, Point]  # of the regions
    wilds: dict[str, str]  # "lake" or "highland"
    peaks: list[Point]
    madagascar: list[Point]


def project(lon: float, lat: float) -> Point:
    return round((lon + 19) * 8.65), round((38.5 - lat) * 8.95)


def path(points: Sequence[Point]) -> str:
    """A closed SVG path, in steps from point to point since these have fewer digits."""
    steps = " ".join(f"{x - left} {y - top}" for (left, top), (x, y) in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}l{steps}z".replace(" -", "-")


@cache
def africa() -> Africa:
    data = tomllib.loads(Path(__file__).with_name("africa.toml").read_text(encoding="utf-8"))
    lines = {frozenset(key.split()): _points(degrees) for key, degrees in data["lines"].items()}
    lines |= {areas: _rounded(line) for areas, line in lines.items() if SEA not in areas}
    middles = {region: project(*middle) for region, middle in data["middles"].items()}
    outlines = {
        area: _ring([line for areas, line in lines.items() if area in areas])
        for area in (*middles, *data["wilds"], SEA)
    }
    return Africa(outlines, middles, data["wilds"], _points(data["peaks"]), _points(data["madagascar"]))


def _points(degrees: Sequence[float]) -> list[Point]:
    return [project(lon, lat) for lon, lat in zip(degrees[::2], degrees[1::2], strict=True)]


def _rounded(line: list[Point]) -> list[Point]:
    """With its corners cut off. The ends stay, since other lines meet there."""
    cuts = [
        (round(x + (far_x - x) * share), round(y + (far_y - y) * share))
        for (x, y), (far_x, far_y) in pairwise(line)
        for share in (0.27, 0.73)
    ]
    return [line[0], *cuts[1:-1], line[-1]]


def _ring(lines: list[list[Point]]) -> list[Point]:
    ring = [*lines.pop()]
    while lines:
        line = next(each for each in lines if ring[-1] in (each[0], each[-1]))
        lines.remove(line)
        ring += (line if line[0] == ring[-1] else line[::-1])[1:]
    return ring[:-1]
