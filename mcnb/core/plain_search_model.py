"""The search model of a game that brings none. Nothing is fitted: playouts go on at random to the end."""

from collections.abc import Sequence
from typing import Any

from mcnb.core.search_model import SearchModel
from mcnb.core.text import Text, say


class PlainSearchModel(SearchModel):
    is_fitted = False
    varied_kinds = luck_kinds = frozenset[str]()

    def __init__(self, engine: Any) -> None:
        self.engine = engine

    def standard_move(self, state: Any, options: Sequence[Any]) -> Any:
        gains = self.engine.gains(state, options)
        return options[gains.index(max(gains))]

    def beginner_move(self, state: Any, options: Sequence[Any], noise: Sequence[float]) -> Any:
        """Any option, each as likely as the others."""
        first = 31 * state.agenda[-1].seat + 11 * len(state.agenda)
        return options[max(range(len(options)), key=lambda place: noise[(first + place) % len(noise)])]

    def unfitted(self, rules: Any) -> list[str]:
        return []

    def is_last_round(self, state: Any) -> bool:
        return False  # every playout reaches the end, so no round is planned apart

    def holdings(self, state: Any, seat: int, start: Any) -> dict[str, int]:
        return {**self.engine.assets(state, seat), **self.engine.market(state)}

    def holding_change(self, holding: str, amount: float) -> Text:
        return say("figure.change", name=self.part_name(holding), amount=amount)

    holding_gain = holding_change

    def part_name(self, part: str) -> Text:
        name: Text = self.engine.spec.label("figure", part)
        return name

    def move_title(self, state: Any, move: Any, names: Sequence[Text]) -> Text:
        title: Text = self.engine.move_title(move, names)
        return title
