"""The What if page's panel that says whose move it is, steps along the line and lets a bot move."""

from mcnb.core.tree import ROOT
from mcnb.ui import words
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages.log import icon
from mcnb.ui.pages.parts import button, choice, rule_link, select, token
from mcnb.ui.what_if.bot_moves import SPANS
from mcnb.ui.what_if.explorer import Explorer
from mcnb.ui.what_if.tab import StandIn
from mcnb.ui.what_if.words import say

# By unit: the icon, and the keys that go back and forward.
_STEPS = {
    "line": ("round", "Home", "End"),
    "round": ("phase", "PageUp", "PageDown"),
    "move": ("event", "ArrowLeft", "ArrowRight"),
}


def turn_panel(page: Explorer, scene: Scene, stand_in: StandIn | None) -> Element:
    view = scene.view
    title: Content = stand_in.title if stand_in else words.say("turn.over")
    if view.seat is not None:
        named = words.say("turn.named", name=scene.names[view.seat], what=page.board.decision_title(view))
        title = [token(view.seat, scene.initials[view.seat]), el("span", named)]
    passing = view.moves.get("pass")
    heading = [
        el("h2", title),
        el("button.primary.confirm", words.say("confirm"), type="button"),
        passing and el("button.pass", words.say("pass"), type="button", **choice(scene, passing)),
    ]
    return el(
        "section.panel.turn",
        el(".heading", heading),
        el(".preview", el("p", stand_in.why) if stand_in else _story(page, scene), aria_live="polite"),
        el(".controls", _stepper(page), _bot_buttons(page, bool(view.moves))),
        cls=bool(view.moves) and "yours",
    )


def _story(page: Explorer, scene: Scene) -> Content:
    """What is asked now, and what the last move set off."""
    study, decision = page.study, scene.view.decision
    if study.node == ROOT:
        return [el("p", decision.prompt), el("p.guide", say("guide"))] if decision else None
    reason = page.reasons.get(study.node)
    told = [
        el("p", el("strong", event.story.headline, ". "), event.story.detail, " ", rule_link(event.rule))
        for event in study.game.node.events
    ]
    return [told[:1], reason and el("p.reason", words.say("bot-reason", reason=reason)), told[1:]]


def _stepper(page: Explorer) -> Element:
    def step(unit: str, way: str, possible: bool) -> Element:
        picture, *keys = _STEPS[unit]
        label, key = say(f"step.{way}.{unit}"), keys[way == "forward"]
        about = {"title": label, "aria_label": label, "aria_keyshortcuts": key}
        return button(f".{way}", icon(picture), way, unit, disabled=not possible, **about)

    study = page.study
    return el(
        ".stepper",
        [step(unit, "back", study.node != ROOT) for unit in _STEPS],
        [step(unit, "forward", study.node != study.end) for unit in reversed(_STEPS)],
    )


def _bot_buttons(page: Explorer, can_move: bool) -> Element:
    bots: dict[str, Content] = {name: words.say(f"seat.{name}") for name in page.study.tree.engine.bot_names}
    return el(
        ".bot-moves",
        select("bot", bots, page.bot, data_change="choose-bot", aria_label=say("bot.which")),
        [
            button("", say(f"bot.{span}"), "bot", span, disabled=not can_move, title=say(f"bot.{span}.about"))
            for span in SPANS
        ],
    )
