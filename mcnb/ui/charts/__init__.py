"""The vocabulary in which every chart is described: `chart` puts traces between two `axis`.

    chart(
        [steps(rounds, prices, "#b5432a", name="Factories", hovers=[plain(each) for each in causes])],
        x=axis(ticks=rounds),
        y=axis(grid=True),
        margin=Margin(36, 8, 6, 22),
    )

The result is a plain dict, because building a `go.Figure` is too slow for each click. A `str` is always shown
as text. Where `Markup` is asked for, `plain` and `titled` make it.
"""

from mcnb.ui.charts.layout import (
    ABOVE,
    BESIDE,
    Margin,
    axis,
    chart,
    figure,
    leader,
    legend,
    marker_key,
    notice,
    rule,
)
from mcnb.ui.charts.text import Markup, plain, shortened, spread, titled, told_apart
from mcnb.ui.charts.traces import (
    Label,
    Spec,
    band,
    bars,
    interval,
    labels,
    marker,
    points,
    segments,
    steps,
    stroke,
    texts,
)

__all__ = [
    "ABOVE",
    "BESIDE",
    "Label",
    "Margin",
    "Markup",
    "Spec",
    "axis",
    "band",
    "bars",
    "chart",
    "figure",
    "interval",
    "labels",
    "leader",
    "legend",
    "marker",
    "marker_key",
    "notice",
    "plain",
    "points",
    "rule",
    "segments",
    "shortened",
    "spread",
    "steps",
    "stroke",
    "texts",
    "titled",
    "told_apart",
]
