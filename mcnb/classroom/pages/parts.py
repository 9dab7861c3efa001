"""Pieces that phones, the teacher's pages and the projector share."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from mcnb.classroom import clock, say
from mcnb.classroom.room import Room
from mcnb.classroom.table import Table
from mcnb.core.events import Restored
from mcnb.core.text import Text
from mcnb.ui import say as ui_say
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.board import Board, Scene
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import log, own_rules, rules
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
        return say(f"hold.{hold}", round=table.round)
    return say("waiting-for", name=table.names[table.game.seat_to_move or 0])


def round_of(table: Table) -> Text:
    return say("round-of", round=table.round, rounds=table.rounds)
