"""The built-in bots by name."""

from mcnb.analysis import say
from mcnb.core import typed
from mcnb.core.bots import Bot
from mcnb.core.chance import checked_seed
from mcnb.core.errors import Error, at
from mcnb.core.registry import ENGINES

EXPERT_PLAYOUTS, MAX_PLAYOUTS = 640, 10**6


def bot(name: str, *, seed: int | None = None, playouts: int | None = None) -> Bot:
    """A built-in player, such as "standard": call it with a view to get a move.

    `playouts` is how many "expert" may take for a move.
    """
    if not any(name in engine.bot_names for engine in ENGINES.values()):  # seldom imports every game
        name = typed.one_of(name, [each for engine in ENGINES.values() for each in engine.bot_names])
    if name == "expert":
        from mcnb.analysis.expert import Expert  # NumPy is slow to import

        return Expert(checked_seed(seed), EXPERT_PLAYOUTS if playouts is None else checked_playouts(playouts))
    if playouts is not None:
        raise Error(say("expert.only"))
    if name in ("veteran", "beginner"):
        from mcnb.analysis.lab_bots import LabBot

        return LabBot(name, checked_seed(seed))
    return Bot(name, checked_seed(seed))


def checked_playouts(playouts: object) -> int:
    with at("playouts"):
        return typed.whole_number(playouts, 1, MAX_PLAYOUTS)
