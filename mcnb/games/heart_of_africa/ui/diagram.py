"""Places for the regions of any map, as discs, and lines for its borders."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

from mcnb.games.heart_of_africa.engine.components import Region
from mcnb.games.heart_of_africa.ui.africa import HEIGHT, WIDTH

# Points are complex numbers, x + yj.
_TAKEN = ((0, 300, 262, HEIGHT), (470, 0, WIDTH, 165), (480, 572, WIDTH, HEIGHT))  # by the panels on the sea
_RADIUS = 0.38  # of the distance between two places
_PULL = 0.15  # of a region's place in the world, where that of each neighbour is 1
_STEPS, _HOT, _COLD = 40_000, 8, 0.3
_BENDS = (0, 0.3, -0.3, 0.5, -0.5, 0.75, -0.75, 1, -1)


def arranged(regions: Mapping[str, Region]) -> tuple[dict[str, complex], float]:
    """Each disc's middle, near its neighbours and near its place in the world; and their radius.

    Discs change places by simulated annealing, with a fixed seed so that a map always looks the same.
    """
    pitch = next(each for each in range(112, 0, -2) if len(list(_places(each))) >= 1.15 * len(regions))
    places, wishes = list(_places(pitch)), _wishes(regions)
    at, random = dict(zip(regions, places, strict=False)), Random(0)
    holders = {place: id for id, place in at.items()}

    def strain(ids: Iterable[str]) -> float:
        total = 0.0
        for id in ids:
            total += _PULL * abs(at[id] - wishes[id]) ** 2
            for other in regions[id].neighbours:
                total += abs(at[id] - at[other]) ** 2
        return total / pitch**2

    for step in range(_STEPS):
        one, other = random.sample(places, 2)
        before = {holders[place]: place for place in (one, other) if place in holders}
        strained = strain(before)
        at |= {id: other if place == one else one for id, place in before.items()}
        heat = _HOT * (_COLD / _HOT) ** (step / _STEPS)
        if strain(before) - strained > heat * random.expovariate(1):
            at |= before
        else:
            holders = {place: id for id, place in at.items()}
    return at, pitch * _RADIUS


def _places(pitch: int) -> Iterator[complex]:
    margin = round(pitch * _RADIUS) + 8
    for row, y in enumerate(range(margin, HEIGHT - margin, round(pitch * 0.9))):
        for x in range(margin + row % 2 * pitch // 2, WIDTH - margin, pitch):
            if not any(
                left - margin < x < right + margin and top - margin < y < bottom + margin
                for left, top, right, bottom in _TAKEN
            ):
                yield complex(x, y)


def _wishes(regions: Mapping[str, Region]) -> dict[str, complex]:
    def share(value: float, values: Sequence[float]) -> float:
        return (value - min(values)) / (max(values) - min(values) or 1)

    lons, lats = [each.lon for each in regions.values()], [each.lat for each in regions.values()]
    return {
        id: complex(
            50 + share(each.lon, lons) * (WIDTH - 100), HEIGHT - 50 - share(each.lat, lats) * (HEIGHT - 100)
        )
        for id, each in regions.items()
    }


def border(start: complex, end: complex, discs: Sequence[complex], radius: float) -> str:
    """A path from rim to rim, bent around the other discs as well as it can be."""
    others = [each for each in discs if each not in (start, end)]

    def curve(bend: float) -> tuple[complex, complex, complex]:
        control = (start + end) / 2 + (end - start) * 1j * bend
        first, last = (each + (control - each) / abs(control - each) * radius for each in (start, end))
        return first, control, last

    def touches(bend: float) -> int:
        first, control, last = curve(bend)
        points = [
            (1 - t) ** 2 * first + 2 * t * (1 - t) * control + t**2 * last
            for t in (i / 16 for i in range(17))
        ]
        return sum(
            not (0 < point.real < WIDTH and 0 < point.imag < HEIGHT)
            or any(abs(point - other) < radius + 3 for other in others)
            or any(
                left < point.real < right and top < point.imag < bottom for left, top, right, bottom in _TAKEN
            )
            for point in points
        )

    return "M{}Q{} {}".format(
        *(f"{each.real:.0f} {each.imag:.0f}" for each in curve(min(_BENDS, key=touches)))
    )
