"""Whole games of bots, and what several games' ledgers say together. Each game gives one sample."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from mcnb.games.imperial.labs.ownership_and_control.handover import ENGINE
from mcnb.games.imperial.labs.ownership_and_control.ledger import Ledger, Turn, ledger
from mcnb.teach import Measure, events_of, quick, share

T = TypeVar("T")
_Amount = Callable[[Turn], int]


class _Payouts(NamedTuple):
    paid_out: _Amount  # to all investors
    kept: _Amount  # by the government
    lost: _Amount = lambda turn: 0  # to all investors; what it covers isn't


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
        chosen = {game: each.investments for game, each in self.ledgers.items()}
        for name, value in only.items():
            chosen = {
                game: [each for each in own if getattr(each, name) == value] for game, own in chosen.items()
            }
        samples = {game: _ratio(own, attrgetter(part), attrgetter("cost")) for game, own in chosen.items()}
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
        return self._shares[of][0]

    def payout_share(self, of: str = "net") -> Measure:
        return self._shares[of][1]

    def premium(self, of: str = "net") -> Measure:
        """The one share less the other, in percentage points."""
        gaps = self.payout_share(of).less(self.debt_share(of)).samples
        return Measure({game: [100 * gap for gap in each] for game, each in gaps.items()}, "+.1f")

    @cached_property
    def _shares(self) -> dict[str, tuple[Measure, Measure]]:
        """By stage: of the debt, and of the payouts."""
        return {stage: self._both_shares(*payouts) for stage, payouts in _PAYOUTS.items()}

    def _both_shares(self, paid_out: _Amount, kept: _Amount, lost: _Amount) -> tuple[Measure, Measure]:
        return (
            self._share(lambda turn: turn.debt_share * paid_out(turn), paid_out),
            self._share(kept, lambda turn: paid_out(turn) - lost(turn)),
        )

    def _share(self, part: Callable[[Turn], float], whole: Callable[[Turn], float]) -> Measure:
        return Measure({game: _ratio(each.turns, part, whole) for game, each in self.ledgers.items()}, ".0%")


@lru_cache(maxsize=256)  # Ann's goal leaves the games as they are
def played(seed: int, players: int, has_bonus: bool) -> Ledger:
    start = quick.deal(ENGINE, seed, players, replace(ENGINE.printed_rules, tax_bonus=has_bonus))
    return ledger(start, events_of(quick.VETERAN, ENGINE, start))
