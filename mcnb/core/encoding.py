"""A game as numbers, for learning: a fixed list of actions, and a fixed list of what a seat observes."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, TypeVar

K = TypeVar("K", bound=Hashable)

Numbers = list[float]  # or whatever takes numbers by their place, as a list does


class Encoding(ABC):
    """For one number of players and one set of house rules. examples/commons has a small one.

    Seats are counted clockwise from the one that observes or moves, which is 0.
    """

    def __init__(self, players: int, rules: Any) -> None:
        self.players, self.rules = players, rules
        self.actions: dict[str, int] = {}
        self.fields: list[str] = []
        self.begun: dict[int, int] = {}  # the field that counts each action which only begins a move
        self.lay_out()

    @abstractmethod
    def lay_out(self) -> None:
        """Add all actions and fields."""

    @abstractmethod
    def spell(self, move: Any, seat: int) -> Sequence[str]:
        """The actions that make up a move of `seat`: mostly just one.

        No option's actions may be the beginning of another's in the same decision.
        """

    @abstractmethod
    def observe(self, table: Any, seat: int, out: Numbers) -> None:
        """Write a table that is masked for `seat` into `out`, whose fields begin at zero."""

    def lasting(self, table: Any, seat: int) -> tuple[Any, ...]:
        """Parts of the table that most moves leave alone, for speed. `observe` then leaves them out."""
        return ()

    def observe_lasting(self, parts: Any, out: Numbers) -> None:  # noqa: B027
        """Write what `lasting` gave. This is done anew only when that has changed."""

    def add_actions(self, names: Iterable[str], *, may_go_on: bool = False) -> None:
        """If a move `may_go_on` after them, the observation says which of them have been taken."""
        for name in names:
            number = self.actions.setdefault(name, len(self.actions))
            if may_go_on:
                self.begun[number] = self.add_field(f"begun {name}")

    def add_field(self, name: str) -> int:
        """Returns its place in the observation."""
        self.fields.append(name)
        return len(self.fields) - 1

    def add_fields(self, name: str, keys: Iterable[K]) -> dict[K, int]:
        """A field "NAME KEY" for each key. Returns their places."""
        return {key: self.add_field(f"{name} {_words(key)}") for key in keys}

    def add_seat_fields(self, name: str) -> list[int]:
        """A field "+SEAT NAME" for each seat.

        Its place for the seat `other`, as `seat` sees it, is at the index `other - seat`.
        """
        return [self.add_field(f"+{seat} {name}") for seat in range(self.players)]

    def add_seat_groups(self, name: str, keys: Iterable[K]) -> list[dict[K, int]]:
        """As `add_seat_fields`, with a field for each key too."""
        keys = list(keys)
        return [self.add_fields(f"+{seat} {name}", keys) for seat in range(self.players)]

    @property
    def rivals(self) -> list[str]:
        """As `relative` names them."""
        return [f"+{seat}" for seat in range(1, self.players)]

    def relative(self, other: int, seat: int) -> str:
        """The seat to the left of `seat` is "+1"."""
        return f"+{(other - seat) % self.players}"


def _words(key: object) -> str:
    return " ".join(map(str, key)) if type(key) is tuple else str(key)
