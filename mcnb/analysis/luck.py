"""Luck: a round played out on its real shuffles, less the same round on fresh ones."""

from collections.abc import Sequence
from itertools import cycle
from math import exp, hypot
from typing import Any, NamedTuple

from mcnb.analysis import statistics
from mcnb.analysis.playouts import PlayoutRunner
from mcnb.analysis.statistics import Estimate
from mcnb.core.chance import Chance, keyed_numbers

SHUFFLES = 32


class Luck(NamedTuple):
    """What one seat owes to the cards, in winning chance and in final points."""

    win: Estimate
    points: Estimate


def of_a_round(
    playout_runner: PlayoutRunner, deals: Sequence[Any], real: Any, move: Any, key: str
) -> list[Luck]:
    """By seat. `move` is the last before the cards come into play; None starts from the set-up.

    `deals` has the `real` table, or with guesses one for each of the `SHUFFLES`.
    Both sides follow the playout policy, so good or bad play of the real cards isn't counted as luck.
    """
    engine, round = playout_runner.engine, deals[0].round
    reals = [engine.search_model.with_draws_of(deal, real) for deal in deals]
    seeds = keyed_numbers(f"luck/{key}", SHUFFLES)
    tables = reals + [
        engine.search_model.reshuffled(deal, Chance(seed)) for seed, deal in zip(seeds, cycle(deals))
    ]
    for table in tables:
        options = engine.advance(table) if move is None else engine.play(table, move)
        while options and table.round == round:
            options = engine.play(table, playout_runner.policy.usual(table, options))
    outlooks = playout_runner.outlooks(tables)
    if not tables[0].agenda:
        outlooks = [(_softened(points), points) for _, points in outlooks]
    pairs = list(zip(cycle(outlooks[: len(reals)]), outlooks[len(reals) :]))
    return [
        Luck(*(statistics.mean([own[i][seat] - fresh[i][seat] for own, fresh in pairs]) for i in range(2)))
        for seat in range(len(outlooks[0][0]))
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
