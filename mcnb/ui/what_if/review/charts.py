"""A review's charts: everyone's winning chances over the rounds, and one seat's luck in each."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from mcnb.core.text import Text, joined
from mcnb.ui import theme
from mcnb.ui.board import ChartCard
from mcnb.ui.boards import board_of
from mcnb.ui.charts import (
    ABOVE,
    BESIDE,
    Margin,
    Markup,
    Spec,
    axis,
    bars,
    chart,
    interval,
    legend,
    marker,
    plain,
    points,
    rule,
    shortened,
    stroke,
    texts,
)
from mcnb.ui.what_if.advice.words import percent, title_of
from mcnb.ui.what_if.parts import MAX_TICKS, thinned
from mcnb.ui.what_if.review import say

if TYPE_CHECKING:
    from mcnb.analysis.review import Review  # NumPy is slow to import

_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star")
_GOOD, _BAD = "#1d6b3a", "#a33520"


def cards(review: Review, lang: str, node: int | None = None) -> list[ChartCard]:
    """On a page, `node` is the one on the table, and a click on a point goes to another."""
    engine = review.game.tree.engine
    caption = say.of(engine, "chances.about" if node is None else "chances.click")
    name = review.game.tree.narrator.names[review.seat]
    about_luck = say("luck.about.set-up" if 0 in review.luck_by_round else "luck.about", name=name)
    chances = ChartCard("review-chances", say("chances"), caption, _chances(review, lang, node), click="go")
    if not review.has_luck:
        return [chances]
    return [chances, ChartCard("review-luck", say.of(engine, "luck"), about_luck, _luck(review, lang))]


def _chances(review: Review, lang: str, node: int | None) -> Spec:
    labelled = thinned(review.standings)
    rounds = [each.round for each in labelled]
    names = [say("end").text(lang) if _is_end(review, each.node) else str(each.round) for each in labelled]
    now = None if node is None else _place(review, node)
    return chart(
        [*(_seat_line(review, seat, lang) for seat in range(len(review.game.players))), _marks(review, lang)],
        x=axis(ticks=rounds, names=names, zero=theme.MUTED, tickangle=0),
        y=axis([-7, 107], grid=True, dtick=25, ticksuffix="%"),
        rules=[rule("x", now[0], stroke(theme.GOLD, 3), is_behind=True)] if now else [],
        legend=legend(ABOVE if board_of(review.game.tree.engine.name).is_tall else BESIDE, toggles=False),
        margin=Margin(44, 4, 6, 22),
    )


def _is_end(review: Review, node: int) -> bool:
    return node == review.game.current and review.game.seat_to_move is None


def _seat_line(review: Review, seat: int, lang: str) -> Spec:
    name, is_own = review.game.tree.narrator.names[seat], seat == review.seat
    colour = board_of(review.game.tree.engine.name).seat_lines[seat]
    is_long = len(review.standings) > MAX_TICKS
    notes = [
        say(
            "chances.end" if _is_end(review, each.node) else "chances.point",
            name=name,
            round=each.round,
            win=percent(each.wins[seat]),
            points=each.points[seat],
        )
        for each in review.standings
    ]
    return points(
        [each.round for each in review.standings],
        [round(100 * each.wins[seat], 1) for each in review.standings],
        name=shortened(name.text(lang), 9),
        line=stroke(colour, 3.5 if is_own else 1.5),
        marker=marker(colour, (8 if is_own else 7) - 2 * is_long, _SYMBOLS[seat]),
        hovers=_hovers(notes, lang),
        targets=[each.node for each in review.standings],
    )


def _marks(review: Review, lang: str) -> Spec:
    """The costly decisions, numbered as in the list, on the seat's line."""
    marks = [
        (number, mistake, place)
        for number, mistake in enumerate(review.mistakes, 1)
        if (place := _place(review, mistake.node))
    ]
    # Decisions of one round would hide each other, so they are stacked towards the chart's middle.
    near = 0.5 if len(review.standings) <= MAX_TICKS else len(review.standings) / 24
    heights = [
        y + (14 if y < 50 else -14) * sum(abs(x - other[0]) < near for _, _, other in marks[:i])
        for i, (_, _, (x, y)) in enumerate(marks)
    ]
    notes = [
        joined(": ", say("round", round=max(each.round, 1)), title_of(each.advice.view, each.played.move))
        for _, each, _ in marks
    ]
    return points(
        [x for _, _, (x, _) in marks],
        heights,
        marker=marker(_BAD, 17, is_outlined=True),
        texts=texts([str(number) for number, _, _ in marks], "#fff"),
        hovers=_hovers(notes, lang),
        targets=[mistake.node for _, mistake, _ in marks],
    )


def _place(review: Review, node: int) -> tuple[float, float] | None:
    """Where a node lies on the seat's line, if between two of its points."""
    steps = {number: step for step, number in enumerate(review.game.tree.line(review.game.current))}
    for start, end in pairwise(review.standings):
        if steps[start.node] <= steps.get(node, -1) <= steps[end.node]:
            share = (steps[node] - steps[start.node]) / (steps[end.node] - steps[start.node])
            win = (1 - share) * start.wins[review.seat] + share * end.wins[review.seat]
            return round(start.round + share * (end.round - start.round), 3), round(100 * win, 1)
    return None


def _luck(review: Review, lang: str) -> Spec:
    """In points, which add up to the total that the text gives; chances from different rounds would not."""
    lucks = {round: by_seat[review.seat].points for round, by_seat in review.luck_by_round.items()}
    notes = [say("luck.bar", when=when(round), **luck._asdict()) for round, luck in lucks.items()]
    reach = 1.1 * max([1, *(max(luck.high, -luck.low) for luck in lucks.values())])
    margins = [round(luck.high - luck.value, 2) for luck in lucks.values()]
    by_round = bars(
        list(lucks),
        [round(luck.value, 2) for luck in lucks.values()],
        [_GOOD if luck.value > 0 else _BAD for luck in lucks.values()],
        opacity=0.75,
        width=0.7,
        interval=interval("y", margins, colour=theme.INK, thickness=1, cap=2),
        hovers=_hovers(notes, lang),
    )
    return chart(
        [by_round],
        x=axis(ticks=thinned(list(lucks)), tickangle=0),
        y=axis([-reach, reach], grid=True, zero=theme.MUTED),
        margin=Margin(32, 4, 6, 22),
    )


def when(round: int) -> Text:
    return say("round", round=round) if round else say("set-up")


def _hovers(notes: list[Text], lang: str) -> list[Markup]:
    return [plain(note.text(lang), 32) for note in notes]
