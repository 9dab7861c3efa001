"""The bot `standard`: it rates each option by rules of thumb, and says what spoke for the best."""

from collections.abc import Callable, Sequence
from typing import Any

from mcnb.core.frozen import shared
from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.games.imperial.bots.standard import investing, planning, tactics
from mcnb.games.imperial.bots.standard.rating import POINTS, Rating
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


def ratings(state: State, options: Sequence[Move]) -> list[float]:
    """The points of each of the decision's options, which must be all of them, in their order."""
    step = state.agenda[-1]
    return [*map(POINTS, _RATERS[step.kind](state, step, options))]


def favourites(state: State, options: Sequence[Move]) -> list[Move]:
    """The options among which it picks at random. It makes no text, so playouts can afford it."""
    step = state.agenda[-1]
    rated = _RATERS[step.kind](state, step, options)
    good, liked = max(map(POINTS, rated)) - CLOSE, []
    for place, rating in enumerate(rated):
        if rating[0] >= good:
            liked.append(options[place])
    return liked


def best_moves(view: View) -> dict[str, Text]:
    state, options = view.state, tuple(view.moves.values())
    step = state.agenda[-1]
    rated = _RATERS[step.kind](state, step, options)
    good, liked = max(map(POINTS, rated)) - CLOSE, {}
    for place, notation in enumerate(view.moves):
        points, reason, number = rated[place]
        if points >= good:
            liked[notation] = _reason(getattr(options[place], "nation", state.nation), reason, number)
    return liked


@shared
def _reason(nation: str, key: str, number: int) -> Text:
    return say(f"reason.{key}", number=number, adjective=words.adjective(nation))
