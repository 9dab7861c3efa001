"""The tree of lines as SVG: a track for each line, with the rounds running from left to right."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from mcnb import ui
from mcnb.analysis.lines import Line
from mcnb.core.text import joined
from mcnb.ui import theme
from mcnb.ui.boards import board_of
from mcnb.ui.charts import shortened, told_apart
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.what_if.lines.words import line_name, move_text, round_of, say
from mcnb.ui.what_if.parts import thinned
from mcnb.ui.what_if.study import Study

_WIDTH, _MARGIN = 370, 9
_ROWS = (22, 15)  # a row's height while there are few lines, and when there are more
_FEW = 6
_NAME = 17  # the most letters of a name that are shown
_WIDEST_STEP = 24
_FORK_STRETCH = 5  # the move at a fork is drawn this much longer, so that a short line can be seen and hit
_TARGET = 6  # the narrowest thing to click; where moves lie closer, several share one
_LETTER = 6.2  # about the width of one


class TreeDrawing:
    def __init__(self, study: Study, lines: Sequence[Line], lang: str) -> None:
        self.study, self.tree, self.lines, self.lang = study, study.tree, lines, lang
        self.rows = {line.number: row for row, line in enumerate(lines)}
        self.followed = set(study.line)
        self.height = _ROWS[len(lines) > _FEW]
        self.names = [joined("", line_name(self.tree, line, study.played)).text(lang) for line in lines]
        left = _LETTER * min(max(map(len, self.names)) + 1, _NAME) + _MARGIN
        forks = {line.depth for line in lines[1:]}
        depths = range(1, max(line.depth + len(line.nodes) for line in lines))
        weights = [_FORK_STRETCH if depth in forks else 1 for depth in depths]
        unit = (_WIDTH - left - _MARGIN) / max(sum(weights), 1)
        steps = [min(weight * unit, _WIDEST_STEP) for weight in weights]
        self.xs = [round(x, 1) for x in accumulate(steps, initial=left)]  # by depth
        self.is_roomy = unit >= 2 * _TARGET

    def draw(self, compared: Line | None) -> Element:
        height = self.height * len(self.lines)
        starts = self._round_starts()
        grid = "".join(f"M{x} 0v{height}" for x in starts.values())
        grid += "".join(f"M0 {self.height * row}H{_WIDTH}" for row in range(len(self.lines) + 1))
        axis = [el("text", number, x=x, y=10) for number, x in thinned(sorted(starts.items()))]
        axis.append(el("text", ui.say("round"), x=2, y=10, text_anchor="start"))
        rows = [self._row(line, line is compared) for line in self.lines]
        briefs = told_apart(self.names, _NAME)
        labels = [self._label(*each) for each in zip(self.lines, self.names, briefs, strict=True)]
        return el(
            ".tree.scrolls",
            el("svg.axis", axis, viewBox=f"0 0 {_WIDTH} 13", aria_hidden="true"),
            el(
                "svg",
                el("path.grid", d=grid),
                rows,
                labels,
                viewBox=f"0 0 {_WIDTH} {height}",
                role="group",
                aria_label=say("tree"),
            ),
        )

    def _round_starts(self) -> dict[int, float]:
        """Along the line that is followed; rounds differ a little in length from line to line."""
        line = self.study.line
        starts = {
            round_of(self.tree, line[depth]): self.xs[depth - 1] for depth in range(len(line) - 1, 0, -1)
        }
        return starts or {round_of(self.tree, line[0]): self.xs[0]}

    def _y(self, line: Line) -> int:
        return self.height * self.rows[line.number] + self.height // 2

    def _track(self, line: Line, length: int) -> str:
        """The path from the fork along the line's first `length` nodes."""
        y, end = self._y(line), self.xs[line.depth + length - 1]
        if line.parent is None:
            return f"M{self.xs[0]} {y}H{end}"
        fork = self.xs[line.depth - 1]
        bend = min(7, end - fork)
        return f"M{fork} {self._y(line.parent)}V{y - bend:g}q0 {bend:g} {bend:g} {bend:g}H{end}"

    def _row(self, line: Line, is_compared: bool) -> Element:
        followed = sum(node in self.followed for node in line.nodes)
        places = list(zip(line.nodes, self.xs[line.depth :], strict=False))
        return el(
            "g",
            el("path.track", d=self._track(line, len(line.nodes)), cls=classes(compared=is_compared)),
            el("path.track.followed", d=self._track(line, followed) if followed else ""),
            el("g", [self._marks(line, node, x) for node, x in places]),
            self._first_move(line),
            el("g", self._targets(line, places)),
        )

    def _marks(self, line: Line, node: int, x: float) -> Content:
        y, seat = self._y(line), self.tree.nodes[node].seat
        has_dot = self.is_roomy or node in (line.nodes[0], line.nodes[-1])
        colour = theme.PAPER if seat is None else board_of(self.tree.engine.name).pawns[seat]
        return [
            has_dot and el("circle.move", cx=x, cy=y, r=4 if self.is_roomy else 3, fill=colour),
            node in self.tree.comments and el("path.commented", d=f"M{x} {y - 5}l5 5-5 5-5-5z"),
            node == self.study.node and el("circle.here", cx=x, cy=y, r=6.5, data_reveal=node),
        ]

    def _targets(self, line: Line, places: Sequence[tuple[int, float]]) -> Content:
        """Each leads to the most notable of the moves that lie under it."""
        notable = {line.nodes[0], line.nodes[-1], *self.tree.comments}
        picks = [
            max(group, key=lambda place: place[0] in notable)
            for _, group in groupby(places, key=lambda place: place[1] // _TARGET)
        ]
        middles = [(left + right) / 2 for (_, left), (_, right) in pairwise(picks)]
        edges = [picks[0][1] - _TARGET, *middles, picks[-1][1] + 2 * _TARGET]
        return [
            el(
                "rect.target",
                el("title", say("move", round=round_of(self.tree, node), move=move_text(self.tree, node))),
                x=left,
                y=self._y(line) - self.height // 2,
                width=right - left,
                height=self.height,
                data_act="go",
                data_value=node,
            )
            for (node, _), left, right in zip(picks, edges, edges[1:], strict=False)
        ]

    def _first_move(self, line: Line) -> Element:
        """The move that sets the line apart, as far as there is room after its end."""
        x = self.xs[line.depth + len(line.nodes) - 1] + 10
        room = int((_WIDTH - x) / _LETTER * 1.1)
        move = move_text(self.tree, line.nodes[0]).text(self.lang) if line.parent and room > _NAME else ""
        return el("text.first-move", move and shortened(move, room), x=x, y=self._y(line))

    def _label(self, line: Line, name: str, brief: str) -> Element:
        about = joined(": ", name, move_text(self.tree, line.nodes[0]) if line.parent else None)
        return el(
            "text.label",
            el("title", about),
            brief,
            x=2,
            y=self._y(line),
            cls=classes(followed=self.study.end == line.nodes[-1]),
            role="button",
            tabindex=0,
            aria_label=about,
            data_act="lines:follow",
            data_value=line.nodes[0],
        )
