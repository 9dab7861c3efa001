"""The core lesson on scoring: one finished table part by part, then another as a whole."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.scoring import PARTS
from mcnb.games.million_club.lessons import points
from mcnb.games.million_club.lessons.readings import NOBODY
from mcnb.games.million_club.lessons.tables import NAMES, player, table
from mcnb.games.million_club.lessons.words import POINTS, lesson, say, wording
from mcnb.teach import Choose, EventFilter, Predict, Reader

_FINISHED = table(
    player(
        11,
        "factories:1 factories:2 factories:3+1 raw-materials:1 raw-materials:2 transport:1 transport:2",
        "africa america asia asia asia asia india india oceania",
    ),
    player(
        14,
        "factories:4 factories:4 raw-materials:4 raw-materials:4 transport:4+1",
        "africa africa america america asia india india",
    ),
    player(18, "factories:3 raw-materials:4 transport:3 transport:4 transport:4", "oceania oceania"),
    finished=True,
)
_ANOTHER = table(
    player(9, "factories:2 raw-materials:1 transport:1 transport:3", "africa america asia india oceania"),
    player(7, "factories:4 factories:3 transport:2", "africa asia asia"),
    player(12, "raw-materials:4", "india oceania oceania"),
    finished=True,
)


def _part(part: str, measure: Reader, *marks: str, mentions: tuple[str, ...] = ()) -> Predict:
    return Predict(
        **wording(f"scoring.{part}"),
        position=_FINISHED,
        until=EventFilter(facts.Scored, fields={"part": part}),
        measure=measure,
        unit=POINTS,
        rules=(PARTS[part],),
        mentions=mentions,
        marks=marks,
        face_up=True,
        aid="sheet",
    )


SCORING = lesson(
    "scoring",
    _part("industries", points.industries, "cards 0"),
    _part("market_leader", points.market_leader, "cards 0"),
    _part("consortium", points.consortium, "cards 0"),
    _part("dominance", points.dominance, "colonies 0", "colonies 1", "colonies 2", mentions=("MC-9.4",)),
    _part("globalisation", points.globalisation, "colonies 0"),
    _part("wealth", points.wealth, "cash 0"),
    Choose(
        **wording("scoring.winner"),
        position=_FINISHED,
        until=EventFilter(facts.Finished),
        measure=points.winner,
        choices={**NAMES, NOBODY: say("scoring.winner.shared")},
        rules=("MC-9.8",),
        face_up=True,
        aid="sheet",
    ),
    Predict(
        **wording("scoring.total"),
        position=_ANOTHER,
        since=EventFilter(facts.Scored),
        until=EventFilter(facts.Finished),
        measure=points.total,
        unit=POINTS,
        rules=("MC-9.8", "MC-9.4"),
        marks=("cards 0", "colonies 0", "cash 0"),
        face_up=True,
        aid="sheet",
    ),
)
