"""Measures for a finished table: the learner's points in each part, and who wins."""

from collections.abc import Sequence

from mcnb.games.million_club.engine import facts, scoring, words
from mcnb.games.million_club.engine.components import REGIONS, TYPES
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.lessons.readings import NOBODY
from mcnb.games.million_club.lessons.words import say
from mcnb.teach import Outcome, Reading, Text, Value

Slips = dict[Value, Text]


def industries(outcome: Outcome) -> Reading:
    cards, points = outcome.after.industries[outcome.seat], _points(outcome)
    slips: Slips = {
        len(cards): say("slip.values-not-cards"),
        sum(card.level for card in cards): say("slip.coin"),
    }
    return Reading(points, say("points.sum", terms=[card.value for card in cards], points=points), slips)


def market_leader(outcome: Outcome) -> Reading:
    reading = _majorities(outcome, scoring.industry_types(outcome.after), TYPES)
    led = scoring.majorities(scoring.industry_types(outcome.after), TYPES, outcome.seat)
    value = sum(card.value for card in outcome.after.industries[outcome.seat] if card.type in led)
    return Reading(reading.value, reading.why, {value: say("slip.cards-not-values"), **reading.slips})


def dominance(outcome: Outcome) -> Reading:
    return _majorities(outcome, outcome.after.colonies, REGIONS)


def consortium(outcome: Outcome) -> Reading:
    return _sets(outcome, scoring.industry_types(outcome.after)[outcome.seat], TYPES)


def globalisation(outcome: Outcome) -> Reading:
    return _sets(outcome, outcome.after.colonies[outcome.seat], REGIONS)


def wealth(outcome: Outcome) -> Reading:
    scored, points = outcome.event.fact, _points(outcome)
    cash, rate = scored.cash[outcome.seat], scored.cash_per_point
    why = say("points.wealth", cash=cash, rate=rate, points=points, rest=cash - rate * points)
    return Reading(points, why, {points + 1: say("slip.round-down")})


def winner(outcome: Outcome) -> Reading:
    totals, cash, ranks = outcome.event.fact[:3]
    names, best = outcome.names, max(totals)
    tied = [seat for seat, total in enumerate(totals) if total == best]
    slips: Slips = {
        seat: say("slip.tied" if seat in tied else "slip.behind", name=names[seat], total=total)
        for seat, total in enumerate(totals)
    }
    slips[NOBODY] = say("slip.shared")
    purses = [words.say("name-number", name=names[seat], number=cash[seat]) for seat in tied]
    why = say("points.winner", total=best, cash=purses)
    return Reading(ranks.index(1) if ranks.count(1) == 1 else NOBODY, why, slips)


def total(outcome: Outcome) -> Reading:
    scored = [each.fact for each in outcome.events if isinstance(each.fact, facts.Scored)]
    parts = {each.part: each.points[outcome.seat] for each in scored}
    points = outcome.event.fact.totals[outcome.seat]
    slips: Slips = {}
    for missing in set(parts.values()) - {0}:
        suspects = [words.say(f"part.{part}") for part in parts if parts[part] == missing]
        slips[points - missing] = say("slip.left-out", parts=suspects)
    return Reading(points, say("points.sum", terms=list(parts.values()), points=points), slips)


def _points(outcome: Outcome) -> int:
    return int(outcome.event.fact.points[outcome.seat])


def _majorities(outcome: Outcome, cards: scoring.Cards, kinds: Sequence[str]) -> Reading:
    own, points = cards[outcome.seat], _points(outcome)
    led = scoring.majorities(cards, kinds, outcome.seat)
    tied = [k for k in kinds if k not in led and 0 < own.count(k) == max(each.count(k) for each in cards)]
    slips: Slips = {len(led): say("slip.a-card"), 2 * points: say("slip.only-extra")}
    if tied:
        slips[points + sum(map(own.count, tied))] = say("slip.tie", kinds=[word(kind) for kind in tied])
    leads = [words.say("times", what=word(kind), count=count) for kind, count in led.items()]
    return Reading(points, say("points.majorities", leads=leads, points=points), slips)


def _sets(outcome: Outcome, own: Sequence[str], kinds: Sequence[str]) -> Reading:
    sets, each, points = scoring.full_sets(own, kinds), scoring.SET_POINTS, _points(outcome)
    slips: Slips = {sets: say("slip.a-set", each=each), points + each: say("slip.full-sets")}
    if sets > 1:
        slips[each] = say("slip.every-set")
    return Reading(points, say("points.sets", sets=sets, each=each, points=points), slips)
