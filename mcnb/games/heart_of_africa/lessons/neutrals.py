"""The lesson on palavers with neutrals, and the bag of stones."""

from mcnb.games.heart_of_africa.engine import facts, odds, words
from mcnb.games.heart_of_africa.engine.rules import neutrals
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.lessons.outcomes import scores
from mcnb.games.heart_of_africa.lessons.words import POINTS, STONES, lesson, reading, say, wording
from mcnb.games.heart_of_africa.tables import YOU, acting, player
from mcnb.teach import EventFilter, Outcome, Play, Predict, Reading, after


def _most_neutrals(outcome: Outcome) -> Reading:
    if not (faced := outcome.found(facts.FacedNeutrals)):
        return Reading(0, say("faced.not"))
    return Reading(faced.neutrals, say("faced", **faced._asdict() | {"region": faced.region.name}))


def _draws(outcome: Outcome) -> Reading:
    drew: facts.DrewStone = outcome.event.fact
    state: State = outcome.after
    region = state.under_way.region
    sides = {"traders": state.traders[outcome.seat][region], "neutrals": state.neutrals[region]}
    return reading("draws", 1 + drew.redraws, {"first": drew.redraws}, redraws=drew.redraws, **sides)


def _keeps_reputation(outcome: Outcome) -> Reading:
    if refused := outcome.found(facts.Refused):
        return Reading(False, say("refused", before=refused.before, after=refused.after))
    return Reading(True, say("redrawn", stone=words.stone(outcome.event.fact.stone)))


def _points_gained(outcome: Outcome) -> Reading:
    before, now = scores(outcome, outcome.seat)
    return reading("cleared", now - before, {"one": 1}, before=before, now=now)


def _winning_stones(outcome: Outcome) -> Reading:
    state: State = outcome.before
    region = state.under_way.region
    chances = odds.odds(state, region)
    payable = sum(
        neutrals.can_pay(state, outcome.seat, region, stone) for stone in neutrals.bag(state, region)
    )
    return reading(
        "odds", chances.winning, {"payable": payable}, stones=chances.stones, win=float(chances.win)
    )


_RIVALS = player(14, 16, {"cape": 5}), player(12, 18, {"swahili-coast": 5})
_CHOICE = after(
    acting(
        player(9, 2, {"lake-chad": 4, "niger-bend": 1, "upper-nile": 1}),
        *_RIVALS,
        neutrals={"lake-chad": 2, "upper-nile": 3},
        stones=[{"influence": 3}, {"traders": 1, "influence": 1}],
        round=7,
    ),
    "done",
)
_DRAWN = after(_CHOICE, "palaver lake-chad")

NEUTRALS = lesson(
    "africa-neutrals",
    Play(
        **wording("africa-neutrals.choose"),
        position=_CHOICE,
        measure=_most_neutrals,
        rules=("HA-8.1",),
        mentions=("HA-9.2",),
        marks=("turn",),
    ),
    Play(
        **wording("africa-neutrals.redraw"),
        position=_DRAWN,
        measure=_keeps_reputation,
        rules=("HA-8.4",),
        mentions=("HA-8.2",),
        marks=("palaver", f"player {YOU}"),
    ),
    Predict(
        **wording("africa-neutrals.win"),
        position=after(_DRAWN, "redraw"),
        script=("pay", "send hoggar"),
        until=EventFilter(facts.Sent),
        measure=_points_gained,
        unit=POINTS,
        rules=("HA-8.3",),
        marks=("region lake-chad",),
    ),
    Predict(
        **wording("africa-neutrals.draws"),
        position=after(
            acting(player(9, 3, {"upper-nile": 6}), *_RIVALS, neutrals={"upper-nile": 3}, round=7),
            "done",
            "palaver upper-nile",
        ),
        until=EventFilter(facts.DrewStone),
        measure=_draws,
        unit=STONES,
        rules=("HA-8.2",),
        marks=("region upper-nile",),
        hidden_parts=("odds",),
    ),
    Predict(
        **wording("africa-neutrals.odds"),
        position=after(
            acting(
                player(9, 1, {"niger-bend": 1, "niger-delta": 4}),
                *_RIVALS,
                stones=[{"influence": 1}],
                round=7,
            ),
            "done",
            "palaver niger-bend",
        ),
        until=EventFilter(facts.DrewStone),
        measure=_winning_stones,
        unit=STONES,
        rules=("HA-8.3",),
        marks=("palaver",),
        hidden_parts=("odds",),
    ),
)
