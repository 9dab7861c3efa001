"""Imperial 2030 as the shared pages see it."""

from collections.abc import Sequence
from typing import Any

from mcnb.core.events import Event
from mcnb.core.explanations import Preview, Working
from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.games.imperial.engine import facts, previews, prompts, rulebook, workings
from mcnb.games.imperial.engine.components import ARMY, FLEET, NATIONS
from mcnb.games.imperial.engine.moves import Build, Buy, Flag, Go, Import, Move, Upgrade
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import word
from mcnb.games.imperial.ui import charts, choices, pieces, style
from mcnb.games.imperial.ui.style import LIVERIES, say
from mcnb.games.imperial.ui.table import players, playing_area, table
from mcnb.ui.board import Board, ChartCard, Quote, Scene
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, el


class ImperialBoard(Board):
    """A scene's marks: "nation NATION", "treasury NATION", "government NATION", "bonds NATION",
    "bond NATION PRICE", "power", "power NATION", "region REGION", "tax-chart", "rondel", "space INDEX",
    "player SEAT", "cash SEAT", "worth SEAT" and "investor-card". Its hidden parts: "previews", "fees",
    "factors", "tax", "worth" and "reach". Its charts: "power", "worth", "debt" and "money".
    """

    say = style.say
    hideable = ("fees", "factors", "tax", "worth", "reach")
    markable = (
        *("nation", "treasury", "government", "bonds", "bond", "power", "region", "tax-chart", "rondel"),
        *("space", "player", "cash", "worth", "investor-card"),
    )
    is_tall = True
    market_file = "power"
    variants = ("draft",)
    pawns = style.PAWNS
    seat_lines = style.SEAT_LINES

    overview = staticmethod(rulebook.overview)
    rulebook = staticmethod(rulebook.rulebook)

    def emblem(self) -> Content:
        faces = pieces.unit("russia", ARMY), pieces.unit("china", FLEET), pieces.unit("europe", ARMY)
        return [
            el("svg.imperial-piece", each.face, viewBox="-13 -13 26 26")
            for each in (*faces, pieces.flag("usa"))
        ]

    playing_area = staticmethod(playing_area)
    players = staticmethod(players)
    table = staticmethod(table)

    def charts(
        self, scene: Scene, masked_steps: Sequence[MaskedStep], cursor: int, tab: str, lang: str
    ) -> list[ChartCard]:
        return charts.cards(scene, masked_steps, cursor, tab, lang)

    def prices(self, state: State) -> list[Quote]:
        return [
            Quote(word(nation), livery.letter, livery.line, state.power[nation])
            for nation, livery in LIVERIES.items()
        ]

    def price_rows(self, masked_steps: Sequence[MaskedStep], lang: str) -> list[dict[str, Any]]:
        changes = charts.power_changes(masked_steps)
        return [
            masked_step.row(lang) | dict(zip(NATIONS, power, strict=True)) for masked_step, power in changes
        ]

    def cash(self, state: State) -> Sequence[int]:
        return state.cash

    def decision_title(self, view: View) -> Text:
        return prompts.title(view.state)

    def guide(self, scene: Scene) -> Text:
        kind = choices.decision(scene)
        if kind == "rondel" and scene.view.state.round == 1:
            return say("guide.welcome")
        if kind == "invest" and choices.returnable(scene):
            return say("guide.upgrading" if choices.bond_to_return(scene) else "guide.upgrade")
        return say(f"guide.{kind}" if f"guide.{kind}" in say.templates else "guide.buttons")

    def move_title(self, view: View, move: Move) -> Text:
        return previews.title(move, view.spoken_names)

    def entry_label(self, view: View, move: Move) -> tuple[Text | None, Content]:
        match move:
            case Buy(nation, price):
                return word(nation), price
            case Upgrade(nation, returned, price):
                return word(nation), f"{returned} → {price}"
            case Import(kind, province):
                return word(kind), word(province)
            case Go(region) | Build(region) | Flag(region):
                return None, word(region)
        return None, self.move_title(view, move)

    def preview(self, view: View, move: Move) -> Preview:
        return previews.preview(view.state, move, view.spoken_names)

    def is_public(self, move: Move) -> bool:
        return True

    def befalls(self, event: Event, seat: int) -> bool:
        match fact := event.fact:
            case facts.GovernmentFormed():
                return fact.ousted == seat
            case facts.InterestPaid():
                return event.seat != seat and any(each.payee == seat for each in fact.payments)
        return False

    def is_welcome(self, event: Event) -> bool:
        return isinstance(event.fact, facts.InterestPaid)

    def is_slight(self, event: Event) -> bool:
        return isinstance(event.fact, facts.Picked | facts.Headed)

    def begins_round(self, event: Event) -> bool:
        return isinstance(event.fact, facts.RoundBegan)

    def workings(self, view: View, seat: int) -> list[Working]:
        return workings.workings(view.state, seat)
