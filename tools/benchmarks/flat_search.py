"""The opponent that `expert` is measured against in the long games.

It searches the same decisions with as many playouts as the `expert` of 697f0bd, but shares them evenly among
the options. And it doesn't count on rivals who play like `standard`: in its playouts they stray from that
bot's moves far more often.
"""

from math import ceil

import mcnb
from mcnb.analysis.playouts import Deal
from mcnb.analysis.search import Search

BLUR = 2.5  # times the noise of `expert`'s playouts
DEALS_AN_OPTION = 4


class AmongUnknownRivals(Search):
    def _imagine(self, purpose: str, number: int) -> Deal:
        deal = super()._imagine(purpose, number)
        return deal._replace(noise=[BLUR * each for each in deal.noise])


def flat_search(view: mcnb.View, seed: int) -> str:
    search_model = view.engine.search_model
    share = search_model.effort(view.decision.kind) * DEALS_AN_OPTION / search_model.deals_an_option
    playouts = ceil(search_model.expert_playouts * share)
    if not playouts:
        return mcnb.bot("standard", seed=seed)(view)
    search = AmongUnknownRivals(view, 100_000 * seed + len(view.events))
    search.shortlist(max(playouts // DEALS_AN_OPTION, 2))
    for _ in search.plan(playouts // 2):
        pass
    search.extend(search.lines, playouts // len(search.lines))
    return max(search.lines, key=lambda line: line.merit).notation
