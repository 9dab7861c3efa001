"""A comparison's differences as dots with their intervals, a chart for each measure."""

from collections.abc import Sequence
from math import isfinite

from mcnb.analysis.comparison import Comparison
from mcnb.analysis.findings import Finding
from mcnb.core.text import joined
from mcnb.ui import theme
from mcnb.ui.board import ChartCard
from mcnb.ui.charts import Margin, Spec, axis, chart, interval, marker, marker_key, plain, points, shortened
from mcnb.ui.what_if.house_rules import say
from mcnb.ui.what_if.house_rules.results import SCALES, amount, bot_name, by_measure, means

_MARKERS = {"standard": marker("#2f74b8", 9), "expert": marker("#b5432a", 9, "diamond")}
_OFFSETS = {"standard": -0.2, "expert": 0.2}  # of each bot's dots from their row's middle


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


def _chart(findings: Sequence[Finding], scale: int, lang: str) -> Spec:
    names = [shortened(each.figure.name.text(lang), 13) for each in findings]
    return chart(
        [_dots(findings, bot, scale, lang) for bot in _MARKERS],
        x=axis(grid=True, zero=theme.INK, rangemode="tozero"),
        y=axis([len(names) - 0.5, -0.5], names=names),
        margin=Margin(12 + 7 * max(map(len, names)), 8, 20, 22),
        lang=lang,
        annotations=[marker_key({bot_name(bot).text(lang): each for bot, each in _MARKERS.items()})],
    )


def _dots(findings: Sequence[Finding], bot: str, scale: int, lang: str) -> Spec:
    """A dot appears once it has an interval."""
    rows = {
        row: each
        for row, finding in enumerate(findings)
        if (each := finding.differences.get(bot)) and isfinite(each.margin)
    }
    notes = [joined("; ", joined(" ", *amount(each, scale)), means(each, scale)) for each in rows.values()]
    margins = [scale * each.margin for each in rows.values()]
    return points(
        [scale * each.change.value for each in rows.values()],
        [row + _OFFSETS[bot] for row in rows],
        name=bot_name(bot).text(lang),
        marker=_MARKERS[bot],
        interval=interval("x", margins, colour=_MARKERS[bot]["color"], cap=0),
        hovers=[plain(note.text(lang)) for note in notes],
    )
