"""Six economic policies. Each is an own rule like anyone's, and an example of one."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mcnb import Error, Rule, RuleTable, limited

WORDING = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class ExchangeTax(Rule):
    """A part of each gain at the Exchange goes to the bank, or in equal shares to the other players."""

    percent: int = limited(30, 0, 100)
    shared: bool = False
    wording = WORDING["exchange_tax"]

    def after_payout(self, table: RuleTable, player: str, amount: int) -> None:
        tax = max(amount, 0) * self.percent // 100
        if not tax:
            return
        why = self.say("why-shared" if self.shared else "why", gain=amount, tax=tax)
        if not self.shared:
            table.pay(player, None, tax, why)
            return
        others = sorted((name for name in table.players if name != player), key=table.cash.__getitem__)
        each, odd = divmod(tax, len(others))
        for place, name in enumerate(others):  # the odd millions go to the poorest
            table.pay(player, name, each + (place < odd), why)


@dataclass(frozen=True)
class WealthTax(Rule):
    """At each round's end, everyone pays a part of their cash above an allowance."""

    percent: int = limited(20, 0, 100)
    allowance: int = limited(5, 0, 1000)
    wording = WORDING["wealth_tax"]

    def round_end(self, table: RuleTable) -> None:
        for player, cash in table.cash.items():
            tax = max(cash - self.allowance, 0) * self.percent // 100
            table.pay(player, None, tax, self.say("why", cash=cash, tax=tax))


@dataclass(frozen=True)
class BasicIncome(Rule):
    """Everyone gets the same amount from the bank when a round begins."""

    amount: int = limited(2, 0, 100)
    wording = WORDING["basic_income"]

    def round_start(self, table: RuleTable) -> None:
        for player in table.players:
            table.pay(None, player, self.amount, self.say("why"))


@dataclass(frozen=True)
class PriceLimit(Rule):
    """A share price counts as no more than the ceiling, and no less than the floor."""

    ceiling: int = limited(10, 0, 1000)
    floor: int = limited(0, 0, 1000)
    sector: Literal["all", "factories", "raw-materials", "transport"] = "all"
    wording = WORDING["price_limit"]

    def __post_init__(self) -> None:
        if self.ceiling and self.floor > self.ceiling:
            raise Error(self.say("crossed"))

    def price(self, table: RuleTable, sector: str, value: int) -> int:
        if self.sector not in ("all", sector):
            return value
        return max(min(value, self.ceiling or value), self.floor)  # a ceiling of 0 is none


@dataclass(frozen=True)
class SupplyShock(Rule):
    """From a chosen round on, one type is scarce for a while, so that its price is higher."""

    round: int = limited(4, 1, 30)
    sector: Literal["factories", "raw-materials", "transport"] = "raw-materials"
    change: int = limited(8, -100, 100)
    lasts: int = limited(3, 1, 30)
    wording = WORDING["supply_shock"]

    def price(self, table: RuleTable, sector: str, value: int) -> int:
        is_hit = sector == self.sector and self.round <= table.round < self.round + self.lasts
        return max(value + self.change, 0) if is_hit else value


@dataclass(frozen=True)
class ShareCap(Rule):
    """Nobody may add to their industries of a type if they would then hold too much of its value."""

    percent: int = limited(40, 1, 100)
    allowance: int = limited(4, 0, 1000)  # a value that anyone may hold, or no market could begin
    games = ("million-club",)
    wording = WORDING["share_cap"]

    def allows(self, table: RuleTable, player: str, move: str) -> bool:
        verb, *words = move.split()
        if verb not in ("buy", "develop", "boost", "takeover", "swap"):
            return True
        type, value = _card(words[-1])
        if type not in table.prices:  # a colony
            return True
        changes_hands = verb in ("takeover", "swap")
        given_type, given = _card(words[0]) if verb == "swap" else ("", 0)
        gain = (value if changes_hands else 1) - (given if given_type == type else 0)
        held = {
            name: sum(c.value for c in cards if c.type == type) for name, cards in table.industries.items()
        }
        own, market = held[player] + gain, sum(held.values()) + (not changes_hands)
        return gain <= 0 or own <= self.allowance or own * 100 <= self.percent * market


def _card(word: str) -> tuple[str, int]:
    """The type and the value of a card such as "factories:3+1"."""
    type, _, value = word.partition(":")
    return type, sum(map(int, value.split("+"))) if value else 0
