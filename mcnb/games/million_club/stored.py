"""A state as the JSON data of a save, and back."""

from typing import Any

from mcnb.core import typed
from mcnb.core.chance import MAX_SEED, Chance
from mcnb.core.errors import Error
from mcnb.core.text import say
from mcnb.games.million_club.components import DECKS, DISCS, REGIONS, ROLES, SECTOR_DISCS, TYPES, HouseRules
from mcnb.games.million_club.notation import read_industry
from mcnb.games.million_club.position_file import check_box
from mcnb.games.million_club.rules import AUTOMATIC, DECISIONS
from mcnb.games.million_club.state import NOBODY, Pawn, State, Step

PHASES = ("setup", "placement", *DISCS, "round-end", "scoring")

_MAX_ENTRIES = 100  # no list in a real table is nearly as long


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
    }


def _dump_step(step: Step) -> dict[str, Any]:
    return {
        name: str(value) if name == "industry" else value
        for name, value in zip(Step._fields, step, strict=True)
        if value != Step._field_defaults.get(name)
    }


def load(data: Any, players: int, rules: HouseRules, chance: Chance) -> State:
    state = State.empty(players, rules, chance)
    state.phase = typed.one_of(data["phase"], PHASES)
    state.round = typed.whole_number(data["round"], 0 if state.phase == "setup" else 1, rules.rounds)
    state.start_player = typed.whole_number(data["start_player"], 0, players - 1)
    _require(len(data["cash"]) == len(data["industries"]) == len(data["colonies"]) == players)
    for seat in range(players):
        state.cash[seat] = typed.whole_number(data["cash"][seat], 0, MAX_SEED)
        state.colonies[seat] = tuple(sorted(_words(data["colonies"][seat], REGIONS)))
        for text in _entries(data["industries"][seat]):
            state.add_industry(seat, read_industry(text))
    for disc, pawns in typed.table(data["pawns"], DISCS).items():
        sectors = TYPES if disc in SECTOR_DISCS else ("",)
        state.pawns[disc] = tuple(
            Pawn(typed.whole_number(seat, 0, players - 1), typed.one_of(sector, sectors))
            for seat, sector in _entries(pawns)
        )
        _require(disc in SECTOR_DISCS or len(pawns) <= players)
    stacked = typed.table(data["stacked"], DECKS)
    state.stacked = {deck: _words(cards, DECKS[deck].cards) for deck, cards in stacked.items()}
    drafted = DECKS[state.phase].cards if state.phase in DECKS else ()
    state.deck, state.hand, state.aside = (_words(data[key], drafted) for key in ("deck", "hand", "aside"))
    state.roles = _words(data["roles"], tuple(ROLES))
    state.estimate = typed.flag(data["estimate"])
    state.schedule(*(_load_step(step, players) for step in _entries(data["agenda"])))

    check_box(state)
    _require(len(state.roles) in (0, players))
    _require(
        state.agenda[0].kind in ("next-round", "end-round", "begin-round", "score")
        if state.agenda
        else state.phase == "scoring"
    )
    if loose := state.deck + state.hand + state.aside:
        _require(all(loose.count(card) == count for card, count in state.unowned(state.phase).items()))
    return state


def _load_step(data: Any, players: int) -> Step:
    values = Step._field_defaults | typed.table(data, Step._fields)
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
    _require(isinstance(value, list) and len(value) <= _MAX_ENTRIES)
    return list(value)


def _words(value: Any, known: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(typed.one_of(entry, known) for entry in _entries(value))


def _require(condition: bool) -> None:
    if not condition:
        raise Error(say("save.inconsistent"))
