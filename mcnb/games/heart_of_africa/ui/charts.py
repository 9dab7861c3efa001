"""Points, influence and prices over time; bids against what they brought; the pool's ins and outs."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from mcnb.core.own_rules.facts import RulePayment
from mcnb.core.text import Text, joined
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import AFRICA
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import word
from mcnb.games.heart_of_africa.ui.style import COLOURS, SEAT_LINES, SYMBOLS, say
from mcnb.ui import theme
from mcnb.ui.board import initials
from mcnb.ui.charts import (
    Margin,
    Spec,
    axis,
    chart,
    legend,
    marker,
    plain,
    points,
    segments,
    texts,
    timelines,
    told_apart,
)
from mcnb.ui.charts.timelines import Change, Series
from mcnb.ui.history import MaskedStep

TIMELINES = ("points", "influence", "prices")
CHARTS = (*TIMELINES, "bids", "pool")

_DASHES = ("solid", "dash", "dot", "dashdot", "longdash")  # prices often lie on top of each other
_SPREAD = 0.5  # so that a dot stays nearest to its own bid
_LETTER = 0.055  # the share of an axis that an initial takes up on a phone


def named_chart(
    masked_steps: Sequence[MaskedStep], name: str, lang: str, looked_at: MaskedStep | None = None
) -> Spec:
    if name in TIMELINES:
        return _timeline(masked_steps, name, lang, looked_at)
    return _bids(masked_steps, lang) if name == "bids" else _pool(masked_steps, lang)


def changes(masked_steps: Sequence[MaskedStep], name: str) -> list[Change]:
    """The moments at which that chart changes."""

    def measure(masked_step: MaskedStep) -> tuple[int, ...]:
        state: State = masked_step.table
        match name:
            case "prices":
                return tuple(state.prices.values())
            case "points":
                return tuple(state.points)
            case "influence" | "pool":
                return tuple(state.influence)
        return (state.round, isinstance(masked_step.event.fact, facts.Scored))

    return timelines.changes(masked_steps, name, measure)


def _timeline(masked_steps: Sequence[MaskedStep], name: str, lang: str, looked_at: MaskedStep | None) -> Spec:
    last: State = masked_steps[-1].table
    names = masked_steps[0].event.narrator.names
    if name == "prices":
        series = [
            Series(price_name(each), joined("", SYMBOLS[each]), COLOURS[each], dash)
            for each, dash in zip(last.prices, _DASHES, strict=False)
        ]
    else:
        series = [Series(*each) for each in zip(names, initials(names), SEAT_LINES, strict=False)]
    rounds = last.rules.round_limit or 5 * ceil(max(last.round, 1) / 5)
    goal = last.rules.target if name == "points" else None
    return timelines.step_chart(
        series, changes(masked_steps, name), last.round, rounds, lang, looked_at, goal
    )


def price_name(name: str) -> Text:
    return joined(" ", SYMBOLS[name], say("exchange.africa") if name == AFRICA else word(name))


def price_rows(masked_steps: Sequence[MaskedStep], lang: str) -> list[dict[str, Any]]:
    return [
        masked_step.row(lang) | masked_step.table.prices for masked_step, _ in changes(masked_steps, "prices")
    ]


def _bids(masked_steps: Sequence[MaskedStep], lang: str) -> Spec:
    """A point for each turn, with its player's initial unless another point lies on it."""
    names = masked_steps[0].event.narrator.names
    turns = [each for each, _ in changes(masked_steps, "bids") if isinstance(each.event.fact, facts.Scored)]
    across, traces = _side_by_side(turns), []
    bid_range = _reach([each.event.fact.winning_bid for each in turns])
    score_range = _reach([each.event.fact.tally.total for each in turns])

    def is_covered(turn: MaskedStep) -> bool:
        return any(
            (other.event.seat, other.index) > (turn.event.seat, turn.index)
            and abs(across[other.index] - across[turn.index]) < _LETTER * (bid_range[1] - bid_range[0])
            and abs(other.event.fact.tally.total - turn.event.fact.tally.total)
            < _LETTER * (score_range[1] - score_range[0])
            for other in turns
        )

    for seat, (name, initial) in enumerate(zip(names, initials(names), strict=True)):
        own = [each for each in turns if each.event.seat == seat]
        bids, scores = (
            [each.event.fact.winning_bid for each in own],
            [each.event.fact.tally.total for each in own],
        )
        told = [
            say("chart.bids.turn", round=each.event.round, name=name, bid=bid, score=score)
            for each, bid, score in zip(own, bids, scores, strict=True)
        ]
        letters = ["" if is_covered(each) else initial.text(lang) for each in own]
        traces.append(
            points(
                [across[each.index] for each in own],
                scores,
                name=name.text(lang),
                marker=marker(SEAT_LINES[seat], 17, opacity=0.85, is_outlined=True),
                texts=texts(letters, "#fff", size=10),
                hovers=[plain(text.text(lang), 42) for text in told],
                targets=[each.index for each in own],
                is_clipped=False,
            )
        )
    x, y = (
        axis(span, title=say(f"chart.bids.{key}").text(lang), title_gap=4, grid=True, zero=theme.GOLD)
        for key, span in (("bid", bid_range), ("score", score_range))
    )
    return chart(traces, x=x, y=y, margin=Margin(42, 8, 8, 38))


def _reach(values: Sequence[int]) -> list[int]:
    return [min([0, *values]) - 1, max([10, *values]) + 1]


def _side_by_side(turns: Sequence[MaskedStep]) -> dict[int, float]:
    """Each turn's bid, by its moment. Turns that cost and scored the same would hide each other."""
    alike: dict[tuple[int, int], list[int]] = {}
    for turn in turns:
        alike.setdefault((turn.event.fact.winning_bid, turn.event.fact.tally.total), []).append(turn.index)
    return {
        index: bid + _SPREAD * (2 * place + 1 - len(indices)) / len(indices)
        for (bid, _), indices in alike.items()
        for place, index in enumerate(indices)
    }


class Account(NamedTuple):
    """One player's dealings with the pool."""

    bids: int = 0
    actions: int = 0
    palavers: int = 0
    received: int = 0
    own: int = 0  # paid in by own rules


def accounts(masked_steps: Sequence[MaskedStep]) -> list[Account]:
    """By seat. A stake that a retreat hands to the rival never passes through the pool."""
    books = [dict.fromkeys(Account._fields, 0) for _ in masked_steps[0].table.influence]
    for masked_step, influence in changes(masked_steps, "pool")[1:]:
        assert masked_step.previous
        before: State = masked_step.previous.table
        if masked_step.table.pool == before.pool:
            continue
        for book, now, earlier in zip(books, influence, before.influence, strict=True):
            book["received" if now > earlier else _purpose(masked_step.event.fact)] += abs(now - earlier)
    return [Account(**book) for book in books]


def _purpose(fact: Any) -> str:
    if isinstance(fact, RulePayment):
        return "own"
    return "bids" if isinstance(fact, facts.Sold) else "actions" if hasattr(fact, "cost") else "palavers"


_ACCOUNT_LOOKS = {
    "bids": ("#4d3a80", ""),
    "actions": ("#9a84cc", "/"),
    "palavers": ("#d6c9f0", "."),
    "own": ("#b8862b", "x"),
    "received": ("#3f8f6e", ""),
}


def _pool(masked_steps: Sequence[MaskedStep], lang: str) -> Spec:
    """What each player paid in goes to the left, and what they were given to the right."""
    names = [name.text(lang) for name in masked_steps[0].event.narrator.names]
    books, traces = accounts(masked_steps), []
    for part, (colour, pattern) in _ACCOUNT_LOOKS.items():
        amounts, label = [getattr(book, part) for book in books], say(f"chart.pool.{part}").text(lang)
        if part == "own" and not any(amounts):
            continue
        traces.append(
            segments(
                [amount if part == "received" else -amount for amount in amounts],
                colour,
                pattern=pattern,
                name=label,
                captions=[str(amount or "") for amount in amounts],
                hovers=[plain(f"{name}, {label}: {n}") for name, n in zip(names, amounts, strict=True)],
            )
        )
    reach = [
        -max(5, *(sum(book) - book.received for book in books)),
        max(5, *(book.received for book in books)),
    ]
    return chart(
        traces,
        x=axis(reach, zero=theme.GOLD, showticklabels=False),
        y=axis(names=[f"{name} " for name in told_apart(names, 8)], makes_room=True, autorange="reversed"),
        legend=legend(),
        margin=Margin(8, 4, 4, 4),
        barmode="relative",
    )
