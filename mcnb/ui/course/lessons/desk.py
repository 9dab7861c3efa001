"""The table of a step, and under it a chart or the score sheet, and what has happened."""

from collections.abc import Sequence
from functools import lru_cache

from mcnb.core.events import Event
from mcnb.core.tree import ROOT
from mcnb.course.lessons.runner import Attempt
from mcnb.course.lessons.steps import FIRST_CHART
from mcnb.ui import say as ui_say
from mcnb.ui.app import Frame
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.course.lessons import say
from mcnb.ui.history import History
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import rule_link, token
from mcnb.ui.parts.table import Shown, chart_cards

_history_of = lru_cache(maxsize=2)(History)  # so that a redraw doesn't replay the game


def scene_of(attempt: Attempt, count: int, selected: str) -> Scene:
    """The table after `count` moments. Hidden parts stay until the step is solved."""
    step, step_run = attempt.step, attempt.step_run
    view = step_run.view(count)
    return Scene(
        board_of(view.engine.name),
        view,
        view.events[-1] if count > step_run.asked else None,
        bots=[None] * len(view.names),
        all_cash=step.face_up,
        selected=selected,
        face_up=step.face_up,
        marks=step.marks,
        hidden_parts=step.untaught if attempt.is_solved else ("previews", *step.hidden_parts, *step.untaught),
    )


def desk(attempt: Attempt, scene: Scene, count: int, frame: Frame) -> Element:
    aid = _sheet(scene) if attempt.step.aid == "sheet" else _chart(attempt, scene, count, frame)
    below = [aid, _log(attempt, scene, count)]
    is_wrong_move = not (attempt.step_run.is_open or attempt.is_solved)
    table = el(".laid-out", scene.board.table(scene), data_act=is_wrong_move and "take-back")
    return el(".desk", table, el(".charts", below), data_key=id(attempt))


def _chart(attempt: Attempt, scene: Scene, count: int, frame: Frame) -> Content:
    if not attempt.step.aid:
        return None
    masked_steps = _history_of(attempt.step_run.game).masked_steps(attempt.step.seat)[:count]
    cards = chart_cards(Shown(scene, masked_steps, count - 1), frame._replace(tab=attempt.step.aid))
    card = next(each for each in cards if attempt.step.aid in (each.name, FIRST_CHART))
    frame.specs[card.name] = card.spec
    chart = el(".chart", data_chart=card.name, role="img", aria_label=card.title)
    return el("section.panel.aid", el("h2", card.title), card.legend and el("p.legend", card.legend), chart)


def _sheet(scene: Scene) -> Element:
    """The parts that have been scored so far, and at the end the totals and ranks."""
    view, seats = scene.view, range(len(scene.names))
    scored, scores = {event.rule for event in view.events}, view.engine.scores(view.state)

    def row(label: Content, rule: str, numbers: Sequence[int], cls: str = "") -> Element:
        cells = [el("td.points", number if rule in scored else "·") for number in numbers]
        return el("tr", el("th", label), cells, cls=cls)

    head = [el("th", token(seat, scene.initials[seat]), aria_label=scene.names[seat]) for seat in seats]
    parts = zip(*(scene.board.workings(view, seat) for seat in seats), strict=True)
    rows: list[Content] = [
        [row(part[0].label, part[0].rule, [each.most for each in part]) for part in parts],
        row(ui_say("score.total"), view.engine.end_rule, [score.total for score in scores], "total"),
        row(ui_say("score.rank"), view.engine.end_rule, [score.rank for score in scores]),
    ]
    table = el(
        "table.sheet", el("thead", el("tr", el("td", el("h2", say("sheet"))), head)), el("tbody", rows)
    )
    return el("section.panel.aid", table)


def _log(attempt: Attempt, scene: Scene, count: int) -> Element:
    """Newest first. What led up to the question has no arithmetic, which could give the answer away."""
    step_run, events = attempt.step_run, scene.view.events
    taught = [
        index
        for index, event in enumerate(events[:count])
        if event.rule not in attempt.step.untaught and not scene.board.is_slight(event)
    ]
    earlier = [
        i
        for i in taught
        if i < step_run.asked and (step_run.moments[i].node != ROOT or events[i].seat is None)
    ]
    shown = [*earlier[-attempt.step.recap :], *(index for index in taught if index >= step_run.asked)]
    entries = [_entry(scene, events[index], index, is_earlier=index < step_run.asked) for index in shown]
    title = ui_say("log.title")
    return el("section.panel.log", el("h2", title), el("ol.entries", entries[::-1], aria_label=title))


def _entry(scene: Scene, event: Event, index: int, *, is_earlier: bool) -> Element:
    headline, detail = event.story
    return el(
        "li",
        el("span.token") if event.seat is None else token(event.seat, scene.initials[event.seat]),
        el("strong", headline),
        not is_earlier and [el("span.detail", detail), rule_link(event.rule)],
        cls=classes(earlier=is_earlier),
        data_key=index,
    )
