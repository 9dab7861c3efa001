"""The small search of the upper levels: a few obvious options, each played out a few times."""

from mcnb.analysis import say
from mcnb.analysis.search import Line, Search
from mcnb.core.bots import Steps
from mcnb.core.game import View
from mcnb.core.levels import Lookahead
from mcnb.core.text import Text


def looked_ahead(view: View, usual: str, lookahead: Lookahead, seed: int) -> Steps[dict[str, Text]]:
    """The `usual` move is always among the options, and stays unless another does better."""
    search, engine = Search(view, seed), view.engine
    table, moves = search.deal(0).state, [line.move for line in search.lines]
    is_fitted = engine.search_model.is_fitted
    appeal = search.playout_runner.policy.likings if is_fitted else engine.gains
    appeals = dict(zip(search.lines, appeal(table, moves), strict=True))
    lines = sorted(appeals, key=lambda line: (line.notation != usual, -appeals[line]))[: lookahead.options]
    for _ in range(lookahead.deals):
        search.extend(lines, 1)
        yield
    # Without fitted weights, playouts are random, and say so little that luck would often decide.
    better = [line for line in lines[1:] if is_fitted or _is_clearly_better(line, lines[0])]
    best = max([lines[0], *better], key=lambda line: line.merit)
    return {best.notation: say("level.looked-ahead", options=len(lines), deals=lookahead.deals)}


def _is_clearly_better(line: Line, other: Line) -> bool:
    """By about its standard error, or more."""
    gain = line.gain_over(other)
    return gain.value > (gain.high - gain.value) / 2
