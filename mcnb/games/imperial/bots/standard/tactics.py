"""The bot in a Maneuver. A move is worth what the unit does where it goes, less what it did where it was."""

from collections.abc import Sequence

from mcnb.games.imperial.bots.standard.rating import Rating, friends
from mcnb.games.imperial.engine.components import ARMY, FLEET, MAX_FLAGS, Unit
from mcnb.games.imperial.engine.moves import (
    PASS,
    STAY,
    Allow,
    Attack,
    Declare,
    Destroy,
    Fight,
    Flag,
    Go,
    Move,
    Pick,
    Sacrifice,
    Via,
)
from mcnb.games.imperial.engine.rules import maneuver
from mcnb.games.imperial.engine.state import State, Step
from mcnb.games.imperial.engine.world import HOME, LANDS_BESIDE, NEIGHBOURS, SEAS, SEAS_BESIDE

_LIBERATE = Rating(4.0, "liberate")
_SEIZE = Rating(3.0, "seize")  # the flag of a rival
_CLAIM = Rating(3.2, "claim")
_HOLD = Rating(2.5, "hold")
_BLOCKADE = Rating(1.8, "blockade")
_BRIDGE = Rating(1.5, "bridge")
_CLEAR = Rating(1.2, "clear")
_GUARD = Rating(0.6, "guard")
_FORWARD = Rating(0.3, "forward")
_RESERVE = Rating(0.2, "reserve")
_IDLE = Rating(0.0, "idle")
_HARMFUL = Rating(-1.0, "idle")
_DONE = Rating(0.0, "done")

WORTHWHILE = 0.05  # the least gain for which a unit moves
SPARE_ARMIES = 6  # with so many, three can be given for a factory

_FLAG_SITES = {
    kind: {region: frozenset(regions).difference(HOME) for region, regions in beside.items()}
    for kind, beside in ((ARMY, LANDS_BESIDE), (FLEET, SEAS_BESIDE))
}


class Tactics:
    """Rates the options of whoever decides for `nation`."""

    def __init__(self, state: State, seat: int, nation: str) -> None:
        self.state, self.nation = state, nation
        self.friends = friends(state, seat) | {nation}
        self.wants_flags = state.flag_count(nation) < MAX_FLAGS
        self.spared = {region for region, owner in state.flags.items() if owner in self.friends}

    def post(self, kind: str, region: str, is_there: bool = False) -> Rating:
        """What one more unit is good for in a region, or one that is already there."""
        state, nation = self.state, self.nation
        rivals: Sequence[str] = ()
        comrades = 0
        if units := state.units.get(region):
            rivals = [unit.nation for unit in units if unit.nation != nation]
            comrades = len(units) - len(rivals) - is_there
        if region in HOME:
            return self._province(kind, region, comrades, len(rivals))
        flag = state.flags.get(region)
        if flag == nation:
            if comrades:
                return _FORWARD if self._is_front(kind, region) else _IDLE
            if rivals and is_there:
                return _HOLD
            if kind == FLEET and self._is_front(ARMY, region):
                return _BRIDGE
            return _GUARD if self._is_front(kind, region) else _IDLE
        if flag in self.friends or not self.friends.isdisjoint(rivals):
            return _HARMFUL
        if not rivals:
            return _FORWARD if comrades or not self.wants_flags else _SEIZE if flag else _CLAIM
        if is_there:
            return _FORWARD
        return _SEIZE if comrades and len(rivals) == 1 else _CLEAR if len(rivals) == 1 else _GUARD

    def _province(self, kind: str, province: str, comrades: int, rivals: int) -> Rating:
        state, owner = self.state, HOME[province]
        if owner == self.nation:
            if kind == FLEET:
                return _HARMFUL
            return _LIBERATE if province in state.blocked else _RESERVE
        if owner in self.friends or province not in state.factories or state.is_protected(province):
            return _HARMFUL
        return _IDLE if rivals or comrades else _BLOCKADE

    def _is_front(self, kind: str, region: str) -> bool:
        """Whether a unit of this kind could take a flag next door."""
        return not _FLAG_SITES[kind][region] <= self.spared

    def battle(self, region: str, enemy: str, is_hostile: bool) -> Rating:
        """What it is worth to trade a unit for one of `enemy`."""
        if HOME.get(region) == self.nation:
            return _LIBERATE if is_hostile else _HARMFUL
        if enemy in self.friends or region in HOME:
            return _HARMFUL
        if self.state.flags.get(region) == self.nation:
            return _HARMFUL
        return _SEIZE if len(self.state.units[region]) > 2 else _CLEAR

    def orders(self, unit: Unit, options: Sequence[Move]) -> list[Rating]:
        """Staying is rated as what the unit is good for where it is."""
        here = self.post(unit.kind, unit.region, is_there=True)
        if here is _LIBERATE:
            here = _IDLE  # only a battle frees the province
        ratings = []
        for move in options:
            if isinstance(move, Go):
                ratings.append(self.post(unit.kind, move.region))
            elif isinstance(move, Attack):
                ratings.append(self.battle(unit.region, move.nation, move.hostile))
            elif isinstance(move, Declare):
                ratings.append(self.stance(unit.region, move.hostile, here))
            else:
                held = self.stance(unit.region, unit.hostile, here) if unit.is_abroad else here
                ratings.append(Rating(held.points + WORTHWHILE, "stay"))
        return ratings

    def stance(self, province: str, hostile: bool, post: Rating) -> Rating:
        if HOME[province] in self.friends:
            return Rating(-2.0, "idle") if hostile else Rating(-0.5, "friendly")
        return Rating(post.points, "hostile") if hostile else Rating(-2.0, "friendly")

    def picks(self, options: Sequence[Move]) -> list[Rating]:
        """The first unit that has something better to do than to stay. Later ones are not looked at."""
        ratings = [_DONE if move == PASS else _HARMFUL for move in options]
        for index, move in enumerate(options):
            if isinstance(move, Pick):
                unit = maneuver.picked(self.state, move)
                *plans, stay = self.orders(unit, (*maneuver.allowed_orders(self.state, unit), STAY))
                if plans and (best := max(plans)).points > stay.points:
                    ratings[index] = Rating(best.points - stay.points, best.reason)
                    break
            elif isinstance(move, Destroy) and self._would_destroy(move.province):
                ratings[index] = Rating(1.0, "destroy")
        return ratings

    def _would_destroy(self, province: str) -> bool:
        return HOME[province] not in self.friends and self.state.unit_count(self.nation, ARMY) >= SPARE_ARMIES


def pick(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    return Tactics(state, step.seat, state.nation).picks(options)


def destination(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    return Tactics(state, step.seat, state.nation).orders(state.actor, options)


def route(state: State, step: Step, options: Sequence[Via]) -> list[Rating]:
    ways = [maneuver.route_of(state, step.region, move.seas) for move in options]
    return [Rating(-len(way.seas) - 2 * len(way.canals), "route") for way in ways]


def canal(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    is_friend = state.nation in friends(state, step.seat)
    return [
        Rating(isinstance(move, Allow) == is_friend, "allow" if is_friend else "refuse") for move in options
    ]


def stance(state: State, step: Step, options: Sequence[Declare]) -> list[Rating]:
    tactics = Tactics(state, step.seat, state.nation)
    return [tactics.stance(state.actor.region, move.hostile, _BLOCKADE) for move in options]


def battle(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """On arrival, or as the answer to one."""
    tactics, newcomer = Tactics(state, step.seat, step.nation or state.nation), state.actor
    return [
        tactics.battle(newcomer.region, move.nation, move.hostile)
        if isinstance(move, Attack)
        else tactics.battle(newcomer.region, newcomer.nation, newcomer.hostile)
        if isinstance(move, Fight)
        else Rating(0.0, "peace")
        for move in options
    ]


def sacrifice(state: State, step: Step, options: Sequence[Sacrifice]) -> list[Rating]:
    return [Rating(2 * move.moved - move.hostile, "sacrifice") for move in options]


def flag(state: State, step: Step, options: Sequence[Flag]) -> list[Rating]:
    """Where the fewest can come for it."""
    return [Rating(-len(NEIGHBOURS[move.region]) - (move.region in SEAS), "flag") for move in options]
