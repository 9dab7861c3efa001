"""The parts of a position editor that are the same for every game."""

from __future__ import annotations

from abc import abstractmethod

from mcnb import ui
from mcnb.core.errors import Error
from mcnb.core.house_rules import all_rules
from mcnb.core.names import MAX_LENGTH, spoken_names
from mcnb.core.text import Text
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, field, select
from mcnb.ui.parts.house_rules import rule_field
from mcnb.ui.what_if.editor import say
from mcnb.ui.what_if.editor.draft import TYPED_NAMES, own_rules_of, round_start
from mcnb.ui.what_if.editor.tab import DraftTab
from mcnb.ui.what_if.parts import seat_picker
from mcnb.ui.what_if.tab import Canvas


class EditorTab(DraftTab):
    """A game adds its own holdings in a subclass."""

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> Content:
        """The fields for what belongs to no player, such as the round."""

    @abstractmethod
    def draw_holdings(self, canvas: Canvas) -> Content:
        """The fields for what `player` has."""

    @abstractmethod
    def draw_decks(self, canvas: Canvas) -> Content:
        """The fields for the cards to come."""

    def draw(self, canvas: Canvas) -> Content:
        if not self.draft:
            self.arrive()
        return _editor(self, canvas)


def _editor(tab: EditorTab, canvas: Canvas) -> Content:
    engine, own = tab.engine, tab.rule_fields
    counts: dict[int, Content] = {n: n for n in range(engine.min_players, len(engine.seat_names) + 1)}
    count = select("position-players", counts, len(names(tab)), data_change=tab.act_of("players"))
    fields = [
        el(".fields", field(ui.say("setup.players"), count), tab.draw_table(canvas)),
        seat_picker(tab, names(tab), tab.seat),
        el(".holdings", tab.draw_holdings(canvas), data_key=tab.seat),
        _moves(tab, canvas),
        engine.has_secrets and _section("decks", tab.draw_decks(canvas), _seed(tab)),
        _section("rules", _rules(tab)),
        own.draw(own.filled(own_rules_of(tab.draft, own)), **tab.typing("own")),
    ]
    problem: Content = [el("strong", say("impossible"), ": "), tab.problem] if tab.problem else None
    return [el(".editor.scrolls", fields), el("p.problem", problem, role="alert"), _buttons(tab)]


def names(tab: EditorTab) -> tuple[Text, ...]:
    return spoken_names([player["name"] for player in tab.draft["players"]], tab.engine.seat_names)


def name_field(tab: EditorTab) -> Element:
    default, typed = tab.engine.seat_names[tab.seat], tab.draft.get(TYPED_NAMES)
    name = typed[tab.seat] if typed else tab.player["name"]
    control = el(
        "input",
        name=f"position-name-{tab.seat}",
        value="" if name == str(default) else name,
        placeholder=default,
        maxlength=MAX_LENGTH,
        autocomplete="off",
        **tab.typing("name", tab.seat),
    )
    return field(say("name"), control)


def _section(key: str, *content: Content) -> Element:
    return el("details", el("summary", say(key)), content)


def _moves(tab: EditorTab, canvas: Canvas) -> Element:
    moves = tab.draft.get("moves", [])
    if not moves:
        has_start = tab.problem or round_start(tab.study.tree, tab.study.node) is not None
        return el(
            ".since",
            el("h3", say("moves")),
            el("p.note", say("moves.none" if has_start else "moves.no-start")),
        )
    return el(
        ".since",
        el("h3", say("moves")),
        el("p.note", say("moves.some")),
        el("ol", [el("li", _move_title(tab, canvas, move)) for move in moves]),
        el(
            ".buttons",
            tab.button("", say("moves.back"), "keep-moves", len(moves) - 1),
            tab.button("", say("moves.clear"), "keep-moves", 0),
        ),
    )


def _move_title(tab: EditorTab, canvas: Canvas, move: str) -> Text | str:
    scene = canvas.scene
    try:
        return scene.board.move_title(scene.view, tab.engine.read_move(move, scene.names))
    except Error:  # it names a player who has been renamed or removed
        return move


def _seed(tab: EditorTab) -> Element:
    seed = el(
        "input", name="position-seed", value=tab.draft["seed"], inputmode="numeric", **tab.typing("seed")
    )
    return el(".fields", field(ui.say("setup.seed"), seed), tab.button("", say("shuffle"), "shuffle"))


def _rules(tab: EditorTab) -> Element:
    changed = tab.draft.get("rules", {})
    fields = [
        rule_field(
            tab.page.board,
            key,
            printed,
            changed.get(key, printed),
            name=f"position-rule-{key}",
            **tab.typing("rule", key),
        )
        for key, printed in all_rules(tab.engine.printed_rules).items()
        if key not in tab.setup_rules
    ]
    return el(".house-rules", fields)


def _buttons(tab: EditorTab) -> Element:
    is_impossible = bool(tab.problem)
    return el(
        ".buttons.footer",
        tab.button("", ui.say("undo"), "undo", disabled=not tab.undos),
        tab.button("", say("new"), "new", title=say("new.about")),
        tab.button("", say("export"), "export", disabled=is_impossible, title=say("export.about")),
        button(".primary", say("play"), "dialog", "play-on", disabled=is_impossible),
    )
