"""The side panel: what is taught, what is asked, and how the answer went."""

from mcnb.core.text import Text
from mcnb.course.lessons.runner import Attempt, Run
from mcnb.course.lessons.steps import Choose, Predict
from mcnb.ui import say as ui_say
from mcnb.ui.board import Scene
from mcnb.ui.course.lessons import say
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button, choice, rule_link


def side_panel(run: Run, scene: Scene, kicker: Text, ending: Content) -> Element:
    attempt, step = run.attempt, run.attempt.step
    problem = run.progress.problem if run.progress else None
    jump = run.jump and el("p.jump", say(f"jump.{run.jump}"), role="status", data_key=run.index)
    words = [
        step.text and el("p.teaching", step.text),
        el("p.question", step.question),
        _answers(attempt),
        _verdict(attempt),
        attempt.has_hint and not attempt.is_solved and step.hint and _hint(step.hint),
    ]
    return el(
        "section.panel.turn.yours",
        el(".where", el("p.kicker", kicker), jump, _steps(run)),
        el("h2", run.lesson.title),
        el(".words.scrolls", words, aria_live="polite", cls=classes(solved=attempt.is_solved)),
        el(".buttons", _buttons(run, scene) if ending is None else ending),
        el(".preview"),
        problem and el("p.problem", problem, role="status"),
    )


def _steps(run: Run) -> Content:
    count, solved = len(run.lesson.steps), run.index + run.attempt.is_solved
    dots = [el("i", cls=classes(done=index < solved, now=index == run.index)) for index in range(count)]
    label = say("step", number=run.index + 1, count=count)
    return count > 1 and el(".dots", dots, role="img", aria_label=label, title=label)


def _answers(attempt: Attempt) -> Content:
    step = attempt.step
    if not isinstance(step, Predict | Choose):
        return None
    right = attempt.solution[1].value if attempt.is_solved else None
    if isinstance(step, Choose):
        options = [
            button("", label, "answer", value, cls=classes(chosen=value == right), disabled=attempt.is_solved)
            for value, label in step.choices.items()
        ]
        return el(".answers", options, role="group", aria_label=say("answer"))
    if right is not None:
        return el(".answers", el("output", str(right).replace("-", "−")), step.unit)
    field = el(
        "input",
        name="answer",
        type="number",
        autocomplete="off",
        aria_label=say("answer"),
        value=attempt.typed,
        data_change="form",
        data_live=True,
        data_enter="answer",
        data_focus=True,
        data_key=id(attempt),
    )
    return el(".answers", field, step.unit, button(".primary", say("check"), "answer"))


def _verdict(attempt: Attempt) -> Content:
    if not (verdict := attempt.verdict):
        return None
    heading = el(".preview-title", el("strong", say(f"verdict.{verdict.kind}")), rule_link(verdict.rule))
    return el(".verdict", heading, el("p", verdict.why), cls=verdict.kind, data_reveal=verdict.why)


def _hint(hint: Text) -> Element:
    return el("p.tip", el("strong", say("hint")), " ", hint, data_reveal=hint)


def _buttons(run: Run, scene: Scene) -> Content:
    attempt, passing = run.attempt, scene.view.moves.get("pass")
    back = run.index > 0 and button(".quiet", say("previous"), "previous")
    if attempt.is_solved:
        return [back, button(".primary.onward", say("next"), "next", data_focus=True)]
    return [
        back,
        button("", say("solution" if attempt.offers_solution else "hint"), "help"),
        el("button.primary.confirm.onward", ui_say("confirm"), type="button"),
        passing and el("button.pass", ui_say("pass"), type="button", **choice(scene, passing)),
        not attempt.step_run.is_open
        and button(".primary.onward", say("take-back"), "take-back", data_focus=True),
    ]
