"""The core lesson on the goal, with a whole first round."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.lessons import goals, readings
from mcnb.games.million_club.lessons.tables import BLUE, NAMES, RED, YOU, placed, player, stacked, table
from mcnb.games.million_club.lessons.words import lesson, wording
from mcnb.teach import Choose, EventFilter, Play, after

_START = stacked(
    table(
        player(7, "factories:1", "asia"),
        player(7, "transport:1", "india"),
        player(7, "factories:1", "africa"),
    ),
    intrigue="racket capitalisation expansion",
    colonies="asia america oceania",
    industries="factories factories raw-materials",
)
_ONE_EACH = placed(_START, "industries", "colonies", "industries")
_ALL_PLACED = placed(_ONE_EACH, "intrigue", "intrigue", "colonies")
_AT_INDUSTRIES = after(
    _ALL_PLACED,
    "pick capitalisation",
    "pick expansion",
    "develop transport:1",
    "pass",
    "buy america",
    "buy asia",
)

FIRST_ROUND = lesson(
    "first-round",
    Play(
        **wording("first-round.goal"),
        position=_START,
        measure=goals.goes_to("industries"),
        rules=("MC-1.1",),
        mentions=("MC-1.3",),
        marks=("cards 0", "cash 0", "colonies 0"),
    ),
    Play(
        **wording("first-round.seats"),
        position=_ONE_EACH,
        measure=goals.first_seat,
        rules=("MC-3.3",),
        mentions=("MC-3.2",),
    ),
    Choose(
        **wording("first-round.order"),
        position=_ALL_PLACED,
        until=EventFilter(facts.Drew, YOU),
        measure=readings.acting_disc,
        choices={disc: word(disc) for disc in ("industries", "intrigue")},
        rules=("MC-3.5",),
        marks=("intrigue", "industries"),
    ),
    Play(
        **wording("first-round.intrigue"),
        position=_ALL_PLACED,
        until=EventFilter(facts.Took, BLUE, is_shown=False),
        measure=goals.most_cash,
        rules=("MC-5.1",),
        marks=("cash 0",),
    ),
    Play(
        **wording("first-round.buy"),
        position=_AT_INDUSTRIES,
        measure=goals.new_kind,
        rules=("MC-8.1",),
        marks=("cards 0",),
    ),
    Choose(
        **wording("first-round.end"),
        position=after(_AT_INDUSTRIES, "buy raw-materials", "buy factories"),
        since=EventFilter(facts.Took, RED, {"deck": "industries"}),
        until=EventFilter(facts.RoundBegan, fields={"closed": "intrigue"}),
        measure=readings.start_player,
        choices=NAMES,
        rules=("MC-3.7",),
        mentions=("MC-3.1",),
    ),
)
