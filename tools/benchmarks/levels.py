"""Each level against three of the level below, and the ratings of all built-in bots.

Each finished game is appended to a file, so a run can be stopped, resumed and summed up at any time:

    python -m tools.benchmarks.levels [TITLE ...] [--folder FOLDER] [--games N] [--sum] [--write]

Empty the folder after changing a bot, since the games in it are not played again.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

import mcnb
from mcnb.analysis import levels, statistics
from mcnb.analysis.statistics import Estimate
from mcnb.arena.ratings import ratings
from mcnb.core.levels import quick_levels
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.scores import win_shares
from tools.benchmarks import ROOT
from tools.benchmarks.result import Result

FOLDER = ROOT / "build" / "levels"
TITLES = ("million-club", "imperial-2030", "heart-of-africa")
FIRST_SEED, SEEDS_A_MATCH = 2_000_000, 10_000  # far from those of tuning
MIN_WINS = 0.32
QUICK_GAMES, SEARCHING_GAMES, EXPERT_GAMES, OTHER_GAMES = 400, 200, 100, 100

# Bots that play exactly as a level does, and share its rating.
SAME = {
    "million-club": {"standard": "level-4", "veteran": "level-6", "expert": "level-8"},
    "imperial-2030": {"standard": "level-5", "expert": "level-8"},
    "heart-of-africa": {"standard": "level-5", "expert": "level-8"},
}
# Tables at which the remaining bots meet levels, and levels meet others than their neighbours.
_LOW = [("random", "beginner", "level-1", "level-2"), ("beginner", "level-1", "level-3", "level-5")]
_LONG = [*_LOW, ("veteran", "beginner", "level-4", "level-5")]
OTHERS = {"million-club": _LOW, "imperial-2030": _LONG, "heart-of-africa": _LONG}


class Match(NamedTuple):
    title: str
    number: int
    bots: tuple[str, ...]  # they go round the seats
    games: int

    def file(self, folder: Path) -> Path:
        return folder / self.title / f"{'+'.join(dict.fromkeys(self.bots))}.jsonl"


class Played(NamedTuple):
    """All but the seed is in the order of the match's bots."""

    seed: int
    wins: list[float]
    ranks: list[int]
    points: list[int]
    seconds: list[float]  # of processor time


def steps(title: str) -> list[Match]:
    quick, matches = quick_levels(ENGINES[title]), []
    for number, (lower, upper) in enumerate(pairwise(levels.NAMES)):
        games = (
            QUICK_GAMES if upper in quick else EXPERT_GAMES if upper == levels.NAMES[-1] else SEARCHING_GAMES
        )
        matches.append(Match(title, number, (upper, lower, lower, lower), games))
    return matches


def matches(title: str) -> list[Match]:
    others = enumerate(OTHERS[title], len(levels.NAMES))
    return steps(title) + [Match(title, number, bots, OTHER_GAMES) for number, bots in others]


def play(match: Match, number: int) -> Played:
    seed, players = FIRST_SEED + SEEDS_A_MATCH * match.number + number, len(match.bots)
    game = mcnb.new_game(match.title, players, seed=seed)
    bots, seconds = [mcnb.bot(name, seed=seed) for name in match.bots], [0.0] * players
    while (seat := game.seat_to_move) is not None:
        view, who, began = game.view(), (seat - number) % players, process_time()
        move = bots[who](view)
        seconds[who] += process_time() - began
        game.play(move)
    by_seat = list(game.scores().values())
    scores = [by_seat[(who + number) % players] for who in range(players)]
    ranks, points = [each.rank for each in scores], [each.total for each in scores]
    return Played(seed, win_shares(scores), ranks, points, [round(each, 4) for each in seconds])


def finished_games(folder: Path, match: Match) -> list[Played]:
    file = match.file(folder)
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return [Played(**json.loads(line)) for line in lines]


def play_on(folder: Path, wanted: Sequence[Match]) -> None:
    """The match that has come least far is next, so that all have figures whenever the run is stopped."""
    done = {match: len(finished_games(folder, match)) for match in wanted}
    while unfinished := [match for match in wanted if done[match] < match.games]:
        match = min(unfinished, key=lambda each: done[each] / each.games)
        line = json.dumps(play(match, done[match])._asdict())
        match.file(folder).parent.mkdir(parents=True, exist_ok=True)
        with match.file(folder).open("a", encoding="utf-8") as file:
            file.write(line + "\n")
        done[match] += 1


def rated(folder: Path, title: str) -> dict[str, Estimate]:
    """The weakest first. Every match must have begun."""
    games = [(match.bots, game) for match in matches(title) for game in finished_games(folder, match)]
    found = ratings([list(zip(bots, game.ranks, strict=True))] for bots, game in games)
    found |= {name: found[level] for name, level in SAME[title].items()}
    return dict(sorted(found.items(), key=lambda each: each[1].value))


def summary(folder: Path, title: str) -> Iterator[Result]:
    played = {match: finished_games(folder, match) for match in matches(title)}
    if not all(played.values()):
        yield Result(title, f"not every match has begun in {folder}")
        return
    for match in steps(title):
        games = played[match]
        rate = statistics.wilson(sum(game.wins[0] for game in games), len(games))
        lead = fmean(game.points[0] - fmean(game.points[1:]) for game in games)
        yield Result(
            f"{title}: {match.bots[0]} against three {match.bots[1]}, {len(games)} games",
            f"won {rate.value:.1%} ({rate.low:.0%} to {rate.high:.0%}), {lead:+.1f} points on their mean",
            f"at least {MIN_WINS:.0%} of {match.games} games",
            rate.value >= MIN_WINS if len(games) >= match.games else None,
        )
    seconds = defaultdict(list)
    for match, games in played.items():
        for who, name in enumerate(match.bots):
            seconds[name] += [game.seconds[who] for game in games]
    for name, rating in rated(folder, title).items():
        thinking = fmean(seconds[SAME[title].get(name, name)])
        figures = f"{rating.value:.0f} ({rating.low:.0f} to {rating.high:.0f})"
        yield Result(f"{title}: {name}", f"rated {figures}, thinks for {thinking:.3f} s a game")


def write(folder: Path, title: str) -> None:
    rounded = {name: round(rating.value) for name, rating in rated(folder, title).items()}
    (GAMES[title].folder / levels.FILE).write_text(json.dumps(rounded, indent=2) + "\n", encoding="utf-8")


def run() -> Iterator[Result]:
    for title in TITLES:
        play_on(FOLDER, matches(title))
        yield from summary(FOLDER, title)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.levels", description=__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("titles", nargs="*", metavar="TITLE", help=", ".join(TITLES))
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where the games are kept")
    parser.add_argument("--games", type=int, metavar="N", help="play until each match has so many")
    parser.add_argument("--sum", action="store_true", help="only sum up the games so far")
    parser.add_argument("--write", action="store_true", help="write the ratings into each game's folder")
    args = parser.parse_args()
    if unknown := set(args.titles) - set(TITLES):
        parser.error(f"no game is called {', '.join(sorted(unknown))}")
    titles = args.titles or TITLES
    if not args.sum:
        wanted = [match for title in titles for match in matches(title)]
        play_on(args.folder, [match._replace(games=args.games or match.games) for match in wanted])
    for title in titles:
        print(*summary(args.folder, title), sep="\n")
        if args.write:
            write(args.folder, title)


if __name__ == "__main__":
    main()
