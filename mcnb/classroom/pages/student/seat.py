"""A student's own table, drawn from that seat's view alone."""

from functools import cache

from mcnb.classroom import ahead, say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.student.page import StudentPage
from mcnb.classroom.pages.student.review import review_button
from mcnb.classroom.room import Room
from mcnb.classroom.settings import last_round
from mcnb.classroom.table import Table
from mcnb.core.errors import Error
from mcnb.core.game import View
from mcnb.core.house_rules import changed_rules
from mcnb.core.own_rules.in_play import own_of
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.board import Board, Scene
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el, together
from mcnb.ui.parts import dialogs, scores, turn
from mcnb.ui.parts.controls import button

_AHEAD = "ahead/"


class SeatPage(StudentPage):
    is_choosing_ahead = False  # the student has asked to settle a decision to come

    @property
    def place(self) -> tuple[Table, int]:
        if not (place := self.member.place):
            raise Error(say("move.late"))
        return place

    def _choice_ahead(self) -> View | None:
        table, seat = self.place
        return table.plan_status(seat).next if self.is_choosing_ahead else None

    @property
    def turn(self) -> str:
        """It stays the same while others move, so that a half-made choice stands."""
        if self.member.is_due:
            return self.room.turn_of(self.place[0])
        view = self._choice_ahead()
        return _AHEAD + ahead.slot(view.state) if view else "table"

    @action("move", once=True)
    def _move(self, action: Action) -> None:
        """Not `timely`: a late move gets a notice, and one chosen ahead counts though its turn has come."""
        if action.turn.startswith(_AHEAD):
            self.room.settle(self.student, action.turn.removeprefix(_AHEAD), action.value)
        else:
            self.room.move(self.student, action.turn, action.value)
        self.app.selected = ""

    @action("ahead", "not-ahead", once=True)
    def _choose_ahead(self, action: Action) -> None:
        self.is_choosing_ahead = action.act == "ahead"

    @action("unsettle", once=True)
    def _unsettle(self, action: Action) -> None:
        self.room.unsettle(self.student)

    def draw(self, frame: Frame) -> Content:
        (table, seat), later = self.place, self._choice_ahead()
        self.is_choosing_ahead = later is not None
        scene = self._scene(later, frame)
        if self.member.is_due:
            panel = self._own_turn(scene)
        else:
            panel = _choosing_ahead(scene) if later else self._waiting(scene)
        return el("main.play", parts.desk(scene, table.history.masked_steps(seat), frame), panel)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        (table, seat), scene = self.place, self._scene(self._choice_ahead(), frame)
        if frame.dialog != "score":
            return parts.reading(frame.dialog, scene, table.history.masked_steps(seat))
        if table.is_over:
            return parts.result(scene, self._endings(table))
        return ui_say("if-ended"), scores.own_score(scene, seat)

    def _scene(self, later: View | None, frame: Frame) -> Scene:
        table, seat = self.place
        last = table.history.masked_steps(seat)[-1]
        view = table.game.seat_view(seat) if self.member.is_due else later or last.view()
        return Scene(
            board_of(view.engine.name),
            view,
            last.event,
            [None] * len(table.seats),
            all_cash=table.is_over,
            selected=frame.selected,
            is_live=True,
            cached=table.history.cached,
        )

    def _own_turn(self, scene: Scene) -> Element:
        (table, seat), view = self.place, scene.view
        title = [
            el("span", ui_say("turn.yours", what=scene.board.decision_title(view))),
            parts.countdown(self.room, table),
        ]
        buttons = turn.move_buttons(scene, [self._tools(), _here(table, seat) or _score_button(False)])
        return turn.panel("yours", title, _prompt(view), self._guidance(scene), buttons)

    def _guidance(self, scene: Scene) -> Content:
        table, seat = self.place
        news = table.history.since_own_move(seat, len(table.history.moments) - 1)
        return [_remarks(self.room, table, seat, scene), turn.guidance(scene, news)]

    def _waiting(self, scene: Scene) -> Element:
        room, (table, seat) = self.room, self.place
        settled, following = ahead.plan_status(scene.view, table.plans[seat])
        moves = [scene.board.move_title(view, view.moves[move]) for view, move in settled]
        event = scene.view.events[-1]
        box = [
            self._news(),
            _remarks(room, table, seat, scene),
            bool(moves) and el("p.settled", say("ahead.settled", moves=moves)),
            scene.cached("story", event, lambda: together(turn.story_box(event, scene.own_rules)).reused()),
        ]
        buttons = [
            _here(table, seat),
            following is not None and _ahead_button(scene.board),
            bool(moves) and button("", say("ahead.undo"), "unsettle"),
            self._endings(table) if table.is_over else self._tools(),
            not following and _score_button(table.is_over),
        ]
        title = [el("span", parts.standing(room, table)), parts.countdown(room, table)]
        return turn.panel("", title, None, box, buttons)

    def _tools(self) -> Content:
        """Further buttons while the game goes on."""
        return None

    def _news(self) -> Content:
        """Further words for a student who is waiting."""
        return None

    def _endings(self, table: Table) -> Content:
        """What can be done after the game."""
        return self.room.offers_review(table) and review_button(table)


def _choosing_ahead(scene: Scene) -> Element:
    view = scene.view
    title = say("ahead.title", what=scene.board.decision_title(view))
    buttons = turn.move_buttons(scene, button("", say("ahead.not-now"), "not-ahead"))
    return turn.panel("yours ahead", title, _prompt(view), el("p", say("ahead.about")), buttons)


def _prompt(view: View) -> Content:
    return view.decision.prompt if view.decision else None


@cache
def _ahead_button(board: Board) -> Element:
    return button(".primary", board.say("ahead"), "ahead").reused()


@cache
def _score_button(is_over: bool) -> Element:
    return button("", ui_say("score-sheet" if is_over else "if-ended"), "dialog", "score").reused()


def _here(table: Table, seat: int) -> Content:
    """Any action gives the full time back to a student who counts as away."""
    student = table.seats[seat]
    return student is not None and student.is_away and button(".primary", say("seat.back"), "back")


def _remarks(room: Room, table: Table, seat: int, scene: Scene) -> Content:
    """Why the last move was not the student's own, or else in the first round the house rules."""
    if why := table.overruled.get(seat):
        return el("p.caution", room.say(f"seat.{why}"))
    if table.round == table.rounds < last_round(room.settings.engine, room.settings.rules[table.treatment]):
        return not table.is_over and el("p.caution", say("seat.last-round"))
    if table.round > room.settings.first_round or table.is_over:
        return None
    return scene.cached("house rules", None, lambda: _house_rules(room, table, scene))


def _house_rules(room: Room, table: Table, scene: Scene) -> Content:
    rules = room.settings.told_rules(table.treatment)
    is_news = bool(changed_rules(rules) or own_of(rules))
    return is_news and el("p.caution", dialogs.house_rules(scene.board, rules)).reused()
