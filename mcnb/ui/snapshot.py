"""A game or a view in a notebook's output, and what it shares with the results' snapshots."""

from collections.abc import Sequence
from typing import NamedTuple

from mcnb.core.game import ORIGINS, Game, View
from mcnb.core.text import as_text
from mcnb.ui import say
from mcnb.ui.board import ChartCard, Scene
from mcnb.ui.boards import board_of
from mcnb.ui.charts import Spec
from mcnb.ui.history import known_steps
from mcnb.ui.html import Content, el
from mcnb.ui.parts.charts import chart_panels
from mcnb.ui.still import SIZES, light, still

_SHOWN_CHARTS = 2


class Titled(NamedTuple):
    spec: Spec
    title: str


def snapshot(shown: Game | View) -> str:
    """A game shows every card, a view what its seat knows. The last event is marked."""
    scene, decision = _scene(shown), shown.decision
    status = say("turn.over")
    if decision:
        round = max(scene.view.state.round, 1)
        status = say("snapshot", round=round, name=decision.player, prompt=decision.prompt)
    table = [scene.board.table(scene), el("p.note", status)]
    # The causes of a whole game's steps would outweigh all the rest.
    cards = still_cards(shown, scene, "en")[:_SHOWN_CHARTS]
    return light(with_cards(table, cards, None, has_hovers=False), status, "en")


def still_cards(shown: Game | View, scene: Scene, lang: str) -> list[ChartCard]:
    """Without their captions, which may invite a click."""
    return [card._replace(caption=card.legend or as_text("")) for card in _cards(shown, scene, lang)]


def charts(shown: Game | View) -> dict[str, Titled]:
    return titled(_cards(shown, _scene(shown)))


def _scene(shown: Game | View) -> Scene:
    if isinstance(shown, Game):
        view = shown.open_view()
    else:
        view = View(shown.engine, shown.names, shown.seat, shown.state, shown.events)
    event = view.events[-1] if view.events else None
    return Scene(board_of(view.engine.name), view, event, all_cash=True, is_live=True)


def _cards(shown: Game | View, scene: Scene, lang: str = "en") -> list[ChartCard]:
    if isinstance(shown, View) and shown not in ORIGINS:
        return []  # a copy has no earlier tables
    steps = known_steps(shown)
    return scene.board.charts(scene, steps, len(steps) - 1, "", lang)


def with_cards(
    above: Content, cards: Sequence[ChartCard], below: Content, *, has_hovers: bool = True, lang: str = "en"
) -> str:
    """A still picture with a row of charts in it."""
    panels = chart_panels([card._replace(tabs=()) for card in cards], "") if cards else None
    specs, size = {card.name: card.spec for card in cards}, SIZES.get(len(cards), SIZES[3])
    return still([above, panels, below], lang, specs, size=size, has_hovers=has_hovers)


def titled(cards: Sequence[ChartCard], prefix: str = "") -> dict[str, Titled]:
    """By their names without the `prefix`."""
    return {card.name.removeprefix(prefix): Titled(card.spec, card.title.text("en")) for card in cards}
