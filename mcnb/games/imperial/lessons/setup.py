"""The extra lesson on the two set-ups and a nation's first turn."""

from mcnb.games.imperial import SPEC
from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import MAIN_BOND, MINOR_BOND, NATIONS, RONDEL
from mcnb.games.imperial.engine.interface import Imperial
from mcnb.games.imperial.engine.state import NOBODY
from mcnb.games.imperial.engine.words import space, word
from mcnb.games.imperial.lessons.outcomes import amount
from mcnb.games.imperial.lessons.tables import ANN
from mcnb.games.imperial.lessons.words import MILLIONS, lesson, reading, say, wording
from mcnb.teach import Choose, EventFilter, Outcome, Play, Predict, Reading, Text, Value, after

# The cards are Russia, India, Europe and China, from Ann to Di.
_DEALT = {"game": SPEC.name, "players": 4, "seed": 23}
_PLAYERS: dict[Value, Text] = dict(enumerate(Imperial.seat_names[:4]))
_DRAFT = {"game": SPEC.name, "players": 3, "seed": 3, "rules": {"draft": True}}


def _cash_left(outcome: Outcome) -> Reading:
    dealt: facts.CardDealt = outcome.event.fact
    before, paid = outcome.before.cash[outcome.seat], amount(dealt.payments)
    slips = {"paid": paid, "one": before - MAIN_BOND}
    return reading("dealt", before - paid, slips, before=before, main=MAIN_BOND, minor=MINOR_BOND)


def _first_government(outcome: Outcome) -> Reading:
    formed: facts.GovernmentFormed = outcome.event.fact
    seat = outcome.after.government[formed.nation]
    why = say("minor", name=outcome.names[seat], nation=word(formed.nation), credit=formed.credits[seat])
    return Reading(seat, why, {NOBODY: say("minor.nobody")})


def _card_holder(outcome: Outcome) -> Reading:
    seat, government = outcome.after.investor, outcome.after.government[NATIONS[0]]
    why = say("card", name=outcome.names[seat], government=outcome.names[government])
    return Reading(seat, why, {government: say("card.government")})


def _begins_with_production(outcome: Outcome) -> Reading:
    moved: facts.Advanced = outcome.event.fact
    is_right = RONDEL[moved.space] == "production"
    return Reading(is_right, say("start" if is_right else "start.other", space=space(moved.space)))


def _cheapest_top_bid(outcome: Outcome) -> Reading:
    """The cash that is left, or less than any if the bid is not the highest."""
    highest = max(outcome.before.credits(NATIONS[0]))
    bought = outcome.found(facts.Invested)
    if not bought or bought.credit < highest:
        return Reading(-1, say("bid.low", highest=highest))
    cash = outcome.after.cash[outcome.seat]
    return Reading(cash, say("bid", price=bought.price, highest=highest, cash=cash))


SETUP = lesson(
    "imperial-setup",
    Predict(
        **wording("imperial-setup.cash"),
        position=_DEALT,
        until=EventFilter(facts.CardDealt, ANN),
        measure=_cash_left,
        unit=MILLIONS,
        rules=("IM-2.4",),
        mentions=("IM-2.2", "IM-2.3"),
        marks=("cash 0",),
    ),
    Choose(
        **wording("imperial-setup.govern"),
        position=_DEALT,
        until=EventFilter(facts.GovernmentFormed, fields={"nation": "usa"}),
        measure=_first_government,
        choices={**_PLAYERS, NOBODY: say("nobody")},
        rules=("IM-2.5",),
        marks=("bonds usa",),
    ),
    Choose(
        **wording("imperial-setup.card"),
        position=_DEALT,
        until=EventFilter(facts.InvestorCardTaken),
        measure=_card_holder,
        choices=_PLAYERS,
        rules=("IM-2.6",),
        marks=("government russia",),
    ),
    Play(
        **wording("imperial-setup.start"),
        position=_DEALT,
        measure=_begins_with_production,
        rules=("IM-3.3",),
        mentions=("IM-2.1",),
        marks=("nation russia",),
    ),
    Play(
        **wording("imperial-setup.draft"),
        position=after(_DRAFT, "buy russia 4", "buy russia 9"),
        measure=_cheapest_top_bid,
        rules=("IM-2.7",),
        marks=("bonds russia",),
    ),
)
