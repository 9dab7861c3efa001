"""The attributes of a view of Imperial 2030. docs/views.md lists them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mcnb.core import attributes
from mcnb.core.attributes import ByName, read_only
from mcnb.core.game import View
from mcnb.games.imperial.engine import moves, scoring, world
from mcnb.games.imperial.engine.components import INTEREST, NATIONS, RONDEL, HouseRules, Unit
from mcnb.games.imperial.engine.notation import SPACES
from mcnb.games.imperial.engine.rules import investor, rondel, taxation
from mcnb.games.imperial.engine.state import OFF_RONDEL, State


class Bond(NamedTuple):
    nation: str
    price: int
    interest: int
    holder: str | None  # None while it is for sale


@dataclass(frozen=True)
class Seat(attributes.Seat):
    cash: int
    points: int
    bonds: tuple[Bond, ...]
    governs: tuple[str, ...]
    is_swiss_bank: bool


@dataclass(frozen=True)
class Nation:
    name: str
    government: str | None
    treasury: int
    power: int
    factor: int
    space: str | None  # of the rondel; None before its first move
    credits: Mapping[str, int]  # by player
    factories: tuple[str, ...]
    flags: tuple[str, ...]
    units: tuple[Unit, ...]
    taxation: taxation.Assessment  # what one would bring now


@dataclass(frozen=True)
class Region:
    name: str
    is_sea: bool
    home: str | None  # the nation whose province it is
    neighbours: tuple[str, ...]
    has_factory: bool
    is_blocked: bool
    flag: str | None
    units: tuple[Unit, ...]


@dataclass(frozen=True, repr=False)
class Choice(attributes.Choice):
    cost: int = 0  # out of the player's own cash
    space: str | None = None
    action: str | None = None  # of that space
    nation: str | None = None
    bond: Bond | None = None
    returned: Bond | None = None
    region: str | None = None
    unit: str | None = None  # "army" or "fleet"
    hostile: bool | None = None
    moved: bool | None = None
    seas: tuple[str, ...] | None = None


class ImperialView(View):
    _masked: State
    rules: HouseRules
    seats: Mapping[str, Seat]
    me: Seat | None
    choices: tuple[Choice, ...]

    @read_only
    def nations(self) -> Mapping[str, Nation]:
        """In the order of their turns."""
        return ByName({name: self._nation(name) for name in NATIONS})

    @read_only
    def nation(self) -> Nation | None:
        """The one whose turn it is; None during the set-up and after the end."""
        return None if self.phase in ("setup", "scoring") else self.nations[self._masked.nation]

    @read_only
    def treasuries(self) -> Mapping[str, int]:
        return ByName(self._masked.treasury)

    @read_only
    def bonds(self) -> Mapping[str, tuple[Bond, ...]]:
        """All of each nation's, the cheapest first."""
        return ByName({nation: tuple(self._bond(nation, price) for price in INTEREST) for nation in NATIONS})

    @read_only
    def rondel(self) -> Mapping[str, tuple[str, ...]]:
        """The nations on each space, clockwise."""
        spaces = {nation: self._space(nation) for nation in NATIONS}
        return ByName({space: tuple(each for each in NATIONS if spaces[each] == space) for space in SPACES})

    @read_only
    def regions(self) -> Mapping[str, Region]:
        return ByName({name: self._region(name) for name in world.REGIONS})

    @read_only
    def investor(self) -> str | None:
        """Who holds the investor card."""
        return self.name_of(self._masked.investor)

    @read_only
    def acting(self) -> Unit | None:
        """The unit that was last picked in the Maneuver under way, where it now stands."""
        return self._masked.acting

    def describe_seat(self, name: str, index: int) -> Seat:
        state = self._masked
        return Seat(
            name,
            index,
            cash=state.cash[index],
            points=scoring.totals(state)[index],
            bonds=tuple(self._bond(each, price) for each in NATIONS for price in state.held(index, each)),
            governs=tuple(state.governed_by(index)),
            is_swiss_bank=index in state.swiss_banks(),
        )

    def describe_move(self, notation: str, kind: str, move: moves.Move) -> Choice:
        if isinstance(move, moves.Rondel):
            fee = rondel.fee(self._masked, self._masked.nation, move.space)
            return Choice(notation, kind, fee, space=SPACES[move.space], action=RONDEL[move.space])
        if isinstance(move, moves.Buy | moves.Upgrade):
            returned = investor.returned_by(move)
            return Choice(
                notation,
                kind,
                cost=move.price - returned,
                nation=move.nation,
                bond=self._bond(move.nation, move.price),
                returned=self._bond(move.nation, returned) if returned else None,
            )
        parts = move._asdict()
        return Choice(
            notation,
            kind,
            cost=parts.get("gift", 0),
            region=parts.get("region") or parts.get("province") or None,
            unit=parts.get("kind"),
            **{key: parts.get(key) for key in ("nation", "hostile", "moved", "seas")},
        )

    def _bond(self, nation: str, price: int) -> Bond:
        return Bond(nation, price, INTEREST[price], self.name_of(self._masked.bonds[nation].get(price)))

    def _space(self, nation: str) -> str | None:
        marker = self._masked.marker[nation]
        return None if marker == OFF_RONDEL else SPACES[marker]

    def _nation(self, name: str) -> Nation:
        state = self._masked
        return Nation(
            name,
            government=self.name_of(state.government[name]),
            treasury=state.treasury[name],
            power=state.power[name],
            factor=state.factor(name),
            space=self._space(name),
            credits=ByName(zip(self.names, state.credits(name), strict=True)),
            factories=tuple(each for each in world.HOMELANDS[name] if each in state.factories),
            flags=tuple(each for each in world.REGIONS if state.flags.get(each) == name),
            units=state.forces[name],
            taxation=taxation.assess(state, name),
        )

    def _region(self, name: str) -> Region:
        state = self._masked
        return Region(
            name,
            is_sea=name in world.SEAS,
            home=world.HOME.get(name),
            neighbours=world.NEIGHBOURS[name],
            has_factory=name in state.factories,
            is_blocked=name in state.blocked,
            flag=state.flags.get(name),
            units=state.units.get(name, ()),
        )
