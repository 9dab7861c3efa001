"""The teacher's question on a phone."""

from mcnb.classroom.pages import parts
from mcnb.classroom.questions import Question, Verdict
from mcnb.classroom.roster import Student
from mcnb.classroom.school import School
from mcnb.classroom.words import say
from mcnb.core.errors import Error
from mcnb.ui.app import Frame
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, el
from mcnb.ui.parts import turn
from mcnb.ui.parts.controls import button


def page(school: School, question: Question, student: Student, frame: Frame, dialog: str) -> Content:
    answer, is_open = question.answers.get(student.id), question.stage == "open"
    status = [
        answer and el("p", el("strong", say("ask.yours", answer=question.options[answer]))),
        el("p", say("ask.change" if answer else "ask.choose"))
        if is_open
        else _outcome(school, question, answer),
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
        content = el("h2", say("page.question")), el("p", question.text), el(".answer-list", options), status
        return el("main.joining", el("section.panel", content))
    view = question.view if is_open else question.glimpses[-1].view()
    board, humans = board_of(view.engine.name), [None] * len(view.names)
    scene = Scene(board, view, bots=humans, selected=frame.selected, hinted=answer or "")
    panel = turn.panel("yours", question.text, None, status, turn.move_buttons(scene, None))
    main = el("main.play", parts.desk(scene, question.glimpses, frame), panel)
    return [main, parts.reading(dialog, scene, question.glimpses)]


def _outcome(school: School, question: Question, answer: str | None) -> Content:
    try:
        verdict: Verdict | None = school.verdict(question)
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
