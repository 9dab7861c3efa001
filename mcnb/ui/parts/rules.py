"""The rules page, and one rule on its own."""

from collections.abc import Sequence
from itertools import groupby

from mcnb.core.explanations import RuleEntry
from mcnb.core.text import Text
from mcnb.ui import say
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button


def rules_page(rules: Sequence[RuleEntry], overview: Sequence[Text], credit: Text) -> Element:
    chapters = [
        el("section.panel", el("h2", chapter), [_rule(rule) for rule in group], data_group=True)
        for chapter, group in groupby(rules, key=lambda rule: rule.chapter)
    ]
    return el(
        "main.rules",
        el(
            "input",
            type="search",
            data_search=True,
            placeholder=say("rules.search"),
            aria_label=say("rules.search"),
        ),
        overview_panel(overview),
        chapters,
        el("p.note", say("rules.nothing"), data_no_match=True, hidden=True),
        el("p.note", credit),
    )


def overview_panel(overview: Sequence[Text]) -> Element | None:
    if not overview:
        return None
    sentences = el("ol", [el("li", sentence) for sentence in overview], data_searched=True)
    return el("section.panel.overview", el("h2", say("rules.overview")), sentences, data_group=True)


def one_rule(rules: Sequence[RuleEntry], id: str) -> Content:
    """A rule with our rulings on it."""
    related = [_rule(rule) for rule in rules if rule.id == id or id in rule.about]
    return [related, el(".buttons", button("", say("rules.all"), "page", "rules"))]


def origins_of(rule: RuleEntry) -> Sequence[Text]:
    return rule.origins or ([say("rules.ours")] if rule.about else [])


def _rule(rule: RuleEntry) -> Element:
    badges = [(" ", el("span.badge", origin)) for origin in origins_of(rule)]
    return el(
        "article.rule",
        el("h3", el("span.rule-id", rule.id), " ", rule.title, badges),
        el("p", rule.body),
        cls=classes(ruling=rule.about),
        data_searched=rule.keywords or True,
    )
