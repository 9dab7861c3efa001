"""The "why" of a move: what its playouts ended the round with, beside another move's on the same deals."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mcnb.analysis import statistics
from mcnb.analysis.words import say
from mcnb.core.text import Text, joined
from mcnb.core.view import View

NOTABLE = 0.1  # points or millions
MAX_ITEMS = 3


class Ledger(NamedTuple):
    """The end of one playout: the seat's score if the game ended there, and what the rivals have."""

    parts: dict[str, int]
    cash: int
    totals: list[int]  # by seat

    @classmethod
    def of(cls, view: View, seat: int, state: Any) -> "Ledger":
        scores = view.engine.scores(state)
        return cls(scores[seat].parts, view.engine.intuition.cash(state)[seat], [s.total for s in scores])


class Differences(NamedTuple):
    """Mean differences. Those that are tiny, or within their interval, count as 0."""

    parts: dict[str, float]
    cash: float
    totals: list[float]

    @classmethod
    def between(cls, these: Sequence[Ledger], those: Sequence[Ledger]) -> "Differences":
        pairs = list(zip(these, those, strict=False))
        return cls(
            {part: _notable([a.parts[part] - b.parts[part] for a, b in pairs]) for part in these[0].parts},
            _notable([a.cash - b.cash for a, b in pairs]),
            [_notable([a.totals[n] - b.totals[n] for a, b in pairs]) for n in range(len(these[0].totals))],
        )

    def wording(self, view: View, this: Text, other: Text, *, is_last_round: bool) -> Text:
        """The seat's largest differences between two moves, then those of the rivals."""
        intuition, names = view.engine.intuition, view.spoken_names
        own = [say("why.item", what=intuition.part_name(p), points=d) for p, d in _largest(self.parts)]
        cash, part = intuition.cash_change(self.cash), intuition.part_name(intuition.cash_part)
        totals = {seat: change for seat, change in enumerate(self.totals) if seat != view.seat}
        rivals = [say("why.item", what=names[seat], points=change) for seat, change in _largest(totals)]
        when = say("why.game-end" if is_last_round else "why.round-end")
        return joined(
            " ",
            say("why.own" if own else "why.same", this=this, other=other, when=when, items=own),
            say("why.cash", cash=cash, part=part) if self.cash else None,
            say("why.rivals", items=rivals) if rivals else None,
        )


def _notable(differences: Sequence[float]) -> float:
    estimate = statistics.mean(differences)
    return estimate.value if estimate.sign and abs(estimate.value) >= NOTABLE else 0.0


def _largest(changes: dict[Any, float]) -> list[tuple[Any, float]]:
    return sorted(((key, d) for key, d in changes.items() if d), key=lambda item: -abs(item[1]))[:MAX_ITEMS]
