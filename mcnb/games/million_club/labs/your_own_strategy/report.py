"""What the lab shows: its exhibits, findings and rows."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from mcnb.analysis.matches import Row
from mcnb.games.million_club.labs.your_own_strategy import model
from mcnb.games.million_club.labs.your_own_strategy.model import NAME, PAR, SEATS, chance, standing, width
from mcnb.teach import Finding, Mark, Plot, Result, Series, Settings, Sheet, Text, wording

say = wording(__file__)

_MORE = 4  # times the games, for half the width
_ABOUT_HALF = (0.4, 0.6)


def result(rows: Sequence[Row], settings: Settings) -> Result:
    won, rivals = model.wins(rows), say(f"control.rivals.{settings['rivals']}")
    return Result(
        exhibits=[running_rate_plot(won), intervals_sheet(won), averages_sheet(rows, rivals)],
        findings=[*findings(won), purchases(rows, settings["reserve"])],
        rows=rows,
        method=say("method", games=len(won), rivals=rivals),
        answer=model.standing(model.chance(won)),
    )


def running_rate_plot(won: Sequence[float]) -> Plot:
    counts = [*range(SEATS, len(won), model.stride(len(won))), len(won)]
    values, lows, highs = zip(*(chance(won[:games]) for games in counts), strict=True)
    line = Series(say("example"), counts, values, lows, highs)
    par = Mark("y", PAR, say("plot.par", par=PAR))
    return Plot("lines", say("plot"), say("games"), say("rate"), [line], [par], ("y",), y_span=(0, 1))


def intervals_sheet(won: Sequence[float]) -> Sheet:
    """A row each time that the games have doubled, and one for all."""
    doublings = [SEATS * 2**times for times in range(len(won).bit_length())]
    rows: list[list[Text | int]] = []
    for games in [*(each for each in doublings if each < len(won)), len(won)]:
        estimate = chance(won[:games])
        figures = estimate._asdict() | {"width": width(estimate)}
        rows.append([games, *(say(f"{key}.figure", **figures) for key in ("rate", "interval", "width"))])
    return Sheet(say("intervals"), [say(key) for key in ("games", "rate", "interval", "width")], rows)


def averages_sheet(rows: Sequence[Row], rivals: Text) -> Sheet:
    keys = ("points", "cash")
    groups = [[row for row in rows if (row["bot"] == NAME) == is_own] for is_own in (True, False)]
    cells = [
        [name, *(say("averages.figure", mean=fmean(row[key] for row in group)) for key in keys)]
        for name, group in zip((say("example"), rivals), groups, strict=True)
    ]
    return Sheet(say("averages"), [say(f"averages.{key}") for key in ("bot", *keys)], cells)


def findings(won: Sequence[float]) -> Iterator[Finding]:
    estimate = chance(won)
    claim = standing(estimate) or "within-noise"
    yield say.finding(claim, games=len(won), par=PAR, **estimate._asdict())
    if len(won) >= _MORE * SEATS:
        yield _narrowing(won)


def purchases(rows: Sequence[Row], reserve: int) -> Finding:
    claim = "earns" if reserve else "spends"
    means = {key: fmean(row[key] for row in rows if row["bot"] == NAME) for key in ("colonies", "points")}
    return say.finding(claim, reserve=reserve, **means)


def _narrowing(won: Sequence[float]) -> Finding:
    few = len(won) // _MORE
    before, after = width(chance(won[:few])), width(chance(won[: few * _MORE]))
    low, high = _ABOUT_HALF
    claim = (
        "narrows-faster" if after < low * before else "narrows-slower" if after > high * before else "halves"
    )
    widths = say("finding.widths", few=few, many=few * _MORE, before=before, after=after)
    return say.finding(claim, widths=widths)
