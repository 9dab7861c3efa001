"""What a game gives the search: things to notice about moves and tables. Their weights are fitted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import deepcopy
from functools import lru_cache
from operator import add
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar

from mcnb.core.chance import Chance, keyed_number
from mcnb.core.text import Text

if TYPE_CHECKING:
    from mcnb.core.features import Array  # NumPy is slow to import

M = TypeVar("M")

# One thing about a move, as a name and some small whole numbers: ("exchange-margin", 5, 2).
MoveFeature = tuple[str | int, ...]
Chooser = Callable[[Any, Sequence[Any]], Any]  # takes a table and the options
Habit = Callable[[Any, Sequence[Any]], Sequence[float]]  # how much it likes each option at a table


class MoveWeights(dict[MoveFeature, float]):
    """It has one for every feature. It never changes, so it can be in the key under which a sum is kept."""

    __hash__ = object.__hash__  # type: ignore[assignment]

    def __missing__(self, feature: MoveFeature) -> Any:
        return 0.0


class SearchModel(ABC):
    """`python -m tools.training` fits the weights by self-play, and writes them to `folder`."""

    is_fitted = True  # otherwise it needs no `folder`, `features` or `training_rules`
    folder: Path
    varied_kinds: frozenset[str]  # decisions in which playouts vary, and don't always take the favourite
    luck_kinds: frozenset[str]  # luck strikes after a round's last decision of these; none if it never does
    routine_kinds: frozenset[str] = frozenset()  # decisions at which a playout calls `after_routine`
    scored_as: Mapping[str, str] = MappingProxyType({})  # the part of the score that a holding goes into
    horizon = 1  # a playout stops when so many rounds have ended
    further = 4  # under own rules, it is then played on for so many rounds
    playout_cost = 1  # beside the quickest game's; a page does so many times fewer playouts
    point_unit = 1  # the points that are worth about 1 in 100 of winning chance in a decided game
    doubt = 0.01  # the gap between two even chances that the evaluator can't vouch for
    expert_playouts = 640  # a move, unless the user gives a number

    def effort(self, kind: str) -> float:
        """The share of `expert`'s playouts that a decision gets. Without any, reviews pass it over too."""
        return 1.0

    def may_vary(self, state: Any) -> bool:
        """Whether a playout from this table can meet one of the `varied_kinds`, and so needs noise."""
        return True

    def occasion(self, state: Any) -> Hashable:
        """A review shows only the costliest decision of an occasion, lest one slip fill its list."""
        return object()

    def habits(self, weights: MoveWeights, *, remembers: bool = False) -> Mapping[str, Habit]:
        """By the kind of decision. A liking is the sum of the `weights` of what speaks for or against a move.

        Only what its player can see goes in. Weights may only be added with `+`, since fitting passes
        tuples of features in their place. Their sums are exact, so they may be added in any order, and kept.
        With `remembers`, the habits will meet the same tables again and again.
        """
        return defaultdict(lambda: lambda state, options: [0.0] * len(options))

    @abstractmethod
    def standard_move(self, state: Any, options: Sequence[Any]) -> Any:
        """What the bot `standard` would choose, from what its player can see."""

    def after_routine(
        self, engine: Any, state: Any, options: Sequence[Any], choose: Chooser, waiting: int | None
    ) -> Any:
        """As `choose`, but it may first move `state` on, by moves that are the same on every deal.

        It makes none for the seat that is `waiting` to make its own.
        """
        return choose(state, options)

    @abstractmethod
    def beginner_move(self, state: Any, options: Sequence[Any], noise: Sequence[float]) -> Any:
        """What a weak player chooses, from what it can see. `noise` are its random numbers."""

    def features(self, states: Sequence[Any]) -> Array:
        """Numbers by table, seat and feature, for tables of one size at a round's start.

        The first feature is about the seat's points, in `point_unit`s; the others are roughly within ±3.
        """
        raise NotImplementedError

    def training_rules(self, random: Random) -> Any:
        """The house rules for one game of self-play."""
        raise NotImplementedError

    @abstractmethod
    def unfitted(self, rules: Any) -> list[str]:
        """The house rules whose values `training_rules` doesn't cover."""

    @abstractmethod
    def is_last_round(self, state: Any) -> bool:
        """Whether the game is sure to end with this round."""

    def with_draws_of(self, deal: Any, real: Any) -> Any:
        """A copy of a deal of the guesses at the table `real`, on which the same comes up as there."""
        twin = deal.copy()
        twin.chance = deepcopy(real.chance)  # or its shuffles would be added to the game's record
        return twin

    def reshuffled(self, state: Any, chance: Chance) -> Any:
        """A copy of the table whose shuffles still to come are those of `chance`."""
        twin = state.copy()
        twin.chance = chance
        return twin

    @abstractmethod
    def holdings(self, state: Any, seat: int, start: Any) -> dict[str, int]:
        """What, beside the score, can explain the move that `seat` made at `start`."""

    @abstractmethod
    def holding_change(self, holding: str, amount: float) -> Text:
        """With its sign and unit: "Cash −2.0 M"."""

    @abstractmethod
    def holding_gain(self, holding: str, amount: float) -> Text:
        """As something to expect: "2.0 M more cash"."""

    @abstractmethod
    def part_name(self, part: str) -> Text:
        """For a key of a score's `parts`."""

    @abstractmethod
    def move_title(self, state: Any, move: Any, names: Sequence[Text]) -> Text: ...


class LongGameModel(SearchModel):
    """For a game of many small decisions. Playouts play as `standard` does, and need no move features."""

    efforts: Mapping[str, float]  # by the kind of decision; the others are left to `standard`
    deals_an_option = 4  # `expert` searches only as many of the best rated options as get so many
    is_open = False  # whether the moves alone decide the table: no secret, and no chance after the set-up
    blur = 4.0  # times the usual noise, for a beginner
    expert_blur = 1.0  # likewise, for the rivals that `expert` expects

    def effort(self, kind: str) -> float:
        return self.efforts.get(kind, 0.0)

    @abstractmethod
    def favourites(self, state: Any, options: Sequence[Any]) -> Sequence[Any]:
        """The options among which `standard` picks at random, from what its player can see."""

    @abstractmethod
    def ratings(self, state: Any, options: Sequence[Any]) -> list[float]:
        """How much `standard` likes each option. Noise can make up for about 1."""

    @abstractmethod
    def moment(self, state: Any) -> int:
        """Differs between a playout's decisions, and is the same for the like decision of another line."""

    def standard_move(self, state: Any, options: Sequence[Any]) -> Any:
        return self.by_lot(state, self.favourites(state, options))

    def by_lot(self, state: Any, moves: Sequence[M]) -> M:
        if len(moves) == 1:
            return moves[0]
        return moves[_lot(state.chance.seed, self.moment(state)) % len(moves)]

    def varied_move(self, state: Any, options: Sequence[Any], noise: Sequence[float], blur: float = 1) -> Any:
        """In the `varied_kinds`, now and then a move that `standard` likes nearly as well as its own."""
        if state.agenda[-1].kind not in self.varied_kinds:
            return self.standard_move(state, options)
        return self.by_noise(state, options, self.ratings(state, options), noise, blur)

    def by_noise(
        self,
        state: Any,
        options: Sequence[Any],
        ratings: Sequence[float],
        noise: Sequence[float],
        blur: float = 1,
    ) -> Any:
        first = 11 * self.moment(state) % len(noise)
        added = noise[first : first + len(ratings)]
        if blur != 1 or len(added) < len(ratings):
            added = [blur * noise[place % len(noise)] for place in range(first, first + len(ratings))]
        likings = [*map(add, ratings, added)]
        return options[likings.index(max(likings))]

    def beginner_move(self, state: Any, options: Sequence[Any], noise: Sequence[float]) -> Any:
        return self.varied_move(state, options, noise, self.blur)


@lru_cache(maxsize=4096)  # every option is played out on the same deals
def _lot(seed: int, moment: int) -> int:
    return keyed_number(f"{seed}/lot/{moment}")
