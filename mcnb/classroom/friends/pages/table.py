"""The table on a friend's phone: from their seat, as an onlooker sees it, or in their review."""

from contextlib import suppress

from mcnb.classroom.friends import say
from mcnb.classroom.friends.pages import lobby
from mcnb.classroom.friends.pages.page import FriendPage
from mcnb.classroom.friends.pages.people import People, save_button, state_of
from mcnb.classroom.friends.state import Hint
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.student.review import ReviewPage
from mcnb.classroom.pages.student.seat import SeatPage
from mcnb.classroom.table import Table
from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.core.game import View
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, el
from mcnb.ui.parts import turn
from mcnb.ui.parts.controls import button

WATCHING = "watching"


class FriendsSeatPage(FriendPage, SeatPage):
    _hinted = ""  # the turn for which a hint was asked

    @property
    def game(self) -> str | None:
        return self.place[0].game.tree.engine.name

    @action("hint", timely=True)
    def _ask_for_a_hint(self, action: Action) -> None:
        if not self.evening.is_agreed("hints"):
            raise Error(say("agree.no-hints"))
        self._hinted = action.turn

    @action("undo", once=True)
    def _take_back(self, action: Action) -> None:
        self.evening.take_back(self.student, typed.whole_number(action.value, 1, 10**9))
        self.app.selected = ""

    @property
    def _wants_a_hint(self) -> bool:
        return self.member.is_due and self._hinted == self.turn and self.evening.is_agreed("hints")

    def _hint(self) -> Hint | None:
        return state_of(self.app).hint(self.place[0])

    def draw(self, frame: Frame) -> Content:
        return [self.people.prompts(), super().draw(frame)]

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return self.people.dialog(frame.dialog) or super().draw_dialog(frame)

    def _scene(self, later: View | None, frame: Frame) -> Scene:
        scene = super()._scene(later, frame)
        with suppress(Error):  # the panel says why
            if self._wants_a_hint and (hint := self._hint()):
                scene.hinted, *scene.also_hinted = hint.moves
        return scene

    def _guidance(self, scene: Scene) -> Content:
        if not self._wants_a_hint:
            return super()._guidance(scene)
        return parts.awaiting(lambda: (hint := self._hint()) and hint.words, say("hint.working"))

    def _tools(self) -> Content:
        evening, is_due = self.evening, self.member.is_due
        number = evening.last_move(self.student)
        return [
            self.people.trouble(self.place[0])[1],
            is_due and evening.is_agreed("hints") and button("", ui_say("hint"), "hint"),
            number is not None and button("", ui_say("undo"), "undo", number),
        ]

    def _news(self) -> Content:
        return [self.people.trouble(self.place[0])[0], self.people.rematch_status()]

    def _endings(self, table: Table) -> Content:
        return [super()._endings(table), _endings(self.people, table)]


def _endings(people: People, table: Table) -> Content:
    another = button("", say("games.another"), "page", lobby.NAME)
    return [people.rematch_button(), people.trouble(table)[1], save_button(table), another]


class FriendsReviewPage(FriendPage, ReviewPage):
    def draw(self, frame: Frame) -> Content:
        return [self.people.prompts(with_rematch=True), super().draw(frame)]


class WatchingPage(FriendPage):
    """It shows nobody's secrets."""

    @property
    def _table(self) -> Table:
        assert self.evening.table
        return self.evening.table

    @property
    def turn(self) -> str:
        return WATCHING

    @property
    def game(self) -> str | None:
        return self._table.game.tree.engine.name

    def draw(self, frame: Frame) -> Content:
        table, people = self._table, self.people
        scene, masked_steps = parts.onlooker(self.evening, table)
        about = "watch.over" if table.is_over else "watch.full" if all(table.seats) else "watch.free"
        if self.evening.seat_left_by(self.student) is not None:
            about = "watch.replaced"
        box = [people.trouble(table)[0], people.rematch_status(), el("p", say(about))]
        buttons = (
            _endings(people, table) if table.is_over else [people.bots_seats(table), people.trouble(table)[1]]
        )
        panel = turn.panel("watching", el("span", parts.standing(self.evening, table)), None, box, buttons)
        return [people.prompts(), el("main.play", parts.desk(scene, masked_steps, frame), panel)]

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        table = self._table
        scene, masked_steps = parts.onlooker(self.evening, table)
        if frame.dialog == "score" and table.is_over:
            return parts.result(scene, _endings(self.people, table))
        return self.people.dialog(frame.dialog) or parts.reading(frame.dialog, scene, masked_steps)
