"""What a move would bring. The numbers come from the functions that the rules themselves use."""

from mcnb.core.explanations import Preview
from mcnb.games.imperial.engine import moves, prompts
from mcnb.games.imperial.engine.moves import Move
from mcnb.games.imperial.engine.previews import bonds, maneuver, rondel
from mcnb.games.imperial.engine.previews.outlook import Outlook
from mcnb.games.imperial.engine.previews.titles import title
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import Names, say

__all__ = ["preview", "title"]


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
