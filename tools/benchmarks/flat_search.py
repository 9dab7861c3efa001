"""The opponent that `expert` is measured against in the long games.

It searches the same decisions and options with as many playouts, but shares them evenly among the options.
And it doesn't count on rivals who play like `standard`: in its playouts they often stray from its moves.
"""

from math import ceil

import mcnb
from mcnb.analysis.search import Search

BLUR = 2.5  # times the noise of the advisor's playouts


def flat_search(view: mcnb.View, seed: int) -> str:
    search_model = view.engine.search_model
    playouts = ceil(search_model.expert_playouts * search_model.effort(view.decision.kind))
    if not playouts:
        return mcnb.bot("standard", seed=seed)(view)
    search = Search(view, 100_000 * seed + len(view.events), blur=BLUR)
    search.shortlist(max(playouts // search_model.deals_an_option, 2))
    for _ in search.plan(playouts // 2):
        pass
    search.extend(search.lines, playouts // len(search.lines))
    return max(search.lines, key=lambda line: line.merit).notation
