"""The bot `expert`: it searches every decision that the game finds worth it."""

from math import ceil
from statistics import fmean

from mcnb.analysis.search import Search
from mcnb.analysis.words import say
from mcnb.core.bots import Bot
from mcnb.core.chance import keyed_numbers
from mcnb.core.intuition import LongGameIntuition
from mcnb.core.text import Text
from mcnb.core.view import View


class Expert(Bot):
    """It takes `playouts` a move at most, and in the last round half as many again for planning."""

    def __init__(self, seed: int, playouts: int) -> None:
        super().__init__("expert", seed)
        self.playouts = playouts

    def favourites(self, view: View) -> dict[str, Text]:
        assert view.decision
        intuition = view.engine.intuition
        playouts = ceil(self.playouts * intuition.effort(view.decision.kind))
        if not playouts:
            return view.engine.strategies["standard"](view)
        search = Search(view, keyed_numbers(f"expert/{self.seed}/{len(view.events)}", 1)[0])
        if isinstance(intuition, LongGameIntuition):
            search.shortlist(max(playouts // intuition.deals_an_option, 2))
        best = search.favourite(playouts)
        # The reason is shown to rivals, so it names neither the other options nor the chance of winning.
        others = [line for line in search.lines if line is not best]
        second = min(others, key=lambda line: best.gain_over(line).value)
        gain = fmean([a.lead - b.lead for a, b in zip(best.outcomes, second.outcomes, strict=False)])
        key = "expert.ahead" if gain >= 0.05 else "expert.level"
        return {best.notation: say(key, playouts=search.playouts, gain=gain)}

    def __repr__(self) -> str:
        return f"mcnb.bot('expert', seed={self.seed}, playouts={self.playouts})"
