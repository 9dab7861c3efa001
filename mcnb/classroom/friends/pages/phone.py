"""A friend's phone: a student's, with a page between games and one for watching."""

from collections.abc import Mapping

from mcnb.classroom.friends import say
from mcnb.classroom.friends.pages import lobby
from mcnb.classroom.friends.pages.people import state_of
from mcnb.classroom.friends.pages.table import WATCHING, FriendsReviewPage, FriendsSeatPage, WatchingPage
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.student.app import StudentApp
from mcnb.classroom.room import Room
from mcnb.classroom.state import ServerState
from mcnb.serve.plain.app import Memo
from mcnb.ui import say as ui_say
from mcnb.ui.app import Page
from mcnb.ui.html import Content, el
from mcnb.ui.parts import header


class FriendApp(StudentApp):
    SEAT_PAGE, REVIEW_PAGE = FriendsSeatPage, FriendsReviewPage

    def __init__(self, server: ServerState, address: Mapping[str, str], key: str, origin: str) -> None:
        super().__init__(server, address, key, origin)
        self._lobby, self._watching = lobby.LobbyPage(self, self.member), WatchingPage(self, self.member)
        self._stage = ""  # the game, and whether it is over, as last drawn

    @property
    def page(self) -> Page:
        page = super().page
        if page in (self._joining, self._review) or (
            self.chosen in ("rules", "primer") and page is not self._seat
        ):
            return page
        evening = state_of(self).evening
        is_between_games = not (evening.in_play or self.member.place or self.chosen == "table")
        if self.chosen == lobby.NAME or is_between_games or not evening.table:
            return self._lobby
        return self._seat if self.member.place else self._watching

    def _page_at(self, turn: str) -> Page:
        if turn.startswith(lobby.NAME):
            return self._lobby
        return self._watching if turn == WATCHING else super()._page_at(turn)

    def _follow_the_class(self, room: Room) -> None:
        """A game's start and end bring all to the table, but a review may be read until one's turn."""
        table = state_of(self).evening.table
        stage = f"{room.id}/{table and table.number}/{table and table.is_over}"
        if self._stage not in ("", stage):
            self.chosen = self.chosen if self._review.table else "table"
            self.dialog = "score" if table and table.is_over and self.chosen == "table" else ""
        self._stage = stage
        super()._follow_the_class(room)

    def header(self) -> Content:
        if not self.member.student:
            return header.header("mcnb", {}, "", self.lang, None, None)
        evening = state_of(self).evening
        links = {"table": say("page.table")} if evening.table else {}
        links[lobby.NAME] = say("page.friends")
        if self._has_primer and not (evening.in_play and self.member.place):
            links["primer"] = say("page.primer")
        links["rules"] = ui_say("page.rules")
        table = evening.in_play if self.member.place else None
        where = el("span.where", parts.round_of(table)) if table else None
        return header.header(None, links, self._link_to(self.page), self.lang, None, where)

    def _link_to(self, page: Page) -> str:
        return lobby.NAME if page is self._lobby else super()._link_to(page)

    @property
    def memo(self) -> Memo:
        return {**super().memo, "stage": self._stage}

    def recall(self, memo: Memo) -> None:
        super().recall(memo)
        self._stage = str(memo.get("stage", ""))
