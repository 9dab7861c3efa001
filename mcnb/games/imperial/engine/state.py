"""The table as plain data, and the small changes that all rules are made of."""

from __future__ import annotations

from bisect import bisect, insort
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from mcnb.core.chance import Chance
from mcnb.core.frozen import FrozenDict, recent, shared
from mcnb.core.state import Log
from mcnb.games.imperial.engine.components import (
    ARMY,
    FLEET,
    INTEREST,
    MAX_PLAYERS,
    NATIONS,
    HouseRules,
    Unit,
    power_factor,
)
from mcnb.games.imperial.engine.world import HOME, HOMELANDS, STARTING_FACTORIES

T = TypeVar("T")

NOBODY = -1
OFF_RONDEL = -1

_IS_HOSTILE = attrgetter("hostile")

# By the number of players and the first seat.
_CLOCKWISE = [
    [(*range(first, players), *range(first)) for first in range(players)]
    for players in range(MAX_PLAYERS + 1)
]


class Step(NamedTuple):
    """Something still to be done. Each kind uses the fields that it needs."""

    kind: str
    seat: int = NOBODY
    nation: str = ""  # whose bonds are drafted, or who answers out of turn
    number: int = 0  # the space announced, or how many imports or sacrifices are left
    region: str = ""  # where a unit is heading, or where a factory is being destroyed
    regions: tuple[str, ...] = ()  # the seas of a convoy, or the factories that have yet to produce
    canal: str = ""


step_of = shared(Step)


class Bonds(FrozenDict[int, int]):
    """A nation's that are sold: the holder's seat by the price, in rising order. Its tuples are by seat."""

    __slots__ = ("credits", "interest", "most_credit")

    def __init__(self, holders: Iterable[tuple[int, int]] = ()) -> None:
        dict.__init__(self, sorted(holders))
        credits, interest = [0] * MAX_PLAYERS, [0] * MAX_PLAYERS
        for price, seat in self.items():
            credits[seat] += price  # IM-1.6
            interest[seat] += INTEREST[price]
        self.credits, self.interest, self.most_credit = tuple(credits), tuple(interest), max(credits)

    def __reduce__(self) -> tuple[Any, ...]:
        return Bonds, (tuple(self.items()),)


@dataclass(slots=True)
class State:
    """Lists are by seat and dicts by nation, unless noted. What they hold is replaced, never changed."""

    rules: HouseRules
    chance: Chance
    cash: list[int]
    treasury: dict[str, int]
    power: dict[str, int]
    marker: dict[str, int]  # a space of the rondel, or OFF_RONDEL
    government: dict[str, int]  # a seat, or NOBODY
    bonds: dict[str, Bonds]
    forces: dict[str, tuple[Unit, ...]]  # sorted
    units: dict[str, tuple[Unit, ...]]  # the same units by region, for the regions that have any
    flags: dict[str, str]  # the nation by region
    flag_counts: dict[str, int]
    agenda: list[Step]
    factories: frozenset[str] = STARTING_FACTORIES
    blocked: frozenset[str] = frozenset()  # IM-1.7: the provinces with a hostile army
    round: int = 0  # 0 during the set-up
    phase: str = "setup"  # then "rondel" and the action of a space by turns, and at last "scoring"
    nation: str = NATIONS[0]  # whose turn it is
    investor: int = NOBODY  # who holds the investor card
    # The Maneuver under way.
    ready: tuple[Unit, ...] = ()  # the units that may still act
    acting: Unit | None = None  # the last one picked, where it now stands
    carried: tuple[str, ...] = ()  # a sea for each fleet that has carried an army
    shut: tuple[str, ...] = ()  # the canals that were refused
    lot: tuple[int, ...] = field(default=(), compare=False)  # see `RuleTable.random`
    log: Log | None = None

    @classmethod
    def empty(cls, players: int, rules: HouseRules, chance: Chance) -> State:
        return cls(
            rules,
            chance,
            cash=[0] * players,
            treasury=dict.fromkeys(NATIONS, 0),
            power=dict.fromkeys(NATIONS, 0),
            marker=dict.fromkeys(NATIONS, OFF_RONDEL),
            government=dict.fromkeys(NATIONS, NOBODY),
            bonds=dict.fromkeys(NATIONS, Bonds()),
            forces=dict.fromkeys(NATIONS, ()),
            units={},
            flags={},
            flag_counts=dict.fromkeys(NATIONS, 0),
            agenda=[],
        )

    def copy(self) -> State:
        return State(
            self.rules,
            self.chance,
            self.cash.copy(),
            self.treasury.copy(),
            self.power.copy(),
            self.marker.copy(),
            self.government.copy(),
            self.bonds.copy(),
            self.forces.copy(),
            self.units.copy(),
            self.flags.copy(),
            self.flag_counts.copy(),
            self.agenda.copy(),
            self.factories,
            self.blocked,
            self.round,
            self.phase,
            self.nation,
            self.investor,
            self.ready,
            self.acting,
            self.carried,
            self.shut,
            self.lot,
        )

    def schedule(self, *steps: Step) -> None:
        """Do these next, in this order."""
        self.agenda += steps[::-1]

    @property
    def players(self) -> int:
        return len(self.cash)

    @property
    def actor(self) -> Unit:
        """`acting`, for the steps that have one."""
        assert self.acting is not None
        return self.acting

    def clockwise(self, first: int) -> tuple[int, ...]:
        return _CLOCKWISE[len(self.cash)][first]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.cash)

    def governed_by(self, seat: int) -> list[str]:
        return [nation for nation, government in self.government.items() if government == seat]

    def swiss_banks(self) -> tuple[int, ...]:
        """IM-9.7: the players who govern nothing, clockwise from the investor card. None in the set-up."""
        if self.investor == NOBODY:
            return ()
        banks: tuple[int, ...] = ()
        governments = self.government.values()
        for seat in self.clockwise(self.investor):
            if seat not in governments:
                banks += (seat,)
        return banks

    def factor(self, nation: str) -> int:
        return power_factor(self.power[nation])

    def held(self, seat: int, nation: str) -> tuple[int, ...]:
        """The prices of the seat's bonds in a nation."""
        return tuple([price for price, holder in self.bonds[nation].items() if holder == seat])

    def credits(self, nation: str) -> list[int]:
        """IM-1.6, by seat."""
        return [*self.bonds[nation].credits[: len(self.cash)]]

    def interest(self, nation: str) -> tuple[int, ...]:
        """What the nation's bonds yield, by seat."""
        return self.bonds[nation].interest[: len(self.cash)]

    def give_bond(self, seat: int, nation: str, price: int, returned: int = 0) -> None:
        bonds = {**self.bonds[nation], price: seat}
        bonds.pop(returned, None)
        self.bonds[nation] = Bonds(bonds.items())

    def working_factories(self, nation: str) -> tuple[str, ...]:
        """The nation's unblocked provinces that have a factory."""
        return _working_factories(nation, self.factories, self.blocked)

    def is_protected(self, province: str) -> bool:
        """IM-7.3: whether it has its nation's last unblocked factory."""
        return province in self.factories and self.working_factories(HOME[province]) == (province,)

    def flag_count(self, nation: str) -> int:
        return self.flag_counts[nation]

    def place_flag(self, region: str, nation: str) -> None:
        """Where there is none."""
        self.flags[region] = nation
        self.flag_counts[nation] += 1

    def lift_flag(self, region: str) -> str | None:
        """Returns whose it was, if there was one."""
        if owner := self.flags.pop(region, None):
            self.flag_counts[owner] -= 1
        return owner

    def unit_count(self, nation: str, kind: str) -> int:
        forces = self.forces[nation]
        armies = bisect(forces, (nation, FLEET))  # they come first
        return armies if kind == ARMY else len(forces) - armies

    def foreigners(self, region: str, nation: str) -> list[Unit]:
        """The units in a region that are not this nation's."""
        return [unit for unit in self.units.get(region, ()) if unit.nation != nation]

    def alone_in(self, region: str) -> str | None:
        """The nation that has units in the region, if just one has."""
        units = self.units.get(region)
        return units[0].nation if units and units[0].nation == units[-1].nation else None

    def add_unit(self, unit: Unit) -> None:
        nation, region = unit.nation, unit.region
        self.forces[nation] = beside(self.forces[nation], unit)
        self.units[region] = beside(self.units[region], unit) if region in self.units else (unit,)
        if unit.hostile:
            self.blocked |= {region}

    def remove_unit(self, unit: Unit) -> None:
        nation, region = unit.nation, unit.region
        self.forces[nation] = without(self.forces[nation], unit)
        if len(there := self.units.pop(region)) > 1:
            self.units[region] = without(there, unit)
        if unit.hostile and not any(map(_IS_HOSTILE, self.units.get(region, ()))):
            self.blocked -= {region}


@recent
def _working_factories(nation: str, factories: frozenset[str], blocked: frozenset[str]) -> tuple[str, ...]:
    return tuple([each for each in HOMELANDS[nation] if each in factories and each not in blocked])


def beside(units: tuple[Unit, ...], unit: Unit) -> tuple[Unit, ...]:
    """One more of `unit`, in its place."""
    more = [*units]
    insort(more, unit)
    return tuple(more)


def without(pieces: tuple[T, ...], piece: T) -> tuple[T, ...]:
    """One fewer of `piece`."""
    fewer = [*pieces]
    fewer.remove(piece)
    return tuple(fewer)
