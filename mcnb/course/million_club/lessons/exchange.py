"""The core lesson on the Exchange."""

from mcnb.course.lessons.steps import Cue, Play, Predict
from mcnb.course.million_club.lessons import goals, readings
from mcnb.course.million_club.lessons.tables import BLUE, YOU, placed, player, table
from mcnb.course.million_club.lessons.words import MILLIONS, lesson, wording
from mcnb.games.million_club import facts

_EARLY = table(
    player(5, "raw-materials:2 transport:3", "asia"),
    player(6, "factories:4 transport:3", "india"),
    player(4, "factories:2 factories:3 raw-materials:2", "africa"),
    round=3,
)
_PAYING = placed(
    _EARLY, "exchange factories", "exchange transport", "exchange factories", *["industries"] * 3
)
_LATER = table(
    player(9, "factories:4 raw-materials:3", "asia"),
    player(6, "factories:4 raw-materials:2 transport:1", "india"),
    player(4, "factories:2 raw-materials:4 transport:2", "africa"),
    round=7,
)
_ONE_TO_PLACE = placed(_LATER, "industries", "industries", "industries")
_TWO_PAWNS = placed(
    _LATER,
    "exchange raw-materials",
    "industries",
    "industries",
    "exchange transport",
    "industries",
    "exchange factories",
)
_IN_DEBT = placed(
    _LATER,
    "exchange transport",
    "industries",
    "industries",
    "exchange transport",
    "industries",
    "exchange raw-materials",
)

EXCHANGE = lesson(
    "exchange",
    Predict(
        **wording("exchange.gain"),
        position=_PAYING,
        until=Cue(facts.Payout, YOU),
        measure=readings.payout,
        unit=MILLIONS,
        rules=("MC-7.2", "MC-7.1"),
        marks=("exchange factories",),
        veils=("margins",),
        aid="cycle",
    ),
    Predict(
        **wording("exchange.loss"),
        position=_PAYING,
        until=Cue(facts.Payout, BLUE),
        measure=readings.payout,
        unit=MILLIONS,
        rules=("MC-7.2", "MC-7.1"),
        marks=("exchange transport",),
        veils=("margins",),
        aid="cycle",
    ),
    Play(
        **wording("exchange.best"),
        position=_ONE_TO_PLACE,
        script=("place exchange factories", "place exchange factories"),
        until=Cue(facts.Payout, YOU),
        measure=goals.best_payout,
        rules=("MC-7.2", "MC-3.4"),
        marks=("exchange",),
        veils=("margins",),
        aid="cycle",
    ),
    Predict(
        **wording("exchange.two"),
        position=_TWO_PAWNS,
        until=Cue(facts.Payout, YOU),
        measure=readings.payout,
        unit=MILLIONS,
        rules=("MC-7.2",),
        marks=("exchange raw-materials", "exchange transport"),
        veils=("margins",),
        aid="cycle",
    ),
    Predict(
        **wording("exchange.debt"),
        position=_IN_DEBT,
        until=Cue(facts.Forgiven),
        since=Cue(facts.Payout),
        measure=readings.debt_forgiven,
        unit=MILLIONS,
        rules=("MC-7.3",),
        marks=("exchange transport", "cash 0"),
        veils=("margins",),
        aid="cycle",
    ),
)
