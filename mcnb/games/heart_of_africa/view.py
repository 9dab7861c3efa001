"""The attributes of a view of Heart of Africa. docs/views.md lists them."""

from collections.abc import Mapping
from dataclasses import dataclass

from mcnb.core import attributes
from mcnb.core.attributes import ByName, read_only
from mcnb.core.frozen import FrozenDict
from mcnb.core.game import View
from mcnb.games.heart_of_africa.engine import moves, scoring
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, Bonus, Marker, Pair, Stake, Stone
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.rules import actions, auction
from mcnb.games.heart_of_africa.engine.state import NOBODY, State


@dataclass(frozen=True)
class Seat(attributes.Seat):
    points: int
    influence: int
    reputation: int
    traders: Mapping[str, int]  # by region, where it has any; the wholesaler included
    wholesaler: str | None  # its region
    supply: int
    controls: tuple[str, ...]
    turn_points: int  # what a turn would score as the table lies, without a bonus marker
    bid_limit: int
    markers: tuple[str, ...]  # the functions that it has kept
    bonuses: tuple[Bonus | None, ...]  # None for a marker not seen


@dataclass(frozen=True)
class Region:
    name: str
    is_coast: bool
    neighbours: tuple[str, ...]
    commodity: str | None
    value: int
    has_post: bool
    neutrals: int
    traders: Mapping[str, int]  # by player, of those who have any
    controller: str | None


@dataclass(frozen=True)
class Palaver:
    region: str
    rival: str | None  # None for neutrals
    stakes: Mapping[str, Stake | None]  # by player, as far as it is chosen; None for one not seen
    stones: tuple[Stone, ...]  # drawn so far; the last one counts


@dataclass(frozen=True, repr=False)
class Choice(attributes.Choice):
    amount: int | None = None  # of a bid or a stake
    action_points: int | None = None  # that it costs
    region: str | None = None
    origin: str | None = None
    player: str | None = None  # the rival
    commodity: str | None = None
    function: str | None = None
    marker: Marker | None = None
    bonus: Bonus | None = None
    is_wholesaler: bool | None = None  # of a "move"
    is_all: bool | None = None  # of a "send"


class HeartOfAfricaView(View):
    _masked: State
    rules: HouseRules
    seats: Mapping[str, Seat]
    me: Seat | None
    choices: tuple[Choice, ...]

    @read_only
    def prices(self) -> Mapping[str, int]:
        """By exchange marker."""
        return ByName(self._masked.prices)

    @read_only
    def pool(self) -> int:
        return self._masked.pool

    @read_only
    def standings(self) -> tuple[str, ...]:
        """The leader first."""
        return tuple(self.names[seat] for seat in self._masked.standings)

    @read_only
    def queue(self) -> tuple[Pair, ...]:
        """The pairs of action markers on offer, the next to be sold first."""
        return self._masked.queue

    @read_only
    def bids(self) -> Mapping[str, int]:
        """Of those who have spoken in the auction under way; 0 is a pass."""
        return FrozenDict(zip(self.standings, self._masked.bids, strict=False))

    @read_only
    def high_bid(self) -> int:
        return auction.high_bid(self._masked)

    @read_only
    def active(self) -> str | None:
        """Who has won this round's turn."""
        return self.name_of(self._masked.active)

    @read_only
    def won(self) -> tuple[Marker, ...]:
        """Those of the pair just won that can still give points or their function."""
        return self._masked.won

    @read_only
    def action_points(self) -> int:
        """That the active player has left."""
        return self._masked.action_points

    @read_only
    def regions(self) -> Mapping[str, Region]:
        return ByName({name: self._region(name) for name in self._masked.components.regions})

    @read_only
    def palaver(self) -> Palaver | None:
        """The one under way."""
        if not (palaver := self._masked.palaver):
            return None
        sides = zip((self._masked.active, palaver.rival), palaver.stakes, strict=False)
        stakes = FrozenDict({self.names[seat]: stake for seat, stake in sides})
        return Palaver(palaver.region, self.name_of(palaver.rival), stakes, palaver.stones)

    def describe_seat(self, name: str, index: int) -> Seat:
        state = self._masked
        seen = [each for each in state.bonuses[index] if each != FACE_DOWN]
        return Seat(
            name,
            index,
            points=state.points[index],
            influence=state.influence[index],
            reputation=state.reputation[index],
            traders=FrozenDict(sorted(state.traders[index].items())),
            wholesaler=state.wholesalers[index] or None,
            supply=state.supply(index),
            controls=tuple(state.controlled(index)),
            turn_points=scoring.tally(state, index).total,
            bid_limit=auction.bid_limit(state, index),
            markers=state.kept[index],
            bonuses=(*seen, *[None] * (len(state.bonuses[index]) - len(seen))),
        )

    def describe_move(self, notation: str, kind: str, move: moves.Move) -> Choice:
        parts = move._asdict()
        return Choice(
            notation,
            kind,
            action_points=self._action_points(move),
            player=self.name_of(parts.get("rival")),
            is_wholesaler=isinstance(move, moves.WalkWholesaler) if kind == "move" else None,
            is_all=isinstance(move, moves.SendAll) if kind == "send" else None,
            **{
                key: parts.get(key)
                for key in ("amount", "region", "origin", "commodity", "function", "marker", "bonus")
            },
        )

    def _action_points(self, move: moves.Move) -> int | None:
        state = self._masked
        match move:
            case moves.Walk() | moves.WalkWholesaler():
                return state.components.costs.move
            case moves.Place(region):
                return actions.placing_cost(state, region)
            case moves.Raise() | moves.Lower():  # a marker's function does it for nothing
                return state.components.costs.shift_price if state.agenda[-1].kind == "action" else 0
        return None

    def _region(self, name: str) -> Region:
        state = self._masked
        present = state.rivals_in(name, NOBODY)
        return Region(
            name,
            is_coast=state.region(name).coast,
            neighbours=state.region(name).neighbours,
            commodity=state.tiles.get(name),
            value=state.value(name),
            has_post=name in state.posts,
            neutrals=state.neutrals.get(name, 0),
            traders=FrozenDict({self.names[seat]: state.traders[seat][name] for seat in present}),
            controller=self.name_of(state.controller(name)),
        )
