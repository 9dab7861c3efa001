"""The rules in our own words, with the numbers of the components in play, and where each comes from."""

from mcnb.core.explanations import RuleEntry
from mcnb.core.text import Text, joined
from mcnb.games.heart_of_africa.engine import words
from mcnb.games.heart_of_africa.engine.components import FUNCTIONS
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.words import say

_STOCK_KEYS = ("influence", "traders", "bonus_markers", "neutrals_per_site")

# For each rule of each chapter, a letter for each origin: the Turn summary, another Source, Our own.
_ORIGINS = {
    1: "T T O O O SO",
    2: "SO SO SO S S S",
    3: "T TO",
    4: "TS O TO TO O",
    5: "TO T SO T TO TO TO O",
    6: "TO SO SO SO SO SO SO SO O SO",
    7: "T O TO T T TO TO TO TO TO",
    8: "TO TO T TO",
    9: "T TO TO T TO TO SO",
    10: "T TO O SO",
}
_LETTERS = {"T": "summary", "S": "source", "O": "ours"}
_RULINGS = {
    "R1": ("HA-5.5",),
    "R2": ("HA-4.3",),
    "R3": ("HA-4.5",),
    "R4": ("HA-1.4",),
    "R5": ("HA-7.3",),
    "R6": ("HA-5.4", "HA-5.8"),
    "R7": ("HA-1.2", "HA-7.1", "HA-7.6"),
    "R8": ("HA-7.10", "HA-8.3"),
    "R9": ("HA-2.2",),
    "R10": ("HA-1.5",),
}


def numbers(rules: HouseRules) -> dict[str, object]:
    """The values that the wording of rules may use."""
    box = rules.components
    stocks = box.start.values()
    return {
        **box.costs._asdict(),
        **box.palaver._asdict(),
        **box.scoring._asdict(),
        **box.supply._asdict(),
        **{f"reputation_{key}": level for key, level in box.reputation._asdict().items()},
        **{f"price_{key}": price for key, price in box.exchange._asdict().items()},
        **{key: sorted({getattr(stock, key) for stock in stocks}) for key in _STOCK_KEYS},
        "scores": box.start[max(box.start)].scores,
        "sites": sum(bool(region.commodity) for region in box.regions.values()),
        "pairs": box.pairs_on_offer,
        "first_pairs": box.pairs_on_offer - 1,
        "bid_points": box.max_bid_victory_points,
        "stones": len(box.stones),
        "heart_name": box.regions[box.heart].name,
        "rounds": len(box.markers) // 2,
        "target": rules.target,
    }


def rulebook(rules: HouseRules) -> list[RuleEntry]:
    values, functions = numbers(rules), {id: function for function, id in FUNCTIONS.items()}
    notes = dict.fromkeys(("HA-2.1", "HA-2.2"), say("house.fixed")) if rules.fixed_layout else {}
    if rules.round_limit:
        notes["HA-10.3"] = say("house.limit", rounds=rules.round_limit)

    def entry(id: str, chapter: object, letters: str, about: tuple[str, ...] = ()) -> RuleEntry:
        def part(key: str) -> Text | None:
            return say(f"rule.{id}{key}", **values) if f"rule.{id}{key}" in say.templates else None

        function = functions.get(id)
        title = words.word(function) if function else say(f"rule.{id}.title")
        ours = part(".ours") and say("rule.ours", text=part(".ours"))
        body = joined(
            " ", function and words.effect(function, rules.components), part(""), ours, notes.get(id)
        )
        origins = tuple(say(f"origin.{_LETTERS[letter]}") for letter in letters)
        return RuleEntry(id, say(f"chapter.{chapter}"), title, body, about, part(".keywords"), origins)

    return [
        *(
            entry(f"HA-{chapter}.{number}", chapter, letters)
            for chapter, origins in _ORIGINS.items()
            for number, letters in enumerate(origins.split(), start=1)
        ),
        *(entry(id, "rulings", "O", about) for id, about in _RULINGS.items()),
    ]


def overview(rules: HouseRules) -> list[Text]:
    """The game in a few sentences."""
    values = numbers(rules)
    return [say(f"overview.{part}", **values) for part in ("aim", "auction", "turn", "score", "adaptation")]
