"""What a game gives the search: things to notice about moves and tables. Their weights are fitted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from mcnb.core.chance import Chance
from mcnb.core.text import Text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# One thing about a move, as a name and some small whole numbers: ("exchange-margin", 5, 2).
Cue = tuple[str | int, ...]


class Intuition(ABC):
    """`python -m training` fits the weights by self-play, and writes them to `folder`."""

    folder: Path
    cash_part: str  # the part of the score that cash goes into
    varied_kinds: frozenset[str]  # decisions in which playouts vary, and don't always take the favourite

    @abstractmethod
    def cues(self, state: Any, options: Sequence[Any]) -> list[tuple[Cue, ...]]:
        """For each option, what speaks for or against it. Only what its player can see goes in."""

    @abstractmethod
    def standard_move(self, state: Any, options: Sequence[Any]) -> Any:
        """What the bot `standard` would choose, from what its player can see."""

    @abstractmethod
    def beginner_move(self, state: Any, options: Sequence[Any], whims: Sequence[float]) -> Any:
        """What a few fixed maxims choose, from what the player can see. `whims` are its random numbers."""

    @abstractmethod
    def features(self, states: Sequence[Any]) -> NDArray[np.float64]:
        """Numbers by table, seat and feature, for tables of one size at a round's start.

        The first feature is about the points that the seat has so far; the others are roughly within ±3.
        """

    @abstractmethod
    def training_rules(self, random: Random) -> Any:
        """The house rules for one game of self-play."""

    @abstractmethod
    def unfitted(self, rules: Any) -> list[str]:
        """The house rules whose values `training_rules` doesn't cover."""

    @abstractmethod
    def is_last_round(self, state: Any) -> bool: ...

    @abstractmethod
    def reshuffled(self, state: Any, chance: Chance) -> Any:
        """A copy of the table whose shuffles still to come are those of `chance`."""

    @abstractmethod
    def cash(self, state: Any) -> Sequence[int]:
        """By seat."""

    @abstractmethod
    def cash_change(self, amount: float) -> Text:
        """With its sign and unit."""

    @abstractmethod
    def part_name(self, part: str) -> Text:
        """For a key of a score's `parts`."""

    @abstractmethod
    def move_title(self, move: Any, names: Sequence[Text]) -> Text: ...
