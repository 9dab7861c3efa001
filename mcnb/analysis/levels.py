"""The levels' names, and the ratings that `python -m tools.benchmarks.levels` has measured."""

import json
from functools import cache
from pathlib import Path

from mcnb.analysis import say
from mcnb.core import typed
from mcnb.core.engine import LEVEL_NAMES
from mcnb.core.errors import Error, quoted
from mcnb.core.registry import GAMES

NAMES = LEVEL_NAMES
FILE = "ratings.json"  # in a game's folder


def rating_of(game: str, bot: str) -> float | None:
    """On the arena's scale, at tables of four under the printed rules. None if it wasn't measured."""
    if not isinstance(bot, str):
        raise Error(say("level.bot-name", value=quoted(bot)))
    return _ratings(typed.one_of(game, GAMES).folder).get(bot)


@cache
def _ratings(folder: Path | None) -> dict[str, float]:
    if folder is None or not (folder / FILE).exists():
        return {}
    stored = json.loads((folder / FILE).read_text(encoding="utf-8"))
    return {bot: float(rating) for bot, rating in stored.items()}
