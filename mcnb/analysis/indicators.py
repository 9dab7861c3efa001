"""What an economist would note of a table after each round: prices, choices, concentration, inequality."""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from mcnb.analysis import quick, say
from mcnb.analysis.inequality import gini, hhi
from mcnb.analysis.starts import Start
from mcnb.core.engine import Engine
from mcnb.core.game import Game
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.text import Text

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
    """Watches one game. Show it the table before each move, and once more after the last."""

    def __init__(self, engine: Engine[Any, Any], start: Any) -> None:
        self.engine, self.readings = engine, Readings()
        self._round, self._seats = max(start.round, 1), range(len(engine.scores(start)))
        self._choices = Counter[str]()
        self._markets, self._keys = _markets(engine), [each.key for each in indicators(engine)]

    def see(self, state: Any, move: Any = None) -> None:
        if state.round > self._round or not state.agenda:
            self.readings[self._round], self._round = self._read(state), state.round
        if move is not None and (choice := self.engine.choice(move)):
            self._choices[choice] += 1

    def _read(self, state: Any) -> Reading:
        engine, made = self.engine, max(self._choices.total(), 1)
        if state.round > self._round and own_of(state.rules).has("price"):  # it has the next round's prices
            state = state.copy()
            state.round = self._round
            engine.reprice(state)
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
    gauge, line = Gauge(tree.engine, tree.start), tree.line(game.current)
    for before, number in pairwise(line):
        gauge.see(tree.state_at(before), tree.nodes[number].move)
    gauge.see(game.state)
    return gauge.readings


def simulated(start: Start, rules: Any, games: int, seed: int) -> list[Readings]:
    """Of games on fresh deals, in which a coin makes each seat a Beginner or a Veteran."""
    engine, results = start.engine, []
    for deal in quick.seeds(seed, games):
        random, state = Random(deal), start.deal(rules, deal).state
        bots = [random.choice((quick.BEGINNER, quick.VETERAN)) for _ in start.names]
        gauge = Gauge(engine, state)
        for moment in quick.moments(engine, state, bots):
            gauge.see(state, moment.move)
        gauge.see(state)
        results.append(gauge.readings)
    return results
