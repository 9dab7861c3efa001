"""The board of a game that has no drawing code. It is made of its figures and its wording."""

from collections.abc import Callable, Sequence
from typing import Any

from mcnb.core.base_state import RoundBegan
from mcnb.core.engine import Engine
from mcnb.core.events import Event
from mcnb.core.explanations import Preview, RuleEntry, Working
from mcnb.core.game import View
from mcnb.core.house_rules import all_rules, file_rules
from mcnb.core.text import Catalog, Text, filled
from mcnb.ui import money_chart
from mcnb.ui.board import Board, ChartCard, Quote, Scene
from mcnb.ui.charts import timelines
from mcnb.ui.charts.timelines import Change, Series
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content
from mcnb.ui.plain_board.previews import preview, say
from mcnb.ui.plain_board.table import players, playing_area

_COLOURS = ("#1f7a8c", "#b5432a", "#6a4c93", "#7d6b1f", "#36853f", "#2f2f33")
_DASHES = ("solid", "dash", "dot")


class PlainBoard(Board):
    """Derive from it to draw only a part, such as the `table`, in another way."""

    say = say
    variants = ()
    market_file = "figures"

    def prepare(self, engine: Engine[Any, Any]) -> None:
        self.engine, self.spec = engine, engine.spec
        offered = {"position": engine.has_position_files, "prices": bool(engine.price_names)}
        self.exports = [kind for kind in Board.exports if offered.get(kind, True)]
        rules = [*all_rules(engine.printed_rules), *file_rules(engine.printed_rules)]
        labels = {f"house.{key}": str(self.spec.label("house", key)) for key in rules}
        self.say = Catalog(say.templates, {"pitch": "", "credit": "", **labels}, self.spec.catalog.templates)

    def emblem(self) -> Content:
        return None

    playing_area = staticmethod(playing_area)
    players = staticmethod(players)

    def charts(
        self, scene: Scene, masked_steps: Sequence[MaskedStep], cursor: int, tab: str, lang: str
    ) -> list[ChartCard]:
        state, engine = masked_steps[-1].table, self.engine
        now, looked_at = max(state.round, 1), masked_steps[cursor] if cursor < len(masked_steps) - 1 else None
        rounds = min(engine.rounds(state.rules) or now, now + 12)
        figures = [
            Series(each.name, each.name, each.colour, _DASHES[index % len(_DASHES)])
            for index, each in enumerate(self.prices(state))
        ]
        players = [Series(*each) for each in zip(scene.names, scene.initials, self.seat_lines, strict=False)]
        points = self._changes(masked_steps, "points", lambda table: [s.total for s in engine.scores(table)])
        caption = self.say("chart.live" if scene.is_live else "chart.go-back")
        tabs = ("points", self.say("chart.tab")), money_chart.TAB

        def card(name: str, series: list[Series], changes: list[Change]) -> ChartCard:
            spec = timelines.step_chart(series, changes, now, rounds, lang, looked_at)
            return ChartCard(name, self.say(f"chart.{name}"), caption, spec, tabs if name == "points" else ())

        cards = [card("figures", figures, self._figure_changes(masked_steps))] if figures else []
        if tab == money_chart.NAME:
            return [*cards, money_chart.card(scene, masked_steps, cursor, tabs, lang)]
        return [*cards, card("points", players, points)]

    def _changes(
        self, masked_steps: Sequence[MaskedStep], key: str, measure: Callable[[Any], Sequence[int]]
    ) -> list[Change]:
        return timelines.changes(masked_steps, key, lambda each: tuple(measure(each.table)))

    def _figure_changes(self, masked_steps: Sequence[MaskedStep]) -> list[Change]:
        return self._changes(
            masked_steps, "figures", lambda table: [each.price for each in self.prices(table)]
        )

    def prices(self, state: Any) -> list[Quote]:
        market = self.engine.market(state)
        return [
            Quote(name, str(name)[0], _COLOURS[index % len(_COLOURS)], market[key])
            for index, (key, name) in enumerate(self.engine.price_names.items())
        ]

    def price_rows(self, masked_steps: Sequence[MaskedStep], lang: str) -> list[dict[str, Any]]:
        return [
            each.row(lang) | self.engine.market(each.table) for each, _ in self._figure_changes(masked_steps)
        ]

    def cash(self, state: Any) -> Sequence[int]:
        seats = range(len(self.engine.scores(state))) if "cash" in self.engine.asset_keys else ()
        return [self.engine.assets(state, seat)["cash"] for seat in seats]

    def decision_title(self, view: View) -> Text:
        return self.spec.label("decision", view.state.agenda[-1].kind)

    def guide(self, scene: Scene) -> Text:
        return self.say("guide")

    def move_title(self, view: View, move: Any) -> Text:
        return self.engine.move_title(move, view.spoken_names)

    def preview(self, view: View, move: Any) -> Preview:
        return preview(view, move)

    def is_public(self, move: Any) -> bool:
        return not self.engine.has_secrets

    def befalls(self, event: Event, seat: int) -> bool:
        return False

    def is_welcome(self, event: Event) -> bool:
        return False

    def begins_round(self, event: Event) -> bool:
        return isinstance(event.fact, RoundBegan)

    def workings(self, view: View, seat: int) -> list[Working]:
        return [
            Working(self.spec.label("figure", part), self.engine.end_rule, n, n, say("points", points=n))
            for part, n in self.engine.scores(view.state)[seat].parts.items()
        ]

    def rulebook(self, rules: Any) -> list[RuleEntry]:
        """The wording "rule.ID", in which house rules stand by their keys, under "rule.ID.title"."""
        words, values = self.spec.words_under("rule"), all_rules(rules)
        return [
            RuleEntry(id, self.say("rules"), words.get(f"{id}.title", filled("", {})), filled(body, values))
            for id, body in words.items()
            if not id.endswith(".title")
        ]

    def overview(self, rules: Any) -> list[Text]:
        return [filled(each, all_rules(rules)) for each in self.spec.words_under("overview").values()]
