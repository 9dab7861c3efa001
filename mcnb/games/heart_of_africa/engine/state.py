"""The table as plain data, and the small changes that all rules are made of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from mcnb.core.chance import Chance
from mcnb.core.frozen import FrozenDict, shared
from mcnb.core.state import Log
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import (
    AFRICA,
    FACE_DOWN,
    Bonus,
    Components,
    Marker,
    Pair,
    Region,
    Stake,
    Stone,
)
from mcnb.games.heart_of_africa.engine.guesses import Guesses
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules

T = TypeVar("T")

NOBODY = -1  # as the owner of traders: the neutrals

_NOWHERE = frozenset[str]()


class Step(NamedTuple):
    """Something still to be done. Each kind uses the fields that it needs."""

    kind: str
    seat: int = NOBODY
    place: int = 0  # of the marker in question, among those that the seat holds
    owner: int = NOBODY  # of the traders that must leave
    region: str = ""  # from which a neutral moves


class Palaver(NamedTuple):
    """The palaver under way. `rival` is NOBODY for neutrals, and a stake is None where it is masked."""

    region: str
    rival: int = NOBODY
    stakes: tuple[Stake | None, ...] = ()  # the active player's, then the rival's
    stones: tuple[Stone, ...] = ()  # drawn so far; the last one counts


step_of = shared(Step)


class Tiles(FrozenDict[str, str]):
    """The commodity by site. It has a hash, so that what follows from it can be kept."""

    __slots__ = ("_hash",)

    def __init__(self, tiles: Mapping[str, str] | None = None) -> None:
        super().__init__(tiles or {})
        self._hash = hash(frozenset(self.items()))

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return Tiles, (dict(self),)


@dataclass(slots=True)
class State:
    """Lists are by seat. Counts by region leave out zeros, and holdings are sorted tuples."""

    rules: HouseRules
    chance: Chance
    components: Components
    points: list[int]
    influence: list[int]
    reputation: list[int]
    traders: list[dict[str, int]]  # the wholesaler included
    wholesalers: list[str]  # its region, or "" in the supply
    kept: list[tuple[str, ...]]  # action markers, by their function
    bonuses: list[tuple[Bonus, ...]]
    shown: list[tuple[Bonus, ...]]  # those of `bonuses` that all have seen change hands
    scored: list[int]  # the part of `points` that came from turns
    traded: list[int]  # and the part from bids, paid and received
    neutrals: dict[str, int] = field(default_factory=dict)
    prices: dict[str, int] = field(default_factory=dict)  # by exchange marker
    agenda: list[Step] = field(default_factory=list)
    stopped: dict[str, int] = field(default_factory=dict)  # the active player's ordinary traders (HA-5.5)
    tiles: Tiles = field(default_factory=Tiles)
    posts: tuple[str, ...] = ()
    standings: tuple[int, ...] = ()
    pool: int = 0
    queue: tuple[Pair, ...] = ()  # the front pair first
    stack: tuple[Marker, ...] = ()  # the top first; where it is masked, sorted, and see `Guesses.sold`
    bonus_stack: tuple[Bonus, ...] = ()
    used_bonuses: tuple[Bonus, ...] = ()
    next_stones: tuple[Stone, ...] = ()  # this round's, if a position file gave them
    round: int = 0  # 0 during the set-up
    phase: str = "setup"  # then "auction", "actions", "palavers" and "scoring" in each round, and "over"
    bids: tuple[int, ...] = ()  # of the auction under way, in the order of the standings; 0 is a pass
    active: int = NOBODY
    winning_bid: int = 0
    won: tuple[Marker, ...] = ()  # those of the pair just won that can still give points or their function
    action_points: int = 0
    has_shifted: bool = False
    wholesaler_stopped: bool = False
    listed: tuple[str, ...] = ()  # HA-7.2
    palaver: Palaver | None = None
    guesses: Guesses | None = None  # if the game began at a position
    lot: tuple[int, ...] = field(default=(), compare=False)  # see `RuleTable.random`
    log: Log | None = None

    @classmethod
    def empty(cls, players: int, rules: HouseRules, chance: Chance) -> State:
        """Raises `Error` if the components are not for so many players."""
        rules.check_players(players)
        return cls(
            rules,
            chance,
            rules.components,
            points=[0] * players,
            influence=[0] * players,
            reputation=[rules.components.reputation.start] * players,
            traders=[{} for _ in range(players)],
            wholesalers=[""] * players,
            kept=[()] * players,
            bonuses=[()] * players,
            shown=[()] * players,
            scored=[0] * players,
            traded=[0] * players,
            standings=tuple(range(players)),
        )

    def copy(self) -> State:
        return State(
            self.rules, self.chance, self.components,
            self.points.copy(), self.influence.copy(), self.reputation.copy(),
            [*map(dict.copy, self.traders)], self.wholesalers.copy(),
            self.kept.copy(), self.bonuses.copy(), self.shown.copy(), self.scored.copy(), self.traded.copy(),
            self.neutrals.copy(), self.prices.copy(), self.agenda.copy(), self.stopped.copy(),
            self.tiles, self.posts, self.standings, self.pool,
            self.queue, self.stack, self.bonus_stack, self.used_bonuses, self.next_stones,
            self.round, self.phase, self.bids, self.active, self.winning_bid,
            self.won, self.action_points, self.has_shifted, self.wholesaler_stopped,
            self.listed, self.palaver, self.guesses, self.lot,
        )  # fmt: skip

    @property
    def players(self) -> int:
        return len(self.points)

    @property
    def under_way(self) -> Palaver:
        """The palaver, for steps that come only during one."""
        if self.palaver is None:
            raise LookupError("No palaver is under way")
        return self.palaver

    def region(self, id: str) -> Region:
        return self.components.regions[id]

    def rivals(self, seat: int) -> tuple[int, ...]:
        return _others(len(self.points), seat)

    def rivals_in(self, region: str, seat: int) -> list[int]:
        present = []
        for other, traders in enumerate(self.traders):
            if region in traders and other != seat:
                present.append(other)
        return present

    def rivals_regions(self, seat: int) -> frozenset[str]:
        """Where any rival of `seat` has a trader; for NOBODY, any player."""
        others = self.traders.copy()
        if seat != NOBODY:
            del others[seat]
        return _NOWHERE.union(*others)

    def controlled(self, seat: int) -> list[str]:
        """HA-1.2, sorted."""
        return sorted(self.under_control(seat))

    def under_control(self, seat: int) -> Iterator[str]:
        """The same one by one, in no order."""
        others = self.traders.copy()
        for region in others.pop(seat):
            for traders in others:
                if region in traders:
                    break
            else:
                yield region

    def controller(self, region: str) -> int | None:
        present = self.rivals_in(region, NOBODY)
        return present[0] if len(present) == 1 else None

    def value(self, region: str) -> int:
        """HA-9.1."""
        return self.prices[self.tiles.get(region, AFRICA)]

    def traders_of(self, owner: int) -> dict[str, int]:
        return self.neutrals if owner == NOBODY else self.traders[owner]

    def supply(self, owner: int) -> int:
        """The ordinary traders that are off the map."""
        supply = self.components.supply
        if owner == NOBODY:
            return supply.neutral_traders - sum(self.neutrals.values())
        return supply.traders_per_player - sum(self.traders[owner].values()) + bool(self.wholesalers[owner])

    def schedule(self, *steps: Step) -> None:
        """Do these steps next, in this order."""
        self.agenda += steps[::-1]

    def add_traders(self, owner: int, region: str, count: int) -> None:
        traders = self.neutrals if owner == NOBODY else self.traders[owner]
        if now := traders.get(region, 0) + count:
            traders[region] = now
        else:
            traders.pop(region, None)

    def remove_traders(self, owner: int, region: str, count: int) -> bool:
        """HA-1.6: ordinary ones go first. Returns whether the wholesaler went too."""
        self.add_traders(owner, region, -count)
        if owner == NOBODY or self.wholesalers[owner] != region or region in self.traders[owner]:
            return False
        self.wholesalers[owner] = ""
        return True

    def pay(self, seat: int, influence: int) -> None:
        """HA-1.1: into the pool."""
        self.influence[seat] -= influence
        self.pool += influence

    def give_up_bonuses(self, seat: int, bonuses: tuple[Bonus, ...]) -> None:
        self.bonuses[seat] = without(self.bonuses[seat], bonuses)
        self.shown[seat] = without(self.shown[seat], bonuses)

    def named_bonuses(self, seat: int) -> tuple[Bonus, ...]:
        """The seat's hand, with each guess face down."""
        guessed = self.guesses.bonuses[seat] if self.guesses else ()
        return (FACE_DOWN,) * len(guessed) + without(self.bonuses[seat], guessed)

    def named_tops(self) -> tuple[tuple[Marker, ...], tuple[Bonus, ...]]:
        """What is left of the tops of the two stacks that a position has named."""
        if not self.guesses:
            return (), ()
        markers = max(len(self.stack) - self.guesses.loose_markers, 0)
        bonuses = max(len(self.bonus_stack) - self.guesses.loose_bonuses, 0)
        return self.stack[:markers], self.bonus_stack[:bonuses]

    def look_at_bonuses(self, seat: int) -> None:
        """A choice among bonus markers names them, so the seat's stand-ins become facts."""
        if self.guesses and (drawn := self.guesses.bonuses[seat]):
            hands = tuple(() if other == seat else hand for other, hand in enumerate(self.guesses.bonuses))
            self.guesses = self.guesses._replace(bonuses=hands, drawn=self.guesses.drawn + drawn)
            if self.log:
                self.log.add("HA-1.5", seat, facts.LookedAtBonuses(drawn), (seat,))

    def sort_standings(self) -> None:
        """HA-1.4: equal points keep their order."""
        self.standings = tuple(sorted(self.standings, key=self.points.__getitem__, reverse=True))


@shared
def _others(players: int, seat: int) -> tuple[int, ...]:
    return tuple(other for other in range(players) if other != seat)


def without(pieces: Iterable[T], gone: Iterable[T]) -> tuple[T, ...]:
    """`pieces` less one copy for each of `gone` that is among them."""
    rest = [*pieces]
    for piece in gone:
        if piece in rest:
            rest.remove(piece)
    return tuple(rest)
