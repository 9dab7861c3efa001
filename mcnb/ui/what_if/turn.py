"""The What if page's panel that says whose move it is, steps along the line and lets a bot move."""

from mcnb import ui
from mcnb.core.tree import ROOT
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import own_rules
from mcnb.ui.parts.controls import bot_select, button, choice, token
from mcnb.ui.what_if import say
from mcnb.ui.what_if.bot_moves import SPANS
from mcnb.ui.what_if.open_study import OpenStudy
from mcnb.ui.what_if.steps import stepper, told
from mcnb.ui.what_if.tab import PreviewState


def turn_panel(page: OpenStudy, scene: Scene, preview_state: PreviewState | None) -> Element:
    view, study, temporary_view = scene.view, page.study, page.temporary_view
    title: Content
    if temporary_view:
        title = temporary_view.title(scene)
    elif preview_state:
        title = preview_state.title
    elif _is_recorded(page):
        title = ui.say("own.missing")
    elif view.seat is None:
        title = scene.event.story.headline if scene.event else ui.say("turn.over")
    else:
        named = ui.say("turn.named", name=scene.names[view.seat], what=page.board.decision_title(view))
        title = [token(view.seat, scene.initials[view.seat]), el("span", named)]
    passing = view.moves.get("pass")
    heading = [
        el("h2", title),
        el("button.primary.confirm", ui.say("confirm"), type="button"),
        passing and el("button.pass", ui.say("pass"), type="button", **choice(scene, passing)),
    ]
    if temporary_view:
        story, controls = temporary_view.story(), temporary_view.controls()
    else:
        story = el("p", preview_state.why) if preview_state else _story(page, scene)
        story = [own_rules.in_play(scene.own_rules), story, own_rules.barred(scene)]
        controls = [
            stepper(study.tree.engine, study.node != ROOT, study.node != study.end),
            _bot_buttons(page, bool(view.moves)),
        ]
    return el(
        "section.panel.turn",
        el(".heading", heading),
        el(".preview", story, aria_live="polite"),
        el(".controls", controls),
        cls=bool(view.moves) and "yours",
    )


def _is_recorded(page: OpenStudy) -> bool:
    """Whether no move can be made here, for want of an own rule's code."""
    return bool(page.study.tree.own_rules.missing and page.study.game.decision)


def _story(page: OpenStudy, scene: Scene) -> Content:
    """What is asked now, and what the last move set off."""
    study, decision = page.study, scene.view.decision
    if _is_recorded(page) and study.node in (ROOT, study.end):
        return el("p.caution", study.tree.own_rules.lack.message)
    if study.node == ROOT:
        guide = page.tab.guide() or say.of(study.tree.engine, "guide")
        return [el("p", decision.prompt), el("p.guide", guide)] if decision else None
    reason = page.reasons.get(study.node)
    events = told(study.game.node.events)
    sequel = events[1:]  # a phone has no room for it, and shows it on request
    return [
        events[:1],
        reason and el("p.reason", ui.say("bot-reason", reason=reason)),
        bool(sequel) and el("details.unfold", el("summary", say("sequel", count=len(sequel)))),
        sequel,
    ]


def _bot_buttons(page: OpenStudy, can_move: bool) -> Element:
    bots = page.study.tree.engine.bot_names
    return el(
        ".bot-moves",
        bot_select("bot", bots, page.bot, data_change="choose-bot", aria_label=say("bot.which")),
        [
            button("", say(f"bot.{span}"), "bot", span, disabled=not can_move, title=say(f"bot.{span}.about"))
            for span in SPANS
        ],
    )
