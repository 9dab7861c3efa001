"""How to mix in a game of two in which one's gain is the other's loss."""

from collections.abc import Sequence
from fractions import Fraction


def solve(gains: Sequence[Sequence[Fraction]]) -> tuple[list[Fraction], list[Fraction]]:
    """The chance of each row and of each column in an equilibrium. `gains` are the row player's.

    It is the simplex method with Bland's rule, on gains made positive.
    """
    height, width, lift = len(gains), len(gains[0]), 1 - min(map(min, gains))
    rows = [
        [*(gain + lift for gain in row), *(Fraction(i == number) for i in range(height)), Fraction(1)]
        for number, row in enumerate(gains)
    ]
    goal = [Fraction(-(i < width)) for i in range(width + height + 1)]
    basis = list(range(width, width + height))
    while (entering := next((i for i, cost in enumerate(goal) if cost < 0), None)) is not None:
        ratios = [(row[-1] / row[entering], basis[i], i) for i, row in enumerate(rows) if row[entering] > 0]
        *_, leaving = min(ratios)
        pivot = [each / rows[leaving][entering] for each in rows[leaving]]
        *rows, goal = (_cleared(row, pivot, entering) for row in (*rows, goal))
        rows[leaving], basis[leaving] = pivot, entering
    weights = {column: row[-1] for column, row in zip(basis, rows, strict=True)}
    total = goal[-1]
    return [each / total for each in goal[width:-1]], [weights.get(i, 0) / total for i in range(width)]


def _cleared(row: list[Fraction], pivot: Sequence[Fraction], column: int) -> list[Fraction]:
    factor = row[column]
    return [own - factor * other for own, other in zip(row, pivot, strict=True)] if factor else row
