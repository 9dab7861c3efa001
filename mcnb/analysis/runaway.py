"""A limit for games between bots, since the rules let a game go on for ever if nobody works for its end."""

from collections.abc import Sequence
from typing import Any

from mcnb.analysis import say
from mcnb.core.engine import Engine
from mcnb.core.errors import Error
from mcnb.core.search_model import Chooser

# Games between `random` bots reach about 100 rounds under the slowest house rules, and 120 moves a round.
MAX_ROUNDS = 300
MAX_MOVES_A_ROUND = 1000


class Runaway(Error):
    """Bots have played far longer than a real game lasts."""


class Limit:
    """Counts the moves that bots make in a row, in one game."""

    def __init__(self, engine: Engine[Any, Any]) -> None:
        self._engine = engine
        self._round: int | None = None
        self._rounds = self._moves = 0

    def counting(self, choose: Chooser) -> Chooser:
        """`choose`, with each of its moves counted."""

        def counted(state: Any, options: Sequence[Any]) -> Any:
            self.count(state)
            return choose(state, options)

        return counted

    def count(self, state: Any) -> None:
        """Before each move. Raises `Runaway` for one too many. A last round in the rules holds instead."""
        if state.round != self._round:
            self._round, self._rounds, self._moves = state.round, self._rounds + 1, 0
        self._moves += 1
        if self._moves > MAX_MOVES_A_ROUND:
            key, limit = "runaway.round" if state.round else "runaway.set-up", MAX_MOVES_A_ROUND
        elif self._rounds > MAX_ROUNDS and not self._engine.rounds(state.rules):
            key, limit = "runaway.game", MAX_ROUNDS
        else:
            return
        place = {"seed": str(state.chance.seed), "round": state.round, "kind": state.agenda[-1].kind}
        raise Runaway(say.of(self._engine, key, limit=limit, **place))
