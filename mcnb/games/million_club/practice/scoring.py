"""Tasks on a finished table: one part of a player's score, the total, and the winner."""

from dataclasses import replace
from functools import partial

from mcnb.core.text import Text
from mcnb.course.lessons.steps import (
    Choose,
    EventFilter,
    Outcome,
    Position,
    Predict,
    Reader,
    Reading,
    Value,
    prepare,
)
from mcnb.games.million_club.engine import facts, rulebook, scoring, words
from mcnb.games.million_club.engine.components import REGIONS
from mcnb.games.million_club.engine.interface import MillionClub
from mcnb.games.million_club.engine.narration import colonies_text
from mcnb.games.million_club.engine.workings import workings
from mcnb.games.million_club.lessons import points
from mcnb.games.million_club.lessons.readings import NOBODY
from mcnb.games.million_club.lessons.words import POINTS
from mcnb.games.million_club.practice.tables import PRINTED, Source, drill, state_of, with_player
from mcnb.games.million_club.practice.words import say

_NOTHING = 0.2  # the share that is kept of the tasks whose answer is 0
_LARGEST_GAP = 4  # in points, that is made up for with cash to bring about a tie


def _finished(source: Source) -> tuple[Position, int]:
    """The bots' last table, and a seat. Bots seldom collect regions, so it may be helped to a set or two."""
    random, position = source.random, source.end
    seat, sets = random.randrange(len(position["players"])), random.choice((0, 0, 1, 1, 2))
    own, left = position["players"][seat], state_of(prepare(position)).unowned("colonies")
    missing = [each for each in REGIONS for _ in range(min(sets - own["colonies"].count(each), left[each]))]
    random.shuffle(missing)
    colonies = [*own["colonies"], *missing[random.choice((0, 0, 1)) :]]
    return with_player(position, seat, colonies=colonies, cash=own["cash"] + random.randrange(8)), seat


def _part(part: str, source: Source) -> Predict | None:
    position, seat = _finished(source)
    if not scoring.parts(state_of(prepare(position)), seat)[part] and source.random.random() > _NOTHING:
        return None
    return Predict(
        position=position,
        seat=seat,
        text=say("scoring.text", name=MillionClub.seat_names[seat]),
        question=say("scoring.question", part=words.say(f"part.{part}")),
        hint=words.say(f"rule.{scoring.PARTS[part]}", **rulebook.numbers(PRINTED)),
        until=EventFilter(facts.Scored, fields={"part": part}),
        measure=_points,
        unit=POINTS,
        rules=(scoring.PARTS[part],),
        marks=_holdings(seat),
        face_up=True,
        aid="sheet",
    )


def _holdings(seat: int) -> tuple[str, ...]:
    return f"cards {seat}", f"colonies {seat}", f"cash {seat}"


def _points(outcome: Outcome) -> Reading:
    """Where there are none, the score sheet's own working says what is lacking."""
    reading = _MEASURES[outcome.event.fact.part](outcome)
    if reading.value:
        return reading
    working = next(each for each in workings(outcome.after, outcome.seat) if each.rule == outcome.event.rule)
    return replace(reading, why=working.why)


def _colonies(outcome: Outcome) -> Reading:
    own, total = outcome.after.colonies[outcome.seat], outcome.event.fact.points[outcome.seat]
    why = say("scoring.colonies", colonies=colonies_text(own), points=total)
    return Reading(total, why, {len(set(own)): say("scoring.slip.regions")})


def _total(source: Source) -> Predict:
    position, seat = _finished(source)
    return Predict(
        position=position,
        seat=seat,
        text=say("scoring.text", name=MillionClub.seat_names[seat]),
        question=say("total.question"),
        hint=say("total.hint"),
        since=EventFilter(facts.Scored),
        until=EventFilter(facts.Finished),
        measure=points.total,
        unit=POINTS,
        rules=("MC-9.8",),
        marks=_holdings(seat),
        face_up=True,
        aid="sheet",
    )


def _tie_break(source: Source) -> Choose | None:
    """The runner-up is given the cash to draw level, or to stay one point short."""
    random, (position, _) = source.random, _finished(source)
    state = state_of(prepare(position))
    totals, rate = [score.total for score in scoring.scores(state)], state.rules.cash_per_point
    first, second = sorted(range(state.players), key=lambda seat: -totals[seat])[:2]
    if (gap := totals[first] - totals[second]) > _LARGEST_GAP:
        return None
    wealth = max(state.cash[second] // rate + gap - random.choice((0, 0, 0, 1)), 0)
    choices: dict[Value, Text] = dict(enumerate(MillionClub.seat_names[: state.players]))
    return Choose(
        position=with_player(position, second, cash=wealth * rate + random.randrange(rate)),
        question=say("winner.question"),
        hint=say("winner.hint"),
        until=EventFilter(facts.Finished),
        measure=_winner,
        choices=choices | {NOBODY: say("winner.shared")},
        rules=("MC-9.8",),
        face_up=True,
        aid="sheet",
    )


def _winner(outcome: Outcome) -> Reading:
    reading, totals = points.winner(outcome), outcome.event.fact.totals
    if totals.count(max(totals)) > 1:
        return reading
    why = say("winner.clear", name=outcome.names[int(reading.value)], total=max(totals))
    return Reading(reading.value, why, {**reading.slips, NOBODY: say("winner.slip.no-tie")})


_MEASURES: dict[str, Reader] = {
    "industries": points.industries,
    "market_leader": points.market_leader,
    "consortium": points.consortium,
    "colonies": _colonies,
    "dominance": points.dominance,
    "globalisation": points.globalisation,
    "wealth": points.wealth,
}

DRILLS = (
    *(drill(part, (rule,), partial(_part, part)) for part, rule in scoring.PARTS.items()),
    drill("total", ("MC-9.8",), _total),
    drill("tie-break", ("MC-9.8",), _tie_break),
)
