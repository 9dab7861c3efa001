"""The ways to start or open a game."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mcnb.core import files, game_links, links, positions, saves, typed
from mcnb.core.chance import Chance, checked_seed
from mcnb.core.errors import Error, at
from mcnb.core.following.game import follow_on, followed, game_at
from mcnb.core.game import Game
from mcnb.core.house_rules import Rules, read_rules
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.text import say
from mcnb.core.tree import Tree

_ADDRESS = re.compile(r"\s*https?://")
_SAVED_GAME = re.compile(r'\s*\{.*?"game"\s*:\s*"([^"]*)"', re.DOTALL)


def new_game(
    game: str,
    players: int | Sequence[str | None] | None = None,
    *,
    seed: int | None = None,
    rules: Rules | None = None,
    follow: str | None = None,
) -> Game:
    """Set up `game` for a number of players or for their names, clockwise.

    A `seed` gives the same cards everywhere; without one they are fresh. `rules` are the house rules
    that differ from the printed game. With `follow`, the cards come from a real table, as that player
    sees it. Raises `Error` for anything that the game doesn't allow.
    """
    engine = typed.one_of(game, ENGINES)
    names = engine.player_names(engine.default_players if players is None else players)
    house_rules = read_rules(engine, {} if rules is None else rules, Path())
    start = engine.setup(len(names), house_rules, Chance(checked_seed(seed)))
    return Game(Tree(engine, names, start)) if follow is None else followed(engine, names, start, follow)


def load(
    path: str | os.PathLike[str] | Mapping[str, Any], *, rules: Rules | None = None, follow: str | None = None
) -> Game:
    """Open a position file, a saved game, a link to a game, or a dict shaped like a position file.

    `rules` has the classes of the own rules that it names. For a position it may also change house rules.
    With `follow`, a real game goes on from there, as that player sees it.
    Raises `Error`, naming the file, the place and the cause.
    """
    if follow is not None:
        return follow_on(load(path, rules=rules), follow)
    if isinstance(path, Mapping):
        return Game(*positions.read(path, ENGINES, Path(), rules))
    if isinstance(path, str) and (links.is_in(path) or _ADDRESS.match(path)) and not os.path.exists(path):  # noqa: PTH110 (Path's raises for a long name)
        return game_links.load(path, rules)
    file = files.path_of(path)
    with at(str(file)):
        return from_bytes(files.read(file, saves.MAX_BYTES), file.name, file.parent, rules)


def from_bytes(data: bytes, name: str, folder: Path | None = None, rules: Rules | None = None) -> Game:
    """Open a file's content. That decides whether it is a save or a position; `name` only breaks a tie.

    A position may name another file only if there is a `folder` to look in.
    """
    suffix = Path(name).suffix.lower()
    if len(data) > saves.MAX_BYTES:
        files.check_size(len(data), positions.MAX_BYTES if suffix == ".toml" else saves.MAX_BYTES)
    text = files.decode(data)
    if not text.strip():
        raise Error(say("file.empty"))
    if text.startswith(f"mcnb.{game_links.KIND.name}."):  # as in a lesson that came by a link
        return game_links.load(text, rules)
    if (saved := _SAVED_GAME.match(text)) and saved[1] in GAMES and saved[1] not in ENGINES:
        raise Error(GAMES[saved[1]].word("not-a-game"))
    if text.lstrip().startswith("{") or (suffix == ".json" and not re.search(r"(?im)^[ \t]*+game *=", text)):
        return game_at(*saves.parse(text, ENGINES, rules))
    files.check_size(len(data), positions.MAX_BYTES)
    return Game(*positions.parse(text, ENGINES, folder, rules))
