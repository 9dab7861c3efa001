"""What a move would bring. The numbers come from the functions that the rules themselves use."""

from collections.abc import Sequence

from mcnb.core.explanations import Preview
from mcnb.core.text import Text
from mcnb.games.imperial.engine import moves, prompts, words
from mcnb.games.imperial.engine.moves import Move
from mcnb.games.imperial.engine.previews import bonds, maneuver, rondel
from mcnb.games.imperial.engine.previews.outlook import Outlook
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import Names, say, where, whither, word

__all__ = ["preview", "title"]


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


def preview(state: State, move: Move, names: Names) -> Preview:
    """For one of the options of the decision at hand. Its first line says the most."""
    lines, rule, caution = _outlook(state, move, names)
    return Preview(title(move), lines, rule or prompts.rule(state), caution)


def _outlook(state: State, move: Move, names: Names) -> Outlook:
    step = state.agenda[-1]
    match move:
        case moves.Rondel(space):
            return rondel.advance(state, space, names)
        case moves.Stop():
            return rondel.stop(state, step.number, names)
        case moves.Build(province, gift):
            return rondel.build(state, province, gift)
        case moves.Produce(province):
            return rondel.produce((province,) if province else step.regions)
        case moves.Import(kind, _, gift):
            return rondel.import_unit(state, kind, gift)
        case moves.Buy() | moves.Upgrade():
            return bonds.invest(state, step.seat, move, names)
        case moves.Pass() if step.kind == "armies":
            return maneuver.flag_step(state)
        case moves.Pass():
            return Outlook([say(f"preview.pass.{step.kind}")])
    return maneuver.order(state, move, names)
