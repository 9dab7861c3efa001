"""The release's `expert`, as a process of its own. It follows a game by its moves, and uses no `tools`.

Each line that it reads is a title, a seed and all moves so far. It answers with its move and the processor
time that the move took, or, if the game is over, with the scores.
"""

import json
import sys
import time
from collections.abc import Callable

import mcnb

PLAYERS = 4


def warm_up(title: str) -> None:
    """Loads the weights, so that no timed move pays for that."""
    mcnb.bot("expert", seed=0, playouts=1)(mcnb.new_game(title, PLAYERS, seed=0).view())


def timed_move(player: Callable[[mcnb.View], str], game: mcnb.Game) -> tuple[str, float]:
    view, start = game.view(), time.process_time()
    return player(view), time.process_time() - start


def totals(game: mcnb.Game) -> list[int]:
    return [score.total for score in game.scores().values()]


def main() -> None:
    game = None
    for title, seed, moves in map(json.loads, sys.stdin):
        if game is None:
            warm_up(title)
            game, known = mcnb.new_game(title, PLAYERS, seed=seed), 0
        for move in moves[known:]:
            game.play(move)
        known = len(moves)
        answer = timed_move(mcnb.bot("expert", seed=seed), game) if game.decision else totals(game)
        print(json.dumps(answer), flush=True)
        if not game.decision:
            game = None


if __name__ == "__main__":
    main()
