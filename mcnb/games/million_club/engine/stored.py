"""A state as the JSON data of a save, and back."""

import dataclasses
import re
from collections import Counter
from typing import Any

from mcnb.core import typed
from mcnb.core.chance import MAX_SEED, Chance
from mcnb.core.errors import Error, quoted
from mcnb.core.formats import require, require_agenda
from mcnb.core.text import say
from mcnb.games.million_club.engine.components import (
    DECKS,
    DISCS,
    INTRIGUES,
    REGIONS,
    ROLES,
    SECTOR_DISCS,
    TYPES,
    HouseRules,
)
from mcnb.games.million_club.engine.guesses import CashRange, Guess
from mcnb.games.million_club.engine.notation import read_industry
from mcnb.games.million_club.engine.position_file import check_box
from mcnb.games.million_club.engine.rules import AUTOMATIC, DECISIONS
from mcnb.games.million_club.engine.rules.exchange import card_values
from mcnb.games.million_club.engine.state import NOBODY, Pawn, State, Step

PHASES = ("setup", "placement", *DISCS, "round-end", "scoring")

_MAX_ENTRIES = 100  # no list in a real table is nearly as long
_STEP_DEFAULTS = {field.name: field.default for field in dataclasses.fields(Step)}

# The kinds of step that can be waiting in each phase, up to the discs that are still to resolve.
_EFFECT = "|".join([*INTRIGUES, "swap-colony", "buy-contract"])
_WAITING = {
    "setup": r"(deal |((choose|schemer|start)-\w+ )+)next-round |take-seats (begin-round|score) ",
    "placement": "(place )+",
    "lobby": "rotation (lobby-turn )*privilege |lobbyist ",
    "intrigue": f"(({_EFFECT}) |(lower )*)((intrigue )*privilege )?end-draft ",
    "colonies": "((colonies )+(no-card )*privilege |acquisition )end-draft ",
    "exchange": "takeover ",
    "industries": "((industries )+(no-card )*privilege |opportunity )end-draft ",
    "round-end": "(rotation )+next-round ",
    "scoring": "",
}


def dump(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "phase": state.phase,
        "start_player": state.start_player,
        "cash": list(state.cash),
        "industries": [[str(industry) for industry in industries] for industries in state.industries],
        "colonies": [list(colonies) for colonies in state.colonies],
        "pawns": {disc: [list(pawn) for pawn in pawns] for disc, pawns in state.pawns.items() if pawns},
        "stacked": {deck: list(cards) for deck, cards in state.stacked.items()},
        "deck": list(state.deck),
        "hand": list(state.hand),
        "aside": list(state.aside),
        "roles": list(state.roles),
        "estimate": state.estimate,
        "agenda": [_dump_step(step) for step in reversed(state.agenda)],
        **({"guesses": [_dump_guess(state, seat) for seat in range(state.players)]} if state.guesses else {}),
        **({"seen": [list(colonies) for colonies in state.seen]} if state.seen else {}),
        **({"prices": dict(state.prices)} if state.rules.own and state.prices != card_values(state) else {}),
    }


def _dump_guess(state: State, seat: int) -> dict[str, Any]:
    cash = state.cash_range(seat)
    return {"cash": cash and list(cash), "colonies": list(state.guess(seat).colonies)}


def _dump_step(step: Step) -> dict[str, Any]:
    return {
        name: str(value) if name == "industry" else value
        for name, default in _STEP_DEFAULTS.items()
        if (value := getattr(step, name)) != default
    }


def load(data: Any, players: int, rules: HouseRules, chance: Chance) -> State:
    state = State.empty(players, rules, chance)
    state.phase = typed.one_of(data["phase"], PHASES)
    state.round = typed.whole_number(data["round"], 0 if state.phase == "setup" else 1, rules.rounds)
    state.start_player = typed.whole_number(data["start_player"], 0, players - 1)
    require(len(data["cash"]) == len(data["industries"]) == len(data["colonies"]) == players)
    for seat in range(players):
        state.cash[seat] = typed.whole_number(data["cash"][seat], 0, MAX_SEED)
        state.colonies[seat] = tuple(sorted(_words(data["colonies"][seat], REGIONS)))
        for text in _entries(data["industries"][seat]):
            state.add_industry(seat, read_industry(text))
    if "prices" in data and rules.own.has("price"):
        state.prices = {type: typed.whole_number(data["prices"][type], 0, MAX_SEED) for type in TYPES}
    for disc, pawns in typed.table(data["pawns"], DISCS).items():
        sectors = TYPES if disc in SECTOR_DISCS else ("",)
        state.pawns[disc] = tuple(
            Pawn(typed.whole_number(seat, 0, players - 1), typed.one_of(sector, sectors))
            for seat, sector in _entries(pawns)
        )
        require(disc in SECTOR_DISCS or len(pawns) <= players)
    stacked = typed.table(data["stacked"], DECKS)
    state.stacked = {deck: _words(cards, DECKS[deck].cards) for deck, cards in stacked.items()}
    drafted = DECKS[state.phase].cards if state.phase in DECKS else ()
    state.deck, state.hand, state.aside = (_words(data[key], drafted) for key in ("deck", "hand", "aside"))
    state.roles = _words(data["roles"], tuple(ROLES))
    state.estimate = typed.flag(data["estimate"])
    _load_guesses(state, data.get("guesses", []))
    state.seen = tuple(_among(state, seat, each) for seat, each in enumerate(data.get("seen", [])))
    require(len(state.seen) in (0, players))
    state.schedule(*(_load_step(step, players) for step in _entries(data["agenda"])))

    check_box(state)
    _check_shuffles(chance)
    require(len(state.roles) in (0, players))
    _check_agenda(state)
    if loose := state.deck + state.hand + state.aside:
        require(all(loose.count(card) == count for card, count in state.unowned(state.phase).items()))
    return state


def _load_guesses(state: State, guesses: Any) -> None:
    for seat, guess in enumerate(_entries(guesses)):
        state.set_guess(seat, Guess(colonies=_among(state, seat, guess["colonies"])))
        if guess["cash"] is not None:
            cash = CashRange(*(typed.whole_number(each, -MAX_SEED, MAX_SEED) for each in guess["cash"]))
            require(cash.low <= cash.high and 0 <= cash.least <= state.cash[seat] <= cash.most)
            state.guess_cash(seat, cash, state.cash[seat])


def _among(state: State, seat: int, value: Any) -> tuple[str, ...]:
    """Some of the seat's colonies."""
    cards = _words(value, REGIONS)
    require(Counter(cards) <= Counter(state.colonies[seat]))
    return cards


def _check_agenda(state: State) -> None:
    """Steps that the rules never line up could break the game some moves later."""
    kinds = "".join(f"{step.kind} " for step in reversed(state.agenda))
    pattern = f"({_WAITING[state.phase]})"
    if state.phase in ("placement", *DISCS):
        to_come = DISCS[PHASES.index(state.phase) - 1 :]
        pattern += "".join(f"resolve-{disc} " for disc in to_come) + "end-round "
    require_agenda(state.agenda, pattern)
    require(all(step.sector for step in state.agenda if step.kind in ("lobby-turn", "lower")))
    require(bool(state.roles) or not re.search("choose|schemer|start-player", kinds))
    require(state.round > 0 or "take-seats" not in kinds)


def _check_shuffles(chance: Chance) -> None:
    """A damaged shuffle of a later round must fail now, not when the game gets there."""
    for key, order in chance.orders.items():
        deck = DECKS.get(key.partition("/")[0])
        if not key.isascii() or (deck and len(order) != len(deck.cards) * deck.copies):
            raise Error(say("save.shuffle", key=quoted(key)))


def _load_step(data: Any, players: int) -> Step:
    values = _STEP_DEFAULTS | typed.table(data, tuple(_STEP_DEFAULTS))
    kind = typed.one_of(values["kind"], [*AUTOMATIC, *DECISIONS])
    return Step(
        kind,
        typed.whole_number(values["seat"], 0 if kind in DECISIONS else NOBODY, players - 1),
        typed.one_of(values["sector"], ("", *TYPES)),
        typed.whole_number(values["left"], 0, _MAX_ENTRIES),
        None if values["industry"] is None else read_industry(values["industry"]),
        typed.whole_number(values["rival"], NOBODY, players - 1),
    )


def _entries(value: Any) -> list[Any]:
    require(isinstance(value, list) and len(value) <= _MAX_ENTRIES)
    return list(value)


def _words(value: Any, known: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(typed.one_of(entry, known) for entry in _entries(value))
