"""The rules in our own words, each with where it comes from, and with the house rules in play."""

from mcnb.core.explanations import RuleEntry
from mcnb.core.house_rules import all_rules, changed_rules
from mcnb.core.text import Text, joined
from mcnb.games.imperial.engine.components import HouseRules
from mcnb.games.imperial.engine.words import say

# A rule rests on the quick-reference sheet, on other sources, or on both. We had no publisher's rulebook.
_SHEET, _OTHER, _BOTH = ("sheet",), ("other",), ("sheet", "other")
_ORIGINS = {
    1: (_OTHER, _OTHER, _BOTH, _OTHER, _OTHER, _SHEET, _SHEET, _SHEET),
    2: (_OTHER, _OTHER, _OTHER, _OTHER, _OTHER, _SHEET, _OTHER),
    3: (_SHEET, _OTHER, _OTHER, _BOTH, _BOTH, _OTHER),
    4: (_SHEET, _SHEET, _SHEET, _BOTH),
    5: (_SHEET, _SHEET, _SHEET, _BOTH, _SHEET, _OTHER, _BOTH),
    6: (_SHEET, _SHEET, _BOTH, _OTHER),
    7: (_SHEET, _SHEET, _BOTH, _SHEET, _SHEET),
    8: (_SHEET, _OTHER, _BOTH, _SHEET),
    9: (_SHEET, _SHEET, _BOTH, _BOTH, _SHEET, _BOTH, _SHEET, _SHEET, _OTHER),
    10: (_SHEET, _BOTH, _BOTH, _BOTH),
    11: (_SHEET, _SHEET, _OTHER),
}
_RULINGS = {
    "R1": ("IM-2.4",),
    "R2": ("IM-2.6", "IM-2.7"),
    "R3": ("IM-3.6", "IM-4.1", "IM-4.3"),
    "R4": ("IM-3.5", "IM-4.2"),
    "R5": ("IM-5.1", "IM-6.1", "IM-6.2"),
    "R6": ("IM-5.5", "IM-5.6"),
    "R7": ("IM-5.7",),
    "R8": ("IM-5.4", "IM-7.1", "IM-7.2"),
    "R9": ("IM-7.4",),
    "R10": ("IM-8.1", "IM-8.4"),
    "R11": ("IM-9.3",),
    "R12": ("IM-9.5", "IM-9.6"),
    "R13": ("IM-9.9",),
    "R14": ("IM-11.1",),
    "R15": ("IM-11.3",),
    "R16": ("IM-1.2", "IM-1.8"),
    "R17": ("IM-9.4", "IM-10.4"),
}
# The rules that each house rule changes.
_CHANGED_BY = {
    "draft": ("IM-2.7",),
    "round_limit": ("IM-11.1",),
    "power_to_end": ("IM-11.1",),
    "extra_cash": ("IM-2.2", "IM-2.7"),
    "investor_income": ("IM-9.4",),
    "factory_cost": ("IM-4.1",),
    "liability": ("IM-9.3",),
    "forced_stop": ("IM-9.9",),
    "tax_bonus": ("IM-10.4",),
}
_SENTENCES = 7


def rulebook(rules: HouseRules) -> list[RuleEntry]:
    values, changed = all_rules(rules), changed_rules(rules)

    def entry(id: str, chapter: object, origins: tuple[str, ...], about: tuple[str, ...] = ()) -> RuleEntry:
        notes = [say(f"house.{key}", **values) for key in changed if id in _CHANGED_BY[key]]
        body = joined(" ", say(f"rule.{id}", **values), *notes)
        keywords = say(f"rule.{id}.keywords") if f"rule.{id}.keywords" in say.templates else None
        badges = tuple(say(f"origin.{origin}") for origin in origins)
        return RuleEntry(
            id, say(f"chapter.{chapter}"), say(f"rule.{id}.title"), body, about, keywords, badges
        )

    return [
        *(
            entry(f"IM-{chapter}.{number}", chapter, origins)
            for chapter, by_rule in _ORIGINS.items()
            for number, origins in enumerate(by_rule, start=1)
        ),
        *(entry(id, "rulings", ("ruling",), about) for id, about in _RULINGS.items()),
    ]


def overview(rules: HouseRules) -> list[Text]:
    """The game in a few sentences."""
    values = all_rules(rules)
    *sentences, end = [say(f"overview.{number}", **values) for number in range(1, _SENTENCES + 1)]
    return [*sentences, joined(" ", end, say("house.round_limit", **values) if rules.round_limit else None)]
