"""What paired games say about one figure, and whether two kinds of play agree on it."""

from collections.abc import Sequence
from math import hypot, inf
from statistics import fmean
from typing import Any, NamedTuple

from mcnb.analysis import say
from mcnb.analysis.statistics import Estimate, mean
from mcnb.core.engine import Engine
from mcnb.core.text import Text

MIN_PAIRS = 8  # fewer decide nothing

# Among a dozen figures, one often leaves its 95% interval by chance. One that no other bot confirms
# must be this many margins from zero: about 99.7%.
_CLEAR = 1.5


class Figure(NamedTuple):
    """A player's "win" chance or "points", or a final "price"."""

    measure: str
    subject: str
    name: Text


class Difference(NamedTuple):
    """One figure in one bot's pairs of games: its mean under each set of rules, and second less first."""

    pairs: int
    first: float
    second: float
    change: Estimate

    @property
    def margin(self) -> float:
        return (self.change.high - self.change.low) / 2 if self.pairs >= MIN_PAIRS else inf

    @property
    def sign(self) -> int:
        return self.change.sign if self.pairs >= MIN_PAIRS else 0


def difference(first: Sequence[float], second: Sequence[float]) -> Difference:
    """From one or more pairs.

    A few pairs that all differ alike don't prove that every pair would. So the interval is at least
    as wide as with two more pairs, one above and one below the mean by 1.
    """
    changes = [after - before for before, after in zip(first, second, strict=True)]
    plain = mean(changes)
    padded = mean([*changes, plain.value - 1, plain.value + 1])
    change = Estimate(plain.value, min(plain.low, padded.low), max(plain.high, padded.high))
    return Difference(len(changes), fmean(first), fmean(second), change)


class Finding(NamedTuple):
    figure: Figure
    differences: dict[str, Difference]  # by bot, for those of the two that have finished a pair

    @property
    def leader(self) -> str:
        """The bot whose games show a change most clearly."""
        return max(self.differences, key=lambda bot: _strength(self.differences[bot]))

    @property
    def verdict(self) -> str:
        """One of `VERDICTS`."""
        lead = self.differences[self.leader]
        other = next((each for bot, each in self.differences.items() if bot != self.leader), None)
        if not lead.sign:
            return "none"
        if other and other.sign:
            return "both" if other.sign == lead.sign else "opposite"
        if _strength(lead) < _CLEAR:
            return "weak"
        if other and abs(lead.change.value - other.change.value) > hypot(lead.margin, other.margin):
            return "one"
        return "open"


VERDICTS = ("both", "opposite", "one", "open", "weak", "none")


def _strength(each: Difference) -> float:
    return abs(each.change.value) / each.margin


def conclusions(findings: Sequence[Finding], bots: Sequence[str], engine: Engine[Any, Any]) -> list[Text]:
    """A sentence for each kind of verdict that more than chance speaks for, the firmest first."""
    sentences = []
    for verdict in ("both", "opposite", "one", "open"):
        found = [each for each in findings if each.verdict == verdict]
        for bot, other in (bots, bots[::-1]):
            teller = bots[0] if verdict in ("both", "opposite") else None
            changes = [_change(each, bot, engine) for each in found if (teller or each.leader) == bot]
            if changes:
                names = {"bot": say(f"compare.bot.{bot}"), "other": say(f"compare.bot.{other}")}
                sentences.append(say(f"compare.conclusion.{verdict}", changes=changes, **names))
    return sentences


def still_possible(findings: Sequence[Finding], bot: str) -> Text:
    """That nothing stands out for a bot with enough pairs, and how far from zero its intervals reach."""

    def reach(measure: str) -> float:
        changes = [each.differences[bot].change for each in findings if each.figure.measure == measure]
        return max(max(-change.low, change.high) for change in changes)

    win = min(100 * reach("win"), 100)
    return say("compare.noise", bot=say(f"compare.bot.{bot}"), win=win, points=reach("points"))


def _change(finding: Finding, bot: str, engine: Engine[Any, Any]) -> Text:
    direction = "up" if finding.differences[bot].change.value > 0 else "down"
    return say.of(engine, f"compare.{direction}.{finding.figure.measure}", name=finding.figure.name)
