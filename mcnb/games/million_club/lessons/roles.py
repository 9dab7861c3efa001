"""The extra lesson on the roles. They act at the set-up, so its tables are fresh deals from chosen seeds."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.lessons import goals, readings
from mcnb.games.million_club.lessons.tables import BLUE, YOU, placed
from mcnb.games.million_club.lessons.words import MILLIONS, lesson, wording
from mcnb.teach import EventFilter, Play, Position, Predict, after


def _deal(seed: int, players: int = 3) -> Position:
    return {"game": "million-club", "players": players, "seed": seed, "rules": {"roles": True}}


def _at_first_rotation(deal: Position) -> Position:
    return placed(deal, *["exchange raw-materials"] * 3, *["exchange transport"] * 3)


_AS_LOBBYIST, _AS_CAPITALIST, _AS_ENTREPRENEUR, _AS_COLONIST = _deal(37), _deal(142), _deal(14), _deal(3)
_AS_SCHEMER = after(_deal(15, players=6), "choose transport", "choose india")

ROLES = lesson(
    "roles",
    Predict(
        **wording("roles.heir"),
        position=_AS_LOBBYIST,
        until=EventFilter(facts.Seated, BLUE),
        measure=readings.starting_cash,
        unit=MILLIONS,
        rules=("MC-10.3",),
    ),
    Predict(
        **wording("roles.lobbyist"),
        position=after(_at_first_rotation(_AS_LOBBYIST), "withdraw transport:2"),
        until=EventFilter(facts.Withdrew, YOU),
        measure=readings.withdrawals,
        unit=MILLIONS,
        rules=("MC-10.1", "MC-2.2"),
        marks=("cards 0",),
    ),
    Predict(
        **wording("roles.capitalist"),
        position=after(_at_first_rotation(_AS_CAPITALIST), "develop factories:1+1"),
        until=EventFilter(facts.Developed, YOU),
        measure=readings.developed_value,
        rules=("MC-10.4", "MC-2.1"),
        marks=("cards 0",),
    ),
    Play(
        **wording("roles.entrepreneur"),
        position=_AS_ENTREPRENEUR,
        measure=goals.most_points,
        rules=("MC-10.2", "MC-9.2"),
        marks=("cards 0", "cards 1", "cards 2"),
    ),
    Play(
        **wording("roles.colonist"),
        position=_AS_COLONIST,
        measure=goals.new_kind,
        rules=("MC-10.5",),
        marks=("colonies 0",),
    ),
    Play(
        **wording("roles.schemer"),
        position=after(_AS_SCHEMER, "choose factories"),
        measure=goals.region_of_no_rival,
        rules=("MC-10.6",),
        marks=tuple(f"colonies {seat}" for seat in range(1, 6)),
    ),
    Play(
        **wording("roles.start"),
        position=after(_AS_SCHEMER, "choose factories", "choose oceania"),
        measure=goals.last_to_place,
        rules=("MC-10.6", "MC-3.2"),
    ),
)
