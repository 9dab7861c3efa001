"""The lesson on the Maneuver: moving, fighting, flags, foreign provinces and canals."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.lessons import campaigns
from mcnb.games.imperial.lessons.tables import ANN, maneuver, nation
from mcnb.games.imperial.lessons.words import lesson, say, wording
from mcnb.teach import EventFilter, Play, Predict, after

_EUROPE = maneuver(
    "europe",
    usa=nation(4, "taxation", flags="canada", armies="canada"),
    europe=nation(4, "production-1", armies="rome berlin canada canada", fleets="london"),
)
_AT_SEA = after(_EUROPE, "pick fleet london", "move north-atlantic")
_LANDED = after(_AT_SEA, "pick army rome", "move quebec")

_AT_THE_BORDER = maneuver(
    "europe",
    china=nation(4, "taxation"),
    europe=nation(4, "production-1", flags="mongolia", armies="mongolia"),
)
_SIEGE = maneuver(
    "india",
    china=nation(4, "taxation", built="urumqi", armies="urumqi"),
    india=nation(4, "production-1", hostile="urumqi " * 5),
)
_PANAMA = maneuver(
    "usa",
    brazil=nation(4, "taxation", flags="colombia", armies="colombia"),
    usa=nation(4, "production-1", flags="caribbean-sea", fleets="caribbean-sea"),
)

MANEUVER = lesson(
    "imperial-maneuver",
    Play(
        **wording("imperial-maneuver.fleet"),
        position=_EUROPE,
        moves=2,
        measure=campaigns.journey("london", "north-atlantic"),
        rules=("IM-5.2", "IM-5.1"),
        marks=("region london",),
    ),
    Play(
        **wording("imperial-maneuver.convoy"),
        position=_AT_SEA,
        moves=2,
        measure=campaigns.journey("rome", "quebec"),
        rules=("IM-5.4", "IM-5.5"),
        mentions=("IM-5.3", "IM-5.6"),
        marks=("region rome", "region quebec"),
    ),
    Play(
        **wording("imperial-maneuver.battle"),
        position=_LANDED,
        moves=2,
        measure=campaigns.battle,
        rules=("IM-6.4", "IM-6.1"),
        marks=("region canada",),
    ),
    Predict(
        **wording("imperial-maneuver.flags"),
        position=after(_LANDED, "pick army canada", "attack usa army"),
        since=EventFilter(facts.FlagPlaced),
        until=EventFilter(facts.RoundBegan, is_shown=False),
        measure=campaigns.new_flags,
        unit=say("unit.flags"),
        rules=("IM-8.1",),
        marks=("region berlin", "region canada", "region quebec", "region north-atlantic"),
    ),
    Play(
        **wording("imperial-maneuver.block"),
        position=_AT_THE_BORDER,
        moves=3,
        measure=campaigns.cuts_revenue("china"),
        rules=("IM-7.1", "IM-1.7"),
        marks=("region mongolia",),
    ),
    Predict(
        **wording("imperial-maneuver.destroy"),
        position=_SIEGE,
        script=("pick hostile army urumqi", "attack china army", "destroy urumqi"),
        until=EventFilter(facts.Destroyed),
        measure=campaigns.survivors,
        unit=say("unit.armies"),
        rules=("IM-7.4", "IM-6.1"),
        mentions=("IM-7.5",),
        marks=("region urumqi",),
    ),
    Play(
        **wording("imperial-maneuver.canal"),
        position=after(_PANAMA, "pick fleet caribbean-sea", "move north-pacific"),
        until=EventFilter(facts.Advanced, ANN, is_shown=False),
        measure=campaigns.passage,
        rules=("IM-5.7",),
        marks=("region colombia", "region north-pacific"),
    ),
)
