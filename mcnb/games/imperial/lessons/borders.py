"""The extra lesson on the map's edge, shared regions, and armies in foreign provinces."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.words import word
from mcnb.games.imperial.lessons import campaigns
from mcnb.games.imperial.lessons.tables import maneuver, nation
from mcnb.games.imperial.lessons.words import MILLIONS, lesson, say, wording
from mcnb.teach import Choose, EventFilter, Play, Predict, after

_ON_TURN = "production-1"

_PACIFIC = maneuver("europe", europe=nation(4, _ON_TURN, flags="north-pacific", fleets="north-pacific"))
_SHARED = maneuver(
    "usa",
    usa=nation(4, _ON_TURN, flags="canada", armies="canada"),
    europe=nation(4, "taxation", armies="canada"),
)
_RAID = maneuver(
    "russia",
    russia=nation(4, _ON_TURN, flags="north-atlantic", armies="murmansk", fleets="north-atlantic"),
    europe=nation(4, "taxation", fleets="london"),
)
_GUEST = maneuver("europe", russia=nation(4, "taxation"), europe=nation(4, _ON_TURN, armies="moscow"))
_LAST_FACTORY = maneuver(
    "china",
    russia=nation(4, "taxation", flags="kazakhstan"),
    china=nation(4, _ON_TURN, armies="beijing"),
    europe=nation(4, "taxation", hostile="moscow"),
)

BORDERS = lesson(
    "imperial-borders",
    Play(
        **wording("imperial-borders.edge"),
        position=_PACIFIC,
        moves=2,
        measure=campaigns.journey("north-pacific", "sea-of-japan"),
        rules=("IM-5.2",),
        mentions=("IM-1.2", "IM-1.8"),
        marks=("region sea-of-japan",),
    ),
    Choose(
        **wording("imperial-borders.flag"),
        position=_SHARED,
        script=("pick army canada", "move chicago"),
        until=EventFilter(facts.FlagPlaced),
        measure=campaigns.flag_in("canada"),
        choices={"usa": word("usa"), "europe": word("europe"), "nobody": say("nobody")},
        rules=("IM-8.3", "IM-8.2"),
        marks=("region canada",),
    ),
    Play(
        **wording("imperial-borders.harbour"),
        position=after(_RAID, "pass", "pick army murmansk", "move london", "declare hostile", "pass"),
        measure=campaigns.frees("london"),
        rules=("IM-6.3", "IM-6.2"),
        marks=("region london",),
    ),
    Play(
        **wording("imperial-borders.stance"),
        position=_GUEST,
        moves=3,
        until=EventFilter((facts.Declared, facts.RoundBegan)),
        measure=campaigns.cuts_revenue("russia"),
        rules=("IM-7.2",),
        marks=("region moscow",),
    ),
    Predict(
        **wording("imperial-borders.last"),
        position=_LAST_FACTORY,
        script=("pick army beijing", "move vladivostok", "declare hostile"),
        until=EventFilter(facts.Declared),
        measure=campaigns.spared_revenue,
        unit=MILLIONS,
        rules=("IM-7.3",),
        marks=("region moscow", "region vladivostok"),
        hidden_parts=("tax",),
    ),
)
