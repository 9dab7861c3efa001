"""The debrief's controls, and each indicator with its chart and its conclusion."""

from collections.abc import Sequence
from typing import Any

from mcnb.analysis.debrief import Comparison
from mcnb.analysis.indicators import topics
from mcnb.analysis.statistics import Estimate
from mcnb.core.engine import Engine
from mcnb.core.text import Text
from mcnb.course.labs.estimates import with_interval
from mcnb.ui.app import Frame
from mcnb.ui.debrief import say
from mcnb.ui.debrief.distribution import distribution
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, select


def topic_tabs(engine: Engine[Any, Any], topic: str) -> Element:
    """Their action is "topic"."""
    tabs = [
        button("", say.of(engine, f"topic.{each}"), "topic", each, aria_pressed=str(each == topic).lower())
        for each in topics(engine)
    ]
    return el(".tabs", tabs)


def round_choice(rounds: Sequence[int], round: int) -> Element:
    """Its action and its field are "round"."""
    options: dict[int, Content] = {each: say("debrief.after", round=each) for each in rounds}
    return select("round", options, round, data_change="round", aria_label=say("debrief.when"))


def findings(
    engine: Engine[Any, Any], topic: str, comparisons: Sequence[Comparison], games: int, frame: Frame
) -> Content:
    """`games` is how many were simulated."""
    shown = [each for each in comparisons if each.indicator.topic == topic and each.varies]
    return [
        el("p.lead", say.of(engine, f"topic.{topic}.about"), " ", say("debrief.key", games=games)),
        el(".comparisons", [_figure(each, frame) for each in shown]),
    ]


def method(engine: Engine[Any, Any]) -> Text:
    return say("debrief.method" if engine.search_model.is_fitted else "debrief.method-plain")


def _figure(comparison: Comparison, frame: Frame) -> Element:
    indicator = comparison.indicator
    frame.specs[indicator.key] = distribution(comparison, frame.lang)
    chart = el(".chart", data_chart=indicator.key, role="img", aria_label=indicator.name)
    return el(
        "section.panel", el("h2", indicator.name), chart, _conclusion(comparison), data_key=indicator.key
    )


def _conclusion(comparison: Comparison) -> Content:
    form = comparison.indicator.form
    if len(comparison.groups) == 1:
        (group,) = comparison.groups
        low, high = group.usual
        usual = say("debrief.usual", mean=group.mean and group.mean.value, low=low, high=high, form=form)
        unusual = group.unusual
        return el(
            "p",
            usual,
            " ",
            say("debrief.unusual", count=len(unusual), tables=unusual)
            if unusual
            else say("debrief.all-usual"),
        )
    expected = say("debrief.expected", difference=difference_text(comparison.simulated_difference, form))
    if not (difference := comparison.difference):
        gap = comparison.gap
        own = gap is not None and (say("debrief.difference", difference=difference_text(gap, form)), " ")
        return el("p", own, say("debrief.too-few"), " ", expected)
    verdict = say(("debrief.noise", "debrief.higher", "debrief.lower")[difference.sign])
    return el(
        "p",
        el("strong", verdict),
        " ",
        say("debrief.difference", difference=difference_text(difference, form)),
        " ",
        expected,
    )


def difference_text(difference: Estimate | float, form: str) -> Text:
    is_share = "%" in form
    scale, form = (100, "+.0f") if is_share else (1, f"+{form}")
    if isinstance(difference, Estimate):
        text = with_interval(Estimate(*(scale * each for each in difference)), form)
    else:
        text = say("debrief.gap", value=scale * difference, form=form)
    return say("debrief.points", difference=text) if is_share else text
