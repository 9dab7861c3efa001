"""The [[regions]] of a components file."""

import math
import re
from collections.abc import Mapping
from typing import Any

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.names import checked_names
from mcnb.core.text import LANGUAGES, Text
from mcnb.games.heart_of_africa.engine.components import COMMODITIES, Region
from mcnb.games.heart_of_africa.engine.words import say, spellings

MAX_REGIONS = 60

_KEYS = ("id", "name", "name_de", "coast", "commodity", "trading_post", "lon", "lat", "neighbours")
_NAME = {lang: f"{{{lang}}}" for lang in LANGUAGES}


def read_regions(value: object) -> list[dict[str, Any]]:
    """The tables in one spelling. Raises `Error` unless they make a map."""
    entries = typed.listing(value)
    if not 1 <= len(entries) <= MAX_REGIONS:
        raise Error(say("map.size", count=len(entries), limit=MAX_REGIONS))
    tables: dict[str, dict[str, Any]] = {}
    for number, entry in enumerate(entries, start=1):
        with at(say("entry", number=number)):
            table = typed.table(entry, _KEYS, required=("id", "neighbours"))
            id = _read_id(table["id"])
            if id in tables:
                raise Error(say("map.twice", id=quoted(id)))
            tables[id] = table
    regions = {}
    for id, table in tables.items():
        with at(id):
            regions[id] = _read_region(id, table, list(tables))

    _check_names(list(regions.values()))
    _check_borders({id: region["neighbours"] for id, region in regions.items()})
    placed = ["lon" in region and "lat" in region for region in regions.values()]
    if not all(placed) and any("lon" in region or "lat" in region for region in regions.values()):
        raise Error(say("map.unplaced", id=quoted(list(regions)[placed.index(False)])))
    return list(regions.values())


def _read_id(value: object) -> str:
    id = typed.fold(str(value))
    if not re.fullmatch(r"[\w-]{1,40}", id):
        raise Error(say("map.id", id=quoted(value)))
    return id


def _read_region(id: str, table: Mapping[str, Any], ids: list[str]) -> dict[str, Any]:
    region = {"id": id, "name": id, "coast": False, "commodity": "none", "trading_post": False}
    for key in _KEYS[1:]:
        if key in table:
            with at(key):
                region[key] = _read_value(key, table[key], ids)
    return region


def _read_value(key: str, value: object, ids: list[str]) -> Any:
    match key:
        case "name" | "name_de":
            return checked_names([value])[0]
        case "coast" | "trading_post":
            return typed.flag(value)
        case "commodity":
            return typed.one_of(value, {"none": "none", **spellings(COMMODITIES)})
        case "neighbours":
            return sorted({typed.one_of(each, ids) for each in typed.listing(value)[: MAX_REGIONS + 1]})
    text = str(value).strip().replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,3}(\.\d{1,20})?", text):
        raise Error(say("map.degrees", value=quoted(value)))
    return round(float(text), 3)


def _check_names(regions: list[dict[str, Any]]) -> None:
    """A move may name a region in either language, so no spelling may stand for two."""
    ids = {region["id"]: region["id"] for region in regions}
    for region in regions:
        for name in (region["name"], region.get("name_de", region["name"])):
            if ids.setdefault(typed.fold(name), region["id"]) != region["id"]:
                raise Error(say("map.same-name", name=quoted(name)))


def _check_borders(borders: Mapping[str, list[str]]) -> None:
    for id, neighbours in borders.items():
        if id in neighbours:
            raise Error(say("map.own-neighbour", id=quoted(id)))
        for other in neighbours:
            if id not in borders[other]:
                raise Error(say("map.one-way", id=quoted(id), other=quoted(other)))
    first = next(iter(borders))
    if cut_off := [id for id in borders if id not in (first, *within(borders, first, len(borders)))]:
        raise Error(say("map.cut-off", id=quoted(cut_off[0]), other=quoted(first)))


def within(borders: Mapping[str, Any], origin: str, distance: int) -> tuple[str, ...]:
    """The other regions that are at most so many borders away."""
    found = edge = {origin}
    for _ in range(distance):
        edge = {neighbour for id in edge for neighbour in borders[id]} - found
        found = found | edge
    return tuple(sorted(found - {origin}))


def regions_of(tables: list[dict[str, Any]]) -> dict[str, Region]:
    """The map of checked tables. Regions without a place of their own stand in a ring."""
    regions = {}
    for index, table in enumerate(tables):
        angle = math.tau * index / len(tables)
        regions[table["id"]] = Region(
            table["id"],
            Text(_NAME, {lang: table.get(f"name_{lang}", table["name"]) for lang in LANGUAGES}),
            table["coast"],
            "" if table["commodity"] == "none" else table["commodity"],
            table["trading_post"],
            table.get("lon", 17 + 30 * math.sin(angle)),
            table.get("lat", 30 * math.cos(angle)),
            tuple(table["neighbours"]),
        )
    return regions
