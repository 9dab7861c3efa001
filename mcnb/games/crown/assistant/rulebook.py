"""The Crown's rules in our own words. Their tables and prices are filled in from the data."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import groupby
from typing import Any

from mcnb.core.explanations import RuleEntry
from mcnb.core.text import Text, joined
from mcnb.games.crown.assistant import tables
from mcnb.games.crown.assistant.cards import CARDS
from mcnb.games.crown.assistant.favours import DEREGULATED, FAVOURS, Favour
from mcnb.games.crown.assistant.words import say, term, word

_RULES_BY_CHAPTER = (5, 5, 5, 5, 4, 4, 5, 3, 4, 9, 4, 6, 3)
RULES = tuple(
    f"JC-{chapter}.{number}"
    for chapter, count in enumerate(_RULES_BY_CHAPTER, 1)
    for number in range(1, count + 1)
)


def _ids(numbers: str) -> tuple[str, ...]:
    return tuple(f"JC-{number}" for number in numbers.split())


# What each ruling is about.
RULINGS = {
    "R1": _ids("1.2"),
    "R2": _ids("3.1"),
    "R3": _ids("3.2"),
    "R4": _ids("3.5 4.3"),
    "R5": _ids("4.1"),
    "R6": _ids("4.3 8.3 9.3"),
    "R7": _ids("6.2 6.3"),
    "R8": _ids("6.3 6.4 9.3"),
    "R9": _ids("6.4"),
    "R10": _ids("7.2"),
    "R11": _ids("7.3 9.2"),
    "R12": _ids("10.5 10.6 10.7"),
    "R13": _ids("12.3"),
    "R14": _ids("7.5 10.3 10.7 10.8 10.9"),
    "R15": _ids("6.3 10.5 10.7"),
    "R16": _ids("5.3 5.4"),
    "R17": _ids("2.2 13.3"),
    "R18": _ids("4.5 5.1 5.2"),
    "R19": _ids("2.5 6.1"),
    "R20": _ids("7.5"),
}
_RESTORED = (*RULES[:10], "JC-3.3", "R10")
_PARTLY_RESTORED = _ids("9.4 12.1 12.2 12.4")  # as is every rule with a table


def _row(label: str, table: Mapping[str, Any], cell: Callable[[Any], object] = lambda value: value) -> Text:
    """A table on one line, with neighbouring climates together where they agree."""
    cells = [
        say("table.cell", climates=[word(climate) for climate in climates], value=cell(value))
        for value, climates in groupby(table, table.__getitem__)
    ]
    return say("table.row", label=say(f"table.{label}"), cells=cells)


def _list(table: Mapping[str, Any], entry: Callable[[Any], object]) -> Text:
    """A line for each list of steps."""
    rows = [
        say("table.list", climates=[word(each) for each in climates], steps=[entry(step) for step in steps])
        for steps, climates in groupby(table, table.__getitem__)
    ]
    return joined("\n", *rows)


def _test(name: str) -> Text:
    return say(f"test.{name}")


def _way(origin: str, target: str) -> Text:
    return joined(" → ", _test(origin), _test(target))


def _pounds(amount: int) -> Text:
    return say("word.pounds", number=amount)


def _ships(count: int | None) -> object:
    return say("table.any-number") if count is None else count


def _law(law: str) -> Text:
    test = tables.LAWS[law]
    when = joined(", ", *map(word, test)) if isinstance(test, tuple) else say(f"table.law.{test}")
    return joined(": ", word(law), when)


def _card(number: int) -> Text:
    card = CARDS[number]
    chart = [say("why.chart-entry", low=low, climate=word(climate)) for low, climate in card.chart.items()]
    measure, strip = say(f"table.measure.{card.measure}"), [word(region) for region in card.strip]
    return say("table.card", number=number, measure=measure, chart=chart, slot=card.slot, strip=strip)


def _tables() -> dict[str, list[Text]]:
    results = _row("result", tables.GOVERN_RESULT, word)
    return {
        "JC-2.5": [_card(number) for number in CARDS],
        "JC-3.1": [_row("limit", tables.VOTE_LIMIT, _pounds)],
        "JC-3.3": [say("table.prize", **prize._asdict()) for prize in tables.PRIZES],
        "JC-4.2": [_list(tables.FAMILY_ACTIONS, word)],
        "JC-4.5": [_row("investments", tables.INVESTMENTS)],
        "JC-6.2": [_row("sum", tables.REWARDED_SUM, _pounds)],
        "JC-6.3": [_row("debt", tables.DEBT_TEST, _test)],
        "JC-6.4": [
            _list(tables.BUDGET, lambda step: joined(" ", _pounds(step.amount), say(f"allot.{step.test}")))
        ],
        "JC-7.3": [_list(tables.TRANSFERS, lambda step: joined(": ", word(step.piece), _way(*step[1:])))],
        "JC-7.5": [_row("dice", tables.GOVERN_DICE), results],
        "JC-8.2": [
            _row("bought", tables.SHIPS_BOUGHT, _ships),
            _row("instead", tables.SHIPS_BOUGHT_INSTEAD, _ships),
        ],
        "JC-8.3": [_list(tables.SHIP_PLACES, _test)],
        "JC-9.2": [_row("way", tables.ARMY_TRANSFERS, lambda way: _way(*way))],
        "JC-9.3": [_list(tables.OFFICER_PLACES, _test)],
        "JC-10.3": [_row("minimum", tables.GOVERNOR_MINIMUM), results],
        "JC-10.5": [_row("alliance", tables.ALLIANCE, _taste)],
        "JC-10.6": [_list(tables.DEPLOY_TARGETS, _test)],
        "JC-10.7": [
            _row("abroad", tables.DEPLOY_DICE_ABROAD),
            _row("at-home", tables.DEPLOY_DICE_AT_HOME),
            _row("again", tables.DEPLOYS_AGAIN, lambda again: word("yes" if again else "no")),
        ],
        "JC-10.8": [_row("minimum", tables.TRADE_MINIMUM)],
        "JC-10.9": [_row("minimum", tables.CHINA_MINIMUM)],
        "JC-11.1": [_row("reserve", tables.RESERVE, _pounds)],
        "JC-12.5": [_law(law) for law in tables.LAWS],
        "JC-13.3": [
            say(
                "table.penalties",
                scenario=term("scenario", name),
                first=each.first_round,
                points=each.penalties,
            )
            for name, each in tables.SCENARIOS.items()
        ],
    }


def _taste(taste: str) -> Text:
    return say(f"table.taste.{taste}", strength=tables.ALLIANCE_FROM.get(taste))


def price_text(price: int | None) -> Text:
    return say("table.not-offered") if price is None else say("table.price", price=price)


def _favour(favour: Favour) -> Text:
    prices = list(favour.prices.values())
    shown = [price_text(price) for price in (prices if len(set(prices)) > 1 else prices[:1])]
    special = DEREGULATED.get(favour.id)
    line = say(
        "table.favour", letter=favour.id.removeprefix(favour.rule)[0], label=favour.label, prices=shown
    )
    return joined(" ", line, say("table.deregulated", price=special) if special else None)


def _origins(id: str, has_table: bool = False) -> tuple[Text, ...]:
    names = ["restored"] if id in _RESTORED else ["uncertain"] if id in RULINGS else ["handbook"]
    if names == ["handbook"] and (has_table or id in _PARTLY_RESTORED):
        names.append("partly")
    return tuple(say(f"origin.{name}") for name in names)


@cache
def rulebook() -> tuple[RuleEntry, ...]:
    rules, all_tables = [], _tables()
    for id in RULES:
        favours = [each for each in FAVOURS.values() if each.rule == id]
        has_table = id in all_tables or any(len(set(each.prices.values())) > 1 for each in favours)
        body = joined("\n", say(f"rule.{id}"), *all_tables.get(id, ()), *map(_favour, favours))
        chapter = say(f"chapter.{id.partition('.')[0]}")
        rules.append(RuleEntry(id, chapter, say(f"rule.{id}.title"), body, origins=_origins(id, has_table)))
    rulings = [
        RuleEntry(
            id,
            say("chapter.rulings"),
            say(f"rule.{id}.title"),
            say(f"rule.{id}"),
            about,
            origins=_origins(id),
        )
        for id, about in RULINGS.items()
    ]
    return (*rules, *rulings)
