"""The bot `standard`: it rates each option by rules of thumb, and says what spoke for the best."""

from collections.abc import Callable, Sequence
from typing import Any

from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.games.imperial.bots.standard import investing, planning, tactics
from mcnb.games.imperial.bots.standard.rating import Rating
from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.moves import Move
from mcnb.games.imperial.engine.state import State, Step
from mcnb.games.imperial.engine.words import say

CLOSE = 0.04  # options within so many points of the best are as good, and the bot's seed picks one

_RATERS: dict[str, Callable[[State, Step, Any], list[Rating]]] = {
    "draft": investing.draft,
    "rondel": planning.space,
    "forced-stop": investing.forced_stop,
    "factory": planning.site,
    "production": planning.product,
    "import": planning.purchase,
    "fleets": tactics.pick,
    "armies": tactics.pick,
    "destination": tactics.destination,
    "route": tactics.route,
    "canal": tactics.canal,
    "stance": tactics.stance,
    "battle": tactics.battle,
    "defence": tactics.battle,
    "sacrifice": tactics.sacrifice,
    "flag": tactics.flag,
    "invest": investing.invest,
}


def ratings(state: State, options: Sequence[Move]) -> list[Rating]:
    """One for each of the decision's options, which must be all of them, in their order."""
    step = state.agenda[-1]
    return _RATERS[step.kind](state, step, options)


def choose(state: State, options: Sequence[Move]) -> Move:
    """The first of the best options. It makes no text, so playouts can afford it."""
    points = [rating.points for rating in ratings(state, options)]
    return options[points.index(max(points))]


def best_moves(view: View) -> dict[str, Text]:
    state, options = view.state, tuple(view.moves.values())
    rated = ratings(state, options)
    best = max(rated).points
    return {
        text: _reason(state, move, rating)
        for text, move, rating in zip(view.moves, options, rated, strict=True)
        if rating.points >= best - CLOSE
    }


def _reason(state: State, move: Move, rating: Rating) -> Text:
    nation = getattr(move, "nation", state.nation)
    return say(f"reason.{rating.reason}", number=rating.number, adjective=words.adjective(nation))
