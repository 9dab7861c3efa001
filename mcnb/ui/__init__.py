"""Widgets, and the pure functions that draw views as HTML, SVG and Plotly figures. No rules live here."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("pages", Path(__file__).with_name("texts.toml"))
