"""A player's score with the arithmetic of each part."""

from mcnb.core.explanations import Working
from mcnb.core.text import Text
from mcnb.games.imperial.engine import scoring
from mcnb.games.imperial.engine.components import INTEREST, NATIONS
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import adjective, say


def workings(state: State, seat: int) -> list[Working]:
    """The cash, then the bonds of each nation in its order."""
    parts = scoring.parts(state, seat)
    told = {
        "cash": (say("part.cash"), say("working.cash", cash=parts["cash"])),
        **{n: (say("part.bonds", adjective=adjective(n)), _bonds(state, seat, n)) for n in NATIONS},
    }
    return [Working(label, "IM-11.2", parts[part], parts[part], why) for part, (label, why) in told.items()]


def _bonds(state: State, seat: int, nation: str) -> Text:
    interest, factor = [INTEREST[price] for price in state.held(seat, nation)], state.factor(nation)
    if not interest:
        return say("working.no-bonds")
    key = "working.bonds" if len(interest) > 1 else "working.bond"
    return say(key, interest=interest, factor=factor, points=sum(interest) * factor)
