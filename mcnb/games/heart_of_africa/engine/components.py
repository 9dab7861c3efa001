"""What is in the box: the map, the markers and stones, and the numbers printed on them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mcnb.core.events import HIDDEN
from mcnb.core.text import Text

MIN_PLAYERS, MAX_PLAYERS = 2, 5
COMMODITIES = ("gold", "diamonds", "ivory", "bananas")
AFRICA = "africa"  # the exchange marker for regions without a commodity
EXCHANGE = (*COMMODITIES, AFRICA)
PLAIN = "plain"  # a marker without a function
FUNCTIONS = {
    "build-post": "HA-6.2",
    "wholesaler": "HA-6.3",
    "raise-reputation": "HA-6.4",
    "lower-reputation": "HA-6.5",
    "send-neutrals": "HA-6.6",
    "move-neutral": "HA-6.7",
    "recruit": "HA-6.8",
    "shift-price": "HA-6.9",
    "draw-bonus": "HA-6.10",
}
BONUS_KINDS = (*COMMODITIES, "coast", "inland", "post", "reputation", "once")


class Marker(NamedTuple):
    """An action marker."""

    function: str
    points: int

    def __str__(self) -> str:
        return f"{self.function}:{self.points}"


class Bonus(NamedTuple):
    """A bonus marker: `points` for each `per`."""

    per: str
    points: int

    def __str__(self) -> str:
        return HIDDEN if self.per == HIDDEN else f"{self.per}:{self.points}"


class Stone(NamedTuple):
    """The losses that a palaver stone asks for."""

    traders: int
    influence: int


class Stake(NamedTuple):
    """HA-7.3. It stays among its player's holdings until both stakes are revealed."""

    influence: int = 0
    markers: tuple[str, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    retreat: bool = False


Pair = tuple[Marker, Marker]

FACE_DOWN = Bonus(HIDDEN, 0)


@dataclass(frozen=True, slots=True)
class Region:
    """States and moves name a region by its id. Facts hold the region itself, for its name."""

    id: str
    name: Text = field(compare=False)
    coast: bool
    commodity: str  # of a commodity site in the fixed layout, or ""
    trading_post: bool  # at the start
    lon: float
    lat: float
    neighbours: tuple[str, ...]

    def __str__(self) -> str:
        return self.id


class Stock(NamedTuple):
    """What a game of some size starts with."""

    influence: int
    traders: int
    bonus_markers: int
    neutrals_per_site: int
    scores: tuple[int, ...]
    prices: tuple[int, ...]


class Costs(NamedTuple):
    move: int
    place_on_coast: int
    place_at_post: int
    shift_price: int
    influence_per_action_point: int
    raise_reputation: int


class PalaverValues(NamedTuple):
    influence_strength: int
    marker_strength: int
    max_distance: int
    wholesaler_factor: int


class ScoringValues(NamedTuple):
    per_neutral: int
    heart: int
    per_post: int
    most_posts: int


class Supply(NamedTuple):
    traders_per_player: int
    wholesalers_per_player: int
    neutral_traders: int
    trading_posts: int


class ReputationTrack(NamedTuple):
    start: int
    min: int
    max: int


class ExchangeTrack(NamedTuple):
    min: int
    max: int
    africa_start: int
    africa_max: int

    def top(self, marker: str) -> int:
        return self.africa_max if marker == AFRICA else self.max


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Components:
    """A checked components file. Pieces are listed copy by copy, sorted."""

    source: str  # the file's tables as JSON, in one spelling
    title: str
    target_score: int
    heart: str
    pairs_on_offer: int
    max_bid_victory_points: int
    commodities: tuple[str, ...]
    costs: Costs
    palaver: PalaverValues
    scoring: ScoringValues
    supply: Supply
    tiles: tuple[str, ...]
    reputation: ReputationTrack
    exchange: ExchangeTrack
    start: Mapping[int, Stock]  # by the number of players
    recruit_traders: int
    send_neutrals_traders: int
    markers: tuple[Marker, ...]
    stones: tuple[Stone, ...]
    bonuses: tuple[Bonus, ...]
    regions: Mapping[str, Region]
    coasts: tuple[str, ...]
    reach: Mapping[str, tuple[str, ...]]  # HA-1.3

    @property
    def data(self) -> dict[str, Any]:
        return dict(json.loads(self.source))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Components) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"<Components: {self.title}>"
