"""A question in front of the class: the answers, what the advisor or the experiment says, and a playout."""

from collections.abc import Sequence

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.parts import awaiting
from mcnb.classroom.pages.teacher.page import TeacherPage
from mcnb.classroom.questions import Judged, Playout, Question, Verdict
from mcnb.classroom.room import Room
from mcnb.classroom.state import ServerState
from mcnb.core.errors import Error
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.course.labs.exhibits import exhibits
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts import turn
from mcnb.ui.parts.controls import button


class TallyPage(TeacherPage):
    """In public the tally stays hidden until the reveal, so that it sways nobody."""

    def __init__(self, app: ClassApp, question: Question, *, is_public: bool) -> None:
        super().__init__(app)
        self._question, self._is_public = question, is_public

    @action("reveal", timely=True, once=True)
    def _reveal(self, action: Action) -> None:
        self.room.move_question_on("revealed")

    @action("end-question", timely=True, once=True)
    def _end(self, action: Action) -> None:
        self.room.move_question_on("closed")

    @action("play-out", timely=True, once=True)
    def _play_out(self, action: Action) -> None:
        question = self._question
        judged = (self.server.verdict(question) or Verdict({}, [])).options.get(action.value)
        question.playout = (
            Playout(question, action.value, judged.continuation) if judged and judged.continuation else None
        )

    @action("step", timely=True)
    def _step(self, action: Action) -> None:
        if self._question.playout:
            self._question.playout.step(-1 if action.value == "back" else 1)

    def draw(self, frame: Frame) -> Content:
        question, playout = self._question, self._question.playout
        try:
            verdict = self.server.verdict(question)  # asked for early, so that it is ready
        except Error:
            verdict = None
        verdict = verdict if question.stage == "revealed" else None
        is_hidden = self._is_public and question.stage == "open"
        side = _answers(self.server, self.room, question, verdict, is_hidden=is_hidden)
        if question.kind == "lab":
            shown = (
                verdict is not None
                and verdict.exhibit is not None
                and el("section.panel", exhibits([verdict.exhibit], frame._replace(is_projected=True)))
            )
            return el("main.predicting", side, shown, cls=classes(large=self._is_public))
        panel = _stepping(question, playout) if playout else side
        return el("main.play", parts.desk(*self._scene(frame), frame), panel, cls=not playout and "asking")

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return None if self._question.kind == "lab" else parts.reading(frame.dialog, *self._scene(frame))

    def _scene(self, frame: Frame) -> tuple[Scene, Sequence[MaskedStep]]:
        question, playout = self._question, self._question.playout
        masked_steps = playout.masked_steps[: playout.cursor + 1] if playout else question.masked_steps
        view, event = (masked_steps[-1].view(), masked_steps[-1].event) if playout else (question.view, None)
        scene = Scene(board_of(view.engine.name), view, event, selected=frame.selected, is_live=True)
        return scene, masked_steps


def _answers(
    server: ServerState, room: Room, question: Question, verdict: Verdict | None, *, is_hidden: bool
) -> Element:
    tally, is_open = question.tally, question.stage == "open"
    options = list(question.options)
    if question.kind == "position":
        best = [option for option, judged in verdict.options.items() if judged.is_best][:3] if verdict else []
        options = (
            [] if is_hidden else list(dict.fromkeys([*(option for option, _ in tally.most_common()), *best]))
        )
    rows = [_row(question, option, verdict and verdict.options[option], is_hidden) for option in options]
    favourite = tally.most_common(1)[0][0] if tally else options[0] if options else None
    judged = verdict.options[favourite] if verdict and favourite else None
    notes = [judged and judged.why, *verdict.notes] if verdict else []
    buttons = [
        is_open and button(".primary", say("ask.reveal"), "reveal"),
        judged and judged.continuation and button(".primary", say("ask.play-out"), "play-out", favourite),
        button("", say("ask.end"), "end-question"),
    ]
    return el(
        "section.panel.turn.tally",
        el("h2", question.text),
        el("p.answered", say("ask.answered", count=tally.total(), students=len(room.roster)), role="status"),
        el(
            ".scrolls",
            el("ul", rows),
            not is_open
            and awaiting(
                lambda: server.verdict(question) and el(".notes", [note and el("p", note) for note in notes]),
                say("ask.working"),
            ),
        ),
        el(".buttons", buttons),
    )


def _row(question: Question, option: str, judged: Judged | None, is_hidden: bool) -> Element:
    count = 0 if is_hidden else question.tally[option]
    tick = judged and judged.is_best and el("i", "✓", role="img", aria_label=say("ask.best"))
    chance = (
        judged
        and judged.chance
        and button(
            ".rule-link",
            say("ask.chance", chance=judged.chance),
            "play-out",
            option,
            title=say("ask.play-this"),
        )
    )
    return el(
        "li",
        el("span", tick, question.options[option]),
        not is_hidden and el("b", count),
        chance,
        style=f"--share:{count / max(question.tally.total(), 1):.0%}",
        cls=classes(best=tick),
        data_option=option,
    )


def _stepping(question: Question, playout: Playout) -> Element:
    is_last = playout.cursor == len(playout.masked_steps) - 1
    buttons = [
        button(
            "",
            say("ask.step.back"),
            "step",
            "back",
            disabled=playout.cursor == playout.first,
            aria_keyshortcuts="ArrowLeft",
        ),
        button(
            ".primary", say("ask.step.on"), "step", "on", disabled=is_last, aria_keyshortcuts="ArrowRight"
        ),
        button("", say("ask.step.answers"), "play-out"),
    ]
    box = turn.story_box(playout.masked_steps[playout.cursor].event)
    return turn.panel("", question.options[playout.move], say("ask.playout"), box, buttons)
