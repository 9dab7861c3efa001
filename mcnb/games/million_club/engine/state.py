"""The table as plain data, and the small changes that all rules are made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar

from mcnb.core.chance import Chance
from mcnb.core.events import HIDDEN
from mcnb.core.frozen import shared
from mcnb.core.state import Log
from mcnb.games.million_club.engine.components import (
    DECKS,
    DISCS,
    MAX_PLAYERS,
    SUPPLIERS,
    TURNED,
    TYPES,
    HouseRules,
    Industry,
)
from mcnb.games.million_club.engine.guesses import CashRange, Guess

T = TypeVar("T")

NOBODY = -1


class Pawn(NamedTuple):
    seat: int
    sector: str = ""  # only on the Lobby and the Exchange


@dataclass(frozen=True, slots=True)
class Step:
    """Something still to be done. Each kind uses the fields that it needs."""

    kind: str
    seat: int = NOBODY
    sector: str = ""
    left: int = 0  # rotations
    industry: Industry | None = None
    rival: int = NOBODY


a_step = shared(Step)

# By seat and sector.
PAWN = [{sector: Pawn(seat, sector) for sector in ("", *TYPES)} for seat in range(MAX_PLAYERS)]

# By the number of players and the first seat.
_CLOCKWISE = [
    [(*range(first, players), *range(first)) for first in range(players)]
    for players in range(MAX_PLAYERS + 1)
]
_CHAINS = [[(type, SUPPLIERS[is_reversed][type]) for type in TYPES] for is_reversed in (False, True)]
_RESOLVING = {disc: f"resolve-{disc}" for disc in DISCS}
_FULL_DECKS = {name: dict.fromkeys(deck.cards, deck.copies) for name, deck in DECKS.items()}


@dataclass(slots=True)
class State:
    """Lists are by seat. Holdings are sorted tuples, so copies share them and their order tells nothing."""

    rules: HouseRules
    chance: Chance
    cash: list[int]
    industries: list[tuple[Industry, ...]]
    colonies: list[tuple[str, ...]]
    prices: dict[str, int]  # MC-2.3, or as own rules set them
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
    estimate: bool = False  # some cards or cash were guessed, now or earlier
    guesses: tuple[Guess, ...] = ()  # by seat, as long as any is open
    seen: tuple[tuple[str, ...], ...] = ()  # by seat, if a position names colonies that all have seen
    lot: tuple[int, ...] = field(default=(), compare=False)  # see `RuleTable.random`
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
            self.guesses,
            self.seen,
            self.lot,
        )

    @property
    def players(self) -> int:
        return len(self.cash)

    def turn_order(self) -> tuple[int, ...]:
        """Clockwise from the start player."""
        return _CLOCKWISE[len(self.cash)][self.start_player]

    def rivals(self, seat: int) -> tuple[int, ...]:
        """Clockwise from `seat`."""
        return _CLOCKWISE[len(self.cash)][seat][1:]

    def is_open(self, disc: str) -> bool:
        return disc != self.rules.closed_disc(self.round)

    def is_to_come(self, disc: str) -> bool:
        """Whether `disc` has yet to resolve this round."""
        kind = _RESOLVING[disc]
        for step in self.agenda:
            if step.kind == kind:
                return self.is_open(disc)
        return False

    def unplaced_pawns(self) -> list[int]:
        """The owner of each pawn that is still to be placed."""
        return [step.seat for step in self.agenda if step.kind == "place"]

    def unpaid_sectors(self, seat: int) -> list[str]:
        """The sector of each pawn of `seat` that the Exchange has yet to pay."""
        sectors = [sector for owner, sector in self.pawns["exchange"] if owner == seat]
        return sectors if sectors and self.is_to_come("exchange") else []

    def pawns_in(self, disc: str, sector: str) -> list[int]:
        """The owner of each pawn in a sector."""
        owners = []
        for pawn in self.pawns[disc]:
            if pawn.sector == sector:
                owners.append(pawn.seat)
        return owners

    def pawn_counts(self, disc: str) -> list[int]:
        return _pawn_counts(self.pawns[disc], len(self.cash))

    def privileged(self, disc: str) -> int | None:
        """MC-3.6: who has more pawns on `disc` than each other player."""
        return most_pawns(self.pawns[disc]) if self.rules.has_privilege(disc) else None

    def margin(self, sector: str) -> int:
        """MC-7.2: what a pawn in `sector` earns at today's prices."""
        return self.prices[sector] - self.prices[SUPPLIERS[self.rules.reverse_cycle][sector]]

    def margins(self) -> list[int]:
        """The `margin` of each of the `TYPES`."""
        prices, margins = self.prices, []
        for sector, supplier in _CHAINS[self.rules.reverse_cycle]:
            margins.append(prices[sector] - prices[supplier])
        return margins

    def net(self, seat: int, payout: int) -> int:
        """What own rules would leave `seat` of a payout at the Exchange."""
        return self.rules.own.net(self, seat, payout) if self.rules.own else payout

    def net_gain(self, seat: int, amount: int) -> int:
        """What they would leave it of `amount` more than its pawns at the Exchange earn so far."""
        if not (own := self.rules.own):
            return amount
        due = None
        for owner, sector in self.pawns["exchange"]:
            if owner == seat:
                due = (due or 0) + self.margin(sector)
        if due is None or not self.is_to_come("exchange"):
            return own.net(self, seat, amount)
        return own.net(self, seat, due + amount) - own.net(self, seat, due)

    def unowned(self, deck: str) -> dict[str, int]:
        """How many of each card of `deck` no player is known to own."""
        counts = _FULL_DECKS[deck].copy()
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
        return top + _shuffled(self.chance, deck, self.round, *counts.values())

    def schedule(self, *steps: Step) -> None:
        """Do these steps next, in this order."""
        self.schedule_all(steps)

    def schedule_all(self, steps: Sequence[Step]) -> None:
        """The same for steps that are lined up already."""
        self.agenda += steps[::-1]

    def schedule_one(self, step: Step) -> None:
        """The same for a single step."""
        self.agenda.append(step)

    def add_industry(self, seat: int, industry: Industry) -> None:
        self.industries[seat] = tuple(sorted((*self.industries[seat], industry)))
        self.prices[industry.type] += industry.value  # MC-2.3

    def remove_industry(self, seat: int, industry: Industry) -> None:
        self.industries[seat] = without(self.industries[seat], industry)
        self.prices[industry.type] -= industry.value

    def change_industry(self, seat: int, old: Industry, new: Industry) -> None:
        self.industries[seat] = _replaced(self.industries[seat], old, new)
        self.prices[old.type] -= old.value
        self.prices[new.type] += new.value

    def turn_industry(self, seat: int, industry: Industry, levels: int) -> Industry:
        """Turn a card up or down, and its price with it. Returns the card as it lies now."""
        turned = TURNED[levels][industry]
        self.industries[seat] = _replaced(self.industries[seat], industry, turned)
        self.prices[industry.type] += levels
        return turned

    def add_colony(self, seat: int, region: str) -> None:
        self.colonies[seat] = tuple(sorted((*self.colonies[seat], region)))

    def remove_colony(self, seat: int, region: str) -> None:
        self.colonies[seat] = without(self.colonies[seat], region)
        if self.seen:  # for all that the others know, it was any of them
            left = [card for i, card in enumerate(self.seen[seat]) if card in self.seen[seat][:i]]
            self.seen = _with(self.seen, seat, tuple(left))

    def can_pay(self, seat: int, price: int) -> bool:
        """A guess allows whatever some amount in its range allows."""
        return self.cash[seat] >= price or (bool(self.guesses) and self.cash_bounds(seat)[1] >= price)

    def spend(self, seat: int, price: int) -> None:
        if self.guesses and (cash := self.cash_range(seat)):
            self.guess_cash(seat, cash.after_paying(price), self.cash[seat] - price)
        else:
            self.cash[seat] -= price

    def pay(self, payer: int, payee: int, amount: int) -> None:
        self.spend(payer, amount)
        self.cash[payee] += amount

    def pay_what_one_can(self, seat: int, owed: int) -> int | None:
        """Pay the bank `owed`, or all one has. Returns what was paid, or None if a guess leaves that open."""
        if self.guesses and (cash := self.cash_range(seat)):
            self.guess_cash(seat, cash.after_owing(owed), self.cash[seat] - owed)
            return owed if cash.least >= owed else None
        paid = min(owed, self.cash[seat])
        self.cash[seat] -= paid
        return paid

    def cash_range(self, seat: int) -> CashRange | None:
        """What `seat` may have, if that is a guess."""
        cash = self.guesses[seat].cash if self.guesses else None
        return cash and cash.plus(self.cash[seat])

    def cash_bounds(self, seat: int) -> tuple[int, int]:
        cash = self.cash_range(seat)
        return (cash.least, cash.most) if cash else (self.cash[seat], self.cash[seat])

    def guess_cash(self, seat: int, cash: CashRange, stand_in: int) -> None:
        """A range with one amount left is no guess any more."""
        self.cash[seat] = min(max(stand_in, cash.least), cash.most)
        still_open = cash.plus(-self.cash[seat]) if cash.least < cash.most else None
        self.set_guess(seat, self.guess(seat)._replace(cash=still_open))

    def known_cash(self) -> list[int]:
        """Once an own rule goes by it, the stand-ins for guessed cash are the real amounts."""
        for seat, guess in enumerate(self.guesses):
            if guess.cash:
                self.set_guess(seat, guess._replace(cash=None))
        return self.cash

    def guess(self, seat: int) -> Guess:
        return self.guesses[seat] if self.guesses else Guess()

    def set_guess(self, seat: int, guess: Guess) -> None:
        guesses = _with(self.guesses or (Guess(),) * self.players, seat, guess)
        self.guesses = guesses if any(each != Guess() for each in guesses) else ()

    def turn_up_colonies(self, seat: int) -> None:
        """Once they are looked at, the stand-ins for unseen colonies are the real cards."""
        if self.guesses:
            self.set_guess(seat, self.guesses[seat]._replace(colonies=()))

    def seen_of(self, seat: int) -> tuple[str, ...]:
        return self.seen[seat] if self.seen else ()

    def named_colonies(self, seat: int) -> tuple[str, ...]:
        """With "?" in place of each stand-in."""
        cards, stand_ins = self.colonies[seat], self.guess(seat).colonies
        for card in stand_ins:
            cards = without(cards, card)
        return cards + (HIDDEN,) * len(stand_ins)

    def colony_audience(self, *seats: int) -> tuple[int, ...] | None:
        """MC-1.4: who sees a colony that passes through the hands of `seats`; None is everyone."""
        return None if self.rules.open_colonies else seats


def _replaced(industries: tuple[Industry, ...], old: Industry, new: Industry) -> tuple[Industry, ...]:
    cards = [*industries]
    cards[cards.index(old)] = new
    cards.sort()
    return tuple(cards)


@lru_cache(maxsize=256)  # a search plays each of its options on the same chance
def _shuffled(chance: Chance, deck: str, round: int, *counts: int) -> tuple[str, ...]:
    cards, copies = DECKS[deck]
    return tuple(chance.shuffle(f"{deck}/{round}/0", dict(zip(cards, counts, strict=True)), copies))


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def _pawn_counts(pawns: tuple[Pawn, ...], players: int) -> list[int]:
    counts = [0] * players
    for pawn in pawns:
        counts[pawn.seat] += 1
    return counts


@lru_cache(maxsize=4096)
def most_pawns(pawns: tuple[Pawn, ...]) -> int | None:
    return sole_leader(_pawn_counts(pawns, MAX_PLAYERS))


def sole_leader(counts: Iterable[int]) -> int | None:
    """The seat that alone has the most, and at least one."""
    numbers = list(counts)
    most = max(numbers)
    return numbers.index(most) if most and numbers.count(most) == 1 else None


def distinct(cards: tuple[T, ...]) -> list[T]:
    """One of each, in the same order."""
    return [*dict.fromkeys(cards)]


@lru_cache(maxsize=1024)
def valued(industries: tuple[Industry, ...]) -> list[tuple[Industry, int]]:
    """One of each, with its value."""
    return [(card, card.value) for card in distinct(industries)]


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """`cards` less one copy of `card`."""
    rest = list(cards)
    rest.remove(card)
    return tuple(rest)
