"""What a friend's pages have in common."""

from collections.abc import Sequence

from mcnb.classroom.friends.evening import Evening
from mcnb.classroom.friends.pages.people import People, state_of
from mcnb.classroom.pages.student.page import StudentPage
from mcnb.ui.actions import Responder


class FriendPage(StudentPage):
    @property
    def evening(self) -> Evening:
        return state_of(self.app).evening

    @property
    def people(self) -> People:
        return People(self.app, self.student)

    @property
    def inner(self) -> Sequence[Responder]:
        return [self.people] if self.member.student else []
