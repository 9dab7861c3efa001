"""`mcnb advise`: every option of the player to move, rated."""

from __future__ import annotations

import argparse
import json
import textwrap
from typing import TYPE_CHECKING

import mcnb
from mcnb.analysis import say
from mcnb.cli.options import add_rule_options, opened
from mcnb.core.columns import aligned
from mcnb.core.errors import at

if TYPE_CHECKING:
    from mcnb.analysis.advice import Advice

HELP = "rate the options of the player to move in a position or a saved game"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a position (.toml) or a saved game (.json)")
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--seconds", type=float, help="how long to search; default: 3")
    limit.add_argument("--playouts", type=int, help="search this much instead; repeatable with --seed")
    parser.add_argument("--seed", type=int, help="for the imagined deals; default: a fresh one")
    add_rule_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> None:
    game, lang = opened(args), args.lang or "en"
    if game.decision is None:
        with at(args.file):
            raise mcnb.Error(say("advice.over"))
    advice = mcnb.advise(game.view(), seconds=args.seconds, playouts=args.playouts, seed=args.seed)
    print(_json(advice, lang) if args.json else _sheet(advice, lang))


def _json(advice: Advice, lang: str) -> str:
    answer = {
        "player": advice.player,
        "playouts": advice.playouts,
        "assumes": advice.assumes.text(lang),
        "caution": advice.caution and advice.caution.text(lang),
        "moves": advice.rows(lang),
    }
    return json.dumps(answer, indent=2)


def _sheet(advice: Advice, lang: str) -> str:
    def paragraph(text: str, indent: str = "") -> str:
        return textwrap.fill(text, 100, initial_indent=indent, subsequent_indent=indent)

    rows = {"": say("sheet.columns").text(lang).split(",")}
    for option in advice.moves:
        cells = say("sheet.row", win=option.win, low=option.low, high=option.high, points=option.points)
        rows[f"{'*' if option.is_best else ' '} {option.move}"] = cells.text(lang).split(";")
    heading, *table = aligned(rows)
    lines = [
        say("sheet.title", name=advice.view.spoken_names[advice.search.seat], playouts=advice.playouts).text(
            lang
        ),
        "",
        heading,
    ]
    for row, option in zip(table, advice.moves, strict=True):
        lines += [row, paragraph(option.why.text(lang), " " * 6)]
    notes = [say("sheet.star"), advice.assumes, advice.caution]
    return "\n".join([*lines, "", *(paragraph(note.text(lang)) for note in notes if note)])
