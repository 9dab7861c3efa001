"""The game's own part of a position file."""

from collections.abc import Sequence
from typing import Any

from mcnb.core import positions, typed
from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.names import seat_named, spoken_names
from mcnb.core.text import say as core_say
from mcnb.games.imperial.engine import limits, words
from mcnb.games.imperial.engine.components import ARMY, FLEET, MAX_POWER, NATIONS, HouseRules, Unit
from mcnb.games.imperial.engine.notation import SPACES, read_bond, read_space, read_station
from mcnb.games.imperial.engine.rules.setup import first_government
from mcnb.games.imperial.engine.state import NOBODY, OFF_RONDEL, State, Step
from mcnb.games.imperial.engine.words import Names, say, spellings, word
from mcnb.games.imperial.engine.world import HOMELANDS, REGIONS

KEYS = ("round", "turn", "investor", "players", "nations")
NATION_KEYS = ("government", "treasury", "power", "rondel", "factories", "armies", "fleets", "flags")
MAX_MONEY = 10**9
MAX_ROUND = 10**6

_PLAYER_KEYS = ("name", "cash", "bonds")
_MAX_ENTRIES = 100  # no list in a real table is nearly as long


def write(state: State, names: Sequence[str]) -> dict[str, Any]:
    players = [
        {
            "name": name,
            "cash": state.cash[seat],
            "bonds": [f"{nation} {price}" for nation in NATIONS for price in state.held(seat, nation)],
        }
        for seat, name in enumerate(names)
    ]
    nations = {
        nation: ({} if seat == NOBODY else {"government": names[seat]}) | write_nation(state, nation)
        for nation, seat in state.government.items()
    }
    card = {} if state.investor == NOBODY else {"investor": names[state.investor]}
    return {
        "round": max(state.round, 1),
        "turn": state.nation,
        **card,
        "players": players,
        "nations": nations,
    }


def write_nation(state: State, nation: str) -> dict[str, Any]:
    """All but its government and bonds."""
    marker, units = state.marker[nation], state.forces[nation]
    return {
        "treasury": state.treasury[nation],
        "power": state.power[nation],
        **({} if marker == OFF_RONDEL else {"rondel": SPACES[marker]}),
        "factories": [province for province in HOMELANDS[nation] if province in state.factories],
        "armies": [station(unit) for unit in units if unit.kind == ARMY],
        "fleets": [unit.region for unit in units if unit.kind == FLEET],
        "flags": sorted([region for region, owner in state.flags.items() if owner == nation]),
    }


def station(unit: Unit) -> str:
    return f"{unit.region} hostile" if unit.hostile else unit.region


def read(
    data: dict[str, Any], rules: HouseRules, chance: Chance, engine: Engine[Any, Any]
) -> tuple[tuple[str, ...], State]:
    names, players = positions.read_players(data, engine, _PLAYER_KEYS)
    spoken = spoken_names(names, engine.seat_names)
    state = State.empty(len(names), rules, chance)
    for seat, place in positions.each_player(names, engine):
        with at(place):
            _read_player(state, seat, players[seat])
    if not any(state.bonds.values()):
        raise Error(say("position.no-bonds"))
    with at("nations"):
        nations = typed.keyed(data.get("nations", {}), _read_nation_name, lambda _, entry: entry)
    for nation in NATIONS:
        with at(f"nations.{nation}"):
            entry = typed.table(nations.get(nation, {}), NATION_KEYS)
            read_nation(state, nation, entry)
            with at("government"):
                state.government[nation] = _read_government(state, nation, entry.get("government"), spoken)
    limits.check(state)
    is_over = data["finished"] or max(state.power.values()) >= rules.power_to_end
    _read_turn(state, data, spoken, is_over)
    state.schedule(Step("take-seats"), Step("finish" if is_over else "begin-round"))
    return names, state


def _read_player(state: State, seat: int, player: dict[str, Any]) -> None:
    if "cash" not in player:
        raise Error(core_say("typed.missing", key=quoted("cash")))
    with at("cash"):
        state.cash[seat] = _money(player["cash"])
    with at("bonds"):
        for text in entries(player.get("bonds", [])):
            nation, price = read_bond(text)
            if price in state.bonds[nation]:
                raise Error(say("position.bond-twice", bond=words.bond(nation, price)))
            state.give_bond(seat, nation, price)


def _read_nation_name(text: object) -> str:
    return typed.one_of(text, spellings(NATIONS))


def read_nation(state: State, nation: str, entry: dict[str, Any]) -> None:
    """The reverse of `write_nation`. What is left out is as in the set-up."""
    state.treasury[nation] = typed.entry_in(entry, "treasury", 0, _money)
    state.power[nation] = typed.number_in(entry, "power", 0, 0, MAX_POWER)
    with at("rondel"):
        state.marker[nation] = OFF_RONDEL if entry.get("rondel", "") == "" else read_space(entry["rondel"])
    with at("factories"):
        sites = _regions(entry.get("factories", HOMELANDS[nation][:2]))
        limits.check_factories(nation, sites)
        state.factories = state.factories.difference(HOMELANDS[nation]).union(sites)
    for key, kind in (("armies", ARMY), ("fleets", FLEET)):
        with at(key):
            units = [Unit(nation, kind, *read_station(str(text))) for text in entries(entry.get(key, []))]
            limits.check_units(nation, kind, units)
            for unit in units:
                state.add_unit(unit)
    with at("flags"):
        regions = _regions(entry.get("flags", []))
        limits.check_flags(state, regions)
        for region in regions:
            state.place_flag(region, nation)


def _read_government(state: State, nation: str, name: object, names: Names) -> int:
    """IM-1.6. It need only be given where two creditors are level."""
    credits = state.credits(nation)
    top = [seat for seat, credit in enumerate(credits) if credit == max(credits) > 0]
    if name is None or name == "":
        if len(top) > 1:
            raise Error(say("position.level", names=[names[seat] for seat in top], credit=max(credits)))
        return top[0] if top else NOBODY
    seat = seat_named(str(name), names)
    if seat not in top:
        listed = words.by_name(credits, names) or say("nothing")
        raise Error(say("position.not-top", name=names[seat], credits=listed))
    return seat


def _read_turn(state: State, data: dict[str, Any], names: Names, is_over: bool) -> None:
    state.round = typed.number_in(data, "round", 1, 1, state.rules.round_limit or MAX_ROUND)
    with at("investor"):
        given = "investor" in data
        state.investor = (
            seat_named(str(data["investor"]), names) if given else state.left_of(first_government(state))
        )
    with at("turn"):
        first = next(nation for nation in NATIONS if state.government[nation] != NOBODY)
        state.nation = _read_nation_name(data.get("turn", first))
        if state.government[state.nation] == NOBODY and not is_over:
            raise Error(say("position.skipped", nation=word(state.nation)))


def entries(value: object) -> list[Any]:
    listed = typed.listing(value)
    if len(listed) > _MAX_ENTRIES:
        raise Error(say("position.long-list", length=len(listed)))
    return listed


def _regions(value: object) -> list[str]:
    return [typed.one_of(text, spellings(REGIONS)) for text in entries(value)]


def _money(value: object) -> int:
    return typed.whole_number(typed.without_millions(value), 0, MAX_MONEY)
