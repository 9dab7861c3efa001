"""What the games' public chart functions share."""

from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.registry import GAMES
from mcnb.ui import say
from mcnb.ui.history import EVERYTHING, History, MaskedStep


def other_game(name: str) -> Error:
    return Error(say("other-game", title=GAMES[name].title))


def masked_steps_of(game: Game, name: str) -> list[MaskedStep]:
    """Every moment so far, with all secrets. Raises `Error` unless it is a game of that `name`."""
    if not isinstance(game, Game) or game.tree.engine.name != name:
        raise other_game(name)
    return History(game).masked_steps(EVERYTHING)
