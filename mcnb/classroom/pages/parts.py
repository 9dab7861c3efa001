"""Pieces that phones, the teacher's pages and the projector share."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from mcnb.classroom import clock, say
from mcnb.classroom.room import Room
from mcnb.classroom.table import Table
from mcnb.core.errors import Error
from mcnb.core.events import Restored
from mcnb.core.text import Text
from mcnb.ui import say as ui_say
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.board import Board, Scene
from mcnb.ui.boards import board_of
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import log, own_rules, rules
from mcnb.ui.parts.controls import button
from mcnb.ui.parts.scores import explained_sheet
from mcnb.ui.parts.table import Shown, chart_cards, charts, whole_log


def desk(scene: Scene, masked_steps: Sequence[MaskedStep], frame: Frame) -> Element:
    """The table, its log and its charts, as in the dashboard. The scene `is_live`."""
    cards = chart_cards(Shown.latest(scene, masked_steps), frame)
    latest = masked_steps[-2 * log.RECENT :]
    told = [each for each in latest if type(each.event.fact) is not Restored]
    panels = [
        log.recent_log(scene, told),
        charts(cards, frame),
        own_rules.in_play(scene.own_rules, "on-phone"),
    ]
    return el(".desk", scene.board.table(scene), panels)


def reading(dialog: str, scene: Scene, masked_steps: Sequence[MaskedStep] = ()) -> Dialog | None:
    """The whole log, a rule or all rules, if `dialog` names one."""
    if dialog == "log":
        return whole_log(Shown.latest(scene, masked_steps))
    return rule_dialog(dialog, scene.board, scene.view.state.rules)


def result(scene: Scene, buttons: Content) -> Dialog:
    """The score sheet of a game that is over."""
    return scene.view.events[-1].story.headline, [
        buttons and el(".buttons.endings", buttons),
        explained_sheet(scene),
    ]


def rule_dialog(dialog: str, board: Board, house_rules: Any) -> Dialog | None:
    if dialog == "rules":
        return ui_say("page.rules"), all_rules(board, house_rules)
    rulebook = board.rules_in_play(house_rules)
    is_rule = any(rule.id == dialog for rule in rulebook)
    return (ui_say("rule"), rules.one_rule(rulebook, dialog)) if is_rule else None


def all_rules(board: Board, house_rules: Any) -> Element:
    return rules.rules_page(
        board.rules_in_play(house_rules), board.overview(house_rules), board.say("credit")
    )


def countdown(room: Room, table: Table) -> Content:
    """The page counts it down by itself."""
    student, left = table.awaited, clock.seconds_left(room, table)
    if left is None or not student or student.is_simulated or room.hold(table):
        return None
    return el("span.countdown", role="timer", data_seconds=max(ceil(left), 0))


def standing(room: Room, table: Table) -> Text:
    """Whom or what the table is waiting for."""
    if hold := room.hold(table):
        return room.say(f"hold.{hold}", round=table.round)
    return say("waiting-for", name=table.names[table.game.seat_to_move or 0])


def round_of(table: Table) -> Text:
    if table.game.tree.engine.rounds(table.game.state.rules) is None:
        return ui_say("round-number", number=table.round)
    return say("round-of", round=table.round, rounds=table.rounds)


def onlooker(room: Room, table: Table) -> tuple[Scene, list[MaskedStep]]:
    """On one deal, the cards that the scoring turns up are secrets of the tables that are still playing."""
    masked_steps = table.history.masked_steps(None)
    if table.is_over and room.settings.same_deal and not room.is_over:
        masked_steps = [each for each in masked_steps if each.node != table.game.current]
    view = masked_steps[-1].view()
    return Scene(
        board_of(view.engine.name), view, masked_steps[-1].event, is_live=True, cached=table.history.cached
    ), masked_steps


def awaiting(draw: Callable[[], Content], meanwhile: Text) -> Content:
    """What `draw` makes of work in the background; it gives None while that goes on."""
    try:
        return draw() or el("p.working", el("progress", aria_label=meanwhile), meanwhile, role="status")
    except Error as error:
        return el("p.caution", error.message, " ", button("", say("work.retry"), "retry"), role="alert")


def confirmation(
    question: Text, consequence: Text, yes: Text, act: str, value: object = "", more: Content = None
) -> Dialog:
    buttons = el(".buttons", button(".danger", yes, act, value), more, button("", say("cancel"), "close"))
    return question, [el("p", consequence), buttons]
