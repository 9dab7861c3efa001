"""What is in the box (MC-1), and the house rules."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from mcnb.core.frozen import Lookup, shared
from mcnb.core.house_rules import limited
from mcnb.core.own_rules.in_play import NO_OWN_RULES, OwnRules

DISCS = ("lobby", "intrigue", "colonies", "exchange", "industries")
SECTOR_DISCS = ("lobby", "exchange")
SEAT_DISCS = ("intrigue", "colonies", "industries")
TYPES = ("factories", "raw-materials", "transport")
REGIONS = ("africa", "america", "asia", "india", "oceania")
MAX_PLAYERS = 6
PAWNS = 2
MIN_LEVEL, MAX_LEVEL = 1, 4

# Cards and roles, each with its rule.
INTRIGUES = {
    "capital-increase": "MC-5.3",
    "colonial-unrest": "MC-5.4",
    "colonial-contract": "MC-5.5",
    "unfair-competition": "MC-5.6",
    "dumping": "MC-5.7",
    "expansion": "MC-5.8",
    "capitalisation": "MC-5.9",
    "racket": "MC-5.10",
}
ROLES = {
    "lobbyist": "MC-10.1",
    "entrepreneur": "MC-10.2",
    "heir": "MC-10.3",
    "capitalist": "MC-10.4",
    "colonist": "MC-10.5",
    "schemer": "MC-10.6",
}
EXTRA_CASH = {"heir": 4, "schemer": 2}  # 11 M and 9 M beside the printed 7 M

# By disc.
ACTION_RULES = dict(zip(DISCS, ("MC-4.1", "MC-5.1", "MC-6.1", "MC-7.2", "MC-8.1"), strict=True))
PRIVILEGE_RULES = dict(zip(DISCS, ("MC-4.2", "MC-5.2", "MC-6.2", "MC-7.4", "MC-8.2"), strict=True))


class Deck(NamedTuple):
    cards: tuple[str, ...]
    copies: int


# Each deck is named after its disc.
DECKS = {"intrigue": Deck(tuple(INTRIGUES), 1), "colonies": Deck(REGIONS, 6), "industries": Deck(TYPES, 13)}

_PRINTED_SUPPLIERS = {"factories": "raw-materials", "raw-materials": "transport", "transport": "factories"}
# MC-7.1, by whether the cycle is reversed.
SUPPLIERS = {
    False: _PRINTED_SUPPLIERS,
    True: {supplier: type for type, supplier in _PRINTED_SUPPLIERS.items()},
}


class Industry(NamedTuple):
    type: str
    level: int = MIN_LEVEL
    increases: int = 0

    @property
    def value(self) -> int:
        """MC-2.1: the level plus the capital increases."""
        return self.level + self.increases

    def turned(self, levels: int) -> Industry:
        """By one level, up or down."""
        return TURNED[levels][self]

    def increased(self) -> Industry:
        return an_industry(self.type, self.level, self.increases + 1)

    def __str__(self) -> str:
        return f"{self.type}:{self.level}" + (f"+{self.increases}" if self.increases else "")


an_industry = shared(Industry)

# By the levels that a card is turned, and by the card.
TURNED: dict[int, Lookup[Industry, Industry]] = {
    +1: Lookup(lambda card: an_industry(card.type, card.level + 1, card.increases)),
    -1: Lookup(lambda card: an_industry(card.type, card.level - 1, card.increases)),
}


@dataclass(frozen=True)
class HouseRules:
    start_cash: int = limited(7, 0, 1000)
    colony_cost: int = limited(2, 0, 1000)
    industry_cost: int = limited(4, 0, 1000)
    contract_cost: int = limited(3, 0, 1000)
    capitalisation: int = limited(6, 0, 1000)
    racket: int = limited(3, 0, 1000)
    takeover_factor: int = limited(3, 0, 1000)
    cash_per_point: int = limited(4, 1, 1000)
    takeovers: bool = True
    privileges: bool = True
    closed_discs: tuple[int, ...] = limited((1, 2, 3, 4, 5, 4, 3, 2, 1), 1, len(DISCS))
    reverse_cycle: bool = False
    open_colonies: bool = False
    roles: bool = False
    own: OwnRules = field(default=NO_OWN_RULES, hash=False)  # hashing them would slow each playout

    @property
    def rounds(self) -> int:
        return len(self.closed_discs)

    def closed_disc(self, round: int) -> str:
        """MC-3.1."""
        return DISCS[self.closed_discs[round - 1] - 1]

    def supplier(self, type: str) -> str:
        """MC-7.1: the type that `type` depends on."""
        return SUPPLIERS[self.reverse_cycle][type]

    def customer(self, type: str) -> str:
        """The type that depends on `type`."""
        return SUPPLIERS[not self.reverse_cycle][type]

    def card_cost(self, deck: str) -> int:
        return self.colony_cost if deck == "colonies" else self.industry_cost

    def takeover_cost(self, industry: Industry) -> int:
        return self.takeover_factor * industry.value

    def has_privilege(self, disc: str) -> bool:
        return self.privileges and (self.takeovers or disc != "exchange")
