"""`mcnb.env`, which can be named without the extra `rl`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from mcnb.analysis.starts import named_start
from mcnb.arena import say
from mcnb.core import typed
from mcnb.core.errors import Error, at
from mcnb.core.text import language

if TYPE_CHECKING:
    from mcnb.arena.aec import Environment


def env(
    game: str,
    players: int | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    lang: str = "en",
) -> Environment:
    """A PettingZoo `AECEnv` for `game`, with the house `rules` that differ from the printed game.

    Raises `Error` without the extra `rl`, for a game without an `Encoding`, and for a wrong argument.
    """
    start = named_start(game, players)
    try:
        from mcnb.arena.aec import RENDER_MODES, Environment
    except ModuleNotFoundError as error:
        raise Error(say("env.extra")) from error
    with at("render_mode"):
        mode = None if render_mode is None else typed.one_of(render_mode, RENDER_MODES)
    return Environment(start, start.changed(rules, Path()), mode, language(lang))
