"""The class's prediction, and what the experiment makes of it."""

from mcnb.core.text import Text, joined
from mcnb.course.labs.lab import Experiment
from mcnb.course.labs.poll import MAX_HANDS, Poll
from mcnb.ui.course.labs import say
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button


def prediction(poll: Poll, trial: Experiment | None, is_on_screen: bool) -> Content:
    """`trial` is the experiment that settles it, once that has been asked for."""
    lab = poll.lab
    answer = trial.result.answer if trial and trial.is_done else None
    label = say("find-out.again" if trial and trial.is_done else "find-out")
    outcome = _outcome(poll, trial) if trial and (trial.is_done or is_on_screen) else None
    return [
        el("p", lab.say("predict")),
        el(".poll-head.note", el("span", say("poll.pick")), el("span", say("poll.hands"))),
        el("ul.poll", [_option(poll, option, option == answer) for option in lab.prediction.options]),
        el(".outcome", outcome, role="status"),
        not is_on_screen and button(".primary", label, "find-out"),
        bool(poll.guess or poll.voters or poll.votes or trial)
        and el("details", el("summary", say("poll.anew")), button("", say("poll.clear"), "clear")),
    ]


def own_prediction(poll: Poll, trial: Experiment | None, is_on_screen: bool) -> Content:
    """One student's, without a show of hands. Once there is a `trial`, it is final."""
    answer = trial.result.answer if trial and trial.is_done else None
    options = [
        el(
            "li",
            _pick(poll, each, each == answer, is_final=bool(trial)),
            cls=classes(borne_out=each == answer),
        )
        for each in poll.lab.prediction.options
    ]
    label = say("find-out.again" if trial else "find-out")
    return [
        el("p", poll.lab.say("predict")),
        el("ul.poll.own", options),
        el(".outcome", _outcome(poll, trial) if trial else None, role="status"),
        not is_on_screen and button(".primary", label, "find-out", disabled=not poll.guess),
    ]


def _pick(poll: Poll, option: str, is_borne_out: bool, *, is_final: bool = False) -> Element:
    label = poll.lab.say(f"predict.{option}")
    tick = is_borne_out and el("b", "✓", role="img", aria_label=say("poll.borne-out"))
    return button(
        "",
        [el("span", label), tick],
        "guess",
        option,
        aria_pressed=str(option == poll.guess).lower(),
        style=f"--share:{poll.share(option):.0%}",
        aria_disabled=is_final and "true",
    )


def _option(poll: Poll, option: str, is_borne_out: bool) -> Element:
    hands = el(
        "input",
        type="text",
        inputmode="numeric",
        maxlength=len(str(MAX_HANDS)),
        name=f"hands-{option}",
        value=poll.hands.get(option) or "",
        aria_label=say("poll.hands-for", option=poll.lab.say(f"predict.{option}")),
        data_change="hands",
        data_value=option,
        data_live=True,
    )
    return el("li", _pick(poll, option, is_borne_out), hands, cls=classes(borne_out=is_borne_out))


def _outcome(poll: Poll, trial: Experiment) -> Text:
    answer = trial.result.answer
    if trial.failure:
        return trial.failure.message
    if not trial.is_done:
        return say("outcome.pending")
    if answer is None:
        return say("outcome.noise")
    hands = say("outcome.hands", hands=poll.hands.get(answer, 0), voters=poll.voters)
    return joined(
        " ",
        say("outcome", option=poll.lab.say(f"predict.{answer}")),
        poll.guess and say("outcome.right" if poll.guess == answer else "outcome.wrong"),
        hands if poll.voters else None,
    )
