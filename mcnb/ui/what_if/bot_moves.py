"""A bot that moves for every seat of a study."""

from collections.abc import Iterator, Sequence

from mcnb.analysis.job import Job
from mcnb.analysis.runaway import Limit
from mcnb.core.bots import Bot
from mcnb.core.game import Game
from mcnb.core.text import Text
from mcnb.ui.what_if.study import Study

SPANS = ("move", "round", "game")

_ROUNDS_TO_COME = 10  # a guess, for a game without a last round


class BotMoves(Job):
    """Plays on from each of `starts` for one of the `SPANS`. The screen follows the line that it is on."""

    def __init__(self, study: Study, bot: Bot, span: str, starts: Sequence[int], rounds: int | None) -> None:
        self.reasons: dict[int, Text] = {}  # by the node that the move led to
        self._study, self._bot, self._span, self._rounds = study, bot, span, rounds
        self._walkers = [Game(study.tree, start) for start in starts]
        self._first_rounds = [walker.state.round for walker in self._walkers]
        self._moves = 0
        self._steps = self._play()

    @property
    def progress(self) -> float:
        return sum(map(self._share, self._walkers, self._first_rounds)) / len(self._walkers)

    def _share(self, walker: Game, first_round: int) -> float:
        done = walker.state.round - first_round
        if walker.seat_to_move is None or {"move": self._moves, "round": done, "game": 0}[self._span]:
            return 1
        if self._span == "game":
            return done / (self._rounds + 1 - first_round if self._rounds else done + _ROUNDS_TO_COME)
        return self._moves / (self._moves + 3 * len(walker.players))  # how many there will be is not known

    def step(self) -> None:
        next(self._steps, None)

    def _play(self) -> Iterator[None]:
        for walker, first_round in zip(self._walkers, self._first_rounds, strict=True):
            limit = Limit(walker.tree.engine)
            while self._share(walker, first_round) < 1:
                limit.count(walker.state)
                move, reason = yield from self._bot.thinking(walker.view())
                (node,) = self._study.add_line([move], walker.current)
                if self._study.node == walker.current:
                    self._study.go_to(node)
                walker.go_to(node)
                self.reasons[node] = reason
                self._moves += 1
                yield
