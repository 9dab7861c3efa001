"""The game's wording, and its names for cards and places in both languages."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from mcnb.core.events import HIDDEN
from mcnb.core.text import LANGUAGES, Catalog, Text
from mcnb.games.million_club.engine.components import Industry
from mcnb.games.million_club.engine.state import State

say = Catalog(*sorted(Path(__file__).parents[1].glob("texts/*.toml")))

Names = Sequence[Text]


@cache
def word(id: str) -> Text:
    """The name of a type, region, intrigue or disc."""
    return say(f"word.{id}")


def industry(card: Industry) -> Text:
    key = "industry.increased" if card.increases else "industry"
    return say(key, type=word(card.type), level=card.level, value=card.value)


def cash(state: State, seat: int) -> int | str:
    """The amount, or the range of a guess."""
    least, most = state.cash_bounds(seat)
    return least if least == most else f"{least}–{most}"


def place(disc: str, sector: str) -> Text:
    return say("sector", disc=word(disc), sector=word(sector)) if sector else word(disc)


def cards(ids: Sequence[str]) -> list[Text]:
    """The known cards by name, equal ones counted: "Asia ×2", "India"."""
    return [
        word(id) if ids.count(id) == 1 else say("times", what=word(id), count=ids.count(id))
        for id in dict.fromkeys(ids)
        if id != HIDDEN
    ]


def spellings(ids: Iterable[str]) -> dict[str, str]:
    """The id for each way in which people may type it."""
    return {spelling: id for id in ids for spelling in (id, *(word(id).text(lang) for lang in LANGUAGES))}
