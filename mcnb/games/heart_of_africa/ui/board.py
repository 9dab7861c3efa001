"""Heart of Africa as the shared pages see it."""

from collections.abc import Sequence

from mcnb.core.events import Event
from mcnb.core.explanations import Preview, Working
from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine import facts, moves, previews, prompts, rulebook, workings
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.moves import Move
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import word
from mcnb.games.heart_of_africa.ui import charts, style
from mcnb.games.heart_of_africa.ui.ground import silhouette
from mcnb.games.heart_of_africa.ui.picking import picking
from mcnb.games.heart_of_africa.ui.players import players
from mcnb.games.heart_of_africa.ui.style import say
from mcnb.games.heart_of_africa.ui.table import playing_area
from mcnb.ui import money_chart
from mcnb.ui.board import Board, ChartCard, Quote, Scene
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content

_TABS = (*((each, say(f"chart.{each}.tab")) for each in charts.CHARTS), money_chart.TAB)


class HeartOfAfricaBoard(Board):
    """A scene's marks: "region ID", "queue", "exchange", "price COMMODITY", "pool", "player SEAT", and for
    the panel on the sea "auction", "turn" and "palaver". Its hidden parts: "previews", "shares" (of a bid's
    points and of the pool), "strengths" (the sums and the winner), "odds" and "tally" (what a turn scores).
    Its charts: "points", "influence", "prices", "bids", "pool" and "sources".
    """

    say = style.say
    hideable = ("shares", "strengths", "odds", "tally")
    markable = ("region", "queue", "exchange", "price", "pool", "player", "auction", "turn", "palaver")
    is_tall = True
    variants = ("fixed_layout",)
    pawns = style.PAWNS
    seat_lines = style.SEAT_LINES

    playing_area = staticmethod(playing_area)
    players = staticmethod(players)
    is_public = staticmethod(moves.is_public)
    rulebook = staticmethod(rulebook.rulebook)
    price_rows = staticmethod(charts.price_rows)

    def emblem(self) -> Content:
        return silhouette()

    def charts(
        self, scene: Scene, masked_steps: Sequence[MaskedStep], cursor: int, tab: str, lang: str
    ) -> list[ChartCard]:
        if tab == money_chart.NAME:
            return [money_chart.card(scene, masked_steps, cursor, _TABS, lang)]
        name = tab if tab in charts.CHARTS else "points"
        looked_at = masked_steps[cursor] if cursor < len(masked_steps) - 1 else None
        spec = scene.cached(
            ("chart", scene.view.seat),
            (charts.changes(masked_steps, name)[-1][0], masked_steps[-1].table.round, name, lang, looked_at),
            lambda: charts.named_chart(masked_steps, name, lang, looked_at),
        )
        rules: HouseRules = scene.view.state.rules
        key = "points.limited" if name == "points" and rules.round_limit else f"{name}.caption"
        caption = say(f"chart.{key}", target=rules.target, limit=rules.round_limit)
        return [ChartCard(name, say(f"chart.{name}"), caption, spec, _TABS, legend=caption)]

    def prices(self, state: State) -> list[Quote]:
        return [
            Quote(word(name), style.SYMBOLS[name], style.COLOURS[name], price)
            for name, price in state.prices.items()
        ]

    def cash(self, state: State) -> Sequence[int]:
        return state.influence

    def decision_title(self, view: View) -> Text:
        return prompts.title(view.state, view.spoken_names)

    def guide(self, scene: Scene) -> Text:
        state: State = scene.view.state
        kind, picked = state.agenda[-1].kind, picking(scene)
        if kind == "action" and not state.action_points and any(face.points for face in state.won):
            kind += ".no-points"
        elif kind == "action":
            kind += ".walk" if picked.is_walking and picked.origin else f".{picked.tool or 'idle'}"
        elif f"guide.{kind}" not in say.templates or (kind == "palaver" and not picked.tool):
            kind = "map" if picked.tool else "tray"
        return say(f"guide.{kind}", target=state.rules.target, **state.components.costs._asdict())

    def move_title(self, view: View, move: Move) -> Text:
        return previews.title(view.state, move, view.spoken_names)

    def preview(self, view: View, move: Move) -> Preview:
        return previews.preview(view.state, move, view.spoken_names)

    def befalls(self, event: Event, seat: int) -> bool:
        match event.fact:
            case facts.Sold(shares=shares):
                return shares[seat] > 0
            case facts.PoolShared(each=each):
                return each > 0 and event.seat != seat
            case facts.Removed(owner) | facts.Sent(owner) | facts.ReputationChanged(owner):
                return owner == seat != event.seat
            case facts.StakePaid(receiver=receiver):
                return receiver == seat
        return False

    def is_welcome(self, event: Event) -> bool:
        return isinstance(event.fact, facts.Sold | facts.PoolShared | facts.StakePaid)

    def is_slight(self, event: Event) -> bool:
        if isinstance(event.fact, facts.Staked):
            return event.fact.move in (None, moves.KEEP) and event.fact.part != "stake-retreat"
        return isinstance(event.fact, facts.NeutralChosen | facts.PalaversEnded)

    def begins_round(self, event: Event) -> bool:
        return isinstance(event.fact, facts.RoundBegan)

    def workings(self, view: View, seat: int) -> list[Working]:
        return workings.workings(view.state, seat)

    def overview(self, rules: HouseRules) -> list[Text]:
        return rulebook.overview(rules)
