"""What an economist would note of a table after each round: prices, choices, concentration, inequality."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import chain, pairwise
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from mcnb.analysis import quick, say
from mcnb.analysis.inequality import gini, hhi
from mcnb.analysis.starts import Start
from mcnb.core.engine import Engine
from mcnb.core.game import Game
from mcnb.core.moments import Moment, moments_of, table_at_end
from mcnb.core.state import State
from mcnb.core.text import Text
from mcnb.core.tree import ROOT

Reading = dict[str, float]  # by the indicator's key
Readings = dict[int, Reading]  # by the round at whose end they were taken


class Indicator(NamedTuple):
    key: str
    topic: str
    name: Text
    form: str  # how its numbers are written, such as ".2f"


def indicators(engine: Engine[Any, Any]) -> list[Indicator]:
    """Those that the game has the figures for."""
    every = [
        *(
            Indicator(f"price_{key}", "prices", say.of(engine, "indicator.price", name=name), ".1f")
            for key, name in engine.price_names.items()
        ),
        *(
            Indicator(f"share_{key}", "choices", say.of(engine, "indicator.share", name=name), ".0%")
            for key, name in engine.choice_names.items()
        ),
        Indicator("hhi", "concentration", say.of(engine, "indicator.hhi"), ".0f"),
        Indicator("gini_cash", "inequality", say.of(engine, "indicator.gini-cash"), ".2f"),
        Indicator("gini_points", "inequality", say("indicator.gini-points"), ".2f"),
    ]
    has = {"hhi": bool(_markets(engine)), "gini_cash": "cash" in engine.asset_keys}
    return [each for each in every if has.get(each.key, True)]


def topics(engine: Engine[Any, Any]) -> list[str]:
    return list(dict.fromkeys(each.topic for each in indicators(engine)))


def _markets(engine: Engine[Any, Any]) -> list[str]:
    """The assets that are a seat's part of a market."""
    return [f"{key}_value" for key in engine.price_names if f"{key}_value" in engine.asset_keys]


class Gauge:
    """Watches one game. Show it each move, and then the last table."""

    def __init__(self, engine: Engine[Any, Any], start: Any) -> None:
        self.engine, self.readings = engine, Readings()
        self._round, self._seats = max(start.round, 1), range(len(engine.scores(start)))
        self._choices = Counter[str]()
        self._markets, self._keys = _markets(engine), [each.key for each in indicators(engine)]

    def see(self, move: Any, after: Any, moments: Callable[[], list[Moment]]) -> None:
        """`after` is the table that the move has left. Its `moments` are needed if it ends a round."""
        if choice := self.engine.choice(move):
            self._choices[choice] += 1
        if after.round > self._round:
            passed = moments()
            for round in range(self._round, after.round):
                self.readings[round] = self._read(table_at_end(round, passed, after))
            self._round = after.round

    def finish(self, state: Any) -> Readings:
        """With the last round's, if the game is over."""
        return self.readings if state.agenda else self.readings | {self._round: self._read(state)}

    def _read(self, state: Any) -> Reading:
        engine, made = self.engine, max(self._choices.total(), 1)
        market, assets = engine.market(state), [engine.assets(state, seat) for seat in self._seats]
        markets = [[each[key] for each in assets] for key in self._markets]
        reading = {
            **{f"price_{key}": market[key] for key in engine.price_names},
            **{f"share_{key}": self._choices[key] / made for key in engine.choice_names},
            "hhi": fmean([hhi(sizes) for sizes in markets if any(sizes)] or [0]),
            "gini_cash": gini([each.get("cash", 0) for each in assets]),
            "gini_points": gini([score.total for score in engine.scores(state)]),
        }
        return {key: reading[key] for key in self._keys}


def readings_of(game: Game) -> Readings:
    """For each round that has been played to its end."""
    tree = game.tree
    gauge = Gauge(tree.engine, tree.start)
    for number in tree.line(game.current)[1:]:
        gauge.see(tree.nodes[number].move, tree.state_at(number), partial(moments_of, tree, number))
    return gauge.finish(game.state)


def simulated(start: Start, rules: Any, games: int, seed: int) -> list[Readings]:
    """Of games on fresh deals, in which a coin makes each seat a Beginner or a Veteran."""
    engine, results = start.engine, []
    for deal in quick.seeds(seed, games):
        random, state = Random(deal), start.deal(rules, deal).state
        bots = [random.choice((quick.BEGINNER, quick.VETERAN)) for _ in start.names]
        gauge = Gauge(engine, state)
        played = ((each.state.copy(), each.move) for each in quick.moments(engine, state, bots))
        for (before, move), _ in pairwise(chain(played, [(None, None)])):  # a step ahead, so it has been made
            gauge.see(move, state, partial(_moments_of, engine, before, move))
        results.append(gauge.finish(state))
    return results


def _moments_of(engine: Engine[Any, Any], state: Any, move: Any) -> list[Moment]:
    """Plays `move` on a bare state."""
    film: list[State] = []
    log = state.log = quick.new_log(engine, state, film)
    engine.play(state, move)
    return [Moment(event, table, ROOT) for event, table in zip(log.events, film, strict=True)]
