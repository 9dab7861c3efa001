"""The lesson on the rondel, and on the three spaces that build a nation up."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.lessons import goals, readings
from mcnb.games.imperial.lessons.tables import ANN, BEN, CY, nation, player, table
from mcnb.games.imperial.lessons.words import MILLIONS, lesson, say, wording
from mcnb.teach import EventFilter, Play, Position, Predict, after


def _table(turn: str, russia: Position, china: Position, investor: int = CY) -> Position:
    players = player(2, russia=[9], china=[6]), player(10, china=[9]), player(2, india=[9])
    return table(
        *players, turn=turn, investor=investor, russia=russia, china=china, india=nation(9, "import")
    )


_CHINA = nation(12, "investor", power=11)
_START = _table("russia", nation(9, "production-1"), _CHINA)
_BUILT = nation(4, "factory", built="novosibirsk")

RONDEL = lesson(
    "imperial-rondel",
    Play(
        **wording("imperial-rondel.move"),
        position=_START,
        measure=goals.lands_on("factory"),
        rules=("IM-3.4",),
        mentions=("IM-3.1", "IM-3.2"),
        marks=("government russia",),
    ),
    Play(
        **wording("imperial-rondel.build"),
        position=after(_START, "rondel factory"),
        measure=goals.armaments_factory,
        rules=("IM-4.1",),
        marks=("treasury russia",),
    ),
    Predict(
        **wording("imperial-rondel.produce"),
        position=_table("russia", _BUILT, _CHINA),
        script=("rondel production-2", "produce all"),
        until=EventFilter(facts.Produced),
        measure=readings.armies_produced,
        unit=say("unit.armies"),
        rules=("IM-4.2",),
        mentions=("IM-4.4",),
        marks=("region moscow", "region novosibirsk", "region vladivostok"),
    ),
    Play(
        **wording("imperial-rondel.import"),
        position=after(
            _table("russia", nation(4, "investor", built="novosibirsk"), _CHINA),
            "rondel import",
        ),
        measure=goals.fleet_without_shipyard,
        rules=("IM-4.3",),
        marks=("treasury russia",),
    ),
    Predict(
        **wording("imperial-rondel.fee"),
        position=_table("china", _BUILT, _CHINA),
        script=("rondel factory",),
        until=EventFilter(facts.Advanced, BEN),
        measure=readings.fee,
        unit=MILLIONS,
        rules=("IM-3.4",),
        marks=("space 0", "space 5", "power china"),
        hidden_parts=("fees",),
    ),
    Predict(
        **wording("imperial-rondel.pass"),
        position=_table("china", _BUILT, nation(12, "production-2", power=11), investor=ANN),
        script=("rondel import", "import army beijing"),
        until=EventFilter(facts.InvestorPaid),
        measure=readings.income,
        unit=MILLIONS,
        rules=("IM-9.1", "IM-9.4"),
        mentions=("IM-3.5",),
        marks=("space 6", "space 1", "investor-card", "bond china 6"),
    ),
)
