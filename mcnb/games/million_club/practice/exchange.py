"""Tasks on the Exchange. All payouts are asked in the same words, so that these don't hint at the answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from mcnb.core.text import Text, joined
from mcnb.course.lessons.steps import EventFilter, Outcome, Predict, Reading, Value, prepare
from mcnb.course.practice import Drill
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import PAWNS, TYPES
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.lessons import readings
from mcnb.games.million_club.lessons.words import MILLIONS
from mcnb.games.million_club.practice.tables import (
    PRINTED,
    Source,
    drill,
    rounds_with,
    state_of,
    up_to,
    with_player,
)
from mcnb.games.million_club.practice.words import say

# Says whether a task fits, from what each of the learner's pawns earns and how much debt is forgiven.
Fits = Callable[[Sequence[int], int], bool]


def _payout(pawns: int, fits: Fits, source: Source, *, is_poor: bool = False) -> Predict | None:
    """The learner is the start player, since a rival who was paid first would show the answer."""
    random, start = source.random, source.start(rounds_with("exchange"))
    seat = state_of(prepare(start)).start_player
    if is_poor:
        start = with_player(start, seat, cash=random.randint(1, 6))
    places = [f"exchange {sector}" for sector in random.choices(TYPES, k=pawns)]
    places += [disc for disc in ("colonies", "industries") if disc != PRINTED.closed_disc(start["round"])]
    event_filter = EventFilter(facts.Payout, seat)
    position, payout = up_to(event_filter, start, {seat: [f"place {place}" for place in places[:PAWNS]]})
    earnings = [margin.each for margin in payout.margins for _ in range(margin.pawns)]
    if not (payout.amount and fits(earnings, payout.amount - sum(earnings))):
        return None
    return Predict(
        position=position,
        seat=seat,
        question=say("exchange.question"),
        hint=say("exchange.hint"),
        until=event_filter,
        measure=_change_in_cash,
        unit=MILLIONS,
        rules=("MC-7.2",),
        marks=tuple(f"exchange {margin.sector}" for margin in payout.margins),
        hidden_parts=("margins",),
        aid="cycle",
    )


def _change_in_cash(outcome: Outcome) -> Reading:
    margins, amount, _ = outcome.event.fact
    due = sum(margin.each * margin.pawns for margin in margins)
    if due == amount:
        return readings.payout(outcome)
    why = joined(" ", readings.payout_sum(margins), say("exchange.forgiven", cash=-amount, rest=amount - due))
    slips: dict[Value, Text] = {
        0: say("exchange.slip.nothing"),
        -amount: say("exchange.slip.minus"),
        due: say("exchange.slip.due"),
    }
    return Reading(amount, why, slips)


def _price(source: Source) -> Predict | None:
    step = _payout(1, lambda earnings, forgiven: True, source)
    if step is None:
        return None
    type = source.random.choice(TYPES)
    cards = [card for own in state_of(prepare(step.position)).industries for card in own if card.type == type]
    if not 3 <= len(cards) <= 8:
        return None
    return replace(
        step,
        question=say("price.question", type=word(type)),
        hint=say("price.hint"),
        measure=readings.price_of(type),
        unit=None,
        marks=(),
        hidden_parts=("prices", "margins"),
    )


def _margins(name: str, pawns: int, fits: Fits) -> Drill:
    return drill(name, ("MC-7.2",), partial(_payout, pawns, fits), uses=("MC-7.1", "MC-3.4"))


DRILLS = (
    _margins("gain", 1, lambda each, _: len(each) == 1 and each[0] > 0),
    _margins("loss", 1, lambda each, debt: max(each) < 0 and not debt),
    _margins("two-pawns", 2, lambda each, debt: each[0] * each[1] > 0 and not debt),
    _margins("netting", 2, lambda each, debt: min(each) < 0 < max(each) and not debt),
    drill("debt", ("MC-7.3",), partial(_payout, 2, lambda _, debt: debt > 0, is_poor=True)),
    drill("price", ("MC-2.3",), _price, uses=("MC-2.1",)),
)
