"""The built-in bots by name."""

from mcnb.core import typed
from mcnb.core.bots import Bot
from mcnb.core.chance import checked_seed
from mcnb.games import ENGINES


def bot(name: str, *, seed: int | None = None) -> Bot:
    """A built-in player, such as "standard": call it with a view to get a move."""
    known = dict.fromkeys(each for engine in ENGINES.values() for each in engine.bot_names)
    return Bot(typed.one_of(name, list(known)), checked_seed(seed))
