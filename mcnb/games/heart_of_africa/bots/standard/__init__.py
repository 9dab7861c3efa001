"""The bot `standard`: rules of thumb that read only what the seat to move can see.

`favourites` works on a bare state, masked or not, and is quick enough for playouts. The weights in
these modules come from self-play, in which thrift wins: influence does more in bids than in actions.
"""

from collections.abc import Callable, Sequence
from typing import Any

from mcnb.core.bots import Reasons
from mcnb.core.game import View
from mcnb.games.heart_of_africa.bots.standard import acting, aiming, bidding, palavering
from mcnb.games.heart_of_africa.bots.standard.reasons import reason
from mcnb.games.heart_of_africa.engine.moves import Move
from mcnb.games.heart_of_africa.engine.rules import DECISIONS
from mcnb.games.heart_of_africa.engine.state import State, Step

_POLICIES: dict[str, Callable[[State, Step, Any], Sequence[Move]]] = {
    "start": aiming.landing,
    "bid": bidding.bid,
    "neutral": aiming.nuisance,
    "action": acting.action,
    "build-post": aiming.stronghold,
    "wholesaler": aiming.stronghold,
    "lower-reputation": aiming.leader,
    "send-neutrals": aiming.nuisance,
    "move-neutral": aiming.neutral_to_move,
    "neutral-to": aiming.nuisance,
    "recruit": aiming.stronghold,
    "shift-price": aiming.shift,
    "palaver": palavering.next_palaver,
    "stake-influence": palavering.stake_influence,
    "stake-marker": palavering.stake_marker,
    "stake-bonus": palavering.stake_marker,
    "stake-retreat": palavering.stand_or_retreat,
    "send": aiming.destination,
    "reputation": palavering.reputation,
    "stone": palavering.answer_stone,
    "bonus": bidding.bonus,
}


def favourites(state: State, options: Sequence[Move]) -> Sequence[Move]:
    """The options among which it picks at random: those it likes best, or the first if they are forbidden."""
    step = state.agenda[-1]
    liked = _POLICIES[step.kind](state, step, options)
    return [move for move in liked if move in options] or options[:1] if state.rules.own else liked


def _among_its_options(kind: str) -> Callable[[State, Step], Sequence[Move]]:
    (list_options, _), policy = DECISIONS[kind], _POLICIES[kind]

    def liked(state: State, step: Step) -> Sequence[Move]:
        options = list_options(state, step)
        return policy(state, step, options) if len(options) > 1 else options

    return liked


# By kind: the `favourites` of a decision that may be forced. Four policies need options only under own rules.
FAVOURITES: dict[str, Callable[[State, Step], Sequence[Move]]] = {
    **{kind: _among_its_options(kind) for kind in _POLICIES},
    "bid": bidding.bid,
    "action": acting.action,
    "stake-influence": palavering.stake_influence,
    "bonus": bidding.bonus,
}


def best_moves(view: View) -> Reasons:
    """The strategy."""
    state, options, write = view.state, tuple(view.moves.values()), view.engine.write_move
    step, best = state.agenda[-1], favourites(state, options)
    is_liked = not state.rules.own or best[0] in _POLICIES[step.kind](state, step, options)
    moves = {write(move, view.names): move for move in best}
    return Reasons([*moves], lambda notation: reason(state, moves[notation], is_liked))
