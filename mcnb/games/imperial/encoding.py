"""Imperial 2030 as numbers, for `mcnb.env`."""

from itertools import combinations, product
from typing import Any

from mcnb.core.encoding import Encoding, Numbers
from mcnb.games.imperial.engine import moves
from mcnb.games.imperial.engine.components import ARMY, FLEET, INTEREST, KINDS, NATIONS, RONDEL, Unit
from mcnb.games.imperial.engine.rules import DECISIONS
from mcnb.games.imperial.engine.state import NOBODY, OFF_RONDEL, State, Step
from mcnb.games.imperial.engine.world import CANALS, HOME, LANDS, PORTS, REGIONS, SEAS

_SEAS = sorted(SEAS)
_SPACES = range(len(RONDEL))
_EITHER = (False, True)
# Wherever a unit can stand: its kind, its region, and whether it is hostile.
_STANDS = [
    *((ARMY, land, False) for land in LANDS),
    *((ARMY, province, True) for province in HOME),
    *((FLEET, water, False) for water in (*_SEAS, *PORTS)),
]
_SORTS = ((ARMY, False), (ARMY, True), (FLEET, False))


def _name(move: moves.Move) -> str:
    """Its verb and its fields. A gift is left out, since the table decides it."""
    fields = move._asdict()
    words = [fields.pop("verb")]
    fields.pop("gift", None)
    if isinstance(move, moves.Rondel):
        fields["action"] = RONDEL[move.space]
    for key, value in fields.items():
        words.append(key * value if isinstance(value, bool) else str(value))
    return " ".join(filter(None, words))


def _single_moves() -> list[moves.Move]:
    return [
        *(moves.PASS, moves.STOP, moves.STAY, moves.ALLOW, moves.REFUSE, moves.Produce()),
        *map(moves.Rondel, _SPACES),
        *map(moves.Build, HOME),
        *map(moves.Produce, HOME),
        *map(moves.Destroy, HOME),
        *(moves.Import(ARMY, province) for province in HOME),
        *(moves.Import(FLEET, port) for port in PORTS),
        *(moves.Pick(*stand) for stand in _STANDS),
        *map(moves.Go, REGIONS),
        *map(moves.Declare, _EITHER),
        *(moves.Attack(nation, *sort) for nation in NATIONS for sort in _SORTS),
        *(moves.Fight(*sort) for sort in _SORTS),
        *(moves.Sacrifice(*each) for each in product(_EITHER, _EITHER)),
        *(moves.Flag(region) for region in REGIONS if region not in HOME),
        *(moves.Buy(*bond) for bond in product(NATIONS, INTEREST)),
        *(moves.Upgrade(nation, *prices) for nation in NATIONS for prices in combinations(INTEREST, 2)),
    ]


class ImperialEncoding(Encoding):
    def lay_out(self) -> None:
        self.add_actions(map(_name, _single_moves()))
        self.add_actions((f"via {sea}" for sea in _SEAS), may_go_on=True)
        self.decision = self.add_fields("decision", DECISIONS)
        self.to_move = self.add_seat_fields("to move")
        self.asked = self.add_fields("nation in question", NATIONS)
        self.number = self.add_field("number in question")
        self.region = self.add_fields("region in question", REGIONS)
        self.canal = self.add_fields("canal in question", CANALS)
        self.round, self.on_turn = self.add_field("round"), self.add_fields("on turn", NATIONS)
        self.cash, self.investor = self.add_seat_fields("cash"), self.add_seat_fields("investor card")
        self.governs = self.add_seat_groups("governs", NATIONS)
        self.bonds = [
            {nation: self.add_fields(f"+{seat} bond {nation}", INTEREST) for nation in NATIONS}
            for seat in range(self.players)
        ]
        self.treasury, self.power = self.add_fields("treasury", NATIONS), self.add_fields("power", NATIONS)
        self.marker = self.add_fields("rondel", product(NATIONS, _SPACES))
        self.factories, self.blocked = self.add_fields("factory", HOME), self.add_fields("blocked", HOME)
        self.flags = self.add_fields("flag", product([each for each in REGIONS if each not in HOME], NATIONS))
        stands = {stand: _name(moves.Pick(*stand)).removeprefix("pick ") for stand in _STANDS}
        self.units = {
            Unit(nation, *stand): self.add_field(f"{nation} {name}")
            for nation in NATIONS
            for stand, name in stands.items()
        }
        self.ready = {stand: self.add_field(f"ready {name}") for stand, name in stands.items()}
        self.acting = self.add_fields("acting in", REGIONS)
        self.acting_kind = self.add_fields("acting", KINDS)
        self.carried, self.shut = self.add_fields("carried", _SEAS), self.add_fields("shut", CANALS)

    def spell(self, move: moves.Move, seat: int) -> list[str]:
        return [f"via {sea}" for sea in move.seas] if isinstance(move, moves.Via) else [_name(move)]

    def lasting(self, table: State, seat: int) -> tuple[Any, ...]:
        return seat, table.bonds, table.government, table.power, table.factories, table.flags

    def observe_lasting(self, parts: Any, out: Numbers) -> None:
        seat, bonds, governments, power, factories, flags = parts
        for nation in NATIONS:
            out[self.power[nation]] = power[nation]
            if governments[nation] != NOBODY:
                out[self.governs[governments[nation] - seat][nation]] = 1.0
            for price, holder in bonds[nation].items():
                out[self.bonds[holder - seat][nation][price]] = 1.0
        for province in factories:
            out[self.factories[province]] = 1.0
        for flag in flags.items():
            out[self.flags[flag]] = 1.0

    def observe(self, table: State, seat: int, out: Numbers) -> None:
        if table.agenda:
            self._observe_step(table.agenda[-1], seat, out)
        out[self.round], out[self.on_turn[table.nation]] = table.round, 1
        for owner, cash in enumerate(table.cash):
            out[self.cash[owner - seat]] = cash
        if table.investor != NOBODY:
            out[self.investor[table.investor - seat]] = 1
        for nation, space in table.marker.items():
            out[self.treasury[nation]] = table.treasury[nation]
            if space != OFF_RONDEL:
                out[self.marker[nation, space]] = 1.0
        self._observe_units(table, out)

    def _observe_step(self, step: Step, seat: int, out: Numbers) -> None:
        out[self.decision[step.kind]] = out[self.to_move[step.seat - seat]] = 1
        out[self.number] = step.number
        if step.nation:
            out[self.asked[step.nation]] = 1
        if step.canal:
            out[self.canal[step.canal]] = 1
        for region in filter(None, (step.region, *step.regions)):
            out[self.region[region]] = 1

    def _observe_units(self, table: State, out: Numbers) -> None:
        units = self.units
        for forces in table.forces.values():
            for unit in forces:
                out[units[unit]] += 1.0
        for province in table.blocked:
            out[self.blocked[province]] = 1.0
        for unit in table.ready:
            out[self.ready[unit[1:]]] += 1
        if table.acting:
            out[self.acting[table.acting.region]] = out[self.acting_kind[table.acting.kind]] = 1
        for sea in table.carried:
            out[self.carried[sea]] += 1
        for canal in table.shut:
            out[self.shut[canal]] = 1
