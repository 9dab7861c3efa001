"""Tasks on who has a disc's privilege."""

from functools import partial

from mcnb.core.text import Text
from mcnb.course.lessons.steps import Choose, EventFilter, Value
from mcnb.games.million_club.engine import facts, words
from mcnb.games.million_club.engine.components import DISCS, SECTOR_DISCS, TYPES
from mcnb.games.million_club.engine.interface import MillionClub
from mcnb.games.million_club.lessons import readings
from mcnb.games.million_club.practice.tables import Source, drill, rounds_with, up_to
from mcnb.games.million_club.practice.words import say


def _holder(discs: tuple[str, ...], patterns: list[tuple[int, ...]], source: Source) -> Choose | None:
    """A pattern has the numbers of pawns that players send to the disc, each pawn to another sector."""
    random = source.random
    disc, pattern = random.choice(discs), random.choice(patterns)
    start = source.start(rounds_with(disc))
    seats = range(len(start["players"]))
    places = [f"place {disc} {type}" for type in TYPES] if disc in SECTOR_DISCS else [f"place {disc}"] * 2
    senders = random.sample(seats, len(pattern))
    wishes = {seat: random.sample(places, count) for seat, count in zip(senders, pattern, strict=True)}
    event_filter = EventFilter(facts.Privilege, fields={"disc": disc})
    position, fact = up_to(event_filter, start, wishes)
    if sorted(fact.pawn_counts, reverse=True)[:2] != [*pattern, 0][:2]:  # the bots have upset it
        return None
    choices: dict[Value, Text] = {seat: MillionClub.seat_names[seat] for seat in seats}
    return Choose(
        position=position,
        question=say("privilege.question", disc=words.word(disc), privilege=words.say(f"privilege.{disc}")),
        hint=say("privilege.hint"),
        until=event_filter,
        measure=readings.privilege,
        choices=choices | {readings.NOBODY: say("nobody")},
        rules=("MC-3.6",),
        marks=(disc,),
        hidden_parts=("privileges",),
    )


DRILLS = (
    drill("majority", ("MC-3.6",), partial(_holder, DISCS, [(1,), (2, 1), (2, 1)])),
    drill("tie", ("MC-3.6",), partial(_holder, DISCS, [(1, 1), (1, 1, 1), (2, 2), (2, 2, 1)])),
    drill("sectors", ("MC-3.6",), partial(_holder, SECTOR_DISCS, [(2, 1), (2, 1, 1)])),
)
