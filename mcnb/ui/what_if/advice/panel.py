"""Advice on its own, for a notebook's output and for a part."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mcnb.ui.html import Content, Element, el
from mcnb.ui.what_if.advice.options import option_list, small_print
from mcnb.ui.what_if.advice.why import difference_bars, explanation
from mcnb.ui.what_if.advice.words import say

if TYPE_CHECKING:
    from mcnb.analysis.advice import Advice, Option


def advice_panel(advice: Advice) -> Element:
    """Each option unfolds its why; that of the best is open."""

    def row(option: Option, cells: Content) -> Element:
        why = el(".why", el(".words", explanation(advice, option)), difference_bars(advice.view, option))
        return el("details", el("summary.option", cells), why, open=option.move == advice.best)

    heading = el("h2", say("heading", name=advice.player, playouts=advice.playouts))
    return el(".panel.advice", heading, option_list(advice, row), small_print(advice))
