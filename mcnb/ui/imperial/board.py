"""Imperial 2030 as the shared pages see it."""

from collections.abc import Sequence
from typing import Any

from mcnb.core.events import Event
from mcnb.core.explanations import Preview, Working
from mcnb.core.text import Text
from mcnb.core.view import View
from mcnb.games.imperial import facts, previews, prompts, rulebook, workings
from mcnb.games.imperial.components import ARMY, FLEET, NATIONS, Unit
from mcnb.games.imperial.moves import Move
from mcnb.games.imperial.state import State
from mcnb.games.imperial.words import word
from mcnb.ui.board import Board, ChartCard, Quote, Scene
from mcnb.ui.history import Glimpse
from mcnb.ui.html import Content, el
from mcnb.ui.imperial import choices, money, pieces, races, style
from mcnb.ui.imperial.banner import banner, why_not
from mcnb.ui.imperial.books import books, time_of
from mcnb.ui.imperial.investors import investors
from mcnb.ui.imperial.nations import nations
from mcnb.ui.imperial.rondel import rondel
from mcnb.ui.imperial.style import LIVERIES, say
from mcnb.ui.imperial.world import world


class ImperialBoard(Board):
    """A scene's marks: "nation NATION", "treasury NATION", "government NATION", "bonds NATION",
    "bond NATION PRICE", "power", "power NATION", "region REGION", "tax-chart", "rondel", "space INDEX",
    "player SEAT", "cash SEAT", "worth SEAT" and "investor-card". Its veils: "previews", "fees", "factors",
    "tax", "worth" and "reach". Its charts: "power", "worth", "debt" and "money".
    """

    say = style.say
    variants = ("draft",)

    overview = staticmethod(rulebook.overview)
    rulebook = staticmethod(rulebook.rulebook)

    def emblem(self) -> Content:
        faces = [
            pieces.stack(Unit("china", ARMY, "beijing"), 1),
            pieces.stack(Unit("usa", FLEET, "new-york"), 1),
            pieces.stack(Unit("europe", ARMY, "paris"), 1),
            pieces.flag("brazil"),
        ]
        return [el("svg.imperial-piece", each.face, viewBox="-13 -13 26 26") for each in faces]

    def table(self, scene: Scene) -> Content:
        theatre = el(".theatre", banner(scene), world(scene), why_not(scene), data_in_sight=True)
        return el(".imperial", theatre, rondel(scene), nations(scene), investors(scene))

    def charts(
        self, scene: Scene, glimpses: Sequence[Glimpse], cursor: int, tab: str, lang: str
    ) -> list[ChartCard]:
        state: State = scene.view.state
        whole, paid, names = books(glimpses), books(glimpses, cursor).paid, scene.names
        now, looked_at = glimpses[-1].table.round, time_of(state) if cursor < len(glimpses) - 1 else None
        drawings = {
            "power": ((whole.power, now, looked_at), lambda: races.power(whole.power, now, lang, looked_at)),
            "worth": (
                (whole.worth, now, looked_at),
                lambda: races.worth(whole.worth, names, now, lang, looked_at),
            ),
            "debt": ((dict(state.bonds), dict(state.government)), lambda: money.debt(state, names, lang)),
            "money": (paid, lambda: money.flows(paid, names, lang)),
        }
        cards = []
        for name, (shown, draw) in drawings.items():
            spec = scene.recent((name, lang), (shown, scene.view.names), draw)
            legend = say(f"chart.{name}.legend")
            can_go_back = name in ("power", "worth") and not scene.is_live
            caption = say("chart.go-back", legend=legend) if can_go_back else legend
            cards.append(ChartCard(name, say(f"chart.{name}"), caption, spec, legend=legend))
        return cards

    def prices(self, state: State) -> list[Quote]:
        return [
            Quote(word(nation), livery.letter, livery.line, state.power[nation])
            for nation, livery in LIVERIES.items()
        ]

    def price_rows(self, glimpses: Sequence[Glimpse], lang: str) -> list[dict[str, Any]]:
        entries = books(glimpses).power
        return [each.glimpse.row(lang) | dict(zip(NATIONS, each.values, strict=True)) for each in entries]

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

    def begins_round(self, event: Event) -> bool:
        return isinstance(event.fact, facts.RoundBegan)

    def workings(self, view: View, seat: int) -> list[Working]:
        return workings.workings(view.state, seat)
