"""Fit a game's habits and evaluator by self-play, and write them into the package."""

import argparse

from mcnb.games import ENGINES
from training.turns import TURNS, train

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("game", choices=ENGINES)
    fitted = train(parser.parse_args().game, TURNS)
    fitted.habits.save(fitted.engine.intuition.folder)
    fitted.evaluator.save(fitted.engine.intuition.folder)
