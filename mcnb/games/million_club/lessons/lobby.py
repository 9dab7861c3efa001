"""The core lesson on the Lobby and the five privileges."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.lessons import goals, readings
from mcnb.games.million_club.lessons.tables import NAMES, YOU, placed, player, stacked, table
from mcnb.games.million_club.lessons.words import lesson, say, wording
from mcnb.teach import Choose, EventFilter, Play, Predict, after

_CLUB = stacked(
    table(
        player(10, "factories:1 factories:1", "asia"),
        player(6, "factories:2 raw-materials:4", "india"),
        player(4, "raw-materials:1 transport:3", "africa"),
        round=7,
    ),
    industries="transport factories raw-materials",
)
_IN_THE_LOBBY = placed(
    _CLUB,
    "lobby factories",
    "lobby factories",
    "intrigue",
    "lobby factories",
    "exchange raw-materials",
    "exchange transport",
)
_ROTATED = after(
    _IN_THE_LOBBY,
    *[f"develop factories:{level}" for level in (1, 2, 3, 1, 2, 3)],
    *("develop factories:2", "develop factories:3", "pass"),
)
_TIED = placed(
    _CLUB,
    "industries",
    "exchange raw-materials",
    "exchange raw-materials",
    "exchange transport",
    "exchange transport",
    "exchange factories",
)
_TAKING_OVER = placed(
    _CLUB,
    "exchange transport",
    "industries",
    "industries",
    "exchange raw-materials",
    "industries",
    "exchange factories",
)
_ALONE = placed(
    _CLUB, "industries", "exchange transport", *["exchange raw-materials"] * 3, "exchange factories"
)

LOBBY = lesson(
    "lobby",
    Predict(
        **wording("lobby.rotations"),
        position=_IN_THE_LOBBY,
        until=EventFilter(facts.LobbyRotations, YOU),
        measure=readings.rotations,
        rules=("MC-4.1",),
        marks=("lobby factories",),
        hidden_parts=("rotations",),
    ),
    Choose(
        **wording("lobby.privilege"),
        position=_TIED,
        until=EventFilter(facts.Privilege, fields={"disc": "exchange"}),
        measure=readings.privilege,
        choices={**NAMES, readings.NOBODY: say("nobody")},
        rules=("MC-3.6",),
        marks=("exchange",),
        hidden_parts=("privileges",),
    ),
    Play(
        **wording("lobby.lobbyist"),
        position=_ROTATED,
        measure=goals.second_privilege,
        rules=("MC-4.2", "MC-3.6"),
        marks=("privilege lobby",),
    ),
    Play(
        **wording("lobby.takeover"),
        position=_TAKING_OVER,
        measure=goals.takeover_for(6),
        rules=("MC-7.4",),
        marks=("privilege exchange", "cash 0"),
    ),
    Predict(
        **wording("lobby.extra-card"),
        position=_ALONE,
        script=("buy transport", "buy raw-materials"),
        since=EventFilter(facts.Drew, YOU),
        until=EventFilter(facts.Took, YOU, {"card": "raw-materials"}),
        measure=readings.cards_gained,
        rules=("MC-8.2",),
        mentions=("MC-5.2", "MC-6.2"),
        marks=("industries",),
        hidden_parts=("privileges",),
    ),
)
