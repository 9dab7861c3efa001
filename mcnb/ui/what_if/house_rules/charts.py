"""A comparison's differences as dots with their intervals, a chart for each measure."""

from collections.abc import Sequence
from math import isfinite

from mcnb.analysis.comparison import Comparison
from mcnb.analysis.findings import Finding
from mcnb.core.text import joined
from mcnb.ui import charts as plots
from mcnb.ui import theme
from mcnb.ui.board import ChartCard
from mcnb.ui.what_if.house_rules.results import SCALES, amount, bot_name, by_measure, means
from mcnb.ui.what_if.house_rules.words import say

# By bot: its colour, its symbol, and how far its dots lie from their row's middle.
_MARKS = {"standard": ("#2f74b8", "circle", -0.2), "expert": ("#b5432a", "diamond", 0.2)}
_GLYPHS = {"circle": "●", "diamond": "◆"}


def cards(comparison: Comparison, lang: str) -> list[ChartCard]:
    return [
        ChartCard(
            f"house-rules-{measure}",
            say.of(comparison.plan.position.engine, f"measure.{measure}"),
            say(f"unit.{measure}"),
            _chart(findings, SCALES[measure], lang),
        )
        for measure, findings in by_measure(comparison.findings).items()
    ]


def _chart(findings: Sequence[Finding], scale: int, lang: str) -> plots.Spec:
    names = [plots.shortened(each.figure.name.text(lang), 13) for each in findings]
    return plots.spec(
        [_dots(findings, bot, scale, lang) for bot in _MARKS],
        xaxis={
            "rangemode": "tozero",
            "gridcolor": theme.GRID,
            "zerolinecolor": theme.INK,
            "fixedrange": True,
        },
        yaxis={
            "range": [len(names) - 0.5, -0.5],
            "tickvals": list(range(len(names))),
            "ticktext": [plots.plain(name) for name in names],
            "showgrid": False,
            "zeroline": False,
            "fixedrange": True,
        },
        separators=",." if lang == "de" else ".,",
        annotations=[_key(lang)],
        margin={"l": 12 + 7 * max(map(len, names)), "r": 8, "t": 20, "b": 22},
    )


def _key(lang: str) -> plots.Spec:
    """Plotly's own legend would take two lines of a narrow chart."""
    entries = (
        f'<span style="color:{colour}">{_GLYPHS[symbol]}</span> {plots.plain(bot_name(bot).text(lang))}'
        for bot, (colour, symbol, _) in _MARKS.items()
    )
    corner = {"xref": "paper", "yref": "paper", "x": 1, "y": 1, "xanchor": "right", "yanchor": "bottom"}
    return {"text": "   ".join(entries), "showarrow": False, **corner}


def _dots(findings: Sequence[Finding], bot: str, scale: int, lang: str) -> plots.Spec:
    """A dot appears once it has an interval."""
    colour, symbol, offset = _MARKS[bot]
    rows = {
        row: each
        for row, finding in enumerate(findings)
        if (each := finding.differences.get(bot)) and isfinite(each.margin)
    }
    notes = [joined("; ", joined(" ", *amount(each, scale)), means(each, scale)) for each in rows.values()]
    return {
        "type": "scatter",
        "mode": "markers",
        "name": plots.plain(bot_name(bot).text(lang)),
        "x": [scale * each.change.value for each in rows.values()],
        "y": [row + offset for row in rows],
        "error_x": {"array": [scale * each.margin for each in rows.values()], "color": colour, "width": 0},
        "marker": {"color": colour, "symbol": symbol, "size": 9},
        "hovertext": [plots.plain(note.text(lang)) for note in notes],
        "hoverinfo": "text",
    }
