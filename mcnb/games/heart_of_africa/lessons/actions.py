"""The lesson on what the winner of the auction does with the turn."""

from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import AFRICA
from mcnb.games.heart_of_africa.engine.words import word
from mcnb.games.heart_of_africa.lessons.outcomes import scores
from mcnb.games.heart_of_africa.lessons.words import INFLUENCE, lesson, reading, say, wording
from mcnb.games.heart_of_africa.tables import BLUE, YOU, acting, player, won
from mcnb.teach import Choose, EventFilter, Outcome, Play, Predict, Reading, after


def _costs_blue(outcome: Outcome) -> Reading:
    put: facts.NeutralPut = outcome.event.fact
    before, now = scores(outcome, BLUE)
    key = "nuisance" if now < before else "nuisance.missed"
    return Reading(now < before, say(key, region=put.region.name, before=before, now=now))


def _nears_the_heart(outcome: Outcome) -> Reading:
    if not (walked := outcome.found(facts.Walked)):
        return Reading(False, say("walked.not"))
    is_near = outcome.after.components.heart in walked.region.neighbours
    key = "walked.elsewhere" if not is_near else "walked.stopped" if walked.is_stopped else "walked"
    return Reading(is_near and not walked.is_stopped, say(key, region=walked.region.name))


def _builds_a_post(outcome: Outcome) -> Reading:
    if built := outcome.found(facts.Brought):
        lost = outcome.before.won[0].points
        return Reading(True, say("built", region=built.region.name, lost=lost))
    if taken := outcome.found(facts.TookPoints):
        return Reading(False, say("built.points", points=taken.marker.points))
    return Reading(False, say("built.not"))


def _influence_for_placing(outcome: Outcome) -> Reading:
    costs = [event.fact.cost for event in outcome.events if isinstance(event.fact, facts.Placed)]
    points, own = [cost.action_points for cost in costs], outcome.before.action_points
    slips = {"all": sum(points), "no-post": len(points) * max(points) - own}
    return reading("placing", sum(cost.influence for cost in costs), slips, points=points, own=own)


def _best_shift(outcome: Outcome) -> Reading:
    before, now = scores(outcome, outcome.seat)
    if not (shifted := outcome.found(facts.Shifted)):
        return Reading(now, say("shifted.not"))
    marker = say("shifted.other") if shifted.commodity == AFRICA else word(shifted.commodity)
    return Reading(now, say("shifted", marker=marker, price=shifted.after, before=before, now=now))


def _what_is_left(outcome: Outcome) -> Reading:
    ended: facts.ActionsEnded = outcome.event.fact
    why = say("left", lost=ended.lost_points, kept=[word(function) for function in ended.kept])
    answer = "function" if ended.kept else "nothing"
    return Reading(answer, why, {choice: say(f"left.{choice}") for choice in _LEFT if choice != "function"})


_LEFT = ("all", "marker", "function", "nothing")
_BLUE = player(7, 14, {"cape": 2, "limpopo": 2, "zambezi-delta": 1})
_RED = player(6, 13, {"lower-nile": 5})
_DELTA = {"niger-delta": 5}

_TURN = won(
    player(5, 0, _DELTA), _BLUE, _RED, pair="1, 2", neutrals={"ogooue-coast": 0}, prices={"gold": 3}, round=3
)
_POST = acting(player(5, 5, _DELTA), _BLUE, _RED, pair="3, build-post:3", round=3)
_SPREAD = {"senegal-river": 1, "cape-blanc": 1, "atlas-coast": 1, "niger-bend": 1, "volta-coast": 1}

ACTIONS = lesson(
    "africa-actions",
    Play(
        **wording("africa-actions.neutral"),
        position=_TURN,
        measure=_costs_blue,
        rules=("HA-5.1",),
        mentions=("HA-1.3", "HA-9.2"),
        marks=(f"player {BLUE}",),
    ),
    Play(
        **wording("africa-actions.walk"),
        position=after(_TURN, "neutral limpopo"),
        measure=_nears_the_heart,
        rules=("HA-5.5",),
        mentions=("HA-5.2",),
        marks=("region heart",),
    ),
    Play(
        **wording("africa-actions.function"),
        position=_POST,
        until=EventFilter(
            (facts.Brought, facts.TookPoints, facts.Walked, facts.Placed, facts.Shifted, facts.ActionsEnded)
        ),
        measure=_builds_a_post,
        rules=("HA-5.3",),
        mentions=("HA-6.1", "HA-6.2"),
        marks=("turn",),
    ),
    Predict(
        **wording("africa-actions.place"),
        position=after(_POST, "play build-post"),
        script=("place niger-delta", "place senegal-river"),
        until=EventFilter(facts.Placed, fields={"at_post": False}),
        measure=_influence_for_placing,
        unit=INFLUENCE,
        rules=("HA-5.6", "HA-5.4"),
        marks=("region niger-delta", "region senegal-river"),
    ),
    Play(
        **wording("africa-actions.shift"),
        position=acting(
            player(5, 0, _SPREAD),
            _BLUE,
            _RED,
            pair="2, 2",
            neutrals={"niger-bend": 0, "volta-coast": 0},
            round=6,
        ),
        measure=_best_shift,
        rules=("HA-5.7",),
        mentions=("HA-9.1",),
        marks=("exchange",),
    ),
    Choose(
        **wording("africa-actions.end"),
        position=acting(player(5, 5, _DELTA), _BLUE, _RED, pair="2, recruit:3", round=3),
        script=("done",),
        until=EventFilter(facts.ActionsEnded, YOU),
        measure=_what_is_left,
        choices={choice: say(f"africa-actions.end.{choice}") for choice in _LEFT},
        rules=("HA-5.2",),
        mentions=("HA-5.8",),
        marks=("turn",),
    ),
)
