"""What a policy sees and chooses. An environment and a seated policy both get it from here."""

from collections.abc import Callable, Sequence
from operator import attrgetter, index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcnb.arena import say
from mcnb.core.encoding import Encoding
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, quoted
from mcnb.core.game import View
from mcnb.core.house_rules import file_rules
from mcnb.core.spec import blamed

Observation = dict[str, NDArray[Any]]
Policy = Callable[[Observation], int]
Spelling = tuple[int, ...]

_INT8 = np.dtype(np.int8)
_writable = attrgetter("data")  # an array's memory takes single numbers faster than the array


class Coder:
    """A game's `Encoding` at work."""

    def __init__(self, engine: Engine[Any, Any], players: int, rules: Any) -> None:
        spec = engine.spec
        if not spec.encoding:
            raise Error(say("env.no-encoding", game=spec.title))
        kind = spec.subclass(spec.encoding, Encoding)
        with blamed(spec.name, spec.encoding):
            self.encoding: Encoding = kind(players, rules)
        self.engine, self.names = engine, tuple(self.encoding.actions)
        self.spellings = [_Spellings(self.encoding, seat) for seat in range(players)]
        self._background: tuple[object, NDArray[np.float32]] = (
            (),
            np.zeros(len(self.encoding.fields), np.float32),
        )

    def observation(self, state: Any, seat: int, choosing: "Choosing | None") -> Observation:
        """The encoding is given only what the engine shows to `seat`. It is `choosing` if it is to move."""
        table, (parts, background) = self.engine.mask(state, seat), self._background
        if (lasting := self.encoding.lasting(table, seat)) != parts:
            background = np.zeros(len(background), np.float32)
            self.encoding.observe_lasting(lasting, _writable(background))
            self._background = lasting, background
        observed, mask = background.copy(), bytearray(len(self.names))
        self.encoding.observe(table, seat, numbers := _writable(observed))
        if choosing:
            depth = len(choosing.taken)
            for spelling in choosing.open:
                mask[spelling[depth]] = 1
            for action in choosing.taken:
                numbers[self.encoding.begun[action]] += 1
        return {"observation": observed, "action_mask": np.frombuffer(mask, _INT8)}


class _Spellings(dict[Any, Spelling]):
    """The actions of each move that a seat has been offered so far."""

    def __init__(self, encoding: Encoding, seat: int) -> None:
        self._encoding, self._seat = encoding, seat

    def __missing__(self, move: Any) -> Spelling:
        actions, names = self._encoding.actions, self._encoding.spell(move, self._seat)
        if unknown := [name for name in names if name not in actions]:
            raise Error(say("env.unknown-action", action=quoted(unknown[0])))
        spelling = self[move] = tuple(actions[name] for name in names)
        return spelling


class Choosing:
    """One decision, which is made as soon as the actions `taken` fit only one of the options."""

    __slots__ = ("_names", "open", "taken")

    def __init__(self, coder: Coder, seat: int, options: Sequence[Any]) -> None:
        self._names, spellings = coder.names, coder.spellings[seat]
        self.open = {spellings[move]: move for move in options}
        self.taken: Spelling = ()

    def take(self, action: Any) -> list[Any]:
        """The options that are left. Raises `Error`, and changes nothing, for an action that is masked."""
        try:
            taken = (*self.taken, index(action))
        except TypeError:
            raise Error(say("env.no-action", value=quoted(action), last=len(self._names) - 1)) from None
        if taken in self.open:
            return [self.open[taken]]
        left = {spelling: move for spelling, move in self.open.items() if spelling[: len(taken)] == taken}
        if left:
            self.open, self.taken = left, taken
            return list(left.values())
        if taken[-1] in range(len(self._names)):
            raise Error(say("env.masked", number=taken[-1], action=quoted(self._names[taken[-1]])))
        raise Error(say("env.no-action", value=quoted(action), last=len(self._names) - 1))

    def actions_for(self, move: Any) -> list[int]:
        """Those still to take. Raises `Error` if the actions taken have ruled it out."""
        wanted = next((spelling for spelling, each in self.open.items() if each == move), None)
        if wanted is None:
            raise Error(say("env.begun"))
        end = len(self.taken) + 1
        while end < len(wanted) and sum(spelling[:end] == wanted[:end] for spelling in self.open) > 1:
            end += 1
        return list(wanted[len(self.taken) : end])


class PolicyBot:
    """A policy as a function from a view to a move."""

    def __init__(self, coder: Coder, policy: Policy) -> None:
        if not callable(policy):
            raise Error(say("env.no-policy", value=quoted(policy)))
        self._coder, self._policy = coder, policy
        self.__name__ = getattr(policy, "__name__", "policy")

    def __call__(self, view: View) -> str:
        self._check(view)
        assert view.seat is not None
        choosing = Choosing(self._coder, view.seat, left := list(view.moves.values()))
        while len(left) > 1:
            left = choosing.take(self._policy(self._coder.observation(view.state, view.seat, choosing)))
        return next(notation for notation, move in view.moves.items() if move == left[0])

    def _check(self, view: object) -> None:
        engine, encoding = self._coder.engine, self._coder.encoding
        if not isinstance(view, View) or not view.moves:
            raise Error(say("env.needs-view"))
        if (view.engine.name, len(view.names)) != (engine.name, encoding.players):
            raise Error(say("env.other-table", game=engine.title, players=encoding.players))
        if file_rules(view.rules) != file_rules(encoding.rules):
            raise Error(say("env.other-components"))
