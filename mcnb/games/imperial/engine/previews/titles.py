"""Moves in words."""

from collections.abc import Sequence

from mcnb.core.text import Text
from mcnb.games.imperial.engine import moves, words
from mcnb.games.imperial.engine.moves import Move
from mcnb.games.imperial.engine.words import say, where, whither, word


def title(move: Move, names: Sequence[Text] = ()) -> Text:
    """A move in words, legal or not."""
    key = f"move.{move.verb}"
    match move:
        case moves.Rondel(space):
            return words.space(space)
        case moves.Produce(""):
            return say("move.produce.all")
        case moves.Build(region) | moves.Produce(region) | moves.Destroy(region) | moves.Flag(region):
            return say(key, where=where(region))
        case moves.Import(kind, province):
            return say(key, kind=word(kind), where=where(province))
        case moves.Pick(kind, region, hostile):
            return say(f"{key}.{'hostile' if hostile else kind}", where=where(region))
        case moves.Go(region):
            return say(key, whither=whither(region))
        case moves.Via(seas):
            return say(key, seas=words.path(seas))
        case moves.Declare(hostile):
            return say(f"{key}.{'hostile' if hostile else 'friendly'}")
        case moves.Attack(nation, kind, hostile):
            return say(f"{key}.{'hostile' if hostile else kind}", adjective=words.adjective(nation))
        case moves.Fight(kind, hostile):
            return say(f"{key}.{'hostile' if hostile else kind}")
        case moves.Sacrifice(hostile, moved):
            return say(f"{key}.{'moved' if moved else 'unmoved'}.{'hostile' if hostile else 'friendly'}")
        case moves.Buy(nation, price):
            return say(key, bond=words.bond(nation, price))
        case moves.Upgrade(nation, returned, price):
            return say(key, bond=words.bond(nation, returned), price=price)
    return say(key)
