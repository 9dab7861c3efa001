"""A puzzle as data: a table, and what a long search found for each move. docs/puzzles.md has the format."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from mcnb.analysis.differences import Differences
from mcnb.analysis.statistics import Estimate
from mcnb.core import compact, typed
from mcnb.core.errors import Error
from mcnb.core.formats import Data, require
from mcnb.core.game import Game
from mcnb.core.game_links import position_only
from mcnb.course.puzzles import say

if TYPE_CHECKING:  # NumPy is slow to import
    from mcnb.analysis.advice import Advice, Option

OWN = "own"
LEVELS = ("easy", "medium", "hard")
CLOSE = 0.02  # of winning chance: a move is wrong only if it surely gives up more


class Shortfall(NamedTuple):
    """A wrong move's chance to `win`, and how it compares with the best move."""

    win: float
    loss: Estimate
    points: float  # at the end of the game
    lead: float  # over the strongest rival
    differences: Differences

    @classmethod
    def of(cls, option: Option, best: Option) -> Shortfall:
        points, lead = option.points - best.points, option.lead - best.lead
        return cls(option.win, option.loss, points, lead, option.differences_from(best))

    def dump(self) -> list[Any]:
        parts, holdings, totals = self.differences
        return [
            round(self.win, 4),
            [round(each, 3) for each in self.loss],
            round(self.points, 1),
            round(self.lead, 1),
            *(
                {key: round(change, 1) for key, change in each.items() if change}
                for each in (parts, holdings)
            ),
            [round(change, 1) or 0 for change in totals],
        ]

    @classmethod
    def load(cls, data: list[Any]) -> Shortfall:
        win, loss, points, lead, parts, holdings, totals = data
        differences = Differences(_numbers(parts), _numbers(holdings), [*map(float, totals)])
        return cls(float(win), Estimate(*map(float, loss)), float(points), float(lead), differences)


@dataclass(frozen=True)
class Puzzle:
    """Until a search has `rated` it, it has no `right` move and can't be set."""

    table: Data  # the game up to the decision, as `compact` writes it
    tempting: str  # the wrong move that a bot or the person made
    level: str = OWN
    deals: int = 0  # on which each move was played out
    right: Mapping[str, float] = field(default_factory=dict)  # their chances of winning, the best first
    wrong: Mapping[str, Shortfall] = field(default_factory=dict)

    @classmethod
    def at(cls, game: Game, tempting: str, level: str = OWN) -> Puzzle:
        """Where `game` stands."""
        line = position_only(Game(game.tree, game.current))
        for node in line.tree.nodes[1:]:  # they are copies, and with this mark would need a whole save
            node.is_made_up = False
        return cls(compact.dump(line), tempting, level)

    @cached_property
    def id(self) -> str:
        """It follows from the table alone, so progress outlasts a new order or new ratings."""
        return sha256(json.dumps(self.table, sort_keys=True).encode()).hexdigest()[:8]

    def game(self) -> Game:
        """Raises `Error` if the table is damaged, or if today's rules don't lead to it and its moves."""
        game = compact.load(self.table)
        if self.right and {*game.node.options} != {*self.right, *self.wrong}:
            raise Error(say("other-moves", id=self.id))
        return game

    def rated(self, advice: Advice) -> Puzzle:
        """Every move is right that isn't clearly worse than the best."""
        return replace(
            self,
            deals=advice.playouts // len(advice),
            right={each.move: each.win for each in advice if not is_wrong(each)},
            wrong={each.move: Shortfall.of(each, advice[0]) for each in advice if is_wrong(each)},
        )

    def dump(self) -> str:
        """One line of JSON."""
        data = {
            "level": self.level,
            "table": self.table,
            "tempting": self.tempting,
            "deals": self.deals,
            "right": {move: round(win, 4) for move, win in self.right.items()},
            "wrong": {move: each.dump() for move, each in self.wrong.items()},
        }
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def load(cls, data: Data) -> Puzzle:
        """Call it inside `checking`."""
        right, wrong = _numbers(data["right"]), {m: Shortfall.load(each) for m, each in data["wrong"].items()}
        level, tempting = typed.one_of(data["level"], (OWN, *LEVELS)), str(data["tempting"])
        require(tempting in wrong if right else level == OWN)
        return cls(dict(data["table"]), tempting, level, int(data["deals"]), right, wrong)


def is_wrong(option: Option) -> bool:
    return not option.is_best and option.loss.low > CLOSE


def _numbers(table: Data) -> dict[str, float]:
    return {key: float(value) for key, value in table.items()}
