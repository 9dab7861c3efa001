"""A comparison of house rules as words and a table."""

from collections.abc import Sequence
from itertools import groupby
from math import isfinite

from mcnb import analysis
from mcnb.analysis.comparison import Comparison, Pairing
from mcnb.analysis.findings import Difference, Finding
from mcnb.core.own_rules import describing
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.own_rules.rule import Rule
from mcnb.core.search_model import LongGameModel
from mcnb.core.text import Text, joined
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.what_if.advice.words import labelled
from mcnb.ui.what_if.house_rules import say

SCALES = {"win": 100, "points": 1, "price": 1}


def results(comparison: Comparison) -> Element:
    plan = comparison.plan
    board, caution = board_of(plan.position.engine.name), comparison.caution
    titles = {key: title for rules in plan.rules for key, title in own_of(rules).titles.items()}
    changes = [
        say(
            "change",
            rule=titles.get(key) or board.say(f"house.{key}"),
            first=_value(first),
            second=_value(second),
        )
        for key, (first, second) in plan.changes.items()
    ]
    return el(
        ".comparison",
        el("h3", say("heading" if comparison.is_done else "so-far")),
        el("p.note", joined("; ", *changes)),
        el(".verdict", [el("p", sentence) for sentence in comparison.conclusions]),
        caution and el("p.note.caution", labelled(caution, board)),
        el("p.note", _method(plan)),
        _table(comparison),
    )


def _method(plan: Pairing) -> Text:
    search_model = plan.position.engine.search_model
    usual = search_model.expert_playouts
    if isinstance(search_model, LongGameModel):  # a decision gets a share of them
        return say("method.share", share=plan.playouts / usual)
    key = "method" if plan.playouts < usual else "method.full"
    return say(key, playouts=plan.playouts, usual=usual)


def by_measure(findings: Sequence[Finding]) -> dict[str, list[Finding]]:
    return {measure: list(group) for measure, group in groupby(findings, lambda each: each.figure.measure)}


def bot_name(bot: str) -> Text:
    return analysis.say(f"compare.bot.{bot}")


def amount(each: Difference, scale: int) -> tuple[Text, Text | None]:
    """The change, and its margin once there are enough pairs for one."""
    margin = say("margin", margin=scale * each.margin) if isfinite(each.margin) else None
    return say("number", value=round(scale * each.change.value, 1) + 0.0), margin  # never −0.0


def means(each: Difference, scale: int) -> Text:
    return say("means", first=scale * each.first, second=scale * each.second)


def _value(value: object) -> object:
    if isinstance(value, Rule) and (settings := describing.settings(value)):
        return say("settings", settings=settings)
    return say("yes" if value else "no") if isinstance(value, bool | Rule | None) else value


def _table(comparison: Comparison) -> Content:
    bots, engine = list(comparison.plan.seeds), comparison.plan.position.engine
    heads = [
        el("th", bot_name(bot), el("small", say("pairs", pairs=len(comparison.finished(bot)))), scope="col")
        for bot in bots
    ]
    bodies = [
        el(
            "tbody",
            el(
                "tr",
                el(
                    "th",
                    say.of(engine, f"measure.{measure}"),
                    measure == "win" and " (%)",
                    colspan=4,
                    scope="rowgroup",
                ),
            ),
            [_row(finding, bots) for finding in findings],
        )
        for measure, findings in by_measure(comparison.findings).items()
    ]
    return el("table", el("thead", el("tr", el("td"), heads, el("th", say("holds"), scope="col"))), bodies)


def _row(finding: Finding, bots: Sequence[str]) -> Element:
    cells = [_cell(finding.differences.get(bot), SCALES[finding.figure.measure]) for bot in bots]
    verdict = say(f"verdict.{finding.verdict}", bot=bot_name(finding.leader))
    return el(
        "tr", el("th", finding.figure.name, scope="row"), cells, el("td.holds", verdict, cls=finding.verdict)
    )


def _cell(each: Difference | None, scale: int) -> Element:
    if each is None:
        return el("td")
    value, margin = amount(each, scale)
    return el("td", value, " ", el("small", margin), title=means(each, scale), cls=classes(clear=each.sign))
