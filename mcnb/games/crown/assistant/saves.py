"""The assistant's saves, as JSON. docs/crown.md describes the format."""

import json
from collections.abc import Sequence
from typing import Any

from mcnb.core import files, typed
from mcnb.core.chance import MAX_SEED
from mcnb.core.errors import at
from mcnb.core.formats import Format, checking, require
from mcnb.core.saves import MAX_BYTES
from mcnb.core.text import LANGUAGES, Text
from mcnb.games.crown.assistant import flow, progress
from mcnb.games.crown.assistant.answer import Deal, Step, read_deal
from mcnb.games.crown.assistant.dice import MAX_DICE
from mcnb.games.crown.assistant.facts import KEYS, Facts, known
from mcnb.games.crown.assistant.state import Bargain, Entry, Roll, State
from mcnb.games.crown.assistant.terms import CLIMATES, CUBES
from mcnb.games.crown.assistant.words import say

GAME = "john-company"
FORMAT = Format(MAX_BYTES, is_own=lambda save: save.get("game") == GAME, foreign=lambda: say("error.foreign"))
UNDO_STEPS = 20  # that a save has room for

_KEYS = ("format", "game", "seed", "states", "log")
_STATE_KEYS = ("facts", "known", "agenda", "bargains", "roll", "log")
_LAST_STEPS = ("round", "next-round", "over")  # an agenda that ends otherwise would run out


def dump(states: Sequence[State]) -> bytes:
    save = {
        "format": FORMAT.number,
        "game": GAME,
        "seed": states[-1].seed,
        "states": [
            {
                "facts": dict(sorted(state.facts.as_dict().items())),
                "known": sorted(state.known),
                "agenda": state.agenda,
                "bargains": state.bargains,
                "roll": state.roll,
                "log": len(state.log),
            }
            for state in states[-UNDO_STEPS - 1 :]
        ],
        "log": [entry._asdict() for entry in states[-1].log],
    }
    text = json.dumps(save, ensure_ascii=False, separators=(",", ":"), default=lambda text: text.values)
    data = f"{text}\n".encode()
    files.check_size(len(data), MAX_BYTES)
    return data


def parse(data: bytes) -> list[State]:
    """The states of a save, the present one last."""
    save = FORMAT.read(data)
    with checking():
        save = typed.table(save, _KEYS, required=_KEYS)
        with at("seed"):
            seed = typed.whole_number(save["seed"], -MAX_SEED, MAX_SEED)
        with at("log"):
            log = tuple(map(_entry, save["log"]))
        states = [_state(each, seed, log) for each in save["states"][-UNDO_STEPS - 1 :]]
        require(states)
        for state in states:
            progress.result(state)  # fails now if it is ever going to
        return states


def _state(stored: Any, seed: int, log: tuple[Entry, ...]) -> State:
    stored = typed.table(stored, _STATE_KEYS, required=_STATE_KEYS)
    empty = {key: KEYS[key].default for key in Facts().as_dict()}
    agenda = tuple(_step(*each) for each in stored["agenda"])
    require(agenda[-1].kind in _LAST_STEPS)
    return State(
        seed,
        Facts().changed(empty | stored["facts"]),
        agenda,
        frozenset(map(known, stored["known"])),
        tuple(_bargain(*each) for each in stored["bargains"]),
        _roll(*stored["roll"]) if stored["roll"] else None,
        log[: typed.whole_number(stored["log"], 0, len(log))],
    )


def _deal(favour: str, picks: list[str], player: str) -> Deal:
    return read_deal(Deal(favour, tuple(picks), player))


def _step(kind: str, place: str, attempt: int, deals: list[Any]) -> Step:
    kind = typed.one_of(kind, tuple(flow.STAGES))
    place = typed.one_of(place, flow.STAGES[kind].places)
    return Step(kind, place, typed.whole_number(attempt, 0, MAX_DICE), tuple(_deal(*each) for each in deals))


def _bargain(deal: Any, price: int, moved: int, is_compulsory: bool) -> Bargain:
    price, moved = typed.whole_number(price, -999, 999), typed.whole_number(moved, -CUBES, CUBES)
    return Bargain(_deal(*deal), price, moved, typed.flag(is_compulsory))


def _roll(value: int, dice: int, faces: list[int]) -> Roll:
    checked = tuple(typed.whole_number(face, 1, 6) for face in faces)
    return Roll(typed.whole_number(value, 0, 6), typed.whole_number(dice, 1, MAX_DICE), checked)


def _text(wordings: Any) -> Text:
    return progress.fixed(
        *(wordings[lang].encode().decode() for lang in LANGUAGES)
    )  # only what can be written


def _entry(stored: Any) -> Entry:
    return Entry(
        typed.one_of(stored["kind"], ("step", "override", "favour", "correction")),
        typed.whole_number(stored["round"], 1, KEYS["round"].high),
        stored["rule"].encode().decode(),
        _text(stored["title"]),
        tuple(map(_text, stored["lines"])),
        tuple(map(_text, stored["reasons"])),
        typed.one_of(stored["climate"], CLIMATES),
        tuple(typed.whole_number(count, 0, CUBES) for count in stored["cubes"][:2]),
    )
