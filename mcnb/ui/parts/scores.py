"""Scores: one seat's if the game ended now, and the sheet for everyone."""

from collections.abc import Sequence

from mcnb.core.events import HIDDEN
from mcnb.core.explanations import Working
from mcnb.core.text import Text
from mcnb.ui import say, theme
from mcnb.ui.board import Scene
from mcnb.ui.charts import Margin, Spec, axis, chart, legend, plain, segments, shortened
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import rule_link, token

_PART_COLOURS = ("#19332d", "#3f6f60", "#86b0a0", "#7d4e1f", "#b9823c", "#e3c08a", "#8b86a8")
_PART_PATTERNS = ("", "/", ".", "", "/", ".", "")


def own_score(scene: Scene, seat: int) -> Content:
    workings = scene.board.workings(scene.view, seat)
    rows = [
        el(
            "tr",
            el("th", each.label),
            el("td.points", points_of([each])),
            el("td.why", each.why),
            el("td", rule_link(each.rule)),
        )
        for each in workings
    ]
    total = el(
        "tr.total", el("th", say("score.total")), el("td.points", points_of(workings)), el("td", colspan=2)
    )
    return [el("table.sheet", el("tbody", rows, total)), _estimate(scene)]


def sheet(scene: Scene) -> Content:
    """All parts for all players, best first. For a viewer who may see every card."""
    view = scene.view
    ranks = [score.rank for score in view.engine.scores(view.state)]
    seats = sorted(range(len(ranks)), key=ranks.__getitem__)
    workings = [scene.board.workings(view, seat) for seat in seats]
    inputs = view.names, ranks, workings, view.engine.has_guesses(view.state)
    table = scene.cached("sheet", inputs, lambda: _table(scene, ranks, seats, workings).reused())
    return [el(".scroll", table), _estimate(scene)]


def _table(scene: Scene, ranks: list[int], seats: list[int], workings: list[list[Working]]) -> Element:
    view = scene.view
    head = [el("th", token(seat, scene.initials[seat]), el("span", scene.names[seat])) for seat in seats]
    rows = [
        el(
            "tr",
            el("th", part[0].label),
            [_cell(scene, seat, each) for seat, each in zip(seats, part, strict=True)],
            el("td", rule_link(part[0].rule)),
        )
        for part in zip(*workings, strict=True)
    ]
    totals = el(
        "tr.total",
        el("th", say("score.total")),
        [el("td.points", points_of(each)) for each in workings],
        el("td"),
    )
    places = [el("td.points", ranks[seat], cls=classes(winner=ranks[seat] == 1)) for seat in seats]
    if view.engine.has_guesses(view.state) or any(
        each.least != each.most for own in workings for each in own
    ):
        places = [el("td.points", HIDDEN) for _ in seats]
    ranking = el("tr", el("th", say("score.rank")), places, el("td", rule_link(view.engine.end_rule)))
    return el(
        "table.sheet", el("thead", el("tr", el("td"), head, el("td"))), el("tbody", rows, totals, ranking)
    )


def explained_sheet(scene: Scene) -> Content:
    return [sheet(scene), el("p.note", say("score.point")), el(".preview")]


def charted_sheet(scene: Scene, lang: str, specs: dict[str, Spec]) -> Content:
    specs["sheet"] = sheet_chart(scene, lang)
    return [explained_sheet(scene), el(".chart.sheet-chart", data_chart="sheet")]


def _cell(scene: Scene, seat: int, working: Working) -> Element:
    why = el("p", el("strong", scene.names[seat], ", ", working.label, ": "), working.why)
    return el("td.points", points_of([working]), tabindex=0, data_preview=why)


def points_of(workings: Sequence[Working]) -> Text | int:
    least, most = sum(each.least for each in workings), sum(each.most for each in workings)
    return least if least == most else say("score.range", least=least, most=most)


def _estimate(scene: Scene) -> Content:
    view = scene.view
    return view.engine.scores(view.state)[0].estimate and el("p.note", say("score.estimate"))


def sheet_chart(scene: Scene, lang: str) -> Spec:
    """Each player's total as a bar, stacked by part. With guesses, it has the points that are certain."""
    view = scene.view
    scores = view.engine.scores(view.state)
    seats = sorted(range(len(scores)), key=lambda seat: -scores[seat].rank)
    names = [scene.names[seat].text(lang) for seat in seats]
    parts = zip(*(scene.board.workings(view, seat) for seat in seats), strict=True)
    traces = [
        segments(
            [each.least for each in part],
            colour,
            pattern=pattern,
            name=part[0].label.text(lang),
            captions=[str(each.least or "").replace("-", "−") for each in part],
            hovers=[
                plain(f"{each.label.text(lang)} {each.least}: {each.why.text(lang)}", 40) for each in part
            ],
        )
        for part, colour, pattern in zip(parts, _PART_COLOURS, _PART_PATTERNS, strict=False)
    ]
    return chart(
        traces,
        x=axis(zero=theme.ZERO),
        y=axis(names=[f"{shortened(name)} " for name in names], makes_room=True),
        legend=legend(),
        margin=Margin(10, 10, 10, 24),
        barmode="relative",
    )
