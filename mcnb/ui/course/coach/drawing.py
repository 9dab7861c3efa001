"""The coach's panel, which stands above the turn panel, or in its place while the game waits."""

from pathlib import Path

from mcnb.core.text import Catalog
from mcnb.course import catalogue
from mcnb.course.coach import Remark
from mcnb.ui import say as table_say
from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, rule_link

say = Catalog(Path(__file__).with_name("texts.toml"))


def with_coach(playback: CoachedPlayback, turn_panel: Element) -> Element:
    comment, question = playback.comment, playback.question
    is_over = playback.is_over and playback.is_now
    reminders = _reminders(playback.reminders, is_open=not (comment or question or is_over))
    if comment:
        go_on = button(".primary", table_say("go-on"), "heard", comment.topic, aria_keyshortcuts="ArrowRight")
        panels = [_panel(playback, "waiting", _words(comment), reminders, el(".buttons", go_on))]
    elif is_over:
        sheet = button("", table_say("score-sheet"), "dialog", "score")
        title = el("h2", table_say("turn.over"))
        panels = [_panel(playback, "waiting", title, reminders, onward(playback, sheet))]
    else:
        mood = "asking" if question else "quiet"
        panels = [_panel(playback, mood, question and _words(question), reminders), turn_panel]
    return el(".coached", panels)


def onward(playback: CoachedPlayback, *more: Element) -> Content:
    """Where to go after the last round."""
    plan = playback.coach.plan
    has_practice = catalogue.syllabus(plan.game).practice is not None
    buttons = [
        button(".primary", say("full-game"), "play-now"),
        button(
            "",
            table_say("review"),
            "what-if",
            "review",
            title=table_say.of(playback.game.tree.engine, "review.about"),
        ),
        has_practice and button("", say("practice"), "course", "practice"),
    ]
    return [el("p.farewell", plan.farewell), el(".buttons", buttons, more)]


def _panel(playback: CoachedPlayback, mood: str, *content: Content) -> Element:
    is_on = playback.coach.is_on
    switch = not playback.is_over and button(".switch", say("off" if is_on else "on"), "coach")
    heading = el(".heading", el("span", say("coach" if is_on else "coach.is-off")), switch)
    return el("section.panel.coach", heading, content, cls=mood, aria_live="polite")


def _words(remark: Remark) -> Content:
    return [el("h2", remark.title), el("p.remark", _linked(remark), data_topic=remark.topic)]


def _reminders(remarks: list[Remark], *, is_open: bool) -> Content:
    """Newest first, as in the log. They fold up to their titles while the coach says something else."""
    box, title = ("div", "h3") if is_open else ("details", "summary")
    items = [
        el(box, el(title, say("reminder", title=remark.title)), el("p", _linked(remark)))
        for remark in reversed(remarks)
    ]
    return bool(items) and el(".reminders", items)


def _linked(remark: Remark) -> Content:
    links: list[Content] = [[" ", rule_link(rule)] for rule in remark.rules]
    return [remark.text, links]
