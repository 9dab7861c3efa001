"""The core lesson on drafting colonies and industries."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.lessons import goals, readings
from mcnb.games.million_club.lessons.tables import BLUE, placed, player, stacked, table
from mcnb.games.million_club.lessons.words import lesson, say, wording
from mcnb.teach import Choose, EventFilter, Play, Predict, after

_RIVALS = (
    player(6, "factories:3 raw-materials:1", "india"),
    player(4, "factories:1 transport:2", "africa asia"),
)
_DRAFTING = placed(
    stacked(
        table(player(5, "transport:2", "asia india"), *_RIVALS, round=2),
        colonies="asia india india oceania",
        industries="factories transport transport",
    ),
    *("colonies", "colonies", "colonies", "industries", "industries", "exchange factories"),
)

DRAFTS = lesson(
    "drafts",
    Predict(
        **wording("drafts.draw"),
        position=_DRAFTING,
        until=EventFilter(facts.Drew),
        measure=readings.cards_drawn,
        rules=("MC-6.1",),
        mentions=("MC-1.2",),
        marks=("colonies",),
    ),
    Play(
        **wording("drafts.buy"),
        position=_DRAFTING,
        measure=goals.new_kind,
        rules=("MC-6.1",),
        marks=("colonies 0",),
    ),
    Choose(
        **wording("drafts.secret"),
        position=after(_DRAFTING, "buy oceania", "buy india"),
        until=EventFilter(facts.Took, BLUE),
        measure=readings.purchase_seen,
        choices={each: say(f"drafts.secret.{each}") for each in ("region", "purchase", "nothing")},
        rules=("MC-1.4",),
        marks=("colonies 1",),
    ),
    Play(
        **wording("drafts.deny"),
        position=after(_DRAFTING, "buy oceania", "buy india", "buy asia", "pass"),
        script=("buy factories", "buy transport"),
        until=EventFilter(facts.Took, BLUE),
        measure=goals.without_purchase(BLUE, "factories"),
        rules=("MC-8.1",),
        marks=("cash 0",),
    ),
)
