"""Measures for predictions: the answer in the engine's events, its arithmetic, and the likely slips."""

from collections.abc import Sequence

from mcnb.core.events import HIDDEN, Event
from mcnb.core.text import say as core_say
from mcnb.games.million_club.engine import facts, words
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.lessons.words import say
from mcnb.teach import Outcome, Reader, Reading, Text, Value

NOBODY = "nobody"


def headline(event: Event) -> Text:
    return core_say("sentence", text=event.story.headline)


def pawn_counts(counts: Sequence[int], names: Sequence[Text]) -> list[Text]:
    pairs = zip(names, counts, strict=True)
    return [words.say("name-number", name=name, number=count) for name, count in pairs if count]


def acting_disc(outcome: Outcome) -> Reading:
    disc = outcome.event.phase
    return Reading(disc, say("reading.disc", disc=word(disc)))


def start_player(outcome: Outcome) -> Reading:
    began, round = outcome.event.fact, outcome.event.round
    why = say("reading.start", name=outcome.names[began.start_player], round=round, disc=word(began.closed))
    return Reading(began.start_player, why)


def withdrawals(outcome: Outcome) -> Reading:
    values = [each.fact.industry.value for each in outcome.events if isinstance(each.fact, facts.Withdrew)]
    slips: dict[Value, Text] = {sum(values) - len(values): say("slip.value-before")}
    if len(values) == 1:
        name = outcome.names[outcome.event.seat or 0]
        why = say("reading.withdrawal", name=name, value=values[0], after=values[0] - 1)
        return Reading(values[0], why, slips)
    slips[values[0] * len(values)] = say("slip.falls-between")
    return Reading(sum(values), say("reading.withdrawals", values=values, total=sum(values)), slips)


def developed_value(outcome: Outcome) -> Reading:
    card = outcome.event.fact.industry.turned(+1)
    why = say("goal.best-card", level=card.level, coins=card.increases, value=card.value)
    return Reading(card.value, why, {card.level: say("slip.coin")})


def price_of(type: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        values = [[card.value for card in own if card.type == type] for own in outcome.after.industries]
        price, terms = outcome.after.prices[type], [value for own in values for value in own]
        slips = {
            sum(values[outcome.seat]): say("slip.only-own"),
            len(terms): say("slip.values-not-cards"),
            outcome.before.prices[type]: say("slip.old-price"),
        }
        return Reading(price, say("reading.price", type=word(type), values=terms, price=price), slips)

    return measure


def payout_sum(margins: Sequence[facts.Margin]) -> Text:
    """One sentence, however many pawns there are."""
    pawns = [margin for margin in margins for _ in range(margin.pawns)]
    total = sum(margin.each for margin in pawns)
    if len(pawns) > 1:
        terms = [say("reading.term", price=each.price, cost=each.supplier_price) for each in pawns]
        return say("reading.margins", terms=terms, total=total)
    sector, price, supplier, cost, _ = pawns[0]
    return say(
        "reading.margin", sector=word(sector), price=price, supplier=word(supplier), cost=cost, total=total
    )


def payout(outcome: Outcome) -> Reading:
    margins, amount, _ = outcome.event.fact
    state, first = outcome.after, margins[0]
    backwards = sum(
        each.pawns * (each.price - state.prices[state.rules.customer(each.sector)]) for each in margins
    )
    slips: dict[Value, Text] = {
        backwards: say("slip.supplier", sector=word(first.sector), supplier=word(first.supplier)),
        sum(each.pawns * each.price for each in margins): say("slip.no-cost"),
        -amount: say("slip.sign"),
    }
    if sum(each.pawns for each in margins) > 1:
        slips |= {each.each: say("slip.one-pawn") for each in margins}
    return Reading(amount, payout_sum(margins), slips)


def debt_forgiven(outcome: Outcome) -> Reading:
    owed, paid = outcome.event.fact
    slips: dict[Value, Text] = {
        owed: say("slip.pays-all"),
        paid: say("slip.paid"),
        0: say("slip.both-lose"),
    }
    return Reading(owed - paid, _debt(owed, paid), slips)


def debt_paid(outcome: Outcome) -> Reading:
    owed, paid = outcome.event.fact
    return Reading(paid, _debt(owed, paid), {owed: say("slip.owed", owed=owed), 0: say("slip.pays-all")})


def _debt(owed: int, paid: int) -> Text:
    return say("reading.debt", owed=owed, paid=paid, rest=owed - paid)


def cards_drawn(outcome: Outcome) -> Reading:
    drew = outcome.event.fact
    why = say("reading.drawn", pawns=drew.pawns, count=len(drew.cards))
    return Reading(len(drew.cards), why, {drew.pawns: say("slip.plus-one"), 2: say("slip.all-pawns")})


def cards_offered(outcome: Outcome) -> Reading:
    drawn, left = len(outcome.events[0].fact.cards), len(outcome.event.fact.hand)
    why = say("reading.offered", drawn=drawn, taken=drawn - left, left=left)
    return Reading(left, why, {drawn: say("slip.first-hand"), left - 1: say("slip.plus-one")})


def cards_gained(outcome: Outcome) -> Reading:
    """In a draft, with its privilege."""
    own = [each.fact for each in outcome.events if each.seat == outcome.seat]
    count = sum(isinstance(fact, facts.Took | facts.Machiavelli) for fact in own)
    pawns = outcome.after.pawn_counts(outcome.event.phase)[outcome.seat]
    why = say("reading.gained", pawns=pawns, extra=count - pawns, count=count)
    return Reading(count, why, {pawns: say("slip.privilege-card"), count + 1: say("slip.one-a-pawn")})


def purchase_seen(outcome: Outcome) -> Reading:
    """What the learner sees of a rival's colony purchase."""
    seen = outcome.event.seen_by(outcome.seat)
    why = say("reading.seen", event=seen.story.headline)
    slips: dict[Value, Text] = {"region": say("slip.face-down"), "nothing": say("slip.open-payment")}
    return Reading("purchase" if seen.fact.card == HIDDEN else "region", why, slips)


def rotations(outcome: Outcome) -> Reading:
    _, own, pawns, _ = outcome.event.fact
    slips: dict[Value, Text] = {
        own: say("slip.sector-count"),
        own * own: say("slip.rivals-count"),
        pawns: say("slip.one-pawn"),
    }
    return Reading(own * pawns, say("reading.rotations", own=own, pawns=pawns, total=own * pawns), slips)


def privilege(outcome: Outcome) -> Reading:
    holder, (disc, counts) = outcome.event.seat, outcome.event.fact
    slips: dict[Value, Text] = {
        seat: say("slip.not-alone" if count else "slip.no-pawn", name=outcome.names[seat], disc=word(disc))
        for seat, count in enumerate(counts)
    }
    listed = pawn_counts(counts, outcome.names)
    if holder is None:
        return Reading(NOBODY, say("reading.tie", counts=listed), slips)
    return Reading(holder, say("reading.holder", counts=listed, name=outcome.names[holder]), slips)


def takeover_cost(outcome: Outcome) -> Reading:
    _, card, factor = outcome.event.fact
    why = say("reading.takeover", factor=factor, value=card.value, cost=factor * card.value)
    slips: dict[Value, Text] = {
        factor * card.level: say("slip.coin"),
        card.value: say("slip.factor", factor=factor),
    }
    return Reading(factor * card.value, why, slips)


def cash_of(seat: int) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        before, after = outcome.before.cash[seat], outcome.after.cash[seat]
        key = "reading.richer" if after > before else "reading.poorer"
        why = say(key, name=outcome.names[seat], before=before, change=abs(after - before), after=after)
        slips: dict[Value, Text] = {abs(after - before): say("slip.change"), before: say("slip.old-cash")}
        return Reading(after, why, slips)

    return measure


def starting_cash(outcome: Outcome) -> Reading:
    cash, usual = outcome.event.fact.cash, outcome.after.rules.start_cash
    why = say("reading.starting-cash", usual=usual, extra=cash - usual, cash=cash)
    return Reading(cash, why, {usual: say("slip.usual-cash")})
