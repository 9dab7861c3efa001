"""Whole games of bots, and what several games' ledgers say together. Each game gives one sample."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from mcnb.games.imperial.labs.ownership_and_control.handover import ENGINE
from mcnb.games.imperial.labs.ownership_and_control.ledger import Investment, Ledger, Turn, ledger
from mcnb.teach import Measure, events_of, quick, share

T = TypeVar("T")


class _Payouts(NamedTuple):
    paid_out: Callable[[Turn], int]  # to all investors
    kept: Callable[[Turn], int]  # by the government
    lost: Callable[[Turn], int] = lambda turn: 0  # to all investors; what it covers isn't


_PAYOUTS = {
    "interest": _Payouts(lambda turn: turn.paid_out - turn.bonus, lambda turn: turn.received - turn.bonus),
    "gross": _Payouts(attrgetter("paid_out"), attrgetter("received")),
    "net": _Payouts(
        attrgetter("paid_out"), lambda turn: turn.received - turn.spent - turn.covered, attrgetter("spent")
    ),
}
STAGES = tuple(_PAYOUTS)  # the interest alone, with the bonus, and after the government's own costs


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

    def debt_share(self, of: str = "net") -> Measure:
        """What the governments' `payout_share` would be, if payouts went by credit."""
        paid_out = _PAYOUTS[of].paid_out
        return self._share(lambda turn: turn.debt_share * paid_out(turn), paid_out)

    def payout_share(self, of: str = "net") -> Measure:
        payouts = _PAYOUTS[of]
        return self._share(payouts.kept, lambda turn: payouts.paid_out(turn) - payouts.lost(turn))

    def premium(self, of: str = "net") -> Measure:
        """The one share less the other, in percentage points."""
        gaps = self.payout_share(of).less(self.debt_share(of)).samples
        return Measure({game: [100 * gap for gap in each] for game, each in gaps.items()}, "+.1f")

    def _share(self, part: Callable[[Turn], float], whole: Callable[[Turn], float]) -> Measure:
        return Measure({game: _ratio(each.turns, part, whole) for game, each in self.ledgers.items()}, ".0%")


@lru_cache(maxsize=256)  # Ann's goal leaves the games as they are
def played(seed: int, players: int, has_bonus: bool) -> Ledger:
    start = quick.deal(ENGINE, seed, players, replace(ENGINE.printed_rules, tax_bonus=has_bonus))
    return ledger(start, events_of(quick.VETERAN, ENGINE, start))
