"""A search's result as people read it: chances, what can't be told apart, and why."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from math import dist, hypot, inf
from statistics import fmean
from typing import TYPE_CHECKING

from mcnb.analysis import playing_on, say, statistics
from mcnb.analysis.differences import Differences, Ledger, last_round
from mcnb.analysis.playouts import Choice
from mcnb.analysis.search import Line, Search
from mcnb.analysis.statistics import Estimate
from mcnb.core.bots import finished
from mcnb.core.display import Drawable
from mcnb.core.game import Game, View
from mcnb.core.text import Text, joined

if TYPE_CHECKING:
    import pandas as pd

_DEALS_TO_END = 8


def tolerance(view: View, win: float) -> float:
    """A loss that the evaluator can't vouch for, however many playouts agree."""
    return 0.001 + 4 * view.engine.search_model.doubt * win * (1 - win)


def _judged(view: View, chances: list[float]) -> Estimate:
    """The mean of the evaluator's verdicts. Its interval keeps a `tolerance`, even if they all agree."""
    value, _, high = statistics.mean(chances)
    margin = hypot(high - value, tolerance(view, value))
    return Estimate(value, value - margin, value + margin)


def caution(view: View) -> Text | None:
    """A warning if the house rules are outside what the weights were fitted on."""
    unfitted = view.engine.search_model.unfitted(view.state.rules)
    return say.of(view.engine, "advice.unfitted", rules=unfitted) if unfitted else None


class Option:
    """One move: its chance of winning `win` from `low` to `high`, and the final `points` to expect."""

    def __init__(self, advice: Advice, line: Line) -> None:
        self._advice = advice
        self._line = replace(line, outcomes=line.outcomes.copy(), ends=line.ends.copy())
        self.move = line.notation
        wins = [outcome.win for outcome in line.outcomes]
        self._is_played_out = not any(end.agenda for end in line.ends)
        if self._is_played_out or playing_on.plays_on(advice.search):
            chance = statistics.wilson(min(max(sum(wins), 0), len(wins)), len(wins))
        else:
            chance = _judged(advice.view, wins)
        self.win, self.low, self.high = chance.value, max(chance.low, 0.0), min(chance.high, 1.0)
        # Only a move that has won every playout is looked at, so a few deals tell when it ends the game.
        search, deals = advice.search, min(len(wins), _DEALS_TO_END)
        self.moves_to_win = finished(search.win_at_once(line, deals)) if min(wins) == 1 else None
        if self.moves_to_win and not advice.view.engine.has_secrets:
            self.win = self.low = self.high = 1.0
        self.points = fmean([outcome.points for outcome in line.outcomes])
        self.lead = fmean([outcome.lead for outcome in line.outcomes])

    @property
    def title(self) -> Text:
        view = self._advice.view
        return view.engine.search_model.move_title(view.state, self._line.move, view.spoken_names)

    @property
    def ending(self) -> Text | None:
        """That it wins before any rival moves again, if it does."""
        if not self.moves_to_win:
            return None
        view, key = self._advice.view, "why.ends" if self.moves_to_win == 1 else "why.ends-next"
        return say.of(view.engine, key, name=view.spoken_names[self._advice.search.seat])

    @cached_property
    def loss(self) -> Estimate:
        """The winning chance given up beside the best move. Shared deals make this sharper than `win`."""
        return self._advice.moves[0].gain_over(self)

    def gain_over(self, other: Option) -> Estimate:
        """In winning chance, on the shared deals."""
        pairs = zip(self._line.outcomes, other._line.outcomes, strict=True)
        gain = statistics.mean([own.win - theirs.win for own, theirs in pairs])
        if not self._advice.doubt or other is self:
            return gain
        margin = hypot(gain.high - gain.value, self._advice.doubt)
        return Estimate(gain.value, gain.value - margin, gain.value + margin)

    @property
    def is_best(self) -> bool:
        """Whether it is the best move or can't be told from it."""
        advice = self._advice
        if advice.moves[0].moves_to_win and not advice.view.engine.has_secrets:  # nothing is left to doubt
            return self._is_played_out and all(outcome.win == 1 for outcome in self._line.outcomes)
        return self.loss.low <= 0 or self.loss.value <= tolerance(advice.view, advice.moves[0].win)

    @property
    def compared_with(self) -> Option:
        """The best move; for that one itself, the first that is clearly worse, or else the second."""
        best, *others = self._advice.moves
        return best if self is not best else next((each for each in others if not each.is_best), others[0])

    @cached_property
    def differences(self) -> Differences:
        return self.differences_from(self.compared_with)

    def differences_from(self, other: Option) -> Differences:
        return Differences.between(self._ledgers, other._ledgers)

    @cached_property
    def why(self) -> Text:
        """What the playouts brought, beside those of `compared_with`."""
        return self.why_beside(self.compared_with)

    def why_beside(self, other: Option) -> Text:
        differences, is_over = self.differences_from(other), self._is_played_out and other._is_played_out
        seen = differences.wording(self._advice.view, self.title, other.title, is_last_round=is_over)
        if is_over or self.ending:
            return joined(" ", self.ending, seen)
        points, lead = self.points - other.points, self.lead - other.lead
        return joined(" ", seen, say("why.outlook", points=points, lead=lead))

    @cached_property
    def _ledgers(self) -> list[Ledger]:
        return [self._advice.ledger(end) for end in self._line.ends]

    def typical_deal(self, other: Option) -> int:
        """The deal on which this move, and its difference from `other`, come nearest their means."""
        deals = zip(self._line.outcomes, other._line.outcomes, self._ledgers, other._ledgers, strict=False)
        rows = [
            (
                own.lead,
                5 * own.win,
                own.lead - theirs.lead,
                2 * (sum(mine.parts.values()) - sum(others.parts.values())),
                *(mine.parts[part] - others.parts[part] for part in mine.parts),
            )
            for own, theirs, mine, others in deals
        ]
        means = [fmean(column) for column in zip(*rows, strict=True)]
        return min(range(len(rows)), key=lambda deal: dist(rows[deal], means))

    def continuation(self, beside: Option | None = None) -> Game:
        """A typical playout, as a game on imagined cards that stands where the playout stopped.

        The line of `beside`, or else of `compared_with`, on the same cards is in its tree too.
        """
        search, other = self._advice.search, beside or self.compared_with
        deal = search.deal(self.typical_deal(other))
        game = search.view.imagine(deal.seed)
        start = game.current
        for line in (other._line, self._line):
            record: list[Choice] = []
            search.playout_runner.play_out(deal, line.move, line.plan, record)
            game.go_to(start)
            for move in (line.move, *(choice.move for choice in record)):
                game.play(game.tree.engine.write_move(move, game.players))
        return game

    def __repr__(self) -> str:
        return f"<{self.move}: {self.win:.1%} ({self.low:.1%} to {self.high:.1%}), {self.points:.1f} points>"


class Advice(Drawable):
    """Every option of a decision, best first: a sure win before all else. It stays as the search goes on."""

    drawn_by = "mcnb.ui.what_if.advice.snapshot"

    def __init__(self, search: Search, ledgers: dict[int, tuple[object, Ledger]]) -> None:
        self.search, self.view, self._ledgers = search, search.view, ledgers
        self.player = search.view.names[search.seat]
        self.playouts = search.playouts
        self.is_last_round = search.is_last_round
        lines, self.doubt = search.lines, 0.0
        if playing_on.plays_on(search) and any(end.agenda for line in lines for end in line.ends):
            outcomes, self.doubt = playing_on.weighed(lines)
            lines = [
                replace(line, outcomes=own) if any(end.agenda for end in line.ends) else line
                for line, own in zip(lines, outcomes, strict=True)
            ]
        options = [Option(self, line) for line in lines]
        self.moves = sorted(
            options, key=lambda each: (each.moves_to_win or inf, -each.win, -each.lead, -each.points)
        )

    @property
    def best(self) -> str:
        return self.moves[0].move

    def __iter__(self) -> Iterator[Option]:
        return iter(self.moves)

    def __len__(self) -> int:
        return len(self.moves)

    def __contains__(self, move: str | Option) -> bool:
        return any(move in (option, option.move) for option in self.moves)

    def __getitem__(self, move: str | int) -> Option:
        """The option for a move, spelt in any way that `Game.play` accepts, or at a place in `moves`."""
        if isinstance(move, int):
            return self.moves[move]
        view = self.view
        if (meant := view.moves.get(move)) is None:
            meant = view.engine.completed(view.state, view.engine.read_move(str(move), view.spoken_names))
        for option in self.moves:
            if view.moves[option.move] == meant:
                return option
        raise view.engine.why_not(view.state, meant, view.spoken_names)

    @property
    def assumes(self) -> Text:
        """Whose play the chances are for."""
        key = "advice.assumes-last" if self.is_last_round else "advice.assumes"
        view, deals = self.view, self.playouts // len(self.moves)
        key = key if view.engine.search_model.is_fitted else "advice.assumes-random"
        name = view.spoken_names[self.search.seat]
        usual = say.of(view.engine, key, name=name, deals=deals, round=last_round(view))
        if not playing_on.plays_on(self.search):
            return usual
        reach = playing_on.reach(view.engine, view.state.rules, last_round(view))
        return joined(" ", usual, say("advice.plays-on", reach=reach))

    @property
    def caution(self) -> Text | None:
        return caution(self.view)

    @property
    def table(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows())

    def rows(self, lang: str = "en") -> list[dict[str, object]]:
        columns = ("move", "win", "low", "high", "points", "is_best")
        return [{**{c: getattr(each, c) for c in columns}, "why": each.why.text(lang)} for each in self.moves]

    def ledger(self, end: object) -> Ledger:
        if id(end) not in self._ledgers:  # the table is kept beside it, so that its id stays its own
            self._ledgers[id(end)] = end, Ledger.of(self.view, self.search.seat, end)
        return self._ledgers[id(end)][1]

    def __repr__(self) -> str:
        return "\n".join([f"Advice for {self.player}", *map(repr, self.moves)])
