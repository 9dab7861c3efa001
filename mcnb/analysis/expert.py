"""The bot `expert`: it searches every decision that the game finds worth it."""

from math import ceil
from statistics import fmean

from mcnb.analysis import playing_on, say
from mcnb.analysis.rehearsal import FEWEST_PLAYOUTS, RehearsedSearch
from mcnb.analysis.search import KEPT_DEALS, Search
from mcnb.core.bots import Bot, Steps, liked_by
from mcnb.core.chance import keyed_number
from mcnb.core.game import View
from mcnb.core.search_model import LongGameModel
from mcnb.core.text import Text


class Expert(Bot):
    """It takes `playouts` a move at most, and in the last round half as many again for planning."""

    def __init__(self, seed: int, playouts: int | None) -> None:
        super().__init__("expert", seed)
        self.playouts = playouts  # None for the game's usual number

    def favourites(self, view: View) -> Steps[dict[str, Text]]:
        assert view.decision
        search_model = view.engine.search_model
        most = self.playouts or search_model.expert_playouts
        search = search_for(view, keyed_number(f"expert/{self.seed}/{view.event_count}"), most)
        if winning := (yield from _sure_win(search)):
            return winning
        playouts = ceil(most * search_model.effort(view.decision.kind))
        if not playouts:
            return liked_by("standard", view)
        if isinstance(search_model, LongGameModel):
            search.shortlist(max(playouts // search_model.deals_an_option, 2))
        left = (yield from search.prepare(playouts)) if isinstance(search, RehearsedSearch) else playouts
        for contenders in search.narrowing(left):
            best = contenders[0]
            yield
        effort = max(playouts // 2, most // 5)
        better, games = yield from playing_on.second_thoughts(search, best, effort)
        if better is not best:
            return {better.notation: say("expert.played-on", games=games)}
        # The reason is shown to rivals, so it names neither the other options nor the chance of winning.
        others = [line for line in search.lines if line is not best]
        second = min(others, key=lambda line: best.gain_over(line).value)
        gain = fmean([a.lead - b.lead for a, b in zip(best.outcomes, second.outcomes, strict=False)])
        key = "expert.ahead" if gain >= 0.05 else "expert.level"
        return {best.notation: say(key, playouts=search.playouts + search.rehearsed, gain=gain)}

    def __repr__(self) -> str:
        playouts = f", playouts={self.playouts}" if self.playouts else ""
        return f"mcnb.bot('expert', seed={self.seed}{playouts})"


def search_for(view: View, seed: int, playouts: int) -> Search:
    """It rehearses where it can. Not in a duel, in which the habits are a poor guess at a rival."""
    search_model = view.engine.search_model
    if isinstance(search_model, LongGameModel):
        return Search(view, seed, blur=search_model.expert_blur)
    rehearses = search_model.is_fitted and playouts >= FEWEST_PLAYOUTS and len(view.names) > 2
    return RehearsedSearch(view, seed) if rehearses else Search(view, seed)


def _sure_win(search: Search) -> Steps[dict[str, Text]]:
    """If there is one: the option that wins soonest, and by most, before any rival moves again."""
    sight, ranks = search.playout_runner, {}
    for line in search.lines:
        if moves := (yield from search.win_at_once(line, 1)):
            (outcome,) = sight.outcomes([sight.play_out(search.deal(0), line.move, {})], search.seat)
            ranks[line] = moves, -outcome.lead
    for line in sorted(ranks, key=ranks.__getitem__):
        if moves := (yield from search.win_at_once(line, KEPT_DEALS)):
            return {line.notation: say("expert.wins" if moves == 1 else "expert.wins-next")}
    return {}
