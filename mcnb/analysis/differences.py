"""The "why" of a move: what its playouts ended with, beside another move's on the same deals."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mcnb.analysis import say, statistics
from mcnb.core.game import View
from mcnb.core.text import Text, joined

NOTABLE = 0.1  # points, or units of a holding
MAX_ITEMS = 3


class Ledger(NamedTuple):
    """The end of one playout: the seat's score if the game ended there, and what the rivals have."""

    parts: dict[str, int]
    holdings: dict[str, int]
    totals: list[int]  # by seat

    @classmethod
    def of(cls, view: View, seat: int, state: Any) -> "Ledger":
        scores, holdings = (
            view.engine.scores(state),
            view.engine.search_model.holdings(state, seat, view.state),
        )
        return cls(scores[seat].parts, holdings, [score.total for score in scores])


class Differences(NamedTuple):
    """Mean differences. Those that are tiny, or within their interval, count as 0."""

    parts: dict[str, float]
    holdings: dict[str, float]
    totals: list[float]

    @classmethod
    def between(cls, these: Sequence[Ledger], those: Sequence[Ledger]) -> "Differences":
        pairs, first = list(zip(these, those, strict=False)), these[0]
        return cls(
            {part: _notable([a.parts[part] - b.parts[part] for a, b in pairs]) for part in first.parts},
            {key: _notable([a.holdings[key] - b.holdings[key] for a, b in pairs]) for key in first.holdings},
            [_notable([a.totals[n] - b.totals[n] for a, b in pairs]) for n in range(len(first.totals))],
        )

    def wording(self, view: View, this: Text | None, other: Text | None, *, is_last_round: bool) -> Text:
        """The seat's largest differences between two moves, then those of the rivals.

        Without titles, it goes on from a sentence that has put one move below the best.
        """
        search_model, names = view.engine.search_model, view.spoken_names
        own = [say("why.item", what=search_model.part_name(p), points=d) for p, d in _largest(self.parts)]
        changes = self.changed_holdings(view)
        scored = [
            say("why.scored", change=changes.pop(key), part=search_model.part_name(part))
            for key, part in search_model.scored_as.items()
            if key in changes
        ]
        totals = {seat: change for seat, change in enumerate(self.totals) if seat != view.seat}
        rivals = [say("why.item", what=names[seat], points=change) for seat, change in _largest(totals)]
        when = say("why.game-end") if is_last_round else _horizon(view)
        key = ("why.own" if own else "why.same") + ("" if this else "-untitled")
        return joined(
            " ",
            say(key, this=this, other=other, when=when, items=own),
            *scored,
            say("why.holdings", items=list(changes.values())) if changes else None,
            say("why.rivals", items=rivals) if rivals else None,
        )

    def changed_holdings(self, view: View) -> dict[str, Text]:
        word = view.engine.search_model.holding_change
        return {key: word(key, change) for key, change in _largest(self.holdings)}


def last_round(view: View) -> int:
    """That the playouts reach, unless the game ends before."""
    return int(view.state.round + view.engine.search_model.horizon - 1)


def _horizon(view: View) -> Text:
    round = last_round(view)
    return say("why.round-end") if round == view.state.round else say("why.later", round=round)


def _notable(differences: Sequence[float]) -> float:
    estimate = statistics.mean(differences)
    return estimate.value if estimate.sign and abs(estimate.value) >= NOTABLE else 0.0


def _largest(changes: dict[Any, float]) -> list[tuple[Any, float]]:
    return sorted(((key, d) for key, d in changes.items() if d), key=lambda item: -abs(item[1]))[:MAX_ITEMS]
