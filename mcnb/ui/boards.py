"""The board of each game, and the games that pages can offer."""

from functools import cache

from mcnb.core.errors import Error
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.spec import GameSpec
from mcnb.ui.board import Board


def board_of(game: str) -> Board:
    """Raises `Error`, naming the game, if its board is broken."""
    return _board(GAMES[game])


@cache
def _board(spec: GameSpec) -> Board:
    board: Board = spec.make(spec.board or "mcnb.ui.plain_board:PlainBoard", Board, "say", "variants")
    board.prepare(ENGINES[spec.name])
    return board


def offered_games() -> tuple[list[GameSpec], list[Error]]:
    """Those that can be shown, and what is wrong with each of the others."""
    games, problems = [], GAMES.problems
    for name, spec in GAMES.items():
        try:
            if spec.board and not GAMES.is_shipped(name):
                board_of(name)
            games.append(spec)
        except Error as error:
            problems.append(error)
    return games, problems
