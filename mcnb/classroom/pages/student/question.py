"""The teacher's question on a phone."""

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.student.page import StudentPage
from mcnb.classroom.questions import Question, Verdict
from mcnb.classroom.state import ServerState
from mcnb.core.errors import Error
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, el
from mcnb.ui.parts import turn
from mcnb.ui.parts.controls import button


class QuestionPage(StudentPage):
    @property
    def question(self) -> Question:
        if not self.room.question:
            raise Error(say("ask.too-late"))
        return self.room.question

    @property
    def turn(self) -> str:
        return self.room.turn_of_question(self.question)

    @action("move", "answer", once=True)
    def _answer(self, action: Action) -> None:
        """Not `timely`, since a student is told that an answer came too late."""
        self.room.answer(self.student, action.turn, action.value)
        self.app.selected = ""

    def draw(self, frame: Frame) -> Content:
        question = self.question
        answer, is_open = question.answers.get(self.student.id), question.stage == "open"
        status = [
            answer and el("p", el("strong", say("ask.yours", answer=question.options[answer]))),
            el("p", say("ask.change" if answer else "ask.choose"))
            if is_open
            else _outcome(self.app.server, question, answer),
        ]
        if question.kind == "lab":
            options = [
                button(
                    "",
                    label,
                    "answer",
                    option,
                    aria_pressed=str(option == answer and is_open).lower(),
                    disabled=not is_open,
                )
                for option, label in question.options.items()
            ]
            content = (
                el("h2", say("page.question")),
                el("p", question.text),
                el(".answer-list", options),
                status,
            )
            return el("main.joining", el("section.panel", content))
        scene = self._scene(frame)
        panel = turn.panel("yours", question.text, None, status, turn.move_buttons(scene, None))
        return el("main.play", parts.desk(scene, question.masked_steps, frame), panel)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        if self.question.kind == "lab":
            return None
        return parts.reading(frame.dialog, self._scene(frame), self.question.masked_steps)

    def _scene(self, frame: Frame) -> Scene:
        question = self.question
        view = question.view if question.stage == "open" else question.masked_steps[-1].view()
        board, humans = board_of(view.engine.name), [None] * len(view.names)
        answer = question.answers.get(self.student.id, "")
        return Scene(board, view, bots=humans, selected=frame.selected, hinted=answer, is_live=True)


def _outcome(server: ServerState, question: Question, answer: str | None) -> Content:
    try:
        verdict: Verdict | None = server.verdict(question)
    except Error:  # the teacher is told
        verdict = None
    if not verdict:
        return el("p", say("ask.look-up"))
    best = [question.options[option] for option, judged in verdict.options.items() if judged.is_best]
    own = verdict.options.get(answer or "")
    if own and own.is_best:
        return el("p.well-done", say(f"ask.right.{question.kind}"))
    return (
        el("p.well-done", say(f"ask.best.{question.kind}", best=best[0]))
        if best
        else el("p", say("ask.noise"))
    )
