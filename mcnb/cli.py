"""The `mcnb` command. docs/commands.md is its manual."""

import argparse
import io
import json
import os
import sys
import unicodedata
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

import mcnb
from mcnb.core.text import LANGUAGES

MISTAKE = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows code page lacks most letters
    args = _parser().parse_args(argv)
    try:
        args.run(args)
    except mcnb.Error as error:
        _complain(error.text(args.lang or "en"))
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _complain(message: str) -> None:
    print("mcnb:", *message.splitlines(), file=sys.stderr)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _complain(f"{message}; see {self.prog} --help")
        self.exit(MISTAKE)


def _parser() -> _Parser:
    parser = _Parser(
        prog="mcnb", description="Learn economic board games. Without a command, opens the dashboard."
    )
    parser.add_argument("--version", action="version", version=f"mcnb {version('mcnb')}")
    parser.add_argument("--lang", choices=LANGUAGES, type=str.lower, help="the language to begin in")
    _add_server_options(parser)
    parser.set_defaults(run=_dashboard, port=None, no_browser=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    lab = commands.add_parser("lab", help="copy the notebooks to a folder and open JupyterLab there")
    lab.add_argument(
        "folder", metavar="DIR", nargs="?", type=Path, default="mcnb-notebooks", help="default: %(default)s"
    )
    _add_server_options(lab)
    lab.set_defaults(run=_lab)

    score = commands.add_parser("score", help="print the score sheet of a position or a saved game")
    score.add_argument("file", metavar="FILE", help="a position (.toml) or a saved game (.json)")
    score.add_argument("--json", action="store_true", help="print JSON instead of a sheet")
    score.set_defaults(run=_score)
    return parser


def _add_server_options(parser: argparse.ArgumentParser) -> None:
    # Without defaults of their own, these count both before and after the command's name.
    options = parser.add_argument_group("server", argument_default=argparse.SUPPRESS)
    options.add_argument("--port", type=_port, help="the first port to try; 0 takes any free one")
    options.add_argument("--no-browser", action="store_true", help="only print the address")


def _port(typed: str) -> int:
    if not (typed.isdecimal() and int(typed) < 2**16):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a port from 0 to 65535")
    return int(typed)


def _dashboard(args: argparse.Namespace) -> None:
    from mcnb.serve import dashboard  # Jupyter takes seconds to import

    dashboard.serve(port=args.port, browser=not args.no_browser, lang=args.lang)


def _lab(args: argparse.Namespace) -> None:
    from mcnb.serve import lab

    folder = Path(os.path.expanduser(args.folder))  # noqa: PTH111 (Path's raises for an unknown ~name)
    lab.serve(folder, port=args.port, browser=not args.no_browser, lang=args.lang)


def _score(args: argparse.Namespace) -> None:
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
    lines = [f"{game.tree.engine.title}: {moment}", "", *_aligned(rows)]
    if any(score.estimate for score in scores):
        lines += ["", "This is an estimate: some cards or cash are not known and were guessed."]
    return "\n".join(lines)


def _aligned(rows: dict[str, list[str]]) -> list[str]:
    """Labels to the left, cells to the right."""
    margin = max(map(len, rows))
    widths = [max(map(_width, column)) + 3 for column in zip(*rows.values(), strict=True)]
    return [
        label.ljust(margin)
        + "".join(" " * (width - _width(cell)) + cell for cell, width in zip(cells, widths, strict=True))
        for label, cells in rows.items()
    ]


def _width(text: str) -> int:
    """How many columns of a terminal `text` fills."""
    shown = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in ("W", "F") else 1 for char in shown)
