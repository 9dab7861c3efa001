"""Advice in a notebook's output."""

from mcnb.analysis.advice import Advice
from mcnb.ui import theme
from mcnb.ui.charts import Margin, axis, chart, interval, marker, plain, points, told_apart
from mcnb.ui.snapshot import Titled
from mcnb.ui.still import still
from mcnb.ui.what_if.advice.panel import advice_panel
from mcnb.ui.what_if.advice.words import chance_of, say, title_of

_ROW = 26  # pixels


def snapshot(advice: Advice) -> str:
    return still(advice_panel(advice))


def charts(advice: Advice) -> dict[str, Titled]:
    """Each option's chance of winning as a dot with its interval, the best at the top."""
    names, colour = [title_of(advice.view, each.move).text("en") for each in advice], theme.SEAT_LINES[1]
    above, below = [each.high - each.win for each in advice], [each.win - each.low for each in advice]
    dots = points(
        [each.win for each in advice],
        list(range(len(advice))),
        marker=marker(colour, 10),
        interval=interval("x", above, below, colour=colour),
        hovers=[plain(f"{name}: {chance_of(each)}") for name, each in zip(names, advice, strict=True)],
    )
    spec = chart(
        [dots],
        x=axis(title=say("column.interval").text("en"), grid=True, makes_room=True, tickformat="~%"),
        y=axis([len(names) - 0.5, -0.5], names=told_apart(names, 40), makes_room=True, ticklabelstandoff=8),
        margin=Margin(8, 24, 8, 8),
        height=110 + _ROW * len(names),
    )
    return {"chances": Titled(spec, say("column.chance").text("en"))}
