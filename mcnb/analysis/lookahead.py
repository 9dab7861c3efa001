"""The small search of the upper levels: a few obvious options, each played out a few times."""

from mcnb.analysis import say
from mcnb.analysis.search import Search
from mcnb.core.bots import Steps
from mcnb.core.game import View
from mcnb.core.levels import Lookahead
from mcnb.core.text import Text


def looked_ahead(view: View, usual: str, lookahead: Lookahead, seed: int) -> Steps[dict[str, Text]]:
    """The `usual` move is always among the options, and stays unless another does better."""
    search, engine = Search(view, seed), view.engine
    table, moves = search.deal(0).state, [line.move for line in search.lines]
    appeal = search.playout_runner.policy.likings if engine.search_model.is_fitted else engine.gains
    appeals = dict(zip(search.lines, appeal(table, moves), strict=True))
    lines = sorted(appeals, key=lambda line: (line.notation != usual, -appeals[line]))[: lookahead.options]
    for _ in range(lookahead.deals):
        search.extend(lines, 1)
        yield
    best = max(lines, key=lambda line: line.merit)
    return {best.notation: say("level.looked-ahead", options=len(lines), deals=lookahead.deals)}
