"""How to mix in a game of two in which one's gain is the other's loss."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm


def solve(gains: Sequence[Sequence[Fraction]]) -> tuple[list[Fraction], list[Fraction]]:
    """The chance of each row and of each column in an equilibrium. `gains` are the row player's.

    It is the simplex method with Bland's rule, on gains made whole and positive. The table holds only
    numerators, since all its entries have the last pivot as their denominator.
    """
    scale = lcm(*(gain.denominator for row in gains for gain in row))
    whole = [[gain.numerator * scale // gain.denominator for gain in row] for row in gains]
    height, width, lift = len(gains), len(gains[0]), scale - min(map(min, whole))
    rows = [
        [*(gain + lift for gain in row), *(int(i == number) for i in range(height)), 1]
        for number, row in enumerate(whole)
    ]
    goal = [-(i < width) for i in range(width + height + 1)]
    basis, denominator = list(range(width, width + height)), 1
    while (entering := next((i for i, cost in enumerate(goal) if cost < 0), None)) is not None:
        candidates = [(i, row) for i, row in enumerate(rows) if row[entering] > 0]
        *_, leaving = min((Fraction(row[-1], row[entering]), basis[i], i) for i, row in candidates)
        pivot = rows[leaving]
        *rows, goal = (_cleared(row, pivot, entering, denominator) for row in (*rows, goal))
        rows[leaving], basis[leaving], denominator = pivot, entering, pivot[entering]
    weights = {column: row[-1] for column, row in zip(basis, rows, strict=True)}
    total = goal[-1]
    by_row = [Fraction(each, total) for each in goal[width:-1]]
    return by_row, [Fraction(weights.get(i, 0), total) for i in range(width)]


def _cleared(row: Sequence[int], pivot: Sequence[int], column: int, denominator: int) -> list[int]:
    factor, times = row[column], pivot[column]
    return [(own * times - factor * other) // denominator for own, other in zip(row, pivot, strict=True)]
