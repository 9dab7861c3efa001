"""Playouts that begin alike, in a game whose moves alone decide the table.

Its deals differ only in their lots and noise, so they share a tree with a fork wherever those have a say.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mcnb.analysis.playouts import Deal, Playout, PlayoutRunner
from mcnb.core.search_model import LongGameModel

_NEW_FORKS = 6  # for each playout: the further a line is its own, the less likely another is to follow it
_MAX_FORKS = 1500


class _Fork:
    """A table at which deals may part. At the horizon it has no `options`."""

    __slots__ = ("after", "favourites", "options", "ratings", "state")

    def __init__(
        self,
        state: Any,
        options: Sequence[Any],
        favourites: Sequence[Any] = (),
        ratings: Sequence[float] = (),
    ) -> None:
        self.state, self.options, self.favourites, self.ratings = state, options, favourites, ratings
        self.after: dict[Any, _Fork] = {}


class _Tree:
    def __init__(self, _search: object) -> None:
        self.firsts: dict[Any, _Fork] = {}  # by the option that is played out
        self.size = 0


_tree_of = lru_cache(maxsize=1)(_Tree)  # a review holds on to many searches, and only the latest keeps a tree


class Openings:
    """For one search. `play_out` gives what the runner's would give without a plan."""

    def __init__(self, runner: PlayoutRunner, model: LongGameModel) -> None:
        self.runner, self.model, self._key = runner, model, object()

    def play_out(self, deal: Deal, move: Any) -> Any:
        tree, state = _tree_of(self._key), deal.state
        after, largest = tree.firsts, min(tree.size + _NEW_FORKS, _MAX_FORKS)
        while move in after or tree.size < largest:
            if move not in after:
                after[move] = self._next_fork(deal, state.copy(), move)
                tree.size += 1
            fork = after[move]
            state, after = fork.state, fork.after
            state.chance = deal.state.chance
            if not fork.options:
                return state.copy()
            if fork.favourites:
                move = self.model.by_lot(state, fork.favourites)
            else:
                move = self.model.by_noise(state, fork.options, fork.ratings, deal.noise)
        playout = Playout(self.runner, deal)
        playout.state = state.copy()
        playout.make(move, waits=False)
        return playout.state

    def _next_fork(self, deal: Deal, state: Any, move: Any) -> _Fork:
        engine, model = self.runner.engine, self.model
        seat, horizon = deal.state.agenda[-1].seat, deal.state.round + model.horizon
        while (options := engine.play(state, move)) and state.round < horizon:
            step = state.agenda[-1]
            if step.seat != seat and step.kind in model.varied_kinds:
                return _Fork(state, options, ratings=model.ratings(state, options))
            move, *others = favourites = model.favourites(state, options)
            if others:
                return _Fork(state, options, favourites)
        return _Fork(state, ())
