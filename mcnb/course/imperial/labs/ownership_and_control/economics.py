"""What the ledgers of several games say together. Each game gives one sample of each figure."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar

from mcnb.course.imperial.labs.ownership_and_control.ledger import Investment, Ledger, Turn
from mcnb.course.labs.measure import Measure, share

T = TypeVar("T")


def _ratio(entries: Iterable[T], part: Callable[[T], float], whole: Callable[[T], float]) -> list[float]:
    """One sample, or none if there is nothing to divide by."""
    listed = list(entries)
    total = sum(map(whole, listed))
    return [sum(map(part, listed)) / total] if total > 0 else []


@dataclass(frozen=True)
class Books:
    ledgers: Mapping[Any, Ledger]  # by game

    def returns(self, part: str = "proceeds", **only: object) -> Measure:
        """For each M lent: the "interest", the "score" or both, of the investments that are as in `only`."""

        def fits(each: Investment) -> bool:
            return all(getattr(each, name) == value for name, value in only.items())

        samples = {
            game: _ratio(filter(fits, each.investments), attrgetter(part), attrgetter("cost"))
            for game, each in self.ledgers.items()
        }
        return Measure(samples, ".2f", (0, float("inf")))

    @property
    def losses(self) -> Measure:
        """How often an investment brought back less than it cost."""
        return share(
            {
                game: [each.proceeds < each.cost for each in ledger.investments]
                for game, ledger in self.ledgers.items()
            }
        )

    @property
    def minority_rule(self) -> Measure:
        """How often a turn was played by a government with half of the debt or less."""
        return share(
            {game: [turn.debt_share <= 0.5 for turn in each.turns] for game, each in self.ledgers.items()}
        )

    @property
    def debt_share(self) -> Measure:
        """The governments' share of the payouts, if these went by credit."""
        return self._share(lambda turn: turn.debt_share * turn.paid_out, attrgetter("paid_out"))

    @property
    def gross_share(self) -> Measure:
        return self._share(attrgetter("received"), attrgetter("paid_out"))

    @property
    def net_share(self) -> Measure:
        """After their own costs. What they cover stays among the investors; fees and gifts don't."""
        return self._share(
            lambda turn: turn.received - turn.spent - turn.covered, lambda turn: turn.paid_out - turn.spent
        )

    @property
    def premium(self) -> Measure:
        """In percentage points."""
        gaps = self.net_share.less(self.debt_share).samples
        return Measure({game: [100 * gap for gap in each] for game, each in gaps.items()}, "+.1f")

    def _share(self, part: Callable[[Turn], float], whole: Callable[[Turn], float]) -> Measure:
        return Measure({game: _ratio(each.turns, part, whole) for game, each in self.ledgers.items()}, ".0%")
