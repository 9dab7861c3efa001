"""The lesson on Taxation, power and the end of the game."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.lessons import goals, readings
from mcnb.games.imperial.lessons.tables import CY, nation, player, table
from mcnb.games.imperial.lessons.words import MILLIONS, POINTS, lesson, say, wording
from mcnb.teach import EventFilter, Play, Position, Predict, after

_RUSSIA = nation(
    3,
    "maneuver-1",
    power=6,
    built="novosibirsk",
    flags="japan turkey iran kazakhstan sea-of-japan",
    armies="japan turkey iran kazakhstan",
    fleets="sea-of-japan vladivostok",
)
_OVERARMED = nation(
    0,
    "maneuver-1",
    power=3,
    flags="mongolia korea indochina china-sea",
    armies="beijing beijing beijing mongolia korea indochina",
    fleets="china-sea china-sea shanghai shanghai",
)
_THRIVING = nation(
    2,
    "maneuver-1",
    power=13,
    built="chongqing urumqi",
    flags="mongolia korea indochina china-sea philippines afghanistan",
    armies="mongolia indochina afghanistan",
    fleets="china-sea",
)


def _table(turn: str, china: Position) -> Position:
    players = player(2, russia=[9], china=[4, 6]), player(3, china=[12]), player(2, india=[9])
    return table(*players, turn=turn, investor=CY, russia=_RUSSIA, china=china, india=nation(9, "import"))


_TO_TAX = _table("russia", nation(9, "import"))
_TAXED = after(_TO_TAX, "rondel taxation")

_LAST_TURN = table(
    player(6, europe=[20]),
    player(9, china=[16], europe=[4]),
    player(4, india=[12], europe=[6]),
    round=14,
    turn="europe",
    investor=CY,
    china=nation(10, "factory", power=17),
    india=nation(3, "import", power=16),
    europe=nation(4, "investor", power=21, built="berlin rome", flags="canada turkey quebec guinea"),
)

TAX = lesson(
    "imperial-tax",
    Predict(
        **wording("imperial-tax.revenue"),
        position=_TAXED,
        until=EventFilter(facts.Taxed),
        measure=readings.revenue,
        unit=MILLIONS,
        rules=("IM-10.1",),
        marks=("nation russia",),
        hidden_parts=("tax",),
    ),
    Predict(
        **wording("imperial-tax.power"),
        position=_TAXED,
        until=EventFilter(facts.PowerGained),
        measure=readings.power,
        unit=say("unit.power"),
        rules=("IM-10.2",),
        marks=("tax-chart", "power russia"),
    ),
    Predict(
        **wording("imperial-tax.pay"),
        position=_TAXED,
        until=EventFilter(facts.UnitsPaid),
        measure=readings.left_after_pay,
        unit=MILLIONS,
        rules=("IM-10.3",),
        marks=("treasury russia",),
    ),
    Predict(
        **wording("imperial-tax.bonus"),
        position=_TAXED,
        until=EventFilter(facts.BonusPaid),
        measure=readings.bonus,
        unit=MILLIONS,
        rules=("IM-10.4",),
        marks=("tax-chart", "cash 0"),
    ),
    Predict(
        **wording("imperial-tax.short"),
        position=_table("china", _OVERARMED),
        script=("rondel taxation",),
        until=EventFilter(facts.BonusPaid),
        measure=readings.bonus,
        unit=MILLIONS,
        rules=("IM-10.4", "IM-10.3"),
        marks=("nation china",),
    ),
    Predict(
        **wording("imperial-tax.factor"),
        position=_table("china", _THRIVING),
        script=("rondel taxation",),
        until=EventFilter(facts.PowerGained),
        measure=readings.points_from_power,
        unit=POINTS,
        rules=("IM-1.5", "IM-11.2"),
        marks=("power china", "bond china 4", "bond china 6"),
    ),
    Play(
        **wording("imperial-tax.end"),
        position=_LAST_TURN,
        until=EventFilter((facts.Finished, facts.RoundBegan)),
        measure=goals.wins,
        rules=("IM-11.1",),
        marks=("power europe",),
    ),
)
