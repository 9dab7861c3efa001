"""`expert` against three of the simple search, and that against three `standard`."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import mcnb
from mcnb.analysis.statistics import wilson
from mcnb.core.scores import win_shares
from tools.benchmarks.result import Result
from tools.benchmarks.simple_search import simple_search

SEEDS = range(600_000, 600_200)  # none of them was used for fitting or tuning

PLAYERS: dict[str, Callable[[int], Callable[[mcnb.View], str]]] = {
    "standard": lambda seed: mcnb.bot("standard", seed=seed),
    "expert": lambda seed: mcnb.bot("expert", seed=seed),
    "simple search": lambda seed: partial(simple_search, seed=seed),
}
MATCHES = [("simple search", "standard", 0.8), ("expert", "simple search", 0.4)]


def play(one: str, three: str, seed: int) -> tuple[float, float]:
    """The single player's share of the win, and its points above the rivals' mean. Its seat goes round."""
    game, seat = mcnb.new_game("million-club", 4, seed=seed), seed % 4
    single, rival = PLAYERS[one](seed), PLAYERS[three](seed)
    while game.decision:
        game.play((single if game.seat_to_move == seat else rival)(game.view()))
    scores = list(game.scores().values())
    rivals = [score.total for each, score in enumerate(scores) if each != seat]
    return win_shares(scores)[seat], scores[seat].total - fmean(rivals)


def run() -> Iterator[Result]:
    for one, three, target in MATCHES:
        with ProcessPoolExecutor() as pool:
            wins, leads = zip(*pool.map(partial(play, one, three), SEEDS), strict=True)
        rate = wilson(sum(wins), len(wins))
        yield Result(
            f"{one} against three {three}",
            f"won {sum(wins):g} of {len(wins)}, {rate.value:.1%} ({rate.low:.0%} to {rate.high:.0%}), "
            f"{fmean(leads):+.1f} points on the rivals' mean",
            f"at least {target:.0%}",
            rate.value >= target,
        )
