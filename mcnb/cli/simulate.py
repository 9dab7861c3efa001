"""`mcnb simulate`: many games between bots, as a summary and a CSV file."""

import argparse
import os
import re
import tempfile
from itertools import chain, count
from pathlib import Path

import mcnb
from mcnb import analysis
from mcnb.analysis.matches import TABLES
from mcnb.analysis.meter import tell
from mcnb.analysis.rates import FIGURES
from mcnb.analysis.simulation import Plan, Simulation
from mcnb.cli.options import add_rule_options, once, setting
from mcnb.core import files, typed
from mcnb.core.columns import aligned
from mcnb.core.errors import at
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text, say

HELP = "let bots play many games, and print how often each wins"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=f"{', '.join(ENGINES)}, or a position or saved game to play on from")
    add("--bots", metavar="A,B,C", help="a bot for each seat; default: standard in all")
    add("--games", metavar="N", default=100, help="default: %(default)s")
    add("--seed", metavar="N", help="for the same games again; default: a fresh one")
    add("--jobs", metavar="N", help="how many processes play; default: one for each core")
    add_rule_options(parser)
    add("--sweep", metavar="KEY=A,B,C", type=setting, action="append", default=[], help="values to try")
    add("--table", choices=TABLES, help="the rows for --out; default: players")
    add("--out", metavar="FILE.csv", help="write the rows to this file")


def run(args: argparse.Namespace) -> None:
    lang = args.lang or "en"
    if args.table and args.out is None:
        raise mcnb.Error(analysis.say("simulation.no-out"))
    simulation = Simulation(_plan(args, lang), jobs=args.jobs)
    out = None if args.out is None else writable(args.out, ".csv", analysis.say("simulation.not-csv"))
    try:
        simulation.finish(lang=lang)
    finally:  # an error in one game doesn't cost those that are finished
        if simulation.results:
            _report(simulation, out, lang)
    if not simulation.is_complete:
        raise KeyboardInterrupt


def _report(simulation: Simulation, out: Path | None, lang: str) -> None:
    try:
        if out:
            path = out if simulation.is_complete else _unused(out)
            _write(path, simulation, simulation.plan.tables[-1], lang)
            if path != out:
                tell(analysis.say("simulation.beside", path=str(out), beside=str(path)), lang)
    finally:  # with the seed in it, the summary brings back rows that couldn't be written
        print(_summary(simulation))


def _unused(path: Path) -> Path:
    """`path` if there is no such file; else NAME-partial-1.csv, or the next number that is free."""
    beside = (path.with_stem(f"{path.stem}-partial-{number}") for number in count(1))
    return next(each for each in chain([path], beside) if not each.exists())


def _plan(args: argparse.Namespace, lang: str) -> Plan:
    is_file = bool(Path(args.game).suffix)
    game = mcnb.load(args.game) if is_file else mcnb.new_game(args.game)
    bots = ["standard"] * len(game.players) if args.bots is None else typed.listing(args.bots)
    sweep = {key: re.findall(r"\[[^]]*]|[^,\s]+", values) for key, values in once(args.sweep).items()}
    tables = ["players", args.table or "players"]
    start = game if is_file else args.game
    rules = once(args.rule)
    return Plan.read(start, bots, args.games, args.seed, tables, rules, sweep, rotate=not is_file, lang=lang)


def writable(name: str, suffix: str, refusal: Text) -> Path:
    """Raises `Error` now if the file couldn't be written there later. It leaves nothing behind."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for an unknown ~name)
    with at(name):
        try:
            if path.exists():
                path.open("r+b").close()
            tempfile.TemporaryFile(dir=path.resolve().parent).close()
        except OSError as error:
            raise mcnb.Error(say("file.write", cause=files.cause(error))) from error
        if path.suffix.lower() != suffix:
            raise mcnb.Error(refusal)
    return path


def _write(path: Path, simulation: Simulation, table: str, lang: str) -> None:
    from mcnb.ui.export import as_csv

    rows = list(simulation.rows(table))
    if lang == "de" and table == "players":  # German Excel would take 0.5 for text
        for row in rows:
            row["win"] = str(row["win"]).replace(".", ",")
    with at(str(path)):
        files.write(path, as_csv(rows, lang))


def _summary(simulation: Simulation) -> str:
    """A line for each bot if they take turns in the seats, or else for each player."""
    results, plan = simulation.frame("players"), simulation.plan
    bot = ["bot"] if results.bot.nunique() > 1 else []
    by_bot = bool(bot) and plan.rotate
    rates = mcnb.win_rates(results, bot if by_bot else ["seat", "player", *bot])
    keys = [column for column in rates if column not in (*FIGURES, "seat")]
    rows = {"": ["Wins", "95% interval", "Points"]}
    for row in rates.to_dict("records"):
        label = ", ".join(f"{key}={row[key]}" if key in plan.swept else row[key] for key in keys)
        rows[label] = [f"{row['win']:.1%}", f"{row['low']:.1%} to {row['high']:.1%}", f"{row['points']:.1f}"]
    games = len(simulation.results)
    title = f"{plan.start.engine.title}: {games} game{'s' * (games != 1)} from seed {plan.seeds[0]}"
    if plan.rotate:
        notes = ["The bots move on by one seat each game."] if by_bot else []
        notes.append(f"Wins are for one seat, so par is {rates.par[0]:.1%}. A shared win is split.")
    else:
        notes = ["Each bot keeps its seat, in the order listed. A shared win is split."]
    return "\n".join([title, "", *aligned(rows), "", *notes])
