"""The levels. Those below `standard` overlook things, and those above it look ahead."""

from collections.abc import Mapping

from mcnb.core.bots import Strategy, liked_by
from mcnb.core.game import View
from mcnb.core.levels import Level, Lookahead, best_by
from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine import scoring
from mcnb.games.heart_of_africa.engine.moves import DONE, PASS, Bid, FaceNeutrals, TakePoints
from mcnb.games.heart_of_africa.engine.words import say


def lands_on_the_best_coast(view: View) -> Mapping[str, Text]:
    points = scoring.region_points(view.state)
    return best_by(view, lambda move: points[move.region], lambda move: say("level.coast"))


def forgets_the_neutrals(view: View) -> Mapping[str, Text]:
    """`standard` turns to them last, so it has nothing else left to do by then."""
    liked = liked_by("standard", view)
    if DONE in view.moves.values() and all(isinstance(view.moves[each], FaceNeutrals) for each in liked):
        return best_by(view, lambda move: move == DONE, lambda move: say("level.neutrals"))
    return liked


def bidding(share: float, why: str) -> Strategy:
    """So much of its influence, whatever the turn is worth."""

    def best_moves(view: View) -> Mapping[str, Text]:
        most = share * view.state.influence[view.seat]
        bids = [text for text, move in view.moves.items() if isinstance(move, Bid) and move.amount <= most]
        return {bids[-1]: say(f"level.{why}.bid")} if bids else _passing(view, f"level.{why}.pass")

    return best_moves


def forgets_the_functions(view: View) -> Mapping[str, Text]:
    points = [notation for notation, move in view.moves.items() if isinstance(move, TakePoints)]
    return dict.fromkeys(points, say("level.functions")) or liked_by("standard", view)


def forgets_the_bonuses(view: View) -> Mapping[str, Text]:
    """The reason doesn't tell whether it has any."""
    return _passing(view, "level.bonuses")


def _passing(view: View, why: str) -> Mapping[str, Text]:
    """Unless an own rule forbids it."""
    passes = [notation for notation, move in view.moves.items() if move == PASS]
    return dict.fromkeys(passes, say(why)) or liked_by("standard", view)


def _is_near_the_end(view: View) -> bool:
    """In the last quarter of the way to the target, or of a limited number of rounds."""
    state, last = view.state, view.last_round
    return 4 * max(state.points) >= 3 * state.rules.target or bool(last and 4 * state.round > 3 * last)


_5 = Level()
_4 = _5.but({"palaver": forgets_the_neutrals})
_3 = _4.but({"start": lands_on_the_best_coast, "action": forgets_the_functions, "bonus": forgets_the_bonuses})
_2 = _3.but({"bid": bidding(0.5, "half")})
_1 = _2.but({"bid": bidding(1, "all")})
_6 = Level({"bid": Lookahead(options=2, deals=2)}, when=_is_near_the_end)
_7 = Level({"bid": Lookahead(options=3, deals=2)})
LEVELS = (_1, _2, _3, _4, _5, _6, _7)
