"""What the Lines tab shows while two lines are compared."""

from collections.abc import Sequence

from mcnb.analysis.lines import Comparison, Point, compare
from mcnb.core.text import Text, joined
from mcnb.core.tree import Tree
from mcnb.ui.board import Board, ChartCard, Scene
from mcnb.ui.charts import shortened
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, token
from mcnb.ui.what_if.lines.overlay import LETTERS, measures, overlay, series_of
from mcnb.ui.what_if.lines.words import move_text, round_of, say
from mcnb.ui.what_if.parts import change_cell


class SideBySide:
    """The lines that end at two nodes. Cash and points are `seat`'s, or those of whoever made them part."""

    def __init__(
        self, board: Board, tree: Tree, ends: tuple[int, int], names: Sequence[Text | str], seat: int | None
    ) -> None:
        self.board, self.tree, self.names = board, tree, names
        self.comparison: Comparison = compare(tree, *ends)
        agenda = self.comparison.fork.state.agenda
        self.seat: int = seat if seat is not None else agenda[-1].seat if agenda else 0
        self._measures = measures(board, tree)
        self._cards: dict[str, list[ChartCard]] = {}

    def cards(self, lang: str) -> list[ChartCard]:
        if lang not in self._cards:
            self._cards[lang] = [self._card(measure, lang) for measure in self._measures]
        return self._cards[lang]

    def _card(self, measure: str, lang: str) -> ChartCard:
        series = series_of(measure, self.board, self.tree, [self.seat])
        name = shortened(self.tree.narrator.names[self.seat].text(lang))
        chart = overlay(self.tree, self.comparison, series, self.names, lang)
        engine = self.tree.engine
        title, caption = (
            say.of(engine, f"chart.{measure}", name=name),
            say.of(engine, f"chart.{measure}.caption"),
        )
        return ChartCard(f"lines-{measure}", title, caption, chart, click="go")

    def draw(self, scene: Scene) -> Content:
        return [self._parting(), self._results(scene)]

    def _parting(self) -> Element:
        partings = self.comparison.partings
        moves = [
            el(
                "li",
                el("b.letter", letter, cls=letter),
                button(
                    "",
                    joined(": ", name, move_text(self.tree, node) if node else say("ends")),
                    "go",
                    node or self.comparison.fork.node,
                ),
            )
            for letter, name, node in zip(LETTERS, self.names, partings, strict=True)
        ]
        round = round_of(self.tree, next(filter(None, partings), 0))
        is_open = any(course[-1].state.agenda for course in self.comparison.courses)
        finish = button("", say("finish-both"), "lines:finish", title=say("finish-both.about"))
        heading = el(".heading", el("h3", say("part", round=round)), is_open and finish)
        return el(".parting", heading, el("ul", moves))

    def _results(self, scene: Scene) -> Element:
        finishes = self.comparison.finishes
        points = [[score.total for score in self.tree.engine.scores(each.state)] for each in finishes]
        cash = [self.board.cash(each.state) for each in finishes]
        columns = {key: each for key, each in (("points", points), ("cash", cash)) if key in self._measures}
        rows = [
            el(
                "tr",
                el("th", self._player(scene, seat)),
                [_cells(first[seat], second[seat]) for first, second in columns.values()],
            )
            for seat in range(len(scene.names))
        ]
        groups = el(
            "tr",
            el("td", _when(finishes), rowspan=2),
            [el("th", say.of(self.tree.engine, key), colspan=3) for key in columns],
        )
        letters = el("tr", [[el("th", each) for each in (*LETTERS, "A − B")] for _ in columns])
        return el("table.results", el("thead", groups, letters), el("tbody", rows))

    def _player(self, scene: Scene, seat: int) -> Element:
        label = [token(seat, scene.initials[seat]), el("span", scene.names[seat])]
        is_charted = str(seat == self.seat).lower()
        about = say.of(self.tree.engine, "chart.player")
        return button("", label, "lines:chart", seat, aria_pressed=is_charted, title=about)


def _when(finishes: Sequence[Point]) -> Text:
    point = finishes[0]
    if not point.state.agenda:
        return say("when.over")
    return say(
        "when.start" if point.time == point.state.round else "when.during", round=max(point.state.round, 1)
    )


def _cells(first: int, second: int) -> Content:
    return [el("td", first), el("td", second), change_cell(first - second)]
