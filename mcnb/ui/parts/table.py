"""The parts that every page with a table is composed of."""

from collections.abc import Sequence
from typing import NamedTuple

from mcnb.ui import say
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.board import ChartCard, Scene
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import log, own_rules
from mcnb.ui.parts.charts import chart_panels


class Shown(NamedTuple):
    """A game as one viewer has it on the screen: the table, and its place among the moments."""

    scene: Scene
    masked_steps: Sequence[MaskedStep]
    cursor: int

    @classmethod
    def latest(cls, scene: Scene, masked_steps: Sequence[MaskedStep]) -> "Shown":
        return cls(scene, masked_steps, len(masked_steps) - 1)


def chart_cards(shown: Shown, frame: Frame) -> list[ChartCard]:
    """Each of the game's charts."""
    return shown.scene.board.charts(*shown, frame.tab, frame.lang)


def charts(cards: Sequence[ChartCard], frame: Frame) -> Element:
    frame.specs.update({card.name: card.spec for card in cards})
    return chart_panels(cards, frame.tab)


def desk(shown: Shown, frame: Frame, stepper: Content = None, remark: Content = None) -> Element:
    """The board with the players, the log and the charts. `remark` is for a phone."""
    scene, masked_steps, cursor = shown
    recent = log.recent_log(scene, masked_steps[: cursor + 1], stepper)
    note = own_rules.in_play(scene.own_rules, "on-phone")  # where the log is far down
    return el(
        ".desk", scene.board.table(scene), recent, charts(chart_cards(shown, frame), frame), note, remark
    )


def whole_log(shown: Shown) -> Dialog:
    return say("log.title"), el("ol.entries", log.entries(shown.scene, shown.masked_steps))
