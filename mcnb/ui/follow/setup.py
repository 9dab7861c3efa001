"""Who sits at the real table. The page shares its form with the first page, names and house rules alike."""

from typing import Any

from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.following.game import FollowedGame, followed
from mcnb.core.game import Game
from mcnb.core.loading import load
from mcnb.core.registry import ENGINES
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Form
from mcnb.ui.app import Frame, Page
from mcnb.ui.boards import board_of
from mcnb.ui.follow import say
from mcnb.ui.html import Content, el
from mcnb.ui.pages.first import FirstPage
from mcnb.ui.parts import home
from mcnb.ui.parts.controls import button, field, select, token


class FollowSetupPage(Page):
    def __init__(self, first: FirstPage) -> None:
        self._first = first

    @property
    def game(self) -> str:
        return self._first.game

    def note(self, form: Form) -> None:
        self._first.note(form)

    def game_to_follow(self) -> FollowedGame:
        tree = self._first.game_to_play()[0].tree
        seat = typed.whole_number(self._me(self._first.form), 0, len(tree.names) - 1)
        return followed(tree.engine, tree.names, tree.start, tree.names[seat])

    def position_to_edit(self) -> Game:
        """A first round with these names and house rules, and "?" for what the follower hasn't seen."""
        game = self._first.game_to_play()[0]
        while not game.tree.engine.at_round_start(game.state):
            game.play(next(iter(game.node.options)))
        position = game.seat_view(int(self._me(self._first.form))).position()
        return load(position, rules=game.tree.own_rules.classes)

    @staticmethod
    def _me(form: Form) -> str:
        """The first seat, if the one that was chosen has left the table."""
        return str(form["me"]) if str(form["me"]) in map(str, range(int(form["players"]))) else "0"

    def draw(self, frame: Frame) -> Content:
        engine: Engine[Any, Any] = ENGINES[self.game]
        form, board = self._first.form, board_of(self.game)
        seats = range(int(form["players"]))
        counts: dict[int, Content] = {n: n for n in home.player_counts(engine)}
        names: dict[int, Content] = {
            seat: str(form[f"name-{seat}"]).strip() or engine.seat_names[seat] for seat in seats
        }
        setup = el(
            "section.panel.setup",
            el("h2", say("setup.title", game=engine.title)),
            el("p", say("setup.about")),
            el(
                ".pair",
                field(ui_say("setup.players"), select("players", counts, len(seats), data_change="form")),
                field(say("setup.me"), select("me", names, self._me(form), data_change="form")),
            ),
            el("p.note", say("setup.order")),
            el(".seats", [el(".seat", token(n, n + 1), home.name_field(engine, form, n)) for n in seats]),
            home.rule_choices(engine, board, form),
            el(".buttons", button(".primary", say("setup.start"), "follow")),
            data_enter="follow",
        )
        under_way = el(
            "section.panel",
            el("h2", say("setup.under-way")),
            el("p", say("setup.under-way.about")),
            el(".buttons", button("", ui_say("home.position"), "follow-position")),
        )
        return el("main.follow-setup", setup, under_way)
