"""The tree of lines as SVG: a track for each line, with the rounds running from left to right."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from mcnb.analysis.lines import Line
from mcnb.core.text import joined
from mcnb.ui import plots, theme
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.what_if.lines.words import line_name, move_text, round_of, say
from mcnb.ui.what_if.study import Study

_WIDTH, _MARGIN = 370, 9
_ROW, _TRACK = 27, 20  # a row's height, and where in it the track runs
_WIDEST_STEP = 24
_FORK_STRETCH = 5  # the move at a fork is drawn this much longer, so that a short line can be seen and hit
_TARGET = 6  # the narrowest thing to click; where moves lie closer, several share one
_LETTER = 6.4  # about the width of one, in a label


class TreeDrawing:
    def __init__(self, study: Study, lines: Sequence[Line], lang: str) -> None:
        self.study, self.tree, self.lines, self.lang = study, study.tree, lines, lang
        self.rows = {line.number: row for row, line in enumerate(lines)}
        self.followed = set(study.line)
        forks = {line.depth for line in lines[1:]}
        depths = range(1, max(line.depth + len(line.nodes) for line in lines))
        weights = [_FORK_STRETCH if depth in forks else 1 for depth in depths]
        unit = (_WIDTH - 2 * _MARGIN) / max(sum(weights), 1)
        steps = [min(weight * unit, _WIDEST_STEP) for weight in weights]
        self.xs = [round(x, 1) for x in accumulate(steps, initial=_MARGIN)]  # by depth
        self.is_roomy = unit >= 2 * _TARGET

    def draw(self, compared: Line | None) -> Element:
        height = _ROW * len(self.lines) + 2
        starts = self._round_starts()
        axis = [el("text", number, x=x, y=10) for number, x in starts.items()]
        grid = el("path.grid", d="".join(f"M{x} 0v{height}" for x in starts.values()))
        rows = [self._row(line, line is compared) for line in self.lines]
        labels = [self._label(line) for line in self.lines]
        return el(
            ".tree.scrolls",
            el("svg.axis", axis, viewBox=f"0 0 {_WIDTH} 13", aria_hidden="true"),
            el(
                "svg",
                grid,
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
        return _ROW * self.rows[line.number] + _TRACK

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
            el("g", self._targets(line, places)),
        )

    def _marks(self, line: Line, node: int, x: float) -> Content:
        y, seat = self._y(line), self.tree.nodes[node].seat
        has_dot = self.is_roomy or node in (line.nodes[0], line.nodes[-1])
        colour = theme.PAPER if seat is None else theme.PAWNS[seat]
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
                y=self._y(line) - 7,
                width=right - left,
                height=14,
                data_act="go",
                data_value=node,
            )
            for (node, _), left, right in zip(picks, edges, edges[1:], strict=False)
        ]

    def _label(self, line: Line) -> Element:
        """The name and, as far as there is room, the move that sets the line apart."""
        name = joined("", line_name(self.tree, line, self.study.played)).text(self.lang)
        move = move_text(self.tree, line.nodes[0]).text(self.lang) if line.parent else ""
        fork = self.xs[max(line.depth - 1, 0)]
        is_left = bool(line.parent) and fork > _WIDTH / 2
        room = int(((fork if is_left else _WIDTH - fork) - 8) / _LETTER)
        left_over = int((room - len(name)) * 1.15)
        return el(
            "text.label",
            el("title", joined(": ", name, move)),
            el("tspan.name", plots.shortened(name, room)),
            el("tspan", plots.shortened(move, left_over) if left_over > 8 else "", dx=5),
            x=fork + (-5 if is_left else 6 if line.parent else -4),
            y=self._y(line) - (2 if is_left else 8),
            text_anchor="end" if is_left else "start",
            cls=classes(followed=self.study.end == line.nodes[-1]),
            role="button",
            tabindex=0,
            data_act="lines:follow",
            data_value=line.nodes[0],
        )
