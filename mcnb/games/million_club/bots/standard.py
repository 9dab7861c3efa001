"""The bot `standard`: it rates each option by rules of thumb, and says what spoke for the best."""

from collections.abc import Iterable, Sequence
from itertools import compress

from mcnb.core.bots import Reasons
from mcnb.core.game import View
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.bots.reasons import reason


def best_moves(view: View) -> Reasons:
    rater, moves = Rater(view.state), view.moves
    liked = best(moves, list(map(rater.rate, moves.values())))
    return Reasons(liked, lambda text: reason(rater, moves[text], view.spoken_names))


def best(moves: Iterable[str], points: Sequence[float]) -> list[str]:
    least = max(points) - 1e-9
    return list(compress(moves, map(least.__lt__, points)))
