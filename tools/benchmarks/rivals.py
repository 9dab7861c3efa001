"""`expert` against rivals that search, and how well the chances hold at such tables.

Each finished game is appended to a file, so a run can be stopped, resumed and summed up at any time:

    python -m tools.benchmarks.rivals [TITLE ...] [--folder FOLDER] [--games N] [--sum]

Empty the folder after changing `expert`, since the games in it are not played again.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import mcnb
from mcnb.analysis import statistics
from mcnb.analysis.expert import search_for
from mcnb.analysis.rehearsal import RehearsedSearch
from mcnb.analysis.review import Review
from mcnb.analysis.search import Search
from mcnb.core.scores import win_shares
from tools.benchmarks import ROOT, released_expert
from tools.benchmarks.calibration import chance_of
from tools.benchmarks.calls import RELEASE, installed_release
from tools.benchmarks.flat_search import flat_search
from tools.benchmarks.released_expert import PLAYERS, timed_move, totals
from tools.benchmarks.result import Result

FOLDER = ROOT / "build" / "rivals"
RELEASED, FLAT = f"expert of {RELEASE}", "flat search"
BANDS = (0, 0.1, 0.3, 0.6, 1)  # of chances; finer ones would hold too few games


class Match(NamedTuple):
    rival: str
    games: int
    seatings: tuple[tuple[int, ...], ...]  # our seats, by turns
    games_a_deal: int
    min_wins: float
    forecasts: int  # decisions of a game at which a search's chance is taken
    first_seed: int = 920_000  # none from here on was used for fitting or tuning


_TWO_OF_EACH = Match(FLAT, 40, ((0, 2), (1, 3)), 2, 0.5, 8)
MATCHES = {
    "million-club": Match(RELEASED, 200, ((0,), (1,), (2,), (3,)), 1, 0.35, 6),
    "imperial-2030": _TWO_OF_EACH._replace(games=100),
    "heart-of-africa": _TWO_OF_EACH._replace(first_seed=910_000),
}


class Played(NamedTuple):
    number: int
    seed: int
    seats: Sequence[int]  # ours
    wins: list[float]  # by seat
    points: list[int]
    seconds: list[list[float]]  # of processor time, by seat and move
    chances: dict[str, list[tuple[int, float]]]  # by source: a seat, and the chance that it was given
    moves: list[str]

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(PLAYERS) if seat not in self.seats]

    @property
    def win(self) -> float:
        return sum(self.wins[seat] for seat in self.seats)

    @property
    def lead(self) -> float:
        return fmean(self.points[s] for s in self.seats) - fmean(self.points[s] for s in self.rivals)


class Release:
    """The release's `expert`, in a process that is started when it is first needed."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack

    @cached_property
    def _process(self) -> subprocess.Popen[str]:
        settings = os.environ | {"PYTHONPATH": str(installed_release())}
        script, pipe = [sys.executable, "-P", released_expert.__file__], subprocess.PIPE
        process = subprocess.Popen(script, env=settings, stdin=pipe, stdout=pipe, text=True)
        return self._stack.enter_context(process)

    def ask(self, title: str, seed: int, moves: list[str]) -> Any:
        print(json.dumps([title, seed, moves]), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise RuntimeError(f"{RELEASE} can't follow {title} with the seed {seed}.")
        return json.loads(answer)


def play(title: str, number: int, release: Release) -> Played:
    match = MATCHES[title]
    seed, seats = (
        match.first_seed + number // match.games_a_deal,
        match.seatings[number % len(match.seatings)],
    )
    game, moves, seconds = mcnb.new_game(title, PLAYERS, seed=seed), [], [[] for _ in range(PLAYERS)]
    released_expert.warm_up(title)
    while game.decision:
        if (seat := game.seat_to_move) in seats:
            move, spent = timed_move(mcnb.bot("expert", seed=seed), game)
        elif match.rival == RELEASED:
            move, spent = release.ask(title, seed, moves)
        else:
            move, spent = timed_move(partial(flat_search, seed=seed), game)
        game.play(move)
        moves.append(move)
        seconds[seat].append(round(spent, 4))
    if match.rival == RELEASED and release.ask(title, seed, moves) != totals(game):
        raise RuntimeError(f"{RELEASE} scores {title} with the seed {seed} differently.")
    wins = win_shares(list(game.scores().values()))
    return Played(number, seed, seats, wins, totals(game), seconds, chances(game, match, number), moves)


def chances(game: mcnb.Game, match: Match, seed: int) -> dict[str, list[tuple[int, float]]]:
    """The review's at each round's start; the advisor's and `expert`'s for some of the moves played."""
    standings, tree = Review(game, 0, seed).standings[:-1], game.tree
    found = {"review": [each for standing in standings for each in enumerate(standing.wins)]}
    nodes = [tree.nodes[number] for number in tree.line(game.current)[1:]]
    for node in Random(seed).sample(nodes, match.forecasts):
        view = mcnb.Game(tree, node.parent or 0).view()
        advisor, expert = Search(view, seed), search_for(view, seed, view.engine.search_model.expert_playouts)
        found.setdefault("advisor", []).append((advisor.seat, chance_of(advisor, node.move)))
        if isinstance(expert, RehearsedSearch):  # whose deals have no rivals like `standard`
            found.setdefault("expert", []).append((expert.seat, chance_of(expert, node.move)))
    return found


def finished_games(folder: Path, title: str) -> list[Played]:
    file = folder / f"{title}.jsonl"
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return [Played(**json.loads(line)) for line in lines]


def play_on(folder: Path, titles: Sequence[str], limit: int | None = None) -> None:
    """The match that has come least far is next, so that all have figures whenever the run is stopped."""
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {title: limit or MATCHES[title].games for title in titles}
    done = {title: len(finished_games(folder, title)) for title in titles}
    with ExitStack() as stack:
        release = Release(stack)
        while unfinished := [title for title in titles if done[title] < wanted[title]]:
            title = min(unfinished, key=lambda each: done[each] / wanted[each])
            line = json.dumps(play(title, done[title], release)._asdict())
            with (folder / f"{title}.jsonl").open("a", encoding="utf-8") as file:
                file.write(line + "\n")
            done[title] += 1


def strength(title: str, games: list[Played]) -> Iterator[Result]:
    """The games of one deal aren't independent, so the interval of the points is over whole deals."""
    match, wins = MATCHES[title], sum(game.win for game in games)
    rate, ours = statistics.wilson(wins, len(games)), len(match.seatings[0])
    lead = statistics.clustered_mean([[game.lead for game in deal] for deal in by_deal(games)])
    yield Result(
        f"{title}: {ours} expert against {PLAYERS - ours} {match.rival}, {len(games)} of {match.games} games",
        f"won {wins:g}, {rate.value:.1%} ({rate.low:.0%} to {rate.high:.0%}), "
        f"{lead.value:+.1f} points ({lead.low:+.1f} to {lead.high:+.1f}) on the rivals' mean",
        f"at least {match.min_wins:.0%} of {match.games} games",
        rate.value >= match.min_wins if len(games) >= match.games else None,
    )
    own = [each for game in games for seat in game.seats for each in game.seconds[seat]]
    theirs = [each for game in games for seat in game.rivals for each in game.seconds[seat]]
    yield Result(
        f"{title}: processor time a move",
        f"{1000 * fmean(own):.0f} against {1000 * fmean(theirs):.0f} ms, "
        f"at most {max(own):.2f} against {max(theirs):.2f} s",
        "no more on average",
        fmean(own) <= fmean(theirs) if match.rival == RELEASED else None,
    )


def calibration(title: str, games: list[Played]) -> Iterator[Result]:
    """A game's predictions all hang on one result, so intervals are over whole deals here too."""
    for source in games[0].chances:
        deals = [
            [(chance, game.wins[seat]) for game in deal for seat, chance in game.chances[source]]
            for deal in by_deal(games)
        ]
        made, bands = [each for deal in deals for each in deal], []
        for band in range(len(BANDS) - 1):
            groups = [[(chance, won) for chance, won in deal if _band(chance) == band] for deal in deals]
            if said := [chance for group in groups for chance, _ in group]:
                gap = statistics.clustered_mean([[won - chance for chance, won in each] for each in groups])
                mean = fmean(said)
                bands.append(f"{mean:.0%}: {mean + gap.value:.0%} (± {100 * (gap.high - gap.value):.0f})")
        brier = fmean((chance - won) ** 2 for chance, won in made)
        constant = fmean((1 / PLAYERS - won) ** 2 for _, won in made)
        yield Result(
            f"{title}: the {source}'s {len(made)} chances, predicted and come true",
            f"{', '.join(bands)}; Brier score {brier:.3f} against {constant:.3f}",
        )


def _band(chance: float) -> int:
    return sum(chance >= limit for limit in BANDS[1:-1])


def by_deal(games: list[Played]) -> list[list[Played]]:
    return [[game for game in games if game.seed == seed] for seed in sorted({game.seed for game in games})]


def summary(folder: Path, titles: Sequence[str]) -> Iterator[Result]:
    """A deal counts once all its games are played."""
    for title in titles:
        games = finished_games(folder, title)
        if games := games[: len(games) - len(games) % MATCHES[title].games_a_deal]:
            yield from strength(title, games)
            yield from calibration(title, games)
        else:
            yield Result(title, f"no deal is finished in {folder}")


def run() -> Iterator[Result]:
    play_on(FOLDER, list(MATCHES))
    yield from summary(FOLDER, list(MATCHES))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.rivals", description=__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("titles", nargs="*", metavar="TITLE", help=", ".join(MATCHES))
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where the games are kept")
    parser.add_argument("--games", type=int, metavar="N", help="play until each title has so many")
    parser.add_argument("--sum", action="store_true", help="only sum up the games so far")
    args = parser.parse_args()
    if unknown := set(args.titles) - set(MATCHES):
        parser.error(f"no game is called {', '.join(sorted(unknown))}")
    titles = args.titles or list(MATCHES)
    if not args.sum:
        play_on(args.folder, titles, args.games)
    print(*summary(args.folder, titles), sep="\n")


if __name__ == "__main__":
    main()
