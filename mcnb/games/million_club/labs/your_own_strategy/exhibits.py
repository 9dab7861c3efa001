"""The win rate as the games go on, and what the bots end up with."""

from collections.abc import Sequence
from statistics import fmean

from mcnb.analysis.matches import Row
from mcnb.core.text import Text
from mcnb.course.labs.exhibits import Mark, Plot, Series, Sheet
from mcnb.games.million_club.labs.your_own_strategy.tournament import NAME, PAR, SEATS, chance, width
from mcnb.games.million_club.labs.your_own_strategy.words import say


def running_rate(won: Sequence[float]) -> Plot:
    counts = range(SEATS, len(won) + 1, SEATS)
    values, lows, highs = zip(*(chance(won[:games]) for games in counts), strict=True)
    line = Series(say("example"), counts, values, lows, highs)
    par = Mark("y", PAR, say("plot.par", par=PAR))
    return Plot("lines", say("plot"), say("games"), say("rate"), [line], [par], ("y",), y_span=(0, 1))


def intervals(won: Sequence[float]) -> Sheet:
    """A row each time that the games have doubled, and one for all."""
    doublings = [SEATS * 2**times for times in range(len(won).bit_length())]
    rows: list[list[Text | int]] = []
    for games in [*(each for each in doublings if each < len(won)), len(won)]:
        estimate = chance(won[:games])
        figures = estimate._asdict() | {"width": width(estimate)}
        rows.append([games, *(say(f"{key}.figure", **figures) for key in ("rate", "interval", "width"))])
    return Sheet(say("intervals"), [say(key) for key in ("games", "rate", "interval", "width")], rows)


def averages(rows: Sequence[Row], rivals: Text) -> Sheet:
    keys = ("points", "cash")
    groups = [[row for row in rows if (row["bot"] == NAME) == is_own] for is_own in (True, False)]
    cells = [
        [name, *(say("averages.figure", mean=fmean(row[key] for row in group)) for key in keys)]
        for name, group in zip((say("example"), rivals), groups, strict=True)
    ]
    return Sheet(say("averages"), [say(f"averages.{key}") for key in ("bot", *keys)], cells)
