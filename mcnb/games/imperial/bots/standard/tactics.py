"""The bot in a Maneuver. A move is worth what the unit does where it goes, less what it did where it was."""

from collections.abc import Sequence

from mcnb.games.imperial.bots.standard.rating import Rating, friends
from mcnb.games.imperial.engine import routes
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

_LIBERATE: Rating = 4.0, "liberate", 0
_SEIZE: Rating = 3.0, "seize", 0  # the flag of a rival
_CLAIM: Rating = 3.2, "claim", 0
_HOLD: Rating = 2.5, "hold", 0
_BLOCKADE: Rating = 1.8, "blockade", 0
_BRIDGE: Rating = 1.5, "bridge", 0
_CLEAR: Rating = 1.2, "clear", 0
_GUARD: Rating = 0.6, "guard", 0
_FORWARD: Rating = 0.3, "forward", 0
_RESERVE: Rating = 0.2, "reserve", 0
_IDLE: Rating = 0.0, "idle", 0
_HARMFUL: Rating = -1.0, "idle", 0
_DONE: Rating = 0.0, "done", 0

WORTHWHILE = 0.05  # the least gain for which a unit moves
SPARE_ARMIES = 6  # with so many, three can be given for a factory

_FLAG_SITES = {
    kind: {region: [each for each in regions if each not in HOME] for region, regions in beside.items()}
    for kind, beside in ((ARMY, LANDS_BESIDE), (FLEET, SEAS_BESIDE))
}


class Tactics:
    """Rates the options of the government of `nation`."""

    __slots__ = ("friends", "nation", "state")

    def __init__(self, state: State, seat: int, nation: str) -> None:
        self.state, self.nation, self.friends = state, nation, friends(state, seat)

    def posts(self, kind: str, regions: Sequence[str], is_there: bool = False) -> list[Rating]:
        """What one more unit is good for in each of the regions, or one that is already there."""
        state, nation, friends = self.state, self.nation, self.friends
        ratings = []
        for region in regions:
            if region not in HOME:
                flag = state.flags.get(region)
                is_spared = flag != nation and flag in friends
                ratings.append(_HARMFUL if is_spared else self._outside(kind, region, flag, is_there))
            elif (owner := HOME[region]) == nation:
                ratings.append(
                    _HARMFUL if kind == FLEET else _LIBERATE if region in state.blocked else _RESERVE
                )
            elif owner in friends or region not in state.factories or state.is_protected(region):
                ratings.append(_HARMFUL)
            else:
                ratings.append(_IDLE if len(state.units.get(region, ())) > is_there else _BLOCKADE)
        return ratings

    def _outside(self, kind: str, region: str, flag: str | None, is_there: bool) -> Rating:
        """The post in a neutral land or a sea."""
        state, nation = self.state, self.nation
        rivals, comrades, meets_friends = 0, -1 if is_there else 0, False
        if region in state.units:
            for unit in state.units[region]:
                if unit.nation == nation:
                    comrades += 1
                else:
                    rivals, meets_friends = rivals + 1, meets_friends or unit.nation in self.friends
        if flag == nation:
            if comrades:
                return _FORWARD if self._is_front(kind, region) else _IDLE
            if rivals and is_there:
                return _HOLD
            if kind == FLEET and self._is_front(ARMY, region):
                return _BRIDGE
            return _GUARD if self._is_front(kind, region) else _IDLE
        if meets_friends:
            return _HARMFUL
        if not rivals:
            return (
                _FORWARD if comrades or state.flag_counts[nation] >= MAX_FLAGS else _SEIZE if flag else _CLAIM
            )
        if is_there:
            return _FORWARD
        return _SEIZE if comrades and rivals == 1 else _CLEAR if rivals == 1 else _GUARD

    def _is_front(self, kind: str, region: str) -> bool:
        """Whether a unit of this kind could take a flag next door."""
        flags, friends = self.state.flags, self.friends
        for site in _FLAG_SITES[kind][region]:  # noqa: SIM110 (a loop is quicker)
            if site not in flags or flags[site] not in friends:
                return True
        return False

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
        """The journeys come first among them."""
        regions = [move.region for move in options if type(move) is Go]
        return self.posts(unit.kind, regions) + self._in_place(unit, options[len(regions) :])

    def _in_place(self, unit: Unit, options: Sequence[Move]) -> list[Rating]:
        """Staying is rated as what the unit is good for where it is."""
        (here,) = self.posts(unit.kind, (unit.region,), True)
        if here is _LIBERATE:
            here = _IDLE  # only a battle frees the province
        ratings = []
        for move in options:
            if type(move) is Attack:
                ratings.append(self.battle(unit.region, move.nation, move.hostile))
            elif type(move) is Declare:
                ratings.append(self.stance(unit.region, move.hostile, here))
            else:
                held = self.stance(unit.region, unit.hostile, here) if unit.is_abroad else here
                ratings.append((held[0] + WORTHWHILE, "stay", 0))
        return ratings

    def stance(self, province: str, hostile: bool, post: Rating) -> Rating:
        if HOME[province] in self.friends:
            return (-2.0, "idle", 0) if hostile else (-0.5, "friendly", 0)
        return (post[0], "hostile", 0) if hostile else (-2.0, "friendly", 0)

    def picks(self, options: Sequence[Move]) -> list[Rating]:
        """The first unit that has something better to do than to stay. Later ones are not looked at."""
        ratings = [_HARMFUL] * len(options)
        if options[-1] == PASS:
            ratings[-1] = _DONE
        for index, move in enumerate(options):
            if type(move) is Pick:
                plans = self._plans(maneuver.picked(self.state, move))
                points, reason, _ = max(plans)
                if points > (staying := plans[-1][0]):
                    ratings[index] = points - staying, reason, 0
                    break
            elif type(move) is Destroy and self._would_destroy(move.province):
                ratings[index] = 1.0, "destroy", 0
        return ratings

    def _plans(self, unit: Unit) -> list[Rating]:
        """For what it could do if it were picked, and last for staying."""
        state = self.state
        if state.rules.own:
            return self.orders(unit, (*maneuver.allowed_orders(state, unit), STAY))
        journeys = self.posts(unit.kind, routes.destinations(state, unit))
        return journeys + self._in_place(unit, maneuver.orders_in_place(state, unit))

    def _would_destroy(self, province: str) -> bool:
        return HOME[province] not in self.friends and self.state.unit_count(self.nation, ARMY) >= SPARE_ARMIES


def pick(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    return Tactics(state, step.seat, state.nation).picks(options)


def destination(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    return Tactics(state, step.seat, state.nation).orders(state.actor, options)


def route(state: State, step: Step, options: Sequence[Via]) -> list[Rating]:
    ways = [maneuver.route_of(state, step.region, move.seas) for move in options]
    return [(-len(way.seas) - 2 * len(way.canals), "route", 0) for way in ways]


def canal(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    is_friend = state.nation in friends(state, step.seat)
    return [(isinstance(move, Allow) == is_friend, "allow" if is_friend else "refuse", 0) for move in options]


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
        else (0.0, "peace", 0)
        for move in options
    ]


def sacrifice(state: State, step: Step, options: Sequence[Sacrifice]) -> list[Rating]:
    return [(2 * move.moved - move.hostile, "sacrifice", 0) for move in options]


def flag(state: State, step: Step, options: Sequence[Flag]) -> list[Rating]:
    """Where the fewest can come for it."""
    return [(-len(NEIGHBOURS[move.region]) - (move.region in SEAS), "flag", 0) for move in options]
