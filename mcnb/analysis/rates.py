"""How often each bot or seat won in a simulation, with intervals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mcnb.analysis import say
from mcnb.analysis.statistics import Estimate, wilson
from mcnb.core import typed
from mcnb.core.errors import Error, at
from mcnb.core.house_rules import all_rules
from mcnb.core.registry import ENGINES

if TYPE_CHECKING:
    import pandas as pd

FIGURES = ("games", "win", "low", "high", "par", "points")

_NEEDED = ("game", "seed", "seats", "seat", "win", "points")


def win_rates(results: pd.DataFrame, by: str | Sequence[str] = "bot") -> pd.DataFrame:
    """A row for each group in a simulation's table of players: a seat's chance to win, with its 95% interval.

    `by` names one column or several; the house rules of a sweep are always added. A shared win counts
    as a fraction. Raises `Error` if `results` is another table or has no such column.
    """
    import pandas as pd

    if not isinstance(results, pd.DataFrame) or results.empty or not set(_NEEDED) <= set(results.columns):
        raise Error(say("rates.table"))
    with at("by"):
        names = [by] if isinstance(by, str) else typed.listing(by) or ["bot"]
        chosen = [
            typed.one_of(name, [str(each) for each in results if each not in FIGURES]) for name in names
        ]
    keys = list(dict.fromkeys([*_swept_rules(results), *chosen]))
    rows = [
        (
            *values,
            len(group.drop_duplicates(["game", "seed"])),
            *_chance(group),
            _par(group),
            group.points.mean(),
        )
        for values, group in results.groupby(keys, dropna=False)
    ]
    return pd.DataFrame(rows, columns=[*keys, *FIGURES])


def _swept_rules(results: pd.DataFrame) -> list[str]:
    """The columns that are named after a house rule, or stand where a simulation puts swept own rules."""
    rules = {key for engine in ENGINES.values() for key in all_rules(engine.printed_rules)}
    columns = [str(column) for column in results]
    is_in_order = "seed" in columns and "seats" in columns
    between = columns[columns.index("seed") + 1 : columns.index("seats")] if is_in_order else []
    return [column for column in columns if column in rules or column in between]


def _par(group: pd.DataFrame) -> float:
    return float((1 / group.seats).mean())


def _chance(group: pd.DataFrame) -> Estimate:
    """The seats at a table compete for one win, so a deal is one trial, however many the group holds."""
    rate, seats = float(group.win.mean()), group.drop_duplicates(["game", "seed", "seat"])
    per_game = seats.groupby(["game", "seed"]).seat.transform("size")
    if per_game.eq(seats.seats).all():  # it plays against itself
        return Estimate(rate, rate, rate)
    held, deals = len(seats) / len(seats.drop_duplicates(["game", "seed"])), group.seed.nunique()
    _, low, high = wilson(min(rate * held, 1) * deals, deals)
    return Estimate(rate, min(low / held, rate), max(high / held, rate))
