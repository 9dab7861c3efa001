"""The extra lesson on the markers' functions. Each step has two to choose from."""

from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import FUNCTIONS
from mcnb.games.heart_of_africa.engine.rules.rivals import strength
from mcnb.games.heart_of_africa.engine.words import word
from mcnb.games.heart_of_africa.lessons.outcomes import arithmetic, scores
from mcnb.games.heart_of_africa.lessons.words import lesson, say, wording
from mcnb.games.heart_of_africa.tables import BLUE, acting, player
from mcnb.teach import EventFilter, Outcome, Play, Position, Reader, Reading, Text, after

_FRONT = "lake-chad"
_EFFECTS = (  # of each function, and of the other moves that there are
    facts.Brought,
    facts.DrewBonus,
    facts.NeutralMoved,
    facts.ReputationChanged,
    facts.Shifted,
    facts.FacedRival,
    facts.PalaversEnded,
)


def _means(outcome: Outcome) -> Text:
    played = outcome.found(facts.Played)
    return say("means", function=word(played.function)) if played else say("means.none")


def _lead_in_strength(outcome: Outcome) -> Reading:
    own, blues = (strength(outcome.after, seat, region=_FRONT) for seat in (outcome.seat, BLUE))
    why = say("lead", means=_means(outcome), own=arithmetic(own), rivals=arithmetic(blues))
    return Reading(own.total - blues.total, why)


def _own_strength(outcome: Outcome) -> Reading:
    own = strength(outcome.after, outcome.seat, region=_FRONT)
    return Reading(own.total, say("stronghold", means=_means(outcome), own=arithmetic(own)))


def _lead_in_score(outcome: Outcome) -> Reading:
    own, blues = (now - before for before, now in (scores(outcome, seat) for seat in (outcome.seat, BLUE)))
    return Reading(own - blues, say("gap", means=_means(outcome), own=own, blues=blues))


def _step(key: str, measure: Reader, you: Position, blue: Position, **neutrals: int) -> Play:
    """The actions are over, so that nothing but the learner's markers can change the table."""
    cleared = dict.fromkeys((*you["traders"], *blue["traders"]), 0)
    table = acting(you, blue, player(12, 20, {"cape": 5}), neutrals=cleared | neutrals, round=9)
    return Play(
        **wording(f"africa-markers.{key}"),
        position=after(table, "done"),
        moves=3,
        until=EventFilter(_EFFECTS),
        measure=measure,
        rules=tuple(FUNCTIONS[function] for function in you["markers"]),
        marks=("turn",),
    )


MARKERS = lesson(
    "africa-markers",
    _step(
        "reputation",
        _lead_in_strength,
        player(9, 0, {_FRONT: 2}, reputation=3, markers=["lower-reputation", "raise-reputation"]),
        player(14, 16, {_FRONT: 3}),
    ),
    _step(
        "traders",
        _own_strength,
        player(9, 0, {_FRONT: 3, "niger-delta": 2}, markers=["wholesaler", "recruit"]),
        player(14, 16, {"upper-nile": 5}),
    ),
    _step(
        "neutrals",
        _lead_in_score,
        player(9, 0, {"hoggar": 1, "niger-delta": 4}, markers=["send-neutrals", "move-neutral"]),
        player(14, 16, {"sirte-coast": 5}),
        hoggar=2,
    ),
    _step(
        "prices",
        _lead_in_score,
        player(9, 0, {"niger-bend": 3, _FRONT: 2}, markers=["shift-price", "draw-bonus"]),
        player(14, 16, {"upper-zambezi": 3, "kalahari": 2}),
    ),
)
