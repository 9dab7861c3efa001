"""Fit a game's habits and evaluator by self-play, and write them into the package."""

import argparse

from mcnb.analysis.playouts import foresight
from mcnb.games import ENGINES
from training.turns import TURNS, fit_duels, train

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("game", choices=ENGINES)
    parser.add_argument("--duels", action="store_true", help="refit only the weights for two players")
    args = parser.parse_args()
    fitted = foresight(ENGINES[args.game]) if args.duels else train(args.game, TURNS)
    fit_duels(fitted)
    fitted.habits.save(fitted.engine.intuition.folder)
    fitted.evaluator.save(fitted.engine.intuition.folder)
