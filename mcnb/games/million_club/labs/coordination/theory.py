"""Games of two players with two strategies each: best replies, equilibria, and what kind of game it is.

Player 0 picks the row and player 1 the column. A strategy is 0 or 1.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

Cell = tuple[int, int]  # each player's strategy

BOTH = (0, 1)
CELLS: tuple[Cell, ...] = tuple(product(BOTH, BOTH))


@dataclass(frozen=True)
class TwoByTwo:
    payoffs: Mapping[Cell, tuple[float, float]]

    def payoff(self, player: int, own: int, other: int) -> float:
        return self.payoffs[(other, own) if player else (own, other)][player]

    def expected(self, player: int, own: int, chance: float) -> float:
        """The payoff of `own` against a player who takes strategy 0 with this `chance`."""
        return chance * self.payoff(player, own, 0) + (1 - chance) * self.payoff(player, own, 1)

    def edges(self, player: int) -> tuple[float, float]:
        """What strategy 0 brings more than strategy 1, against each strategy of the other."""
        first, second = (self.payoff(player, 0, other) - self.payoff(player, 1, other) for other in BOTH)
        return first, second

    def is_best_reply(self, player: int, cell: Cell) -> bool:
        own, other = cell[player], cell[1 - player]
        return self.payoff(player, own, other) >= self.payoff(player, 1 - own, other)

    def equilibria(self) -> list[Cell]:
        """The cells in which both reply best."""
        return [cell for cell in CELLS if all(self.is_best_reply(player, cell) for player in BOTH)]

    def dominant(self, player: int) -> int | None:
        """The strategy that is never worse than the other, if there is one."""
        edges = self.edges(player)
        return 0 if min(edges) >= 0 else 1 if max(edges) <= 0 else None

    def tipping_point(self, player: int) -> float | None:
        """The chance of the other's strategy 0 at which the best reply of `player` switches."""
        if self.dominant(player) is not None:
            return None
        first, second = self.edges(player)
        return second / (second - first)

    def mixed(self) -> tuple[float, float] | None:
        """Each player's chance of strategy 0 in the mixed equilibrium. It leaves the other indifferent.

        None if a player has a dominant strategy.
        """
        row, column = self.tipping_point(1), self.tipping_point(0)
        return None if row is None or column is None else (row, column)

    def has_partly_mixed(self) -> bool:
        """Whether in some equilibrium one player can mix a little, and the other has no reason to move."""
        pure = self.equilibria()
        for cell, player in product(pure, BOTH):
            own, other = cell[player], cell[1 - player]
            neighbour = (other, 1 - own) if player else (1 - own, other)
            if self.edges(player)[other] == 0 and (self.edges(1 - player)[own] != 0 or neighbour in pure):
                return True
        return False

    def in_turn(self, leader: int) -> Cell:
        """The outcome if `leader` chooses first and the other sees it. A tie goes to strategy 0."""
        follower = 1 - leader
        replies = [
            next(cell for cell in CELLS if cell[leader] == own and self.is_best_reply(follower, cell))
            for own in BOTH
        ]
        return max(replies, key=lambda cell: self.payoffs[cell][leader])

    def kind(self) -> str:
        dominant = sum(self.dominant(player) is not None for player in BOTH)
        if dominant:
            return "dominant" if dominant == len(BOTH) else "one-dominant"
        wants_to_match = [self.edges(player)[0] > 0 for player in BOTH]
        if not any(wants_to_match):
            return "chicken"
        return self._kind_of_coordination() if all(wants_to_match) else "pursuit"

    def _kind_of_coordination(self) -> str:
        """By what the players think of its two equilibria."""
        row, column = (self.payoff(player, 0, 0) - self.payoff(player, 1, 1) for player in BOTH)
        if row * column < 0:
            return "battle"
        best = 0 if row > 0 else 1
        is_risky = all(self.payoff(each, best, 1 - best) < self.payoff(each, 1 - best, best) for each in BOTH)
        return "stag-hunt" if row * column > 0 and is_risky else "coordination"
