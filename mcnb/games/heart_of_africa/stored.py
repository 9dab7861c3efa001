"""A state as the JSON data of a save, and back. What a position file can state is spelt as it is there."""

import re
from collections import Counter
from typing import Any

from mcnb.core import typed
from mcnb.core.chance import Chance
from mcnb.core.errors import Error, quoted
from mcnb.core.text import say
from mcnb.games.heart_of_africa import position_file
from mcnb.games.heart_of_africa.components import FACE_DOWN, FUNCTIONS, Components, Stake
from mcnb.games.heart_of_africa.components_file import MAX_PIECES, list_of
from mcnb.games.heart_of_africa.house_rules import HouseRules
from mcnb.games.heart_of_africa.limits import MAX_INFLUENCE, check
from mcnb.games.heart_of_africa.pieces import (
    read_bonus,
    read_kept_marker,
    read_marker,
    read_region,
    read_stone,
)
from mcnb.games.heart_of_africa.position_file import MAX_POINTS
from mcnb.games.heart_of_africa.rules import AUTOMATIC, DECISIONS, actions, auction, neutrals, rivals, sending
from mcnb.games.heart_of_africa.state import NOBODY, Palaver, State, Step, without

# The kinds of step that can be waiting in each phase, the next one first.
_AIM = f"(({'|'.join(FUNCTIONS)}|neutral-to) )?"
_IN_PALAVER = r"((stake-\w+ )+reveal |send (expel |reward )?|reputation |stone )end-palaver "
_WAITING = {
    "setup": "(deal |(start )+)next-round |take-seats (begin-round|recall-ending) ",
    "auction": "(bid )+sell ",
    "actions": f"neutral begin-actions |{_AIM}action ",
    "palavers": f"({_AIM}|{_IN_PALAVER})palaver ",
    "scoring": "bonus ",
    "over": "",
}


def dump(state: State) -> dict[str, Any]:
    data = position_file.write(state, [""] * state.players) | position_file.write_decks(state)
    del data["sold"]
    return data | {
        "round": state.round,
        "phase": state.phase,
        "standings": list(state.standings),
        "players": [position_file.write_player(state, seat) for seat in range(state.players)],
        "scored": list(state.scored),
        "traded": list(state.traded),
        "bids": list(state.bids),
        "turn": None if state.active == NOBODY else _dump_turn(state),
        "agenda": [_dump_step(step) for step in reversed(state.agenda)],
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


def _dump_step(step: Step) -> dict[str, Any]:
    return {name: value for name, value in step._asdict().items() if value != Step._field_defaults.get(name)}


def load(data: Any, players: int, rules: HouseRules, chance: Chance) -> State:
    state = State.empty(players, rules, chance)
    state.phase = typed.one_of(data["phase"], list(_WAITING))
    state.round = typed.whole_number(
        data["round"], int(state.phase != "setup"), position_file.last_round(rules)
    )
    state.standings = _numbers(data["standings"], 0, players - 1)
    state.scored, state.traded = (
        list(_numbers(data[key], -MAX_POINTS, MAX_POINTS)) for key in ("scored", "traded")
    )
    state.bids = _numbers(data["bids"], 0, MAX_POINTS)
    _require(len(data["players"]) == len(state.scored) == len(state.traded) == players)
    for seat, player in enumerate(data["players"]):
        position_file.read_player(state, seat, player)
    position_file.read_table(state, {key: data[key] for key in position_file.TABLE_KEYS})
    if data["turn"] is not None:
        _load_turn(state, data["turn"])
    state.schedule(*list_of(_load_step, state)(data["agenda"]))
    check(state)
    _check_shuffles(chance, state)
    _require(
        re.fullmatch(_WAITING[state.phase], "".join(f"{s.kind} " for s in state.agenda[::-1])) is not None
    )
    if Step("deal") in state.agenda:
        state.tiles = {}
        _require(dump(state) == dump(_before_the_deal(state)))
    else:
        _check_table(state)
    return state


def _before_the_deal(state: State) -> State:
    empty = State.empty(state.players, state.rules, state.chance)
    empty.agenda = state.agenda
    return empty


def _numbers(value: object, low: int, high: int) -> tuple[int, ...]:
    return tuple(list_of(typed.whole_number, low, high)(value))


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


def _check_shuffles(chance: Chance, state: State) -> None:
    """A damaged draw of a later round must fail now, not when the game gets there."""
    for key, order in chance.orders.items():
        draw = re.fullmatch(r"stones/\d+/\d+/(\d{1,9})", key)
        if not key.isascii() or (draw and len(order) != len(state.components.stones) - int(draw[1])):
            raise Error(say("save.shuffle", key=quoted(key)))


def _check_table(state: State) -> None:
    """What the rules never bring about could break the game some moves later."""
    points, box = [state.points[seat] for seat in state.standings], state.components
    _require(sorted(state.standings) == list(range(state.players)) and points == sorted(points, reverse=True))
    _require(len(state.prices) == len(box.commodities) + 1)
    held = [bonus for hand in state.bonuses for bonus in hand]
    _require(
        FACE_DOWN not in held and len([*held, *state.bonus_stack, *state.used_bonuses]) == len(box.bonuses)
    )
    _require((state.active != NOBODY) == (state.phase in ("actions", "palavers", "scoring")))
    _require((state.palaver is not None) == (Step("end-palaver") in state.agenda))
    _require(
        len(state.won) <= 2 * (state.phase == "actions") and (state.phase == "auction" or not state.bids)
    )
    if state.phase == "setup":
        seats = [step.seat for step in state.agenda if step.kind == "start"]
        _require(
            bool(state.round) != bool(seats)
            and all(seat != NOBODY and not state.traders[seat] for seat in seats)
        )
        _require(
            not seats or len(DECISIONS["start"][0](state, state.agenda[-1])) >= len(seats) == len(set(seats))
        )
    elif state.phase == "auction":
        spoken = zip(state.standings, state.bids, strict=False)
        _require(bool(state.queue) and all(bid <= auction.bid_limit(state, seat) for seat, bid in spoken))
        _require([step.seat for step in state.agenda[:0:-1]] == list(state.standings[len(state.bids) :]))
    elif state.agenda:
        _check_turn(state)


def _check_turn(state: State) -> None:
    step, own = state.agenda[-1], state.traders[state.active]
    _require(all(actions.free_to_move(state, region) >= 0 for region in state.stopped))
    _require(state.agenda[0].seat == state.active)
    _require(
        all(region in own or (state.palaver and region == state.palaver.region) for region in state.listed)
    )
    if state.palaver:
        _check_palaver(state, state.palaver, step)
    else:
        _require(step.seat == state.active and (step.kind != "neutral-to" or step.region in state.neutrals))
        _require(step.kind != "neutral" or state.supply(NOBODY) > 0)
    _require(bool(DECISIONS[step.kind][0](state, step)))


def _check_palaver(state: State, palaver: Palaver, step: Step) -> None:
    region, rival, stakes, stones = palaver
    sides = state.active, rival
    _require(rival != state.active and step.seat in sides and step.seat != NOBODY)
    _require(len(stakes) == 2 * step.kind.startswith("stake") and bool(stones) == (rival == NOBODY))
    if step.kind == "stone" or stakes:
        _require(
            all(region in state.traders_of(side) for side in sides) and bool(stakes) == (rival != NOBODY)
        )
    if step.kind == "stone":
        _require(not without(stones, state.components.stones))
        _require(neutrals.draws_left(state, step.seat, region) >= 0)
    elif stakes:
        parts = [each for side in sides for each in rivals.staking_steps(state, side)]
        _require(state.agenda[:2:-1] == parts[3 - len(state.agenda) :])
        for side in sides:
            _check_stake(state, side)
    elif step.kind == "send":
        waiting = [each for each in state.agenda if each.kind in ("send", "expel", "reward")]
        _require(all(each.seat in sides and each.seat != NOBODY for each in waiting))
        _require(all(each.owner in sides for each in waiting if each.kind != "reward"))
        _require(sending.leaving(state, step.owner) > 0 and bool(sending.refuges(state, step.owner)))
    else:
        _require(rivals.may_buy_reputation(state, step.seat))


def _check_stake(state: State, seat: int) -> None:
    """It is covered by what the seat holds and has already been asked about."""
    stake, open_parts = rivals.stake_of(state, seat), Counter(s.kind for s in state.agenda if s.seat == seat)
    kept, bonuses = state.kept[seat], state.bonuses[seat]
    _require(stake.influence <= state.influence[seat])
    _require(not without(stake.markers, kept[: len(kept) - open_parts["stake-marker"]]))
    _require(not without(stake.bonuses, bonuses[: len(bonuses) - open_parts["stake-bonus"]]))


def _require(condition: bool) -> None:
    if not condition:
        raise Error(say("save.inconsistent"))
