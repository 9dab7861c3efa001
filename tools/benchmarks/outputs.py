"""How much a game that is shown adds to a saved notebook."""

import json
from collections.abc import Iterator

import mcnb
from mcnb.core.registry import GAMES
from tools.benchmarks.result import Result

LIMIT = 30_000  # bytes
EVERY = 20  # moves
TABLES = {"million-club": 6, "imperial-2030": 6, "heart-of-africa": 5}  # the most players


def saved_size(game: mcnb.Game) -> int:
    return len(
        json.dumps({"text/html": game._repr_html_(), "text/plain": repr(game)}, ensure_ascii=False).encode()
    )


def run() -> Iterator[Result]:
    for name, players in TABLES.items():
        game, bot = mcnb.new_game(name, players=players, seed=1), mcnb.bot("standard", seed=1)
        sizes = [saved_size(game)]
        while game.decision:
            for _ in range(EVERY):
                if game.decision:
                    game.play(bot(game.view()))
            sizes.append(saved_size(game))
        yield Result(
            f"{GAMES[name].title} for {players}, shown in a notebook",
            f"{sizes[0] / 1000:.1f} KB at the start, and at most {max(sizes) / 1000:.1f} KB during a game",
            "under 30 KB",
            max(sizes) < LIMIT,
        )
