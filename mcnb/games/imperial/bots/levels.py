"""The levels. Those below `standard` overlook things, and those above it look ahead."""

from collections.abc import Mapping

from mcnb.core.game import View
from mcnb.core.levels import Level, Lookahead, best_by, standard_among
from mcnb.core.text import Text
from mcnb.games.imperial.engine.components import INTEREST
from mcnb.games.imperial.engine.moves import PASS, Buy, Move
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
    return standard_among(
        view,
        lambda move: (
            state.marker[nation] == OFF_RONDEL or rondel.steps_to(state, nation, move.space) <= _NEAR
        ),
        say("level.near", number=_NEAR),
    )


def invests_at_todays_factors(view: View) -> Mapping[str, Text]:
    def gain(move: Move) -> float:
        if not isinstance(move, Buy):
            return 0 if move == PASS else -1
        return int(INTEREST[move.price] * (view.state.factor(move.nation) + _PAYOUTS) - move.price)

    return best_by(view, gain, lambda move: _bond(move, "today"))


def buys_most_interest(view: View) -> Mapping[str, Text]:
    def interest(move: Move) -> float:
        return INTEREST[move.price] if isinstance(move, Buy) else move == PASS and 0.5

    return best_by(view, interest, lambda move: _bond(move, "interest"))


def buys_small_bonds(view: View) -> Mapping[str, Text]:
    def rate(move: Move) -> float:
        return INTEREST[move.price] / move.price if isinstance(move, Buy) else move == PASS and 0.01

    return best_by(view, rate, lambda move: _bond(move, "rate"))


def _bond(move: Move, why: str) -> Text:
    return say(f"level.bond.{why}" if isinstance(move, Buy) else "level.bond.none")


def forgets_fleets(view: View) -> Mapping[str, Text]:
    if PASS not in view.moves.values():
        return standard_among(view, bool, say("level.fleets"))
    return best_by(view, PASS.__eq__, lambda move: say("level.fleets"))


_5 = Level()
_4 = _5.but({"rondel": never_pays_for_steps, "invest": invests_at_todays_factors})
_3 = _4.but({"rondel": sees_near_spaces, "invest": buys_most_interest})
_2 = _3.but({"invest": buys_small_bonds})
_1 = _2.but({"fleets": forgets_fleets})
_6 = _5.but({"rondel": Lookahead(options=2, deals=1)})
_7 = _5.but({"rondel": Lookahead(options=3, deals=1), "invest": Lookahead(options=5, deals=1)})
LEVELS = (_1, _2, _3, _4, _5, _6, _7)
