"""The table as a hook sees it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from mcnb.core import typed
from mcnb.core.attributes import ByName
from mcnb.core.chance import keyed_number
from mcnb.core.errors import Error, quoted
from mcnb.core.own_rules import say
from mcnb.core.own_rules.facts import RulePayment
from mcnb.core.own_rules.hooks import MAX_NUMBER, MAX_TEXT
from mcnb.core.payments import BANK, Account, Payment
from mcnb.core.text import Text, as_text

if TYPE_CHECKING:
    from mcnb.core.engine import Engine

# What a view has, but only a seat or a whole game can fill.
_NOT_PUBLIC = ("me", "player", "options", "choices", "decision", "events", "state", "hand", "imagine")


class Order(NamedTuple):
    """A payment that a rule has asked for."""

    payer: Account
    payee: Account
    amount: int
    why: Text


class RuleTable:
    """What lies open on the table. It has the attributes of an onlooker's view too, such as `prices`."""

    _showed_round = _showed_cash = _showed_view = _drew_lots = False  # what the rule has gone by

    def __init__(
        self,
        engine: Engine[Any, Any],
        state: Any,
        players: tuple[str, ...],
        key: str,
        title: Text,
        occasion: str | None,
    ) -> None:
        """`occasion` tells a round's calls of the rule `key` apart. Without one, the hook may only look."""
        self._round: int = state.round
        self.players = players
        self._engine, self._state = engine, state
        self._key, self._title, self._occasion = key, title, occasion
        self._orders: list[Order] = []
        self._view: Any = None

    @property
    def round(self) -> int:
        self._showed_round = True
        return self._round

    @property
    def cash(self) -> Mapping[str, int]:
        """By name, as it stands now."""
        engine, state, self._showed_cash = self._engine, self._state, True
        known = engine.without_stand_ins(state) if self._occasion is None else state
        return ByName(zip(self.players, engine.cash(known), strict=True))

    @cached_property
    def random(self) -> Random:
        """It depends on the game's seed. In `allows` and `price` it begins alike all through a round."""
        state, self._drew_lots = self._state, True
        if self._occasion is not None:
            if state.log and state.log.effects:
                state.log.effects.drew_lots = True
            return Random(f"{state.chance.seed}/rule/{self._key}/{self.round}/{self._occasion}")
        # What these hooks do is open to all, so views and imagined deals, which lack the seed, must agree.
        if state.lot[:1] != (self.round,):
            state.lot = (self.round, keyed_number(f"{state.chance.seed}/lot/{self.round}"))
        return Random(f"{state.lot}/{self._key}")

    def pay(self, payer: str | None, payee: str | None, amount: int, why: Text | str = "") -> int:
        """None is the bank. Whoever has less than `amount` pays all they have. Returns what was paid."""
        if self._occasion is None:
            raise Error(say("pay.not-now"))
        if type(amount) is not int or not 0 <= amount <= MAX_NUMBER:
            amount = _whole_amount(amount)
        if not isinstance(why, Text):
            why = as_text(str(why)[:MAX_TEXT]) if why else self._title
        return self._carry_out(Order(self._account(payer), self._account(payee), amount, why))

    def _account(self, name: object) -> Account:
        if name is None:
            return BANK
        name = getattr(name, "name", name)  # a seat or a nation, as a view has it
        if name in self.players:
            return self.players.index(name)
        others = [each for each in self._engine.accounts(self._state) if isinstance(each, str)]
        for other in others:
            if typed.fold(other) == typed.fold(str(name)):
                return other
        raise Error(say("pay.nobody", name=quoted(name), known=[*self.players, *others]))

    def _carry_out(self, order: Order) -> int:
        engine, state = self._engine, self._state
        self._orders.append(order)
        payer, payee, owed, why = order
        if payer == payee or not owed:
            return 0
        paid = engine.transfer(state, payer, payee, owed)
        self._view = None
        if state.log:
            amounts = (engine.money(paid), engine.money(owed))
            labels = (self._label(payer), self._label(payee))
            fact = RulePayment(Payment(payer, payee, paid, self._key), owed, why, amounts, labels)
            state.log.add(self._key, next((each for each in order[:2] if isinstance(each, int)), None), fact)
        return paid

    def _label(self, account: Account) -> Text | None:
        return None if isinstance(account, int) else self._engine.account_name(account)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name in _NOT_PUBLIC:
            raise AttributeError(f"The table has no {name!r}. A rule sees only what lies open.")
        if self._view is None:
            engine, self._showed_view = self._engine, True
            view = engine.spec.load(engine.spec.view or "mcnb:View")
            self._view = view(engine, self.players, None, engine.mask(self._state, None), [])
        return getattr(self._view, name)

    def __repr__(self) -> str:
        return f"<The table of {self._engine.title} in round {self.round}>"


def _whole_amount(amount: object) -> int:
    try:
        return typed.whole_number(None if isinstance(amount, str) else amount, 0, MAX_NUMBER)
    except Error:
        raise Error(say("pay.amount", amount=quoted(amount), limit=str(MAX_NUMBER))) from None
