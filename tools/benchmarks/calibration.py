"""Whether winning chances come true as often as they say, in games of `standard` on fresh seeds."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

import mcnb
from mcnb.analysis.review import Review
from mcnb.analysis.search import Search
from mcnb.core.scores import win_shares
from tools.benchmarks.result import Result

SEEDS = range(700_000, 702_000)
TABLES = (2, 4, 6)
DECISIONS = {2: 6, 4: 2, 6: 2}  # of each game, for the advisor; a duel's spread over all ten tenths
DEALS, PLANNING = 24, 100
MIN_PREDICTIONS, MAX_GAP = 300, 0.05
LATE_ROUND, MIN_SKILL = 7, 0.25


class Prediction(NamedTuple):
    source: str
    round: int
    chance: float
    won: float


def played(players: int, seed: int) -> mcnb.Game:
    game, bot = mcnb.new_game("million-club", players, seed=seed), mcnb.bot("standard", seed=seed)
    while game.decision:
        game.play(bot(game.view()))
    return game


def predictions(players: int, seed: int) -> list[Prediction]:
    """The review's chances at each round's start, and the advisor's for some of the moves played."""
    game = played(players, seed)
    won, tree = win_shares(list(game.scores().values())), game.tree
    found = [
        Prediction("review", standing.round, chance, won[seat])
        for standing in Review(game, 0, seed).standings[:-1]
        for seat, chance in enumerate(standing.wins)
    ]
    for number in Random(seed).sample(tree.line(game.current)[1:], DECISIONS[players]):
        node = tree.nodes[number]
        search = Search(mcnb.Game(tree, node.parent or 0).view(), seed)
        (line,) = search.lines = [line for line in search.lines if line.move == node.move]
        search.extend([line], DEALS)
        for _ in search.plan(PLANNING):
            pass
        chance = fmean(outcome.win for outcome in line.outcomes)
        found.append(Prediction("advisor", search.view.state.round, chance, won[search.seat]))
    return found


def judged(what: str, players: int, made: list[Prediction]) -> Iterator[Result]:
    tenths = [[each for each in made if min(int(10 * each.chance), 9) == tenth] for tenth in range(10)]
    gaps = [fmean(p.won - p.chance for p in tenth) for tenth in tenths if len(tenth) >= MIN_PREDICTIONS]
    yield Result(
        f"{what}: come true less predicted, in {len(gaps)} tenths of {len(made)} predictions",
        " ".join(f"{100 * gap:+.1f}" for gap in gaps),
        f"within {100 * MAX_GAP:g} points",
        max(map(abs, gaps)) <= MAX_GAP,
    )
    late = [each for each in made if each.round >= LATE_ROUND]
    brier = fmean((each.chance - each.won) ** 2 for each in late)
    constant = fmean((1 / players - each.won) ** 2 for each in late)
    yield Result(
        f"{what}: Brier score from round {LATE_ROUND}",
        f"{brier:.3f} against {constant:.3f}, {1 - brier / constant:.0%} better",
        f"{MIN_SKILL:.0%} better",
        1 - brier / constant >= MIN_SKILL,
    )


def run() -> Iterator[Result]:
    for players in TABLES:
        with ProcessPoolExecutor() as pool:
            games = list(pool.map(partial(predictions, players), SEEDS, chunksize=20))
        for source in ("review", "advisor"):
            made = [each for game in games for each in game if each.source == source]
            yield from judged(f"{source}, {players} players", players, made)
