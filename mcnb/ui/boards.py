"""The board of each game."""

from functools import cache

from mcnb.core.registry import GAMES
from mcnb.core.spec import GameSpec
from mcnb.ui.board import Board


def board_of(game: str) -> Board:
    return _board(GAMES[game])


@cache
def _board(spec: GameSpec) -> Board:
    board: Board = spec.load(spec.board)()
    return board
