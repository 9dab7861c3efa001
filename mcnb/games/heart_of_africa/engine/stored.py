"""A state as the JSON data of a save, and back. What a position file can state is spelt as it is there."""

from typing import Any

from mcnb.core import typed
from mcnb.core.chance import Chance
from mcnb.core.formats import dump_agenda, require
from mcnb.games.heart_of_africa.engine import position_file
from mcnb.games.heart_of_africa.engine.components import Components, Stake
from mcnb.games.heart_of_africa.engine.components_file import MAX_PIECES, list_of
from mcnb.games.heart_of_africa.engine.consistency import WAITING, check
from mcnb.games.heart_of_africa.engine.guesses import Guesses
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.limits import MAX_INFLUENCE
from mcnb.games.heart_of_africa.engine.pieces import (
    read_bonus,
    read_function,
    read_kept_marker,
    read_marker,
    read_region,
    read_stone,
)
from mcnb.games.heart_of_africa.engine.position_file import MAX_POINTS
from mcnb.games.heart_of_africa.engine.rules import AUTOMATIC, DECISIONS
from mcnb.games.heart_of_africa.engine.state import NOBODY, Palaver, State, Step


def dump(state: State) -> dict[str, Any]:
    data = position_file.write(state, [""] * state.players)
    data |= position_file.write_tops(state, state.stack, state.bonus_stack)
    del data["sold"]
    if state.guesses:
        data["guesses"] = _dump_guesses(state.guesses)
    return data | {
        "round": state.round,
        "phase": state.phase,
        "standings": list(state.standings),
        "players": [position_file.write_player(state, seat) for seat in range(state.players)],
        "scored": list(state.scored),
        "traded": list(state.traded),
        "bids": list(state.bids),
        "turn": None if state.active == NOBODY else _dump_turn(state),
        "agenda": dump_agenda(state.agenda),
    }


def _dump_guesses(guesses: Guesses) -> dict[str, Any]:
    return {
        "bonuses": [[*map(str, hand)] for hand in guesses.bonuses],
        "sold": [*map(str, guesses.sold)],
        "functions": list(guesses.functions),
        "loose_markers": guesses.loose_markers,
        "loose_bonuses": guesses.loose_bonuses,
        "drawn": [*map(str, guesses.drawn)],
        "estimate": guesses.estimate,
    }


def _dump_turn(state: State) -> dict[str, Any]:
    return {
        "active": state.active,
        "winning_bid": state.winning_bid,
        "won": [*map(str, state.won)],
        "action_points": state.action_points,
        "has_shifted": state.has_shifted,
        "stopped": dict(state.stopped),
        "wholesaler_stopped": state.wholesaler_stopped,
        "listed": list(state.listed),
        "palaver": state.palaver and _dump_palaver(state.palaver),
    }


def _dump_palaver(palaver: Palaver) -> dict[str, Any]:
    stakes = [
        each._asdict() | {"markers": list(each.markers), "bonuses": [*map(str, each.bonuses)]}
        for each in palaver.stakes
        if each
    ]
    return palaver._asdict() | {"stakes": stakes, "stones": [stone._asdict() for stone in palaver.stones]}


def load(data: Any, players: int, rules: HouseRules, chance: Chance) -> State:
    state = State.empty(players, rules, chance)
    state.phase = typed.one_of(data["phase"], list(WAITING))
    state.round = typed.whole_number(
        data["round"], int(state.phase != "setup"), position_file.last_round(rules)
    )
    state.standings = _numbers(data["standings"], 0, players - 1)
    state.scored, state.traded = (
        list(_numbers(data[key], -MAX_POINTS, MAX_POINTS)) for key in ("scored", "traded")
    )
    state.bids = _numbers(data["bids"], 0, MAX_POINTS)
    require(len(data["players"]) == len(state.scored) == len(state.traded) == players)
    for seat, player in enumerate(data["players"]):
        position_file.read_player(state, seat, player)
    position_file.read_table(state, {key: data[key] for key in position_file.TABLE_KEYS})
    if "guesses" in data:
        state.guesses = _load_guesses(data["guesses"], state.components)
    if data["turn"] is not None:
        _load_turn(state, data["turn"])
    state.schedule(*list_of(_load_step, state)(data["agenda"]))
    if Step("deal") in state.agenda:
        untouched = State.empty(players, rules, chance)
        untouched.agenda, state.tiles = state.agenda, untouched.tiles
        require(state == untouched)
    check(state)
    return state


def _numbers(value: object, low: int, high: int) -> tuple[int, ...]:
    return tuple(list_of(typed.whole_number, low, high)(value))


def _load_guesses(data: Any, box: Components) -> Guesses:
    return Guesses(
        tuple(tuple(list_of(read_bonus, box)(hand)) for hand in data["bonuses"]),
        tuple(list_of(read_marker, box)(data["sold"])),
        tuple(list_of(read_function)(data["functions"])),
        typed.whole_number(data["loose_markers"], 0, MAX_PIECES),
        typed.whole_number(data["loose_bonuses"], 0, MAX_PIECES),
        tuple(list_of(read_bonus, box)(data["drawn"])),
        typed.flag(data["estimate"]),
    )


def _load_turn(state: State, data: Any) -> None:
    box = state.components
    state.active = typed.whole_number(data["active"], 0, state.players - 1)
    state.winning_bid = typed.whole_number(data["winning_bid"], 0, MAX_POINTS)
    state.won = tuple(list_of(read_marker, box)(data["won"]))
    state.action_points = typed.whole_number(data["action_points"], 0, MAX_PIECES)
    state.has_shifted, state.wholesaler_stopped = map(
        typed.flag, (data["has_shifted"], data["wholesaler_stopped"])
    )
    state.stopped = position_file.read_counts(data["stopped"], box)
    state.listed = tuple(list_of(read_region, box)(data["listed"]))
    if (palaver := data["palaver"]) is not None:
        state.palaver = Palaver(
            read_region(palaver["region"], box),
            typed.whole_number(palaver["rival"], NOBODY, state.players - 1),
            tuple(list_of(_load_stake, box)(palaver["stakes"])),
            tuple(list_of(read_stone, box)(palaver["stones"])),
        )


def _load_stake(data: Any, box: Components) -> Stake:
    return Stake(
        typed.whole_number(data["influence"], 0, MAX_INFLUENCE),
        tuple(list_of(read_kept_marker)(data["markers"])),
        tuple(list_of(read_bonus, box)(data["bonuses"])),
        typed.flag(data["retreat"]),
    )


def _load_step(data: Any, state: State) -> Step:
    step = Step(**typed.table(data, Step._fields))
    return Step(
        typed.one_of(step.kind, [*AUTOMATIC, *DECISIONS]),
        typed.whole_number(step.seat, NOBODY, state.players - 1),
        typed.whole_number(step.place, 0, MAX_PIECES),
        typed.whole_number(step.owner, NOBODY, state.players - 1),
        typed.one_of(step.region, ["", *state.components.regions]),
    )
