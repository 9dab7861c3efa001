"""The levels. Those below `standard` overlook things, and those above it look ahead."""

from collections.abc import Callable, Mapping

from mcnb.core.bots import liked_by
from mcnb.core.game import View
from mcnb.core.levels import Level, Lookahead, best_by, standard_among
from mcnb.core.text import Text
from mcnb.games.imperial.engine.components import INTEREST
from mcnb.games.imperial.engine.moves import PASS, Buy, Rondel
from mcnb.games.imperial.engine.rules import rondel
from mcnb.games.imperial.engine.state import OFF_RONDEL
from mcnb.games.imperial.engine.words import say

_PAYOUTS = 3  # of interest, that it hopes for however late it is
_NEAR = 2  # spaces


def never_pays_for_steps(view: View) -> Mapping[str, Text]:
    state = view.state
    return standard_among(
        view, lambda move: not rondel.fee(state, state.nation, move.space), say("level.free")
    )


def sees_near_spaces(view: View) -> Mapping[str, Text]:
    state, nation = view.state, view.state.nation

    def is_near(move: Rondel) -> bool:
        return state.marker[nation] == OFF_RONDEL or rondel.steps_to(state, nation, move.space) <= _NEAR

    return standard_among(view, is_near, say("level.near", number=_NEAR))


def invests_at_todays_factors(view: View) -> Mapping[str, Text]:
    def gain(bond: Buy) -> float:
        return int(INTEREST[bond.price] * (view.state.factor(bond.nation) + _PAYOUTS) - bond.price)

    return _best_new_bonds(view, gain, "today")


def buys_most_interest(view: View) -> Mapping[str, Text]:
    return _best_new_bonds(view, lambda bond: INTEREST[bond.price], "interest")


def buys_small_bonds(view: View) -> Mapping[str, Text]:
    return _best_new_bonds(view, lambda bond: INTEREST[bond.price] / bond.price, "rate")


def _best_new_bonds(view: View, worth: Callable[[Buy], float], why: str) -> Mapping[str, Text]:
    """It never thinks of an upgrade, and keeps its cash if no bond is worth anything."""
    if PASS not in view.moves.values():  # an own rule makes it invest
        return liked_by("standard", view)
    return best_by(
        view,
        lambda move: worth(move) if isinstance(move, Buy) else 0 if move == PASS else -1,
        lambda move: say(f"level.bond.{'none' if move == PASS else why}"),
    )


_5 = Level()
_4 = _5.but({"invest": invests_at_todays_factors})
_3 = _4.but({"rondel": never_pays_for_steps, "invest": buys_most_interest})
_2 = _3.but({"rondel": sees_near_spaces})
_1 = _2.but({"invest": buys_small_bonds})
_6 = _5.but({"rondel": Lookahead(options=2, deals=1)})
_7 = _6.but({"invest": Lookahead(options=4, deals=1)})
LEVELS = (_1, _2, _3, _4, _5, _6, _7)
