"""All that a decision may need to know of the table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from itertools import permutations

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import Text, joined
from mcnb.games.crown.assistant import terms
from mcnb.games.crown.assistant.cards import BACKS
from mcnb.games.crown.assistant.fields import Fact, Grid, Limits, Value, choice, flag, money, number, spread
from mcnb.games.crown.assistant.tables import LAWS, SCENARIOS
from mcnb.games.crown.assistant.terms import (
    CUBES,
    DIRECTIONS,
    FAMILIES,
    HOLDERS,
    NONE,
    PARTNER,
    PLAYERS,
    PRESIDENCIES,
    REGIONS,
    VACANT,
    YOU,
    numbers,
)
from mcnb.games.crown.assistant.words import say, term

ALLIANCES = numbers(4)
ARMY_PIECES = (*FAMILIES, "regiments")
# The orders in which Governors, Commander and trade may act.
SEQUENCES = tuple("".join(order) for count in (3, 2, 1) for order in permutations("gct", count))
OPEN = "open"  # a reply that has not been given


class Facts:
    """Such as `Facts(climate="lion", balance=16, ships=(1, 3, 2), office={"madras": "crown"})`.

    A fact with places takes a mapping, a sequence in the places' order, or one value for all. What is left
    out is as on an empty board. An impossible value raises `Error` with the fact's name.
    """

    __slots__ = ("_values",)  # a misspelt fact can't be set

    players = number(2, 1, low=1, life="kept")
    scenario = choice(*SCENARIOS, default="1710", life="kept")
    difficulty = choice(*terms.DIFFICULTIES, default="normal", life="kept")
    deck = choice("own", "table", life="kept")
    guided = flag(life="kept")
    example = flag(life="kept")
    turned = number(999, life="kept")
    card_turned = flag(life="kept")
    season_gift = money(2, 1, 2, life="kept")
    round = number(8, 1, low=1, life="kept")
    climate = choice(*terms.CLIMATES, life="kept")
    cubes = number(CUBES, life="kept").per(PLAYERS)
    button = choice(*PLAYERS, life="kept")
    card = number(10, 1, low=1)
    back = choice(*BACKS)
    upper_arrow = choice(*DIRECTIONS)

    office = choice(*HOLDERS, default=YOU).per(terms.OFFICES)
    prime_minister = choice(*FAMILIES, default=YOU)
    last_chairman = choice(*HOLDERS, default=VACANT)
    vacancies = number(20)
    treasury = money().per(terms.TREASURIES)
    balance = money()
    debt = number(terms.MAX_DEBT)
    standing = number(7, 3)
    deregulated = flag(life="kept")
    governor_general = flag(life="kept")
    china_open = flag(life="kept")
    oversight = flag(life="kept")
    failed = flag()

    cash = money()
    holdings = number(40).per(terms.HOLDINGS, FAMILIES)
    card_votes = number(20)
    pensioners = number(12)
    discount = money(high=20)
    upkeep = money(high=99)
    earned_card = flag(life="kept")
    specials = number(3)
    special_cost = money(high=99).per(numbers(3))
    special_points = number(40).per(numbers(3))
    extra_action = choice(NONE, *terms.ACTIONS)
    free_space = flag(True).per(numbers(5))
    unavailable = flag(life="kept").per(terms.ACTIONS)
    firm_manager = number(20).per(PLAYERS)
    firm_crown = number(20).per(PLAYERS)
    firm_value = number(20, 1).per(PLAYERS)
    weak_shares = flag()
    idle_workshops = number(40)

    writers = number(18).per(FAMILIES, PRESIDENCIES)
    port_open = flag(True).per(PRESIDENCIES)
    route = number(40).per(PRESIDENCIES)
    ships = number(40).per(terms.ZONES)
    fleet = number(40).per(PRESIDENCIES, terms.SHIPS)
    unfitted = number(20).per(FAMILIES)
    trade_value = money().per(PRESIDENCIES, numbers(7, 0))

    commander = choice(*HOLDERS, default=VACANT).per(PRESIDENCIES)
    officers = number(18).per(FAMILIES, PRESIDENCIES)
    regiments = number(40).per(PRESIDENCIES)
    new_officers = number(18).per(FAMILIES)
    exhausted = number(40).per(PRESIDENCIES, ARMY_PIECES)
    alliances = number(len(ALLIANCES)).per(PRESIDENCIES)
    alliance_cost = money(2, high=20).per(PRESIDENCIES, ALLIANCES)
    alliance_strength = number(9, 1, low=1).per(PRESIDENCIES, ALLIANCES)
    alliance = choice("for-sale", "ready", "spent", life="kept").per(PRESIDENCIES, ALLIANCES)

    control = choice(NONE, *PRESIDENCIES).per(REGIONS)
    closed = flag().per(REGIONS)
    strength = number(20).per(REGIONS)
    next_to = flag().per(PRESIDENCIES, REGIONS)
    governor = choice(*HOLDERS, default=VACANT).per(REGIONS)
    governor_dice = number(9, 3).per(REGIONS)
    seniority = number(8, 1, low=1).per(REGIONS)
    taxed = flag(life="kept").per(PRESIDENCIES)
    reinforced = flag(life="kept").per(PRESIDENCIES)

    vote_called = flag(life="fresh")
    tally = number(99, low=-99, life="fresh")
    on_display = flag(True, life="fresh").per(numbers(3))
    candidate = choice(NONE, *terms.RANKS, default="writer", life="fresh").per(FAMILIES)
    policy = choice("levy", "bonus", "power", life="fresh").per(DIRECTIONS)
    policy_target = choice(*terms.TARGETS, NONE, life="fresh").per(DIRECTIONS)
    window_tax = flag(life="fresh").per(DIRECTIONS)
    law = choice("other-law", *LAWS, "old-ideas", life="fresh")
    famine_target = choice(*terms.TARGETS, life="fresh")

    hired = choice(OPEN, *HOLDERS, life="reply")
    appointed = choice(OPEN, *FAMILIES, life="reply").per(PRESIDENCIES)
    transferred = choice(OPEN, *terms.SHIPS, life="reply").per(numbers(2))
    consent = choice(OPEN, "yes", "no", life="reply")
    sequence = choice(OPEN, *SEQUENCES, life="reply")
    dilemma = choice(OPEN, NONE, *numbers(3), life="reply")
    passed = choice(OPEN, "yes", "no", life="reply")
    opened = choice(OPEN, "yes", "no", life="reply")
    conquered = choice(OPEN, "yes", "no", life="reply")
    writers_placed = number(18, life="reply")
    tax_due = money(life="reply")

    def __init__(self, **facts: object) -> None:
        self._values: dict[str, Value] = {}  # only those that aren't their default
        given = flattened(facts)
        for key in ("players", "scenario", "difficulty"):
            with at(self.label(key)):
                self._put(key, limits(key).read(given.get(key, self[key])))
        scenario = SCENARIOS[self.scenario]
        start: dict[str, object] = {"round": scenario.first_round, **dict.fromkeys(scenario.flags, True)}
        each = 2 if self.difficulty in ("hard", "expert") else CUBES // (self.players + 1)
        self.update(start | {f"cubes.{player}": each for player in self.humans} | given)

    @property
    def humans(self) -> tuple[str, ...]:
        return PLAYERS[: self.players]

    @property
    def families(self) -> tuple[str, ...]:
        return FAMILIES[: self.players + 1]

    @property
    def crown_cubes(self) -> int:
        """Whichever of the twelve no player has."""
        return CUBES - sum(self.cubes[player] for player in PLAYERS)

    def __getitem__(self, key: str) -> Value:
        """A fact by its key, such as "writers.crown.bombay"."""
        key = known(key)
        return self._values.get(key, KEYS[key].default)

    def __setitem__(self, key: str, value: object) -> None:
        self.update({key: value})

    def update(self, values: Mapping[str, object]) -> None:
        """Set several facts by key: all of them, or with an `Error` none."""
        before, values = dict(self._values), {known(key): value for key, value in values.items()}
        try:
            for key, value in values.items():
                self._put(key, KEYS[key].read(value))
            for key in values:
                self._check(key)
        except Error:
            label, self._values = self.label(key), before
            with at(label):
                raise

    def _put(self, key: str, value: Value) -> None:
        self._values[key] = value
        if value == limits(key).default:
            del self._values[key]

    def _check(self, key: str) -> None:
        if key.startswith("cubes.") and self.crown_cubes < 0:
            raise Error(say("error.cubes", total=CUBES - self.crown_cubes))
        if self.players == 1:
            for each in self._values if key == "players" else [key]:
                if self[each] == PARTNER or (each == "cubes.partner" and self[each]):
                    raise Error(say("error.solo", fact=self.label(each)))
        scenario = SCENARIOS[self.scenario] if key in ("round", "scenario") else None
        if scenario and not scenario.first_round <= self.round <= scenario.last_round:
            raise Error(
                say("error.round", first=scenario.first_round, last=scenario.last_round, round=self.round)
            )

    def add(self, key: str, amount: int) -> None:
        """Change a number, as far as its limits allow."""
        field = limits(key)
        self._put(key, min(max(int(self._values.get(key, field.default)) + amount, field.low), field.high))

    def but(self, **facts: object) -> Facts:
        """A copy with some facts changed."""
        return self.changed(flattened(facts))

    def changed(self, values: Mapping[str, object]) -> Facts:
        """Like `but`, by key."""
        copy = Facts.__new__(Facts)
        copy._values = dict(self._values)
        copy.update(values)
        return copy

    def as_dict(self) -> dict[str, Value]:
        """By key, the facts that differ from an empty board."""
        return dict(self._values)

    def label(self, key: str) -> Text:
        """What a fact is called, with its places."""
        name, *places = typed.one_of(key, _NAMES).split(".")
        return joined(", ", say(f"fact.{name}"), *(term(name, place, self.players) for place in places))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Facts) and self._values == other._values

    def __repr__(self) -> str:
        return f"Facts({self._values})"


FIELDS = {name: field.limits for name, field in vars(Facts).items() if isinstance(field, Fact | Grid)}
KEYS = {key: field for name, field in FIELDS.items() for key in field.keys(name)}
# The keys, and what they begin with, such as "writers.crown".
_NAMES = {name: name for key in KEYS for depth in range(3) for name in key.rsplit(".", depth)[:1]}


def checked(facts: object) -> Facts:
    if not isinstance(facts, Facts):
        raise Error(say("error.no-facts", value=quoted(facts)))
    return facts


def known(key: str) -> str:
    """The key as we spell it. Raises `Error` with the nearest one."""
    return key if isinstance(key, str) and key in KEYS else typed.one_of(key, tuple(KEYS))


def limits(key: str) -> Limits:
    return KEYS.get(key) or KEYS[known(key)]


@cache
def matching(pattern: str) -> tuple[str, ...]:
    """The keys that have all parts of `pattern`: "writers" is nine of them, "writers.bombay" three."""
    name, *places = pattern.split(".")
    return tuple(key for key in FIELDS[name].keys(name) if set(places) <= set(key.split(".")))


def flattened(facts: Mapping[str, object]) -> dict[str, object]:
    """By key, the values that are given by name."""
    flat: dict[str, object] = {}
    for name, value in typed.table(facts, FIELDS).items():
        with at(say(f"fact.{name}")):
            flat |= dict(spread(name, FIELDS[name].axes, value))
    return flat
