"""What the games' public chart functions share."""

from mcnb.core.errors import Error
from mcnb.core.game import Game, View
from mcnb.core.registry import GAMES
from mcnb.ui import say
from mcnb.ui.history import MaskedStep, known_steps


def other_game(name: str) -> Error:
    return Error(say("other-game", title=GAMES[name].title))


def masked_steps_of(game: Game | View, name: str) -> list[MaskedStep]:
    """Its `known_steps`. Raises `Error` unless it is a game of that `name`, or a view of one."""
    engine = game.tree.engine if isinstance(game, Game) else game.engine if isinstance(game, View) else None
    if not engine or engine.name != name:
        raise other_game(name)
    return known_steps(game)
