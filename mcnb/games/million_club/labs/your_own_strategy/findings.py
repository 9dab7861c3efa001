"""What the example bot's wins show, and how sure that is."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from mcnb.analysis.matches import Row
from mcnb.course.labs.lab import Finding
from mcnb.games.million_club.labs.your_own_strategy.tournament import (
    NAME,
    PAR,
    SEATS,
    chance,
    standing,
    width,
)
from mcnb.games.million_club.labs.your_own_strategy.words import say

_MORE = 4  # times the games, for half the width
_ABOUT_HALF = (0.4, 0.6)


def findings(won: Sequence[float]) -> Iterator[Finding]:
    estimate = chance(won)
    claim = standing(estimate) or "within-noise"
    yield Finding(claim, say(f"finding.{claim}", games=len(won), par=PAR, **estimate._asdict()))
    if len(won) >= _MORE * SEATS:
        yield _narrowing(won)


def purchases(rows: Sequence[Row], reserve: int) -> Finding:
    claim = "earns" if reserve else "spends"
    means = {key: fmean(row[key] for row in rows if row["bot"] == NAME) for key in ("colonies", "points")}
    return Finding(claim, say(f"finding.{claim}", **means))


def _narrowing(won: Sequence[float]) -> Finding:
    few = len(won) // _MORE
    before, after = width(chance(won[:few])), width(chance(won[: few * _MORE]))
    low, high = _ABOUT_HALF
    claim = (
        "narrows-faster" if after < low * before else "narrows-slower" if after > high * before else "halves"
    )
    widths = say("finding.widths", few=few, many=few * _MORE, before=before, after=after)
    return Finding(claim, say(f"finding.{claim}", widths=widths))
