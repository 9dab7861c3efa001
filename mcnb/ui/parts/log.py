"""What happened and why, and the controls that step through it."""

from collections.abc import Sequence

from mcnb.ui import say
from mcnb.ui.board import Scene
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import own_rules
from mcnb.ui.parts.controls import button, rule_link, select, token
from mcnb.ui.playback import Playback

PACES = {"slow": 2600, "normal": 1200, "fast": 400, "instant": 0}  # milliseconds an event

RECENT = 16
_HEADING = el("h2", say("log.title")).reused()
_MORE = el("li.more", button("", say("log.whole"), "dialog", "log")).reused()
_ICONS = {  # drawn pointing forward
    "event": "M5 3l7 5-7 5z",
    "phase": "M2 3l6 5-6 5zM8 3l6 5-6 5z",
    "round": "M1 3l6 5-6 5zM7 3l6 5-6 5zM13 3h2v10h-2z",
    "pause": "M4 3h3v10H4zM9 3h3v10H9z",
    "play": "M4 2l10 6-10 6z",
}


def recent_log(scene: Scene, masked_steps: Sequence[MaskedStep], controls: Content = None) -> Element:
    more = len(masked_steps) > RECENT and _MORE
    return el(
        "section.panel.log",
        _HEADING,
        controls,
        own_rules.in_play(scene.own_rules),
        el(
            "ol.entries",
            entries(scene, masked_steps[-RECENT:]),
            more,
            tabindex=0,
            aria_label=say("log.title"),
        ),
    )


def entries(scene: Scene, masked_steps: Sequence[MaskedStep]) -> Content:
    """Newest first."""
    for masked_step in masked_steps:
        if "entry" not in masked_step.notes:
            is_slight = scene.board.is_slight(masked_step.event)
            masked_step.notes["entry"] = None if is_slight else _shared_entry(scene, masked_step)
    return [masked_step.notes["entry"] for masked_step in reversed(masked_steps)]


def _shared_entry(scene: Scene, masked_step: MaskedStep) -> Element:
    """Most read the same at every seat."""
    event = masked_step.event
    news = scene.board.news(event, scene.view.seat)
    piece, inputs = ("entry", masked_step.index % RECENT, news), (masked_step.index, event)
    return scene.cached(piece, inputs, lambda: _entry(scene, masked_step, news).reused())


def _entry(scene: Scene, masked_step: MaskedStep, news: str) -> Element:
    event = masked_step.event
    headline, detail = event.story
    if scene.board.begins_round(event):
        return el("li.round", el("span", headline), rule_link(event.rule), data_key=masked_step.index)
    return el(
        "li",
        el("span.token") if event.seat is None else token(event.seat, scene.initials[event.seat]),
        el("strong", headline),
        el("span.detail", detail),
        rule_link(event.rule, scene.own_rules),
        cls=news,
        data_key=masked_step.index,
    )


def stepper(playback: Playback, pace: str) -> Element:
    def step(unit: str, way: str, possible: bool) -> Element:
        label = say(f"step.{way}.{unit}")
        return button(f".{way}", icon(unit), way, unit, disabled=not possible, title=label, aria_label=label)

    label = say("pause" if playback.is_running else "autoplay")
    return el(
        ".stepper",
        [step(unit, "back", playback.cursor > 0) for unit in ("round", "phase", "event")],
        button(
            ".primary",
            icon("pause" if playback.is_running else "play"),
            "autoplay",
            title=label,
            aria_label=label,
        ),
        [step(unit, "forward", playback.can_advance) for unit in ("event", "phase", "round")],
        select(
            "pace",
            {each: say(f"pace.{each}") for each in PACES},
            pace,
            data_change="pace",
            aria_label=say("pace"),
        ),
    )


def icon(name: str) -> Element:
    return el("svg", el("path", d=_ICONS[name]), viewBox="0 0 16 16", aria_hidden="true")
