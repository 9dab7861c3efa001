"""A components file, checked. components.toml is our own, and the pattern for an owner's."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.frozen import FrozenDict
from mcnb.games.heart_of_africa.engine import map_file
from mcnb.games.heart_of_africa.engine.components import (
    COMMODITIES,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Bonus,
    Components,
    Costs,
    ExchangeTrack,
    Marker,
    PalaverValues,
    ReputationTrack,
    ScoringValues,
    Stock,
    Stone,
    Supply,
)
from mcnb.games.heart_of_africa.engine.pieces import read_bonus_kind, read_function
from mcnb.games.heart_of_africa.engine.words import say, spellings

T = TypeVar("T")
Reader = Callable[[Any], Any]

MAX_PIECES = 400  # of one sort
MAX_TARGET = 500


def _number(low: int, high: int) -> Reader:
    return partial(typed.whole_number, low=low, high=high)


def _title(value: object) -> str:
    return quoted(str(value).strip())[1:-1]


def _table(**readers: Reader) -> Reader:
    def read(value: object) -> dict[str, Any]:
        table = typed.table(value, readers, required=readers)
        for key, reader in readers.items():
            with at(key):
                table[key] = reader(table[key])
        return {key: table[key] for key in readers}

    return read


def list_of(reader: Callable[..., T], *arguments: object) -> Callable[[object], list[T]]:
    """Reads a list, each entry by `reader(entry, *arguments)`."""

    def read(value: object) -> list[T]:
        entries = typed.listing(value)
        if len(entries) > MAX_PIECES:
            raise Error(say("box.too-many", count=len(entries), limit=MAX_PIECES))
        for index, entry in enumerate(entries):
            try:
                entries[index] = reader(entry, *arguments)
            except Error:
                with at(say("entry", number=index + 1)):
                    raise
        return entries

    return read


def _kinds(**face: Reader) -> Reader:
    return list_of(_table(**face, copies=_number(0, MAX_PIECES)))


def _commodity(value: object) -> str:
    return typed.one_of(value, spellings(COMMODITIES))


def _stocks(value: object) -> dict[str, Any]:
    stocks = typed.table(value, [str(players) for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)])
    return dict(_table(**dict.fromkeys(sorted(stocks), _STOCK))(stocks))


_SMALL, _POSITIVE, _PLAYERS = _number(0, 50), _number(1, 50), _number(MIN_PLAYERS, MAX_PLAYERS)
_STOCK = _table(
    influence=_number(0, 100),
    traders=_POSITIVE,
    bonus_markers=_SMALL,
    neutrals_per_site=_SMALL,
    scores=list_of(_number(0, MAX_TARGET)),
    prices=list_of(_SMALL),
)
_FILE = _table(
    game=_table(
        name=_title,
        component_set=_title,
        min_players=_PLAYERS,
        max_players=_PLAYERS,
        target_score=_number(1, MAX_TARGET),
        heart_region=lambda value: typed.fold(str(value)),
        pairs_on_offer=_number(1, 8),
        max_bid_victory_points=_SMALL,
        commodities=list_of(_commodity),
    ),
    costs=_table(**dict.fromkeys(Costs._fields, _POSITIVE)),  # a free action could be repeated for ever
    palaver=_table(**dict.fromkeys(PalaverValues._fields, _POSITIVE)),
    scoring=_table(per_neutral=_number(-50, 0), heart=_SMALL, per_post=_SMALL, most_posts=_SMALL),
    supply=_table(
        traders_per_player=_POSITIVE,
        wholesalers_per_player=_number(0, 1),
        neutral_traders=_number(0, MAX_PIECES),
        trading_posts=_SMALL,
        commodity_tiles=_table(**dict.fromkeys(COMMODITIES, _SMALL)),
    ),
    reputation=_table(**dict.fromkeys(ReputationTrack._fields, _number(0, 20))),
    exchange=_table(**dict.fromkeys(ExchangeTrack._fields, _number(0, 20))),
    start=_stocks,
    action_markers=_table(
        recruit_traders=_POSITIVE,
        send_neutrals_traders=_POSITIVE,
        kinds=_kinds(function=read_function, points=_SMALL),
    ),
    palaver_stones=_table(kinds=_kinds(traders=_SMALL, influence=_SMALL)),
    bonus_markers=_table(kinds=_kinds(per=read_bonus_kind, points=_SMALL)),
    regions=map_file.read_regions,
)


def read_components(tables: Mapping[str, Any]) -> Components:
    """Raises `Error`, naming the place and the cause, for a set that can't be played with."""
    data = _FILE(tables)
    game, supply, regions = data["game"], data["supply"], map_file.regions_of(data["regions"])
    borders = {id: region.neighbours for id, region in regions.items()}
    with at("game: heart_region"):
        heart = typed.one_of(game["heart_region"], list(regions))
    components = Components(
        source=json.dumps(data),
        title=game["component_set"],
        target_score=game["target_score"],
        heart=heart,
        pairs_on_offer=game["pairs_on_offer"],
        max_bid_victory_points=game["max_bid_victory_points"],
        commodities=tuple(game["commodities"]),
        costs=Costs(**data["costs"]),
        palaver=PalaverValues(**data["palaver"]),
        scoring=ScoringValues(**data["scoring"]),
        supply=Supply(*(supply[key] for key in Supply._fields)),
        tiles=tuple(tile for tile, copies in supply["commodity_tiles"].items() for _ in range(copies)),
        reputation=ReputationTrack(**data["reputation"]),
        exchange=ExchangeTrack(**data["exchange"]),
        start=FrozenDict(
            {
                int(players): Stock(**stock | {key: tuple(stock[key]) for key in ("scores", "prices")})
                for players, stock in data["start"].items()
            }
        ),
        recruit_traders=data["action_markers"]["recruit_traders"],
        send_neutrals_traders=data["action_markers"]["send_neutrals_traders"],
        markers=_pieces(data, "action_markers", Marker, least=2),
        stones=_pieces(data, "palaver_stones", Stone, least=1),
        bonuses=_pieces(data, "bonus_markers", Bonus, least=0),
        regions=FrozenDict(regions),
        coasts=tuple(sorted(id for id, region in regions.items() if region.coast)),
        reach=FrozenDict(
            {id: map_file.within(borders, id, data["palaver"]["max_distance"]) for id in regions}
        ),
    )
    _check(components, range(game["min_players"], game["max_players"] + 1))
    return components


def _pieces(data: dict[str, Any], key: str, piece: Callable[..., T], least: int) -> tuple[T, ...]:
    kinds = sorted(tuple(kind.values()) for kind in data[key]["kinds"])
    with at(f"{key}: copies"):
        typed.whole_number(sum(copies for *_, copies in kinds), least, MAX_PIECES)
    return tuple(piece(*face) for *face, copies in kinds for _ in range(copies))


def _check(box: Components, sizes: range) -> None:
    """What is right on its own must also fit the rest."""
    sites = [region for region in box.regions.values() if region.commodity]
    if sorted(box.commodities) != sorted(COMMODITIES):
        with at("game: commodities"):
            raise Error(say("box.commodities", known=COMMODITIES))
    if not sizes or list(box.start) != list(sizes):
        with at("start"):
            raise Error(say("box.sizes", low=sizes.start, high=sizes.stop - 1))
    with at("reputation: start"):
        typed.whole_number(box.reputation.start, box.reputation.min, box.reputation.max)
    with at("exchange: africa_start"):
        typed.whole_number(box.exchange.africa_start, box.exchange.min, box.exchange.africa_max)
    _enough("commodity_tiles", len(sites), len(box.tiles))
    _enough(
        "trading_posts", sum(each.trading_post for each in box.regions.values()), box.supply.trading_posts
    )
    for players, stock in box.start.items():
        with at(f"start.{players}"):
            for key, length in (("scores", players), ("prices", len(COMMODITIES))):
                if len(getattr(stock, key)) != length:
                    raise Error(say("box.length", key=key, length=length))
            with at("prices"):
                for price in stock.prices:
                    typed.whole_number(price, box.exchange.min, box.exchange.max)
            _enough("traders_per_player", stock.traders, box.supply.traders_per_player)
            _enough("bonus_markers", players * stock.bonus_markers, len(box.bonuses))
            _enough("neutral_traders", len(sites) * stock.neutrals_per_site, box.supply.neutral_traders)
            taken = sum(site.coast for site in sites) if stock.neutrals_per_site else 0
            if len(box.coasts) - taken < players:
                raise Error(say("box.coasts", players=players, count=len(box.coasts) - taken))


def _enough(key: str, needed: int, there: int) -> None:
    if needed > there:
        raise Error(say("box.short", key=key, needed=needed, there=there))
