"""The levels. Those below `standard` overlook things, and those above it go by the fitted habits."""

from collections.abc import Collection, Mapping

from mcnb.core.bots import Strategy
from mcnb.core.game import View
from mcnb.core.levels import Level, Lookahead, best_by
from mcnb.core.text import Text, joined
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.bots.reasons import reason
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.components import DISCS
from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.words import say

_PLACING = ("place", "lobbyist")
_BUYING = ("colonies", "industries", "acquisition", "opportunity", "buy-contract")
_DRAFTS = ("intrigue", "colonies", "industries")
_PLAIN_INTRIGUES = ("expansion", "capital-increase", "racket", "capitalisation")  # the least liked first


def forgetting_privileges(discs: Collection[str], oversight: str) -> Strategy:
    def best_moves(view: View) -> Mapping[str, Text]:
        rater, names = Rater(view.state, discs), view.spoken_names
        return best_by(view, rater.rate, lambda move: joined(" ", say(oversight), reason(rater, move, names)))

    return best_moves


def forgets_bonuses(view: View) -> Mapping[str, Text]:
    def buys(move: Move) -> bool:
        return isinstance(move, moves.Buy)

    return best_by(view, buys, lambda move: say("level.any-card" if buys(move) else "level.no-card"))


def picks_plain_intrigues(view: View) -> Mapping[str, Text]:
    def rate(move: moves.Pick) -> int:
        return _PLAIN_INTRIGUES.index(move.intrigue) if move.intrigue in _PLAIN_INTRIGUES else -1

    return best_by(
        view, rate, lambda move: say("level.intrigue" if rate(move) >= 0 else "level.any-intrigue")
    )


def _places_first_pawn(view: View) -> bool:
    return list(view.state.unplaced_pawns()).count(view.seat) > 1


_4 = Level()
_3 = _4.but(dict.fromkeys(_PLACING, forgetting_privileges(_DRAFTS, "level.privileges.drafts")))
_2 = _3.but(
    {
        **dict.fromkeys(_PLACING, forgetting_privileges((*_DRAFTS, "lobby"), "level.privileges.most")),
        **dict.fromkeys(_BUYING, forgets_bonuses),
        "intrigue": picks_plain_intrigues,
    }
)
_1 = _2.but(dict.fromkeys(_PLACING, forgetting_privileges(DISCS, "level.privileges.all")))
_5 = Level({"place": "standard"}, usual="veteran", when=_places_first_pawn)
_6 = Level(usual="veteran")
_7 = _6.but({"place": Lookahead(options=4, deals=8), "lobbyist": Lookahead(options=3, deals=4)})
LEVELS = (_1, _2, _3, _4, _5, _6, _7)
