"""One nation at peace, whose government changes hands. The engine plays each turn; we search the plans."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from operator import add
from typing import NamedTuple

from mcnb.core.chance import Chance
from mcnb.games.imperial.engine import scoring
from mcnb.games.imperial.engine.components import RONDEL, HouseRules, Unit, made_in
from mcnb.games.imperial.engine.moves import Build, Move
from mcnb.games.imperial.engine.rules import investor
from mcnb.games.imperial.engine.state import State, Step
from mcnb.games.imperial.engine.world import HOMELANDS
from mcnb.teach import engine

ENGINE = engine("imperial-2030")
ANN, BEN, CY = SEATS = (0, 1, 2)
GOALS = ("lead", "points", "cash")

NATION = "india"
BONDS = {2: ANN, 4: ANN, 9: ANN, 6: CY}  # by price
BID = 20  # the bond with which Ben takes over
FLAGS = ("afghanistan", "iran", "indochina", "indian-ocean", "east-africa")
UNITS, FACTORIES, POWER = 3, 2, 5
TREASURIES = (10, 15, 20)
TURNS = 6
WARNINGS = (1, 2, 3)  # how many of them are Ann's

_RULES = HouseRules(investor_income=0, forced_stop=False)
_CASH = 100  # nobody is ever short of it


class Nation(NamedTuple):
    """All that changes from turn to turn."""

    marker: int
    treasury: int
    factories: int = FACTORIES
    power: int = POWER

    @property
    def invested(self) -> int:
        """What its new factories cost."""
        return _RULES.factory_cost * (self.factories - FACTORIES)


STARTS = tuple(Nation(marker, treasury) for treasury in TREASURIES for marker in range(len(RONDEL)))


class Turn(NamedTuple):
    government: int
    nation: Nation  # afterwards
    gains: tuple[int, ...]  # by seat: the change in cash


class Plan(NamedTuple):
    """The rest of the game. `points` are by seat: the cash gained in it, and what the bonds score."""

    turns: tuple[Turn, ...]
    points: tuple[int, ...]

    def after(self, turn: Turn) -> "Plan":
        return Plan((turn, *self.turns), tuple(map(add, turn.gains, self.points)))

    @property
    def tenure(self) -> list[Turn]:
        """Ann's turns."""
        return [turn for turn in self.turns if turn.government == ANN]

    @property
    def paid_out(self) -> int:
        """To all investors while Ann governs, less her own costs."""
        return sum(sum(turn.gains) for turn in self.tenure)

    @property
    def legacy(self) -> Nation:
        """What she hands over."""
        return self.tenure[-1].nation


class Case(NamedTuple):
    """One start, played twice. After Ann's `turns`, Ben takes over."""

    start: Nation
    turns: int
    surprised: Plan  # Ann plays as if she would govern to the end
    forewarned: Plan  # she knows what is coming


def case(start: Nation, turns: int, goal: str, has_bonus: bool = True) -> Case:
    """Ann plays for the "lead" over Ben, her own "points", or the "cash" that she gets in office.

    Ben plays for the lead if she does, and otherwise for his points.
    """
    unaware = _best(goal, has_bonus, TURNS, TURNS, start).turns[:turns]
    surprised = _best(goal, has_bonus, 0, TURNS - turns, unaware[-1].nation)
    for turn in reversed(unaware):
        surprised = surprised.after(turn)
    return Case(start, turns, surprised, _best(goal, has_bonus, turns, TURNS, start))


def cases(goal: str, has_bonus: bool) -> Iterator[Case]:
    return (case(start, turns, goal, has_bonus) for start in STARTS for turns in WARNINGS)


def table(nation: Nation, government: int, has_bonus: bool = True) -> State:
    state = _setting(government, has_bonus).copy()
    state.marker[NATION], state.treasury[NATION] = nation.marker, nation.treasury
    state.power[NATION], state.factories = nation.power, frozenset(HOMELANDS[NATION][: nation.factories])
    return state


@cache
def _setting(government: int, has_bonus: bool) -> State:
    state = State.empty(len(SEATS), replace(_RULES, tax_bonus=has_bonus), Chance(0))
    state.round, state.nation, state.investor, state.cash = 1, NATION, BEN, [_CASH] * len(SEATS)
    for region in FLAGS:
        state.place_flag(region, NATION)
    for province in HOMELANDS[NATION][:UNITS]:
        state.add_unit(Unit(NATION, made_in(province), province))
    for price, seat in (BONDS | ({BID: BEN} if government == BEN else {})).items():
        state.give_bond(seat, NATION, price)
    investor.check_government(state, NATION, BEN, "IM-9.6")
    return state


@lru_cache(maxsize=1 << 14)
def choices(nation: Nation, government: int, has_bonus: bool) -> tuple[Turn, ...]:
    """Each space in reach, the nearest first, and on Factory with and without building."""
    start = table(nation, government, has_bonus)
    start.schedule(Step("rondel", government))
    return tuple(turn for move in ENGINE.options(start) for turn in _played(start.copy(), move))


def _played(state: State, move: Move) -> Iterator[Turn]:
    """Nobody invests, and no unit is made or moved."""
    options = ENGINE.play(state, move)
    yield _turn(state)
    if options and isinstance(options[0], Build):
        ENGINE.play(state, options[0])
        yield _turn(state)


def _turn(state: State) -> Turn:
    nation = Nation(state.marker[NATION], state.treasury[NATION], len(state.factories), state.power[NATION])
    return Turn(state.government[NATION], nation, tuple([cash - _CASH for cash in state.cash]))


@cache
def _bond_points(power: int, government: int) -> tuple[int, ...]:
    return tuple(total - _CASH for total in scoring.totals(table(Nation(0, 0, power=power), government)))


@lru_cache(maxsize=1 << 15)
def _best(goal: str, has_bonus: bool, tenure: int, left: int, nation: Nation) -> Plan:
    """By backward induction. Ann has `tenure` of the turns `left`; at 0 Ben pays, and below it he has."""
    seat, rival = (ANN, BEN) if tenure >= 0 else (BEN, ANN)
    if not left or nation.power >= _RULES.power_to_end:
        return Plan((), _bond_points(nation.power, seat))
    if not tenure:
        rest, points = _best(goal, has_bonus, -1, left, nation._replace(treasury=nation.treasury + BID))
        return Plan(rest, tuple(each - BID * (seat == BEN) for seat, each in enumerate(points)))

    def merit(plan: Plan) -> tuple[int, ...]:
        """Where a government doesn't care, it does what is best for all, and then for the nation."""
        own, then = plan.points[seat], plan.turns[0].nation
        aim = own - plan.points[rival] * (goal == "lead")
        if goal == "cash" and seat == ANN:
            aim = sum(turn.gains[ANN] for turn in plan.tenure)
        return aim, own, sum(plan.points), then.treasury + then.invested

    plans = [
        _best(goal, has_bonus, max(tenure - 1, -1), left - 1, turn.nation).after(turn)
        for turn in choices(nation, seat, has_bonus)
    ]
    return max(plans, key=merit)
