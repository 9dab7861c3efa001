"""The coach's panel, which stands above the turn panel, or in its place while the game waits."""

from pathlib import Path

from mcnb.core.text import Catalog
from mcnb.course.coach import Remark
from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages.parts import button, rule_link
from mcnb.ui.words import say as table_say

say = Catalog(Path(__file__).with_name("texts.toml"))


def with_coach(playback: CoachedPlayback, turn_panel: Element) -> Element:
    if comment := playback.comment:
        go_on = button(".primary", table_say("go-on"), "heard", comment.topic, aria_keyshortcuts="ArrowRight")
        panels = [_panel(playback, "waiting", _words(comment), el(".buttons", go_on))]
    elif playback.is_over and playback.is_now:
        sheet = button("", table_say("score-sheet"), "dialog", "score")
        panels = [_panel(playback, "waiting", el("h2", table_say("turn.over")), onward(playback, sheet))]
    else:
        question = playback.question
        panels = [
            _panel(playback, "asking" if question else "quiet", question and _words(question)),
            turn_panel,
        ]
    return el(".coached", panels)


def onward(playback: CoachedPlayback, *more: Element) -> Content:
    """Where to go after the last round."""
    buttons = [
        button(".primary", say("full-game"), "play-now"),
        button("", table_say("review"), "what-if", "review", title=table_say("review.about")),
        button("", say("practice"), "course", "practice"),
    ]
    return [el("p.farewell", playback.coach.plan.farewell), el(".buttons", buttons, more)]


def _panel(playback: CoachedPlayback, mood: str, *content: Content) -> Element:
    is_on = playback.coach.is_on
    switch = not playback.is_over and button(".switch", say("off" if is_on else "on"), "coach")
    heading = el(".heading", el("span", say("coach" if is_on else "coach.is-off")), switch)
    return el("section.panel.coach", heading, content, cls=mood, aria_live="polite")


def _words(remark: Remark) -> Content:
    links: list[Content] = [[" ", rule_link(rule)] for rule in remark.rules]
    return [el("h2", remark.title), el("p.remark", remark.text, links, data_topic=remark.topic)]
