"""The bot `standard`: it rates each option by rules of thumb, and says what spoke for the best."""

from collections.abc import Sequence

from mcnb.core.bots import Reasons
from mcnb.core.game import View
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.bots.reasons import reason

# The decisions in which it doesn't matter where the rivals' colonies lie.
_NEED_NO_MEMORY = frozenset(
    [
        "rotation",
        "expansion",
        "intrigue",
        "capital-increase",
        "unfair-competition",
        "lower",
        "dumping",
        "takeover",
        "industries",
        "opportunity",
    ]
)


def best_moves(view: View) -> Reasons:
    table, moves = view.in_sight(), view.moves
    rater = Rater(table if table.agenda[-1].kind in _NEED_NO_MEMORY else view.state)
    liked = best([*moves], rater.ratings(moves.values()))
    return Reasons(liked, lambda text: reason(rater, moves[text], view.spoken_names))


def best(moves: Sequence[str], points: Sequence[float]) -> list[str]:
    least, liked = max(points) - 1e-9, []
    for number, each in enumerate(points):
        if each > least:
            liked.append(moves[number])
    return liked
