"""Scores and ranks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Score:
    """One player's points. `estimate` is true when they rest on cards or cash that were guessed."""

    parts: dict[str, int]
    rank: int
    estimate: bool = False

    @classmethod
    def ranked(cls, parts: Iterable[dict[str, int]]) -> list["Score"]:
        """From each seat's points by part. The highest total wins, and equal totals share a place."""
        seats = list(parts)
        return [cls(*each) for each in zip(seats, ranks([sum(own.values()) for own in seats]), strict=True)]

    @property
    def total(self) -> int:
        return sum(self.parts.values())

    def __repr__(self) -> str:
        estimate = ", estimate=True" if self.estimate else ""
        return f"Score(total={self.total}, rank={self.rank}, parts={self.parts}{estimate})"


def ranks(results: Sequence[Any]) -> list[int]:
    """For each result, 1 plus the number of better ones: equal results share a place (1, 1, 3)."""
    best_first = sorted(results, reverse=True)
    return [1 + best_first.index(result) for result in results]


def win_shares(scores: Sequence[Score]) -> list[float]:
    """By seat: 1 for the winner, or an equal part of it for each who shares the first place."""
    firsts = [score.rank == 1 for score in scores]
    return [is_first / sum(firsts) for is_first in firsts]
