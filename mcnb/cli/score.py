"""`mcnb score`: the score sheet of a position or a saved game."""

import argparse
import json

import mcnb
from mcnb.cli.columns import aligned

HELP = "print the score sheet of a position or a saved game"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a position (.toml) or a saved game (.json)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a sheet")


def run(args: argparse.Namespace) -> None:
    game = mcnb.load(args.file)
    print(_score_json(game) if args.json else _score_sheet(game))


def _score_json(game: mcnb.Game) -> str:
    players = [
        {"name": name, "total": s.total, "rank": s.rank, "parts": s.parts, "estimate": s.estimate}
        for name, s in game.scores().items()
    ]
    return json.dumps({"over": game.decision is None, "players": players}, indent=2)


def _score_sheet(game: mcnb.Game) -> str:
    scores = list(game.scores().values())
    moment = f"round {game.state.round}, if it ended now" if game.decision else "final score"
    rows = {
        "": list(game.players),
        **{
            part.replace("_", " ").capitalize(): [str(score.parts[part]) for score in scores]
            for part in scores[0].parts
        },
        "Total": [str(score.total) for score in scores],
        "Rank": [str(score.rank) for score in scores],
    }
    lines = [f"{game.tree.engine.title}: {moment}", "", *aligned(rows)]
    if any(score.estimate for score in scores):
        lines += ["", "This is an estimate: some cards or cash are not known and were guessed."]
    return "\n".join(lines)
