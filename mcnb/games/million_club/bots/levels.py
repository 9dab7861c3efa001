"""The levels. Those below `standard` overlook things, and those above it go by the fitted habits."""

from collections.abc import Mapping

from mcnb.core.game import View
from mcnb.core.levels import Level, Lookahead, best_by
from mcnb.core.text import Text, joined
from mcnb.games.million_club.bots.holdings import holding
from mcnb.games.million_club.bots.rater import Placement, Rater
from mcnb.games.million_club.bots.reasons import reason
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.words import say, word

_PLACING = ("place", "lobbyist")
_BUYING = ("colonies", "industries", "acquisition", "opportunity", "buy-contract")
# At face value, in points:
_CARDS = {"industries": 1.3, "colonies": 1.2}
_LEVEL, _INTRIGUE, _MILLION = 1.1, 0.9, 0.25
_PLAIN_INTRIGUES = ("expansion", "capital-increase", "racket", "capitalisation")  # the least liked first


class _WithoutPrivileges(Rater):
    def placement(self, disc: str, sector: str) -> Placement:
        return super().placement(disc, sector)[0], 0.0


def forgets_privileges(view: View) -> Mapping[str, Text]:
    rater, oversight = _WithoutPrivileges(view.state), say("level.privileges")
    return best_by(
        view, rater.rate, lambda move: joined(" ", oversight, reason(rater, move, view.spoken_names))
    )


def places_at_face_value(view: View) -> Mapping[str, Text]:
    """As if there were no other pawns, not even its own."""
    state, seat = view.state, view.state.agenda[-1].seat

    def rate(move: Move) -> float:
        if not isinstance(move, moves.Place | moves.Relocate):
            return 0.0
        if move.disc == "exchange":
            return _MILLION * int(state.net_gain(seat, state.margin(move.sector)))
        if move.disc == "lobby":
            return _LEVEL * (holding(state.industries[seat]).room[move.sector] > 0)
        if move.disc == "intrigue":
            return _INTRIGUE
        return _CARDS[move.disc] * bool(state.cash[seat] >= state.rules.card_cost(move.disc))

    def why(move: Move) -> Text:
        if isinstance(move, moves.Place | moves.Relocate) and rate(move) > 0:
            return say(f"level.face-value.{move.disc}", type=move.sector and word(move.sector))
        return say("level.face-value.nothing")

    return best_by(view, rate, why)


def forgets_bonuses(view: View) -> Mapping[str, Text]:
    def buys(move: Move) -> bool:
        return isinstance(move, moves.Buy)

    return best_by(view, buys, lambda move: say("level.any-card" if buys(move) else "level.no-card"))


def forgets_takeovers(view: View) -> Mapping[str, Text]:
    def declines(move: Move) -> bool:
        return not isinstance(move, moves.Takeover)

    return best_by(view, declines, lambda move: say("level.no-takeover" if declines(move) else "level.must"))


def picks_plain_intrigues(view: View) -> Mapping[str, Text]:
    def rate(move: moves.Pick) -> int:
        return _PLAIN_INTRIGUES.index(move.intrigue) if move.intrigue in _PLAIN_INTRIGUES else -1

    return best_by(
        view, rate, lambda move: say("level.intrigue" if rate(move) >= 0 else "level.any-intrigue")
    )


_4 = Level()
_3 = _4.but(dict.fromkeys(_PLACING, forgets_privileges))
_2 = _3.but(dict.fromkeys(_PLACING, places_at_face_value) | dict.fromkeys(_BUYING, forgets_bonuses))
_1 = _2.but({"takeover": forgets_takeovers, "intrigue": picks_plain_intrigues})
_5 = _4.but({"place": "veteran"})
_6 = Level(usual="veteran")
_7 = _6.but({"place": Lookahead(options=3, deals=8)})
LEVELS = (_1, _2, _3, _4, _5, _6, _7)
