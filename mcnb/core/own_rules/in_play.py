"""The own rules of one game, and what previews and bots can foresee of them."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, cast

from mcnb.core.chance import Chance
from mcnb.core.errors import IllegalMove
from mcnb.core.events import Event, Narrator
from mcnb.core.own_rules import say
from mcnb.core.own_rules.asking import AskedRules, MissingRule, orders_of
from mcnb.core.own_rules.effects import Effects
from mcnb.core.own_rules.rule import Rule, about
from mcnb.core.own_rules.table import RuleTable
from mcnb.core.payments import BANK
from mcnb.core.state import Log, State
from mcnb.core.text import Text, joined

if TYPE_CHECKING:
    from mcnb.core.engine import Engine

S = TypeVar("S", bound=State)

_LOTS = 16  # draws, over which a bot averages a rule that draws lots
_KEPT_NETS = 20_000


class OwnRules(AskedRules):
    """A game's house rules hold them as `own`."""

    def __init__(
        self,
        rules: Mapping[str, Rule] | None = None,
        engine: Engine[Any, Any] | None = None,
        names: tuple[str, ...] = (),
    ) -> None:
        super().__init__(rules, engine, names)
        # What `net` has found. The games of one simulation share it.
        self._nets: dict[Hashable, int] = rules._nets if isinstance(rules, OwnRules) else {}

    def refusal(self, state: Any, move: Any) -> IllegalMove | None:
        """If a rule takes `move`, which the printed rules allow, from the options."""
        for key in self._keys["allows"]:
            if self._ask(state, key, "allows", None, self._taken, state, (move,)):
                reason = joined(" ", say("forbids", rule=self.titles[key]), about(self[key]))
                return IllegalMove(reason, key)
        return IllegalMove(self.lack.cause, "") if self.missing else None

    def net(self, state: Any, seat: int, amount: int) -> int:
        """What a payout of `amount` would leave `seat` with, if it came now.

        Bots ask this very often. So an answer is kept for all tables that agree in what the rules went by.
        """
        nets, key = self._nets, (self.names or state.players, seat, amount)
        if (net := nets.get(key)) is not None:
            return net
        if (net := nets.get(in_round := (key, state.round))) is not None:
            return net
        if not self._keys["after_payout"] or self.missing:
            return amount
        with_cash = (in_round, *self.engine.cash(state.copy()))
        if (net := nets.get(with_cash)) is not None:
            return net
        net, shown = self._tried(state, seat, amount, 0)
        if any(table._drew_lots for table in shown):
            trials = [self._tried(state, seat, amount, seed) for seed in range(_LOTS)]
            net = round(sum(each for each, _ in trials) / _LOTS)
            shown = [table for _, tables in trials for table in tables]
        if len(nets) > _KEPT_NETS:
            nets.clear()
        payers = {order.payer for table in shown for order in table._orders}
        if payers <= {BANK, *range(state.players)} and not any(table._showed_view for table in shown):
            by_round = any(table._showed_round or table._drew_lots for table in shown)
            nets[with_cash if _went_by_cash(shown, seat, amount) else in_round if by_round else key] = net
        return net

    def _tried(self, state: Any, seat: int, amount: int, seed: int) -> tuple[int, list[RuleTable]]:
        """What the payout leaves on the lots of `seed`, and the tables that the rules were shown."""
        table = self._after_a_payout(state, seat, amount, seed)
        before = self.engine.cash(table)[seat]
        shown: list[RuleTable] = []
        for key in self._keys["after_payout"]:
            arguments = (self._players(table)[seat], amount)
            self._ask(table, key, "after_payout", f"after_payout/{seat}/", _noted, shown, arguments)
        return int(amount + self.engine.cash(table)[seat] - before), shown

    def foreseen(self, state: Any, seat: int, amount: int, names: Sequence[Text]) -> list[Event] | None:
        """The events that such a payout would cause; None if a rule draws lots for it."""
        if not self._keys["after_payout"] or self.missing:
            return []
        paid = self._after_a_payout(state, seat, amount)
        return self.tried(paid, lambda table: self.after_payout(table, seat, amount), names)[1]

    def tried(
        self, state: S, act: Callable[[S], None], names: Sequence[Text] = ()
    ) -> tuple[S, list[Event] | None]:
        """A copy of the table after `act`, and these rules' payments in that.

        If a rule draws lots, nobody can tell: then it is the table as it was, and None.
        """
        table: Any = state.copy()
        table.chance, log = Chance(0), Log(table, Narrator(tuple(names), self.engine.tell))
        table.log, log.effects = log, Effects({})
        act(table)
        table.log = None
        if log.effects.drew_lots:
            return state, None
        return table, [event for event in log.events if event.rule in self]

    def options_at(self, state: Any, step: Any) -> tuple[Any, ...]:
        """What would be left to choose from, if the decision `step` came now."""
        table = state.copy()
        table.agenda.append(step)
        return self.options(table, self.engine.printed_options(table))

    def _after_a_payout(self, state: Any, seat: int, amount: int, seed: int = 0) -> Any:
        table = state.copy()
        table.chance = Chance(seed)  # nobody knows the lots to come
        self.engine.transfer(table, *((BANK, seat) if amount >= 0 else (seat, BANK)), abs(amount))
        return table


def _noted(rule: Rule, table: RuleTable, shown: list[RuleTable], arguments: tuple[object, ...]) -> None:
    shown.append(table)
    orders_of(rule, table, "after_payout", arguments)


def _went_by_cash(shown: Sequence[RuleTable], seat: int, amount: int) -> bool:
    """Whether the rules looked at anyone's cash, or asked for a payment that the payout may not cover."""
    owed = [order for table in shown for order in table._orders if order.payer != BANK]
    is_covered = all(each.payer == seat for each in owed) and sum(e.amount for e in owed) <= max(amount, 0)
    return not is_covered or any(table._showed_cash for table in shown)


NO_OWN_RULES = OwnRules()


def own_of(rules: Any) -> OwnRules:
    """Of any game's house rules."""
    return cast(OwnRules, getattr(rules, "own", NO_OWN_RULES))


def as_recorded(rules: Any) -> Any:
    """The same house rules, with every own rule answering from the record of a move."""
    own = own_of(rules)
    recorded = OwnRules({key: MissingRule(key, ()) for key in own}, own.engine, own.names)
    recorded.titles = own.titles
    return dataclasses.replace(rules, own=recorded)


def with_names(rules: Any, names: tuple[str, ...]) -> Any:
    """The same house rules, for a table with these players."""
    own = own_of(rules)
    return dataclasses.replace(rules, own=OwnRules(own, own.engine, names)) if own else rules
