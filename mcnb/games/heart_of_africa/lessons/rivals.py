"""The lesson on palavers with a rival, in which both sides pay."""

from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.rules.rivals import strength
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.lessons.outcomes import arithmetic, scores
from mcnb.games.heart_of_africa.lessons.words import INFLUENCE, lesson, reading, say, wording
from mcnb.games.heart_of_africa.tables import BLUE, YOU, acting, player
from mcnb.teach import EventFilter, Outcome, Play, Position, Predict, Reading, after

_LOST = -1000  # below any stake


def _own_strength(outcome: Outcome) -> Reading:
    own, rivals = outcome.event.fact.strengths
    slips = {"traders": own.traders, "added": own.traders + own.reputation}
    return reading("strength", own.total, slips, own=arithmetic(own), rivals=arithmetic(rivals))


def _cheapest_victory(outcome: Outcome) -> Reading:
    revealed: facts.Revealed = outcome.event.fact
    own, rivals = revealed.strengths
    sums = {"own": arithmetic(own), "rivals": arithmetic(rivals)}
    if revealed.winner == outcome.seat:
        return Reading(-own.influence, say("palaver.won", **sums))
    return Reading(_LOST, say("palaver.tied" if own.total == rivals.total else "palaver.lost", **sums))


def _stakes_paid(outcome: Outcome) -> Reading:
    own, rivals = (
        each.fact.stake.influence for each in outcome.events if isinstance(each.fact, facts.StakePaid)
    )
    paid = outcome.after.pool - outcome.before.pool
    return reading("stakes", paid, {"winner": own, "loser": rivals}, own=own, rivals=rivals)


def _worst_refuge(outcome: Outcome) -> Reading:
    sent: facts.Sent = outcome.event.fact
    state: State = outcome.after
    _, score = scores(outcome, sent.owner)
    values = {"value": state.value(sent.region.id), "neutrals": state.neutrals.get(sent.region.id, 0)}
    return Reading(-score, say("sent", region=sent.region.name, score=score, **values))


def _strength_after_buying(outcome: Outcome) -> Reading:
    before, now = (strength(state, outcome.seat) for state in (outcome.before, outcome.after))
    return reading("bought", now.total, {"one": before.total + 1}, own=arithmetic(now), level=now.reputation)


def _staked_strength(outcome: Outcome) -> Reading:
    own = outcome.event.fact.strengths[0]
    slips = {
        "undoubled": own._replace(factor=1).total,
        "uncounted": own._replace(traders=own.traders - 1).total,
    }
    return reading("doubled", own.total, slips, own=arithmetic(own))


def _most_influence(outcome: Outcome) -> Reading:
    revealed = outcome.found(facts.Revealed)
    assert revealed
    (attack, own), left = revealed.stakes, outcome.after.influence[outcome.seat]
    key = "stood" if not own.retreat else "retreated.paid" if own.influence else "retreated"
    return Reading(left, say(key, taken=attack.influence, staked=own.influence, left=left))


def _meeting(you: Position, blue: Position) -> Position:
    """The two share Lake Chad, and the one with fewer points is about to end the actions."""
    neutrals = {"lake-chad": 0, "hoggar": 2}
    return acting(you, blue, player(12, 20, {"cape": 5}), neutrals=neutrals, round=7)


_MET = _meeting(player(9, 6, {"lake-chad": 4}), player(14, 2, {"lake-chad": 2}, reputation=4))
_FACED = after(_MET, "done")
_STAKED = after(_FACED, "stake 3", "stand", "stake 2", "stand")

RIVALS = lesson(
    "africa-rivals",
    Predict(
        **wording("africa-rivals.strength"),
        position=_MET,
        script=("done",),
        until=EventFilter(facts.FacedRival),
        measure=_own_strength,
        rules=("HA-7.4",),
        mentions=("HA-7.1",),
        marks=("region lake-chad", f"player {YOU}"),
    ),
    Play(
        **wording("africa-rivals.stake"),
        position=_FACED,
        script=("stand", "stake 2", "stand"),
        until=EventFilter(facts.Revealed),
        measure=_cheapest_victory,
        rules=("HA-7.4",),
        mentions=("HA-7.3",),
        marks=("palaver", f"player {BLUE}"),
    ),
    Predict(
        **wording("africa-rivals.pay"),
        position=_STAKED,
        since=EventFilter(facts.StakePaid),
        until=EventFilter(facts.StakePaid, BLUE),
        measure=_stakes_paid,
        unit=INFLUENCE,
        rules=("HA-7.5",),
        marks=("palaver", "pool"),
    ),
    Play(
        **wording("africa-rivals.send"),
        position=_STAKED,
        measure=_worst_refuge,
        rules=("HA-7.6",),
        marks=("region lake-chad",),
    ),
    Predict(
        **wording("africa-rivals.reputation"),
        position=after(_STAKED, "send hoggar"),
        script=("buy reputation",),
        until=EventFilter(facts.ReputationChanged),
        measure=_strength_after_buying,
        rules=("HA-7.10",),
        marks=("region lake-chad", f"player {YOU}"),
    ),
    Predict(
        **wording("africa-rivals.wholesaler"),
        position=_meeting(
            player(9, 0, {"lake-chad": 2}, wholesaler="lake-chad", markers=["recruit"]),
            player(14, 4, {"lake-chad": 2}, reputation=4),
        ),
        script=("done", "stake recruit", "stand", "stake 4", "stand"),
        until=EventFilter(facts.Revealed),
        measure=_staked_strength,
        rules=("HA-1.6", "HA-7.4"),
        marks=("region lake-chad", f"player {YOU}"),
    ),
    Play(
        **wording("africa-rivals.retreat"),
        position=after(
            _meeting(player(14, 2, {"lake-chad": 2}), player(9, 8, {"lake-chad": 4}, reputation=3)),
            "done",
            "stake 3",
            "stand",
        ),
        moves=2,
        until=EventFilter((facts.Removed, facts.Sent), is_shown=False),
        measure=_most_influence,
        rules=("HA-7.8",),
        marks=("palaver",),
    ),
)
