"""The game's wording, and its names for nations, regions and pieces in both languages."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from mcnb.core.payments import BANK, Account
from mcnb.core.text import LANGUAGES, Catalog, Text, joined
from mcnb.games.imperial.engine.components import RONDEL, Unit
from mcnb.games.imperial.engine.world import PORTS

say = Catalog(*sorted(Path(__file__).parents[1].glob("texts/*.toml")))

Names = Sequence[Text]


@cache
def word(id: str) -> Text:
    """The name of a nation, region, canal, action or kind of unit."""
    return say(f"word.{id}")


@cache
def adjective(nation: str) -> Text:
    """As in "the Russian fleet" and "die russische Flotte"."""
    return say(f"adjective.{nation}")


@cache
def the(nation: str) -> Text:
    """A nation as the object of a sentence: "Russia", "the USA"."""
    return say(f"the.{nation}") if f"the.{nation}" in say.templates else word(nation)


@cache
def where(region: str) -> Text:
    """As in "in Moscow" and "in the North Atlantic"."""
    return _with_preposition("in", region)


@cache
def whither(region: str) -> Text:
    """As in "to Moscow" and "to the North Atlantic"."""
    return _with_preposition("to", region)


def _with_preposition(key: str, region: str) -> Text:
    return say(f"{key}.{region}" if f"{key}.{region}" in say.templates else key, region=word(region))


def space(index: int) -> Text:
    """A space of the rondel. The two Productions and the two Maneuvers are numbered from Investor."""
    action = RONDEL[index]
    if RONDEL.count(action) == 1:
        return word(action)
    return say("space", action=word(action), number=RONDEL[: index + 1].count(action))


def unit(piece: Unit) -> Text:
    """As in "Russian fleet" and "hostile Russian army", to follow "the" or "die"."""
    key = "unit.hostile" if piece.hostile else "unit.friendly" if piece.is_abroad else "unit"
    return say(key, adjective=adjective(piece.nation), kind=word(piece.kind))


def unit_in(piece: Unit) -> Text:
    return say("unit-in", unit=unit(piece), where=where(piece.region))


def factory(province: str) -> Text:
    """The type of factory that a home province takes."""
    return word("shipyard" if province in PORTS else "armaments")


def bond(nation: str, price: int) -> Text:
    return say("bond", nation=word(nation), price=price)


def path(regions: Iterable[str]) -> Text:
    return joined(" → ", *map(word, regions))


def account(holder: Account, names: Names) -> Text:
    """A payer or payee."""
    if isinstance(holder, int):
        return names[holder]
    return say("bank") if holder == BANK else say("treasury", adjective=adjective(holder))


def by_name(numbers: Sequence[int], names: Names) -> list[Text]:
    """Each name with its number, for those that have one."""
    pairs = zip(names, numbers, strict=True)
    return [say("name-number", name=name, number=number) for name, number in pairs if number]


def interest_shares(got: Sequence[int], due: Sequence[int], names: Names) -> list[Text]:
    """What each creditor gets, as in "Ben 3" or "Ann 2 of 5"."""
    return [
        say("event.interest.share" if paid == owed else "event.interest.part", name=name, paid=paid, due=owed)
        for name, paid, owed in zip(names, got, due, strict=True)
        if owed
    ]


@cache
def spellings(ids: tuple[str, ...]) -> dict[str, str]:
    """The id for each way in which people may type it."""
    return {spelling: id for id in ids for spelling in (id, *(word(id).text(lang) for lang in LANGUAGES))}
