"""What a move of `expert`, the advisor's first answer and a review cost."""

import time
from collections.abc import Callable, Iterator
from statistics import fmean

import mcnb
from mcnb.analysis.advisor import Advisor
from mcnb.analysis.review import Review
from tools.benchmarks.calibration import played
from tools.benchmarks.result import Result

SEEDS = range(800_000, 800_008)
MAX_MOVES, MAX_SECONDS = 40, 1.0


def seconds(function: Callable[..., object], *args: object) -> float:
    start = time.process_time()
    function(*args)
    return time.process_time() - start


def first_answer(view: mcnb.View) -> object:
    return Advisor(view, 1000, 0).advice.rows()


def run() -> Iterator[Result]:
    """`expert` is timed on the very decisions that the review judges, by turns with the review's steps."""
    moves, answers, charts, reviews = [], [], [], []
    mcnb.advise(mcnb.new_game("million-club", seed=0).view(), playouts=100)  # loads the weights
    for seed in SEEDS:
        game, seat = played(4, seed), seed % 4
        views = [mcnb.Game(game.tree, node).view() for node, _ in Review(game, seat, 0).decisions]
        review, own, chart = Review(game, seat, 0), [], seconds(Review, game, seat, 0)
        reviewing = chart
        for done, view in enumerate(views, start=1):
            own.append(seconds(mcnb.bot("expert", seed=seed), view))
            while review.progress < done / len(views):
                reviewing += seconds(review.step)
        charts.append(chart / fmean(own))
        reviews.append(reviewing / fmean(own))
        answers += [seconds(first_answer, view) / fmean(own) for view in views]
        moves += own
    yield Result(
        f"a move of expert, over {len(moves)} moves",
        f"{fmean(moves):.2f} s on average, {max(moves):.2f} s at most",
        "about a second at most",
        max(moves) <= 1.2 * MAX_SECONDS,
    )
    yield Result(
        "the advisor's first answer", f"{fmean(answers):.2f} expert moves, {max(answers):.2f} at most"
    )
    yield Result("a review's chart", f"{fmean(charts):.2f} expert moves, {max(charts):.2f} at most")
    yield Result(
        "a whole review",
        f"{fmean(reviews):.0f} expert moves, {max(reviews):.0f} at most",
        f"{MAX_MOVES} at most",
        max(reviews) <= MAX_MOVES,
    )
