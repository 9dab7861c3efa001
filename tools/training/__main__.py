"""Fit a game's evaluator, and its playout policy if it has any, by self-play, and store them."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from mcnb.analysis.playouts import playout_runner
from mcnb.core.registry import ENGINES
from tools.training import long_games
from tools.training.turns import TURNS, fit_duels, train


def train_long_game(game: str) -> None:
    search_model = ENGINES[game].search_model
    with ProcessPoolExecutor() as pool:
        numbers = range(long_games.BATCHES[game])
        batches = list(pool.map(partial(long_games.batch, game), numbers, chunksize=10))
    long_games.fit(search_model, batches).save(search_model.folder)


def train_with_policy(game: str, *, only_duels: bool) -> None:
    fitted = playout_runner(ENGINES[game]) if only_duels else train(game, TURNS)
    fit_duels(fitted)
    fitted.policy.save(fitted.engine.search_model.folder)
    fitted.evaluator.save(fitted.engine.search_model.folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("game", choices=ENGINES)
    parser.add_argument("--duels", action="store_true", help="refit only the weights for two players")
    args = parser.parse_args()
    if args.game not in long_games.BATCHES:
        train_with_policy(args.game, only_duels=args.duels)
    elif args.duels:
        parser.error(f"{args.game} has no weights of its own for two players")
    else:
        train_long_game(args.game)
