"""The bot `standard`: it rates each option by rules of thumb, and says what spoke for the best."""

from collections.abc import Sequence

from mcnb.core.bots import Reasons
from mcnb.core.game import View
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.bots.reasons import reason


def best_moves(view: View) -> Reasons:
    rater, moves = Rater(view.state), view.moves
    liked = best([*moves], rater.ratings(moves.values()))
    return Reasons(liked, lambda text: reason(rater, moves[text], view.spoken_names))


def best(moves: Sequence[str], points: Sequence[float]) -> list[str]:
    least, liked = max(points) - 1e-9, []
    for number, each in enumerate(points):
        if each > least:
            liked.append(moves[number])
    return liked
