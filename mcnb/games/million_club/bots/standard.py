"""The bot `standard`: it rates each option by rules of thumb, and says what spoke for the best."""

from collections.abc import Mapping

from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.bots.reasons import reason


def best_moves(view: View) -> dict[str, Text]:
    rater, moves = Rater(view.state), view.moves
    points = {text: rater.rate(move) for text, move in moves.items()}
    return {text: reason(rater, moves[text], view.spoken_names) for text in best(points)}


def best(points: Mapping[str, float]) -> list[str]:
    least = max(points.values()) - 1e-9
    return [text for text, each in points.items() if each > least]
