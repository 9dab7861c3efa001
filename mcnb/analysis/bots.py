"""The built-in bots by name."""

from collections.abc import Mapping

from mcnb.analysis import say
from mcnb.core import typed
from mcnb.core.bots import Bot, Steps, Strategy
from mcnb.core.chance import checked_seed, keyed_number
from mcnb.core.engine import LEVEL_NAMES
from mcnb.core.errors import Error, at
from mcnb.core.game import View
from mcnb.core.levels import Lookahead, levels_of
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text

MAX_PLAYOUTS = 10**6


def bot(name: str, *, seed: int | None = None, playouts: int | None = None) -> Bot:
    """A built-in player, such as "standard": call it with a view to get a move.

    `playouts` is how many "expert" may take for a move, in place of the game's usual number.
    """
    if not any(name in engine.bot_names for engine in ENGINES.values()):  # seldom imports every game
        name = typed.one_of(name, [each for engine in ENGINES.values() for each in engine.bot_names])
    if name == "expert":
        from mcnb.analysis.expert import Expert  # NumPy is slow to import

        return Expert(checked_seed(seed), None if playouts is None else checked_playouts(playouts))
    if playouts is not None:
        raise Error(say("expert.only"))
    if name in ("veteran", "beginner"):
        from mcnb.analysis.lab_bots import LabBot

        return LabBot(name, checked_seed(seed))
    return (LevelBot if name in LEVEL_NAMES else Bot)(name, checked_seed(seed))


class LevelBot(Bot):
    """It plays in the ways that the game gives its level. The highest level is `expert`."""

    def favourites(self, view: View) -> Steps[Mapping[str, Text | str]]:
        if self.name in view.engine.strategies:  # a game's own bot of that name
            return (yield from super().favourites(view))
        if self.name == LEVEL_NAMES[-1]:
            return (yield from self._liked("expert", view))
        level = levels_of(view.engine)[self.name]
        way = level.way_in(view)
        if not isinstance(way, Lookahead):
            return (yield from self._liked(way, view))
        from mcnb.analysis.lookahead import looked_ahead  # NumPy is slow to import

        usual = self._one_of((yield from self._liked(level.usual, view)), view)
        seed = keyed_number(f"level/{self.seed}/{view.event_count}")
        return (yield from looked_ahead(view, usual, way, seed))

    def _liked(self, way: str | Strategy, view: View) -> Steps[Mapping[str, Text | str]]:
        return (yield from bot(way, seed=self.seed).favourites(view)) if isinstance(way, str) else way(view)


def checked_playouts(playouts: object) -> int:
    with at("playouts"):
        return typed.whole_number(playouts, 1, MAX_PLAYOUTS)
