"""Million Club on one sheet. Each rule stands here in the words of the rules page."""

from collections.abc import Iterable, Mapping

from mcnb.core.explanations import RuleEntry
from mcnb.games.million_club.engine.components import (
    ACTION_RULES,
    DISCS,
    INTRIGUES,
    PRIVILEGE_RULES,
    HouseRules,
)
from mcnb.games.million_club.engine.rulebook import NUMERALS, rulebook
from mcnb.games.million_club.engine.scoring import PARTS
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.aid import drawings, say
from mcnb.games.million_club.ui.cards import intrigue_icon
from mcnb.ui.html import Content, Element, el

Book = Mapping[str, RuleEntry]


def sheet(rules: HouseRules) -> Element:
    book = {rule.id: rule for rule in rulebook(rules)}
    columns = [
        [_industries(book), _intrigues(book), _secrets(book)],
        [_cycle(book, rules), _scoring(book)],
    ]
    return el(
        "article.aid-sheet",
        el(".aid-title", el("h2", "Million Club", el("small", say("title"))), _entry(book["MC-1.3"])),
        _round(book, rules),
        _discs(book),
        el(".aid-columns", [el("div", column) for column in columns]),
        el("footer", say("credit")),
    )


def _entry(rule: RuleEntry) -> Element:
    return el("p", el("strong", rule.title, "."), " ", rule.body, data_rule=rule.id)


def _entries(book: Book, ids: Iterable[str]) -> Content:
    return [_entry(book[id]) for id in ids]


def _round(book: Book, rules: HouseRules) -> Element:
    stages = [("MC-3.2", "MC-3.3", "MC-3.4"), ("MC-3.5", "MC-3.6"), ("MC-3.7",)]
    return el(
        "section",
        el("h3", book["MC-3.1"].chapter),
        _closed_discs(book["MC-3.1"], rules),
        el("ol.aid-stages", [el("li", el("div", _entries(book, ids))) for ids in stages]),
    )


def _closed_discs(rule: RuleEntry, rules: HouseRules) -> Element:
    rounds = range(1, rules.rounds + 1)
    closed = [rules.closed_disc(round) for round in rounds]
    return el(
        "table.aid-closed",
        el("tr", el("th", say("round")), [el("th", round) for round in rounds]),
        el(
            "tr",
            el("th", say("closed")),
            [el("td", el("strong", NUMERALS[DISCS.index(disc)]), " ", word(disc)) for disc in closed],
        ),
        aria_label=rule.title,
        data_rule=rule.id,
    )


def _discs(book: Book) -> Element:
    rows = [
        el(
            ".aid-disc",
            drawings.disc(disc),
            el("strong", book[ACTION_RULES[disc]].chapter),
            el("p", book[ACTION_RULES[disc]].body, data_rule=ACTION_RULES[disc]),
            _entry(book[PRIVILEGE_RULES[disc]]),
        )
        for disc in DISCS
    ]
    return el("section", el("h3", book["MC-1.1"].title), rows)


def _industries(book: Book) -> Element:
    return el("section", el("h3", book["MC-2.1"].chapter), _entries(book, ("MC-2.1", "MC-2.2", "MC-2.3")))


def _cycle(book: Book, rules: HouseRules) -> Element:
    rule = book["MC-7.1"]
    picture = el("div", drawings.cycle(rules, rule.body), data_rule=rule.id)
    return el("section", el("h3", rule.title), picture, _entry(book["MC-7.3"]))


def _intrigues(book: Book) -> Element:
    cards = [el("li", intrigue_icon(name), _entry(book[id])) for name, id in INTRIGUES.items()]
    return el("section", el("h3", word("intrigue")), el("ul.aid-intrigues", cards))


def _secrets(book: Book) -> Element:
    rule = book["MC-1.4"]
    return el("section", el("h3", rule.title), el("p", rule.body, data_rule=rule.id))


def _scoring(book: Book) -> Element:
    return el("section", el("h3", book["MC-9.1"].chapter), _entries(book, [*PARTS.values(), "MC-9.8"]))
