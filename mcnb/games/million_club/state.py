"""The table as plain data, and the small changes that all rules are made of."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from mcnb.core.chance import Chance
from mcnb.core.events import Log
from mcnb.games.million_club.components import DECKS, DISCS, TYPES, HouseRules, Industry

T = TypeVar("T")

NOBODY = -1


class Pawn(NamedTuple):
    seat: int
    sector: str = ""  # only on the Lobby and the Exchange


class Step(NamedTuple):
    """Something still to be done. Each kind uses the fields that it needs."""

    kind: str
    seat: int = NOBODY
    sector: str = ""
    left: int = 0  # rotations
    industry: Industry | None = None
    rival: int = NOBODY


@dataclass(slots=True)
class State:
    """Lists are by seat. Holdings are sorted tuples, so copies share them and their order tells nothing."""

    rules: HouseRules
    chance: Chance
    cash: list[int]
    industries: list[tuple[Industry, ...]]
    colonies: list[tuple[str, ...]]
    prices: dict[str, int]
    pawns: dict[str, tuple[Pawn, ...]]  # by disc, in the order of arrival
    agenda: list[Step]
    stacked: dict[str, tuple[str, ...]]  # this round's top cards by deck, if a position file gave them
    round: int = 0  # 0 during the set-up
    phase: str = "setup"  # then "placement", each disc, "round-end", and at last "scoring"
    start_player: int = 0
    # The cards of the draft under way. Between drafts a deck is simply all that nobody owns.
    deck: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    estimate: bool = False  # some cards or cash were guessed
    log: Log | None = None

    @classmethod
    def empty(cls, players: int, rules: HouseRules, chance: Chance) -> State:
        prices, pawns = dict.fromkeys(TYPES, 0), dict.fromkeys(DISCS, ())
        return cls(rules, chance, [0] * players, [()] * players, [()] * players, prices, {**pawns}, [], {})

    def copy(self) -> State:
        return State(
            self.rules,
            self.chance,
            self.cash.copy(),
            self.industries.copy(),
            self.colonies.copy(),
            self.prices.copy(),
            self.pawns.copy(),
            self.agenda.copy(),
            self.stacked,
            self.round,
            self.phase,
            self.start_player,
            self.deck,
            self.hand,
            self.aside,
            self.roles,
            self.estimate,
        )

    @property
    def players(self) -> int:
        return len(self.cash)

    def turn_order(self) -> tuple[int, ...]:
        """Clockwise from the start player."""
        return (*range(self.start_player, len(self.cash)), *range(self.start_player))

    def rivals(self, seat: int) -> tuple[int, ...]:
        """Clockwise from `seat`."""
        return (*range(seat + 1, len(self.cash)), *range(seat))

    def is_open(self, disc: str) -> bool:
        return disc != self.rules.closed_disc(self.round)

    def is_to_come(self, disc: str) -> bool:
        """Whether `disc` has yet to resolve this round."""
        return self.is_open(disc) and Step(f"resolve-{disc}") in self.agenda

    def unplaced_pawns(self) -> list[int]:
        """The owner of each pawn that is still to be placed."""
        return [step.seat for step in self.agenda if step.kind == "place"]

    def unpaid_sectors(self, seat: int) -> list[str]:
        """The sector of each pawn of `seat` that the Exchange has yet to pay."""
        pawns = self.pawns["exchange"] if self.is_to_come("exchange") else ()
        return [pawn.sector for pawn in pawns if pawn.seat == seat]

    def pawns_in(self, disc: str, sector: str) -> list[int]:
        """The owner of each pawn in a sector."""
        return [pawn.seat for pawn in self.pawns[disc] if pawn.sector == sector]

    def pawn_counts(self, disc: str) -> list[int]:
        counts = [0] * len(self.cash)
        for pawn in self.pawns[disc]:
            counts[pawn.seat] += 1
        return counts

    def privileged(self, disc: str) -> int | None:
        """MC-3.6: who has more pawns on `disc` than each other player."""
        return sole_leader(self.pawn_counts(disc)) if self.rules.has_privilege(disc) else None

    def margin(self, sector: str) -> int:
        """MC-7.2: what a pawn in `sector` earns at today's prices."""
        return self.prices[sector] - self.prices[self.rules.supplier(sector)]

    def unowned(self, deck: str) -> dict[str, int]:
        """How many of each card of `deck` no player is known to own."""
        cards, copies = DECKS[deck]
        counts = dict.fromkeys(cards, copies)
        if deck == "industries":
            for industries in self.industries:
                for industry in industries:
                    counts[industry.type] -= 1
        elif deck == "colonies":
            for colonies in self.colonies:
                for region in colonies:
                    if region in counts:
                        counts[region] -= 1
        return counts

    def shuffled(self, deck: str) -> tuple[str, ...]:
        """This round's order of `deck`, top first. It is the same whenever before the draft one asks."""
        counts = self.unowned(deck)
        top = self.stacked.get(deck, ())
        for card in top:
            counts[card] -= 1
        return (*top, *self.chance.shuffle(f"{deck}/{self.round}/0", counts, DECKS[deck].copies))

    def schedule(self, *steps: Step) -> None:
        """Do these steps next, in this order."""
        self.agenda += steps[::-1]

    def add_industry(self, seat: int, industry: Industry) -> None:
        self.industries[seat] = tuple(sorted((*self.industries[seat], industry)))
        self.prices[industry.type] += industry.value  # MC-2.3

    def remove_industry(self, seat: int, industry: Industry) -> None:
        self.industries[seat] = without(self.industries[seat], industry)
        self.prices[industry.type] -= industry.value

    def change_industry(self, seat: int, old: Industry, new: Industry) -> None:
        industries = list(self.industries[seat])
        industries[industries.index(old)] = new
        self.industries[seat] = tuple(sorted(industries))
        self.prices[old.type] -= old.value
        self.prices[new.type] += new.value

    def add_colony(self, seat: int, region: str) -> None:
        self.colonies[seat] = tuple(sorted((*self.colonies[seat], region)))

    def remove_colony(self, seat: int, region: str) -> None:
        self.colonies[seat] = without(self.colonies[seat], region)

    def pay(self, payer: int, payee: int, amount: int) -> None:
        self.cash[payer] -= amount
        self.cash[payee] += amount

    def pay_what_one_can(self, seat: int, owed: int) -> int:
        """Pay the bank `owed`, or all one has. Returns what was paid."""
        paid = min(owed, self.cash[seat])
        self.cash[seat] -= paid
        return paid

    def colony_audience(self, *seats: int) -> tuple[int, ...] | None:
        """MC-1.4: who sees a colony that passes through the hands of `seats`; None is everyone."""
        return None if self.rules.open_colonies else seats


def sole_leader(counts: Iterable[int]) -> int | None:
    """The seat that alone has the most, and at least one."""
    numbers = list(counts)
    most = max(numbers)
    return numbers.index(most) if most and numbers.count(most) == 1 else None


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """`cards` less one copy of `card`."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
