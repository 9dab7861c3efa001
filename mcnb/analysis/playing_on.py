"""The evaluator knows nothing of own rules. So where there are any, a table that it judges is played on too.

A game that is played on is true to the rules, but one says little. The evaluator is steady, but may be wrong.
Advice and `expert` weigh the two: see "Under own rules" in docs/analysis.md.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from mcnb.analysis import say
from mcnb.analysis.playout_policy import Noise, noise
from mcnb.analysis.playouts import POINT, Outcome, PlayoutRunner, playout_runner
from mcnb.analysis.search import Line, Search
from mcnb.analysis.statistics import Z
from mcnb.core.bots import Steps
from mcnb.core.chance import Chance, keyed_numbers
from mcnb.core.engine import Engine
from mcnb.core.features import Array
from mcnb.core.game import View
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.text import Text

GAMES, FEWEST_GAMES = 200, 40  # for a review's chances at a round's start; the first at a playout cost of 1

# How far the evaluator is taken to misjudge one option beside the others, at least: in the winning chance,
# and in the points and the lead by `point_unit`.
_MISJUDGED = (0.015, 0.4, 0.4)
_GREAT_SURPRISE = (0.5, 12, 12)
_CHECKED = 9  # `expert` plays on after so many options at most
_FEWEST_DEALS, _MOST_DEALS = 4, 12
_NOISES = 251


class Checked(Outcome):
    """The evaluator's outcome. `surprise` is how much more playing on brought: in chance, points and lead."""

    surprise: tuple[float, float, float]

    @classmethod
    def of(cls, judged: Outcome, played: Outcome) -> "Checked":
        outcome = cls(*judged)
        outcome.surprise = played.win - judged.win, played.points - judged.points, played.lead - judged.lead
        return outcome


class PlayingOn(PlayoutRunner):
    """Its playouts stop where the usual ones do, so a move is still explained by the round that it is in."""

    def outcomes(self, states: Sequence[Any], seat: int) -> list[Outcome]:
        played = super().outcomes([self._played_on(state.copy()) for state in states], seat)
        return list(map(Checked.of, super().outcomes(states, seat), played))

    def samples(self, tables: Sequence[Any], key: str, games: int) -> list[tuple[list[float], list[float]]]:
        """As `outlooks`, of so many games on fresh shuffles, which take the `tables` in turn."""
        reshuffled, seeds = self.engine.search_model.reshuffled, keyed_numbers(f"on/{key}", games)
        fresh = [reshuffled(tables[number % len(tables)], Chance(seed)) for number, seed in enumerate(seeds)]
        return self.outlooks([*map(self._played_on, fresh)])

    def _played_on(self, table: Any) -> Any:
        """In place, on the table's own shuffles. The options of one deal meet the same noise too."""
        engine, choose = self.engine, self.policy.for_whole_games.choose
        horizon, options = table.round + engine.search_model.further, engine.options(table)
        while options and table.round < horizon:
            whims = _noise((table.chance.seed + table.round) % _NOISES)
            options = engine.play(table, choose(table, options, whims))
        return table


@lru_cache(maxsize=_NOISES)
def _noise(number: int) -> Noise:
    return noise(f"on/{number}")


def runner_for(engine: Engine[Any, Any], rules: Any) -> PlayingOn | None:
    """If there are own rules. A game without fitted weights plays every playout to its end anyway."""
    if not (own_of(rules) and engine.search_model.is_fitted):
        return None
    usual = playout_runner(engine)
    return PlayingOn(engine, usual.policy, usual.evaluator)


def search_of(view: View, seed: int) -> Search:
    """One that plays on if there is reason to."""
    is_over_soon = view.engine.search_model.is_last_round(view.state)
    search = Search(view, seed, None if is_over_soon else runner_for(view.engine, view.state.rules))
    if plays_on(search):
        search.batch = max(search.batch // _cost(view), 4)
    return search


def plays_on(search: Search) -> bool:
    return isinstance(search.playout_runner, PlayingOn)


def _cost(view: View) -> int:
    """Of a playout that is played on, beside one that isn't."""
    model, last = view.engine.search_model, view.engine.rounds(view.state.rules)
    rounds = model.horizon + model.further
    return max((min(rounds, last - view.state.round + 1) if last else rounds) // model.horizon, 1)


def games_a_standing(engine: Engine[Any, Any]) -> int:
    return max(GAMES // engine.search_model.playout_cost, FEWEST_GAMES)


def reach(engine: Engine[Any, Any], rules: Any, round: int) -> Text:
    """How far a table is played on after `round`."""
    further, last = engine.search_model.further, engine.rounds(rules)
    return say("advice.to-the-end" if last and round + further >= last else "advice.further", rounds=further)


class Weighed(NamedTuple):
    outcomes: list[list[Outcome]]  # by option and deal
    doubt: float  # how far the evaluator's part may put a gap between two chances off, at 95%


def weighed(lines: Sequence[Line]) -> Weighed:
    """For the lines of a search that plays on, which have all met the same deals."""
    corrections, doubt = _corrections(lines)
    figures = np.array([[each[:3] for each in line.outcomes] for line in lines]) + corrections
    unit = lines[0].outcomes[0].unit
    outcomes = [[Outcome._make((*each, unit)) for each in line] for line in figures.round(9).tolist()]
    return Weighed(outcomes, doubt)


def _corrections(lines: Sequence[Any]) -> tuple[Array, float]:
    """What to add to the evaluator's figures, by option, deal and figure; and the doubt that is left.

    The surprise that all options share counts in full. An option's own beyond that counts the more, the more
    deals there are and the less chance can explain how the options differ in it (empirical Bayes).
    """
    surprises = np.array([[each.surprise for each in line.outcomes] for line in lines])
    deals, unit = surprises.shape[1], lines[0].outcomes[0].unit
    shared, scale = surprises.mean(axis=0), np.array((1, unit, unit))
    own = surprises - shared
    # As if one more deal had surprised greatly, since a few that agree may do so by chance.
    by_chance = (own.var(axis=1).mean(axis=0) * deals + (scale * _GREAT_SURPRISE) ** 2) / deals**2
    misjudged = np.maximum((own.mean(axis=1) ** 2).mean(axis=0) - 2 * by_chance, (scale * _MISJUDGED) ** 2)
    weight = misjudged / (misjudged + by_chance)
    return shared + weight * own, float(Z * (1 - weight[0]) * (2 * misjudged[0]) ** 0.5)


def second_thoughts(search: Search, best: Line, playouts: int) -> Steps[tuple[Line, int]]:
    """The best line of a finished search once the better ones are played on, and in how many games.

    It takes as long as so many usual `playouts`.
    """
    view = search.view
    games = playouts // _cost(view) if own_of(view.state.rules) else 0
    count = min(games // _FEWEST_DEALS, _CHECKED, len(search.lines))
    if count < 2 or not plays_on(check := search_of(view, search.seed)):
        return best, 0
    gains = {line: min(line.gain_over(best).value, 0.0) for line in search.lines}
    kept = sorted(gains, key=lambda line: (line is not best, -gains[line]))[:count]
    check.lines = [Line(line.notation, line.move) for line in kept]
    for _ in range(min(games // count, _MOST_DEALS)):
        for line in check.lines:
            check.extend([line], 1)
            yield
    wins, _, leads = _corrections(check.lines)[0].mean(axis=1).T
    merits = [gains[line] for line in kept] + wins + POINT * leads / view.engine.search_model.point_unit
    return kept[int(merits.round(9).argmax())], check.playouts
