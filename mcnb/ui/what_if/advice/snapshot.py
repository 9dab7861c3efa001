"""Advice in a notebook's output."""

from mcnb.analysis.advice import Advice
from mcnb.ui.snapshot import still
from mcnb.ui.what_if.advice.panel import advice_panel


def snapshot(advice: Advice) -> str:
    return still(advice_panel(advice))
