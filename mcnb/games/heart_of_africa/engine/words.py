"""The game's wording, and its names for pieces and places in both languages."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from mcnb.core.text import LANGUAGES, Catalog, Text
from mcnb.games.heart_of_africa.engine.components import (
    FACE_DOWN,
    PLAIN,
    Bonus,
    Components,
    Marker,
    Pair,
    Stake,
    Stone,
)

say = Catalog(*sorted(Path(__file__).parents[1].glob("texts/*.toml")))

Names = Sequence[Text]


@cache
def word(id: str) -> Text:
    """The name of a commodity, the Africa marker, a function or what a bonus marker counts."""
    return say(f"word.{id}")


def marker(face: Marker) -> Text:
    key = "marker.plain" if face.function == PLAIN else "marker"
    return say(key, function=word(face.function), points=face.points)


def bonus(face: Bonus) -> Text:
    if face == FACE_DOWN:
        return say("bonus.face-down")
    return say(f"bonus.{face.per}", points=face.points)


def stone(face: Stone) -> Text:
    key = ("free", "traders", "influence", "both")[bool(face.traders) + 2 * bool(face.influence)]
    return say(f"stone.{key}", traders=face.traders, influence=face.influence)


def pair(markers: Pair) -> Text:
    return say("pair", first=marker(markers[0]), second=marker(markers[1]))


def traders(count: int, owner: int, names: Names) -> Text:
    """As the object of a sentence. An `owner` who is no seat stands for the neutrals."""
    return say("traders.of", count=count, name=names[owner]) if owner >= 0 else say("neutrals", count=count)


def stake(staked: Stake) -> list[Text]:
    return [
        *([say("influence", amount=staked.influence)] if staked.influence else []),
        *(say("marker.kept", function=word(function)) for function in staked.markers),
        *(say("bonus.named", bonus=bonus(face)) for face in staked.bonuses),
    ]


def effect(function: str, components: Components) -> Text:
    """What a marker's function does, in one sentence."""
    return say(
        f"effect.{function}", recruits=components.recruit_traders, neutrals=components.send_neutrals_traders
    )


def by_name(amounts: Sequence[int], names: Names) -> list[Text]:
    """Each amount that isn't 0, with whose it is."""
    return [say("name-number", name=name, number=n) for name, n in zip(names, amounts, strict=True) if n]


@cache
def spellings(ids: tuple[str, ...]) -> Mapping[str, str]:
    """The id for each way in which people may type it."""
    return {spelling: id for id in ids for spelling in (id, *(word(id).text(lang) for lang in LANGUAGES))}


def region_spellings(components: Components) -> dict[str, str]:
    regions = components.regions
    names = {each.name.text(lang): id for id, each in regions.items() for lang in LANGUAGES}
    return {id: id for id in regions} | {name: id for name, id in names.items() if name not in regions}
