"""`mcnb tournament`: the ratings of the bots in a folder."""

import argparse
import os
import shlex
import subprocess
from pathlib import Path

import mcnb
from mcnb.arena import say
from mcnb.cli.options import add_rule_options, once
from mcnb.cli.simulate import writable
from mcnb.core import files, typed
from mcnb.core.errors import at, quoted
from mcnb.core.registry import ENGINES

HELP = "rate the bots in a folder, one file each; they run with your rights"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=", ".join(ENGINES))
    add("folder", metavar="DIR", help="each NAME.py in it defines bot(view), which returns a move")
    add("--bots", metavar="A,B", default="", help="built-in bots that play too, such as standard,random")
    add("--games", metavar="N", default=400, help="at least so many; default: %(default)s")
    add("--seed", metavar="N", help="for the same games again; default: a fresh one")
    add("--seconds-per-move", metavar="S", type=float, default=1, help="default: %(default)s")
    add("--players", metavar="N", type=int, help="at each table; default: the game's usual number")
    add_rule_options(parser)
    add("--jobs", metavar="N", help="how many games run at once; default: one for each core")
    add("--out", metavar="FILE.html", help="write the report with its chart to this file")


def run(args: argparse.Namespace) -> None:
    from mcnb.arena.entrants import in_folder

    entrants: dict[str, Path | str] = dict(in_folder(args.folder))
    for name in (each.strip() for each in typed.listing(args.bots)):
        if name in entrants:
            raise mcnb.Error(say("entrants.taken", name=quoted(name)))
        entrants[name] = name
    out = None if args.out is None else writable(args.out, ".html", say("tournament.not-html"))
    standings = mcnb.tournament(
        args.game,
        entrants,
        games=args.games,
        seed=args.seed,
        seconds_per_move=args.seconds_per_move,
        players=args.players,
        rules=once(args.rule),
        jobs=args.jobs,
        lang=args.lang or "en",
    )
    standings.call = _command(args)
    print(standings)
    if out:
        from mcnb.ui.standings import page

        with at(str(out)):
            files.write(out, page(standings).encode())
    if not standings.is_complete:
        raise KeyboardInterrupt


def _command(args: argparse.Namespace) -> str:
    """That which plays one deal of this tournament again."""
    words = ["mcnb", "tournament", args.game, args.folder]
    words += [f"--bots={args.bots}"] * bool(args.bots)
    words += [f"--players={args.players}"] * (args.players is not None)
    words += [f"--course={args.course}"] * bool(args.course)
    words += [f"--rule={key}={value}" for key, value in args.rule]
    words += [f"--seconds-per-move={args.seconds_per_move:g}"] * (args.seconds_per_move != 1)
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*words, "--games=1", "--seed=SEED"])
