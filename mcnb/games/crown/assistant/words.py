"""The Crown's wording."""

from pathlib import Path

from mcnb.core.text import Catalog, Text, joined
from mcnb.games.crown.assistant.terms import PLAYERS, YOU

say = Catalog(*sorted(Path(__file__).parents[1].glob("texts/*.toml")))


def word(name: str, players: int = 1) -> Text:
    """What a term is called. With two players, nobody is just "you"."""
    if name.lstrip("+-").isdecimal():
        return say("word.number", number=name.replace("-", "−"))
    return say(f"word.{name}.two" if players == 2 and f"word.{name}.two" in say.templates else f"word.{name}")


def term(name: str, value: str, players: int = 1) -> Text:
    """A place or an option of the fact or the choice `name`, which may have its own word for it."""
    if name == "sequence":
        return joined(" → ", *(say(f"term.sequence.{letter}") for letter in value))
    if f"term.{name}.{value}" in say.templates:
        return say(f"term.{name}.{value}")
    if value.isdecimal() and f"term.{name}.number" in say.templates:
        return say(f"term.{name}.number", number=int(value))
    return word(value, players)


def piece(kind: str, owner: str, players: int) -> Text:
    """Such as "your ship", as the object of a sentence."""
    if owner in PLAYERS and (players == 2 or owner != YOU):
        return say(f"piece.{kind}.player", name=word(owner, players))
    return say(f"piece.{kind}.{owner}")
