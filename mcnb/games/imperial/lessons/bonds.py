"""The lesson on credit, changes of government, a government's liability and Swiss banks."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.lessons import goals, readings
from mcnb.games.imperial.lessons.tables import ANN, BEN, CY, NAMES, nation, player, table
from mcnb.games.imperial.lessons.words import MILLIONS, lesson, wording
from mcnb.teach import Choose, EventFilter, Play, Position, Predict, after

_CHECKED = EventFilter(facts.InvestorCardTaken, is_shown=False)


def _contest(*players: Position, investor: int) -> Position:
    """China has landed on Investor, and India is at stake."""
    nations = {name: nation(10, "maneuver-2", power=5) for name in ("russia", "china", "india", "brazil")}
    return after(table(*players, turn="china", investor=investor, round=3, **nations), "rondel investor")


_SHORT = table(
    player(5, russia=[12]),
    player(2, russia=[6], china=[9]),
    player(2, russia=[4], india=[9]),
    turn="russia",
    investor=BEN,
    russia=nation(4, "production-2"),
    china=nation(9, "import"),
    india=nation(9, "factory"),
)


def _without_government(turn: str) -> Position:
    return table(
        player(6, russia=[4], brazil=[6]),
        player(0, russia=[12], china=[9], usa=[9]),
        player(3, india=[4], brazil=[12], europe=[9]),
        turn=turn,
        investor=BEN,
        russia=nation(6, "import"),
        china=nation(6, "maneuver-2"),
        india=nation(4, "factory"),
        brazil=nation(8, "production-2"),
        usa=nation(4, "taxation"),
        europe=nation(4, "production-1"),
    )


BONDS = lesson(
    "imperial-bonds",
    Play(
        **wording("imperial-bonds.take"),
        position=_contest(
            player(3, russia=[9], india=[6]),
            player(2, china=[9]),
            player(2, india=[9], brazil=[9]),
            investor=ANN,
        ),
        until=_CHECKED,
        measure=goals.takes_over("india"),
        rules=("IM-9.6", "IM-1.6"),
        marks=("bonds india", "cash 0"),
    ),
    Choose(
        **wording("imperial-bonds.tie"),
        position=_contest(
            player(2, russia=[9]),
            player(2, china=[9], india=[2, 4]),
            player(2, india=[12], brazil=[9]),
            investor=BEN,
        ),
        script=("buy india 6",),
        until=EventFilter(facts.InvestorCardTaken),
        measure=readings.government("india"),
        choices={seat: NAMES[seat] for seat in (BEN, CY)},
        rules=("IM-9.6",),
        mentions=("IM-9.8",),
        marks=("bond india 6", "government india"),
    ),
    Play(
        **wording("imperial-bonds.upgrade"),
        position=_contest(
            player(4, russia=[9], india=[6]),
            player(2, china=[9]),
            player(2, india=[2, 9], brazil=[9]),
            investor=ANN,
        ),
        until=_CHECKED,
        measure=goals.takes_over("india"),
        rules=("IM-9.4", "IM-9.6"),
        marks=("bond india 6", "cash 0"),
    ),
    Predict(
        **wording("imperial-bonds.liable"),
        position=_SHORT,
        script=("rondel investor",),
        until=EventFilter(facts.InterestPaid),
        measure=readings.liability,
        unit=MILLIONS,
        rules=("IM-9.3",),
        marks=("treasury russia", "bond russia 4", "bond russia 6", "bond russia 12"),
    ),
    Play(
        **wording("imperial-bonds.swiss"),
        position=after(_without_government("china"), "rondel investor", "buy china 2"),
        until=_CHECKED,
        measure=goals.any_government,
        rules=("IM-9.5", "IM-9.7"),
        marks=("player 0",),
    ),
    Play(
        **wording("imperial-bonds.stop"),
        position=after(_without_government("brazil"), "rondel import"),
        until=EventFilter(facts.InvestorPaid, is_shown=False),
        measure=goals.most_interest,
        rules=("IM-9.9",),
        marks=("treasury brazil", "bond brazil 6"),
    ),
)
