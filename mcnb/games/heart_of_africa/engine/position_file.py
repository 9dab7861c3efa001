"""The game's own part of a position file. docs/heart-of-africa.md describes it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from mcnb.core import typed
from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.events import HIDDEN
from mcnb.core.names import seat_named, spoken_names
from mcnb.core.positions import each_player, read_players
from mcnb.games.heart_of_africa.engine import knowledge, limits, words
from mcnb.games.heart_of_africa.engine.components import (
    COMMODITIES,
    FACE_DOWN,
    Bonus,
    Components,
    Marker,
    Pair,
)
from mcnb.games.heart_of_africa.engine.components_file import MAX_PIECES, list_of
from mcnb.games.heart_of_africa.engine.guesses import Guesses
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.limits import MAX_INFLUENCE
from mcnb.games.heart_of_africa.engine.pieces import (
    read_bonus,
    read_exchange_marker,
    read_function,
    read_kept_marker,
    read_marker,
    read_region,
    read_stone,
)
from mcnb.games.heart_of_africa.engine.rules import rounds, setup
from mcnb.games.heart_of_africa.engine.state import State, Step, Tiles, without
from mcnb.games.heart_of_africa.engine.words import Names, say, spellings

T = TypeVar("T")

TABLE_KEYS = ("pool", "queue", "used_bonuses", "posts", "prices", "tiles", "neutrals", "decks")
KEYS = ("round", "standings", "sold", "players", *TABLE_KEYS)
MAX_POINTS = 10**6

_ANY_POINTS = f":{HIDDEN}"
_PLAYER_KEYS = (
    "name",
    "points",
    "influence",
    "reputation",
    "traders",
    "wholesaler",
    "markers",
    "bonuses",
    "shown",
)


def write(state: State, names: Sequence[str]) -> dict[str, Any]:
    return {
        "round": max(state.round, 1),
        "standings": [names[seat] for seat in state.standings],
        "pool": state.pool,
        "queue": [f"{first}, {second}" for first, second in state.queue],
        "sold": _write_sold(state),
        "used_bonuses": [*map(str, state.used_bonuses)],
        "posts": list(state.posts),
        "prices": dict(state.prices),
        "tiles": dict(state.tiles),
        "neutrals": dict(sorted(state.neutrals.items())),
        "players": [{"name": name, **write_player(state, seat)} for seat, name in enumerate(names)],
    }


def _write_sold(state: State) -> list[str]:
    """Of a guessed one at most the function is known, and that goes without saying while it is kept."""
    guessed, functions = (state.guesses.sold, state.guesses.functions) if state.guesses else ((), ())
    sold = without(state.components.markers, (*state.stack, *limits.queued(state), *guessed))
    if _kept_beyond(state, [marker.function for marker in sold]) == functions:
        functions = ()
    return [*map(str, sold), *(f"{function}{_ANY_POINTS}" for function in functions)]


def _kept_beyond(state: State, functions: Sequence[str]) -> tuple[str, ...]:
    return without(sorted(function for hand in state.kept for function in hand), functions)


def write_player(state: State, seat: int) -> dict[str, Any]:
    wholesaler, shown = state.wholesalers[seat], state.shown[seat]
    ordinary = {
        region: count - (region == wholesaler) for region, count in sorted(state.traders[seat].items())
    }
    return {
        "points": state.points[seat],
        "influence": state.influence[seat],
        "reputation": state.reputation[seat],
        "traders": {region: count for region, count in ordinary.items() if count},
        **({"wholesaler": wholesaler} if wholesaler else {}),
        "markers": list(state.kept[seat]),
        "bonuses": [*map(str, state.bonuses[seat])],
        **({"shown": [*map(str, shown)]} if shown else {}),
    }


def write_decks(state: State) -> dict[str, Any]:
    """Both stacks or, in a game that began at a position, no more of them than was named."""
    return write_tops(state, *(state.named_tops() if state.guesses else (state.stack, state.bonus_stack)))


def write_tops(state: State, markers: Sequence[Marker], bonuses: Sequence[Bonus]) -> dict[str, Any]:
    stones = {"stones": [stone._asdict() for stone in state.next_stones]} if state.next_stones else {}
    return {"decks": {"markers": [*map(str, markers)], "bonuses": [*map(str, bonuses)], **stones}}


def read(
    data: dict[str, Any], rules: HouseRules, chance: Chance, engine: Engine[Any, Any]
) -> tuple[tuple[str, ...], State]:
    names, players = read_players(data, engine, _PLAYER_KEYS)
    with at("players"):
        state = State.empty(len(names), rules, chance)
    for seat, place in each_player(names, engine):
        with at(place):
            read_player(state, seat, players[seat])
    setup.lay_out(state)
    read_table(state, data)
    with at("standings"):
        _read_standings(state, data.get("standings"), spoken_names(names, engine.seat_names))
    state.round = typed.number_in(data, "round", 1, 1, last_round(rules))
    _fill_stacks(state, _listed(data, "sold", _read_sold, state.components))
    is_over = data["finished"] or rounds.ending(state) in ("target", "markers")
    state.schedule(Step("take-seats"), Step("recall-ending" if is_over else "begin-round"))
    return names, state


def last_round(rules: HouseRules) -> int:
    pairs = len(rules.components.markers) // 2
    return min(rules.round_limit or pairs, pairs)


def _listed(table: Mapping[str, Any], key: str, read: Callable[..., T], *arguments: object) -> tuple[T, ...]:
    with at(key):
        return tuple(list_of(read, *arguments)(table.get(key, [])))


def read_counts(value: object, box: Components) -> dict[str, int]:
    """Traders by region."""
    counts = typed.keyed(
        value, lambda key: read_region(key, box), lambda _, n: typed.whole_number(n, 0, MAX_PIECES)
    )
    return {region: count for region, count in counts.items() if count}


def _read_held_bonus(text: object, box: Components) -> Bonus:
    return FACE_DOWN if str(text).strip() == HIDDEN else read_bonus(text, box)


def _read_sold(text: object, box: Components) -> Marker | str:
    """A marker, or only its function."""
    if (face := str(text).strip()).endswith(_ANY_POINTS):
        return read_function(face.removesuffix(_ANY_POINTS))
    return read_marker(text, box)


def read_player(state: State, seat: int, player: Mapping[str, Any]) -> None:
    box = state.components
    typed.table(player, _PLAYER_KEYS, required=("points", "influence"))
    state.points[seat] = typed.number_in(player, "points", 0, 0, MAX_POINTS)
    state.influence[seat] = typed.number_in(player, "influence", 0, 0, MAX_INFLUENCE)
    state.reputation[seat] = typed.number_in(player, "reputation", *box.reputation)
    with at("traders"):
        state.traders[seat] = read_counts(player.get("traders", {}), box)
    if region := typed.entry_in(
        player, "wholesaler", "", lambda value: "" if value == "" else read_region(value, box)
    ):
        state.wholesalers[seat] = region
        state.add_traders(seat, region, 1)
    state.kept[seat] = tuple(sorted(_listed(player, "markers", read_kept_marker)))
    state.bonuses[seat] = tuple(sorted(_listed(player, "bonuses", _read_held_bonus, box)))
    state.shown[seat] = tuple(sorted(_listed(player, "shown", read_bonus, box)))
    limits.check_traders(state, seat)


def read_table(state: State, data: Mapping[str, Any]) -> None:
    """All that belongs to no player. What `data` leaves out stays as it lies."""
    box, track = state.components, state.components.exchange

    def price(marker: str, value: object) -> int:
        return typed.whole_number(value, track.min, track.top(marker))

    state.pool = typed.number_in(data, "pool", 0, 0, MAX_INFLUENCE)
    with at("prices"):
        state.prices |= typed.keyed(data.get("prices", {}), read_exchange_marker, price)
    state.tiles = typed.entry_in(data, "tiles", state.tiles, lambda value: _read_tiles(value, box))
    state.neutrals = typed.entry_in(data, "neutrals", state.neutrals, lambda value: read_counts(value, box))
    posts = typed.entry_in(data, "posts", list(state.posts), list_of(read_region, box))
    state.posts = tuple(sorted(set(posts)))
    if len(state.posts) < len(posts):
        with at("posts"):
            raise Error(say("position.posts", region=quoted(without(posts, state.posts)[0])))
    state.queue = _listed(data, "queue", _read_pair, box)
    if len(state.queue) > box.pairs_on_offer:
        with at("queue"):
            raise Error(say("position.queue", count=len(state.queue), limit=box.pairs_on_offer))
    state.used_bonuses = tuple(sorted(_listed(data, "used_bonuses", read_bonus, box)))
    with at("decks"):
        decks = typed.table(data.get("decks", {}), ("markers", "bonuses", "stones"))
        state.stack = _listed(decks, "markers", read_marker, box)
        state.bonus_stack = _listed(decks, "bonuses", read_bonus, box)
        state.next_stones = _listed(decks, "stones", read_stone, box)
    limits.check(state)


def _read_tiles(value: object, box: Components) -> Tiles:
    """A site that isn't named has its tile of the fixed layout."""

    def tile(region: str, commodity: object) -> str:
        if not box.regions[region].commodity:
            raise Error(say("position.no-site"))
        return typed.one_of(commodity, spellings(COMMODITIES))

    return Tiles(setup.fixed_tiles(box) | typed.keyed(value, lambda key: read_region(key, box), tile))


def _read_pair(value: object, box: Components) -> Pair:
    markers = list_of(read_marker, box)(value)
    if len(markers) != 2:
        raise Error(say("position.pair", value=quoted(value)))
    return markers[0], markers[1]


def _read_standings(state: State, value: object, names: Names) -> None:
    """HA-1.4: the points decide, so the list matters for ties only. Without it the seats' order does."""
    given = (
        None if value is None else tuple(list_of(lambda name: seat_named(str(name).strip(), names))(value))
    )
    if given is not None and sorted(given) == list(range(state.players)):
        state.standings = given
    state.sort_standings()
    if given not in (None, state.standings):
        raise Error(say("position.standings", names=[names[seat] for seat in state.standings]))


def _fill_stacks(state: State, listed: Sequence[Marker | str]) -> None:
    """Under the markers that are named lies the rest of the box, less a pair for each earlier round."""
    box, top, bonus_top = state.components, state.stack, state.bonus_stack
    sold = [each for each in listed if isinstance(each, Marker)]
    functions = [each for each in listed if isinstance(each, str)]
    functions += _kept_beyond(state, [*functions, *(marker.function for marker in sold)])
    named = (*top, *limits.queued(state), *sold)
    with at("sold"):
        limits.fit(named, box.markers, words.marker)
        in_box = [marker.function for marker in box.markers]
        limits.fit([*functions, *(marker.function for marker in named)], in_box, words.word)
    left = len(box.markers) - 2 * (state.round - 1)
    if len(state.queue) > left // 2:
        with at("queue"):
            raise Error(
                say("position.late-queue", count=len(state.queue), round=state.round, limit=left // 2)
            )
    unseen = setup.shuffled(state.chance, "markers", box.markers, without(box.markers, named))
    rest = without(unseen, knowledge.first_with(functions, unseen))
    state.stack = (*top, *rest)[: left - 2 * len(state.queue)]
    loose = state.stack[len(top) :]

    bonuses = without(knowledge.unseen_bonuses(state), bonus_top)
    hands = knowledge.turn_up(state, bonus_top, setup.shuffled(state.chance, "bonuses", box.bonuses, bonuses))
    state.guesses = Guesses(
        tuple(hands),
        tuple(sorted(without((*top, *unseen), state.stack))),
        tuple(sorted(functions)),
        len(loose),
        len(state.bonus_stack) - len(bonus_top),
    )
