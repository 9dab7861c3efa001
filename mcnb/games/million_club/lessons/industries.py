"""The core lesson on levels, values, rotations and prices."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.lessons import goals, readings
from mcnb.games.million_club.lessons.tables import BLUE, RED, placed, player, stacked, table
from mcnb.games.million_club.lessons.words import MILLIONS, lesson, wording
from mcnb.teach import EventFilter, Play, Position, Predict, after

_RIVALS = (
    player(6, "factories:3 raw-materials:1", "india"),
    player(4, "factories:1 transport:2", "africa asia"),
)


def _at_round_end(industries: str) -> Position:
    """Nobody has bought anything, so the holdings are as written."""
    start = table(player(2, industries, "asia"), *_RIVALS, round=4)
    decks = stacked(start, colonies="america " * 4, industries="transport " * 4)
    return after(
        placed(decks, *["colonies"] * 3, *["industries"] * 3),
        *["discard america"] * 3,
        *["discard transport"] * 3,
    )


_ROTATING = _at_round_end("factories:2 raw-materials:4 transport:4")
_ROTATED = after(_ROTATING, "develop factories:2", "withdraw factories:3", "develop factories:1")
_WITH_COINS = _at_round_end("factories:2+2 raw-materials:1 transport:3")

INDUSTRIES = lesson(
    "industries",
    Play(
        **wording("industries.develop"),
        position=_ROTATING,
        measure=goals.most_value,
        rules=("MC-2.2",),
        mentions=("MC-2.1", "MC-3.7"),
        hidden_parts=("withdrawals",),
    ),
    Predict(
        **wording("industries.withdraw"),
        position=_ROTATED,
        until=EventFilter(facts.Withdrew, BLUE),
        measure=readings.withdrawals,
        unit=MILLIONS,
        rules=("MC-2.2",),
        marks=("cards 1",),
    ),
    Predict(
        **wording("industries.price"),
        position=_ROTATED,
        until=EventFilter(facts.Developed, RED),
        measure=readings.price_of("factories"),
        rules=("MC-2.3",),
        marks=("type factories",),
    ),
    Play(
        **wording("industries.coins"),
        position=_WITH_COINS,
        measure=goals.most_cash,
        rules=("MC-2.1", "MC-2.2"),
        marks=("cash 0",),
        hidden_parts=("withdrawals",),
    ),
)
