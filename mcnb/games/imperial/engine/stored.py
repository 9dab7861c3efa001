"""A state as the JSON data of a save, and back."""

from collections import Counter
from typing import Any

from mcnb.core import typed
from mcnb.core.chance import Chance
from mcnb.core.errors import at
from mcnb.core.formats import dump_agenda, require, require_agenda
from mcnb.games.imperial.engine import limits, routes
from mcnb.games.imperial.engine.components import (
    ARMY,
    FLEET,
    INTEREST,
    KINDS,
    MAX_FLAGS,
    MAX_IMPORTS,
    NATIONS,
    RONDEL,
    HouseRules,
    Unit,
)
from mcnb.games.imperial.engine.moves import Rondel
from mcnb.games.imperial.engine.position_file import (
    MAX_MONEY,
    MAX_ROUND,
    NATION_KEYS,
    entries,
    read_nation,
    write_nation,
)
from mcnb.games.imperial.engine.prompts import ABOUT_A_UNIT
from mcnb.games.imperial.engine.rules import AUTOMATIC, DECISIONS, flags, occupation, rondel
from mcnb.games.imperial.engine.state import NOBODY, State, Step
from mcnb.games.imperial.engine.world import CANALS, REGIONS, SEAS

# The kinds of step that can be waiting in each phase, the next one first.
_TURN_END = "(passed-investor )?next-turn "
_UNIT_STEPS = "|".join(sorted(ABOUT_A_UNIT))
_WAITING = {
    "setup": "(deal |(draft )+end-draft )next-round |take-seats (begin-round|finish) ",
    "rondel": "(rondel|forced-stop) next-turn ",
    "investor": "(invest )+check-governments next-turn ",
    "import": f"import {_TURN_END}",
    "production": f"production {_TURN_END}",
    "maneuver": f"(((({_UNIT_STEPS}) )?(fleets )?|sacrifice )armies flags |(flag )+){_TURN_END}",
    "factory": f"factory {_TURN_END}",
    "scoring": "",
}


def dump(state: State) -> dict[str, Any]:
    data = {
        "round": state.round,
        "phase": state.phase,
        "turn": state.nation,
        "investor": state.investor,
        "cash": list(state.cash),
        "nations": {
            nation: {"government": seat, **write_nation(state, nation)}
            for nation, seat in state.government.items()
        },
        "bonds": {nation: [list(bond) for bond in bonds.items()] for nation, bonds in state.bonds.items()},
        "agenda": dump_agenda(state.agenda),
    }
    if state.phase == "maneuver":
        data["maneuver"] = {
            "ready": [list(unit[1:]) for unit in state.ready],
            "acting": state.acting and list(state.acting[1:]),
            "carried": list(state.carried),
            "shut": list(state.shut),
        }
    return data


def load(data: Any, players: int, rules: HouseRules, chance: Chance) -> State:
    state = State.empty(players, rules, chance)
    state.phase = typed.one_of(data["phase"], list(_WAITING))
    state.round = typed.whole_number(data["round"], 0, rules.round_limit or MAX_ROUND)
    state.nation = typed.one_of(data["turn"], NATIONS)
    state.investor = typed.whole_number(data["investor"], NOBODY, players - 1)
    require(len(data["cash"]) == players)
    state.cash = [typed.whole_number(cash, 0, 10 * MAX_MONEY) for cash in data["cash"]]
    for nation in NATIONS:
        with at(nation):
            entry = typed.table(data["nations"][nation], NATION_KEYS)
            read_nation(state, nation, entry)
            state.government[nation] = typed.whole_number(entry["government"], NOBODY, players - 1)
            for price, seat in entries(data["bonds"][nation]):
                require(type(price) is int and price in INTEREST and price not in state.bonds[nation])
                state.give_bond(typed.whole_number(seat, 0, players - 1), nation, price)
    if state.phase == "maneuver":
        _load_maneuver(state, data["maneuver"])
    state.schedule(*(_load_step(step, players) for step in entries(data["agenda"])))
    limits.check(state)
    require_agenda(state.agenda, _WAITING[state.phase])
    _check_governments(state)
    require(all(_fits(state, step) for step in state.agenda))
    return state


def _load_maneuver(state: State, data: Any) -> None:
    def unit(kind: object, region: object, hostile: object) -> Unit:
        return Unit(
            state.nation, typed.one_of(kind, KINDS), typed.one_of(region, REGIONS), typed.flag(hostile)
        )

    state.ready = tuple(sorted(unit(*each) for each in entries(data["ready"])))
    state.acting = None if data["acting"] is None else unit(*data["acting"])
    state.carried = tuple(typed.one_of(sea, sorted(SEAS)) for sea in entries(data["carried"]))
    state.shut = tuple(sorted(typed.one_of(canal, list(CANALS)) for canal in entries(data["shut"])))
    forces = state.forces[state.nation]
    require(Counter(state.ready) <= Counter(forces))
    require(Counter(state.carried) <= Counter(each.region for each in forces))


def _load_step(data: Any, players: int) -> Step:
    step = Step(**typed.table(data, Step._fields))
    kind = typed.one_of(step.kind, [*AUTOMATIC, *DECISIONS])
    return Step(
        kind,
        typed.whole_number(step.seat, 0 if kind in (*DECISIONS, "end-draft") else NOBODY, players - 1),
        typed.one_of(step.nation, ("", *NATIONS)),
        typed.whole_number(step.number, 0, len(RONDEL) - 1),
        typed.one_of(step.region, ("", *REGIONS)),
        tuple(typed.one_of(region, REGIONS) for region in entries(step.regions)),
        typed.one_of(step.canal, ("", *CANALS)),
    )


def _check_governments(state: State) -> None:
    """A top creditor governs, except while bonds are being bought."""
    if state.agenda and state.agenda[0].kind == "next-round":
        is_untouched = state.agenda[-1].kind != "deal" or not any(state.bonds.values())
        require(is_untouched and state.round == 0 and set(state.government.values()) == {NOBODY})
        return
    require(state.round > 0 and state.investor != NOBODY and any(state.bonds.values()))
    require(state.phase in ("setup", "scoring") or state.government[state.nation] != NOBODY)
    for nation, seat in state.government.items():
        credits = state.credits(nation)
        credit = 0 if seat == NOBODY else credits[seat]
        require((seat == NOBODY or credit > 0) and (credit == max(credits) or state.phase == "investor"))


def _fits(state: State, step: Step) -> bool:
    """Whether the rules could have lined up this step. One that they couldn't may break the game later."""
    kind, nation = step.kind, step.nation or state.nation
    if kind in AUTOMATIC or kind == "invest":
        return True
    if kind == "draft":
        return bool(step.nation)
    if kind == "forced-stop":
        is_open = Rondel(step.number) in rondel.spaces(state, Step("rondel", state.government[nation]))
        return is_open and step.seat in rondel.possible_stoppers(state, step.number)
    if step.seat != state.government[nation] or bool(step.nation) != (kind in ("canal", "defence", "flag")):
        return False
    if kind in ABOUT_A_UNIT:
        return _fits_unit(state, step)
    fleets_move = any(each.kind == "fleets" for each in state.agenda)
    checks = {
        "production": lambda: Counter(step.regions) <= Counter(state.working_factories(nation)),
        "import": lambda: 1 <= step.number <= MAX_IMPORTS,
        "fleets": lambda: not state.carried,
        "armies": lambda: fleets_move or all(unit.kind == ARMY for unit in state.ready),
        "sacrifice": lambda: (
            step.region in state.factories
            and not occupation.is_defended(state, step.region)
            and not state.is_protected(step.region)
            and 0 < step.number < len(occupation.occupiers(state, step.region))
        ),
        "flag": lambda: (
            state.agenda.count(step)
            <= min(MAX_FLAGS - state.flag_count(nation), len(flags.unflagged(state, step)))
        ),
    }
    return kind not in checks or checks[kind]()


def _fits_unit(state: State, step: Step) -> bool:
    unit = state.acting
    if unit is None or state.ready.count(unit) >= state.forces[unit.nation].count(unit):
        return False
    if (unit.kind == FLEET) != (state.agenda[-2].kind == "fleets"):
        return False
    if step.kind in ("route", "canal"):
        if step.region not in routes.destinations(state, unit):
            return False
        ways = routes.routes(state, unit, step.region)
        return step.kind == "route" or any(
            way.seas == step.regions and step.canal in way.canals for way in ways
        )
    return step.kind != "stance" or (unit.is_abroad and not unit.hostile)
