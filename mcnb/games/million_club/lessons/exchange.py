"""The core lesson on the Exchange."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.lessons import goals, readings
from mcnb.games.million_club.lessons.tables import BLUE, YOU, placed, player, table
from mcnb.games.million_club.lessons.words import MILLIONS, lesson, wording
from mcnb.teach import EventFilter, Play, Position, Predict


def _market(cash: int, *industries: str) -> Position:
    """Each step has its own prices, since its answer uncovers all three margins."""
    holdings = zip((cash, 6, 4), industries, ("asia", "india", "africa"), strict=True)
    return table(*(player(*each) for each in holdings), round=7)


def _with_one_pawn(market: Position, *sectors: str) -> Position:
    return placed(market, *["industries"] * 3, *(f"exchange {sector}" for sector in sectors))


def _with_two_pawns(market: Position, first: str, second: str) -> Position:
    places = (
        f"exchange {first}",
        "industries",
        "industries",
        f"exchange {second}",
        "industries",
        "exchange transport",
    )
    return placed(market, *places)


_GAIN = _market(
    5, "raw-materials:2 transport:3", "factories:4 transport:3", "factories:2 factories:3 raw-materials:2"
)
_LOSS = _market(5, "factories:3 raw-materials:2", "transport:3", "factories:4 transport:1")
_BEST = _market(
    9,
    "factories:4 raw-materials:3",
    "factories:4 raw-materials:2 transport:1",
    "factories:2 raw-materials:4 transport:2",
)
_TWO = _market(
    8, "factories:4 transport:2", "factories:3 raw-materials:3", "raw-materials:1 transport:4 transport:3"
)
_DEBT = _market(7, "factories:4 raw-materials:3", "factories:4 transport:2", "raw-materials:2 transport:1")

EXCHANGE = lesson(
    "exchange",
    Predict(
        **wording("exchange.gain"),
        position=_with_one_pawn(_GAIN, "factories", "transport", "raw-materials"),
        until=EventFilter(facts.Payout, YOU),
        measure=readings.payout,
        unit=MILLIONS,
        rules=("MC-7.2", "MC-7.1"),
        marks=("exchange factories",),
        hidden_parts=("margins",),
        aid="cycle",
    ),
    Predict(
        **wording("exchange.loss"),
        position=_with_one_pawn(_LOSS, "raw-materials", "transport", "factories"),
        until=EventFilter(facts.Payout, BLUE),
        measure=readings.payout,
        unit=MILLIONS,
        rules=("MC-7.2", "MC-7.1", "MC-2.3"),
        marks=("exchange transport",),
        hidden_parts=("margins", "prices"),
        aid="cycle",
    ),
    Play(
        **wording("exchange.best"),
        position=placed(_BEST, *["industries"] * 3),
        script=("place exchange factories", "place exchange factories"),
        until=EventFilter(facts.Payout, YOU),
        measure=goals.best_payout,
        rules=("MC-7.2", "MC-3.4"),
        marks=("exchange",),
        hidden_parts=("margins",),
        aid="cycle",
    ),
    Predict(
        **wording("exchange.two"),
        position=_with_two_pawns(_TWO, "factories", "raw-materials"),
        until=EventFilter(facts.Payout, YOU),
        measure=readings.payout,
        unit=MILLIONS,
        rules=("MC-7.2",),
        marks=("exchange factories", "exchange raw-materials"),
        hidden_parts=("margins",),
        aid="cycle",
    ),
    Predict(
        **wording("exchange.debt"),
        position=_with_two_pawns(_DEBT, "transport", "transport"),
        until=EventFilter(facts.Forgiven),
        since=EventFilter(facts.Payout),
        measure=readings.debt_forgiven,
        unit=MILLIONS,
        rules=("MC-7.3",),
        marks=("exchange transport", "cash 0"),
        hidden_parts=("margins",),
        aid="cycle",
    ),
)
