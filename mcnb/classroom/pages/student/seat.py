"""A student's own table, drawn from that seat's view alone."""

from mcnb.classroom import ahead
from mcnb.classroom.pages import parts
from mcnb.classroom.room import Room
from mcnb.classroom.settings import last_round
from mcnb.classroom.table import Table
from mcnb.classroom.words import say
from mcnb.core.game import View
from mcnb.core.house_rules import changed_rules
from mcnb.ui.app import Frame
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import dialogs, scores, turn
from mcnb.ui.parts.controls import button
from mcnb.ui.words import say as ui_say


def page(room: Room, table: Table, seat: int, later: View | None, frame: Frame, dialog: str) -> Content:
    """`later` is a decision to come, if the student has asked to settle it now."""
    glimpses, is_due = table.history.glimpses(seat), table.game.seat_to_move == seat and not room.hold(table)
    view = table.game.seat_view(seat) if is_due else later or glimpses[-1].view()
    scene = Scene(
        board_of(view.engine.name),
        view,
        glimpses[-1].event,
        [None] * len(table.seats),
        all_cash=table.is_over,
        selected=frame.selected,
        recent=table.history.recent,
    )
    if is_due:
        panel = _own_turn(room, table, seat, scene)
    else:
        panel = _choosing_ahead(scene) if later else _waiting(room, table, seat, scene)
    opened = _score(scene, table, seat) if dialog == "score" else parts.reading(dialog, scene, glimpses)
    return [el("main.play", parts.desk(scene, glimpses, frame), panel), opened]


def _own_turn(room: Room, table: Table, seat: int, scene: Scene) -> Element:
    view = scene.view
    title = [
        el("span", ui_say("turn.yours", what=scene.board.decision_title(view))),
        parts.countdown(room, table),
    ]
    news = table.history.since_own_move(seat, len(table.history.moments) - 1)
    box = [_remarks(room, table, seat, scene), turn.guidance(scene, news)]
    buttons = turn.move_buttons(
        scene, _here(table, seat) or button("", ui_say("if-ended"), "dialog", "score")
    )
    return turn.panel("yours", title, _prompt(view), box, buttons)


def _choosing_ahead(scene: Scene) -> Element:
    view = scene.view
    title = say("ahead.title", what=scene.board.decision_title(view))
    buttons = turn.move_buttons(scene, button("", say("ahead.not-now"), "not-ahead"))
    return turn.panel("yours ahead", title, _prompt(view), el("p", say("ahead.about")), buttons)


def _prompt(view: View) -> Content:
    return view.decision.prompt if view.decision else None


def _waiting(room: Room, table: Table, seat: int, scene: Scene) -> Element:
    settled, following = ahead.outlook(scene.view, table.plans[seat])
    moves = [scene.board.move_title(view, view.moves[move]) for view, move in settled]
    box = [
        _remarks(room, table, seat, scene),
        bool(moves) and el("p.settled", say("ahead.settled", moves=moves)),
        turn.story_box(scene.view.events[-1]),
    ]
    buttons = [
        _here(table, seat),
        following is not None and button(".primary", scene.board.say("ahead"), "ahead"),
        bool(moves) and button("", say("ahead.undo"), "unsettle"),
        not following
        and button("", ui_say("score-sheet" if table.is_over else "if-ended"), "dialog", "score"),
    ]
    title = [el("span", parts.standing(room, table)), parts.countdown(room, table)]
    return turn.panel("", title, None, box, buttons)


def _here(table: Table, seat: int) -> Content:
    """Any action gives the full time back to a student who counts as away."""
    student = table.seats[seat]
    return student is not None and student.is_away and button(".primary", say("seat.back"), "back")


def _remarks(room: Room, table: Table, seat: int, scene: Scene) -> Content:
    """Why the last move was not the student's own, or else in the first round the house rules."""
    if why := table.overruled.get(seat):
        return el("p.caution", say(f"seat.{why}"))
    if table.round == table.rounds < last_round(room.settings.engine, room.settings.rules[table.treatment]):
        return not table.is_over and el("p.caution", say("seat.last-round"))
    if table.round > room.settings.first_round or table.is_over:
        return None
    rules = room.settings.told_rules(table.treatment)
    return bool(changed_rules(rules)) and el("p.caution", dialogs.house_rules(scene.board, rules))


def _score(scene: Scene, table: Table, seat: int) -> Element:
    if table.is_over:
        return dialogs.dialog("sheet", scene.view.events[-1].story.headline, scores.explained_sheet(scene))
    return dialogs.dialog("score", ui_say("if-ended"), scores.own_score(scene, seat))
