"""What the rules and the bots remember of the tables that they have met."""

import re
import sys
from functools import lru_cache

_CACHE = type(lru_cache(print))
_RULES_AND_BOTS = re.compile(
    r"mcnb\.(analysis\.openings|core\.(tree|chance|search_model)|games\.\w+\.(engine|bots))\b"
)


def forget_tables() -> None:
    """Empty their bounded caches. A cache without a bound holds a game's few constants, and stays.

    They are made for simulations. At a screen they would go on filling for hundreds of games.
    """
    for name, module in list(sys.modules.items()):
        for each in list(vars(module).values()) if _RULES_AND_BOTS.match(name) else ():
            if isinstance(each, _CACHE) and each.cache_info().maxsize:
                each.cache_clear()
