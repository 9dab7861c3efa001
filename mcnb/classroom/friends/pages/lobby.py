"""The page between games: who is there, and the choice of the next game."""

from dataclasses import replace
from typing import Any

from mcnb.analysis import levels
from mcnb.classroom.friends import say
from mcnb.classroom.friends.pages import games
from mcnb.classroom.friends.pages.page import FriendPage
from mcnb.classroom.pages import house_rules
from mcnb.classroom.pages.invitation import invitation
from mcnb.classroom.settings import Settings
from mcnb.core import typed
from mcnb.core.registry import ENGINES
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.boards import board_of, offered_games
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, field, select
from mcnb.ui.parts.house_rules import rule_field

NAME = "friends"

_GROUP = TREATMENTS[0]


def _titles() -> dict[str, Content]:
    return {spec.name: spec.title for spec in offered_games()[0] if spec.engine}


def _sizes(settings: Settings) -> range:
    return range(settings.engine.min_players, len(settings.engine.seat_names) + 1)


class LobbyPage(FriendPage):
    """Each choice is stored as it is made, so all see it, and another can go on choosing."""

    @property
    def turn(self) -> str:
        """So the house rules of one game are never read as another's."""
        return f"{NAME}/{self.evening.settings.game}"

    @action("choose")
    def _choose(self, action: Action) -> None:
        """Only the field that has changed: the others may be out of date."""
        settings, value = self.evening.settings, action.form.get(action.value)
        if action.value == "game" and (game := typed.one_of(value, list(_titles()))) != settings.game:
            settings = replace(settings, game=game, size=ENGINES[game].default_players, treatments=[{}])
        elif action.value == "size":
            sizes = _sizes(settings)
            settings = replace(settings, size=typed.whole_number(value, sizes[0], sizes[-1]))
        elif action.value == "bot":
            settings = replace(settings, bot=typed.one_of(value, levels.NAMES))
        self.evening.choose(self.student, settings)

    @action("rules", timely=True)
    @action("start", timely=True, once=True)
    def _read_rules(self, action: Action) -> None:
        settings = self.evening.settings
        changes = house_rules.read({**house_rules.filled(settings, 0), **action.form}, settings, _GROUP)
        self.evening.choose(self.student, replace(settings, treatments=[changes]))
        if action.act == "start":
            self.evening.start(self.student)

    def draw(self, frame: Frame) -> Content:
        evening, people = self.evening, self.people
        inviting = el(
            "details.panel", el("summary", say("people.invite")), invitation(self.app.server, evening)
        )
        first = el(
            ".column", not evening.in_play and self._next_game(), games.earlier(evening, people, self.student)
        )
        return [
            people.prompts(with_rematch=True),
            el("main.home.evening", first, el(".column", people.panel(), inviting)),
        ]

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return self.people.dialog(frame.dialog)

    def _next_game(self) -> Element:
        evening = self.evening
        settings, chooser = evening.settings, evening.chooser
        if chooser is self.student or not chooser:
            start = button(".primary", say("choice.start", count=len(evening.players)), "start")
            body: Content = [self._basics(settings), self._rules(settings), el(".buttons", start)]
            return el("section.panel.setup", el("h2", say("choice.yours")), body, data_key="choosing")
        standing_in = not chooser.is_online and [
            el("p.caution", say("people.is-offline", name=chooser.name)),
            el(".buttons", button(".primary", say("choice.stand-in"), "stand-in")),
        ]
        heading = el("h2", say("choice.theirs", name=chooser.name))
        return el("section.panel.setup", heading, games.summary(settings), standing_in)

    def _basics(self, settings: Settings) -> Element:
        def choice(name: str, options: dict[Any, Content], chosen: object, wide: bool = False) -> Element:
            control = select(name, options, chosen, data_change="choose", data_value=name)
            return field(say(f"choice.{name}"), control, wide)

        ends = {1: "choice.level.first", len(levels.NAMES): "choice.level.last"}
        strengths: dict[str, Content] = {
            name: say(ends.get(number, "choice.level"), number=number)
            for number, name in enumerate(levels.NAMES, start=1)
        }
        return el(
            ".house-rules",
            choice("game", _titles(), settings.game, wide=True),
            choice("size", {n: n for n in _sizes(settings)}, settings.size),
            choice("bot", strengths, settings.bot),
        )

    def _rules(self, settings: Settings) -> Element:
        board = board_of(settings.game)
        form: Form = house_rules.filled(settings, 0)
        fields = {
            key: rule_field(board, key, usual, form.get(name, usual), name=name, data_change="rules")
            for key, usual in house_rules.offered_rules(settings).items()
            for name in [f"{_GROUP}-{key}"]
        }
        variants = [fields.pop(key) for key in board.variants]
        others = el(
            "details", el("summary", ui_say("setup.house-rules")), el(".house-rules", list(fields.values()))
        )
        policies = house_rules.rule_fields(settings, _GROUP).draw(form, data_change="rules")
        return el(".chosen-rules", variants, bool(fields) and others, policies, data_key=settings.game)
