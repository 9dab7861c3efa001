"""The own rules of one game, and the calls by which its engine asks them."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar, cast

from mcnb.core import typed
from mcnb.core.chance import Chance
from mcnb.core.errors import Error, IllegalMove, quoted
from mcnb.core.events import Event, Narrator
from mcnb.core.frozen import FrozenDict
from mcnb.core.own_rules import say
from mcnb.core.own_rules.effects import Effects
from mcnb.core.own_rules.hooks import HOOKS, MAX_FORCED, MAX_NUMBER, RuleError, failure
from mcnb.core.own_rules.rule import Rule, about, hooks_of, title
from mcnb.core.own_rules.table import Order, RuleTable
from mcnb.core.payments import BANK
from mcnb.core.state import Log, State
from mcnb.core.text import Text, as_text, joined

if TYPE_CHECKING:
    from mcnb.core.engine import Engine

M = TypeVar("M")
R = TypeVar("R")
S = TypeVar("S", bound=State)

_LOTS = 16  # draws, over which a bot averages a rule that draws lots
_KEPT_NETS = 20_000


@dataclass(frozen=True, repr=False)
class MissingRule(Rule):
    """Stands for a rule that a file names, while its class isn't at hand."""

    name: str
    values: tuple[tuple[str, Any], ...]

    def __repr__(self) -> str:
        return spelt_out(self)


def spelt_out(rule: Rule) -> str:
    """As in "Levy(percent=20)"."""
    name, values = (
        (rule.name, rule.values)
        if isinstance(rule, MissingRule)
        else (type(rule).__name__, vars(rule).items())
    )
    return f"{name}({', '.join(f'{key}={value!r}' for key, value in values)})"


def title_of(rule: Rule) -> Text:
    return as_text(rule.name) if isinstance(rule, MissingRule) else title(type(rule))


class OwnRules(FrozenDict[str, Rule]):
    """By their keys, in the order in which they are asked. A game's house rules hold them as `own`."""

    def __init__(
        self,
        rules: Mapping[str, Rule] | None = None,
        engine: Engine[Any, Any] | None = None,
        names: tuple[str, ...] = (),
    ) -> None:
        """Without `names`, the seats have their default ones."""
        super().__init__(rules or {})
        self.engine: Any = engine
        self.names = names
        self.missing = {key: rule for key, rule in self.items() if isinstance(rule, MissingRule)}
        self.titles = {key: title_of(rule) for key, rule in self.items()}
        self._keys = {
            hook: [key for key, rule in self.items() if key in self.missing or hook in hooks_of(type(rule))]
            for hook in HOOKS
        }
        if engine and "price" not in engine.hooks:
            self._keys["price"] = []
        self._default_names = tuple(map(str, engine.seat_names)) if engine else ()
        # What `net` has found. The games of one simulation share it.
        self._nets: dict[Hashable, int] = rules._nets if isinstance(rules, OwnRules) else {}

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return OwnRules, (dict(self), self.engine, self.names)

    def has(self, hook: str) -> bool:
        return bool(self._keys[hook])

    @property
    def paying(self) -> list[str]:
        """The keys of those that may pay."""
        hooks = ("round_start", "round_end", "after_payout")
        return [key for key in self if any(key in self._keys[hook] for hook in hooks)]

    @property
    def classes(self) -> dict[str, type[Rule]]:
        """What opens a file of this game again."""
        return {key: type(rule) for key, rule in self.items() if key not in self.missing}

    @property
    def lack(self) -> RuleError:
        """Says what it takes to play on. Only for a game with `missing` rules."""
        wanted = ", ".join(f'"{key}": {rule.name}' for key, rule in self.missing.items())
        return RuleError(say("missing", rules=[*map(repr, self.missing.values())], call=f"{{{wanted}}}"))

    # For the engine

    def before_a_decision(self, state: Any, options: tuple[M, ...], forced: int) -> tuple[M, ...]:
        """Sets the prices, and returns the `options`. So many decisions before it were `forced`."""
        if forced > MAX_FORCED:
            raise RuleError(say("endless"))
        if self._keys["price"]:
            self.engine.reprice(state)
        return self.options(state, options) if self._keys["allows"] else options

    def options(self, state: Any, options: tuple[M, ...]) -> tuple[M, ...]:
        """Those of a decision that the rules allow."""
        for key in self._keys["allows"] if len(options) > 1 else ():
            taken = self._ask(state, key, "allows", None, self._taken, state, options) or ()
            options = (
                tuple([move for place, move in enumerate(options) if place not in taken]) or options[-1:]
            )
        return options

    def round_start(self, state: Any) -> None:
        self._paying(state, "round_start", "")

    def round_end(self, state: Any) -> None:
        self._paying(state, "round_end", "")

    def after_payout(self, state: Any, seat: int, amount: int, occasion: str = "") -> None:
        """`occasion` tells apart the payouts that one seat gets in one round."""
        if self._keys["after_payout"]:
            self._paying(state, "after_payout", f"{seat}/{occasion}", self._players(state)[seat], amount)

    def prices(self, state: Any, values: Mapping[str, int]) -> dict[str, tuple[int, str]] | None:
        """Where a rule makes a price other than its value: the price that counts, and the rule's key.

        None if only a missing rule could tell.
        """
        if self.missing and not (state.log and state.log.effects):
            return None
        counted: dict[str, tuple[int, str]] = {}
        for key in self._keys["price"]:
            so_far = {sector: counted.get(sector, (value,))[0] for sector, value in values.items()}
            changed = self._ask(state, key, "price", None, _prices, so_far) or {}
            counted |= {sector: (price, key) for sector, price in changed.items()}
        return counted

    # For previews and bots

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

    # The calls themselves

    def _players(self, state: Any) -> tuple[str, ...]:
        return self.names or self._default_names[: state.players]

    def _paying(self, state: Any, hook: str, occasion: str, *arguments: object) -> None:
        if self._keys["price"] and hook != "after_payout":
            self.engine.reprice(state)
        for key in self._keys[hook]:
            self._ask(state, key, hook, f"{hook}/{occasion}", _orders, hook, arguments)

    def _ask(
        self, state: Any, key: str, hook: str, occasion: str | None, ask: Callable[..., R], *arguments: object
    ) -> R | None:
        """One rule's answer, which is empty if it changes nothing. A missing rule answers as recorded."""
        effects = state.log.effects if state.log else None
        call = effects and effects.next_call(key, hook)
        table = RuleTable(self.engine, state, self._players(state), key, self.titles[key], occasion)
        if key not in self.missing:
            try:
                answer: R | None = ask(self[key], table, *arguments)
            except (Exception, SystemExit) as error:
                raise failure(key, getattr(self[key], hook), hook, state.round, error) from error
        elif effects:
            answer = effects.recorded.get(call)
            for order in effects.recorded.get(call, ()) if occasion else ():
                table._carry_out(Order(*order))
        elif occasion:
            raise self.lack
        else:
            return None
        if effects and answer:
            effects.answers[call] = answer
        return answer

    def _taken(self, rule: Rule, table: RuleTable, state: Any, options: Sequence[Any]) -> list[int]:
        """The places of the options that it refuses. A hook that returns nothing refuses nothing."""
        names, write = table.players, self.engine.write_open_move
        player = names[state.agenda[-1].seat]
        answers = [rule.allows(table, player, write(move, names)) for move in options]
        return [place for place, answer in enumerate(answers) if answer is not None and not answer]


def _orders(rule: Rule, table: RuleTable, hook: str, arguments: tuple[object, ...]) -> list[Order]:
    returned = getattr(rule, hook)(table, *arguments)
    if returned and not table._orders:
        raise Error(say("returned", value=quoted(returned)))
    return table._orders


def _noted(rule: Rule, table: RuleTable, shown: list[RuleTable], arguments: tuple[object, ...]) -> None:
    shown.append(table)
    _orders(rule, table, "after_payout", arguments)


def _went_by_cash(shown: Sequence[RuleTable], seat: int, amount: int) -> bool:
    """Whether the rules looked at anyone's cash, or asked for a payment that the payout may not cover."""
    owed = [order for table in shown for order in table._orders if order.payer != BANK]
    is_covered = all(each.payer == seat for each in owed) and sum(e.amount for e in owed) <= max(amount, 0)
    return not is_covered or any(table._showed_cash for table in shown)


def _prices(rule: Rule, table: RuleTable, values: Mapping[str, int]) -> dict[str, int]:
    """A hook that returns nothing changes nothing."""
    changed = {}
    for sector, value in values.items():
        price = rule.price(table, sector, value)
        if price is not None and price != value:
            changed[sector] = typed.whole_number(price, 0, MAX_NUMBER)
    return changed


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
