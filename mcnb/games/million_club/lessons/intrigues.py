"""The extra lessons on the Intrigue draft and on each of its eight cards."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.lessons import goals, readings
from mcnb.games.million_club.lessons.tables import BLUE, RED, YOU, placed, player, stacked, table
from mcnb.games.million_club.lessons.words import MILLIONS, lesson, wording
from mcnb.teach import EventFilter, Play, Position, Predict, after

_RIVALS = (
    player(6, "factories:3 raw-materials:1 transport:2", "africa asia asia oceania"),
    player(2, "factories:2 raw-materials:4", "india"),
)
_YOURS = player(5, "factories:1 raw-materials:2 transport:4", "africa america asia asia india")
_CLUB = table(_YOURS, *_RIVALS, round=5)
_CARRIED_OUT = EventFilter(facts.Took, BLUE, is_shown=False)  # Blue picks next


def _holding(hand: str, own: Position = _YOURS) -> Position:
    """Yellow is about to pick from `hand`, then Blue. Both have their other pawn on Industries."""
    position = stacked(
        table(own, *_RIVALS, round=6), intrigue=hand, industries="transport factories factories"
    )
    return placed(position, "intrigue", "intrigue", "colonies", "industries", "industries", "colonies")


_DECK = stacked(_CLUB, intrigue="capitalisation expansion capital-increase dumping racket")
_LAST_SEAT = placed({**_DECK, "start_player": "Blue"}, *["intrigue"] * 3, *["colonies"] * 3)
_CONTESTED = placed(_DECK, "intrigue", "intrigue", "colonies")

_DRAFT = lesson(
    "intrigue-draft",
    Predict(
        **wording("intrigue-draft.hand"),
        position=_LAST_SEAT,
        script=("pick capitalisation", "pick capital-increase", "pick expansion"),
        since=EventFilter(facts.Drew),
        until=EventFilter(facts.Took, YOU),
        measure=readings.cards_offered,
        rules=("MC-5.1",),
        mentions=("MC-1.2",),
        marks=("intrigue",),
    ),
    Play(
        **wording("intrigue-draft.machiavelli"),
        position=_CONTESTED,
        measure=goals.privilege_at("intrigue"),
        rules=("MC-5.2", "MC-3.6"),
        marks=("privilege intrigue",),
    ),
    Predict(
        **wording("intrigue-draft.count"),
        position=placed(_CONTESTED, "intrigue", "colonies", "colonies"),
        script=("pick capitalisation", "pick expansion", "pick capital-increase"),
        since=EventFilter(facts.Drew),
        until=EventFilter(facts.Machiavelli),
        measure=readings.cards_gained,
        rules=("MC-5.2", "MC-5.1"),
        marks=("intrigue",),
    ),
)

_INCREASED = table(
    player(5, "factories:1 transport:4+1", "asia"), player(16, "raw-materials:1", "india"), round=7
)

_CAPITAL_INCREASE = lesson(
    "capital-increase",
    Play(
        **wording("capital-increase.play"),
        position=_holding("capital-increase expansion capitalisation"),
        moves=2,
        until=_CARRIED_OUT,
        measure=goals.best_card,
        rules=("MC-5.3",),
    ),
    Predict(
        **wording("capital-increase.takeover"),
        position=placed(_INCREASED, *["industries", "exchange transport"] * 2),
        script=("takeover Yellow transport:4+1",),
        until=EventFilter(facts.TookOver),
        measure=readings.takeover_cost,
        unit=MILLIONS,
        rules=("MC-5.3", "MC-7.4"),
        marks=("type transport",),
    ),
)

_UNREST = _holding("colonial-unrest racket expansion")

_COLONIAL_UNREST = lesson(
    "colonial-unrest",
    Play(
        **wording("colonial-unrest.look"),
        position=_UNREST,
        moves=2,
        measure=goals.look_with("MC-5.4"),
        rules=("MC-5.4",),
    ),
    Play(
        **wording("colonial-unrest.swap"),
        position=after(_UNREST, "pick colonial-unrest", "inspect Blue"),
        measure=goals.most_regions,
        rules=("MC-5.4",),
        marks=("colonies 0",),
    ),
)

_CONTRACT = _holding("colonial-contract racket expansion", player(7, "transport:2", "america asia asia"))
_LOOKING = after(_CONTRACT, "pick colonial-contract", "inspect Blue")

_COLONIAL_CONTRACT = lesson(
    "colonial-contract",
    Play(
        **wording("colonial-contract.look"),
        position=_CONTRACT,
        moves=2,
        measure=goals.look_with("MC-5.5"),
        rules=("MC-5.5",),
    ),
    Play(
        **wording("colonial-contract.buy"),
        position=_LOOKING,
        measure=goals.most_points,
        rules=("MC-5.5", "MC-9.5"),
        marks=("colonies 0", "colonies 1"),
    ),
    Predict(
        **wording("colonial-contract.price"),
        position=after(_LOOKING, "buy asia"),
        until=EventFilter(facts.BoughtContract),
        measure=readings.cash_of(BLUE),
        unit=MILLIONS,
        rules=("MC-5.5",),
        marks=("cash 1",),
        face_up=True,
    ),
)

_UNFAIR = _holding("unfair-competition capitalisation racket")

_UNFAIR_COMPETITION = lesson(
    "unfair-competition",
    Play(
        **wording("unfair-competition.play"),
        position=_UNFAIR,
        moves=2,
        until=_CARRIED_OUT,
        measure=goals.most_harm,
        rules=("MC-5.6",),
        marks=("cards 1", "cards 2"),
    ),
    Predict(
        **wording("unfair-competition.price"),
        position=after(_UNFAIR, "pick unfair-competition"),
        script=("develop factories:1",),
        until=_CARRIED_OUT,
        measure=readings.price_of("factories"),
        rules=("MC-5.6", "MC-2.3"),
        marks=("type factories",),
    ),
)

_SWAPPING = _holding("dumping capitalisation racket")

_DUMPING = lesson(
    "dumping",
    Play(
        **wording("dumping.play"),
        position=_SWAPPING,
        moves=2,
        measure=goals.most_value,
        rules=("MC-5.7",),
    ),
    Predict(
        **wording("dumping.price"),
        position=after(_SWAPPING, "pick dumping", "swap raw-materials:2 for Blue factories:3"),
        until=EventFilter(facts.Dumped),
        measure=readings.price_of("factories"),
        rules=("MC-5.7", "MC-2.3"),
        marks=("type factories",),
    ),
)

_EXPANDING = "expansion dumping colonial-unrest"

_EXPANSION = lesson(
    "expansion",
    Predict(
        **wording("expansion.twice"),
        position=after(_holding(_EXPANDING), "pick expansion"),
        script=("withdraw transport:4", "withdraw transport:3"),
        until=_CARRIED_OUT,
        measure=readings.withdrawals,
        unit=MILLIONS,
        rules=("MC-5.8", "MC-2.2"),
        marks=("cards 0",),
    ),
    Play(
        **wording("expansion.mixed"),
        position=after(_holding(_EXPANDING, player(1, "factories:2 transport:3", "asia")), "pick expansion"),
        moves=2,
        until=_CARRIED_OUT,
        measure=goals.most_cash_at_no_loss,
        rules=("MC-5.8", "MC-2.2"),
    ),
)

_BROKE = player(0, "factories:1 transport:1", "asia")

_CAPITALISATION = lesson(
    "capitalisation",
    Predict(
        **wording("capitalisation.cash"),
        position=after(_holding("capitalisation racket expansion"), "pick capitalisation"),
        until=EventFilter(facts.Received),
        measure=readings.cash_of(YOU),
        unit=MILLIONS,
        rules=("MC-5.9",),
        marks=("cash 0",),
    ),
    Play(
        **wording("capitalisation.in-time"),
        position=_holding("capitalisation racket expansion", _BROKE),
        script=("pick expansion", "buy transport"),
        until=EventFilter(facts.Took, YOU, {"deck": "industries"}),
        measure=goals.own_purchase,
        rules=("MC-5.9", "MC-3.5"),
        marks=("cash 0",),
    ),
)

_EXTORTING = _holding("racket capital-increase colonial-unrest")

_RACKET = lesson(
    "racket",
    Predict(
        **wording("racket.own"),
        position=_EXTORTING,
        script=("pick racket",),
        until=_CARRIED_OUT,
        measure=readings.cash_of(YOU),
        unit=MILLIONS,
        rules=("MC-5.10",),
        marks=("cash 0",),
        face_up=True,
    ),
    Predict(
        **wording("racket.poor"),
        position=after(_EXTORTING, "pick racket"),
        until=EventFilter(facts.Paid, RED),
        measure=readings.debt_paid,
        unit=MILLIONS,
        rules=("MC-5.10",),
        marks=("cash 2",),
        face_up=True,
    ),
    Play(
        **wording("racket.block"),
        position=_EXTORTING,
        script=("pick capital-increase", "pick colonial-unrest", "buy transport", "buy factories"),
        until=EventFilter(facts.Took, BLUE, {"deck": "industries"}),
        measure=goals.without_purchase(BLUE, "factories"),
        rules=("MC-5.10", "MC-8.1"),
        marks=("cash 1",),
        face_up=True,
    ),
)

INTRIGUES = (
    _DRAFT,
    _CAPITAL_INCREASE,
    _COLONIAL_UNREST,
    _COLONIAL_CONTRACT,
    _UNFAIR_COMPETITION,
    _DUMPING,
    _EXPANSION,
    _CAPITALISATION,
    _RACKET,
)
