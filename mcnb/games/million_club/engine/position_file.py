"""The game's own part of a position file."""

import re
from collections.abc import Sequence
from typing import Any

from mcnb.core import positions, typed
from mcnb.core.chance import Chance, keyed_number
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.events import HIDDEN
from mcnb.core.names import seat_named, spoken_names
from mcnb.games.million_club.engine.components import DECKS, DISCS, REGIONS, HouseRules
from mcnb.games.million_club.engine.guesses import CashRange
from mcnb.games.million_club.engine.notation import read_industry
from mcnb.games.million_club.engine.state import State, Step
from mcnb.games.million_club.engine.words import say, spellings, word

KEYS = ("round", "start_player", "players", "decks", "estimate")
MAX_CASH = 10**9

_PLAYER_KEYS = ("name", "cash", "industries", "colonies", "seen")
_GUESS = re.compile(r"\s*(\d+)\s*(?:[-–—−]|\.\.|to|bis)\s*(\d+)\s*")


def write(state: State, names: Sequence[str]) -> dict[str, Any]:
    players: list[dict[str, Any]] = [
        {
            "name": name,
            "cash": str(cash) if (cash := state.cash_range(seat)) else state.cash[seat],
            "industries": [str(industry) for industry in state.industries[seat]],
            "colonies": list(state.colonies[seat]),
            **({"seen": list(seen)} if (seen := state.seen_of(seat)) else {}),
        }
        for seat, name in enumerate(names)
    ]
    if any(state.pawns.values()):
        for seat, player in enumerate(players):
            player["pawns"] = [
                f"{disc} {pawn.sector or number}"
                for disc in DISCS
                for number, pawn in enumerate(state.pawns[disc], start=1)
                if pawn.seat == seat
            ]
    position = {"round": max(state.round, 1), "start_player": names[state.start_player], "players": players}
    return position | ({"estimate": True} if state.estimate and not state.guesses else {})


def write_decks(state: State) -> dict[str, Any]:
    """As many top cards as a full disc and its privilege can draw."""
    return {"decks": {deck: list(state.shuffled(deck)[: state.players + 2]) for deck in DECKS}}


def read(
    data: dict[str, Any],
    rules: HouseRules,
    chance: Chance,
    engine: Engine[Any, Any],
) -> tuple[tuple[str, ...], State]:
    names, players = positions.read_players(data, engine, _PLAYER_KEYS)
    state, seen = State.empty(len(names), rules, chance), []
    for seat, place in positions.each_player(names, engine):
        with at(place):
            _read_player(state, seat, players[seat])
            with at("seen"):
                seen.append(_read_seen(state.colonies[seat], players[seat].get("seen", [])))
    state.seen = tuple(seen) if any(seen) else ()
    state.round = typed.number_in(data, "round", rules.rounds if data["finished"] else 1, 1, rules.rounds)
    with at("start_player"):
        state.start_player = seat_named(
            str(data.get("start_player", names[0])), spoken_names(names, engine.seat_names)
        )
    state.estimate = typed.entry_in(data, "estimate", False, typed.flag)
    state.stacked = typed.entry_in(data, "decks", {}, _read_decks)
    check_box(state)
    _deal_unseen_colonies(state)
    state.estimate |= bool(state.guesses)
    state.schedule(Step("take-seats"), Step("score" if data["finished"] else "begin-round"))
    return names, state


def _read_player(state: State, seat: int, player: dict[str, Any]) -> None:
    if "cash" not in player:
        raise Error(say("position.no-cash"))
    with at("cash"):
        low, high = _read_cash(player["cash"])
    number = keyed_number(f"{state.chance.seed}/cash/{seat}")
    state.guess_cash(seat, CashRange(low, high, 0), low + number % (high - low + 1))
    with at("industries"):
        for text in _cards(player.get("industries", []), "industries"):
            state.add_industry(seat, read_industry(text))
    with at("colonies"):
        for text in _cards(player.get("colonies", []), "colonies"):
            state.add_colony(
                seat, HIDDEN if str(text).strip() == HIDDEN else typed.one_of(text, spellings(REGIONS))
            )


def _cards(value: object, deck: str) -> list[Any]:
    entries, (cards, copies) = typed.listing(value), DECKS[deck]
    if len(entries) > len(cards) * copies:
        raise Error(say("position.too-many", count=len(entries), what=word(deck), limit=len(cards) * copies))
    return entries


def _read_seen(colonies: tuple[str, ...], value: object) -> tuple[str, ...]:
    seen = sorted(typed.one_of(text, spellings(REGIONS)) for text in _cards(value, "colonies"))
    for region in seen:
        if seen.count(region) > colonies.count(region):
            raise Error(say("position.seen", region=word(region), count=colonies.count(region)))
    return tuple(seen)


def _read_cash(value: object) -> tuple[int, int]:
    """The least and the most."""
    if isinstance(value := typed.without_millions(value), str):
        if guess := _GUESS.fullmatch(value):
            low, high = (typed.whole_number(each, 0, MAX_CASH) for each in guess.groups())
            if low > high:
                raise Error(say("position.guess-order", value=quoted(value), guess=f"{high}-{low}"))
            return low, high
        if not re.fullmatch(r"\+?\d+\s*", value):
            raise Error(say("position.not-cash", value=quoted(value)))
    amount = typed.whole_number(value, 0, MAX_CASH)
    return amount, amount


def _read_decks(value: object) -> dict[str, tuple[str, ...]]:
    decks = {}
    for deck, cards in typed.table(value, DECKS).items():
        with at(deck):
            decks[deck] = tuple(
                typed.one_of(card, spellings(DECKS[deck].cards)) for card in _cards(cards, deck)
            )
    return decks


def check_box(state: State) -> None:
    """Raise `Error` unless the holdings and the stacked cards fit the box (MC-1.2)."""
    for deck, (cards, copies) in DECKS.items():
        stacked = () if state.phase in DISCS or state.phase == "round-end" else state.stacked.get(deck, ())
        for card, left in state.unowned(deck).items():
            if (count := copies - left + stacked.count(card)) > copies:
                raise Error(say("position.too-many", count=count, what=word(card), limit=copies))
        held = sum(map(len, state.colonies)) if deck == "colonies" else 0
        if held + len(stacked) > len(cards) * copies:
            raise Error(
                say(
                    "position.too-many", count=held + len(stacked), what=word(deck), limit=len(cards) * copies
                )
            )


def _deal_unseen_colonies(state: State) -> None:
    counts = state.unowned("colonies")
    for region in state.stacked.get("colonies", ()):
        counts[region] -= 1
    pool = state.chance.shuffle("colonies/0/0", counts, DECKS["colonies"].copies)
    for seat, colonies in enumerate(state.colonies):
        stand_ins = sorted(pool.pop() for _ in range(colonies.count(HIDDEN)))
        state.colonies[seat] = tuple(sorted([*stand_ins, *(each for each in colonies if each != HIDDEN)]))
        state.set_guess(seat, state.guess(seat)._replace(colonies=tuple(stand_ins)))
