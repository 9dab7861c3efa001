"""An answer on the screen: its instructions, what is uncertain, its trace and its dice."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from mcnb.core.text import Text
from mcnb.games.crown.assistant import dice, progress
from mcnb.games.crown.assistant.answer import Answer, Check
from mcnb.games.crown.assistant.favours import rule_of
from mcnb.games.crown.assistant.state import Roll
from mcnb.games.crown.assistant.words import say as game_say
from mcnb.games.crown.assistant.words import word
from mcnb.games.crown.ui import say
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, rule_link

_MARKS = {"decided": "✓", "narrowed": "▸", "skipped": "–", "tie": "=", "noted": "·"}
_PIPS = ("4", "08", "048", "0268", "02468", "023568")  # by face, on a grid of three by three


def instructions(lines: Sequence[Text]) -> Element:
    return el("ol.instructions", [el("li", line) for line in lines])


def doubts(rulings: Sequence[str]) -> Content:
    marks = [
        button(".doubt", say("uncertain", id=id, title=game_say(f"rule.{id}.title")), "rule", id)
        for id in rulings
    ]
    return el(".doubts", marks) if marks else None


def trace(answer: Answer[Any]) -> Element:
    lines = [
        el(
            "li",
            el("i", _MARKS[each.verdict], aria_hidden="true"),
            el("span", el("small", game_say(f"trace.{each.verdict}")), " ", each.text),
            each.rule != answer.rule and rule_link(rule_of(each.rule)),
            cls=each.verdict,
        )
        for each in answer.trace
    ]
    return el("ol.reasons", lines)


def chance(odds: Fraction) -> Text:
    """Never 0% or 100% for what is merely unlikely or likely."""
    if 0 < odds < Fraction(1, 100):
        return say("chance.tiny")
    return say("chance.huge") if Fraction(99, 100) < odds < 1 else say("chance", percent=round(100 * odds))


def odds_line(check: Check) -> Element:
    name = word if check.counts_successes else lambda outcome: say(f"outcome.{outcome}")
    chances = [
        say("odds.one", name=name(each), chance=chance(odds)) for each, odds in check.odds.items() if odds
    ]
    return el("p.odds-line", say("odds", dice=check.dice, chances=chances))


def dice_box(check: Check) -> Element:
    """For saying what was rolled at the table."""
    if check.counts_successes:
        results = [button("", count, "crown-roll", count) for count in range(check.dice + 1)]
        return el(
            ".dice-box", odds_line(check), el("strong", say("roll.successes")), el(".outcomes", results)
        )
    results = [
        button(
            f".{outcome}",
            [
                el("b", f"{2 * index + 1}–{2 * index + 2}"),
                el("span", say(f"outcome.{outcome}")),
                el("small", chance(check.odds[outcome])),
            ],
            "crown-roll",
            2 * index + 1,
        )
        for index, outcome in enumerate(dice.OUTCOMES)
    ]
    return el(".dice-box", el("strong", say("roll.lowest", dice=check.dice)), el(".outcomes", results))


def rolled(roll: Roll, check: Check) -> Element:
    def die(face: int) -> Element:
        pips = [
            el("circle", cx=5 + int(pip) % 3 * 5, cy=5 + int(pip) // 3 * 5, r=1.7) for pip in _PIPS[face - 1]
        ]
        counts = face <= 2 if check.counts_successes else face == roll.value
        return el("svg.pipped", pips, viewBox="0 0 20 20", cls=counts and "counts", aria_hidden="true")

    said = el("strong", progress.roll_text(roll, check.counts_successes))
    return el(
        ".dice-box",
        el(".faces", [die(face) for face in roll.faces]) if roll.faces else None,
        said,
        odds_line(check),
    )
