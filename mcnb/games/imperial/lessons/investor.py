"""The first lesson: a player lends to nations, and is none of them."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.lessons import goals, readings
from mcnb.games.imperial.lessons.tables import ANN, BEN, CY, NAMES, nation, player, table
from mcnb.games.imperial.lessons.words import MILLIONS, POINTS, lesson, wording
from mcnb.teach import Choose, EventFilter, Play, Predict, after

_EARLY = table(
    player(4, russia=[9]),
    player(6, china=[9]),
    player(2, india=[9]),
    round=1,
    turn="china",
    investor=ANN,
    russia=nation(9, "import"),
    china=nation(9),
    india=nation(9),
)
_TO_LEND = after(_EARLY, "rondel investor")
_LENT = after(_TO_LEND, "buy india 6")

_LAST_TURN = table(
    player(7, china=[9], europe=[16]),
    player(2, europe=[20]),
    player(6, india=[12], europe=[4]),
    round=14,
    turn="europe",
    investor=CY,
    china=nation(10, "factory", power=14),
    india=nation(3, "import", power=16),
    europe=nation(4, "maneuver-1", power=21, built="berlin rome", flags="canada turkey quebec guinea"),
)
_OVER = after(_LAST_TURN, "rondel taxation")

_LATE = table(
    player(4, russia=[9]),
    player(3, china=[2, 12]),
    player(1, india=[9]),
    round=13,
    turn="china",
    investor=ANN,
    russia=nation(5, "import", power=7),
    china=nation(8, "production-2", power=22),
    india=nation(2, "taxation", power=15),
)

INVESTOR = lesson(
    "imperial-investor",
    Play(
        **wording("imperial-investor.lend"),
        position=_TO_LEND,
        measure=goals.buys("india", 6),
        rules=("IM-9.4",),
        mentions=("IM-1.1", "IM-1.4"),
        marks=("bond india 6", "cash 0"),
    ),
    Predict(
        **wording("imperial-investor.interest"),
        position=_LENT,
        script=("rondel investor",),
        until=EventFilter(facts.InterestPaid, CY),
        measure=readings.interest_in_all,
        unit=MILLIONS,
        rules=("IM-9.2",),
        marks=("bond india 6", "bond india 9"),
    ),
    Choose(
        **wording("imperial-investor.govern"),
        position=after(_LENT, "rondel investor"),
        script=("buy india 12",),
        until=EventFilter(facts.GovernmentFormed),
        measure=readings.government("india"),
        choices=NAMES,
        rules=("IM-1.6", "IM-9.6"),
        marks=("bond india 12", "government india"),
    ),
    Predict(
        **wording("imperial-investor.score"),
        position=_OVER,
        until=EventFilter(facts.Scored, ANN),
        measure=readings.score,
        unit=POINTS,
        rules=("IM-11.2", "IM-1.5"),
        marks=("cash 0", "bond china 9", "bond europe 16", "power china", "power europe"),
        untaught=("worth",),  # even once solved, since the rivals' scores are the next question
    ),
    Choose(
        **wording("imperial-investor.winner"),
        position=_OVER,
        since=EventFilter(facts.Scored, BEN),
        until=EventFilter(facts.Finished),
        measure=readings.winner,
        choices=NAMES,
        rules=("IM-11.2",),
        marks=("government europe",),
        hidden_parts=("worth",),
    ),
    Play(
        **wording("imperial-investor.choose"),
        position=after(_LATE, "rondel investor"),
        measure=goals.best_bond,
        rules=("IM-11.2", "IM-9.4"),
        marks=("power", "cash 0"),
    ),
)
