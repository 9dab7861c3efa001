"""The rules in our own words, with the numbers of the house rules in play."""

from mcnb.core.explanations import RuleEntry
from mcnb.core.house_rules import all_rules
from mcnb.core.text import joined
from mcnb.games.million_club.engine.components import EXTRA_CASH, PRIVILEGE_RULES, TYPES, HouseRules
from mcnb.games.million_club.engine.words import say, word

NUMERALS = ("I", "II", "III", "IV", "V")

_RULES_IN_CHAPTER = (4, 3, 7, 2, 10, 2, 4, 2, 8, 6)
_RULINGS = {
    "R1": ("MC-1.2", "MC-5.2"),
    "R2": ("MC-2.2", "MC-3.7", "MC-4.1", "MC-5.8"),
    "R3": ("MC-2.1", "MC-2.2", "MC-5.7"),
    "R4": ("MC-5.1", "MC-5.2", "MC-5.4", "MC-5.5"),
    "R5": ("MC-5.6",),
    "R6": ("MC-6.1", "MC-6.2", "MC-8.1", "MC-8.2"),
    "R7": ("MC-7.1", "MC-7.2"),
    "R8": ("MC-7.2", "MC-7.3"),
    "R9": ("MC-7.4",),
    "R10": ("MC-1.2",),
    "R11": ("MC-1.4",),
}


def numbers(rules: HouseRules) -> dict[str, object]:
    """The values that the wording of rules and cards may use."""
    return {
        **all_rules(rules),
        **{f"{role}_cash": rules.start_cash + extra for role, extra in EXTRA_CASH.items()},
        "rounds": rules.rounds,
        "closed_discs": [NUMERALS[disc - 1] for disc in rules.closed_discs],
        "cycle": [say("depends", type=word(type), supplier=word(rules.supplier(type))) for type in TYPES],
    }


def rulebook(rules: HouseRules) -> list[RuleEntry]:
    values = numbers(rules)
    notes = {
        "MC-1.4": say("house.open") if rules.open_colonies else None,
        "MC-7.1": say("house.reversed") if rules.reverse_cycle else None,
        "MC-7.4": None if rules.takeovers else say("house.no-takeovers"),
    }
    if not rules.privileges:
        notes |= dict.fromkeys(("MC-3.6", *PRIVILEGE_RULES.values()), say("house.no-privileges"))

    def entry(id: str, chapter: object, about: tuple[str, ...] = ()) -> RuleEntry:
        body = joined(" ", say(f"rule.{id}", **values), notes.get(id))
        keywords = say(f"rule.{id}.keywords") if f"rule.{id}.keywords" in say.templates else None
        return RuleEntry(id, say(f"chapter.{chapter}"), say(f"rule.{id}.title"), body, about, keywords)

    return [
        *(
            entry(f"MC-{chapter}.{number}", chapter)
            for chapter, count in enumerate(_RULES_IN_CHAPTER, start=1)
            for number in range(1, count + 1)
        ),
        *(entry(id, "rulings", about) for id, about in _RULINGS.items()),
    ]
