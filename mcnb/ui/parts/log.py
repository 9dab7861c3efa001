"""What happened and why, and the controls that step through it."""

from collections.abc import Sequence

from mcnb.ui.board import Scene
from mcnb.ui.history import Glimpse
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, rule_link, select, token
from mcnb.ui.playback import Playback
from mcnb.ui.words import say

PACES = {"slow": 2600, "normal": 1200, "fast": 400, "instant": 0}  # milliseconds an event

_RECENT = 16
_ICONS = {  # drawn pointing forward
    "event": "M5 3l7 5-7 5z",
    "phase": "M2 3l6 5-6 5zM8 3l6 5-6 5z",
    "round": "M1 3l6 5-6 5zM7 3l6 5-6 5zM13 3h2v10h-2z",
    "pause": "M4 3h3v10H4zM9 3h3v10H9z",
    "play": "M4 2l10 6-10 6z",
}


def recent_log(scene: Scene, glimpses: Sequence[Glimpse], controls: Content = None) -> Element:
    more = len(glimpses) > _RECENT and el("li.more", button("", say("log.whole"), "dialog", "log"))
    return el(
        "section.panel.log",
        el("h2", say("log.title")),
        controls,
        el("ol.entries", entries(scene, glimpses[-_RECENT:]), more, tabindex=0, aria_label=say("log.title")),
    )


def entries(scene: Scene, glimpses: Sequence[Glimpse]) -> Content:
    """Newest first."""
    told = (glimpse for glimpse in reversed(glimpses) if not scene.board.is_slight(glimpse.event))
    return [glimpse.memo("entry", lambda each: _shared_entry(scene, each)) for glimpse in told]


def _shared_entry(scene: Scene, glimpse: Glimpse) -> Element:
    """Most read the same at every seat."""
    event, seat = glimpse.event, scene.view.seat
    befalls = seat is not None and scene.board.befalls(event, seat)
    piece, inputs = ("entry", glimpse.index % _RECENT, befalls), (glimpse.index, event)
    return scene.recent(piece, inputs, lambda: _entry(scene, glimpse, befalls).reused())


def _entry(scene: Scene, glimpse: Glimpse, befalls: bool) -> Element:
    event = glimpse.event
    headline, detail = event.story
    if scene.board.begins_round(event):
        return el("li.round", el("span", headline), rule_link(event.rule), data_key=glimpse.index)
    return el(
        "li",
        el("span.token") if event.seat is None else token(event.seat, scene.initials[event.seat]),
        el("strong", headline),
        el("span.detail", detail),
        rule_link(event.rule),
        cls=befalls and ("good-news" if scene.board.is_welcome(event) else "bad-news"),
        data_key=glimpse.index,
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
