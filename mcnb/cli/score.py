"""`mcnb score`: the score sheet of a position or a saved game."""

import argparse
import json
from pathlib import Path

import mcnb
from mcnb.cli.options import add_rule_options, opened
from mcnb.core.columns import aligned
from mcnb.core.text import Catalog

HELP = "print the score sheet of a position or a saved game"

_say = Catalog(Path(__file__).with_name("texts.toml"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a position (.toml) or a saved game (.json)")
    add_rule_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of a sheet")


def run(args: argparse.Namespace) -> None:
    game = opened(args)
    print(_score_json(game) if args.json else _score_sheet(game, args.lang or "en"))


def _score_json(game: mcnb.Game) -> str:
    players = [
        {"name": name, "total": s.total, "rank": s.rank, "parts": s.parts, "estimate": s.estimate}
        for name, s in game.scores().items()
    ]
    return json.dumps({"over": game.decision is None, "players": players}, indent=2)


def _score_sheet(game: mcnb.Game, lang: str) -> str:
    engine, scores = game.tree.engine, list(game.scores().values())
    title = _say("score.now" if game.decision else "score.final", title=engine.title, round=game.state.round)
    names = {part: engine.search_model.part_name(part).text(lang) for part in scores[0].parts}
    rows = {
        "": list(game.players),
        **{
            name[0].upper() + name[1:]: [str(score.parts[part]) for score in scores]
            for part, name in names.items()
        },
        _say("score.total").text(lang): [str(score.total) for score in scores],
        _say("score.rank").text(lang): [str(score.rank) for score in scores],
    }
    lines = [title.text(lang), "", *aligned(rows)]
    if any(score.estimate for score in scores):
        lines += ["", _say("score.estimate").text(lang)]
    return "\n".join(lines)
