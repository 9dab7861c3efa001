"""Small tasks on rotations and drafts, for those who got these rules wrong."""

from functools import partial

from mcnb.course.lessons.playing import opening
from mcnb.course.lessons.steps import EventFilter, Predict
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import ACTION_RULES, TYPES
from mcnb.games.million_club.engine.interface import MillionClub
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.lessons import readings
from mcnb.games.million_club.lessons.words import MILLIONS
from mcnb.games.million_club.practice.tables import Source, drill, rounds_with, up_to
from mcnb.games.million_club.practice.words import say


def _rotations(source: Source) -> Predict | None:
    random, start = source.random, source.start(rounds_with("lobby"))
    sector, (seat, rival) = random.choice(TYPES), random.sample(range(len(start["players"])), 2)
    wishes = {each: [f"place lobby {sector}"] * random.randint(1, 2) for each in (seat, rival)}
    event_filter = EventFilter(facts.LobbyRotations, seat, {"sector": sector})
    position, fact = up_to(event_filter, start, wishes)
    if not fact.cards:
        return None
    return Predict(
        position=position,
        seat=seat,
        question=say("rotations.question", name=MillionClub.seat_names[seat], type=word(sector)),
        hint=say("rotations.hint"),
        until=event_filter,
        measure=readings.rotations,
        rules=("MC-4.1",),
        marks=(f"lobby {sector}",),
        hidden_parts=("rotations",),
    )


def _withdrawal(source: Source) -> Predict | None:
    """Of a player with one card of that type, so that naming the type is enough."""
    start = source.start(rounds_with("lobby"))
    seat = source.random.randrange(len(start["players"]))
    event_filter = EventFilter(facts.Withdrew, seat)
    position, fact = up_to(event_filter, start, {})
    if not fact:
        return None
    step = Predict(
        position=position,
        question=say("withdrawal.question", name=MillionClub.seat_names[seat], type=word(fact.industry.type)),
        hint=say("withdrawal.hint"),
        until=event_filter,
        measure=readings.withdrawals,
        unit=MILLIONS,
        rules=("MC-2.2",),
        marks=(f"cards {seat}",),
    )
    own = opening(step).view().state.industries[seat]
    return step if sum(card.type == fact.industry.type for card in own) == 1 else None


def _hand(disc: str, source: Source) -> Predict | None:
    random, start = source.random, source.start(rounds_with(disc))
    wishes = {seat: [f"place {disc}"] * random.randint(0, 1) for seat in range(len(start["players"]))}
    event_filter = EventFilter(facts.Drew, fields={"deck": disc})
    position, fact = up_to(event_filter, start, wishes)
    if not fact or len(fact.cards) <= fact.pawns:  # nobody went there, or the deck has run short
        return None
    return Predict(
        position=position,
        question=say("hand.question", disc=word(disc)),
        hint=say("hand.hint"),
        until=event_filter,
        measure=readings.cards_drawn,
        rules=(ACTION_RULES[disc],),
        marks=(disc,),
    )


DRILLS = (
    drill("rotations", ("MC-4.1",), _rotations),
    drill("withdrawal", ("MC-2.2",), _withdrawal),
    *(
        drill(f"hand-{disc}", (ACTION_RULES[disc],), partial(_hand, disc))
        for disc in ("intrigue", "colonies", "industries")
    ),
)
