"""What a student's pages have in common, and the plainest of them: the rules."""

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.student.membership import Membership
from mcnb.classroom.room import Room
from mcnb.classroom.roster import Student
from mcnb.classroom.store import StoreError
from mcnb.core.errors import Error
from mcnb.ui.actions import Action
from mcnb.ui.app import Frame, Page
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button


class StudentPage(Page):
    def __init__(self, app: ClassApp, member: Membership) -> None:
        self.app, self.member = app, member

    @property
    def room(self) -> Room:
        if not self.member.room:
            raise Error(self.app.server.say("join.no-class"))
        return self.member.room

    @property
    def student(self) -> Student:
        if not self.member.student:
            raise Error(self.app.server.say("join.removed"))
        return self.member.student

    def handle(self, action: Action) -> None:
        """Only the teacher reads why the disk has refused."""
        try:
            super().handle(action)
        except StoreError as error:
            self.app.server.halt(error.message)
            raise Error(self.app.server.say("store.for-students")) from error


class RulesPage(StudentPage):
    @property
    def turn(self) -> str:
        return "rules"

    def draw(self, frame: Frame) -> Content:
        settings, place = self.room.settings, self.member.place
        is_played = place and place[0].game.tree.engine is settings.engine
        house_rules = place[0].game.state.rules if place and is_played else settings.common_rules
        return [reminder(self.member), parts.all_rules(board_of(settings.game), house_rules)]


def reminder(member: Membership) -> Content:
    """Above the rules and the primer."""
    if not (member.room and member.student):
        return None
    if not member.place:
        key = "join.late" if member.room.has_begun else "join.in"
        return el("p.welcome-line", member.room.say(key, name=member.student.name))
    label: Content = [say("seat.due"), parts.countdown(member.room, member.place[0])]
    return member.is_due and button(".your-turn", label, "page", "table")
