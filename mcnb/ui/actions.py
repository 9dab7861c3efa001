"""What a user does on a page, and how code declares that it answers it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, TypeVar

Form = Mapping[str, Any]  # every named field on the screen
H = TypeVar("H", bound=Callable[[Any, "Action"], None])

ANY = "*"  # as a name: every action with the responder's prefix that has no handler of its own


class Action(NamedTuple):
    act: str
    value: str = ""
    turn: str = ""  # the moment that was on the screen
    form: Form = MappingProxyType({})
    file: bytes = b""
    size: int = 0  # of the file, which is left out if it is too large

    @classmethod
    def read(cls, message: Mapping[str, Any], file: bytes = b"") -> Action:
        """From what screen.js sends."""
        act, value, turn = (str(message.get(key) or "") for key in ("act", "value", "turn"))
        return cls(act, value, turn, message.get("form") or {}, file, int(message.get("size", 0)))


class Policy(NamedTuple):
    method: str
    timely: bool
    once: bool


def action(*names: str, timely: bool = False, once: bool = False) -> Callable[[H], H]:
    """Make a method of a `Responder` the handler of these actions. "NAME" also answers "NAME/MORE".

    A `timely` action belongs to the moment that was on the screen, and is dropped if that has passed.
    Of a double click on one that is `once`, the browser sends only the first.
    """

    def declare(method: H) -> H:
        policy = Policy(method.__name__, timely, once)
        method.__dict__.setdefault("policies", {}).update(dict.fromkeys(names, policy))
        return method

    return declare


class Responder:
    """Has methods marked with `action`. Its `inner` responders are asked first."""

    _policies: ClassVar[Mapping[str, Policy]] = {}
    _once: ClassVar[Sequence[str]] = ()

    def __init_subclass__(cls) -> None:
        members = [member for base in reversed(cls.__mro__) for member in vars(base).values()]
        declared = [vars(each).get("policies", {}) for each in members if isinstance(each, type(action))]
        cls._policies = {name: policy for policies in declared for name, policy in policies.items()}
        cls._once = [name for name, policy in cls._policies.items() if policy.once]

    @property
    def prefix(self) -> str:
        """What the names of its actions begin with on the screen. Its handlers get them without it."""
        return ""

    @property
    def inner(self) -> Sequence[Responder]:
        return ()

    def policy(self, act: str) -> Policy | None:
        """None if nobody answers `act`."""
        return next(filter(None, (each.policy(act) for each in self.inner)), None) or self._own_policy(act)

    def _own_policy(self, act: str) -> Policy | None:
        if not act.startswith(self.prefix):
            return None
        return self._policies.get(act.removeprefix(self.prefix).partition("/")[0]) or self._policies.get(ANY)

    def handle(self, action: Action) -> None:
        """Raises `Error` for a user's mistake. An action that nobody answers changes nothing."""
        if responder := next((each for each in self.inner if each.policy(action.act)), None):
            responder.handle(action)
        elif policy := self._own_policy(action.act):
            getattr(self, policy.method)(action._replace(act=action.act.removeprefix(self.prefix)))

    @property
    def single_clicks(self) -> set[str]:
        """The actions that are declared `once`."""
        names = {prefix + name for name in self._once} if (prefix := self.prefix) else set(self._once)
        for each in self.inner:
            names |= each.single_clicks
        return names
