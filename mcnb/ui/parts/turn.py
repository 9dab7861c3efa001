"""The panel that says whose turn it is, what can be done and what that would bring."""

from collections.abc import Sequence

from mcnb.core.events import Event
from mcnb.core.own_rules.in_play import NO_OWN_RULES, OwnRules
from mcnb.ui import say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import own_rules
from mcnb.ui.parts.controls import button, choice, rule_link, token
from mcnb.ui.parts.hint import hint_box
from mcnb.ui.playback import Playback
from mcnb.ui.what_if.advice.job import AdviceJob


def turn_panel(scene: Scene, playback: Playback, hint: AdviceJob | None) -> Element:
    if playback.curtain:
        return _curtain(scene, playback.awaited or 0)
    if scene.view.moves:
        return _decision(scene, playback, hint)
    return _happening(scene, playback)


def panel(cls: str, title: Content, subtitle: Content, box: Content, buttons: Content) -> Element:
    return el(
        "section.panel.turn",
        el("h2", title),
        subtitle and el("p.prompt", subtitle),
        el(".preview", box, aria_live="polite"),
        el(".buttons", buttons),
        cls=cls,
    )


def _decision(scene: Scene, playback: Playback, hint: AdviceJob | None) -> Element:
    view, board = scene.view, scene.board
    name = scene.names[view.seat or 0]
    title = say(
        "turn.named" if len(playback.humans) > 1 else "turn.yours", name=name, what=board.decision_title(view)
    )
    box = hint_box(hint, board) if hint else guidance(scene, playback.since_own_move())
    tools = [
        playback.has_help and button("", say("hint"), "hint"),
        "pass" not in view.moves
        and _what_if(playback),  # there is no room for both, and the header has it too
        button("", say("if-ended"), "dialog", "score"),
    ]
    prompt = view.decision.prompt if view.decision and not hint else None
    return panel("yours", title, prompt, box, move_buttons(scene, tools))


def guidance(scene: Scene, since_own_move: Sequence[Event]) -> Content:
    """What has befallen the seat meanwhile, and how to make the choice."""
    board = scene.board
    news = [
        el("span", " ", event.story.headline, ".", cls=cls)
        for event in since_own_move
        if (cls := board.news(event, scene.view.seat))
    ]
    return [
        bool(news) and el("p.news", el("strong", say("news")), news[-3:]),
        own_rules.barred(scene),
        el("p.guide", board.guide(scene)),
    ]


def move_buttons(scene: Scene, tools: Content) -> Content:
    passing = scene.view.moves.get("pass")
    return [
        el("button.primary.confirm", say("confirm"), type="button"),
        tools,
        # Away from where Pause has just been, so that a late click doesn't pass.
        passing and el("button.pass", say("pass"), type="button", **choice(scene, passing)),
    ]


def story_box(event: Event, own: OwnRules = NO_OWN_RULES) -> list[Content]:
    (headline, detail), link = event.story, rule_link(event.rule, own)
    return [el(".preview-title", el("strong", headline), link), detail and el("p", detail)]


def review_button(scene: Scene) -> Element:
    return button(
        ".primary", say("review"), "what-if", "review", title=say.of(scene.view.engine, "review.about")
    )


def _what_if(playback: Playback) -> Content:
    return playback.has_help and button("", say("what-if"), "what-if", title=say("what-if.about"))


def _curtain(scene: Scene, seat: int) -> Element:
    name = scene.names[seat]
    lift = button(".primary", say("curtain.lift", name=name), "lift-curtain")
    return panel(
        "yours curtain", say("curtain.title", name=name), None, el("p", say("curtain.text", name=name)), lift
    )


def _happening(scene: Scene, playback: Playback) -> Element:
    masked_step = playback.masked_steps()[playback.cursor]
    event, looking_back = masked_step.event, playback.cursor < playback.furthest
    box = story_box(event, scene.own_rules)
    reasoned = playback.bot_move(playback.cursor)
    if reasoned and (playback.shows_all or scene.board.is_public(reasoned[0])):
        box.append(el("p.reason", say("bot-reason", reason=reasoned[1])))

    if looking_back:
        title: Content = say("turn.back", round=max(event.round, 1))
        buttons = [button(".primary", say("back-to-now"), "resume"), _what_if(playback)]
    elif playback.is_over:
        title = say("turn.over")
        buttons = [
            review_button(scene),
            button("", say("score-sheet"), "dialog", "score"),
            _what_if(playback),
        ]
    elif playback.hindrance and playback.is_now:
        title, box = say("own.missing"), [el("p.caution", playback.hindrance)]
        buttons = [
            _what_if(playback),
            button("", say("if-ended"), "dialog", "score", disabled=playback.viewer is None),
        ]
    else:
        seat = event.seat
        title = (
            say("round-number", number=max(event.round, 1))
            if seat is None
            else [token(seat, scene.initials[seat]), el("span", scene.names[seat])]
        )
        buttons = [
            button(
                "" if playback.is_running else ".primary",
                say("pause" if playback.is_running else "go-on"),
                "autoplay",
            ),
            button("", say("skip"), "skip", title=say("skip.turn" if playback.humans else "skip.end")),
            button("", say("if-ended"), "dialog", "score", disabled=playback.viewer is None),
        ]
    if (seat := playback.thinker) is not None:  # in the title, since one more line would move the table
        title = [token(seat, scene.initials[seat]), el("span", say("turn.thinking", name=scene.names[seat]))]
    return panel("", title, None, box, buttons)
