"""Write your own strategy: a ten-line bot, a tournament with rotating seats, a confidence interval."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from mcnb.analysis.matches import Row
from mcnb.analysis.statistics import wilson
from mcnb.core.text import Catalog, Text
from mcnb.course.labs.exhibits import Mark, Plot, Series, Sheet
from mcnb.course.labs.lab import Control, Exercise, Finding, Lab, Prediction, Result, Settings
from mcnb.course.million_club.labs.your_own_strategy import tournament
from mcnb.course.million_club.labs.your_own_strategy.tournament import (
    NAME,
    PAR,
    SEATS,
    chance,
    games_needed,
    standing,
    width,
)

say = Catalog(Path(__file__).with_name("texts.toml"))

_MORE = 4  # times the games, for half the width
_ABOUT_HALF = (0.4, 0.6)
_FALSE_ALARM = 0.025  # how often a 95% interval lies wholly above the truth


class YourOwnStrategy(Lab):
    name = "your-own-strategy"
    say = say
    plan = (6, 7, 7, 12, 7, 6)
    controls = (
        Control("games", 96, (12, 24, 48, 96)),
        Control("reserve", 0, (0, 1, 4, 8)),
        Control("rivals", "random", ("random", "standard")),
    )
    prediction = Prediction(("worse", "level", "better"), {"reserve": 4})
    needs_code = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        games = settings["games"]
        played = tournament.play(settings["reserve"], settings["rivals"], games, settings["seed"])
        for number, rows in enumerate(played, start=1):
            yield number / games, None if number % SEATS else _result(rows, settings)

    def exercises(self) -> list[Exercise]:
        return [
            _exercise("few", wins=5, games=9, par=PAR, **wilson(5, 9)._asdict()),
            _exercise("many", par=PAR, big=0.5, small=0.4, few=games_needed(0.5), many=games_needed(0.4)),
            _exercise("lucky", tries=20, alarm=_FALSE_ALARM, chance=1 - (1 - _FALSE_ALARM) ** 20),
            _exercise("improve"),
        ]


def _result(rows: Sequence[Row], settings: Settings) -> Result:
    won, rivals = tournament.wins(rows), say(f"control.rivals.{settings['rivals']}")
    estimate = chance(won)
    verdict = standing(estimate)
    claim = verdict or "within-noise"
    findings = [Finding(claim, say(f"finding.{claim}", games=len(won), par=PAR, **estimate._asdict()))]
    if len(won) >= _MORE * SEATS:
        findings.append(_narrowing(won))
    return Result(
        exhibits=[_running_rate(won), _intervals(won), _averages(rows, rivals)],
        findings=findings,
        rows=rows,
        method=say("method", games=len(won), rivals=rivals, reserve=settings["reserve"]),
        answer=verdict,
    )


def _narrowing(won: Sequence[float]) -> Finding:
    few = len(won) // _MORE
    before, after = width(chance(won[:few])), width(chance(won[: few * _MORE]))
    low, high = _ABOUT_HALF
    claim = (
        "narrows-faster" if after < low * before else "narrows-slower" if after > high * before else "halves"
    )
    widths = say("finding.widths", few=few, many=few * _MORE, before=before, after=after)
    return Finding(claim, say(f"finding.{claim}", widths=widths))


def _running_rate(won: Sequence[float]) -> Plot:
    counts = range(SEATS, len(won) + 1, SEATS)
    values, lows, highs = zip(*(chance(won[:games]) for games in counts), strict=True)
    line = Series(say("example"), counts, values, lows, highs)
    par = Mark("y", PAR, say("plot.par", par=PAR))
    return Plot("lines", say("plot"), say("games"), say("rate"), [line], [par], ("y",), y_span=(0, 1))


def _intervals(won: Sequence[float]) -> Sheet:
    """A row each time that the games have doubled, and one for all."""
    doublings = [SEATS * 2**times for times in range(len(won).bit_length())]
    rows: list[list[Text | int]] = []
    for games in [*(each for each in doublings if each < len(won)), len(won)]:
        estimate = chance(won[:games])
        figures = estimate._asdict() | {"width": width(estimate)}
        rows.append([games, *(say(f"{key}.figure", **figures) for key in ("rate", "interval", "width"))])
    return Sheet(say("intervals"), [say(key) for key in ("games", "rate", "interval", "width")], rows)


def _averages(rows: Sequence[Row], rivals: Text) -> Sheet:
    keys = ("points", "cash")
    groups = [[row for row in rows if (row["bot"] == NAME) == is_own] for is_own in (True, False)]
    cells = [
        [name, *(say("averages.figure", mean=fmean(row[key] for row in group)) for key in keys)]
        for name, group in zip((say("example"), rivals), groups, strict=True)
    ]
    return Sheet(say("averages"), [say(f"averages.{key}") for key in ("bot", *keys)], cells)


def _exercise(name: str, **values: object) -> Exercise:
    return Exercise(say(f"exercise.{name}", **values), say(f"exercise.{name}.answer", **values))


LAB = YourOwnStrategy()
