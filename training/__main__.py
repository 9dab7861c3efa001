"""Fit a game's habits and then its evaluator, and write them into the package."""

import argparse

from mcnb.games import ENGINES
from training import evaluator, habits


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("game", choices=ENGINES)
    parser.add_argument("--steps", type=int, default=400, help="for the habits; 0 keeps the present ones")
    parser.add_argument(
        "--games", type=int, default=80_000, help="for the evaluator; 0 keeps the present one"
    )
    parser.add_argument("--passes", type=int, default=12, help="over those games")
    args = parser.parse_args()
    engine = ENGINES[args.game]
    if args.steps:
        habits.fit(engine, args.steps).save(engine.intuition.folder)
    if args.games:
        games = evaluator.self_play_games(engine, args.games)
        evaluator.fit(engine, games, args.passes).save(engine.intuition.folder)


if __name__ == "__main__":
    main()
