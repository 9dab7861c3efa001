"""A tournament's standings in a notebook's output."""

from mcnb.arena import say
from mcnb.arena.ratings import MEAN
from mcnb.arena.standings import HEADS, Standings
from mcnb.ui.charts import Spec, axis
from mcnb.ui.charts.win_rates import Dot, dot_chart, par_line
from mcnb.ui.html import Content, Element, el, render
from mcnb.ui.snapshot import Titled
from mcnb.ui.still import still

_WIDTH = 560


def snapshot(standings: Standings) -> str:
    spec = _chart(standings)
    content = el(
        ".panel.tournament",
        el("h3", standings.title),
        _table(standings),
        [el("p.note", note) for note in standings.notes],
        el(".chart", data_chart="ratings", role="img", aria_label=say("chart.title")),
        _complaints(standings),
    )
    return still(content, standings.lang, {"ratings": spec}, size=(_WIDTH, spec["layout"]["height"]))


def page(standings: Standings) -> str:
    """A whole file, which shows offline."""
    title, lang = render(el("title", standings.title), standings.lang), standings.lang
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width">{title}'
    return (
        f'<!doctype html>\n<html lang="{lang}"><head>{head}</head><body>{snapshot(standings)}</body></html>\n'
    )


def charts(standings: Standings) -> dict[str, Titled]:
    return {"ratings": Titled(_chart(standings), say("chart.title").text(standings.lang))}


def _table(standings: Standings) -> Element:
    heads = [el("th", say(f"head.{head}"), scope="col") for head in ("bot", *HEADS)]
    rows = [
        el("tr", el("th", f"{place}. {row.bot}", scope="row"), [el("td", cell) for cell in row.cells])
        for place, row in enumerate(standings.rows, 1)
    ]
    return el(".rows", el("table", el("thead", el("tr", heads)), el("tbody", rows)))


def _complaints(standings: Standings) -> Content:
    return [
        el(
            ".complaint",
            el("p", sentence),
            el("p", say("report.again"), " ", el("code", call)) if call else None,
        )
        for sentence, call in standings.complaints
    ]


def _chart(standings: Standings) -> Spec:
    lang = standings.lang
    dots = [
        Dot(*row[:4], say("cell.rating", rating=row.rating), say("chart.details", **row._asdict()))
        for row in standings.rows
    ]
    low, high = min(dot.low for dot in dots), max(dot.high for dot in dots)
    room = max((high - low) / 12, 10)
    scale = axis([low - room, high + room], title=say("chart.axis").text(lang), grid=True, makes_room=True)
    return dot_chart(dots, scale, say("head.bot").text(lang), [par_line("x", MEAN, lang)], lang)
