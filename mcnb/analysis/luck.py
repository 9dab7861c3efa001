"""Luck: a round played out on its real shuffles, less the same round on fresh ones."""

from collections.abc import Sequence
from copy import deepcopy
from math import exp, hypot
from typing import Any, NamedTuple

from mcnb.analysis import statistics
from mcnb.analysis.playouts import Foresight
from mcnb.analysis.statistics import Estimate
from mcnb.core.chance import Chance, keyed_numbers

SHUFFLES = 32


class Luck(NamedTuple):
    """What one seat owes to the cards, in winning chance and in final points."""

    win: Estimate
    points: Estimate


def of_a_round(foresight: Foresight, state: Any, move: Any, key: str) -> list[Luck]:
    """By seat. `move` is the last before the cards come into play; None starts from the set-up.

    Everyone plays by habit on both sides, so good or bad play of the real cards isn't counted as luck.
    """
    engine = foresight.engine
    seeds = keyed_numbers(f"luck/{key}", SHUFFLES)
    real = state.copy()
    real.chance = deepcopy(state.chance)  # or its shuffles would be added to the game's record
    tables = [real, *(engine.intuition.reshuffled(state, Chance(seed)) for seed in seeds)]
    for table in tables:
        options = engine.advance(table) if move is None else engine.play(table, move)
        while options and table.round == state.round:
            options = engine.play(table, foresight.habits.usual(table, options))
    outlooks = foresight.outlooks(tables)
    if not tables[0].agenda:
        outlooks = [(_softened(points), points) for _, points in outlooks]
    (wins, points), *fresh = outlooks
    return [
        Luck(
            statistics.mean([wins[seat] - others[seat] for others, _ in fresh]),
            statistics.mean([points[seat] - others[seat] for _, others in fresh]),
        )
        for seat in range(len(wins))
    ]


def _softened(points: list[float]) -> list[float]:
    """Chances from final scores. Real players may do a point better or worse, so no narrow win is sure."""
    odds = [exp(each - max(points)) for each in points]
    return [each / sum(odds) for each in odds]


def total(rounds: Sequence[Luck]) -> Luck:
    return Luck(_sum([each.win for each in rounds]), _sum([each.points for each in rounds]))


def _sum(estimates: Sequence[Estimate]) -> Estimate:
    value, margin = sum(each.value for each in estimates), hypot(*(e.high - e.value for e in estimates))
    return Estimate(value, value - margin, value + margin)
