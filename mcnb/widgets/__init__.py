"""The widgets of notebooks: a game's `Model` and its parts. No other code knows anywidget or traitlets."""

from mcnb.widgets.chart import Chart
from mcnb.widgets.model import Model
from mcnb.widgets.parts import (
    Advice,
    Board,
    CycleChart,
    GameChart,
    Log,
    Players,
    PriceChart,
    Scores,
    Stepper,
    Turn,
)

__all__ = [
    "Advice",
    "Board",
    "Chart",
    "CycleChart",
    "GameChart",
    "Log",
    "Model",
    "Players",
    "PriceChart",
    "Scores",
    "Stepper",
    "Turn",
]
