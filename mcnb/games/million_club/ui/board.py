"""Million Club as the shared pages see it."""

from collections.abc import Sequence

from mcnb.core.events import Event
from mcnb.core.explanations import Preview, Working
from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.games.million_club.engine import facts, previews, prompts, rulebook, workings
from mcnb.games.million_club.engine.components import DISCS, REGIONS, TYPES, HouseRules, Industry
from mcnb.games.million_club.engine.moves import Buy, Choose, Discard, Move, Pass, SwapColonies
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui import entries, style, timeline
from mcnb.games.million_club.ui.cards import colony_face, industry_face
from mcnb.games.million_club.ui.cycle import cycle, is_ruled
from mcnb.games.million_club.ui.discs import discs
from mcnb.games.million_club.ui.players import players
from mcnb.games.million_club.ui.style import say
from mcnb.games.million_club.ui.tray import tray
from mcnb.ui import money_chart
from mcnb.ui.board import Board, ChartCard, Quote, Scene
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, classes, el

_TABS = (*((each, say(f"timeline.{each}.tab")) for each in timeline.MEASURES), money_chart.TAB)


class MillionClubBoard(Board):
    """A scene's marks: "DISC", "DISC SECTOR", "privilege DISC", "type TYPE", "cards SEAT", "cash SEAT" and
    "colonies SEAT". Its hidden parts: "margins", "prices", "rotations", "withdrawals" and "privileges",
    and for what is yet to be taught the rules MC-3.6, MC-4.1 and MC-7.2.
    """

    say = style.say
    hideable = ("margins", "prices", "rotations", "withdrawals", "privileges")
    markable = (*DISCS, "privilege", "type", "cards", "cash", "colonies")
    hides_cash = True
    pictured_charts = 2  # only they show the share prices
    variants = ("roles",)

    players = staticmethod(players)
    rulebook = staticmethod(rulebook.rulebook)
    price_rows = staticmethod(timeline.price_rows)

    def emblem(self) -> Content:
        industries = [
            industry_face(Industry(type, level)) for type, level in zip(TYPES, (4, 2, 3), strict=True)
        ]
        return [industries, colony_face("asia")]

    def playing_area(self, scene: Scene) -> Content:
        if cards := tray(scene):
            phase = scene.view.state.phase
            felt: Content = [discs(scene, [phase]) if phase in DISCS else None, el(".tray", cards)]
        else:
            felt = discs(scene, DISCS)
        return el(".felt", felt, cls=classes(with_tray=cards))

    def charts(
        self, scene: Scene, masked_steps: Sequence[MaskedStep], cursor: int, tab: str, lang: str
    ) -> list[ChartCard]:
        state = scene.view.state
        circle = scene.cached(
            ("cycle", lang),
            ([*state.industries], state.prices.copy(), state.rules, scene.view.names, scene.hidden_parts),
            lambda: cycle(state, scene.names, lang, scene.hidden_parts),
        )
        return [
            ChartCard(
                "cycle",
                say("cycle.title"),
                say("cycle.caption.own" if is_ruled(state, scene.hidden_parts) else "cycle.caption"),
                circle,
                legend=say("cycle.legend"),
            ),
            money_chart.card(scene, masked_steps, cursor, _TABS, lang)
            if tab == money_chart.NAME
            else self._timeline(scene, masked_steps, cursor, tab, lang),
        ]

    def _timeline(
        self, scene: Scene, masked_steps: Sequence[MaskedStep], cursor: int, tab: str, lang: str
    ) -> ChartCard:
        measure = tab if tab in timeline.MEASURES else "prices"
        everyone = () if measure in timeline.PUBLIC else range(len(scene.names))
        seats = tuple(seat for seat in everyone if scene.all_cash or seat == scene.view.seat)
        looked_at = cursor if cursor < len(masked_steps) - 1 else None
        last_change, last = timeline.last_change(masked_steps, measure, seats), masked_steps[-1]
        axis, marked = (last.table.round, last.table.rules.rounds), looked_at is None or masked_steps[cursor]
        common = axis, marked, measure, seats, scene.view.names, lang
        history = scene.cached(
            ("timeline", scene.view.seat),
            (last_change, common),
            lambda: scene.cached(  # the seats mostly know the same
                "timeline",
                (timeline.told(masked_steps, measure, seats, lang), common),
                lambda: timeline.timeline(masked_steps, measure, seats, lang, looked_at),
            ),
        )
        is_partial = measure in ("points", "cash") and not scene.all_cash
        caption = say(f"timeline.{measure}.partial" if is_partial else f"timeline.{measure}.caption")
        if scene.is_live and measure in ("prices", "cash"):
            caption = say(f"timeline.{measure}.live")
        if measure == "cash" and any(masked_steps[0].table.cash_range(seat) for seat in seats):
            caption = say("timeline.cash.guessed")
        return ChartCard("timeline", say(f"timeline.{measure}"), caption, history, _TABS)

    def prices(self, state: State) -> list[Quote]:
        return [
            Quote(word(type), style.SYMBOLS[type], style.COLOURS[type], state.prices[type]) for type in TYPES
        ]

    def cash(self, state: State) -> Sequence[int]:
        return state.cash

    def decision_title(self, view: View) -> Text:
        return prompts.title(view.state, view.spoken_names)

    def guide(self, scene: Scene) -> Text:
        state = scene.view.state
        kind = "welcome" if state.round == 1 and state.phase == "placement" else state.agenda[-1].kind
        key = f"guide.{kind}" if f"guide.{kind}" in say.templates else "guide.cards"
        return say(key, **scene.cached("numbers", [state.rules], lambda: rulebook.numbers(state.rules)))

    def move_title(self, view: View, move: Move) -> Text:
        return previews.title(move, view.spoken_names)

    def entry_label(self, view: View, move: Move) -> tuple[Text | None, Content]:
        return entries.label(view.state, move, view.spoken_names)

    def preview(self, view: View, move: Move) -> Preview:
        return previews.preview(view.state, move, view.spoken_names)

    def is_public(self, move: Move) -> bool:
        is_colony = isinstance(move, Buy | Choose) and move.card in REGIONS
        return not (is_colony or isinstance(move, Discard | SwapColonies | Pass))

    def befalls(self, event: Event, seat: int) -> bool:
        is_payment = isinstance(event.fact, facts.Paid | facts.Owed | facts.Payout)
        return (event.seat if is_payment else getattr(event.fact, "rival", None)) == seat

    def is_welcome(self, event: Event) -> bool:
        return isinstance(event.fact, facts.Payout) and event.fact.amount > 0

    def begins_round(self, event: Event) -> bool:
        return isinstance(event.fact, facts.RoundBegan)

    def workings(self, view: View, seat: int) -> list[Working]:
        return workings.workings(view.state, seat)

    def overview(self, rules: HouseRules) -> list[Text]:
        numbers = [number for number in range(1, 8) if number != 6 or rules.privileges]
        keys = ["5-own" if number == 5 and rules.own.has("price") else number for number in numbers]
        return [say(f"overview.{key}", **rulebook.numbers(rules)) for key in keys]
