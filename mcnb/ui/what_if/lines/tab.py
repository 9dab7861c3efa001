"""The Lines tab's state and actions."""

from typing import Any

from mcnb.analysis.lines import Line, lines_of, with_ancestors
from mcnb.core import names, notes
from mcnb.core.text import Text
from mcnb.core.tree import ROOT
from mcnb.ui.actions import Action, action
from mcnb.ui.board import ChartCard
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, field, select, token
from mcnb.ui.what_if.lines.side_by_side import SideBySide
from mcnb.ui.what_if.lines.tree import TreeDrawing
from mcnb.ui.what_if.lines.words import line_name, move_text, round_of, say
from mcnb.ui.what_if.study import Study
from mcnb.ui.what_if.tab import Canvas, Tab, Workspace


class LinesTab(Tab):
    name = "lines"
    needs_rules = False
    title = say("title")

    def __init__(self, page: Workspace) -> None:
        super().__init__(page)
        self._compared: list[int] = []  # the first nodes of line A and line B, or nothing
        self._seat: int | None = None
        self._side_by_side: tuple[object, SideBySide] | None = None
        self._deleted: tuple[Study, object] | None = None  # the study before, and what was left of it

    @action("name", "comment")
    def _write(self, action: Action) -> None:
        tree, field = self.study.tree, f"lines-{action.act}-{action.value}"
        if field in action.form and int(action.value) < len(tree.nodes):
            write = notes.name_line if action.act == "name" else notes.comment
            write(tree, int(action.value), action.form[field])
            self.study.has_work = True

    @action("follow")
    def _follow(self, action: Action) -> None:
        self.study.go_to(int(action.value))
        self.study.end = self.study.tree.line_end(self.study.node)

    @action("compare")
    def _compare(self, action: Action) -> None:
        other = action.form["lines-compare"]
        own = self._compared[0] if self._compared else self.study.tree.line_start(self.study.end)
        self._compared, self._seat = [own, int(other)] if other else [], None

    @action("chart")
    def _chart_seat(self, action: Action) -> None:
        self._seat = int(action.value)

    @action("finish")
    def _finish_both(self, action: Action) -> None:
        if self._compared:
            self.page.let_bot_play("game", [self.study.tree.line_end(start) for start in self._compared])

    @action("delete")
    def _delete(self, action: Action) -> None:
        study = self.study
        if int(action.value) == study.node != ROOT:
            self._show(study.without(study.node))
            self._deleted = study, self._extent()

    @action("undelete")
    def _undelete(self, action: Action) -> None:
        if self._deleted and self._deleted[1] == self._extent():
            self._show(self._deleted[0])

    def _show(self, study: Study) -> None:
        self._compared, self._side_by_side, self._deleted = [], None, None
        if study.twin:
            study.twin.twin = study
        self.page.show(study, by=self, file=self.page.file)

    def _extent(self) -> object:
        tree = self.study.tree
        return len(tree.nodes), tree.line_names, tree.comments

    @action("neighbour")
    def _go_to_neighbour(self, action: Action) -> None:
        """To the line above or below, as near as it comes to the same move."""
        study, lines = self.study, lines_of(self.study.tree)
        row = next(row for row, line in enumerate(lines) if study.node in line.nodes)
        line = lines[min(max(row + int(action.value), 0), len(lines) - 1)]
        index = len(study.tree.line(study.node)) - 1 - line.depth
        study.go_to(line.nodes[min(max(index, 0), len(line.nodes) - 1)])
        study.end = line.nodes[-1]

    def dump(self) -> Any:
        return [self._compared, self._seat]

    def restore(self, data: Any) -> None:
        compared, seat = data
        if set(compared) <= {line.nodes[0] for line in lines_of(self.study.tree)}:
            self._compared, self._seat = compared, seat

    def charts(self, canvas: Canvas) -> list[ChartCard]:
        return self._pair().cards(canvas.lang) if self._compared else []

    def _pair(self) -> SideBySide:
        tree, lines = self.study.tree, {line.nodes[0]: line for line in lines_of(self.study.tree)}
        first, second = (lines[start] for start in self._compared)
        ends = first.nodes[-1], second.nodes[-1]
        key = ends, self._seat, tree.line_names
        if not self._side_by_side or self._side_by_side[0] != key:
            titles = [self._name(first), self._name(second)]
            self._side_by_side = key, SideBySide(self.page.board, tree, ends, titles, self._seat)
        return self._side_by_side[1]

    def _name(self, line: Line) -> Text | str:
        return line_name(self.study.tree, line, self.study.played)

    def draw(self, canvas: Canvas) -> Content:
        lines = lines_of(self.study.tree)
        by_start = {line.nodes[0]: line for line in lines}
        followed = next(line for line in lines if self.study.end in line.nodes)
        own, other = [by_start[start] for start in self._compared] or (followed, None)
        keys = [
            self.button("", None, "neighbour", direction, hidden=True, aria_keyshortcuts=key)
            for direction, key in ((-1, "ArrowUp"), (1, "ArrowDown"))
        ]
        return [
            keys,
            TreeDrawing(
                self.study, with_ancestors(lines, own, other, followed) if other else lines, canvas.lang
            ).draw(other),
            el(".line-fields", self._name_field(own), self._compare_field(lines, own, other)),
            self._pair().draw(canvas.scene) if other else [self._moves(canvas, lines), self._comment()],
        ]

    def _name_field(self, line: Line) -> Element:
        start = line.nodes[0]
        control = el(
            "input",
            name=f"lines-name-{start}",
            value=self.study.tree.line_names.get(start, ""),
            placeholder=self._name(line),
            maxlength=names.MAX_LENGTH,
            autocomplete="off",
            **self.typing("name", start),
        )
        return field(say("name"), control)

    def _compare_field(self, lines: list[Line], own: Line, other: Line | None) -> Element:
        others: dict[object, Content] = {line.nodes[0]: self._name(line) for line in lines if line is not own}
        control = select(
            "lines-compare",
            {"": say("compare.none" if others else "compare.alone"), **others},
            other.nodes[0] if other else "",
            data_change=self.act_of("compare"),
            disabled=not others,
        )
        return field(say("compare"), control)

    def _moves(self, canvas: Canvas, lines: list[Line]) -> Element:
        """Those of the round on the screen, each with the other moves that were tried in its place."""
        study, tree, scene = self.study, self.study.tree, canvas.scene
        line = study.line
        rounds = {round_of(tree, node) for node in line[line.index(study.node) :][:2]}
        firsts = [each.nodes[0] for each in lines[1:]]
        forks = {tree.nodes[first].parent for first in firsts}

        def entry(node: int) -> Element:
            seat, parent, is_here = tree.nodes[node].seat, tree.nodes[node].parent, node == study.node
            mark = el("span.token") if seat is None else token(seat, scene.initials[seat])
            instead = [
                button(".instead", say("instead", move=move_text(tree, other)), "go", other)
                for other in (range(len(tree.nodes)) if parent in forks else ())
                if tree.nodes[other].parent == parent and other != node
            ]
            move = button("", [mark, move_text(tree, node)], "go", node, aria_current=is_here and "step")
            comment = node in tree.comments and el("p.comment", tree.comments[node])
            return el("li", move, comment, instead, data_reveal=is_here and node)

        entries = [entry(node) for node in line if round_of(tree, node) in rounds]
        return el(
            "ol.moves.scrolls",
            entries,
            len(tree.nodes) == 1 and el("li.note", say("empty")),
            aria_label=say("moves"),
        )

    def _comment(self) -> Element:
        node = self.study.node
        label = say("comment.start" if node == ROOT else "comment")
        control = el(
            "textarea",
            self.study.tree.comments.get(node, ""),
            name=f"lines-comment-{node}",
            rows=2,
            maxlength=notes.MAX_COMMENT,
            placeholder=label,
            aria_label=label,
            **self.typing("comment", node),
        )
        if self._deleted and self._deleted[1] == self._extent():
            return el(".comment-row", control, self.button("", say("undelete"), "undelete"))
        return el(
            ".comment-row", control, self.button("", say("delete"), "delete", node, disabled=node == ROOT)
        )
