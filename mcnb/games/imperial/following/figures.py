"""The figures of Imperial 2030 that can be set right."""

from collections.abc import Callable, Iterator, MutableMapping, Sequence
from functools import partial
from typing import Any

from mcnb.core.errors import Error
from mcnb.core.set_right import Figure
from mcnb.core.text import Text
from mcnb.games.imperial.engine import stored, words
from mcnb.games.imperial.engine.components import ARMY, FLEET, INTEREST, NATIONS, RONDEL, UNIT_LIMITS, Unit
from mcnb.games.imperial.engine.rules import investor
from mcnb.games.imperial.engine.state import NOBODY, Bonds, State, Step
from mcnb.games.imperial.engine.words import word
from mcnb.games.imperial.engine.world import HOME, HOMELANDS, LANDS, PORTS, REGIONS, SEAS
from mcnb.games.imperial.following import say

MAX_MONEY = 9999


def list_figures(state: State, names: Sequence[Text]) -> list[Figure]:
    """Money can be set at any time, and the rest between two nations' turns."""
    step = state.agenda[-1] if state.agenda else None
    if state.phase == "setup" or (step and step.kind == "forced-stop"):
        return []
    is_between_turns, figures = not step or step.kind == "rondel", []
    for seat, name in enumerate(names):
        cash = partial(state.cash.__setitem__, seat)
        figures.append(Figure(("cash", seat), name, say("figure.cash"), state.cash[seat], 0, MAX_MONEY, cash))
        figures += _of_bonds(state, seat, name) if is_between_turns else ()
    for nation in NATIONS:
        figures.append(_entry(state.treasury, "treasury", nation, MAX_MONEY))
        figures += _of_a_nation(state, nation) if is_between_turns else ()
    follow_up = partial(_follow_up, state)
    return [each._replace(put=partial(_checked, state, each.put), follow_up=follow_up) for each in figures]


def _checked(state: State, put: Callable[[int], None], number: int) -> None:
    """Raises `Error` for a table that can't be."""
    put(number)
    table = state.copy()
    _follow_up(table)
    table.agenda = table.agenda if state.agenda else []
    stored.load(stored.dump(table), state.players, state.rules, state.chance)


def _follow_up(state: State) -> None:
    """IM-9.6: governments follow the bonds. A game that is over is scored again."""
    if state.phase in ("rondel", "scoring"):
        for nation in NATIONS:
            investor.check_government(state, nation, state.investor, "IM-9.6")
    if not state.agenda:
        state.schedule(Step("finish"))
    elif state.agenda[-1].kind == "rondel":
        state.agenda[-1] = state.agenda[-1]._replace(seat=state.government[state.nation])


def _entry(by_nation: MutableMapping[str, Any], what: str, nation: str, high: int) -> Figure:
    put = partial(by_nation.__setitem__, nation)
    return Figure((what, nation), word(nation), say(f"figure.{what}"), by_nation[nation], 0, high, put)


def _of_bonds(state: State, seat: int, name: Text) -> Iterator[Figure]:
    def hold(nation: str, price: int, count: int) -> None:
        if count:
            state.give_bond(seat, nation, price)
        elif state.bonds[nation].get(price) == seat:
            state.bonds[nation] = Bonds(each for each in state.bonds[nation].items() if each[0] != price)
        if not state.bonds[nation]:
            if nation == state.nation:
                raise Error(say("last-bond", nation=word(nation)))
            state.government[nation] = NOBODY

    group = say("group.bonds", name=name)
    for nation in NATIONS:
        for price in INTEREST:
            count, put = int(price in state.held(seat, nation)), partial(hold, nation, price)
            yield Figure(
                ("bond", seat, nation, str(price)), group, words.bond(nation, price), count, 0, 1, put
            )


def _of_a_nation(state: State, nation: str) -> Iterator[Figure]:
    def move_marker(space: int) -> None:
        state.marker[nation] = space - 1

    def build(province: str, count: int) -> None:
        state.factories = state.factories | {province} if count else state.factories - {province}

    def flag(region: str, count: int) -> None:
        if count or state.flags.get(region) == nation:
            state.lift_flag(region)
        if count:
            state.place_flag(region, nation)

    name, goal = word(nation), state.rules.power_to_end
    yield _entry(state.power, "power", nation, max(goal - bool(state.agenda), state.power[nation]))
    space = state.marker[nation] + 1
    yield Figure(("space", nation), name, say("figure.space"), space, 0, len(RONDEL), move_marker)
    for site in HOMELANDS[nation]:
        label, count = say("figure.factory", where=words.where(site)), int(site in state.factories)
        yield Figure(("factory", site), name, label, count, 0, 1, partial(build, site))
    if state.government[nation] == NOBODY:
        return
    group = say("group.flags", nation=name)
    for region in (region for region in REGIONS if region not in HOME):
        count = int(state.flags.get(region) == nation)
        yield Figure(("flag", nation, region), group, word(region), count, 0, 1, partial(flag, region))
    yield from _of_units(state, nation)


def _of_units(state: State, nation: str) -> Iterator[Figure]:
    def count(unit: Unit, number: int) -> None:
        while state.forces[nation].count(unit) > number:
            state.remove_unit(unit)
        while state.forces[nation].count(unit) < number:
            state.add_unit(unit)

    waters = [region for region in REGIONS if region in SEAS or (region in PORTS and HOME[region] == nation)]
    abroad = [province for province, owner in HOME.items() if owner != nation]
    for what, kind, regions in (
        ("armies", ARMY, LANDS),
        ("hostile", ARMY, abroad),
        ("fleets", FLEET, waters),
    ):
        group, most = say(f"group.{what}", nation=word(nation)), UNIT_LIMITS[nation][kind]
        for unit in (Unit(nation, kind, region, what == "hostile") for region in regions):
            there, put = state.forces[nation].count(unit), partial(count, unit)
            yield Figure((what, nation, unit.region), group, word(unit.region), there, 0, most, put)
